"""Measures what moves cost, by forking a hand and letting Sharks play out both sides.

A hand is forked wherever its players differ from the Shark. One side makes the Shark's move. The
other side needs no playing of its own: until the next fork the players do what Sharks would, so it
ends as the first side of that fork does.
"""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Final, NamedTuple

import numpy as np

from president_client.bots import Scout, Sprout
from president_client.bots._brain import Array
from president_client.bots._brain.features import Features
from president_client.bots._brain.network import Network
from president_protocol.player import Bot

from .rows import joined, picked, starts
from .tables import Decision, Table, best_of, described

BOTS: Final[Sequence[Bot | None]] = (None, Sprout(), Sprout(), Scout())
"""Each seat draws one. None is the Shark."""
SLIPS: Final = (0, 0.05, 0.25)
"""Each table has one of these shares of random moves, since people err as no bot does."""


class Forks(NamedTuple):
    """A row for each decision at which a player differed from the Shark."""

    features: Features
    """Of the Shark's move, and then the other."""
    cost: Array
    """How many places lower the seat finished for making the other move."""
    stakes: Array
    """How many places lay between the best and the worst that were still free."""


class Openings(NamedTuple):
    """A row for each seat's first choice, in hands that only Sharks played."""

    features: Features
    place: Array
    """Where it finished: 0 is first, and 1 is last."""


def gather(shark: Network, dealt: list[Table], random: Random) -> tuple[Forks, Openings]:
    return forks_of(shark, dealt, random), openings_of(shark, dealt)


def forks_of(shark: Network, dealt: Sequence[Table], random: Random) -> Forks:
    tables, sides = list(dealt), list[Table]()
    rows = [picked(described([tables[0].decision()]), np.arange(0))]  # There may be no others.
    bots = [random.choices(BOTS, k=len(table.turn.hand.held)) for table in tables]
    slips = random.choices(SLIPS, k=len(tables))
    forks: list[tuple[int, int, int]] = []
    for at, decisions, features, hints in steps(shark, tables):
        for row, (number, decision, hint) in enumerate(zip(at, decisions, hints, strict=True)):
            table, seat, _, choices = decision
            move = choices.index(decision.choice_of(bot)) if (bot := bots[number][seat]) else hint
            move = random.randrange(len(choices)) if random.random() < slips[number] else move
            tables[number], hand = table.after(choices[move]), table.turn.hand
            if move != hint:
                rows.append(_only(features, row, [hint, move]))
                sides.append(table.after(choices[hint]))
                forks.append((number, seat, len(hand.held) - 1 - len(hand.order + hand.demoted)))

    # A side is played until its own seat has a place, and so has that of the fork before.
    watched, other_sides, latest = [], {}, dict[int, int]()
    for fork, (number, seat, _) in enumerate(forks):
        before = latest.get(number, fork)
        watched.append({seat, forks[before][1]})
        other_sides[before], other_sides[fork] = fork, len(sides) + number
        latest[number] = fork
    for at, decisions, _, hints in steps(shark, sides, watched):
        follow(sides, at, decisions, hints)
    orders = [table.turn.hand.order for table in (*sides, *tables)]
    costs = [
        orders[other_sides[fork]].index(seat) - orders[fork].index(seat)
        for fork, (_, seat, _) in enumerate(forks)
    ]
    return Forks(joined(rows), np.array(costs, int), np.array([fork[2] for fork in forks], int))


def openings_of(shark: Network, dealt: Sequence[Table]) -> Openings:
    """Let Sharks play these tables, and note how each seat began and ended."""
    tables, firsts = list(dealt), dict[tuple[int, int], Features]()
    for at, decisions, features, hints in steps(shark, tables):
        for row, (number, decision) in enumerate(zip(at, decisions, strict=True)):
            if (number, decision.seat) not in firsts:
                firsts[number, decision.seat] = _only(features, row, [0])
        follow(tables, at, decisions, hints)
    orders = [table.turn.hand.order for table in tables]
    places = [orders[number].index(seat) / (len(orders[number]) - 1) for number, seat in firsts]
    return Openings(joined(list(firsts.values())), np.array(places))


def steps(
    shark: Network, tables: list[Table], watched: Sequence[Collection[int]] = ()
) -> Iterator[tuple[list[int], list[Decision], Features, list[int]]]:
    """Yield the tables that are still playing, and the Shark's choices. The caller moves them."""

    def is_playing(number: int) -> bool:
        if watched:
            return any(seat not in tables[number].turn.hand.order for seat in watched[number])
        return not tables[number].is_over

    at = list(range(len(tables)))
    while at := list(filter(is_playing, at)):
        decisions = [tables[number].decision() for number in at]
        features = described(decisions)
        yield at, decisions, features, best_of(shark.scores(features), features.widths).tolist()


def follow(tables: list[Table], at: list[int], decisions: list[Decision], hints: list[int]) -> None:
    for number, decision, hint in zip(at, decisions, hints, strict=True):
        tables[number] = decision.table.after(decision.choices[hint])


def _only(features: Features, row: int, choices: list[int]) -> Features:
    """One decision, with just these of its choices."""
    moves = features.moves[starts(features)[row] + np.array(choices)]
    situation, rules = features.situations[[row]], features.rules[[row]]
    return Features(situation, rules, moves, np.array([len(choices)]))
