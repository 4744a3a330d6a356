"""Every message, event and view of protocol 1. `docs/protocol.md` says what each one means.

The annotations are the validation. What the server sends is typed loosely (`level: str`) wherever
a later server may know more values. To copy a message with changes, use `msgspec.structs.replace`.
"""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

Card: TypeAlias = str

MIN_SEATS: Final = 3
MAX_SEATS: Final = 8

Level: TypeAlias = Literal["sprout", "scout", "ace", "shark"]
Speed: TypeAlias = Literal["slow", "normal", "fast"]
Phase: TypeAlias = Literal["waiting", "exchange", "play", "over"]
Title: TypeAlias = Literal["president", "vice_president", "neutral", "vice_loser", "loser"]
AutoMode: TypeAlias = Literal["chosen", "covering"]
Emoji: TypeAlias = Literal["clap", "laugh", "wow", "sad", "fire", "heart"]
RuleName: TypeAlias = Literal[
    "match",
    "match_skips",
    "four_clears",
    "twos_clear",
    "eights_clear",
    "twos_match",
    "revolution",
    "open_pass",
    "three_leads",
    "loser_leads",
    "light_exchange",
    "clean_finish",
    "president_falls",
]

Cards: TypeAlias = tuple[Annotated[Card, Meta(pattern=r"\A([3-9TJQKA2][CDHS]|X[12])\Z")], ...]
SeatCount: TypeAlias = Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Params: TypeAlias = dict[str, str | int]
"""The values that a sentence names."""
# Every language's numbers hold these exactly.
AskId: TypeAlias = Annotated[int, Meta(gt=-(2**53), lt=2**53)]
Number: TypeAlias = AskId
Attempt: TypeAlias = Annotated[str, Meta(min_length=22, max_length=64)]
TimerSeconds: TypeAlias = Annotated[int, Meta(ge=0, le=600)]


class _Typed(Struct, frozen=True, tag_field="type", tag=str.lower):
    """A message or an event. Its `type` on the wire is its class's name in lower case."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class _Secret(_Typed, frozen=True):
    """A message that may hold a token or a key, which must not reach a log."""

    def __repr__(self) -> str:
        return f"{self.__class__.__name__}(...)"


class _Ask(Struct, frozen=True, tag_field="kind", tag=lambda name: name[: -len("Ask")].lower()):
    id: int

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


# From a client, in the lobby


class Create(_Typed, frozen=True, omit_defaults=True):
    level: Level
    seats: SeatCount | None = None
    bots_only: bool | None = None
    speed: Speed | None = None
    rules: tuple[RuleName, ...] | None = None


class Own(_Secret, frozen=True):
    key: str


class Ping(_Typed, frozen=True):
    pass


# From a client, at a table: arriving and leaving


class Join(_Secret, frozen=True, omit_defaults=True):
    name: str
    token: str | None = None
    key: str | None = None
    attempt: Attempt | None = None


class Watch(_Secret, frozen=True, omit_defaults=True):
    key: str | None = None


class Claim(_Secret, frozen=True, omit_defaults=True):
    name: str
    attempt: Attempt | None = None


class Rename(_Typed, frozen=True):
    name: str


class Leave(_Typed, frozen=True):
    pass


# From a client, at a table: moves


class Deal(_Typed, frozen=True):
    ask: AskId


class Play(_Typed, frozen=True):
    ask: AskId
    cards: Cards


class Pass(_Typed, frozen=True):
    ask: AskId


class Give(_Typed, frozen=True):
    ask: AskId
    cards: Cards


# From a client, at a table: controls


class Auto(_Typed, frozen=True):
    on: bool


class Pause(_Typed, frozen=True):
    on: bool


class Cover(_Typed, frozen=True):
    seat: SeatNumber


class Configure(_Typed, frozen=True, omit_defaults=True):
    seats: SeatCount | None = None
    level: Level | None = None
    speed: Speed | None = None
    locked: bool | None = None
    rules: tuple[RuleName, ...] | None = None
    hints: bool | None = None
    timer: TimerSeconds | None = None
    last_hand: Number | None = None


class Arrange(_Typed, frozen=True):
    order: tuple[SeatNumber, ...]


class Remove(_Typed, frozen=True):
    name: str


class Admit(_Typed, frozen=True):
    name: str
    allow: bool


class Close(_Typed, frozen=True):
    pass


class Continue(_Typed, frozen=True, omit_defaults=True):
    afresh: bool | None = None


class Hurry(_Typed, frozen=True):
    pass


class React(_Typed, frozen=True):
    emoji: Emoji


# From a client, at a table: finished hands, and the coach


class Recall(_Typed, frozen=True):
    pass


class Replay(_Typed, frozen=True):
    hand_no: Number


class Hint(_Typed, frozen=True):
    ask: AskId


class Review(_Typed, frozen=True):
    hand_no: Number


class Retry(_Typed, frozen=True):
    hand_no: Number
    seq: Number


Move: TypeAlias = Deal | Play | Pass | Give
Control: TypeAlias = (
    Auto | Pause | Cover | Configure | Arrange | Remove | Admit | Close | Continue | Hurry
)
Query: TypeAlias = Recall | Replay | Hint | Review | Retry
TableRequest: TypeAlias = Move | Control | Query | Join | Watch | Claim | Leave | Rename | React
ClientMessage: TypeAlias = TableRequest | Create | Own | Ping


# Events


class Dealt(_Typed, frozen=True):
    hand_no: int
    dealer: int


class Gave(_Typed, frozen=True):
    seat: int
    to: int
    count: int
    cards: Cards | None


class Played(_Typed, frozen=True):
    seat: int
    cards: Cards


class Passed(_Typed, frozen=True):
    seat: int


class Finished(_Typed, frozen=True):
    seat: int
    place: int


class Cleared(_Typed, frozen=True, omit_defaults=True):
    winner: int
    by: int
    reason: str | None = None


class Ended(_Typed, frozen=True):
    order: tuple[int, ...]


class Revolution(_Typed, frozen=True):
    seat: int
    reversed: bool


class Demoted(_Typed, frozen=True):
    seat: int
    place: int
    reason: str


class Skipped(_Typed, frozen=True):
    seat: int


Event: TypeAlias = (
    Dealt | Gave | Played | Passed | Finished | Cleared | Ended | Revolution | Demoted | Skipped
)
Events: TypeAlias = tuple[Event, ...]


# The view


class Option(Struct, frozen=True):
    """One legal play: so many cards of one rank, in any suits."""

    rank: str
    count: int


class DealAsk(_Ask, frozen=True):
    pass


class GiveAsk(_Ask, frozen=True):
    count: int


class PlayAsk(_Ask, frozen=True, omit_defaults=True):
    """`plays` rises by the order in force, and within a rank by count."""

    plays: tuple[Option, ...]
    can_pass: bool
    demoting: tuple[Option, ...] = ()


Ask: TypeAlias = DealAsk | GiveAsk | PlayAsk


class PileEntry(Struct, frozen=True):
    seat: int
    cards: Cards


class View(Struct, frozen=True):
    """All that one seat, or a spectator, may see now."""

    phase: Phase
    hand_no: int
    seat: int | None
    hand: Cards
    pile: tuple[PileEntry, ...]
    counts: tuple[int, ...]
    passed: tuple[bool, ...]
    order: tuple[int, ...]
    titles: tuple[Title | None, ...]
    dealer: int | None
    turn: int | None
    ask: Ask | None
    asked: tuple[int, ...] = ()
    rules: tuple[str, ...] = ()
    reversed: bool = False


# From the server


class Listing(Struct, frozen=True):
    code: str
    level: str
    seats: int
    people: int
    phase: Phase
    online: int = 0
    bots_only: bool = False
    locked: bool = False
    names: tuple[str, ...] | None = None
    used: int | None = None


class Tables(_Typed, frozen=True):
    tables: tuple[Listing, ...]


class Changed(_Typed, frozen=True):
    tables: tuple[Listing, ...]
    gone: tuple[str, ...]


class Created(_Typed, frozen=True):
    code: str


class Welcome(_Secret, frozen=True):
    code: str
    seat: int | None
    token: str | None
    name: str | None = None
    owner: bool = False


class RosterSeat(Struct, frozen=True):
    name: str
    bot: bool
    auto: AutoMode | None
    connected: bool
    idle: bool = False


class Roster(_Typed, frozen=True):
    level: str
    host: int | None
    watchers: int
    joining: tuple[str, ...]
    seats: tuple[RosterSeat, ...]
    speed: str = "normal"
    pace: float = 1.0
    bots_only: bool = False
    locked: bool = False
    paused: bool = False
    claims: tuple[str, ...] = ()
    next_level: str | None = None
    next_seats: int | None = None
    rules: tuple[str, ...] = ()
    next_rules: tuple[str, ...] | None = None
    awaited: tuple[int, ...] = ()
    away: tuple[str, ...] = ()
    played_by: tuple[str, ...] = ()
    hints: bool = True
    timer: int = 0
    last_hand: int = 0
    finale: bool = False
    retry_of: str | None = None


class Update(_Typed, frozen=True, omit_defaults=True):
    seq: int
    events: Events
    view: View
    history: Events | None = None
    countdown: float | None = None


class Renamed(_Typed, frozen=True):
    old: str
    name: str


class Reacted(_Typed, frozen=True):
    seat: int
    emoji: str


class Error(_Typed, frozen=True, omit_defaults=True):
    code: str
    message: str
    reason: str | None = None
    params: Params | None = None


class Pong(_Typed, frozen=True):
    pass


# From the server: finished hands, and the coach


class Result(Struct, frozen=True):
    hand_no: int
    names: tuple[str, ...]
    order: tuple[int, ...]
    rules: tuple[str, ...]
    titles: tuple[Title, ...] = ()
    players: tuple[int, ...] = ()


class Award(Struct, frozen=True):
    kind: str
    count: int


class Player(Struct, frozen=True):
    """One row of the grid of titles."""

    name: str
    bot: bool
    award: Award | None = None


class Results(_Typed, frozen=True):
    hands: tuple[Result, ...]
    players: tuple[Player, ...] = ()
    you: int | None = None
    first_hand: int = 1


class Record(_Typed, frozen=True):
    """A finished hand. As JSON, it is also the file that `president_rules.read_record` reads."""

    hand_no: int
    rules: tuple[str, ...]
    names: tuple[str, ...]
    titles: tuple[Title | None, ...]
    dealer: int
    hands: tuple[Cards, ...]
    events: Events
    automatic: tuple[int, ...] = ()


class Judgement(Struct, frozen=True, omit_defaults=True):
    """The coach's view of one move."""

    seq: int
    cards: Cards
    best: Cards
    cost: float
    reason: str | None = None
    params: Params | None = None


class Advice(_Typed, frozen=True):
    ask: int
    cards: Cards


class Verdict(_Typed, frozen=True):
    hand_no: int
    moves: tuple[Judgement, ...]
    seat: int = 0
    at: tuple[int, ...] = ()
    outlook: float | None = None


class Retried(_Secret, frozen=True):
    code: str
    token: str


ServerMessage: TypeAlias = (
    Tables
    | Changed
    | Created
    | Welcome
    | Roster
    | Update
    | Error
    | Pong
    | Renamed
    | Reacted
    | Results
    | Record
    | Advice
    | Verdict
    | Retried
)
