"""The end of a duel, worked out: with one rival left, the cards not yet seen are that rival's."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random
from typing import Final

from president_protocol.messages import Discarded, Event, Option, Played, View
from president_rules import Hand, Rules, pack, sample

FEW: Final = 12
"""The most cards, in both hands together, that are searched. The time grows steeply with it."""


def keep_the_win(
    view: View, history: Sequence[Event], moves: Sequence[Option | None]
) -> Option | None:
    """Return the first of `moves` that wins by force, or else the first of all."""
    if len(moves) == 1 or sum(view.counts) > FEW:
        return moves[0]
    played = sum(len(event.cards) for event in history if isinstance(event, Played | Discarded))
    # Cards that were put aside with a fallen President leave the rival's own in doubt.
    if played + sum(view.counts) != len(pack(Rules.of(view.rules), len(view.counts))):
        return moves[0]
    hand = sample(view, history, Random(0))  # There is only one deal for it to find.
    both = [seat for seat, count in enumerate(view.counts) if count]
    solved: dict[object, int] = {}

    def winner(hand: Hand) -> int:
        if hand.turn is None:
            return min(both, key=hand.order.index)
        if hand.debts:
            gifts = combinations(hand.held[hand.turn], hand.debts[0].count)
            wins = any(winner(hand.give(hand.turn, gift)) == hand.turn for gift in gifts)
            return hand.turn if wins else sum(both) - hand.turn
        key = hand.held, hand.turn, hand.pile[-1:], hand.passed, hand.situation
        if key not in solved:
            wins = any(winning(hand, (*hand.plays(), None) if hand.pile else hand.plays()))
            solved[key] = hand.turn if wins else sum(both) - hand.turn
        return solved[key]

    def winning(hand: Hand, moves: Iterable[Option | None]) -> Iterable[bool]:
        return (winner(hand.play(move)) == hand.turn for move in moves)

    return next((m for m, wins in zip(moves, winning(hand, moves), strict=True) if wins), moves[0])
