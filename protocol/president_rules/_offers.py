"""What a seat may play now and what each play would set off, and why its other cards cannot go."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from president_protocol.messages import Barred, Call, Cards, Offer, Option, PileEntry

from . import _plays as plays
from ._house import Rules


class Situation(NamedTuple):
    """All that decides what a play does, short of its putting the seat out."""

    rules: Rules
    reversed: bool
    top: Option | None
    run: int
    """How many cards of the top play's rank lie together on the pile."""
    can_skip: bool
    """Whether there is anyone whom a play could cost their turn."""


class Choice(NamedTuple):
    plays: tuple[Option, ...]
    offers: tuple[Offer, ...]
    barred: tuple[Barred, ...]


class _Bar(NamedTuple):
    reason: str
    wanted: int | None
    call: Call | None


class _Rank(NamedTuple):
    """What so many cards of one rank can do."""

    plays: tuple[Option, ...]
    offers: tuple[Offer, ...]
    bar: _Bar | None


def choice_for(cards: Cards, situation: Situation) -> Choice:
    held = "".join([card[0] for card in cards])
    options: tuple[Option, ...] = ()
    offers: tuple[Offer, ...] = ()
    barred: dict[_Bar, str] = {}
    for rank, by_number_held in _ranks(situation):
        if rank in held:
            found = by_number_held[held.count(rank) - 1]
            if found.bar:
                barred[found.bar] = barred.get(found.bar, "") + rank
            else:
                options += found.plays
                offers += found.offers
    return Choice(options, offers, tuple([Barred(ranks, *bar) for bar, ranks in barred.items()]))


def run_on(pile: Sequence[PileEntry]) -> int:
    """A `Situation`'s `run`."""
    return plays.on_top(pile, pile[-1].cards[0][0]) if pile else 0


@lru_cache(maxsize=2048)
def _ranks(situation: Situation) -> list[tuple[str, list[_Rank]]]:
    """Every ask needs these, and a table meets the same few hundred situations all evening."""
    return [
        (rank, [_rank(rank, held, situation) for held in range(1, 5)])
        for rank in plays.ranks(situation.reversed)
    ]


def _rank(rank: str, held: int, situation: Situation) -> _Rank:
    rules, reversed, top = situation[:3]
    tried = [Option(rank, count) for count in range(1, held + 1)]
    faults = [plays.fault(play, top, rules, reversed) for play in tried]
    if legal := [play for play, fault in zip(tried, faults, strict=True) if not fault]:
        return _shared(_Rank(tuple(legal), _offers(legal, situation), None))
    fault = faults[0]
    assert fault is not None
    count = int(fault.params["count"]) if "count" in fault.params else None
    return _shared(_Rank((), (), _Bar(fault.reason, count, fault.call)))


def _offers(legal: Iterable[Option], situation: Situation) -> tuple[Offer, ...]:
    rules, reversed, top, run, can_skip = situation
    offers = []
    for play in legal:
        under = run if top and top.rank == play.rank else 0
        clears = plays.clears(play, under, rules, reversed)
        skips = can_skip and not clears and plays.skips(play, top, rules)
        offers.append(
            Offer(
                play.rank,
                play.count,
                clears=clears,
                reverses="revolution" if plays.reverses(play, rules) else None,
                skips="match_skips" if skips else None,
            )
        )
    return tuple(offers)


@lru_cache(maxsize=4096)
def _shared(rank: _Rank) -> _Rank:
    """Most situations agree about most ranks, so one copy of each answer serves them all."""
    return rank
