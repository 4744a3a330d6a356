"""The engine's answers under one set of house rules, as tables that numpy can look up.

An ask tells only of this turn. The Shark also weighs the turns after it, and its trainer
plays thousands of hands at once, so both ask the engine about every play beforehand.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from attrs import fields_dict

import president_rules as engine
from president_protocol.cards import JOKER, PACK, RANKS, Card, by_rank
from president_protocol.messages import Option, PileEntry

from .moves import COUNT, JOKERS, LONGEST_RUN, MOVES, PASS, RANK, Array

RULES: Final = tuple(fields_dict(engine.Rules))[:19]
"""Those that the networks were trained under."""

_NUMBERS: Final = {
    (RANK.item(move), COUNT.item(move), JOKERS.item(move)): move for move in MOVES if move != PASS
}


class Laws(NamedTuple):
    """A row for each table. Most entries are sets of moves."""

    rules: Array
    """A flag for each of `RULES`."""
    pack: Array
    """Cards are kept like this, as a count for each rank, since suits never matter."""
    beats: Array
    """For each top of the pile, the plays that may go on it."""
    clears: Array
    """`[reversed, n]`: the plays that clear the pile at once, on top of n cards of their rank."""
    revolts: Array
    demotes: Array
    """The plays on which a seat had better not go out."""
    skips: Array
    """Whether equalling the top play skips a seat."""
    swaps: Array
    """How many cards a Neutral, a Vice and the President hand down."""

    def on(self, rule: str) -> Array:
        return self.rules[:, RULES.index(rule)]


def move_number(rank: str, count: int, order: str, jokers: int = 0) -> int:
    return _NUMBERS[order.index(rank), count, jokers]


def number_of(cards: Sequence[Card], order: str) -> int:
    """The move that plays these cards, whose jokers come last. No cards are a pass."""
    if not cards:
        return PASS
    rank = cards[0][0]
    return move_number(rank, len(cards), order, sum(card[0] == JOKER != rank for card in cards))


@lru_cache(maxsize=64)
def laws_of(rules: engine.Rules) -> Laws:
    """Return the one row for these rules. It is shared, so change nothing in it."""
    usual, pack = _plays(RANKS), [card[0] for card in engine.pack(rules)]

    def clearing(reversed: bool, under: int) -> int:
        def clears(play: Option) -> bool:
            pile = [PileEntry(0, (PACK[4 * RANKS.index(play.rank)],))] * under
            return bool(engine.clearing(play, pile, rules, reversed))

        return _plays_that(clears, engine.ranks(reversed))

    runs = range(LONGEST_RUN + 1)
    swaps = {debt.seat: debt.count for debt in engine.exchanges(engine.titles_for(range(5)), rules)}
    return Laws(
        rules=np.array([[getattr(rules, name) for name in RULES]]),
        pack=np.array([[pack.count(rank) for rank in RANKS]], np.uint8),
        beats=_row([_as_set(engine.legal_plays(PACK, top, rules)) for top in (*usual, None)]),
        clears=_row([[clearing(order, under) for under in runs] for order in (False, True)]),
        revolts=_row(_plays_that(lambda play: engine.reverses(play, rules))),
        demotes=_row(_plays_that(lambda play: engine.demotes(play, rules, False))),
        skips=np.array([engine.skips(usual[0], usual[0], rules)]),
        swaps=np.array([[swaps.get(seat, 0) for seat in (2, 1, 0)]], np.uint8),
    )


@lru_cache
def _plays(order: str) -> list[Option]:
    cards = by_rank(PACK)
    sets = ((order[RANK[move]], COUNT.item(move)) for move in range(PASS))
    return [Option(rank, count, tuple(cards[rank][:count])) for rank, count in sets]


def _plays_that(holds: Callable[[Option], bool], order: str = RANKS) -> int:
    return _as_set(filter(holds, _plays(order)), order)


def _as_set(plays: Iterable[Option], order: str = RANKS) -> int:
    return sum({1 << move_number(play.rank, play.count, order) for play in plays})


def _row(sets: object) -> Array:
    return np.array([sets], np.uint64)
