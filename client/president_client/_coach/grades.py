"""What costs come to. Every threshold is here, and clients only word the results."""

from collections.abc import Sequence
from typing import Final

from president_protocol.messages import Judgement

MILD: Final = 0.15
"""A move that costs fewer places than this is no mistake, needs no reason, and solves a puzzle."""
SLIGHTEST: Final = "little"
_GRADES: Final = (("places", 0.8), ("half", 0.4), (SLIGHTEST, MILD))
_WELL_IN_ALL: Final = 0.5
_BAD_DEAL: Final = 0.65
"""How far from first place to last a deal's outlook must be, to be against its player."""
FALLS: Final = ("demoted", "stranded")
"""The reasons that tell of a demotion."""

PUZZLING: Final = 2 * MILD
"""What a move must have cost to become a puzzle: clearly more than any of its solutions."""
PUZZLES_A_HAND: Final = 2
MOST_REPLIES: Final = 60

REMEMBERED_HANDS: Final = 10
HABIT_MOVES: Final = 4
HABIT_HANDS: Final = 3
"""A habit has cost so many moves, in so many of the hands that are remembered."""
OUTWEIGHS: Final = 1.5
"""Another habit takes a named one's place once it has cost so many times as much."""
GONE_HANDS: Final = 6
"""A habit has gone once it has cost at most one move in so many hands."""


def grade_of_move(cost: float) -> str | None:
    """None for a move that is no mistake."""
    return next((grade for grade, least in _GRADES if cost >= least), None)


def grade_of_hand(moves: Sequence[Judgement], ended_badly: bool = False) -> str:
    """Nobody who was demoted or came last wants to hear that they played well."""
    if not moves:
        return "nothing"
    if any(move.grade for move in moves):
        return "moments"
    if not is_own(moves):
        return "helped"
    is_clean = sum(move.cost for move in moves) < _WELL_IN_ALL and not ended_badly
    return "well" if is_clean else "sound"


def is_own(moves: Sequence[Judgement]) -> bool:
    """Whether more than half of these choices were made with no help."""
    return 2 * sum(move.helped for move in moves) < len(moves)


def moments_in(moves: Sequence[Judgement], is_demoted: bool = False) -> tuple[int, ...]:
    """The indexes of the mistakes: any that led to a demotion, and then the costliest first."""

    def weight(index: int) -> tuple[bool, float]:
        return is_demoted and moves[index].reason in FALLS, moves[index].cost

    return tuple(sorted((i for i, m in enumerate(moves) if m.grade), key=weight, reverse=True))


def is_bad_deal(outlook: float, seats: int) -> bool:
    # An outlook is told as a place, and nobody is sorry for the middle one.
    return outlook - 1 >= _BAD_DEAL * (seats - 1) and round(outlook) > (seats + 1) / 2
