"""Every message, event and view of protocol 1. `docs/protocol.md` says what each one means.

The annotations are the validation. What the server sends is typed loosely (`level: str`) wherever
a later server may know more values. To copy a message with changes, use `msgspec.structs.replace`.
"""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from .cards import RANKS, Card

MIN_SEATS: Final = 3
MAX_SEATS: Final = 12
ONE_PACK_SEATS: Final = 8
"""With more seats than this, a table plays with two packs."""
MAX_PEOPLE: Final = 16
MAX_TIMER: Final = 600
MAX_NOTES: Final = 2000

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
    "no_jokers",
    "three_opens",
    "wild_jokers",
    "president_leads",
    "lowest_back",
    "seats_by_title",
    "one_joker",
    "plain_jokers",
    "runs",
    "quiet_runs",
    "suit_lock",
    "spade_three",
    "jack_back",
    "fives_skip",
    "sevens_pass",
    "tens_discard",
    "strict_finish",
    "even_deal",
    "diamond_leads",
    "match_or_pass",
    "completion",
    "queen_leads",
]

Cards: TypeAlias = tuple[Annotated[Card, Meta(pattern=r"\A([3-9TJQKA2][CDHS]b?|X[12])\Z")], ...]
SeatCount: TypeAlias = Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Params: TypeAlias = dict[str, str | int]
"""The values that a sentence names."""
TitleNames: TypeAlias = dict[Title, str]
# JavaScript's numbers are exact only within this range.
AskId: TypeAlias = Annotated[int, Meta(gt=-(2**53), lt=2**53)]
Number: TypeAlias = AskId
Attempt: TypeAlias = Annotated[str, Meta(min_length=22, max_length=64)]
TimerSeconds: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_TIMER)]


class _Typed(Struct, frozen=True, tag_field="type", tag=str.lower):
    """A message or an event. Its `type` on the wire is its class's name in lower case."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class _Request(_Typed, frozen=True, kw_only=True, omit_defaults=True):
    """A client's message. The answer or the error that it causes has the same `ref`."""

    ref: Number | None = None


class _Answer(_Typed, frozen=True, kw_only=True):
    """Its `ref` is left out, rather than null, when the request had none."""

    ref: int | UnsetType = UNSET


class _Secret:
    """A message that may hold a token or a key, which must not reach a log."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"{self.__class__.__name__}(...)"


class _Ask(Struct, frozen=True, tag_field="kind", tag=lambda name: name[: -len("Ask")].lower()):
    id: int

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


# From a client, in the lobby


class Create(_Request, frozen=True):
    level: Level
    seats: SeatCount | None = None
    bots_only: bool | None = None
    speed: Speed | None = None
    rules: tuple[RuleName, ...] | None = None
    title_names: TitleNames | None = None


class Own(_Secret, _Request, frozen=True):
    key: str


class Ping(_Request, frozen=True):
    pass


# From a client, at a table: arriving and leaving


class Join(_Secret, _Request, frozen=True):
    name: str
    token: str | None = None
    key: str | None = None
    attempt: Attempt | None = None
    ask_first: bool | None = None
    program: bool | None = None


class Watch(_Secret, _Request, frozen=True):
    key: str | None = None


class Claim(_Secret, _Request, frozen=True):
    name: str
    attempt: Attempt | None = None
    connected: bool | None = None


class Rename(_Request, frozen=True):
    name: str


class Leave(_Request, frozen=True):
    pass


# From a client, at a table: moves


class Deal(_Request, frozen=True):
    ask: AskId


class Play(_Request, frozen=True):
    ask: AskId
    cards: Cards


class Pass(_Request, frozen=True):
    ask: AskId


class Give(_Request, frozen=True):
    ask: AskId
    cards: Cards


class TakeBack(_Request, frozen=True):
    ask: AskId


# From a client, at a table: controls


class Auto(_Request, frozen=True):
    on: bool


class Pause(_Request, frozen=True):
    on: bool


class Cover(_Request, frozen=True):
    seat: SeatNumber
    take_over: bool | None = None


class Start(_Request, frozen=True):
    pass


class Configure(_Request, frozen=True):
    seats: SeatCount | None = None
    level: Level | None = None
    speed: Speed | None = None
    locked: bool | None = None
    rules: tuple[RuleName, ...] | None = None
    hints: bool | None = None
    timer: TimerSeconds | None = None
    last_hand: Number | None = None
    title_names: TitleNames | None = None
    name: str | None = None


class Arrange(_Request, frozen=True):
    order: tuple[SeatNumber, ...]


class Shift(_Request, frozen=True):
    name: str
    by: Literal[-1, 1]


class Remove(_Request, frozen=True):
    name: str


class Admit(_Request, frozen=True):
    name: str
    allow: bool


class Close(_Request, frozen=True):
    pass


class Continue(_Request, frozen=True):
    afresh: bool | None = None


class Hurry(_Request, frozen=True):
    pass


class React(_Request, frozen=True):
    emoji: Emoji


# From a client, at a table: finished hands, and the coach


class Recall(_Request, frozen=True):
    after: Number | None = None
    before: Number | None = None
    most: Annotated[int, Meta(ge=0, lt=2**53)] | None = None
    tally: bool | None = None


class Replay(_Request, frozen=True):
    hand_no: Number
    positions: bool | None = None


class Hall(_Request, frozen=True):
    before: Number | None = None
    most: Annotated[int, Meta(ge=1, lt=2**53)] | None = None


class Hint(_Request, frozen=True):
    ask: AskId


class Review(_Request, frozen=True):
    hand_no: Number
    notes: Annotated[str, Meta(max_length=MAX_NOTES)] | None = None


class Retry(_Request, frozen=True):
    hand_no: Number
    seq: Number


Move: TypeAlias = Deal | Play | Pass | Give
Control: TypeAlias = (
    Auto
    | Pause
    | Cover
    | Configure
    | Arrange
    | Remove
    | Admit
    | Close
    | Continue
    | Hurry
    | Shift
    | Start
)
Query: TypeAlias = Recall | Replay | Hall | Hint | Review | Retry
TableRequest: TypeAlias = (
    Move | Control | Query | Join | Watch | Claim | Leave | Rename | React | TakeBack
)
ClientMessage: TypeAlias = TableRequest | Create | Own | Ping


# Events


class Call(Struct, frozen=True, omit_defaults=True):
    """A house rule that shaped a move, for a client to call out, and any seat, rank or suits."""

    rule: str
    seat: int | None = None
    rank: str | None = None
    suits: str | None = None


class Dealt(_Typed, frozen=True, omit_defaults=True):
    hand_no: int
    dealer: int
    calls: tuple[Call, ...] = ()


class Gave(_Typed, frozen=True, omit_defaults=True):
    seat: int
    to: int
    count: int
    cards: Cards | None
    up: bool = False
    calls: tuple[Call, ...] = ()
    reason: str | None = None
    """The rule behind a gift that is made in play. The exchange has none."""


class Discarded(_Typed, frozen=True):
    seat: int
    cards: Cards
    reason: str = "tens_discard"


class Played(_Typed, frozen=True, omit_defaults=True):
    seat: int
    cards: Cards
    calls: tuple[Call, ...] = ()
    back_in: tuple[int, ...] = ()
    run: str = ""


class Passed(_Typed, frozen=True, omit_defaults=True):
    seat: int
    calls: tuple[Call, ...] = ()


class Finished(_Typed, frozen=True):
    seat: int
    place: int


class Cleared(_Typed, frozen=True, omit_defaults=True):
    winner: int
    by: int
    reason: str | None = None
    ranks: str = ""
    """The order that is in force again, if one had been turned for this pile alone."""


class Ended(_Typed, frozen=True):
    order: tuple[int, ...]


class Revolution(_Typed, frozen=True):
    seat: int
    reversed: bool
    reason: str = "revolution"
    ranks: str = ""


class Demoted(_Typed, frozen=True):
    seat: int
    place: int
    reason: str


class Skipped(_Typed, frozen=True):
    seat: int
    reason: str = "match_skips"


class TookBack(_Typed, frozen=True, tag="took_back"):
    seat: int


Event: TypeAlias = (
    Dealt
    | Gave
    | Discarded
    | Played
    | Passed
    | Finished
    | Cleared
    | Ended
    | Revolution
    | Demoted
    | Skipped
    | TookBack
)
Events: TypeAlias = tuple[Event, ...]


# The view


class Option(Struct, frozen=True, omit_defaults=True, gc=False):
    """One play: its cards, and what it would set off. An effect that is text names its rule."""

    rank: str
    """That of its weakest card that is not a wild joker."""
    count: int
    cards: Cards
    jokers: int = 0
    """How many of its cards are wild."""
    run: str = ""
    """For a run, the rank that each card stands for. A set has none."""
    clears: str | None = None
    reverses: str | None = None
    reverses_again: str | None = None
    """Two rules may turn the order at once, which leaves it as it was until the pile is cleared."""
    locks: str | None = None
    skips: str | None = None
    seats_skipped: int = 0
    gives: int = 0
    discards: int = 0
    demotes: str | None = None


class Barred(Struct, frozen=True, omit_defaults=True):
    """Ranks in the hand that cannot be played now, and why."""

    ranks: str
    reason: str
    count: int | None = None
    call: Call | None = None


class DealAsk(_Ask, frozen=True):
    pass


class GiveAsk(_Ask, frozen=True, omit_defaults=True):
    """In the exchange it has no `rule`. In play it is a gift `to` a seat, or else a discard."""

    count: int
    rule: str | None = None
    to: int | None = None


class PlayAsk(_Ask, frozen=True, omit_defaults=True):
    plays: tuple[Option, ...]
    """Every legal play, rising by the order in force, and within a rank by count."""
    can_pass: bool
    alike: tuple[Cards, ...] = ()
    """Groups of cards in the hand, any of which may take another's place in a play."""
    barred: tuple[Barred, ...] = ()
    can_match: bool = False
    must_match: bool = False
    optional: bool = False
    """It is a chance to complete four out of turn, for which nothing waits."""


Ask: TypeAlias = DealAsk | GiveAsk | PlayAsk


class PileEntry(Struct, frozen=True, omit_defaults=True, gc=False):
    seat: int
    cards: Cards
    run: str = ""


class View(Struct, frozen=True, omit_defaults=True, gc=False):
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
    asked: tuple[int, ...]
    rules: tuple[str, ...]
    reversed: bool
    ranks: str
    turned: bool = False
    """Whether the order has been turned round for this pile alone."""
    lock: str = ""
    """The suits that the pile is locked to."""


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
    present: int = 0
    """How many of its people are connected. `online` counts spectators too."""
    name: str | None = None


class Limits(Struct, frozen=True):
    name_characters: int
    name_code_points: int
    seats: int


class Tables(_Typed, frozen=True):
    tables: tuple[Listing, ...]
    limits: Limits | None = None


class Changed(_Typed, frozen=True):
    tables: tuple[Listing, ...]
    gone: tuple[str, ...]


class Created(_Answer, frozen=True):
    code: str


class Welcome(_Secret, _Typed, frozen=True):
    code: str
    seat: int | None
    token: str | None
    name: str | None = None
    owner: bool = False
    limits: Limits | None = None


class RosterSeat(Struct, frozen=True):
    name: str
    bot: bool
    auto: AutoMode | None
    connected: bool
    idle: bool = False
    program: bool = False


class Member(Struct, frozen=True):
    """A person at the table, seated or on the bench. Their `key` outlasts their name."""

    key: str
    name: str
    seat: int | None
    connected: bool
    program: bool = False
    hand_hidden: bool = False
    missed_last_hand: bool = False
    """They were not dealt the latest hand that has ended."""
    absent: bool = False
    """They have not come since this evening's first deal."""


class Handover(Struct, frozen=True):
    """From the event at index `at` on, `bot` plays the seat that `name` has left."""

    seat: int
    at: int
    name: str
    bot: str


class Error(_Answer, frozen=True, omit_defaults=True):
    code: str
    message: str
    reason: str | None = None
    params: Params | None = None
    names: tuple[str, ...] | None = None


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
    hints: bool = True
    timer: int = 0
    last_hand: int = 0
    finale: bool = False
    retry_of: str | None = None
    first_hand: int = 1
    swaps: dict[Title, int] = {}
    pass_is_final: bool = True
    suits_matter: bool = False
    door: Error | None = None
    people: tuple[Member, ...] = ()
    host_name: str | None = None
    lent_by: str | None = None
    coming_in: tuple[str, ...] = ()
    sitting_out: tuple[str, ...] = ()
    next_order: tuple[int, ...] | None = None
    credited: tuple[str, ...] = ()
    handovers: tuple[Handover, ...] = ()
    title_names: TitleNames = {}
    deserted: bool = False
    crowded: bool = False
    next_titles: dict[str, Title] | None = None
    name: str | None = None
    long_empty: bool = False
    # These differ from one connection to the next.
    may: tuple[str, ...] = ()
    may_cover: tuple[int, ...] = ()
    may_admit: tuple[str, ...] = ()
    may_remove: tuple[str, ...] = ()


class Undo(Struct, frozen=True):
    """The move that answered this ask can be taken back, for so long."""

    ask: int
    seconds: float


class Update(_Typed, frozen=True, omit_defaults=True):
    seq: int
    events: Events
    view: View
    history: Events | None = None
    countdown: float | None = None
    undo: Undo | None = None
    hold: float | None = None
    """For how many seconds no move should be made that a person has not just chosen."""


class Renamed(_Typed, frozen=True):
    old: str
    name: str


class News(_Typed, frozen=True, omit_defaults=True):
    """Something that has just happened at the table, other than a move."""

    kind: str
    name: str | None = None
    other: str | None = None
    was: tuple[str, ...] = ()
    """When the next deal's rules have changed, those that it would have had."""


class Reacted(_Typed, frozen=True):
    seat: int
    emoji: str


class Cheered(_Typed, frozen=True):
    """A reaction from the bench."""

    name: str
    emoji: str


class Pong(_Answer, frozen=True):
    pass


# From the server: finished hands, and the coach


class Headline(Struct, frozen=True):
    """The most notable thing about a hand's President, such as a comeback."""

    kind: str
    count: int = 0


class Tally(Struct, frozen=True):
    """What a hand adds to its player's record against the bots."""

    level: str
    won: bool
    share: float


class Result(Struct, frozen=True):
    hand_no: int
    names: tuple[str, ...]
    order: tuple[int, ...]
    rules: tuple[str, ...]
    titles: tuple[Title, ...] = ()
    players: tuple[int, ...] = ()
    headline: Headline | None = None
    first_hand: int = 1
    tally: Tally | None = None
    suggests: str | None = None


class Award(Struct, frozen=True):
    kind: str
    count: int


class Player(Struct, frozen=True):
    """One row of the grid of titles."""

    name: str
    bot: bool
    award: Award | None = None
    key: str = ""


class Results(_Answer, frozen=True):
    hands: tuple[Result, ...]
    players: tuple[Player, ...] = ()
    you: int | None = None
    first_hand: int = 1
    president: int | None = None
    earlier: bool = False
    partial: bool = False


class Evening(Struct, frozen=True):
    """A past evening. Its `players` have their awards, and the first is its President."""

    first_hand: int
    last_hand: int
    date: int | None
    players: tuple[Player, ...]
    kept: bool
    """Whether any of its hands can still be recalled."""
    partial: bool = False


class Evenings(_Answer, frozen=True):
    evenings: tuple[Evening, ...]
    earlier: bool = False


class Position(Struct, frozen=True, omit_defaults=True):
    """A finished hand once it has had so many `events`. What has not changed is left out."""

    events: int
    hands: tuple[Cards, ...] | UnsetType = UNSET
    pile: tuple[PileEntry, ...] | UnsetType = UNSET
    won: tuple[PileEntry, ...] | UnsetType = UNSET
    """The pile that has just been cleared."""
    passed: tuple[bool, ...] | UnsetType = UNSET
    places: tuple[int, ...] | UnsetType = UNSET
    """For each seat, 1 if it was first out, and 0 while it plays."""
    turn: int | UnsetType | None = UNSET
    reversed: bool | UnsetType = UNSET
    ranks: str | UnsetType = UNSET
    turned: bool | UnsetType = UNSET
    lock: str | UnsetType = UNSET


class Record(_Answer, frozen=True):
    """A finished hand. As JSON, it is also the file that `president_rules.read_record` reads."""

    hand_no: int
    rules: tuple[str, ...]
    names: tuple[str, ...]
    titles: tuple[Title | None, ...]
    dealer: int
    hands: tuple[Cards, ...]
    events: Events
    automatic: tuple[int, ...] = ()
    ranks: str = RANKS
    handovers: tuple[Handover, ...] = ()
    undealt: Cards = ()
    credited: tuple[str, ...] = ()
    positions: tuple[Position, ...] | UnsetType = UNSET


class Judgement(Struct, frozen=True, omit_defaults=True):
    """The coach's view of one move."""

    seq: int
    cards: Cards
    best: Cards
    cost: float
    reason: str | None = None
    params: Params | None = None
    grade: str | None = None
    helped: bool = False
    habitual: bool = False
    best_run: str = ""
    """If `best` is another move and a run, the rank that each of its cards stands for."""


class Advice(_Answer, frozen=True):
    ask: int
    cards: Cards
    reason: str | None = None
    params: Params | None = None


class Habit(Struct, frozen=True):
    """A kind of mistake that has cost `count` moves in so many `hands`, or has `gone` for them."""

    kind: str
    count: int
    hands: int
    gone: bool = False


class Reply(Struct, frozen=True, omit_defaults=True):
    """One answer to a puzzle, with a hint's reason if it `solves` it, and a review's if not."""

    cards: Cards
    solves: bool = False
    reason: str | None = None
    params: Params | None = None


class Puzzle(Struct, frozen=True):
    """A costly moment as its seat saw it, with all that is needed to judge another try."""

    view: View
    played: Cards
    best: Cards
    cost: float
    replies: tuple[Reply, ...]


class Verdict(_Answer, frozen=True):
    hand_no: int
    moves: tuple[Judgement, ...]
    seat: int = 0
    at: tuple[int, ...] = ()
    outlook: float | None = None
    grade: str = "nothing"
    bad_deal: bool = False
    moments: tuple[int, ...] = ()
    demoted: str | None = None
    notes: str | None = None
    habit: Habit | None = None
    puzzles: tuple[Puzzle, ...] = ()


class Retried(_Secret, _Answer, frozen=True):
    code: str
    token: str


Answer: TypeAlias = (
    Created | Error | Pong | Results | Evenings | Record | Advice | Verdict | Retried
)
ServerMessage: TypeAlias = (
    Tables | Changed | Welcome | Roster | Update | Renamed | News | Reacted | Cheered | Answer
)
