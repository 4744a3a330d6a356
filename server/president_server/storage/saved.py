"""What is saved of a table. These classes are the stored format: see `docs/storage.md`.

They record what happened, never a seed, so that a better bot or another shuffle cannot change an
old table. Changing one means a new format version.
"""

import zlib
from collections.abc import Iterator
from functools import cache
from typing import Final, NamedTuple, Self

from attrs import frozen
from msgspec import json

from president_protocol.cards import JOKER
from president_protocol.messages import (
    AutoMode,
    Cards,
    Cleared,
    Level,
    Phase,
    Played,
    Revolution,
    RuleName,
    SeatCount,
    SeatNumber,
    Speed,
    Title,
)
from president_rules import Hand, Rules

BOT: Final = 0
"""In place of a person's id. Bots are told apart by their names."""

# Tables with the same rules share one value, which the engine's caches then find without comparing.
rules_named: Final = cache(Rules.of)


@frozen
class Settings:
    """All that can be configured. `level`, `seats` and `rules` are for the next deal."""

    level: Level
    seats: SeatCount
    rules: tuple[RuleName, ...] = ()
    speed: Speed = "normal"
    bots_only: bool = False
    locked: bool = False
    paused: bool = False
    hints: bool = True
    timer: int = 0
    last_hand: int = 0


@frozen
class Sitter:
    """Who is in a seat. A person's id outlasts their name and their token, and is never reused."""

    id: int
    name: str


@frozen
class SavedPerson:
    id: int
    name: str
    token_hash: str
    attempt_hash: str | None = None
    auto: AutoMode | None = None
    last_auto_ask: int | None = None


@frozen
class Origin:
    """The table and the person whose practice this table is."""

    code: str
    person: int


@frozen
class Setup:
    settings: Settings
    seats: tuple[Sitter, ...] = ()
    people: tuple[SavedPerson, ...] = ()
    host: int | None = None
    last_id: int = 0
    origin: Origin | None = None


@frozen
class SavedDeal:
    """All that a hand starts from, so no earlier hand is needed to restore it."""

    seq: int
    hand_no: int
    first_hand: int
    """The hand with which this evening began."""
    level: Level
    rules: tuple[RuleName, ...]
    seats: tuple[Sitter, ...]
    titles: tuple[Title | None, ...]
    dealer: SeatNumber
    deck: Cards

    def dealt(self) -> Hand:
        rules = rules_named(self.rules)
        return Hand.from_deck(self.deck, self.dealer, self.titles, rules, self.hand_no)


@frozen
class _DealLevel:
    """All that the list of tables needs of a deal. Checking its cards would double the time."""

    level: Level


class SavedMove(NamedTuple):
    """A gift in the exchange, and afterwards a play or, with no cards, a pass."""

    seat: int
    automatic: bool
    cards: Cards

    def spelled(self) -> str:
        return f"{self.seat}{'a' if self.automatic else 'p'}{''.join(self.cards)} "

    def made_in(self, hand: Hand) -> Hand:
        if hand.phase == "exchange":
            return hand.give(self.seat, self.cards)
        if hand.turn != self.seat:
            raise ValueError("a move is out of turn")
        return hand.play(self.cards or None)


def read_moves(moves: str) -> Iterator[SavedMove]:
    for word in moves.split():
        cards = tuple([word[at : at + 2] for at in range(2, len(word), 2)])
        yield SavedMove(int(word[0]), word[1] == "a", cards)


class SavedTable(NamedTuple):
    """A whole table, as its row holds it.

    It stays encoded, so a resting table takes little memory and a spoiled one troubles no other.
    """

    code: str
    used: int
    phase: Phase
    setup: bytes
    deal: bytes
    moves: str


@frozen
class Deeds:
    """What one seat did in a hand, for the awards."""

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

    @classmethod
    def of(cls, deal: SavedDeal, moves: str, end: Hand) -> Self:
        seats = range(len(end.held))
        piles, jokers, biggest, revolutions = ([0] * len(seats) for _ in range(4))
        for event in end.events:
            if type(event) is Played:
                jokers[event.seat] += sum(card[0] == JOKER for card in event.cards)
                biggest[event.seat] = max(biggest[event.seat], len(event.cards))
            elif type(event) is Cleared:
                piles[event.winner] += 1
            elif type(event) is Revolution:
                revolutions[event.seat] += 1
        return cls(deal, moves, end.order, tuple(map(Deeds, piles, jokers, biggest, revolutions)))

    def packed(self) -> bytes:
        return zlib.compress(encode(self))

    @staticmethod
    def unpack(packed: bytes) -> "FinishedHand":
        return _read_finished(zlib.decompress(packed))


encode: Final = json.encode
read_setup: Final = json.Decoder(Setup).decode
read_deal: Final = json.Decoder(SavedDeal).decode
read_deal_level: Final = json.Decoder(_DealLevel).decode
_read_finished: Final = json.Decoder(FinishedHand).decode
