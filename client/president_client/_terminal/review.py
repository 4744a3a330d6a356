"""The coach's verdicts and reasons, in the pages' sentences."""

from collections.abc import Iterator, Sequence
from typing import Final

from president_protocol.messages import Advice, Call, Cards, Habit, Judgement, Record, Verdict
from president_rules import Hand, replay

from .._cli.catalogue import english, ordinal, sentence
from . import house
from .cast import Cast
from .text import row, spoken

_MOST_MOMENTS: Final = 3


def moments(verdict: Verdict) -> list[tuple[Judgement, int]]:
    """The moves to learn from, as the coach ranks them, each with its index in the events."""
    return [(verdict.moves[i], verdict.at[i]) for i in verdict.moments[:_MOST_MOMENTS]]


def why(
    section: str,
    said: Advice | Judgement,
    names: Sequence[str],
    titles: house.Titles,
    suits: bool = False,
) -> str:
    """The reason of a `hint` or in a `review`, after any house rule that it rests on."""
    params, best = said.params or {}, said.best if isinstance(said, Judgement) else said.cards
    rank, count = str(params.get("rank", "")), int(params.get("count", 1))
    values = {
        "cards": rank and spoken(rank * count),
        "best": best and spoken(best, suits),
        "played": said.cards
        and spoken([c for c in said.cards if c[0] == rank] or said.cards, suits),
        "count": count,
        "name": names[int(params.get("seat", 0))],
    }
    reason = sentence(f"{section}.reasons.{said.reason}", values)
    if not reason or not (rule := str(params.get("rule", ""))):
        return reason
    call = Call(rule, rank=best[0][0] if best else None)
    return f"{sentence(f'coach.rules.{rule}') or house.call_out(call, None, titles)} {reason}"


def narrate(record: Record, verdict: Verdict, cast: Cast) -> Iterator[str]:
    """Raises `BadRecord`."""
    hands, worst = replay(record), moments(verdict)
    place = ordinal(hands[-1].order.index(verdict.seat) + 1)
    grade = sentence(f"review.verdict.{verdict.grade}", {"count": len(worst)})
    yield f"{cast.hand}: {sentence('review.finished', {'place': place})} {grade}"
    if rule := verdict.demoted:
        about = {"name": house.name_of(rule, cast.titles), "line": house.line_of(rule, cast.titles)}
        yield sentence("review.rule", about)
    if verdict.bad_deal:
        yield sentence("review.badDeal", {"place": ordinal(round(verdict.outlook or 1))})
    if verdict.habit:
        yield from _habit(verdict.habit)
    for number, (move, at) in enumerate(worst, 1):
        # Another pair's secret exchange is already made in the first of these, so it may be longer.
        before = next(hand for hand in hands if len(hand.events) >= at)
        did = _move_in_words("did", move.cards, before, cast)
        better = _move_in_words("better", move.best, before, cast)
        yield f"{number}. {_scene(before, verdict.seat, cast.at(at))}"
        yield f"   {did} {better}"
        yield f"   {sentence(f'review.cost.{move.grade}', {'count': round(move.cost)})}"
        if reason := why("review", move, cast.at(at).names, cast.titles, cast.suits):
            yield f"   {reason}"
    if worst:
        yield "Type `retry 1` to play on from the first of these, at a table of your own."


def _scene(hand: Hand, seat: int, cast: Cast) -> str:
    if hand.pile:
        top = hand.pile[-1]
        when = cast.about(top.seat, "review.when.follow", cards=cast.cards(top.cards))
    else:
        when = sentence("review.when.give" if hand.phase == "exchange" else "review.when.lead")
    held = f"{english('review.hand')}: {row(hand.held[seat], cast.suits)}."
    return " ".join([when, *house.in_force(hand.view(), cast.titles), held])


def _move_in_words(which: str, cards: Cards, hand: Hand, cast: Cast) -> str:
    """What was done at this point of the hand, or would have been `better`."""
    kind = "play" if cards else "pass"
    if hand.debts:
        kind = "discard" if hand.debts[0].to == hand.debts[0].seat else "give"
    return sentence(f"review.{which}.{kind}", {"cards": cards and cast.cards(cards)})


def _habit(habit: Habit) -> Iterator[str]:
    if name := english(f"coach.habits.{habit.kind}.name"):
        values = {"habit": name, "times": str(habit.count), "hands": str(habit.hands)}
        parts = ("gone", "since") if habit.gone else ("named", "count")
        yield " ".join(sentence(f"coach.habit.{part}", values) for part in parts)
        if not habit.gone:
            yield sentence(f"coach.habits.{habit.kind}.cure")
