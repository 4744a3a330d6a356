"""Prints the tables of `docs/coach.md`. Run `python -m tests.client.coach.honesty`."""

import numpy as np

from client.training.dealing import deal, laws_for
from client.training.forks import Players, fork, openings
from client.training.sparring import Habits
from president_client._coach import MILD, costs
from president_client.bots._brain import network
from president_protocol.messages import ONE_PACK_SEATS
from president_rules import Rules
from tests.client.bots.ladder import print_heading, print_row
from tests.client.bots.situations import TRAINED

ROUNDS = 12
ROUND_HANDS = 500
SEED = 1_000_003
"""Not the training's, so the coach has seen none of these deals."""

BOOKS = {"none": Rules(), **TRAINED, "wild_jokers": Rules(wild_jokers=True)}
SHARES = {"worst 2%": (0.98, 1), "worst 10%": (0.9, 1), "worst 25%": (0.75, 1)}
SHARES |= {"mildest half": (0, 0.5)}


def tables_of(rules, hands, random):
    """Tables of 3 to 5 seats, and half of them with an exchange."""
    laws = laws_for([rules], np.zeros(hands, int))
    return deal(laws, random.integers(3, 6, hands), random.random(hands) < 0.5, random)


def sprouts_forks(shark, rules, hands, random):
    """Fork hands in which each seat is a Sprout or a Shark, by lot."""
    none = np.zeros(hands, int)
    players = Players(random.random((hands, ONE_PACK_SEATS)) < 0.5, Habits(none, none), slips=none)
    return fork(shark, tables_of(rules, hands, random), players, random)


def said(coach, forks):
    scores = coach.worth.scores(forks.features)
    return np.maximum(0, costs.PLACES_PER_POINT * (scores[0::2] - scores[1::2]) * forks.sign)


def judged(coach, shark, rules, rounds, random):
    """Return what the coach said of each fork, what it really cost, and its hand's number."""
    parts = (sprouts_forks(shark, rules, ROUND_HANDS, random) for _ in range(rounds))
    return np.hstack(
        [(said(coach, f), f.cost, f.table + n * ROUND_HANDS) for n, f in enumerate(parts)]
    )


def cell(rows):
    """Forks of one hand share their luck, so the interval is taken over hands."""
    claimed, real, hand = rows
    by_hand = np.bincount(hand.astype(int), real - real.mean())
    interval = 1.96 * np.sqrt(np.square(by_hand).sum()) / len(real)
    return f"{claimed.mean():.2f}, {real.mean():.3f} ±{interval:.3f}"


def print_costs(coach, shark, random):
    print_heading("Said, and really cost:", "rules", "forks", *SHARES, f"under {MILD}")
    for name, rules in BOOKS.items():
        rows = judged(coach, shark, rules, ROUNDS, random)
        rows, count = rows[:, rows[0].argsort()], rows.shape[1]
        parts = [rows[:, int(low * count) : int(high * count)] for low, high in SHARES.values()]
        print_row(name, f"{count:,}", *map(cell, parts), cell(rows[:, rows[0] < MILD]))


def print_outlooks(coach, shark, random):
    print_heading("Outlook, and real place:", "rules", "best 20%", "middle 20%", "worst 20%")
    for name, rules in BOOKS.items():
        firsts = openings(shark, tables_of(rules, 4 * ROUND_HANDS, random))
        guess = network.run_stack(coach.prospect, network.as_input(firsts.situations))[:, 0]
        fifths = np.array_split(guess.argsort(), 5)[::2]
        means = [(guess[part].clip(0, 1).mean(), firsts.place[part].mean()) for part in fifths]
        print_row(name, *(f"{ours:.2f}, {real:.2f}" for ours, real in means))


def main():
    judges = costs.Coach.load(costs.WEIGHTS), network.Network.load(network.WEIGHTS)
    random = np.random.default_rng(SEED)
    print_costs(*judges, random)
    print_outlooks(*judges, random)


if __name__ == "__main__":
    main()
