"""A decision as plain numbers, read from a seat's view, its memory, and the plays in its ask.

Cards are bytes as in `_bits.py`, and a rank is its place in the usual order. `columns` turns many
rows into one that has an array in each field, so a field's type is left open.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

import numpy as np

from president_protocol.cards import JOKER, RANKS, strength
from president_protocol.messages import Cards, GiveAsk, Option, PlayAsk, Title, View
from president_rules import Rules, pack

from .._bits import ANY_SUIT, as_bytes, bits_of, suit_bits
from .._runs import runs_in, worth_keeping
from .memory import Memory

Choice: TypeAlias = Option | None
"""A play, a pass, or one card of a gift or a discard, which are chosen a card at a time."""

RIVALS: Final = 7
"""How many are looked at one by one. In a crowd, they are the next six and the seat before."""

_STANDING: Final[dict[Title | None, int]] = {
    "president": 2,
    "vice_president": 1,
    "neutral": 0,
    None: 0,
    "vice_loser": -1,
    "loser": -2,
}
"""How far each title is from the middle. Partners in the exchange have opposite standings."""

_NO_CARDS: Final = as_bytes(0)
_FIRST_OF_TWINS: Final = int.from_bytes(b"\x55" * (len(RANKS) - 1))


class Seat(NamedTuple):
    hand: Any
    unseen: Any
    received: Any
    given: Any
    """Those that have not been seen since."""
    standing: Any
    seats: Any
    rivals: Any
    still_in: Any
    """How many of them may yet play on this pile."""
    surprises: Any
    is_first_open: Any
    """Whether a President can still fall."""
    owed: Any
    owes_in_play: Any
    owes_a_discard: Any
    must_match: Any
    is_optional: Any
    reversed: Any
    turned: Any
    lock: Any
    top_rank: Any
    top_count: Any
    top_is_run: Any
    stacked: Any
    """How many cards of one rank lie together on top."""
    runs: Any
    """How many it has that are worth keeping."""


class Rival(NamedTuple):
    cards: Any = 0
    has_passed: Any = False
    is_on_top: Any = False
    standing: Any = 0
    surprises: Any = 0
    lacks: Any = _NO_CARDS


class Deed(NamedTuple):
    """A choice by itself. A pass has no cards."""

    cards: Any = _NO_CARDS
    rank: Any = 0
    size: Any = 0
    jokers: Any = 0
    is_run: Any = False
    clears: Any = False
    revolts: Any = False
    turns: Any = False
    """Whether it turns the order for this pile alone."""
    lock: Any = ANY_SUIT
    skips: Any = 0
    gives: Any = 0
    discards: Any = 0
    demotes: Any = False


class Runs(NamedTuple):
    """What a choice has to do with runs."""

    kept: Any = 0
    cards: Any = _NO_CARDS
    """Those that it leaves worth keeping."""
    higher: Any = 0
    """How many runs of unseen cards could go on it."""


class Sight(NamedTuple):
    seat: Seat
    rivals: list[Rival]
    deeds: list[Deed]
    runs: list[Runs]


_NOBODY: Final = [Rival()] * RIVALS
_NO_RUNS: Final = Runs()
_Row = TypeVar("_Row", Seat, Rival, Deed, Runs)


def columns(rows: Sequence[_Row]) -> _Row:
    return type(rows[0])._make(
        np.frombuffer(b"".join(values), np.uint8).reshape(-1, len(RANKS))
        if type(values[0]) is bytes
        else np.fromiter(values, np.intp, len(rows))
        for values in zip(*rows, strict=True)
    )


def choices_in(view: View, picked: Cards = ()) -> list[Choice]:
    """`picked` has the cards that are already chosen for a gift or a discard."""
    if isinstance(view.ask, PlayAsk):
        return [*view.ask.plays, *[None] * view.ask.can_pass]
    cards = [card for card in view.hand if card not in picked]
    kinds = dict(zip(kinds_of(cards, view), cards, strict=True))
    return [Option(card[0], 1, (card,)) for card in kinds.values()]


def kinds_of(cards: Sequence[str], view: View) -> list[str]:
    """All that tells each card from another under this table's rules."""
    has_suit = Rules.of(view.rules).suits_matter
    return [card[:2] if has_suit and card[0] != JOKER else card[0] for card in cards]


def rivals_in(view: View) -> list[int]:
    """The seats that are looked at. Those that are out are not, so all endings look alike."""
    assert view.seat is not None
    counts = view.counts
    rivals = [s for s in (*range(view.seat + 1, len(counts)), *range(view.seat)) if counts[s]]
    del rivals[RIVALS - 1 : -1]
    return rivals


def sight_of(view: View, memory: Memory, choices: Sequence[Choice], picked: Cards = ()) -> Sight:
    me, ask, rules, counts = view.seat, view.ask, memory.rules, list(view.counts)
    assert me is not None
    held, giving = bits_of(view.hand), bits_of(picked)
    hand, unseen = held ^ giving, _whole_pack(rules, len(counts)) & ~(held | memory.gone)
    standing, is_gift = _STANDING[view.titles[me]], isinstance(ask, GiveAsk)
    if picked and isinstance(ask, GiveAsk) and (to := _receiver(view, ask)) is not None:
        unseen |= giving
        counts[to] += len(picked)

    top = view.pile[-1] if view.pile else None
    top_rank, stacked = (top.run or top.cards[0])[0] if top else RANKS[0], 0
    for entry in view.pile[::-1]:
        if entry.run or entry.cards[0][0] != top_rank:
            break
        stacked += len(entry.cards)

    runs = runs_in(view.hand, rules, view.reversed ^ view.turned) if rules.runs else {}
    playing = len(counts) - counts.count(0) - 1
    seat = Seat(
        hand=as_bytes(hand),
        unseen=as_bytes(unseen),
        received=as_bytes(memory.received[me]),
        given=as_bytes((memory.given[me] | giving) & unseen),
        standing=standing,
        seats=len(counts),
        rivals=playing,
        still_in=playing - sum(view.passed) + view.passed[me],
        surprises=sum(memory.surprises) - memory.surprises[me],
        is_first_open=rules.president_falls and not view.order,
        owed=ask.count - len(picked) if isinstance(ask, GiveAsk) else 0,
        owes_in_play=is_gift and view.phase == "play",
        owes_a_discard=isinstance(ask, GiveAsk) and bool(ask.rule) and ask.to is None,
        must_match=isinstance(ask, PlayAsk) and ask.must_match,
        is_optional=isinstance(ask, PlayAsk) and ask.optional,
        reversed=view.reversed,
        turned=view.turned,
        lock=suit_bits(view.lock),
        top_rank=strength(top_rank),
        top_count=len(top.cards) if top else 0,
        top_is_run=bool(top and top.run),
        stacked=stacked,
        runs=len(worth_keeping(hand, runs)) if runs else 0,
    )
    rivals = [
        Rival(
            counts[s],
            view.passed[s],
            top is not None and top.seat == s,
            _STANDING[view.titles[s]],
            memory.surprises[s],
            as_bytes(memory.lacks[s]),
        )
        for s in rivals_in(view)
    ]
    return Sight(
        seat,
        rivals + _NOBODY[len(rivals) :],
        list(map(_deed, choices)),
        [
            _runs(choice, view, hand, unseen, list(runs))
            if runs or (choice and choice.run)
            else _NO_RUNS
            for choice in choices
        ],
    )


def _receiver(view: View, ask: GiveAsk) -> int | None:
    if ask.rule:
        return ask.to
    standings = [_STANDING[title] for title in view.titles]
    return standings.index(-standings[view.seat or 0])


@lru_cache(maxsize=256)
def _whole_pack(rules: Rules, seats: int) -> int:
    return bits_of(pack(rules, seats))


@lru_cache(maxsize=16384)
def _deed(play: Choice) -> Deed:
    if play is None:
        return Deed()
    revolts = play.reverses == "revolution"
    return Deed(
        cards=as_bytes(bits_of(play.cards)),
        rank=strength(play.rank),
        size=play.count,
        jokers=play.jokers,
        is_run=bool(play.run),
        clears=bool(play.clears),
        revolts=revolts,
        turns=bool(play.reverses_again if revolts else play.reverses),
        lock=suit_bits("".join([card[1] for card in play.cards if play.locks])),
        skips=play.seats_skipped,
        gives=play.gives,
        discards=play.discards,
        demotes=bool(play.demotes),
    )


def _runs(choice: Choice, view: View, hand: int, unseen: int, runs: list[int]) -> Runs:
    kept = worth_keeping(hand ^ bits_of(choice.cards) if choice else hand, runs)
    higher = _higher_runs(choice, view, unseen) if choice and choice.run else 0
    return Runs(len(kept), as_bytes(sum(kept)), higher)


def _higher_runs(run: Option, view: View, unseen: int) -> int:
    cards = starts = (unseen | unseen >> 1) & _FIRST_OF_TWINS
    for step in range(1, run.count):
        starts &= cards >> 8 * step
    by_rank, own, deed = as_bytes(starts), strength(run.run[0]), _deed(run)
    higher = by_rank[:own] if view.reversed ^ deed.revolts ^ deed.turns else by_rank[own + 1 :]
    suits = suit_bits(view.lock) & deed.lock
    return sum([int.bit_count(byte & suits) for byte in higher])
