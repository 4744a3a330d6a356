"""What is to be said for a move, from the cards that its seat can see: a hint's reason.

As in `reasons.py`, each function states one fact, and its name is the `reason` on the wire. It is
given the move, and all the other plays that are in the ask, weakest first.
"""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from president_protocol.messages import Cards, Event, GiveAsk, View

from .consequences import LOW, Gift, Turn, turn_of, turns_in
from .reasons import Fact, Reason, a_set, first_of

_Others: TypeAlias = Sequence[Turn]

_FEW: Final = 4
"""So few unseen cards that a play which only they can go on is likely to stand."""


def merit_of(cards: Cards, view: View, history: Sequence[Event]) -> Reason | None:
    """Return the first merit that `cards` have, and its params."""
    if isinstance(view.ask, GiveAsk):
        return first_of(OF_GIFTS, Gift(cards, view))
    move = turn_of(cards, view, history)
    others = [turn for turn in turns_in(view, history) if turn.play != move.play]
    if move.count and move.falls:
        return None
    return first_of(OF_PLAYS if cards else OF_PASSES if others else (), move, others)


def go_out(move: Turn, others: _Others) -> Fact:
    """It gets rid of the whole hand."""
    return {} if move.goes_out else None


def way_out(move: Turn, others: _Others) -> Fact:
    """Nobody can beat it, and one more play is then the last."""
    return a_set(*move.last_set) if move.last_set and move.keeps_lead else None


def not_last(move: Turn, others: _Others) -> Fact:
    """Going out on this rank would demote, and at most two other ranks are left."""
    is_late = len(move.left.keys() - {move.rank}) <= 2
    return {"rank": move.rank} if is_late and move.is_of_a_rank_that_demotes else None


def revolution(move: Turn, others: _Others) -> Fact:
    """It is a revolution, and most of the other cards are weak."""
    return {} if move.revolts and move.share_left(LOW) > 0.5 else None


def clears(move: Turn, others: _Others) -> Fact:
    """By a house rule, it clears the pile."""
    return move.clearing_rule or None


def sure_lead(move: Turn, others: _Others) -> Fact:
    """Nobody can beat it."""
    return {} if move.keeps_lead else None


def last_card(move: Turn, others: _Others) -> Fact:
    """A rival has one card, which could go more easily on the weakest other play."""
    seat = move.last_card_seat
    if seat is not None and others:
        ours, weakest = (len(turn.cards_that_go(alone=True)) for turn in (move, others[0]))
        return {"seat": seat} if ours < weakest else None
    return None


def strong_first(move: Turn, others: _Others) -> Fact:
    """It is the stronger of two last sets."""
    last = move.last_set
    return (
        a_set(*last)
        if move.is_whole and last and move.order.index(last[0]) < move.strength
        else None
    )


def sheds_more(move: Turn, others: _Others) -> Fact:
    """It lets the seat give or discard so many cards."""
    return {"count": move.extra} if move.extra else None


def run(move: Turn, others: _Others) -> Fact:
    """It is a run."""
    return {"count": move.count} if move.play.run else None


def locks(move: Turn, others: _Others) -> Fact:
    """It locks the pile to its suits."""
    return {} if move.play.locks else None


def skips(move: Turn, others: _Others) -> Fact:
    """It costs the next player their turn."""
    return {} if move.play.skips else None


def wild(move: Turn, others: _Others) -> Fact:
    """A joker makes up the number, as no play without one could."""
    is_needed = all(turn.play.jokers for turn in others if turn.count == move.count)
    return (
        a_set(move.rank, move.count)
        if move.play.jokers and is_needed and not move.play.run
        else None
    )


def lowest(move: Turn, others: _Others) -> Fact:
    """It is all of the seat's weakest rank."""
    is_lowest = all(move.order.index(rank) > move.strength for rank in move.left)
    return move.ordering_rule if is_lowest and not move.precious else None


def cheapest(move: Turn, others: _Others) -> Fact:
    """It is the weakest play that can go on the pile, and there are stronger ones."""
    stronger = any(turn.rank != move.rank for turn in others)
    is_least = all((turn.strength, turn.count) >= (move.strength, move.count) for turn in others)
    if move.view.pile and stronger and is_least and not move.play.jokers:
        return move.ordering_rule
    return None


def keeps_sets(move: Turn, others: _Others) -> Fact:
    """It breaks up no set, and each weaker play would."""
    weaker = [turn for turn in others if turn.strength < move.strength]
    if weaker and not move.splits and all(turn.splits for turn in weaker):
        return a_set(*weaker[0].splits[0])
    return None


def keeps_run(move: Turn, others: _Others) -> Fact:
    """It breaks up nothing, and each weaker play would break up a set or, as one does, a run."""
    weaker = [turn for turn in others if turn.strength < move.strength]
    is_spared = not (move.splits or move.breaks_a_run) and any(t.breaks_a_run for t in weaker)
    return {} if is_spared and all(t.splits or t.breaks_a_run for t in weaker) else None


def shed(move: Turn, others: _Others) -> Fact:
    """It gets rid of a whole weak set."""
    return move.ordering_rule if move.is_whole and move.strength in LOW else None


def hard_to_beat(move: Turn, others: _Others) -> Fact:
    """Only a few of the unseen cards could go on it."""
    count = len(move.cards_that_go())
    return {"count": count} if count <= _FEW and not move.play.gives else None


def many(move: Turn, others: _Others) -> Fact:
    """It is a whole set, and no play gets rid of more cards."""
    is_most = move.count > 1 and all(turn.count <= move.count for turn in others)
    return {"count": move.count} if is_most and move.is_whole else None


def would_demote(move: Turn, others: _Others) -> Fact:
    """Each play would demote, or leave only cards that do."""
    return {} if all(turn.falls for turn in others) and not move.falls else None


def saves_high(move: Turn, others: _Others) -> Fact:
    """Each play would use one of the five highest ranks, of which this is the least."""
    if not all(turn.precious for turn in others):
        return None
    rank = min((turn.precious[-1] for turn in others), key=move.order.index)
    return {"rank": rank} | (move.ordering_rule if rank != move.order[-1] else {})


def saves_sets(move: Turn, others: _Others) -> Fact:
    """Each play would break up a set, such as this one, or use a high card."""
    splits = [turn.splits[0] for turn in others if turn.splits]
    if splits and all(turn.splits or turn.precious for turn in others):
        return a_set(*splits[0])
    return None


def saves_run(move: Turn, others: _Others) -> Fact:
    """Each play would break up a set, use a high card or, as one does, break up a run."""
    is_dear = all(turn.splits or turn.precious or turn.breaks_a_run for turn in others)
    return {} if is_dear and any(turn.breaks_a_run for turn in others) else None


def gives_lowest(gift: Gift) -> Fact:
    return gift.ordering_rule if gift.is_lowest else None


def gives_lone(gift: Gift) -> Fact:
    """No card of the gift has a partner, or is of the three highest ranks."""
    return {} if gift.is_lone and not gift.high else None


# The weightiest come first.
OF_PLAYS: Final[Sequence[Callable[[Turn, _Others], Fact]]] = (
    go_out,
    way_out,
    not_last,
    revolution,
    clears,
    sure_lead,
    last_card,
    strong_first,
    sheds_more,
    skips,
    run,
    locks,
    wild,
    lowest,
    cheapest,
    keeps_sets,
    keeps_run,
    shed,
    hard_to_beat,
    many,
)
OF_PASSES: Final[Sequence[Callable[[Turn, _Others], Fact]]] = (
    would_demote,
    saves_high,
    saves_sets,
    saves_run,
)
OF_GIFTS: Final[Sequence[Callable[[Gift], Fact]]] = (gives_lowest, gives_lone)
