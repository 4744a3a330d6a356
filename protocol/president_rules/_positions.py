"""A finished hand as a replay shows it, so that no client need know what an event does."""

from typing import Any

from president_protocol.messages import Cleared, Demoted, PileEntry, Played, Position, Record

from ._hand import Hand
from ._record import replay


def positions(record: Record) -> tuple[Position, ...]:
    """The position at the first lead, and after each move. Each has only what has changed."""
    hands = [hand for hand in replay(record) if hand.phase != "exchange"]
    found: list[Position] = []
    shown: dict[str, Any] = {}
    for before, hand in zip([hands[0], *hands], hands, strict=False):
        view = hand.view()
        now = {name: getattr(view, name) for name in _AS_IN_A_VIEW}
        now |= {"hands": hand.held, "won": _won(before, hand), "places": _places(hand)}
        changes = {name: now[name] for name in now if name not in shown or now[name] != shown[name]}
        found.append(Position(len(hand.events), **changes))
        shown = now
    return tuple(found)


_AS_IN_A_VIEW = ("pile", "passed", "turn", "reversed", "ranks", "turned", "lock")


def _won(before: Hand, hand: Hand) -> tuple[PileEntry, ...]:
    events = hand.events[len(before.events) :]
    if Cleared not in map(type, events):
        return ()
    return (*before.pile, *(PileEntry(e.seat, e.cards, e.run) for e in events if type(e) is Played))


def _places(hand: Hand) -> tuple[int, ...]:
    places = {event.seat: event.place for event in hand.events if type(event) is Demoted}
    places |= {seat: place for place, seat in enumerate(hand.order, 1)}
    return tuple([places.get(seat, 0) for seat in range(len(hand.held))])
