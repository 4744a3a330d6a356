"""What is saved of a table. With `moves.py` and `finished.py`, this is the stored format.

It holds what happened, never a seed, so that a better bot or another shuffle cannot change an old
table. Changing it means a new format version: see `docs/storage.md`.
"""

from typing import Final, NamedTuple, TypeAlias

from attrs import Factory, frozen
from msgspec import json

from president_protocol.messages import (
    AutoMode,
    Cards,
    Level,
    Phase,
    RuleName,
    SeatCount,
    SeatNumber,
    Speed,
    Title,
    TitleNames,
)
from president_rules import Hand, Rules

BOT: Final = 0
"""In place of a person's id. Bots are told apart by their names."""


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
    title_names: TitleNames = Factory(dict)
    few_seats: bool = False
    """The host has set fewer seats than there are people, so a newcomer adds none."""
    name: str | None = None


@frozen
class Identity:
    """A person or a bot. A person's id outlasts their name and their token, and is never reused."""

    id: int
    name: str
    row: int = 0
    """For someone who left and came back under their name, the id that they first had."""

    @property
    def key(self) -> str:
        """Which player of the evening's story this is."""
        return f"bot {self.name}" if self.id == BOT else str(self.row or self.id)


@frozen
class SavedPerson:
    id: int
    name: str
    token_hash: str
    attempt_hash: str | None = None
    auto: AutoMode | None = None
    last_auto_ask: int | None = None
    """An ask that Auto answers although it is off: it was switched off, or the timer ran out."""
    row: int = 0
    program: bool = False
    run: int = 0
    """How many hands in a row they have been dealt."""
    sat_out: bool = False
    """They are on the bench for want of a seat, and not just until the deal."""
    hinted_ask: int | None = None
    hand_hidden: bool = False
    """They claimed the seat in mid-hand, and only watch while Auto plays it until the next deal."""
    previous_hand: int = 0
    """The latest hand before the present one that they were dealt."""
    absent: bool = False
    """They were offline at this evening's first deal, and have not come since."""


@frozen
class Origin:
    """The table and the person whose practice this table is."""

    code: str
    person: int


@frozen
class Opening:
    """Where the numbering stands, while a later evening waits for its first deal."""

    seq: int
    first_hand: int


@frozen
class Setup:
    settings: Settings
    seats: tuple[Identity, ...] = ()
    people: tuple[SavedPerson, ...] = ()
    host: int | None = None
    last_id: int = 0
    origin: Origin | None = None
    lender: int | None = None
    bench: tuple[int, ...] = ()
    leavers: tuple[Identity, ...] = ()
    next_order: tuple[SeatNumber, ...] = ()
    host_unproven: bool = False
    """A stand-in host allowed a claim on the real host's place, so the claimant only stands in."""
    opening: Opening | None = None


@frozen
class SavedHandover:
    """From the event at index `at` on, this bot played the seat of someone who had left."""

    seat: SeatNumber
    at: int
    bot: str


@frozen
class SavedDeal:
    """All that a hand starts from, so no earlier hand is needed to restore it."""

    seq: int
    hand_no: int
    first_hand: int
    """The hand with which this evening began."""
    level: Level
    rules: tuple[RuleName, ...]
    seats: tuple[Identity, ...]
    titles: tuple[Title | None, ...]
    dealer: SeatNumber
    deck: Cards
    handovers: tuple[SavedHandover, ...] = ()
    copied: int | None = None
    """In a practice, how many of the moves are the real hand's."""
    date: int | None = None
    """In Unix seconds. Formats before 4 did not note it."""

    def dealt(self) -> Hand:
        rules = Rules.of(self.rules)
        return Hand.from_deck(self.deck, self.dealer, self.titles, rules, self.hand_no)


@frozen
class _DealSummary:
    """All that the lobby needs of a deal. Checking its cards would double the time."""

    level: Level
    hand_no: int


@frozen
class _SetupOrigin:
    origin: Origin | None = None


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


Moved: TypeAlias = tuple[str, int, Phase, str]
"""An entry of the log: a table's code, when it was used, its phase, and the moves to add."""

read_log: Final = json.Decoder(list[Moved]).decode
read_setup: Final = json.Decoder(Setup).decode
read_deal: Final = json.Decoder(SavedDeal).decode
read_deal_summary: Final = json.Decoder(_DealSummary).decode
read_setup_origin: Final = json.Decoder(_SetupOrigin).decode


def encode(saved: object) -> bytes:
    """It is copied, since the encoder leaves spare room, and every table keeps two of these."""
    return bytes(memoryview(json.encode(saved)))
