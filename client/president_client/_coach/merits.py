"""What is to be said for a move, from the cards that its seat can see: a hint's reason.

As in `reasons.py`, each function states one fact, and its name is the `reason` on the wire. It is
given the move, and all the other plays that are on offer, weakest first.
"""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from president_protocol.messages import Cards, Event, GiveAsk, View

from .consequences import LOW, Gift, Turn, turns_in
from .reasons import Fact, Reason, a_set, first_of

_Others: TypeAlias = Sequence[Turn]

_FEW: Final = 4
"""So few unseen cards that a play which only they can go on is likely to stand."""


def merit_of(cards: Cards, view: View, history: Sequence[Event]) -> Reason | None:
    """Return the first merit that `cards` have, and its params."""
    if isinstance(view.ask, GiveAsk):
        return first_of(OF_GIFTS, Gift(cards, view))
    move = Turn(cards, view, history)
    others = [turn for turn in turns_in(view, history) if turn.offer != move.offer]
    if move.count and move.falls:
        return None
    return first_of(OF_PLAYS if cards else OF_PASSES if others else (), move, others)


def go_out(move: Turn, others: _Others) -> Fact:
    """It is the whole hand."""
    return None if move.left else {}


def way_out(move: Turn, others: _Others) -> Fact:
    """Nobody can beat it, and one more play is then the last."""
    return a_set(*next(iter(move.left.items()))) if move.has_sure_way_out else None


def not_last(move: Turn, others: _Others) -> Fact:
    """Going out on this rank would demote, and at most two other ranks are left."""
    is_late = len(move.left.keys() - {move.rank}) <= 2
    return {"rank": move.rank} if is_late and move.demotes(move.rank) else None


def revolution(move: Turn, others: _Others) -> Fact:
    """It is a revolution, and most of the other cards are weak."""
    return {} if move.offer.reverses and move.share_left(LOW) > 0.5 else None


def clears(move: Turn, others: _Others) -> Fact:
    """By a house rule, it clears the pile."""
    return move.clearing_rule or None


def sure_lead(move: Turn, others: _Others) -> Fact:
    """Nobody can beat it."""
    return {} if move.keeps_lead else None


def last_card(move: Turn, others: _Others) -> Fact:
    """A rival has one card, which could go more easily on the weakest other play."""

    def openings(turn: Turn) -> int:
        return sum(answer.count == 1 for answer in turn.answers)

    seats = [seat for seat in move.rivals_still_in if move.view.counts[seat] == 1]
    if seats and others and openings(move) < openings(others[0]):
        return {"seat": seats[0]}
    return None


def strong_first(move: Turn, others: _Others) -> Fact:
    """It is the stronger of two last sets."""
    if move.is_whole and len(move.left) == 1:
        [(rank, count)] = move.left.items()
        if move.order.index(rank) < move.strength:
            return a_set(rank, count)
    return None


def skips(move: Turn, others: _Others) -> Fact:
    """It costs the next player their turn."""
    return {} if move.offer.skips else None


def wild(move: Turn, others: _Others) -> Fact:
    """A joker makes up the number, as no play without one could."""
    is_needed = all(turn.offer.jokers for turn in others if turn.count == move.count)
    return a_set(move.rank, move.count) if move.offer.jokers and is_needed else None


def lowest(move: Turn, others: _Others) -> Fact:
    """It is all of the seat's weakest rank."""
    is_lowest = all(move.order.index(rank) > move.strength for rank in move.left)
    return move.ordering_rule if is_lowest and not move.precious else None


def cheapest(move: Turn, others: _Others) -> Fact:
    """It is the weakest play that can go on the pile, and there are stronger ones."""
    stronger = any(turn.rank != move.rank for turn in others)
    is_least = all((turn.strength, turn.count) >= (move.strength, move.count) for turn in others)
    if move.view.pile and stronger and is_least and not move.offer.jokers:
        return move.ordering_rule
    return None


def keeps_sets(move: Turn, others: _Others) -> Fact:
    """It breaks up no set, and each weaker play would."""
    weaker = [turn for turn in others if turn.strength < move.strength]
    if weaker and not move.splits and all(turn.splits for turn in weaker):
        return a_set(*weaker[0].splits[0])
    return None


def shed(move: Turn, others: _Others) -> Fact:
    """It gets rid of a whole weak set."""
    return move.ordering_rule if move.is_whole and move.strength in LOW else None


def hard_to_beat(move: Turn, others: _Others) -> Fact:
    """Only a few of the unseen cards are of a rank that could go on it."""
    ranks = {answer.rank for answer in move.answers}
    count = sum(card[0] in ranks for card in move.unseen)
    return {"count": count} if count <= _FEW else None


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


def gives_lowest(gift: Gift) -> Fact:
    return {} if gift.is_lowest else None


def gives_lone(gift: Gift) -> Fact:
    """No card of the gift has a partner, or is an ace, a 2 or a joker."""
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
    skips,
    wild,
    lowest,
    cheapest,
    keeps_sets,
    shed,
    hard_to_beat,
    many,
)
OF_PASSES: Final[Sequence[Callable[[Turn, _Others], Fact]]] = (would_demote, saves_high, saves_sets)
OF_GIFTS: Final[Sequence[Callable[[Gift], Fact]]] = (gives_lowest, gives_lone)
