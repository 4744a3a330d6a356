"""How Ace plays against a single rival when it has worked out no sure win.

A play's risk is counted in ranks below the trump. The constants were fitted to solved endings.
"""

from collections.abc import Sequence
from math import inf
from typing import Final

from president_protocol.cards import TWO, strength
from president_protocol.messages import Option

from ._holding import Holding

PER_CARD: Final = 0.75
"""Each further card makes a set less easy to beat by this factor."""

RECOVERY: Final = 0.85
"""Being beaten matters less by this factor for each card that the rival would still have."""

COVER: Final = 0.06
"""And less by this share for each rank by which a set that is kept could go over the play."""

BEST_KEPT: Final = 0.3
CARD_SHED: Final = 0.6
"""The worth of each rank of the best card that is kept, and of each plain card that goes."""


def duel(mine: Holding, plays: Sequence[Option], rival: int, *, unopposed: bool) -> Option:
    """Choose the play that leaves the safest way home, against a rival with so many cards."""

    def weakness(play: Option) -> float:
        if play.count > rival or mine.clears_when_led(play):
            return 0
        return max(0, strength(TWO) - mine.strength(play.rank)) * PER_CARD ** (play.count - 1)

    def risk(play: Option) -> tuple[float, int]:
        if not (kept := mine.without(play.cards).groups()):
            return inf, play.count  # A way out that did not demote would have been taken.
        ours = mine.strength(play.rank)
        cover = max([ours, *(mine.strength(k.rank) for k in kept if k.count >= play.count)]) - ours
        now = 0 if unopposed else weakness(play)
        if rival > play.count:
            now *= RECOVERY ** (rival - play.count) * (1 - COVER * cover)
        later = sum(sorted(map(weakness, kept))[:-1])  # The weakest group goes last, unanswered.
        gain = BEST_KEPT * mine.strength(kept[-1].rank) * (rival > 1)
        gain += CARD_SHED * play.count * mine.is_plain(play)
        return now + later - gain, play.count

    return min(plays, key=risk)
