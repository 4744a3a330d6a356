"""What a seat may play now and what each play would set off, and why its other cards cannot go."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from president_protocol.cards import JOKER
from president_protocol.messages import Barred, Call, Cards, Offer, Option, PileEntry

from . import _plays as plays
from ._house import Rules


class Situation(Struct, frozen=True):
    """All that decides what a play does, short of its putting the seat out."""

    rules: Rules
    reversed: bool
    top: Option | None
    run: int
    """How many cards of the top play's rank lie together on the pile."""
    can_skip: bool
    """Whether there is anyone whom a play could cost their turn."""
    opening: bool


# Plain tuples, since every ask unpacks a dozen of them, and named ones take twice as long.
_Bar: TypeAlias = tuple[str, int | None, Call | None]
"""A `Barred` without its ranks."""
_Rank: TypeAlias = tuple[tuple[Option, ...], tuple[Offer, ...], _Bar | None]
"""What so many cards of one rank can do."""

Choice: TypeAlias = tuple[tuple[Option, ...], tuple[Offer, ...], tuple[Barred, ...]]
"""An ask's `plays`, `offers` and `barred`."""


def choice_for(cards: Cards, situation: Situation) -> Choice:
    held = "".join(cards)[::2]
    wild = held.count(JOKER) if situation.rules.wild_jokers else 0
    options: tuple[Option, ...] = ()
    offers: tuple[Offer, ...] = ()
    barred: dict[_Bar, str] = {}
    for rank, by_number_held in _ranks(situation, wild):
        if rank in held:
            plain, offered, bar = by_number_held[held.count(rank) - 1]
            if bar:
                barred[bar] = barred.get(bar, "") + rank
            else:
                options += plain
                offers += offered
    return options, offers, tuple([Barred(ranks, *bar) for bar, ranks in barred.items()])


def run_on(pile: Sequence[PileEntry]) -> int:
    """A `Situation`'s `run`."""
    return plays.on_top(pile, pile[-1].cards[0][0]) if pile else 0


@lru_cache(maxsize=2048)
def _ranks(situation: Situation, wild: int) -> list[tuple[str, list[_Rank]]]:
    """Every ask needs these, and a table meets the same few hundred situations all evening."""
    return [
        (rank, [_rank(rank, held, 0 if rank == JOKER else wild, situation) for held in range(1, 5)])
        for rank in plays.ranks(situation.reversed)
    ]


def _rank(rank: str, held: int, wild: int, situation: Situation) -> _Rank:
    rules, reversed, top, _, _, opening = astuple(situation)
    counts = range(1, min(held + wild, plays.MOST_AT_ONCE) + 1)
    faults = {n: plays.fault(Option(rank, n), top, rules, reversed, opening) for n in counts}
    legal = [Option(rank, count) for count, fault in faults.items() if not fault]
    if fault := not legal and faults[1]:
        wanted = int(fault.params["count"]) if "count" in fault.params else None
        return _shared(((), (), (fault.reason, wanted, fault.call)))
    offers = tuple(
        _offer(play, jokers, situation)
        for play in legal
        for jokers in range(max(0, play.count - held), min(wild, play.count - 1) + 1)
    )
    return _shared((tuple(play for play in legal if play.count <= held), offers, None))


def _offer(play: Option, jokers: int, situation: Situation) -> Offer:
    rules, reversed, top, run, can_skip, _ = astuple(situation)
    clears = plays.clears(play, run if top and top.rank == play.rank else 0, rules, reversed)
    skips = can_skip and not clears and plays.skips(play, top, rules)
    return Offer(
        play.rank,
        play.count,
        jokers,
        clears,
        reverses="revolution" if plays.reverses(play, rules) else None,
        skips="match_skips" if skips else None,
    )


@lru_cache(maxsize=4096)
def _shared(rank: _Rank) -> _Rank:
    """Most situations agree about most ranks, so one copy of each answer serves them all."""
    return rank
