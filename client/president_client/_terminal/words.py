"""The game in sentences: what has just happened, and what happens now."""

from collections.abc import Iterable, Iterator
from typing import Final

from attrs import evolve
from msgspec.structs import replace

from president_protocol.messages import (
    Call,
    Cleared,
    DealAsk,
    Dealt,
    Demoted,
    Discarded,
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
)
from president_rules import ranks, titles_for

from . import house
from .cast import Cast
from .table import Table
from .text import COUNTS, listed, rank_word

PLACES: Final = (
    "1st",
    "2nd",
    "3rd",
    "4th",
    "5th",
    "6th",
    "7th",
    "8th",
    "9th",
    "10th",
    "11th",
    "12th",
)


def told(
    events: Iterable[Event], cast: Cast, first: int | None = None
) -> Iterator[tuple[Event, str]]:
    """Word each event, with any house rule that it calls out.

    If they are not happening now, `first` is where they start among the hand's events.
    """
    rank = ""
    for index, event in enumerate(events):
        cast = cast if first is None else cast.at(first + index)
        rank = event.cards[0][0] if isinstance(event, Played) else rank
        calls = event.calls if isinstance(event, Dealt | Gave | Played) else ()
        said = [_happened(event, cast), *(_called(call, rank, cast) for call in calls)]
        if isinstance(event, Cleared) and event.reason:
            said.insert(0, _called(Call(event.reason), rank, cast))
        yield event, " ".join(said)


def _called(call: Call, rank: str, cast: Cast) -> str:
    who = "" if call.seat is None else cast.who(call.seat, "") or None
    return house.call_out(replace(call, rank=call.rank or rank), who, cast.titles)


def _happened(event: Event, cast: Cast) -> str:
    who = cast.who
    match event:
        case Dealt() if cast.by_lot:
            return f"{cast.hand}: the draw made {who(event.dealer, 'you')} the dealer."
        case Dealt():
            return f"{cast.hand}: {who(event.dealer, 'you')} dealt."
        case Cleared():
            chore = "" if event.winner == event.by else f"{who(event.by, 'you')} "
            return f"{who(event.winner)} won the pile, and {chore}cleared it."
        case TookBack():
            return f"{who(event.seat)} took that back."
        case Revolution():
            return f"Revolution! {high_and_low(event.ranks or ranks(event.reversed))}."
        case Ended():
            earned, who = titles_for(event.order), evolve(cast, names=cast.credited).who
            titles = [(cast.titles[earned[seat]], who(seat, "you")) for seat in event.order]
            return "The hand is over. " + " ".join(f"{title}: {name}." for title, name in titles)
    return f"{who(event.seat)} {_did(event, cast)}"


def _did(
    event: Gave | Discarded | Played | Passed | Finished | Skipped | Demoted, cast: Cast
) -> str:
    match event:
        case Gave():
            cards = cast.cards(event.cards) if event.cards else some_cards(event.count)
            return f"gave {cast.who(event.to, 'you')} {cards}."
        case Played():
            return f"played {cast.cards(event.cards)}."
        case Discarded():
            return f"discarded {cast.cards(event.cards)}."
        case Passed():
            return "passed."
        case Finished():
            return f"went out {PLACES[event.place - 1]}!"
        case Skipped():
            return f"got skipped ({house.name_of(event.reason, cast.titles)})."
        case Demoted():
            rule = house.name_of(event.reason, cast.titles)
            return f"fell to {PLACES[event.place - 1]} place ({rule})."


def high_and_low(order: str) -> str:
    return f"{rank_word(order[-2])}s are high, and {rank_word(order[0])}s are low"


def some_cards(count: int) -> str:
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
        case GiveAsk(count=count, rule=rule, to=to) if rule:
            what = "discard" if to is None else f"give {table.cast.who(to)}"
            return f"Choose {some_cards(count)} to {what}."
        case PlayAsk(optional=True):
            return "You can complete four, out of turn!"
        case GiveAsk(count=count):
            return f"Choose {some_cards(count)} to give back."
        case PlayAsk() if not view.pile:
            return "Your turn: lead."
        case PlayAsk(plays=plays, can_match=can_match):
            task = f"{'match or ' * can_match}beat {table.cast.cards(view.pile[-1].cards)}"
            return f"Your turn: {'' if plays else 'you cannot '}{task}."
    return _waiting_for(table)


def _waiting_for(table: Table) -> str:
    view = table.view
    if table.deserted:
        return f"Waiting for {listed(table.roster.away, 'or')} to come back."
    if table.awaited:
        return f"Waiting for {listed(table.awaited)} to come back."
    if not view.asked:
        return "Waiting for someone to join." if view.phase == "waiting" else "Waiting."
    names = listed(table.cast.who(seat, "Auto") for seat in view.asked)
    if view.phase == "play":
        task = f"play on {table.cast.cards(view.pile[-1].cards)}" if view.pile else "lead"
    else:
        task = "give cards back" if view.phase == "exchange" else "deal"
    return f"Waiting for {names} to {task}."
