"""What follows from one move, as far as its seat can tell from the cards that it has seen."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from president_protocol.cards import JOKER, TWO, strength
from president_protocol.messages import (
    Cards,
    Event,
    Option,
    Params,
    PlayAsk,
    Played,
    View,
)
from president_rules import Rules, demotes, legal_plays, pack

LOW: Final = range(strength("9"))
HIGH: Final = range(strength("T"), strength(JOKER))
"""Strengths, in whichever order is in force. A revolution turns each range into the other."""
_PRECIOUS: Final = 5
"""How many of the highest ranks are worth saving."""

_PASS: Final = Option("", 0, ())


class Gift:
    """Cards handed down in the exchange."""

    def __init__(self, cards: Cards, view: View) -> None:
        self.given, held = _ranks_of(cards), _ranks_of(view.hand)
        self.splits = _split_sets(self.given, held, TWO)
        self.is_lone = all(held[rank] == 1 for rank in self.given)
        self.is_lowest = self.given == _ranks_of(view.hand[: len(cards)])
        self.high = [rank for rank in (JOKER, TWO, "A") if rank in self.given]


class Turn:
    """A play, or a pass, which has no rank, no count and a strength below any card's."""

    def __init__(self, cards: Cards, view: View, history: Sequence[Event]) -> None:
        self.cards, self.view, self._history, self._rules = (
            cards,
            view,
            history,
            Rules.of(view.rules),
        )
        self.order, self.trump = view.ranks, view.ranks[-2]
        self.spent = _ranks_of(cards)
        self.left = _ranks_of(view.hand) - self.spent
        self.offer = _offer_for(self.spent, view)
        self.rank, self.count = self.offer.rank, self.offer.count
        self.strength = self.order.index(self.rank) if cards else -1
        self.splits = _split_sets(self.spent, _ranks_of(view.hand), self.trump)
        self.precious = [rank for rank in self.order[-_PRECIOUS:] if rank in self.spent]
        """The high ranks that it uses, rising."""
        self.rivals_still_in = [
            seat
            for seat, count in enumerate(view.counts)
            if count and seat != view.seat and (self._rules.open_pass or not view.passed[seat])
        ]

    @property
    def is_whole(self) -> bool:
        """Whether it is all that the seat holds of its rank."""
        return bool(self.count) and self.rank not in self.left

    @property
    def keeps_lead(self) -> bool:
        return bool(self.count and self.left and not self.answers)

    @property
    def has_sure_way_out(self) -> bool:
        is_one_play = len(self.left) == 1 and self.left[JOKER] < 2
        return is_one_play and self.keeps_lead and not self.is_stranded

    @property
    def is_stranded(self) -> bool:
        return bool(self.left) and all(
            demotes(Option(rank, 1, (rank + "C",)), self._rules, self._reversed_after)
            for rank in self.left
        )

    @property
    def falls(self) -> bool:
        """Whether it demotes the seat, now or on whatever it goes out."""
        return bool(self.offer.demotes) or self.is_stranded

    def demotes(self, rank: str) -> bool:
        """Whether going out on this rank would demote, in the order before the move."""
        return demotes(Option(rank, 1, (rank + "C",)), self._rules, self.view.reversed)

    def share_left(self, strengths: range) -> float:
        within = sum(n for rank, n in self.left.items() if self.order.index(rank) in strengths)
        return within / max(1, self.left.total())

    @property
    def clearing_rule(self) -> Params:
        """The house rule by which it clears the pile, if any. A joker does so under all rules."""
        rule = self.offer.clears
        return {"rule": rule} if rule and rule != "joker" else {}

    @property
    def ordering_rule(self) -> Params:
        """The house rule that has made low cards high, if any."""
        return {"rule": "revolution"} if self.view.reversed else {}

    @cached_property
    def unseen(self) -> Cards:
        seen = {*self.view.hand, *played_in(self._history)}
        return tuple([card for card in pack(self._rules) if card not in seen])

    @cached_property
    def answers(self) -> list[Option]:
        """The plays that a rival might put on this one: the engine's offers to all unseen cards."""
        if not self.count or self.offer.clears:
            return []
        legal = legal_plays(self.unseen, self.offer, self._rules, self._reversed_after)
        most = max((self.view.counts[seat] for seat in self.rivals_still_in), default=0)
        return [answer for answer in legal if answer.count <= most]

    @property
    def _reversed_after(self) -> bool:
        return self.view.reversed ^ bool(self.offer.reverses)


def turns_in(view: View, history: Sequence[Event]) -> list[Turn]:
    """Every play that is on offer, weakest first."""
    return [Turn(offer.cards, view, history) for offer in _plays(view)]


def played_in(history: Sequence[Event]) -> Cards:
    return tuple([card for event in history if isinstance(event, Played) for card in event.cards])


def _plays(view: View) -> tuple[Option, ...]:
    assert isinstance(view.ask, PlayAsk)
    return view.ask.plays


def _offer_for(spent: Counter[str], view: View) -> Option:
    if not spent:
        return _PASS
    rank = min(spent, key=strength)
    wanted = rank, spent.total(), spent.total() - spent[rank]
    return next(o for o in _plays(view) if (o.rank, o.count, o.jokers) == wanted)


def _ranks_of(cards: Cards) -> Counter[str]:
    return Counter(card[0] for card in cards)


def _split_sets(gone: Counter[str], held: Counter[str], trump: str) -> list[tuple[str, int]]:
    """Trumps and jokers are meant to go one at a time, so they have no sets to split."""
    return [(r, held[r]) for r in gone if gone[r] < held[r] and r not in (trump, JOKER)]
