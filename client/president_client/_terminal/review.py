"""The coach's verdicts and reasons, in sentences. Those of the reasons are the pages' own."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Final

from president_protocol.messages import Advice, Call, Cards, Habit, Judgement, Record, Verdict
from president_rules import Hand, replay

from .._cli.catalogue import english
from . import house
from .cast import Cast
from .text import row, spoken
from .words import PLACES

_MOST_MOMENTS: Final = 3
_GRADES: Final = {
    "nothing": "You made no choices in this hand, so there is nothing to judge.",
    "well": "You played well.",
    "helped": "You played this one with help.",
    "sound": "You made no big mistakes.",
}
_SIZES: Final = {"little": "a little", "half": "about half a place"}


def moments(verdict: Verdict) -> list[tuple[Judgement, int]]:
    """The moves to learn from, as the coach ranks them, each with its index in the events."""
    return [(verdict.moves[i], verdict.at[i]) for i in verdict.moments[:_MOST_MOMENTS]]


def why(section: str, said: Advice | Judgement, names: Sequence[str], titles: house.Titles) -> str:
    """The reason of a `hint` or in a `review`, after any house rule that it rests on."""
    params, best = said.params or {}, said.best if isinstance(said, Judgement) else said.cards
    rank, count = str(params.get("rank", "")), int(params.get("count", 1))
    played = [card for card in said.cards if card[0] == rank] or said.cards
    sets = {"cards": rank * count, "best": best, "played": played}
    values = {name: spoken(cards) for name, cards in sets.items() if cards}
    values |= {"count": str(count), "name": names[int(params.get("seat", 0))]}
    key = f"{section}.reasons.{said.reason}"
    sentence = english(key, values) or english(f"{key}_{'other' if count > 1 else 'one'}", values)
    if not sentence or not (rule := str(params.get("rule", ""))):
        return sentence or ""
    call = english(f"coach.rules.{rule}") or house.call_out(
        Call(rule, rank=best[0][0]), None, titles
    )
    return f"{call} {sentence}"


def told(record: Record, verdict: Verdict, cast: Cast) -> Iterator[str]:
    """Raises `BadRecord`."""
    hands, seats, worst = replay(record), len(record.hands), moments(verdict)
    place = PLACES[hands[-1].order.index(verdict.seat)]
    yield f"{cast.hand}: you came {place} of {seats}."
    if verdict.demoted:
        yield f"You were demoted. {house.line_of(verdict.demoted, cast.titles)}"
    if verdict.bad_deal:
        yield "The deal was against you: even a Shark would usually finish low with those cards."
    if verdict.grade in _GRADES:
        yield _GRADES[verdict.grade]
    if verdict.habit:
        yield from _habit(verdict.habit)
    for number, (move, at) in enumerate(worst, 1):
        # Another pair's secret exchange is already made in the first of these, so it may be longer.
        before = next(hand for hand in hands if len(hand.events) >= at)
        giving = bool(before.debts)
        yield f"{number}. {_scene(before, verdict.seat)}"
        yield f"   You {_deed(move.cards, giving, past=True)}. That usually costs {_size(move)}."
        yield f"   It was better to {_deed(move.best, giving)}."
        if reason := why("review", move, cast.at(at).names, cast.titles):
            yield f"   {reason}"
    if worst:
        yield "Type `retry 1` to play on from the first of these, at a table of your own."


def _scene(hand: Hand, seat: int) -> str:
    held = f"You held {row(hand.held[seat])}"
    if hand.phase == "exchange":
        return f"{held} in the exchange."
    when = " during a revolution" if hand.reversed else ""
    if hand.pile:
        top = hand.pile[-1].cards
        run = takewhile(lambda play: play.cards[0][0] == top[0][0], reversed(hand.pile))
        pile = " on ".join(spoken(play.cards) for play in run)
        return f"{held}, with {pile} on the pile{when}."
    return f"{held}, and had the lead{when}."


def _deed(cards: Cards, giving: bool, *, past: bool = False) -> str:
    if not cards:
        return "passed" if past else "pass"
    verb = ("gave" if past else "give") if giving else ("played" if past else "play")
    return f"{verb} {spoken(cards)}"


def _size(move: Judgement) -> str:
    places = round(move.cost)
    return _SIZES.get(move.grade or "", f"about {places} places" if places > 1 else "about a place")


def _habit(habit: Habit) -> Iterator[str]:
    if name := english(f"coach.habits.{habit.kind}.name"):
        values = {"habit": name, "times": str(habit.count), "hands": str(habit.hands)}
        head, body = ("gone", "since") if habit.gone else ("named", "count")
        yield f"{english(f'coach.habit.{head}', values)}. {english(f'coach.habit.{body}', values)}"
        if not habit.gone:
            yield english(f"coach.habits.{habit.kind}.cure") or ""
