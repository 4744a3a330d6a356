"""Prints the table of `docs/bots.md`. Run `python -m tests.client.coach.honesty [RULES...]`."""

import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from client.training.dealing import dealt
from president_client._arena.turns import Turn
from president_client._coach import MILD, review
from president_client.bots import Shark, Sprout
from president_protocol.messages import Give, Pass, Play
from president_protocol.player import answer
from tests.client.bots.ladder import moved, print_heading, print_row
from tests.client.bots.situations import BOOKS

HANDS = 1200
SAMPLE = 200
"""How many forks are played out of each band but the worst."""


class Fork(NamedTuple):
    said: float
    turn: Turn
    cards: tuple
    hint: tuple


def forks_in(rules, hands, random):
    """Each move of a Sprout's that is not the hint, where a seat is a Sprout or a Shark by lot."""
    forks = []
    for number in range(hands):
        turn = Turn.first(dealt(rules, 3 + number % 3, number % 2, random))
        bots = random.choices([Sprout(), Shark()], k=len(turn.hand.held))
        while turn.hand.phase != "over":
            update = turn.hand.update(turn.seat)
            move = answer(bots[turn.seat], update)
            if isinstance(bots[turn.seat], Sprout):
                judged = review([(update, getattr(move, "cards", ()))])
                forks += [Fork(m.cost, turn, m.cards, m.best) for m in judged if differs(m)]
            turn = turn.after(move)
    return forks


def differs(move):
    return move.cost or sorted(c[0] for c in move.cards) != sorted(c[0] for c in move.best)


def real_cost(fork):
    """Make the move in one copy of the hand and the hint in another, and let Sharks play on."""
    seat, shark = fork.turn.seat, Shark()

    def place(cards):
        move = Give(0, cards) if fork.turn.hand.debts else Play(0, cards) if cards else Pass(0)
        turn = fork.turn.after(move)
        while seat not in turn.hand.order:
            turn = moved(turn, shark)
        return turn.hand.order.index(seat)

    return place(fork.cards) - place(fork.hint)


def cell(forks):
    real = list(map(real_cost, forks))
    interval = 1.96 * stdev(real) / sqrt(len(real))
    return f"{fmean(fork.said for fork in forks):.2f}, {fmean(real):.2f} ±{interval:.2f}"


def main(names):
    print_heading("Said, and really cost:", "rules", "moves", "worst 2%", "mistakes", "mild")
    for name in names:
        random = Random(name)
        forks = sorted(forks_in(BOOKS[name], HANDS, random), key=lambda fork: -fork.said)
        mistakes = sum(fork.said >= MILD for fork in forks)
        bands = (random.sample(band, SAMPLE) for band in (forks[:mistakes], forks[mistakes:]))
        print_row(name, f"{len(forks):,}", *map(cell, [forks[: len(forks) // 50], *bands]))


if __name__ == "__main__":
    main(sys.argv[1:] or ["usual", "daifugo", "french"])
