"""The game in sentences: what has just happened, and what happens now."""

from collections.abc import Iterable, Iterator
from typing import Final

from attrs import evolve

from president_protocol.messages import (
    Call,
    Cards,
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
from president_rules import titles_for

from .._cli.catalogue import ordinal, sentence
from . import house
from .cast import Cast
from .table import Table
from .text import listed

_WAITING: Final = {
    "waiting": "otherStarts",
    "exchange": "othersGive",
    "play": "turn",
    "over": "otherDeals",
}


def narrate(
    events: Iterable[Event], cast: Cast, first: int | None = None
) -> Iterator[tuple[Event, str]]:
    """Word each event, with any house rule that it calls out.

    If they are not happening now, `first` is where they start among the hand's events.
    """
    top: Cards = ()
    for index, event in enumerate(events):
        cast = cast if first is None else cast.at(first + index)
        top = event.cards if isinstance(event, Played) else top
        calls = event.calls if isinstance(event, Dealt | Gave | Played | Passed) else ()
        said = [_happened(event, top, cast), *(_called(call, event, cast) for call in calls)]
        if isinstance(event, Cleared) and event.reason:
            said.insert(
                0, _called(Call(event.reason, rank=top[0][0] if top else None), event, cast)
            )
        yield event, " ".join(filter(None, said))


def _called(call: Call, event: Event, cast: Cast) -> str:
    who = "" if call.seat is None else cast.who(call.seat, "") or None
    return house.call_out(call, who, cast.titles, context=event.type)


def _happened(event: Event, top: Cards, cast: Cast) -> str:
    match event:
        case Dealt():
            key = "events.drawn" if cast.by_lot else "events.dealt"
            return cast.about(event.dealer, key, hand=cast.hand.split()[-1])
        case Gave():
            return _gave(event, cast)
        case Cleared():
            return _cleared(event, cast)
        case Revolution(reason="jack_back"):
            return sentence("events.turned" if event.reversed else "events.turnedBack")
        case Revolution():
            return sentence("events.revolution" if event.reversed else "events.counterRevolution")
        case Ended():
            return _ended(event, evolve(cast, names=cast.credited))
    return _did(event, top, cast)


def _did(
    event: Played | Discarded | Passed | Finished | Skipped | Demoted | TookBack,
    top: Cards,
    cast: Cast,
) -> str:
    match event:
        case Played() | Discarded():
            return cast.about(event.seat, f"events.{event.type}", cards=cast.cards(event.cards))
        case Finished():
            return cast.about(event.seat, "events.finished", place=ordinal(event.place))
        case Demoted():
            # Someone who has just arrived may not have seen the play.
            cards = cast.cards(top) if top else "the top play"
            return cast.about(event.seat, f"events.demoted.{event.reason}", cards=cards)
        case TookBack():
            return cast.about(event.seat, "events.tookBack")
    return cast.about(event.seat, f"events.{event.type}")


def _gave(event: Gave, cast: Cast) -> str:
    giver, to = cast.names[event.seat], cast.names[event.to]
    if not event.cards:
        return sentence("events.gaveHidden", {"name": giver, "to": to, "count": event.count})
    key = {giver: "events.gave", to: "events.received"}.get(cast.me or "", "events.gaveOpenly")
    return sentence(key, {"name": giver, "to": to, "cards": cast.cards(event.cards)})


def _cleared(event: Cleared, cast: Cast) -> str:
    if event.by == event.winner:
        return cast.about(event.winner, "events.wonAndCleared")
    if cast.names[event.by] == cast.me:
        return cast.about(event.winner, "events.clearedByYou")
    return cast.about(event.winner, "events.cleared", by=cast.names[event.by])


def _ended(event: Ended, cast: Cast) -> str:
    earned = titles_for(event.order)
    each = (cast.about(s, "events.standing", title=cast.titles[earned[s]]) for s in event.order)
    return sentence("events.ended", {"titles": " ".join(each)})


def now(table: Table) -> str:
    """The one sentence that says what happens now."""
    view, roster = table.view, table.roster
    if roster.paused:
        return sentence("prompt.paused")
    if roster.finale:
        return sentence("practice.over" if roster.retry_of else "prompt.finale")
    match view.ask:
        case DealAsk():
            first = view.phase == "waiting"
            return sentence("prompt.dealFirst" if first else "prompt.startNext")
        case GiveAsk(count=count, rule=rule, to=to):
            key = "give" if not rule else "discard" if to is None else "passOn"
            return sentence(f"prompt.{key}", {"count": count, "name": table.cast.names[to or 0]})
        case PlayAsk() as ask:
            return _turn(ask, table)
    return _waiting_for(table)


def _turn(ask: PlayAsk, table: Table) -> str:
    view = table.view
    if ask.optional:
        return sentence("prompt.complete", {"cards": table.cast.cards(ask.plays[0].cards)})
    if not view.pile:
        return sentence("prompt.lead")
    if ask.must_match:
        key = "mustMatch" if ask.plays else "cannotMatch"
    else:
        key = ("goLower" if view.reversed else "beat") + "OrMatch" * ask.can_match
        key = key if ask.plays else "mustPass"
    return sentence(f"prompt.{key}", {"cards": table.cast.cards(view.pile[-1].cards)})


def _waiting_for(table: Table) -> str:
    view, roster = table.view, table.roster
    absent = roster.away if roster.deserted else table.awaited
    if absent:
        return sentence("prompt.absent", {"names": listed(absent), "count": len(absent)})
    if not view.asked:
        return sentence("prompt.nobodyYet" if view.phase == "waiting" else "prompt.shuffling")
    if view.seat in view.asked:
        return sentence("prompt.auto")
    names = [table.cast.names[seat] for seat in view.asked]
    values = {"name": names[0], "names": listed(names), "count": len(names)}
    title = roster.next_titles.get(names[0]) if roster.next_titles else view.titles[view.asked[0]]
    if view.phase == "over" and title != "loser":
        return sentence("prompt.otherStartsNext", values)
    return sentence(f"prompt.{_WAITING[view.phase]}", values)
