"""A costly moment, with every answer to it judged, so that it can be set with no table at hand."""

from president_protocol.cards import in_order
from president_protocol.messages import Cards, Judgement, PlayAsk, Puzzle, Reply, Update

from .consequences import Turn, played_in, turns_in
from .costs import costs_of_plays
from .grades import MILD, PUZZLING
from .merits import merit_of
from .reasons import reason_for


def is_puzzling(update: Update, move: Judgement) -> bool:
    """A gift is never set, since it can have a hundred answers."""
    return isinstance(update.view.ask, PlayAsk) and move.cost >= PUZZLING and bool(move.reason)


def puzzle(update: Update, move: Judgement) -> Puzzle:
    view, history = update.view, update.history or ()
    assert isinstance(view.ask, PlayAsk)
    moves = [turn.cards for turn in turns_in(view, history)] + [()] * view.ask.can_pass
    best = Turn(move.best, view, history)

    def reply(cards: Cards, cost: float) -> Reply:
        # A demotion that the hint avoids is plain to see, whatever the network makes of it.
        if round(cost, 2) < MILD and (best.falls or not Turn(cards, view, history).falls):
            return Reply(cards, True, *merit_of(cards, view, history) or ())
        return Reply(cards, False, *reason_for(cards, move.best, view, history) or ())

    replies = tuple(map(reply, moves, costs_of_plays(moves, view, history)))
    return Puzzle(view, in_order(played_in(history)), move.best, move.cost, replies)
