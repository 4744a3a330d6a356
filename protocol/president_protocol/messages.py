"""Every message, event and view of protocol 1. `docs/protocol.md` says what each one means.

The classes keep a `__dict__` because it is already the map that the encoders need. What the
server sends is typed loosely (`level: str`) wherever a later server may know more values.
"""

from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from attrs import field, frozen

from ._schema import Among, OpenEnded
from .cards import PACK, Card

MIN_SEATS: Final = 3
MAX_SEATS: Final = 8

Level: TypeAlias = Literal["sprout", "scout", "ace", "shark"]
Speed: TypeAlias = Literal["slow", "normal", "fast"]
Phase: TypeAlias = Literal["waiting", "exchange", "play", "over"]
Title: TypeAlias = Literal["president", "vice_president", "neutral", "vice_loser", "loser"]
AutoMode: TypeAlias = Literal["chosen", "covering"]

Cards: TypeAlias = tuple[Annotated[Card, Among(frozenset(PACK), "cards such as 3C, TH or X1")], ...]
SeatCount: TypeAlias = Annotated[int, Among(range(MIN_SEATS, MAX_SEATS + 1), "from 3 to 8")]
SeatNumber: TypeAlias = Annotated[int, Among(range(MAX_SEATS), "from 0 to 7")]


# From a client, in the lobby


@frozen(slots=False)
class Create:
    type: ClassVar = "create"
    level: Level
    seats: SeatCount | None = None
    bots_only: bool | None = None
    speed: Speed | None = None


@frozen(slots=False)
class Own:
    type: ClassVar = "own"
    key: str = field(repr=False)


@frozen(slots=False)
class Ping:
    type: ClassVar = "ping"


# From a client, at a table: arriving and leaving


@frozen(slots=False)
class Join:
    type: ClassVar = "join"
    name: str
    token: str | None = field(default=None, repr=False)
    key: str | None = field(default=None, repr=False)


@frozen(slots=False)
class Watch:
    type: ClassVar = "watch"
    key: str | None = field(default=None, repr=False)


@frozen(slots=False)
class Claim:
    type: ClassVar = "claim"
    name: str


@frozen(slots=False)
class Leave:
    type: ClassVar = "leave"


# From a client, at a table: moves


@frozen(slots=False)
class Deal:
    type: ClassVar = "deal"
    ask: int


@frozen(slots=False)
class Play:
    type: ClassVar = "play"
    ask: int
    cards: Cards


@frozen(slots=False)
class Pass:
    type: ClassVar = "pass"
    ask: int


@frozen(slots=False)
class Give:
    type: ClassVar = "give"
    ask: int
    cards: Cards


# From a client, at a table: controls


@frozen(slots=False)
class Auto:
    type: ClassVar = "auto"
    on: bool


@frozen(slots=False)
class Pause:
    type: ClassVar = "pause"
    on: bool


@frozen(slots=False)
class Cover:
    type: ClassVar = "cover"
    seat: SeatNumber


@frozen(slots=False)
class Configure:
    type: ClassVar = "configure"
    seats: SeatCount | None = None
    level: Level | None = None
    speed: Speed | None = None
    locked: bool | None = None


@frozen(slots=False)
class Arrange:
    type: ClassVar = "arrange"
    order: tuple[SeatNumber, ...]


@frozen(slots=False)
class Remove:
    type: ClassVar = "remove"
    name: str


@frozen(slots=False)
class Admit:
    type: ClassVar = "admit"
    name: str
    allow: bool


Move: TypeAlias = Deal | Play | Pass | Give
Control: TypeAlias = Auto | Pause | Cover | Configure | Arrange | Remove | Admit
TableRequest: TypeAlias = Move | Control | Join | Watch | Claim | Leave
LobbyRequest: TypeAlias = Create | Own
ClientMessage: TypeAlias = TableRequest | LobbyRequest | Ping


# Events


@frozen(slots=False)
class Dealt:
    type: ClassVar = "dealt"
    hand_no: int
    dealer: int


@frozen(slots=False)
class Gave:
    type: ClassVar = "gave"
    seat: int
    to: int
    count: int
    cards: Cards | None


@frozen(slots=False)
class Played:
    type: ClassVar = "played"
    seat: int
    cards: Cards


@frozen(slots=False)
class Passed:
    type: ClassVar = "passed"
    seat: int


@frozen(slots=False)
class Finished:
    type: ClassVar = "finished"
    seat: int
    place: int


@frozen(slots=False)
class Cleared:
    type: ClassVar = "cleared"
    winner: int
    by: int


@frozen(slots=False)
class Ended:
    type: ClassVar = "ended"
    order: tuple[int, ...]


Event: TypeAlias = Dealt | Gave | Played | Passed | Finished | Cleared | Ended
Events: TypeAlias = tuple[Annotated[Event, OpenEnded], ...]


# The view


@frozen(slots=False)
class Option:
    """One legal play: so many cards of one rank, in any suits."""

    rank: str
    count: int


@frozen(slots=False)
class DealAsk:
    kind: ClassVar = "deal"
    id: int


@frozen(slots=False)
class GiveAsk:
    kind: ClassVar = "give"
    id: int
    count: int


@frozen(slots=False)
class PlayAsk:
    """`plays` rises by rank, and within a rank by count."""

    kind: ClassVar = "play"
    id: int
    plays: tuple[Option, ...]
    can_pass: bool


Ask: TypeAlias = DealAsk | GiveAsk | PlayAsk


@frozen(slots=False)
class PileEntry:
    seat: int
    cards: Cards


@frozen(slots=False)
class View:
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
    ask: Annotated[Ask | None, OpenEnded]
    asked: tuple[int, ...] = ()


# From the server


@frozen(slots=False)
class Listing:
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


@frozen(slots=False)
class Tables:
    type: ClassVar = "tables"
    tables: tuple[Listing, ...]


@frozen(slots=False)
class Created:
    type: ClassVar = "created"
    code: str


@frozen(slots=False)
class Welcome:
    type: ClassVar = "welcome"
    code: str
    seat: int | None
    token: str | None = field(repr=False)
    name: str | None = None
    owner: bool = False


@frozen(slots=False)
class RosterSeat:
    name: str
    bot: bool
    auto: AutoMode | None
    connected: bool
    idle: bool = False


@frozen(slots=False)
class Roster:
    type: ClassVar = "roster"
    level: str
    host: int | None
    watchers: int
    joining: tuple[str, ...]
    seats: tuple[RosterSeat, ...]
    speed: str = "normal"
    bots_only: bool = False
    locked: bool = False
    paused: bool = False
    claims: tuple[str, ...] = ()
    next_level: str | None = None
    next_seats: int | None = None


@frozen(slots=False)
class Update:
    type: ClassVar = "update"
    seq: int
    events: Events
    view: View
    history: Events | None = None


@frozen(slots=False)
class Error:
    type: ClassVar = "error"
    code: str
    message: str
    reason: str | None = None


@frozen(slots=False)
class Pong:
    type: ClassVar = "pong"


ServerMessage: TypeAlias = Tables | Created | Welcome | Roster | Update | Error | Pong
