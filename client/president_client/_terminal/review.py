"""The coach's verdict on a finished hand, in sentences. `docs/coach.md` has its reasons."""

from collections.abc import Iterator
from typing import Final

from president_protocol.messages import Cards, Demoted, Judgement, Params, Record, Verdict
from president_rules import Hand, replay

from . import house
from .cast import Cast
from .text import COUNTS, rank_word, row, spoken
from .words import PLACES

_MOST_MOMENTS: Final = 3
_GRADES: Final = {
    "nothing": "You made no choices in this hand, so there is nothing to judge.",
    "well": "You played well.",
    "sound": "You made no big mistakes.",
}
_SIZES: Final = {"little": "a little", "half": "about half a place"}
_REASONS: Final = {
    "go_out": "That would have put you out.",
    "way_out": "Nobody could have beaten that, and then you could go out with your {cards}.",
    "stranded": "Your play left only cards that demote you if you go out on them.",
    "revolution": "Your revolution turned most of your high cards into low ones.",
    "missed_revolution": "That revolution would have turned your low cards into high ones.",
    "last_card": "{name} had one card left, and your play made it easier to go out.",
    "fewer": "You spent more trumps than you needed.",
    "split": "You split your {cards}.",
    "strong_first": "If the stronger cards win the pile, you go out with your {cards}.",
    "spent_high": "You used up your {rank}. Keep high cards for a pile that matters more.",
    "sure_lead": "Nobody could have beaten that, so you would have led next.",
    "shed": "That was a chance to get rid of your {cards}.",
    "gave_high": "Your {rank} was worth keeping.",
    "lone_cards": "Lone cards are harder to get rid of than a pair, so give those.",
}


def moments(verdict: Verdict) -> list[tuple[Judgement, int]]:
    """The moves that cost most, worst first, each with its index in the hand's events."""
    judged = zip(verdict.moves, verdict.at, strict=False)
    mistakes = [(move, at) for move, at in judged if move.grade]
    return sorted(mistakes, key=lambda moment: -moment[0].cost)[:_MOST_MOMENTS]


def told(record: Record, verdict: Verdict, cast: Cast) -> Iterator[str]:
    """Raises `BadRecord`."""
    hands, seats, worst = replay(record), len(record.hands), moments(verdict)
    place = PLACES[hands[-1].order.index(verdict.seat)]
    yield f"{cast.hand}: you came {place} of {seats}."
    for event in record.events:
        if isinstance(event, Demoted) and event.seat == verdict.seat:
            yield f"You were demoted. {house.line_of(event.reason, cast.titles)}"
    if verdict.bad_deal:
        yield "The deal was against you: even a Shark would usually finish low with those cards."
    if verdict.grade in _GRADES:
        yield _GRADES[verdict.grade]
    for number, (move, at) in enumerate(worst, 1):
        # Another pair's secret exchange is already made in the first of these, so it may be longer.
        before = next(hand for hand in hands if len(hand.events) >= at)
        giving = before.phase == "exchange"
        yield f"{number}. {_scene(before, verdict.seat)}"
        yield f"   You {_deed(move.cards, giving, past=True)}. That usually costs {_size(move)}."
        yield f"   It was better to {_deed(move.best, giving)}."
        if move.reason in _REASONS:
            yield f"   {_reason(_REASONS[move.reason], move.params or {}, cast.at(at))}"
    if worst:
        yield "Type `retry 1` to play on from the first of these, at a table of your own."


def _scene(hand: Hand, seat: int) -> str:
    held = f"You held {row(hand.held[seat])}"
    if hand.phase == "exchange":
        return f"{held} in the exchange."
    when = " during a revolution" if hand.reversed else ""
    if hand.pile:
        return f"{held}, with {spoken(hand.pile[-1].cards)} on the pile{when}."
    return f"{held}, and had the lead{when}."


def _deed(cards: Cards, giving: bool, *, past: bool = False) -> str:
    if not cards:
        return "passed" if past else "pass"
    verb = ("gave" if past else "give") if giving else ("played" if past else "play")
    return f"{verb} {spoken(cards)}"


def _size(move: Judgement) -> str:
    places = round(move.cost)
    return _SIZES.get(move.grade or "", f"about {places} places" if places > 1 else "about a place")


def _reason(sentence: str, params: Params, cast: Cast) -> str:
    rank, count = rank_word(str(params.get("rank"))), int(params.get("count", 1))
    return sentence.format(
        rank=rank,
        cards=rank if count == 1 else f"{COUNTS[count - 1]} {rank}s",
        name=cast.names[int(params.get("seat", 0))],
    )
