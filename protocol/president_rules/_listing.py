"""Every legal play of some cards, which of them are alike, and why the others cannot go.

Sets are listed for each move of every search, so they come from tables. A hand is 14 bytes, one for
each rank from weak to strong, with a bit for each card. Each byte looks up its rank's plays.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations, compress
from typing import Final, TypeAlias

from msgspec.structs import replace

from president_protocol.cards import JOKER, RANKS, SUITS, TWO_PACKS, Card, by_rank
from president_protocol.messages import Barred, Call, Cards, Option

from . import _plays as plays
from ._effects import with_effects
from ._plays import RUN_RANKS, SHORTEST_RUN, IllegalMove, Situation

Plays: TypeAlias = tuple[Option, ...]
_Why: TypeAlias = tuple[str, int | None, Call | None]
"""The fields of a `Barred`, after its ranks."""

_OF_RANK: Final = by_rank(TWO_PACKS)
_BIT: Final = [
    {
        card: 1 << 8 * place + bit
        for place, rank in enumerate(plays.ranks(reversed))
        for bit, card in enumerate(_OF_RANK[rank])
    }.__getitem__
    for reversed in (False, True)
]


class _Table(dict[int, Plays]):
    """One rank's plays for each byte, worked out when first needed."""

    __slots__ = ("_plays_for",)

    def __init__(self, plays_for: Callable[[int], Plays]) -> None:
        self._plays_for = plays_for

    def __missing__(self, byte: int) -> Plays:
        self[byte] = found = self._plays_for(byte)
        return found


def plays_for(cards: Cards, situation: Situation) -> Plays:
    """Weakest first, each with its effects."""
    held = _as_bytes(cards, situation.reversed)
    tables = _tables(situation, held[-1])
    sets: Plays = sum(map(dict.__getitem__, tables, held[-len(tables) :]), ())
    if not situation.rules.runs or (situation.top and not situation.on_a_run):
        return sets
    if not (runs := list(_legal_runs(cards, situation))):
        return sets
    strength = plays.ranks(situation.reversed).index
    return tuple(sorted([*sets, *runs], key=lambda p: (strength(p.rank), p.count, p.jokers)))


@lru_cache(maxsize=1024)
def _as_bytes(cards: Cards, reversed: bool) -> bytes:
    return sum(map(_BIT[reversed], cards)).to_bytes(len(RANKS), "little")


@lru_cache(maxsize=4096)
def _tables(situation: Situation, jokers: int) -> tuple[_Table, ...]:
    """A table for each rank that is high enough. The higher ones are the same on any such top."""
    order, top = plays.ranks(situation.reversed), situation.top
    wild = _cards_in(JOKER, jokers) if situation.rules.wild_jokers else ()
    if not situation.on_a_set:
        return tuple([_table(rank, wild, situation) for rank in order])
    place, on_the_lowest = order.index(top[0]), replace(situation, top=order[0] * len(top))
    above = (_table(rank, wild, on_the_lowest) for rank in order[place + 1 :])
    return (_table(top[0], wild, situation), *above)


@lru_cache(maxsize=8192)
def _table(rank: str, wild: Cards, situation: Situation) -> _Table:
    def legal_sets(byte: int) -> Plays:
        sets = _sets(rank, byte, () if rank == JOKER else wild, situation.rules.suits_matter)
        return _legal([s for s in sets if not plays.reads_as_a_run(s.cards, situation)], situation)

    return _Table(legal_sets)


@cache
def _cards_in(rank: str, byte: int) -> Cards:
    return tuple([card for bit, card in enumerate(_OF_RANK[rank]) if byte >> bit & 1])


def _legal(candidates: Iterable[Option], situation: Situation) -> Plays:
    return tuple([with_effects(p, situation) for p in candidates if not plays.fault(p, situation)])


@lru_cache(maxsize=2048)
def _sets(rank: str, byte: int, wild: Cards, suits_matter: bool) -> list[Option]:
    """Each distinct set of these cards of one rank, by count and then by its wild jokers."""
    cards, sets = _cards_in(rank, byte), []
    for count in range(1, len(cards) + len(wild) + 1):
        for jokers in range(max(0, count - len(cards)), min(len(wild), count - 1) + 1):
            kinds: dict[tuple[str, ...], Cards] = {}
            for real in combinations(cards, count - jokers):
                kinds.setdefault(tuple([_kind(card, suits_matter) for card in real]), real)
            sets += [plays.as_play(real + wild[:jokers]) for real in kinds.values()]
    return sets


def _kind(card: Card, suits_matter: bool) -> str:
    """Cards of one kind do all the same things."""
    return card[:2] if suits_matter and card[0] != JOKER else card[0]


def _legal_runs(cards: Cards, situation: Situation) -> Iterator[Option]:
    suits: dict[str, list[Card]] = {suit: [] for suit in SUITS}
    wild: Cards = ()
    for card in cards:
        if card[0] != JOKER:
            suits[card[1]].append(card)
        elif situation.rules.wild_jokers:
            wild += (card,)
    for suit in suits.values():
        if len(suit) + len(wild) >= SHORTEST_RUN:
            yield from _runs(tuple(suit), wild, situation)


@lru_cache(maxsize=512)
def _runs(suit: Cards, wild: Cards, situation: Situation) -> Plays:
    """The legal runs in one suit."""
    length = len(situation.top)
    runs = [
        plays.as_play(row, ranks, situation.reversed)
        for row, ranks, real in _rows(suit, wild)
        # One card with two jokers is led as a set.
        if (len(row) == length if length else real > 1)
    ]
    return _legal(runs[::-1] if situation.reversed else runs, situation)


@lru_cache(maxsize=512)
def _rows(suit: Cards, wild: Cards) -> list[tuple[Cards, str, int]]:
    """Each way to lay some of these cards in a row, with its ranks and its number of real cards.

    A joker may also stand for a card that is held.
    """
    held = {card[0]: card for card in reversed(suit)}
    rows: list[tuple[Cards, int]] = []  # Each that reaches this rank, and its number of jokers.
    found = []
    for end, rank in enumerate(RUN_RANKS, 1):
        if not wild and rank not in held:
            rows = []
            continue
        shorter, rows = [*rows, ((), 0)], []
        for row, jokers in shorter:
            if rank in held:
                rows.append(((*row, held[rank]), jokers))
            if jokers < len(wild):
                rows.append(((*row, wild[jokers]), jokers + 1))
        found += [
            (row, RUN_RANKS[end - len(row) : end], len(row) - jokers)
            for row, jokers in rows
            if len(row) >= SHORTEST_RUN
        ]
    return found


def alike_and_barred(
    cards: Cards, legal: Plays, situation: Situation
) -> tuple[tuple[Cards, ...], tuple[Barred, ...]]:
    """The playable cards that could take each other's place, and why the other ranks cannot go."""
    held, (low, why_low, high) = _as_bytes(cards, situation.reversed), _by_height(situation)
    playable = {card[0] for play in legal for card in play.cards} if legal else ()
    alike: tuple[Cards, ...] = ()
    barred = {why_low: ranks} if (ranks := "".join(compress(low, held))) else {}
    for rank, place in compress(high, held[len(low) :]):
        if rank not in playable:
            why = _why_not(rank, held[place], situation)
            barred[why] = barred.get(why, "") + rank
        elif held[place].bit_count() > 1:
            alike += _alike(rank, held[place], situation.rules.suits_matter)
    return alike, tuple(map(_barring, barred, barred.values())) if barred else ()


@lru_cache(maxsize=4096)
def _by_height(situation: Situation) -> tuple[str, _Why, list[tuple[str, int]]]:
    """The ranks below the top set, the one reason why they all fail, and the others' places."""
    order = plays.ranks(situation.reversed)
    below = order.index(situation.top[0]) if situation.on_a_set else 0
    why = _why_not(order[0], 1, situation) if below else ("", None, None)
    return order[:below], why, [(rank, order.index(rank)) for rank in order[below:]]


@cache
def _alike(rank: str, byte: int, suits_matter: bool) -> tuple[Cards, ...]:
    kinds: dict[str, Cards] = {}
    for card in _cards_in(rank, byte):
        kind = _kind(card, suits_matter)
        kinds[kind] = (*kinds.get(kind, ()), card)
    return tuple([group for group in kinds.values() if len(group) > 1])


def _barring(why: _Why, ranks: str) -> Barred:
    return Barred(ranks, *why)


@lru_cache(maxsize=8192)
def _why_not(rank: str, byte: int, situation: Situation) -> _Why:
    """The fault of as many of these cards of one rank as the pile asks for, or of all of them."""
    why = plays.fault(plays.as_play(_cards_in(rank, byte)[: len(situation.top) or 1]), situation)
    assert isinstance(why, IllegalMove)
    count = why.params.get("count")
    return why.reason, count if isinstance(count, int) else None, why.call
