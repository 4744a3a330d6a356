"""From what a seat knows to the numbers that the network reads.

Each is a byte, in quarters: a flag is 0 or 4, and a count is itself. The shipped weights depend
on every line here, so a change means a new `VERSION`, which `weights.py` must bring older files to.
A new house rule is no such change: a situation ends with a flag for each, and weights name theirs.
"""

from typing import Final, NamedTuple

import numpy as np

from president_protocol.messages import MIN_SEATS, ONE_PACK_SEATS

from .moves import (
    BIT,
    COUNT,
    JOKER_RANK,
    JOKERS,
    PASS,
    PLAIN,
    RANK,
    TURNED_MOVE,
    TURNED_RANK,
    WITHIN,
    Array,
    as_bits,
    as_flags,
    ranks_in,
    turned,
    with_wild,
)
from .sight import Sight

VERSION: Final = 3

_RANKS: Final = np.arange(JOKER_RANK + 1)
_FEW: Final = np.array([1, 2, 3, 5, 8], np.uint8)
_RANK_AND_COUNT: Final = np.hstack(
    [(RANK[:, None] == _RANKS) & (COUNT[:, None] > 0), COUNT[:, None] == np.arange(5)]
)

_SAFETY_CLASSES: Final = 7
_SAFETY_BY_THREATS: Final = np.digitize(np.arange(len(_RANKS) + 1), [1, 2, 3, 5, 7, 10])
"""A play's class of safety, by how many ranks could still go on it. Nothing beats class 0."""


class Features(NamedTuple):
    situations: Array
    """A row for each decision."""
    moves: Array
    """A row for each move on offer: those of the first decision, then those of the second..."""
    widths: Array
    """How many moves each decision has."""


def features_of(sight: Sight, offered: Array) -> Features:
    """Describe each decision and its moves. `offered` has a flag for each decision and move."""
    rivals = rivals_of(sight)
    unseen = as_bits(sight.unseen)
    # The plays that each rival may hold, and those that it may make after one more on this pile.
    possible = sight.plausible[rivals] & WITHIN[sight.counts[rivals]]
    holdings = possible & unseen[:, None]
    unseen = with_wild(unseen, sight.unseen[:, JOKER_RANK] * sight.laws.on("wild_jokers"))
    still_in = ~sight.passed[rivals] | sight.laws.on("open_pass")[:, None]
    answers = (possible & unseen[:, None]) * still_in
    return Features(
        _situations(sight, rivals, holdings),
        _moves(sight, offered, unseen, answers),
        offered.sum(axis=1),
    )


def rivals_of(sight: Sight) -> tuple[Array, Array]:
    """Index the other seats, with those still playing first.

    So the end of a hand at eight seats looks like the end of one at three.
    """
    order = np.argsort(sight.counts[:, 1:] == 0, axis=1, kind="stable")
    return np.arange(len(order))[:, None], order + 1


def _situations(sight: Sight, rivals: tuple[Array, Array], holdings: Array) -> Array:
    """Describe the seat's cards, the pile, the exchange, each rival in play, and the rules."""
    counts, standing = sight.counts[rivals], sight.standing[rivals]
    clearing = as_flags(sight.laws.clears[np.arange(len(counts)), 1 * sight.reversed, 0])[:, ::4]
    mine, playing = sight.standing[:, :1], counts > 0
    flags = [
        _enough_for(sight.hand),
        _enough_for(sight.unseen),
        _RANK_AND_COUNT[sight.top],
        sight.owed[:, None] == [1, 2],
        sight.seats[:, None] == np.arange(MIN_SEATS, ONE_PACK_SEATS + 1),
        mine == [-2, -1, 1, 2],
        counts[:, :, None] >= _FEW,
        counts == 1,
        counts == 4,
        playing & sight.passed[rivals],
        playing & sight.on_top[rivals],
        playing & (standing == -mine) & (mine != 0),
        playing & (sight.surprises[rivals] > 0),
        sight.surprises[:, 1:].sum(axis=1, keepdims=True) > [0, 2],
        sight.reversed,
        (sight.run * sight.laws.on("four_clears"))[:, None] == [1, 2, 3],
        sight.first_open & sight.laws.on("president_falls"),
    ]
    amounts = [
        2 * sight.received,
        2 * sight.given,
        counts // 2,
        playing * np.maximum(standing, 0),
        playing * np.maximum(-standing, 0),
        _cards_by_rank(holdings),
        2 * (sight.hand * clearing).sum(axis=1),
        2 * (sight.unseen * clearing).sum(axis=1),
        4 * sight.laws.rules,
    ]
    return _side_by_side(flags, amounts)


def _moves(sight: Sight, offered: Array, unseen: Array, answers: Array) -> Array:
    """Describe each move, what it sets off, who might answer it, and the hand that it leaves."""
    decision, move = np.nonzero(offered)
    laws, row, rank = sight.laws, np.arange(len(move)), RANK[move]
    left, unseen, answers = sight.hand[decision], unseen[decision], answers[decision]
    jokers = JOKERS[move]
    left[row, rank] -= COUNT[move] - jokers
    left[:, JOKER_RANK] -= jokers
    rest_of_rank, size = left[row, rank], left.sum(axis=1, keepdims=True)

    plays, top, order = move != PASS, sight.top[decision], sight.reversed[decision]
    played = BIT[move] * (sight.owed[decision] == 0)
    under = sight.run[decision] * (RANK[top] == rank) * plays
    clears = laws.clears[decision, 1 * order, under] & played > 0
    revolts = laws.revolts[decision] & played > 0
    skips = laws.skips[decision] & (under > 0) & ~clears
    demoting = laws.demotes[decision]

    # All that follows a play is judged by the order that it leaves in force.
    new_top = np.where(revolts, TURNED_MOVE[PLAIN[move]], PLAIN[move])
    if revolts.any():
        left[revolts] = left[revolts][:, TURNED_RANK]
        unseen[revolts], answers[revolts] = turned(unseen[revolts]), turned(answers[revolts])
    beaten_by = laws.beats[decision, new_top] * ~clears
    clearing = laws.clears[decision, 1 * (order ^ revolts), 0]

    # Each rank that is left, as if it were led whole. Rows count their sets by class of safety.
    owner, set_rank = np.nonzero(left)
    set_size = left[owner, set_rank]
    whole = 4 * set_rank + set_size - 1
    keeps_lead, demotes = clearing[owner] & BIT[whole] > 0, demoting[owner] & BIT[whole] > 0
    threats = unseen[owner] & laws.beats[decision[owner], whole] * ~keeps_lead
    sets = _histogram(owner, _SAFETY_BY_THREATS[ranks_in(threats)], len(move), _SAFETY_CLASSES)
    sizes = _histogram(owner, set_size - 1, len(move), 4)
    clean_sets = np.bincount(owner, ~demotes, len(move))

    safety = _SAFETY_BY_THREATS[ranks_in(unseen & beaten_by)]
    flags = [
        _enough_for(left),
        _RANK_AND_COUNT[move],
        plays[:, None] & (rest_of_rank[:, None] == [0, 1, 2]),
        plays[:, None] & (safety[:, None] == np.arange(_SAFETY_CLASSES)),
        plays[:, None] & (answers & beaten_by[:, None] > 0),
        size <= [0, 1, 2],
        sets[:, 1:].sum(axis=1, keepdims=True) <= [1, 2],
        clears,
        revolts,
        skips,
        under > 0,
        (size[:, 0] == 0) & (demoting & (played | BIT[4 * JOKER_RANK] * (jokers > 0)) > 0),
        (np.bincount(owner, demotes, len(move)) > 0)[:, None] & (clean_sets[:, None] == [0, 1, 2]),
    ]
    amounts = [
        2 * sets,
        2 * sizes,
        size // 2,
        2 * np.bincount(owner, keeps_lead, len(move)),
        4 * (jokers[:, None] > [0, 1]),
        4 * left[:, JOKER_RANK] * laws.on("wild_jokers")[decision],
    ]
    return _side_by_side(flags, amounts)


def _enough_for(cards: Array) -> Array:
    """Flag the plays that each row of counts by rank has the cards for."""
    enough: Array = cards.take(RANK[:PASS], axis=1) >= COUNT[:PASS]
    return enough


def _cards_by_rank(bits: Array) -> Array:
    """Undo `as_bits`."""
    flags = np.zeros((*bits.shape, 4 * len(_RANKS)), np.uint8)
    flags[..., :PASS] = as_flags(bits)
    return flags[..., 0::4] + flags[..., 1::4] + flags[..., 2::4] + flags[..., 3::4]


def _histogram(rows: Array, classes: Array, height: int, width: int) -> Array:
    return np.bincount(rows * width + classes, minlength=height * width).reshape(height, width)


def _side_by_side(flags: list[Array], amounts: list[Array]) -> Array:
    def joined(parts: list[Array]) -> Array:
        rows = [part if part.ndim == 2 else part.reshape(len(part), -1) for part in parts]
        return np.concatenate(rows, axis=1, dtype=np.uint8, casting="unsafe")

    return joined([4 * joined(flags), *amounts])
