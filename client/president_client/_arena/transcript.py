"""One hand move by move, with every card showing, spelt as a bot sees it."""

from collections.abc import Iterator, Sequence

from president_protocol.messages import (
    Cleared,
    Demoted,
    Discarded,
    Event,
    Finished,
    Gave,
    Passed,
    Played,
    Revolution,
    Skipped,
)
from president_rules import Hand, titles_for

from .match import Step


def transcript(steps: Iterator[Step], one: str, among: str) -> Iterator[str]:
    """Yield lines as the moves come, so that a crash follows all that led up to it."""
    first, width = next(steps), max(len(one), len(among))
    hand = first.hand
    seats = [f"{n} {one if n == first.one else among:{width}}" for n in range(len(hand.held))]
    for event in hand.events:
        if isinstance(event, Gave):
            yield f"{seats[event.seat]}  {_deed(event)}"
    for seat, cards in enumerate(hand.held):
        notes = filter(None, [hand.titles[seat], "dealer" * (seat == hand.dealer)])
        yield f"{seats[seat]}  holds {' '.join(cards)}{''.join(f'  ({n})' for n in notes)}"
    yield ""
    for step in steps:
        before, hand = hand, step.hand
        for event in hand.events[len(before.events) :]:
            yield from _lines(event, hand, seats)
    yield ""
    titles = titles_for(hand.order)
    yield from (f"{seats[seat]}  {titles[seat]}" for seat in hand.order)


def _lines(event: Event, hand: Hand, seats: Sequence[str]) -> Iterator[str]:
    match event:
        case Gave() | Discarded() | Played() | Passed():
            left = " ".join(hand.held[event.seat])
            yield f"{seats[event.seat]}  {_deed(event):18}  {left}".rstrip()
        case Finished():
            yield f"{seats[event.seat]}  is out, in place {event.place}"
        case Demoted():
            yield f"{seats[event.seat]}  is demoted to place {event.place} ({event.reason})"
        case Skipped():
            yield f"{seats[event.seat]}  is skipped"
        case Revolution():
            deed = "makes a revolution" if event.reason == "revolution" else "turns the order"
            yield f"{seats[event.seat]}  {deed}: {event.ranks[-2]}s are high"
        case Cleared():
            yield f"{seats[event.winner]}  wins the pile{f' ({event.reason})' * bool(event.reason)}"
            yield ""


def _deed(event: Gave | Discarded | Played | Passed) -> str:
    if isinstance(event, Gave):
        return f"gives {' '.join(event.cards or ())} to {event.to}"
    if isinstance(event, Passed):
        return "passes"
    cards = " ".join(event.cards)
    if isinstance(event, Discarded):
        return f"discards {cards}"
    locks = [f", which locks to {call.suits}" for call in event.calls if call.rule == "suit_lock"]
    return f"plays {f'the run {event.run}: ' * bool(event.run)}{cards}{''.join(locks)}"
