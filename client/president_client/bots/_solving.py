"""The end of a duel, worked out: with one rival left, the cards not yet seen are that rival's."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random
from typing import Self, TypeAlias, TypeVar

from msgspec.structs import replace

from president_protocol.messages import Cards, Discarded, Event, Option, PlayAsk, Played, View
from president_rules import Hand, Rules, pack, sample

_Move: TypeAlias = Option | Cards | None
"""A play, the cards of a gift or a discard, or a pass."""
AnyMove = TypeVar("AnyMove", bound=_Move)


class _TooHard(Exception):
    pass


class Ending:
    """Effort is counted in moves tried and not in time, so every machine plays alike."""

    def __init__(self, hand: Hand, effort: int) -> None:
        self._hand, self._effort = replace(hand, events=()), effort
        self._both = [seat for seat, cards in enumerate(hand.held) if cards]
        self._solved: dict[object, bool] = {}

    @classmethod
    def of(cls, view: View, history: Sequence[Event], few: int, effort: int) -> Self | None:
        """The ending, if two seats hold `few` cards at most, and this one knows them all."""
        held, seats = sum(view.counts), len(view.counts)
        if held > few or seats - view.counts.count(0) > 2:
            return None
        if isinstance(view.ask, PlayAsk) and view.ask.optional:
            return None
        gone = sum([len(e.cards) for e in history if isinstance(e, (Played, Discarded))])
        # Cards that were not dealt, or were put aside with a fallen President, leave it in doubt.
        if gone + held != len(pack(Rules.of(view.rules), seats)):
            return None
        return cls(sample(view, history, Random(0)), effort)  # There is only one deal to find.

    def wins(self, move: _Move) -> bool | None:
        """Whether the move wins by force, or None if that takes too much effort to tell."""
        try:
            return self._wins_by(self._hand, move)
        except _TooHard:
            return None

    def first_to_win(self, moves: Sequence[AnyMove]) -> AnyMove:
        """The first of `moves` that is found to win by force, or else the first of all."""
        return next((move for move in moves if self.wins(move)), moves[0])

    def _wins_by(self, hand: Hand, move: _Move) -> bool:
        self._effort -= 1
        if self._effort < 0:
            raise _TooHard
        seat = hand.turn
        if hand.debts and isinstance(move, tuple):
            hand = hand.give(hand.debts[0].seat, move)
        else:
            hand = hand.play(move)
        if hand.turn is None:
            return min(self._both, key=hand.order.index) == seat
        return self._is_won(hand) == (hand.turn == seat)

    def _is_won(self, hand: Hand) -> bool:
        """For the seat whose turn it is."""
        on_top = hand.pile and hand.pile[-1].seat
        key = hand.held, hand.turn, on_top, hand.passed, hand.situation, hand.debts, hand.unfinished
        won = self._solved.get(key)
        if won is None:
            won = self._solved[key] = any(self._wins_by(hand, move) for move in _moves_in(hand))
        return won


def _moves_in(hand: Hand) -> Iterable[_Move]:
    """One win is enough, and a play that splits no set is the likeliest."""
    if hand.debts:
        return combinations(hand.held[hand.debts[0].seat], hand.debts[0].count)
    ranks = [card[0] for card in hand.held[hand.asked[0]]]
    plays = sorted(hand.plays(), key=lambda play: play.count < ranks.count(play.rank))
    return (*plays, None) if hand.pile else plays
