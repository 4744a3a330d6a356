"""What follows from one move, as far as its seat can tell from the cards that it has seen."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from president_protocol.cards import JOKER, TWO, strength
from president_protocol.messages import Cards, Event, Option, Played, View
from president_rules import clearing, demotes, legal_plays, pack, reverses

from ..bots._facts import order_in, rules_in

LOW: Final = range(strength("9"))
HIGH: Final = range(strength("T"), strength(JOKER))
"""Strengths, in whichever order is in force. A revolution turns each range into the other."""


class Gift:
    """Cards handed down in the exchange."""

    def __init__(self, cards: Cards, view: View) -> None:
        self.given, held = _ranks_of(cards), _ranks_of(view.hand)
        self.splits = _split_sets(self.given, held, TWO)
        self.is_lone = all(held[rank] == 1 for rank in self.given)


class Turn:
    """A play, or a pass, which has no rank, no count and a strength below any card's."""

    def __init__(self, cards: Cards, view: View, history: Sequence[Event]) -> None:
        self.view, self._rules = view, rules_in(view)
        self.order, self.trump = order_in(view), order_in(view)[-2]
        self.rank, self.count = cards[0][0] if cards else "", len(cards)
        self.jokers = sum(card[0] == JOKER != self.rank for card in cards)
        """How many of those are wild jokers."""
        self.strength = self.order.index(self.rank) if cards else -1
        self.left = _ranks_of(view.hand) - _ranks_of(cards)
        self.splits = _split_sets(_ranks_of(cards), _ranks_of(view.hand), self.trump)
        self.reverses = reverses(Option(self.rank, self.count), self._rules)
        self.rivals_still_in = [
            seat
            for seat, count in enumerate(view.counts)
            if count and seat != view.seat and (self._rules.open_pass or not view.passed[seat])
        ]
        self.answers = self._answers(history) if cards else []
        """The plays that a rival might put on this one."""

    @property
    def keeps_lead(self) -> bool:
        return bool(self.count and self.left and not self.answers)

    @property
    def has_sure_way_out(self) -> bool:
        is_one_play = len(self.left) == 1 and self.left[JOKER] < 2
        return self.keeps_lead and is_one_play and not self.is_stranded

    @property
    def is_stranded(self) -> bool:
        order_after = self.view.reversed ^ self.reverses
        return bool(self.left) and all(
            demotes(Option(rank, 1), self._rules, order_after) for rank in self.left
        )

    def demotes(self, rank: str) -> bool:
        """Whether going out on this rank would demote, in the order before the move."""
        return demotes(Option(rank, 1), self._rules, self.view.reversed)

    def share_left(self, strengths: range) -> float:
        within = sum(n for rank, n in self.left.items() if self.order.index(rank) in strengths)
        return within / max(1, self.left.total())

    def _answers(self, history: Sequence[Event]) -> list[Option]:
        view, play = self.view, Option(self.rank, self.count)
        if clearing(play, view.pile, self._rules, view.reversed):
            return []
        played = (card for event in history if isinstance(event, Played) for card in event.cards)
        unseen = set(pack(self._rules)).difference(view.hand, played)
        most = max((view.counts[seat] for seat in self.rivals_still_in), default=0)
        answers = legal_plays(unseen, play, self._rules, view.reversed ^ self.reverses)
        return [answer for answer in answers if answer.count <= most]


def _ranks_of(cards: Cards) -> Counter[str]:
    return Counter(card[0] for card in cards)


def _split_sets(gone: Counter[str], held: Counter[str], trump: str) -> list[tuple[str, int]]:
    """Trumps and jokers are meant to go one at a time, so they have no sets to split."""
    return [(r, held[r]) for r in gone if gone[r] < held[r] and r not in (trump, JOKER)]
