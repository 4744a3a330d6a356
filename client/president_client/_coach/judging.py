"""A hint, and how each move of a hand compares with it."""

from collections.abc import Sequence

from msgspec.structs import replace

from president_protocol.messages import (
    Advice,
    Cards,
    Give,
    Judgement,
    Params,
    Play,
    PlayAsk,
    Update,
    View,
)
from president_protocol.player import answer

from ..bots import Shark
from ..bots._brain.sight import choices_in, kinds_of
from .consequences import choice_for
from .costs import costs_of
from .grades import FALLS, SLIGHTEST, grade_of_move
from .merits import merit_of
from .reasons import reason_for


def advice(update: Update) -> Advice:
    view, cards = update.view, _hint(update)
    assert view.ask is not None
    merit = merit_of(cards, view, update.history or ()) if has_choice(view) else None
    return Advice(view.ask.id, cards, *merit or ())


def review(moments: Sequence[tuple[Update, Cards]]) -> tuple[Judgement, ...]:
    """Judge each ask that had a choice, and the cards that answered it. No cards are a pass."""
    choices = [(update, cards) for update, cards in moments if has_choice(update.view)]
    moves = [_judge(update, cards) for update, cards in choices]
    if moves and _demotes(*moments[-1]):
        # The move that led to a demotion is shown, however little it costs on average.
        for index, (update, cards) in reversed(list(enumerate(choices))):
            move = moves[index]
            reason, params = _reason(update, cards, move.best)
            if reason in FALLS:
                grade = move.grade or SLIGHTEST
                moves[index] = replace(move, reason=reason, params=params, grade=grade)
                break
    return tuple(moves)


def has_choice(view: View) -> bool:
    is_optional = isinstance(view.ask, PlayAsk) and view.ask.optional
    return not is_optional and len(choices_in(view)) > 1


def _hint(update: Update) -> Cards:
    move = answer(Shark(), update)
    return move.cards if isinstance(move, Play | Give) else ()


def _judge(update: Update, cards: Cards) -> Judgement:
    best = _hint(update)
    if _is_same(cards, best, update.view):
        return Judgement(update.seq, cards, best, 0)
    cost = round(costs_of([cards], best, update.view, update.history or ())[0], 2)
    grade = grade_of_move(cost)
    reason, params = _reason(update, cards, best) if grade else (None, None)
    play = choice_for(best, update.view) if isinstance(update.view.ask, PlayAsk) else None
    run = play.run if play else ""
    return Judgement(update.seq, cards, best, cost, reason, params, grade, best_run=run)


def _is_same(cards: Cards, other: Cards, view: View) -> bool:
    if isinstance(view.ask, PlayAsk):
        return choice_for(cards, view) == choice_for(other, view)
    return sorted(kinds_of(cards, view)) == sorted(kinds_of(other, view))


def _reason(update: Update, cards: Cards, best: Cards) -> tuple[str | None, Params | None]:
    return reason_for(cards, best, update.view, update.history or ()) or (None, None)


def _demotes(update: Update, cards: Cards) -> bool:
    play = choice_for(cards, update.view) if isinstance(update.view.ask, PlayAsk) else None
    return bool(play and play.demotes)
