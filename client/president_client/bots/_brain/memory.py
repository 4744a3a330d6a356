"""What the Shark keeps of a hand's history. Cards are bits, and each list has an entry a seat."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from president_protocol.cards import RANKS, strength
from president_protocol.messages import Cleared, Discarded, Event, Gave, Passed, Played, Revolution
from president_rules import Rules, ranks

from .._bits import bits_of
from .laws import MOST, NEVER, laws_of


class Memory(NamedTuple):
    """Only `given` and `received` can be secret, and a seat reads its own entries alone.

    So the trainer keeps one memory for a whole table.
    """

    rules: Rules
    given: list[int]
    received: list[int]
    """In the exchange."""
    lacks: list[int]
    """For each rank, bit n says that the seat has n cards at most, if it plays as low as it can."""
    surprises: list[int]
    """How often it has shown that it does not."""
    gone: int = 0
    events: int = 0
    """How many have been read."""
    reversed: bool = False
    top: tuple[str, int] | None = None
    is_narrowed: bool = False
    """Whether a run or a lock is on the pile, so that a choice shows nothing of a seat's ranks."""

    @classmethod
    def blank(cls, rules: Rules, seats: int) -> Self:
        nothing = [0] * seats
        return cls(rules, nothing, nothing, nothing, nothing)

    def after(self, history: Sequence[Event]) -> "Memory":
        """Read the events that are new."""
        rules, _, _, _, _, gone, events, reversed, top, is_narrowed = self
        given, received, lacks, surprises = map(list.copy, self[1:5])
        for event in history[events:]:
            if type(event) is Passed:
                if not (is_narrowed or event.calls):
                    lacks[event.seat] |= _sooner(rules, reversed, top, None)
            elif type(event) is Played:
                gone |= bits_of(event.cards)
                rank, size = event.cards[0][0], min(len(event.cards), MOST)
                is_narrowed |= bool(event.run)
                if not is_narrowed:
                    surprises[event.seat] += lacks[event.seat] >> 8 * strength(rank) + size - 1 & 1
                    lacks[event.seat] |= _sooner(rules, reversed, top, rank)
                top = rank, size
                is_narrowed |= any(call.suits for call in event.calls)
            elif type(event) is Cleared:
                top, is_narrowed = None, False
                reversed = event.ranks != RANKS if event.ranks else reversed
            elif type(event) is Revolution:
                reversed = event.reversed
            elif type(event) is Discarded:
                gone |= bits_of(event.cards)
            elif type(event) is Gave:
                cards, lacks[event.to] = bits_of(event.cards or ()), 0
                given[event.seat] |= cards
                received[event.to] |= 0 if event.reason else cards
        lists = given, received, lacks, surprises
        return Memory(rules, *lists, gone, len(history), reversed, top, is_narrowed)


@lru_cache(maxsize=8192)
def _sooner(rules: Rules, reversed: bool, top: tuple[str, int] | None, rank: str | None) -> int:
    """The sets that a thrifty seat would have played on `top` sooner than this rank, or a pass."""
    order, needs = ranks(reversed), [1] * len(RANKS)
    if top:
        needs = laws_of(rules).needs[int(reversed), strength(top[0]), top[1]].tolist()
    weaker = map(strength, order[: order.index(rank)] if rank else order)
    return sum((0xFF << needs[at] - 1 & 0xFF) << 8 * at for at in weaker if needs[at] != NEVER)
