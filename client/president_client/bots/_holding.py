"""A seat's cards as the simpler bots think of them, by the order in force."""

from collections.abc import Iterable
from typing import Final

from president_protocol.cards import JOKER, by_rank
from president_protocol.messages import Option, PlayAsk, View
from president_rules import Rules, clearing, demotes

HASTE: Final = 3
"""Where a seat may be skipped, the turn that its high cards are kept for may never come."""


class Holding:
    """A *set* is all the cards of one rank. Trumps and jokers are *high*, and the rest *plain*."""

    def __init__(self, view: View, ask: PlayAsk) -> None:
        self._view, self._rules = view, Rules.of(view.rules)
        order, held = view.ranks, by_rank(view.hand)
        self._held = held
        self.plays = [play for play in ask.plays if not (play.jokers or play.run)]
        self.wild_plays = [play for play in ask.plays if play.jokers]
        self.trump, self.strength = order[-2], order.index
        self.sets = {rank: len(held[rank]) for rank in order if rank in held}
        """How many cards there are of each rank, from weak to strong."""
        self.plain = [rank for rank in self.sets if rank not in (self.trump, JOKER)]
        self.high_cards = self.sets.get(self.trump, 0) + self.sets.get(JOKER, 0)
        self.haste = HASTE * self._rules.match_skips
        """How many sets sooner than usual the high cards are spent."""

    def is_whole(self, play: Option) -> bool:
        return play.count == self.sets[play.rank]

    def high(self, plays: Iterable[Option]) -> list[Option]:
        return [play for play in plays if play.rank not in self.plain]

    def part(self, rank: str, count: int) -> Option:
        return Option(rank, count, tuple(self._held[rank][:count]))

    def clears_when_led(self, play: Option) -> bool:
        """No ask tells this of a later turn, so the engine is asked."""
        return bool(clearing(play, (), self._rules, self._view.reversed))

    def wild_way_out(self) -> Option | None:
        """The whole hand in one play with its jokers, unless that would demote."""
        everything = len(self._view.hand)
        ways = (o for o in self.wild_plays if o.count == everything and not o.demotes)
        return next(ways, None)

    def must_end_plain(self) -> bool:
        """Whether the last plain set has to wait for the high cards, which would demote."""
        return len(self.plain) == 1 and any(
            demotes(self.part(rank, 1), self._rules, self._view.reversed)
            for rank in self.sets
            if rank not in self.plain
        )
