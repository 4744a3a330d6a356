"""What is saved of a table. These classes are the stored format: see `docs/storage.md`.

They record what happened, never a seed, so that a better bot or
another shuffle cannot change an old table. Changing one means a new format version.
"""

from typing import ClassVar, TypeAlias

from attrs import frozen

from president_protocol.messages import AutoMode, Cards, Level, SeatCount, SeatNumber, Speed, Title


@frozen(slots=False)
class DealRecord:
    """All that a hand starts from, so no earlier hand is needed to restore it."""

    type: ClassVar = "deal"
    seq: int
    hand_no: int
    dealer: SeatNumber
    titles: tuple[Title | None, ...]
    deck: Cards


@frozen(slots=False)
class PlayRecord:
    type: ClassVar = "play"
    seq: int
    seat: SeatNumber
    cards: Cards


@frozen(slots=False)
class PassRecord:
    type: ClassVar = "pass"
    seq: int
    seat: SeatNumber


@frozen(slots=False)
class GiveRecord:
    type: ClassVar = "give"
    seq: int
    seat: SeatNumber
    cards: Cards


MoveRecord: TypeAlias = DealRecord | PlayRecord | PassRecord | GiveRecord


@frozen(slots=False)
class PersonRecord:
    name: str
    token_hash: str
    auto: AutoMode | None
    last_auto_ask: int | None


@frozen(slots=False)
class SetupRecord:
    """The settings and the seating. Names are unique at a table, so they serve as keys."""

    level: Level
    next_level: Level
    speed: Speed
    bots_only: bool
    locked: bool
    paused: bool
    seats: tuple[str, ...]
    next_seats: SeatCount
    people: tuple[PersonRecord, ...]
    host: str | None


Record: TypeAlias = SetupRecord | MoveRecord
