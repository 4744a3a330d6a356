"""What costs come to. Every threshold is here, in places, and clients only word the results."""

from collections.abc import Sequence
from typing import Final

from president_protocol.messages import Judgement

MILD: Final = 0.15
"""A move that costs less than this is no mistake, and needs no reason."""
_GRADES: Final = (("places", 0.8), ("half", 0.4), ("little", MILD))
_WELL_IN_ALL: Final = 0.5
_BAD_DEAL: Final = 0.65
"""How far from first place to last a deal's outlook must be, to be against its player."""


def grade_of_move(cost: float) -> str | None:
    """None for a move that is no mistake."""
    return next((grade for grade, least in _GRADES if cost >= least), None)


def grade_of_hand(moves: Sequence[Judgement]) -> str:
    if not moves:
        return "nothing"
    if any(move.grade for move in moves):
        return "moments"
    return "well" if sum(move.cost for move in moves) < _WELL_IN_ALL else "sound"


def is_bad_deal(outlook: float, seats: int) -> bool:
    return outlook - 1 >= _BAD_DEAL * (seats - 1)
