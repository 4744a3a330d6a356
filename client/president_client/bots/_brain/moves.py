"""Moves as numbers, and sets of moves as bits, for the Shark and its trainer.

Ranks are numbered by the order in force, so a trump is rank 12 during a revolution too, and what a
network learns in one order serves it in the other. Playing `count` cards of a rank is move
`4 * rank + count - 1`. The same numbers describe a hand: bit n is set if it has the cards for move
n. Only a hand can have bit 53, for both jokers.

The plays with wild jokers are numbered after the pass, and have no bits of their own. Each counts
as the plain play of its rank and size, so a set of moves speaks of it by that one's bit.
"""

from typing import Any, Final, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from president_protocol.cards import JOKER, PACK, RANKS, strength

Array: TypeAlias = NDArray[Any]
Bits = TypeVar("Bits", int, Array)

PASS: Final = len(PACK)
"""The move after the plain plays. As the top of the pile, it means that the pile is empty."""

JOKER_RANK: Final = strength(JOKER)
TRUMP_RANK: Final = JOKER_RANK - 1

_WILD: Final = [
    (play, jokers) for play in range(4 * JOKER_RANK) for jokers in (1, 2) if jokers <= play % 4
]
PLAIN: Final[Array] = np.array([*range(PASS + 1), *(play for play, _ in _WILD)])
JOKERS: Final[Array] = np.array([*[0] * (PASS + 1), *(jokers for _, jokers in _WILD)], np.uint8)
"""The plain move that each move counts as, and how many of its cards are wild jokers."""

MOVES: Final = range(len(PLAIN))
RANK: Final[Array] = np.array([*map(strength, PACK), 0])[PLAIN]
COUNT: Final[Array] = np.array([*(move % 4 + 1 for move in range(PASS)), 0], np.uint8)[PLAIN]
"""Each move's rank and number of cards. A pass takes no cards of the lowest rank."""

LONGEST_RUN: Final = 6
"""The most cards that can count as one rank: its four, and both jokers."""

TURNED_RANK: Final[Array] = np.array([*range(TRUMP_RANK, -1, -1), JOKER_RANK])
TURNED_MOVE: Final[Array] = np.append(4 * TURNED_RANK[RANK[:PASS]] + COUNT[:PASS] - 1, PASS)
"""The number that each rank and plain move has after a revolution."""

BIT: Final[Array] = np.array([*(1 << move for move in range(PASS)), 0], np.uint64)[PLAIN]
"""The set of each move alone. No set has a pass in it."""

_RANK_BITS: Final[Array] = BIT[:PASS:4] * np.array([[0], [1], [3], [7], [15]], np.uint64)
_SINGLES: Final = int(BIT[COUNT == 1].sum())
_CAN_GROW: Final = 7 * _SINGLES & (1 << 4 * JOKER_RANK) - 1


def as_bits(cards: Array) -> Array:
    """Turn counts by rank, along the last axis, into the set of plain moves that they make."""
    bits: Array = _RANK_BITS[cards, np.arange(len(RANKS))].sum(axis=-1)
    return bits


def with_wild(bits: Array, jokers: Array) -> Array:
    """Add the plays that so many wild jokers would make of each set of moves."""
    for used in (1, 2):
        bits = bits | ((bits & _CAN_GROW) << 1) * (jokers >= used)
    return bits


def as_flags(bits: Array) -> Array:
    """Spread each set of moves along a new last axis of 0s and 1s, one for each card."""
    octets = bits.astype("<u8", order="C")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=PASS, bitorder="little")


def packed(flags: Array) -> Array:
    """Undo `as_flags`."""
    bits: Array = (flags[..., :PASS] * BIT[:PASS]).sum(axis=-1)
    return bits


def ranks_in(bits: Array) -> Array:
    """Count the ranks of which each set has any move."""
    any_of_rank = (bits | bits >> 1 | bits >> 2 | bits >> 3) & _SINGLES
    # The product adds up all the four-bit groups in the joker's.
    total: Array = any_of_rank * _SINGLES >> 4 * JOKER_RANK & 15
    return total.astype(np.intp)


def turned(bits: Bits) -> Bits:
    """Renumber a set of moves for a revolution."""
    after = bits & 0
    for rank, other in enumerate(TURNED_RANK.tolist()):
        after |= (bits >> 4 * rank & 15) << 4 * other
    return after


def with_larger(bits: Bits) -> Bits:
    """Add every larger move of the same ranks: whoever lacks a pair lacks three as well."""
    for _ in range(3):
        bits = bits | (bits & 7 * _SINGLES) << 1
    return bits


WITHIN: Final = packed(np.arange(len(PACK) + 1)[:, None] >= COUNT)
"""For each size of hand, the plays that are not too big for it."""

ANYTHING: Final = int(WITHIN[-1])

CHEAPER: Final[Array] = np.where(PLAIN == PASS, np.uint64(ANYTHING), packed(RANK[:, None] > RANK))
"""For each move, the plays that a thrifty seat would sooner have made."""
