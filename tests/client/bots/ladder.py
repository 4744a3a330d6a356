"""Prints the tables of `docs/bots.md`. Run `python -m tests.client.bots.ladder`."""

from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from client.training.dealing import dealt
from president_client._arena.turns import Turn
from president_client.bots import Ace, Scout, Shark, Sprout
from president_protocol.player import answer
from tests.client.bots.situations import BOOKS

RUNGS = [(upper, lower) for lower, upper in pairwise([Sprout, Scout, Ace, Shark])]
TABLES = [*((name, 4) for name in BOOKS), ("usual", 12)]
HANDS = 2400


def measure(one, among, seats, deals, rules=BOOKS["usual"]):
    """Return the mean place of `one` from every seat of each deal, and its 95% interval.

    Every other deal has titles, and so an exchange.
    """
    random = Random(0)
    hands = (dealt(rules, seats, number % 2, random) for number in range(deals))
    places = [fmean(from_every_seat(one(), among(), hand)) / (seats - 1) for hand in hands]
    return fmean(places), 1.96 * stdev(places) / sqrt(deals)


def from_every_seat(one, among, hand):
    """Play a deal once with `among` in all seats, and branch where `one` would first differ."""
    turn, branches = Turn.first(hand), {}
    while turn.hand.phase != "over":
        after = moved(turn, among)
        if turn.seat not in branches and (other := moved(turn, one)).hand.held != after.hand.held:
            branches[turn.seat] = other
        turn = after
    for seat in range(len(hand.held)):
        branch = branches.get(seat, turn)
        while seat not in branch.hand.order:
            branch = moved(branch, one if branch.seat == seat else among)
        yield branch.hand.order.index(seat)


def moved(turn, bot):
    return turn.after(answer(bot, turn.hand.update(turn.seat)))


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(title, *cells):
    print(f"\n{title}\n")
    print_row(*cells)
    print("|---" * len(cells) + "|")


def cell(*pairing):
    return "{:.3f} ±{:.3f}".format(*measure(*pairing))


def main():
    rungs = (f"{one.__name__} among {among.__name__}s" for one, among in RUNGS)
    print_heading("Mean places:", "rules", "seats", *rungs)
    for name, seats in TABLES:
        cells = (cell(*rung, seats, HANDS // seats, BOOKS[name]) for rung in RUNGS)
        print_row(name, str(seats), *cells)


if __name__ == "__main__":
    main()
