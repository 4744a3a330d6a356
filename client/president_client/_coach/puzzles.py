"""A costly moment, with every answer to it judged, so that it can be set with no table at hand."""

from president_protocol.cards import in_order
from president_protocol.messages import Cards, Judgement, PlayAsk, Puzzle, Reply, Update

from .consequences import shown_in, turn_of
from .costs import costs_of
from .grades import MILD, MOST_REPLIES, PUZZLING
from .merits import merit_of
from .reasons import reason_for


def is_puzzling(update: Update, move: Judgement) -> bool:
    """A gift is never set, nor a turn that could likewise have a hundred answers."""
    ask = update.view.ask
    is_small = isinstance(ask, PlayAsk) and len(ask.plays) <= MOST_REPLIES
    return is_small and move.cost >= PUZZLING and bool(move.reason)


def puzzle(update: Update, move: Judgement) -> Puzzle:
    view, history = update.view, update.history or ()
    assert isinstance(view.ask, PlayAsk)
    moves = [play.cards for play in view.ask.plays] + [()] * view.ask.can_pass
    best = turn_of(move.best, view, history)

    def reply(cards: Cards, cost: float) -> Reply:
        # A demotion that the hint avoids is plain to see, whatever the network makes of it.
        if round(cost, 2) < MILD and (best.falls or not turn_of(cards, view, history).falls):
            return Reply(cards, True, *merit_of(cards, view, history) or ())
        return Reply(cards, False, *reason_for(cards, move.best, view, history) or ())

    replies = tuple(map(reply, moves, costs_of(moves, move.best, view, history)))
    return Puzzle(view, in_order(shown_in(history)), move.best, move.cost, replies)
