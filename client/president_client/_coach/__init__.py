"""The coach, which judges a seat's moves from its view and history alone. See `docs/coach.md`.

Importing this loads numpy. The weights are read at the first question.
"""

from collections.abc import Sequence

from president_protocol.messages import Cards, Give, GiveAsk, Judgement, Play, PlayAsk, Update, View
from president_protocol.player import answer

from ..bots import Shark
from .costs import cost_of, outlook
from .grades import MILD, grade_of_hand, grade_of_move, is_bad_deal
from .reasons import reason_for

__all__ = ["MILD", "grade_of_hand", "is_bad_deal", "outlook", "review"]


def review(moments: Sequence[tuple[Update, Cards]]) -> tuple[Judgement, ...]:
    """Judge each ask that had a choice, and the cards that answered it. No cards are a pass."""
    return tuple(_judge(update, cards) for update, cards in moments if _has_choice(update.view))


def _has_choice(view: View) -> bool:
    if isinstance(view.ask, GiveAsk):
        return len({card[0] for card in view.hand}) > 1
    return isinstance(view.ask, PlayAsk) and len(view.ask.offers) + view.ask.can_pass > 1


def _judge(update: Update, cards: Cards) -> Judgement:
    hint = answer(Shark(), update)
    best = hint.cards if isinstance(hint, Play | Give) else ()
    if sorted(card[0] for card in cards) == sorted(card[0] for card in best):
        return Judgement(update.seq, cards, best, 0)
    view, history = update.view, update.history or ()
    cost = round(cost_of(cards, view, history), 2)
    grade = grade_of_move(cost)
    reason, params = (grade and reason_for(cards, best, view, history)) or (None, None)
    return Judgement(update.seq, cards, best, cost, reason, params, grade)
