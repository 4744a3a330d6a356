"""What is kept of a finished hand or evening, and whom its places and deeds belong to."""

import zlib
from collections.abc import Sequence
from typing import Final, Self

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


@frozen
class Deeds:
    """What one player did in a hand, for the awards."""

    piles: int
    jokers: int
    biggest_set: int
    revolutions: int


@frozen
class FinishedHand:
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

    def packed(self) -> bytes:
        return zlib.compress(encode(self))

    @staticmethod
    def unpack(packed: bytes) -> "FinishedHand":
        return _read(zlib.decompress(packed))


@frozen
class EndedEvening:
    """An evening that has just given way to the next, whose first hand is `until`."""

    first_hand: int
    until: int
    people: tuple[Identity, ...]


@frozen
class SavedEvening:
    """Who finished where and did what. Its hands have no cards and no moves."""

    hands: tuple[FinishedHand, ...]
    people: tuple[Identity, ...]
    """Those who were still at the table."""

    def packed(self) -> bytes:
        return zlib.compress(encode(self))

    @staticmethod
    def unpack(packed: bytes) -> "SavedEvening":
        return _read_evening(zlib.decompress(packed))


def credited(deal: SavedDeal, events: Sequence[Event]) -> tuple[Identity, ...]:
    """Whom each seat's hand belongs to: whoever held it when it went out, or holds it still."""
    identities = list(deal.seats)
    for handover in deal.handovers:
        out = [e.seat for e in events[: handover.at] if isinstance(e, Finished | Demoted)]
        if handover.seat not in out:
            identities[handover.seat] = Identity(BOT, handover.bot)
    return tuple(identities)


_read: Final = json.Decoder(FinishedHand).decode
_read_evening: Final = json.Decoder(SavedEvening).decode
