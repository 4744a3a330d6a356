"""The game in sentences: what has just happened, what happens now, and what to type."""

from collections.abc import Iterator
from typing import Final, Protocol

from president_protocol.messages import (
    Cleared,
    DealAsk,
    Dealt,
    Demoted,
    Ended,
    Event,
    Finished,
    Gave,
    GiveAsk,
    Passed,
    PlayAsk,
    Played,
    Revolution,
    Skipped,
    TookBack,
    View,
)
from president_rules import titles_for

from .house import CLEARED_BY, FELL_FOR
from .table import Table
from .text import COUNTS, listed, rank_label, spoken, typed_form

TITLES: Final = {
    "president": "President",
    "vice_president": "Vice-President",
    "neutral": "Neutral",
    "vice_loser": "Vice-Loser",
    "loser": "Loser",
}
PLACES: Final = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


class Cast(Protocol):
    """Who is in each seat, and whether their dealer was drawn by lot."""

    @property
    def by_lot(self) -> bool: ...

    def who(self, seat: int, you: str = "You") -> str: ...


def happened(event: Event, cast: Cast) -> str:
    who = cast.who
    match event:
        case Dealt() if cast.by_lot:
            return f"Hand {event.hand_no}: the draw made {who(event.dealer, 'you')} the dealer."
        case Dealt():
            return f"Hand {event.hand_no}: {who(event.dealer, 'you')} dealt."
        case Cleared():
            chore = "" if event.winner == event.by else f"{who(event.by, 'you')} "
            why = CLEARED_BY.get(event.reason or "", "")
            return f"{why}{who(event.winner)} won the pile, and {chore}cleared it."
        case TookBack():
            return f"{who(event.seat)} took that back."
        case Revolution():
            return f"Revolution! {'3s are high' if event.reversed else '2s are high again'}."
        case Ended():
            earned = titles_for(event.order)
            titles = [(TITLES[earned[seat]], who(seat, "you")) for seat in event.order]
            return "The hand is over. " + " ".join(f"{title}: {name}." for title, name in titles)
    return f"{who(event.seat)} {_did(event, cast)}"


def _did(event: Gave | Played | Passed | Finished | Skipped | Demoted, cast: Cast) -> str:
    match event:
        case Gave():
            cards = spoken(event.cards) if event.cards else _some_cards(event.count)
            return f"gave {cast.who(event.to, 'you')} {cards}."
        case Played():
            return f"played {spoken(event.cards)}."
        case Passed():
            return "passed."
        case Finished():
            return f"went out {PLACES[event.place - 1]}!"
        case Skipped():
            return "got skipped: that play matched the one before."
        case Demoted():
            return f"fell to {PLACES[event.place - 1]} place{FELL_FOR.get(event.reason, '')}."


def _some_cards(count: int) -> str:
    # In words, because a digit here would look like a rank.
    return f"{COUNTS[count - 1]} card{'s' * (count > 1)}"


def now(table: Table) -> str:
    """The one sentence that says what happens now."""
    view, roster = table.view, table.roster
    if roster.paused:
        return "The game is paused."
    if roster.finale:
        return "That was your second try." if roster.retry_of else "The evening is over."
    match view.ask:
        case DealAsk():
            first = view.phase == "waiting"
            return "Deal when everyone is here." if first else "You deal the next hand."
        case GiveAsk(count=count):
            return f"Choose {_some_cards(count)} to give back."
        case PlayAsk() if not view.pile:
            return "Your turn: lead."
        case PlayAsk(plays=plays):
            return f"Your turn: {'' if plays else 'you cannot '}{_to_beat(view)}."
    return _waiting_for(table)


def _to_beat(view: View) -> str:
    may_match = {"match", "match_skips"} & set(view.rules)
    return f"{'match or ' if may_match else ''}beat {spoken(view.pile[-1].cards)}"


def _waiting_for(table: Table) -> str:
    view = table.view
    if table.deserted:
        return f"Waiting for {listed(table.offline, 'or')} to come back."
    if table.awaited:
        return f"Waiting for {listed(table.awaited)} to come back."
    if not view.asked:
        return "Waiting for someone to join." if view.phase == "waiting" else "Waiting."
    names = listed(table.who(seat, "Auto") for seat in view.asked)
    if view.phase == "play":
        task = _to_beat(view) if view.pile else "lead"
    else:
        task = "give cards back" if view.phase == "exchange" else "deal"
    return f"Waiting for {names} to {task}."


def hints(table: Table) -> Iterator[str]:
    """What can usefully be typed now, the most pressing last."""
    me = table.me
    if me is None:
        yield from _hints_without_a_seat(table)
        return
    for name in table.idle:
        why = "is not back yet" if name in table.awaited else "is taking a while"
        what = "pass the host on" if table.view.phase == "waiting" else "hand that seat to Auto"
        yield f"{name} {why}: type `cover` to {what}."
    yield from _hints_with_no_cards(table)
    for name in table.roster.claims if table.hosting else ():
        yield f"Someone asks to carry on as {name}: type `allow` or `deny`."
    if table.roster.paused:
        yield "Type `resume` to go on."
    elif me.auto:
        yield "Auto is playing for you: type `auto` to take over."
    elif hint := _how_to_answer(table):
        yield hint


def _hints_with_no_cards(table: Table) -> Iterator[str]:
    view, roster = table.view, table.roster
    if roster.retry_of and roster.finale:
        yield f"Type `review`, or `quit` to go back to table {roster.retry_of}."
    elif roster.finale:
        yield f"Type `play on`{', or `afresh` to start with no titles' if table.hosting else ''}."
    elif view.phase == "over":
        yield "To look back, type `review`, `replay` or `grid`."
    elif view.phase == "play" and all(
        seat.bot or not count for seat, count in zip(roster.seats, view.counts, strict=True)
    ):
        yield "Only bots are left: type `skip` to see the result."


def _hints_without_a_seat(table: Table) -> Iterator[str]:
    if table.name is not None and table.deserted:
        yield "No hand comes until then. For a new table, join the address without its `/t/` part."
    elif table.name is not None:
        yield "You are in from the next hand."
    elif table.offline:
        yield f"If you are {listed(table.offline, 'or')}, type `claim` and your name to carry on."


def _how_to_answer(table: Table) -> str | None:
    match table.view.ask:
        case DealAsk():
            return "Type `deal`."
        case GiveAsk(count=count):
            lowest = typed_form(table.view.hand[:count])
            return f"Type any {_some_cards(count)}, such as `{lowest}`."
        case PlayAsk(plays=plays, can_pass=can_pass):
            choices = [f"`{rank_label(play.rank) * play.count}`" for play in plays]
            if not table.view.pile and plays:
                most = max(plays, key=lambda play: play.count)
                return f"Type one or more cards of a rank, such as {choices[plays.index(most)]}."
            return f"Type {listed(choices + ['`pass`'] * can_pass, 'or')}."
    return None
