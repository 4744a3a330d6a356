"""The end of a duel, worked out: with one rival left, the cards not yet seen are that rival's."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Final

from president_protocol.messages import Event, Option, Played, View
from president_rules import Hand, pack, sample

from ._facts import knows_every_rule, rules_in

FEW: Final = 12
"""The most cards, in both hands together, that are searched. The time grows steeply with it."""


def keep_the_win(
    view: View, history: Sequence[Event], moves: Sequence[Option | None]
) -> Option | None:
    """Return the first of `moves` that wins by force, or else the first of all."""
    if len(moves) == 1 or sum(view.counts) > FEW or not knows_every_rule(view):
        return moves[0]
    played = sum(len(event.cards) for event in history if isinstance(event, Played))
    # Cards that were put aside with a fallen President leave the rival's own in doubt.
    if played + sum(view.counts) != len(pack(rules_in(view))):
        return moves[0]
    hand = sample(view, history, Random(0))  # There is only one deal for it to find.
    both = [seat for seat, count in enumerate(view.counts) if count]
    solved: dict[object, int] = {}

    def winner(hand: Hand) -> int:
        if hand.turn is None:
            return min(both, key=hand.order.index)
        top = hand.pile[-1].cards[0][0] if hand.pile else None
        run = tuple(entry for entry in hand.pile if entry.cards[0][0] == top)
        key = hand.held, hand.turn, run, hand.passed, hand.reversed
        if key not in solved:
            wins = any(winning(hand, (*hand.offers(), None) if top else hand.offers()))
            solved[key] = hand.turn if wins else sum(both) - hand.turn
        return solved[key]

    def winning(hand: Hand, moves: Iterable[Option | None]) -> Iterable[bool]:
        return (winner(hand.play(move)) == hand.turn for move in moves)

    return next((m for m, wins in zip(moves, winning(hand, moves), strict=True) if wins), moves[0])
