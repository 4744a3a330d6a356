"""Prints the tables of `docs/ladder.md`. Run `python -m tests.client.bots.ladder`."""

from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from president_client.bots import Ace, Scout, Shark, Sprout
from president_client.bots._brain.laws import RULES
from president_protocol.player import answer
from president_rules import PRESETS, Hand, Rules, draw, titles_for

USUAL = Rules()
RUNGS = [(upper, lower) for lower, upper in pairwise([Sprout, Scout, Ace, Shark])]
USUAL_DEALS = {Scout: 600, Ace: 600, Shark: 100}
HOUSE_DEALS = {Scout: 500, Ace: 400, Shark: 50}


def measure(one, among, seats, deals, rules=USUAL, titled=False):
    """Return the mean place of `one` from every seat of each deal, and its 95% interval.

    With `titled`, every other deal has titles, and so an exchange.
    """
    random, ladder = Random(0), titles_for(range(seats))
    places = []
    for number in range(deals):
        titles = random.sample(ladder, seats) if titled and number % 2 else (None,) * seats
        titles = ladder if rules.seats_by_title and any(titles) else titles
        hand = Hand.from_deck(*draw(titles, random), titles, rules)
        places.append(fmean(from_every_seat(one(), among(), hand)) / (seats - 1))
    return fmean(places), 1.96 * stdev(places) / sqrt(deals)


def from_every_seat(one, among, hand):
    """Play a deal once with `among` in all seats, and branch where `one` would first differ."""
    branches = {}
    while hand.phase != "over":
        seat = hand.asked[0]
        after = moved(hand, among)
        if seat not in branches and (other := moved(hand, one)).held != after.held:
            branches[seat] = other
        hand = after
    for seat in range(len(hand.held)):
        branch = branches.get(seat, hand)
        while branch.phase != "over" and seat not in branch.order:
            branch = moved(branch, one if branch.asked[0] == seat else among)
        yield branch.order.index(seat)


def moved(hand, bot):
    """This is `answer`, without the views and histories that nobody would read."""
    seat = hand.asked[0]
    playing = hand.phase == "play" and not hand.debts
    if playing and not hand.plays():
        return hand.play(None)
    remembers = isinstance(bot, Shark) or sum(map(bool, hand.held)) == 2
    if playing and not remembers:
        view = hand.view(seat)
        return hand.play(bot.play(view, view.ask, ()))
    return hand.apply(seat, answer(bot, hand.update(seat)))


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(title, *cells):
    print(f"\n{title}\n")
    print_row(*cells)
    print("|---" * len(cells) + "|")


def cell(*pairing):
    return "{:.3f} ±{:.3f}".format(*measure(*pairing))


def main():
    print_heading("The usual rules:", "one", "among", *(f"{n} seats" for n in range(3, 9)))
    for one, among in (*RUNGS, (Ace, Sprout), (Shark, Sprout)):
        cells = [cell(one, among, seats, USUAL_DEALS[one]) for seats in range(3, 9)]
        print_row(one.__name__, f"{among.__name__}s", *cells)

    columns = [(*rung, seats) for rung in RUNGS for seats in (3, 4, 5)]
    print_heading("House rules:", "rules", *(f"{one.__name__}, {n}" for one, _, n in columns))
    for name, rules in (PRESETS | {name: Rules.of([name]) for name in RULES}).items():
        cells = [cell(*column, HOUSE_DEALS[column[0]], rules, True) for column in columns]
        print_row(f"`{name}`", *cells)


if __name__ == "__main__":
    main()
