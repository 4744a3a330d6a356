"""What is kept of a finished hand or evening, and whom its places and deeds belong to."""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Self

from attrs import frozen
from msgspec import json

from president_protocol.cards import JOKER
from president_protocol.messages import (
    Cleared,
    Demoted,
    Event,
    Finished,
    Played,
    Revolution,
    SeatNumber,
)
from president_rules import Hand

from .saved import BOT, Identity, SavedDeal, encode


class _Packable:
    """It is stored as compressed JSON."""

    __slots__ = ()

    def packed(self) -> bytes:
        return zlib.compress(encode(self))

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return json.decode(zlib.decompress(packed), type=cls)

    @classmethod
    def unpack_readable(cls, rows: Iterable[bytes]) -> list[Self]:
        """Leave out any that is spoiled, so that it does not cost the others."""
        found = []
        for packed in rows:
            with suppress(zlib.error, ValueError, TypeError):
                found.append(cls.unpack(packed))
        return found


@frozen
class Deeds:
    """What one player did in a hand, for the awards."""

    piles: int
    jokers: int
    biggest_set: int
    revolutions: int


@frozen
class FinishedHand(_Packable):
    deal: SavedDeal
    moves: str
    order: tuple[SeatNumber, ...]
    deeds: tuple[Deeds, ...]
    """Those of whoever was dealt each seat, and then those of each bot in `deal.handovers`."""
    credited: tuple[Identity, ...] | None = None
    """Whom each seat's place belongs to, if that is not whoever was dealt it."""

    @classmethod
    def of(cls, deal: SavedDeal, moves: str, end: Hand) -> Self:
        seats = len(end.held)
        doers = list(range(seats))
        changes = list(enumerate(deal.handovers, seats))
        piles, jokers, biggest, revolutions = ([0] * (seats + len(changes)) for _ in range(4))
        for at, event in enumerate(end.events):
            while changes and changes[0][1].at <= at:
                doer, handover = changes.pop(0)
                doers[handover.seat] = doer
            if type(event) is Played:
                doer = doers[event.seat]
                jokers[doer] += sum(card[0] == JOKER for card in event.cards)
                biggest[doer] = max(biggest[doer], len(event.cards))
            elif type(event) is Cleared:
                piles[doers[event.winner]] += 1
            elif type(event) is Revolution and event.reason == "revolution":
                revolutions[doers[event.seat]] += 1
        deeds = tuple(map(Deeds, piles, jokers, biggest, revolutions))
        return cls(
            deal, moves, end.order, deeds, credited(deal, end.events) if deal.handovers else None
        )

    def doers(self) -> tuple[Identity, ...]:
        """Whom each of `deeds` belongs to."""
        return (*self.deal.seats, *(Identity(BOT, each.bot) for each in self.deal.handovers))


@frozen
class EndedEvening:
    """An evening that has just given way to the next, whose first hand is `until`."""

    first_hand: int
    until: int
    people: tuple[Identity, ...]


@frozen
class SavedEvening(_Packable):
    """Who finished where and did what. Its hands have no cards and no moves."""

    hands: tuple[FinishedHand, ...]
    people: tuple[Identity, ...]
    """Those who were still at the table."""


def credited(deal: SavedDeal, events: Sequence[Event]) -> tuple[Identity, ...]:
    """Whom each seat's hand belongs to: whoever held it when it went out, or holds it still."""
    identities = list(deal.seats)
    for handover in deal.handovers:
        out = [e.seat for e in events[: handover.at] if isinstance(e, Finished | Demoted)]
        if handover.seat not in out:
            identities[handover.seat] = Identity(BOT, handover.bot)
    return tuple(identities)
