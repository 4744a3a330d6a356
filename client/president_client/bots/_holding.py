"""A seat's cards as the simpler bots think of them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import Final

from president_protocol.cards import JOKER, Card, by_rank
from president_protocol.messages import Cards, GiveAsk, Option, PlayAsk, View
from president_rules import Rules, clearing, demotes, ranks

from ._bits import bits_of
from ._runs import runs_in, worth_keeping

HASTE: Final = 3
"""Where a seat may be skipped, the turn that its high cards are kept for may never come."""


@lru_cache(maxsize=256)
def _terms(names: tuple[str, ...], reversed: bool) -> tuple[Rules, Callable[[str], int], str]:
    """The rules in force, the strength of a rank, and the high ranks."""
    order = ranks(reversed)
    return Rules.of(names).in_force, order.index, order[-2:]


class Holding:
    """Trumps and jokers are *high*, and the rest *plain*.

    That goes by the order that will outlast this pile, since cards are kept for later piles.
    """

    def __init__(self, view: View, cards: Cards | None = None) -> None:
        self.view, self.cards = view, view.hand if cards is None else cards
        self._reversed = view.reversed ^ view.turned
        self.rules, self.strength, self.high_ranks = _terms(view.rules, self._reversed)
        self._runs = self._runs_to_keep() if self.rules.runs else []
        self._in_runs = {card for run in self._runs for card in run.cards} if self._runs else set()

    def _runs_to_keep(self) -> list[Option]:
        runs = runs_in(self.view.hand, self.rules, self._reversed)
        return [runs[bits] for bits in worth_keeping(bits_of(self.cards), runs)]

    @cached_property
    def _sets(self) -> dict[str, list[Card]]:
        return by_rank(filterfalse(self._in_runs.__contains__, self.cards))

    def groups(self) -> list[Option]:
        """Each run that is worth keeping, and the other cards of each rank, from weak to strong."""
        groups = [Option(rank, len(own), tuple(own)) for rank, own in self._sets.items()]
        if self._runs or self._reversed:
            return sorted(groups + self._runs, key=lambda group: self.strength(group.rank))
        return groups

    def groups_below(self, strength: int) -> int:
        ranks = [*self._sets, *(run.rank for run in self._runs)] if self._runs else self._sets
        return sum([self.strength(rank) < strength for rank in ranks])

    @property
    def high_cards(self) -> int:
        return len(self._sets.get(self.high_ranks[0], ())) + len(self._sets.get(JOKER, ()))

    @property
    def haste(self) -> int:
        """How many groups sooner than usual the high cards are spent."""
        return HASTE * self.rules.match_skips

    def without(self, cards: Sequence[Card]) -> "Holding":
        return Holding(self.view, tuple([card for card in self.cards if card not in cards]))

    def plays(self, ask: PlayAsk) -> list[Option]:
        """The plays that it thinks of, weakest first.

        A joker is worth too much to be made wild, unless it needs the count: then it joins trumps.
        """
        trump = self.high_ranks[0] if self.rules.plain_jokers else None
        plays = [p for p in ask.plays if not p.jokers or (p.rank == trump and not p.run)]
        if self.rules.suits_matter:
            # Of the suits that make one set, take those that spare its runs, and then that lock.
            plays.sort(key=lambda p: (p.jokers, self._breaks_a_run(p), not p.locks))
            plays = list({(p.rank, p.count, p.run): p for p in reversed(plays)}.values())
        if self.view.turned:
            plays = [play for play in plays if not play.demotes]  # The next pile will do.
        if self.rules.suits_matter or self.view.turned:
            plays.sort(key=lambda play: (self.strength(play.rank), play.count))
        return plays

    def is_plain(self, play: Option) -> bool:
        return play.rank not in self.high_ranks

    def high(self, plays: Iterable[Option]) -> list[Option]:
        return [play for play in plays if play.rank in self.high_ranks]

    def is_whole(self, play: Option) -> bool:
        if play.run:
            return any(run.cards == play.cards for run in self._runs)
        return play.count == len(self._sets.get(play.rank, ())) and not self._breaks_a_run(play)

    def _breaks_a_run(self, play: Option) -> bool:
        return not self._in_runs.isdisjoint(play.cards) and not (play.run and self.is_whole(play))

    def clears_when_led(self, play: Option) -> bool:
        """No ask tells this of a later turn, so the engine is asked."""
        return bool(clearing(play, (), self.rules, self._reversed))

    def way_out(self, ask: PlayAsk) -> Option | None:
        """A play that gets rid of the whole hand, unless it would demote."""
        for play in ask.plays:
            if play.count + play.gives + play.discards == len(self.cards) and not play.demotes:
                return play
        return None

    def kept_for_last(self) -> Cards:
        """The one group that it could go out on, if every other would demote it."""
        if not self.rules.clean_finish or len(groups := self.groups()) < 2:
            return ()
        clean = [group for group in groups if not demotes(group, self.rules, self._reversed)]
        return clean[0].cards if len(clean) == 1 else ()

    def sparing_the_last(self, plays: list[Option], ask: PlayAsk) -> list[Option]:
        """Those that leave it a group to go out on. A leader may have no choice."""
        if not (last := self.kept_for_last()):
            return plays
        sparing = [play for play in plays if set(last).isdisjoint(play.cards)]
        return sparing if sparing or ask.can_pass else plays

    def is_grouped(self, card: Card) -> bool:
        return card in self._in_runs or len(self._sets[card[0]]) > 1

    def least_wanted(self, ask: GiveAsk, worth: Callable[[Card], int]) -> list[Card]:
        """The cards to give or discard. In play, it holds on to a group that it can go out on."""
        given: list[Card] = []
        for _ in range(ask.count):
            left = self.without(given)
            last = left.kept_for_last() if ask.rule else ()
            given.append(min((card for card in left.cards if card not in last), key=worth))
        return given
