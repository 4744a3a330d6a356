"""What follows from one move, as far as its seat can tell from the cards that it has seen."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from president_protocol.cards import JOKER, strength
from president_protocol.messages import (
    Cards,
    Discarded,
    Event,
    Option,
    Params,
    PlayAsk,
    Played,
    View,
)
from president_rules import Rules, answers_to, demotes, legal_plays, pack, ranks

from ..bots._bits import bits_of
from ..bots._brain.sight import Choice, choices_in, kinds_of
from ..bots._runs import runs_in, worth_keeping

LOW: Final = range(strength("9"))
HIGH: Final = range(strength("T"), strength(JOKER))
"""Strengths, in whichever order will last. A revolution turns each range into the other."""
_PRECIOUS: Final = 5
"""How many of the highest ranks are worth saving."""

_PASS: Final = Option("", 0, ())


class Move:
    """Some cards that leave a hand. Strength goes by the order that will outlast this pile."""

    def __init__(self, cards: Cards, view: View) -> None:
        self.cards, self.view, self._rules = cards, view, Rules.of(view.rules).in_force
        self._reversed = view.reversed ^ view.turned
        self.order = ranks(self._reversed)
        self.trump = self.order[-2]
        self.kept = tuple([card for card in view.hand if card not in cards])
        self.spent, self.left = _ranks_of(cards), _ranks_of(self.kept)
        self.strength = min(map(self.order.index, self.spent), default=-1)
        self.splits = [
            (rank, count + self.left[rank])
            for rank, count in self.spent.items()
            if self.left[rank] and rank not in self.order[-2:]
        ]
        """Trumps and jokers are meant to go one at a time, so they have no sets to split."""

    @property
    def is_whole(self) -> bool:
        """Whether it leaves no card of its weakest rank."""
        return bool(self.cards) and self.order[self.strength] not in self.left

    @property
    def ordering_rule(self) -> Params:
        """The house rule without which "low" and "high" would be misread, if any."""
        if self.view.turned:
            return {"rule": "jack_back"}
        return {"rule": "revolution"} if self._reversed else {}

    @cached_property
    def breaks_a_run(self) -> bool:
        """Whether it takes cards from a run that was worth keeping, and leaves fewer such runs."""
        if not self._rules.runs:
            return False
        runs = runs_in(self.view.hand, self._rules, self._reversed)
        before, after = (worth_keeping(bits_of(each), runs) for each in (self.view.hand, self.kept))
        is_a_run = bits_of(self.cards) in runs or any(r & ~bits_of(self.cards) == 0 for r in before)
        return bool(sum(before) & bits_of(self.cards)) and len(after) < len(before) and not is_a_run


class Gift(Move):
    """Cards that are given or discarded."""

    def __init__(self, cards: Cards, view: View) -> None:
        super().__init__(cards, view)
        is_single = all(count + self.left[rank] == 1 for rank, count in self.spent.items())
        self.is_lone = is_single and not self.breaks_a_run
        highest = max(map(self.order.index, self.spent))
        self.is_lowest = all(self.order.index(rank) >= highest for rank in self.left)
        self.high = [rank for rank in self.order[:-4:-1] if rank in self.spent]


class Turn(Move):
    """A play, or a pass, which has no rank, no count and a strength below any card's."""

    def __init__(self, play: Choice, view: View, history: Sequence[Event]) -> None:
        self.play, self._history = play or _PASS, history
        super().__init__(self.play.cards, view)
        self.rank, self.count = self.play.rank, self.play.count
        self.extra = self.play.gives + self.play.discards
        """How many more cards it lets the seat get rid of."""
        self.goes_out = len(self.kept) == self.extra
        self.revolts = self.play.reverses == "revolution"
        self.precious = [rank for rank in self.order[-_PRECIOUS:] if rank in self.spent]
        """The high ranks that it uses, rising."""
        self.rivals_still_in = [
            seat
            for seat, count in enumerate(view.counts)
            if count and seat != view.seat and (self._rules.open_pass or not view.passed[seat])
        ]

    @property
    def is_whole(self) -> bool:
        """Whether it is a set, of all that the seat holds of its rank."""
        return super().is_whole and not self.play.run

    @property
    def keeps_lead(self) -> bool:
        return bool(self.count and not self.goes_out and not self.answers)

    @property
    def last_set(self) -> tuple[str, int] | None:
        """The rank and size of what it leaves, if that would go out in one play."""
        if len(self.left) != 1 or self.extra:
            return None
        plays = legal_plays(self.kept, None, self._rules, self._reversed_after)
        is_clean = plays[-1].count == len(self.kept) and not self._would_demote(plays[-1])
        return next(iter(self.left.items())) if is_clean else None

    @property
    def has_sure_way_out(self) -> bool:
        return bool(self.last_set) and self.keeps_lead

    @cached_property
    def is_stranded(self) -> bool:
        """Whether going out on any play of the cards that are left would demote."""
        if self.goes_out or not self._rules.clean_finish:
            return False
        plays = legal_plays(self.kept, None, self._rules, self._reversed_after)
        return all(self._would_demote(p) and not (p.gives or p.discards) for p in plays)

    @property
    def falls(self) -> bool:
        """Whether it demotes the seat, now or on whatever it goes out."""
        return bool(self.play.demotes) or self.is_stranded

    @property
    def is_of_a_rank_that_demotes(self) -> bool:
        any_one = Option(self.rank, 1, (self.rank + "C",))
        return not self.play.run and demotes(any_one, self._rules, self._reversed)

    def share_left(self, strengths: range) -> float:
        within = sum(n for rank, n in self.left.items() if self.order.index(rank) in strengths)
        return within / max(1, self.left.total())

    @property
    def clearing_rule(self) -> Params:
        """The house rule by which it clears the pile, if any. A joker usually does so anyway."""
        rule = self.play.clears
        return {"rule": rule} if rule and rule != "joker" else {}

    @cached_property
    def unseen(self) -> Cards:
        seen = {*self.view.hand, *shown_in(self._history)}
        return tuple([c for c in pack(self._rules, len(self.view.counts)) if c not in seen])

    @cached_property
    def answers(self) -> list[Option]:
        """The plays that a rival might put on this one, with unseen cards or with its gift."""
        if not self.count or self.play.clears:
            return []
        counts, gives = self.view.counts, self.play.gives
        most = max((counts[seat] + gives for seat in self.rivals_still_in), default=0)
        # A completion is open even to a seat that has passed.
        anyones = max(count + gives for seat, count in enumerate(counts) if seat != self.view.seat)
        return [
            answer
            for answer in answers_to(self.play, self.view, self.unseen + self.kept * bool(gives))
            if answer.count <= (anyones if answer.clears == "completion" else most)
        ]

    def cards_that_go(self, alone: bool = False) -> set[str]:
        """The unseen cards that could be in an answer, or that could be one `alone`."""
        cards = [c for play in self.answers if play.count == 1 or not alone for c in play.cards]
        kinds, unseen = set(kinds_of(cards, self.view)), kinds_of(self.unseen, self.view)
        return {card for card, kind in zip(self.unseen, unseen, strict=True) if kind in kinds}

    @property
    def last_card_seat(self) -> int | None:
        """A rival that may yet play, and would still have just one card."""
        seats = (seat for seat in self.rivals_still_in if self.view.counts[seat] == 1)
        return None if self.play.gives else next(seats, None)

    def _would_demote(self, play: Option) -> bool:
        return demotes(play, self._rules, self._reversed_after)

    @property
    def _reversed_after(self) -> bool:
        return self._reversed ^ self.revolts


def turn_of(cards: Cards, view: View, history: Sequence[Event]) -> Turn:
    return Turn(choice_for(cards, view), view, history)


def turns_in(view: View, history: Sequence[Event]) -> list[Turn]:
    """Every play in the ask, weakest first."""
    assert isinstance(view.ask, PlayAsk)
    return sorted((Turn(p, view, history) for p in view.ask.plays), key=lambda t: t.strength)


def choice_for(cards: Cards, view: View, picked: Cards = ()) -> Choice:
    """The choice that stands for these cards: as they lie, or else the strongest that they make."""
    kinds = kinds_of(cards, view)
    choices = [c for c in choices_in(view, picked) if c and c.count == len(cards)]
    same = [c for c in choices[::-1] if sorted(kinds_of(c.cards, view)) == sorted(kinds)]
    return min(same, key=lambda c: kinds_of(c.cards, view) != kinds) if cards else None


def shown_in(history: Sequence[Event]) -> Cards:
    return tuple([c for e in history if isinstance(e, Played | Discarded) for c in e.cards])


def _ranks_of(cards: Cards) -> Counter[str]:
    return Counter([card[0] for card in cards])
