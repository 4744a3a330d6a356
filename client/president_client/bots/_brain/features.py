"""From many decisions under the same rules to the numbers that the network reads.

Ranks are laid out by the order that will outlast the pile, so what the network learns of 2s serves
for 3s in a revolution. The weights depend on every line here: a change needs a new `VERSION`.
"""

from collections.abc import Sequence
from math import comb
from typing import Final, NamedTuple, get_args

import numpy as np

from president_protocol.cards import JOKER, RANKS, TWO_PACKS, strength
from president_protocol.messages import RuleName
from president_rules import ranks

from .._bits import ANY_SUIT
from . import Array
from .laws import MOST, NEVER, RUN, Laws
from .sight import RIVALS, Deed, Rival, Runs, Seat, Sight, columns

VERSION: Final = 4
STEPS: Final = 16
"""A feature is kept as a byte, which counts sixteenths."""
RULES: Final[tuple[str, ...]] = get_args(RuleName)

how_many: Final = np.array([byte.bit_count() for byte in range(256)], np.uint8).take
"""From bytes of cards to counts."""

_JOKER: Final = strength(JOKER)
_RANKS: Final = np.arange(len(RANKS))
_SIZES: Final = np.arange(MOST + 1)
_STRENGTH: Final = np.array([[*map(ranks(order).index, RANKS)] for order in (False, True)])
_SET_RANKS, _SET_SIZES = np.divmod(np.arange(MOST * _JOKER + 2), MOST)
_WAYS: Final = np.array(
    [[comb(n, k) * (k < NEVER) for k in range(NEVER + 1)] for n in range(len(TWO_PACKS) + 1)],
    np.float32,
)
"""In how many ways so many cards make a set of each size."""

_CLASSES: Final = 7
_SAFETY: Final = np.digitize(np.arange(64), [1, 2, 3, 5, 7, 10])
"""A play's class of safety, by how many ranks or runs could go on it. Nothing beats class 0."""


class Features(NamedTuple):
    situations: Array
    """A row for each decision."""
    rules: Array
    """And a flag for each of `RULES`, by which the network picks what it has learned of them."""
    moves: Array
    """A row for each choice: those of the first decision, then those of the second..."""
    widths: Array
    """How many choices each decision has."""


class _Table(NamedTuple):
    """A row for each decision."""

    laws: Laws
    seat: Seat
    rivals: Rival
    """With a column for each."""
    order: Array
    """Whether the order that will last is reversed."""
    unseen: Array
    may_hold: Array
    """For each rival and rank, the largest set that its play so far leaves likely."""


def features_of(laws: Laws, sights: Sequence[Sight]) -> Features:
    seat = columns([sight.seat for sight in sights])
    rivals = columns([rival for sight in sights for rival in sight.rivals])
    rivals = Rival(*(each.reshape(len(sights), RIVALS, *each.shape[1:]) for each in rivals))
    may_hold = np.minimum(8 - how_many(rivals.lacks), np.minimum(rivals.cards, MOST)[..., None])
    unseen = how_many(seat.unseen)
    table = _Table(
        laws, seat, rivals, seat.reversed ^ seat.turned, unseen, may_hold.astype(np.uint8)
    )

    widths = np.array([len(sight.deeds) for sight in sights])
    deeds = columns([deed for sight in sights for deed in sight.deeds])
    runs = columns([runs for sight in sights for runs in sight.runs])
    on = np.array([[name in laws.rules.names for name in RULES]], np.uint8)
    moves = _moves(table, np.arange(len(sights)).repeat(widths), deeds, runs)
    return Features(as_row(_situations(table)), on.repeat(len(sights), 0), as_row(moves), widths)


def _situations(table: _Table) -> dict[str, Array]:
    laws, seat, rivals, order, unseen, may_hold = table
    hand, mine, counts = how_many(seat.hand), seat.standing[:, None], rivals.cards
    clearing, unseen_in_order = laws.led[order, :, 1, 0], by_strength(unseen, order)
    stacked = seat.stacked * laws.rules.four_clears
    return {
        "hand": _enough_for(by_strength(hand, order)),
        "unseen": _enough_for(unseen_in_order),
        "top": _rank_and_size(_STRENGTH[order, seat.top_rank], seat.top_count),
        "owed": np.minimum(seat.owed, 2)[:, None] == [1, 2],
        "seats": np.minimum(seat.seats, 8)[:, None] == [3, 4, 5, 6, 7, 8],
        "title": mine == [-2, -1, 1, 2],
        "rival has at least": counts[:, :, None] >= [1, 2, 3, 5, 8],
        "rival has one": counts == 1,
        "rival has four": counts == 4,
        "rival has passed": rivals.has_passed,
        "rival is on top": rivals.is_on_top,
        "rival is partner": (rivals.standing == -mine) & (mine != 0),
        "rival has surprised": rivals.surprises > 0,
        "surprises": seat.surprises[:, None] > [0, 2],
        "reversed": order,
        "stacked": stacked[:, None] == [1, 2, 3],
        "first place is open": seat.is_first_open,
        "received": by_strength(how_many(seat.received), order) / 2,
        "given": by_strength(how_many(seat.given), order) / 2,
        "rival's cards": counts // 2 / 4,
        "rival is high": np.maximum(rivals.standing, 0) / 4,
        "rival is low": np.maximum(-rivals.standing, 0) / 4,
        "rival may hold": by_strength(np.minimum(may_hold, unseen[:, None]), order) / 4,
        "own cards that clear": (hand * clearing).sum(axis=1) / 2,
        "unseen cards that clear": (unseen * clearing).sum(axis=1) / 2,
        "unseen beyond a pack": (np.maximum(unseen_in_order, MOST) - MOST) / 4,
        "seats beyond eight": np.maximum(seat.seats - 8, 0) / 4,
        "rivals": seat.rivals / 4,
        "rivals still in": np.maximum(seat.still_in, 0) / 4,
        "owes in play": seat.owes_in_play,
        "owes a discard": seat.owes_a_discard,
        "must match": seat.must_match,
        "out of turn": seat.is_optional,
        "turned": seat.turned,
        "locked": seat.lock != ANY_SUIT,
        "on a run": seat.top_is_run,
        "runs": seat.runs,
        "can beat a joker": _beats_a_joker(laws, seat.hand),
        "a joker can be beaten": _beats_a_joker(laws, seat.unseen),
    }


def _moves(table: _Table, at: Array, deed: Deed, runs: Runs) -> dict[str, Array]:
    """Describe each choice, and who might answer it. `at` has the row of its decision."""
    laws, seat, rivals = table.laws, table.seat, table.rivals
    row, plays, is_gift = np.arange(len(at)), deed.size > 0, seat.owed[at] > 0
    left_bits = seat.hand[at] ^ deed.cards
    left = how_many(left_bits)
    is_match = plays & ~is_gift & (deed.is_run == 0) & (deed.rank == seat.top_rank[at])
    under = seat.stacked[at] * is_match

    # An answer goes by the order and the lock that the play leaves in force.
    order = seat.reversed[at] ^ deed.revolts ^ deed.turns
    on_top = order, deed.rank, np.where(deed.is_run, RUN, np.minimum(deed.size, MOST))
    lock = (seat.lock[at] & deed.lock).astype(np.uint8)
    stands = plays & (deed.clears == 0)
    needs = np.where(stands[:, None], laws.needs[on_top], NEVER)
    suits = laws.suits[on_top] & np.where(_RANKS == _JOKER, ANY_SUIT, lock[:, None])
    theirs = _with_wild(laws, how_many(seat.unseen[at] & suits), table.unseen[at])
    threats, ways = np.minimum(theirs, MOST) >= needs, _WAYS[theirs, needs]
    mine = np.minimum(how_many(left_bits & suits), MOST) >= needs
    best_of_mine, best_threat = ((_STRENGTH[order] * each).max(axis=1) for each in (mine, threats))

    still_in = (rivals.has_passed == 0) | laws.rules.open_pass
    may_answer = (table.may_hold[at] >= np.where(threats, needs, NEVER)[:, None]).any(axis=2)
    odds = _odds(table, still_in)[at]
    answers = (ways * odds[row[:, None], needs]).sum(axis=1) + runs.higher * stands * odds[:, 3]
    safety = _SAFETY[threats.sum(axis=1) + runs.higher * stands]
    of_its_rank = table.unseen[at, deed.rank] * plays
    stacked = (under + deed.size) * laws.rules.four_clears * (stands & ~is_gift)
    return {
        "move": _rank_and_size(_STRENGTH[table.order[at], deed.rank], deed.size),
        "rest of its rank": plays[:, None] & (left[row, deed.rank][:, None] == [0, 1, 2]),
        "safety": plays[:, None] & (safety[:, None] == np.arange(_CLASSES)),
        "rival may answer": may_answer & still_in[at],
        "clears": deed.clears,
        "revolts": deed.revolts,
        "skips": deed.skips > 0,
        "matches": under > 0,
        "demotes": deed.demotes,
        "wild jokers": deed.jokers[:, None] > [0, 1],
        "is a run": deed.is_run,
        "cards beyond four": np.maximum(deed.size - MOST, 0) / 2,
        "higher runs": runs.higher / 4,
        "turns": deed.turns,
        "locks": deed.lock != ANY_SUIT,
        "seats skipped": deed.skips / 2,
        "skips everyone": (deed.skips > 0) & (deed.skips >= seat.still_in[at]),
        "gives": deed.gives,
        "discards": deed.discards,
        "chance to stand": np.exp(answers[:, None] * [-1, -0.25]) * plays[:, None],
        "own answers": mine.sum(axis=1) / 4,
        "has the last word": best_of_mine > best_threat,
        "unseen of its rank": of_its_rank[:, None] > [0, 1, 2],
        "stacks": stacked[:, None] == [2, 3],
        "could be made four": (stacked > 0) & (stacked + of_its_rank >= 4),
    } | _what_is_left(table, at, deed, runs, left_bits)


def _what_is_left(
    table: _Table, at: Array, deed: Deed, runs: Runs, bits: Array
) -> dict[str, Array]:
    """Describe the hand that each choice leaves, as its runs and sets would fare if led."""
    laws, order, left = table.laws, table.order[at] ^ deed.revolts, how_many(bits)
    size = left.sum(axis=1, dtype=np.intp) - deed.gives - deed.discards
    loose = how_many(bits ^ runs.cards)
    owner, rank = np.nonzero(loose)
    led = order[owner], rank, np.minimum(loose[owner, rank], MOST)
    clears, demotes, sheds, skips, turns = laws.led[led].T

    needs, decision = np.where(clears[:, None], NEVER, laws.needs[led]), at[owner]
    theirs = _with_wild(
        laws, how_many(table.seat.unseen[decision] & laws.suits[led]), table.unseen[decision]
    )
    ways = _WAYS[theirs, needs]
    answers = (ways * _odds(table, True)[decision[:, None], needs]).sum(axis=1)
    risks = np.zeros(loose.shape, np.float32)
    risks[owner, rank] = 1 - np.exp(-answers / 2)

    def count(flags: Array) -> Array:
        return np.bincount(owner, flags, len(at))

    def count_by(classes: Array, width: int) -> Array:
        return np.bincount(owner * width + classes, minlength=len(at) * width).reshape(-1, width)

    by_safety = count_by(_SAFETY[(ways > 0).sum(axis=1)], _CLASSES)
    groups, demoting = by_safety.sum(axis=1) + runs.kept, count(demotes)
    return {
        "left": _enough_for(by_strength(left, order)),
        "few cards": size[:, None] <= [0, 1, 2],
        "few unsafe sets": by_safety[:, 1:].sum(axis=1, keepdims=True) <= [1, 2],
        "few ways out": (demoting > 0)[:, None] & ((groups - demoting)[:, None] == [0, 1, 2]),
        "sets by safety": by_safety / 2,
        "sets by size": count_by(led[2] - 1, MOST) / 2,
        "cards": size // 2 / 4,
        "sets that clear": count(clears) / 2,
        "wild jokers left": left[:, _JOKER] * laws.rules.wild_jokers,
        "runs": runs.kept,
        "cards in runs": (left - loose).sum(axis=1) / 4,
        "few plays": groups[:, None] <= [1, 2, 3],
        "risk": risks.sum(axis=1) / 2,
        "risk before the last": np.minimum(2, risks.sum(axis=1) - risks.max(axis=1)),
        "sets that demote": demoting / 2,
        "sets that shed": count(sheds),
        "sets that skip": count(skips),
        "sets that turn": count(turns),
        "can still beat a joker": _beats_a_joker(laws, bits),
    }


def by_strength(by_rank: Array, reversed: Array) -> Array:
    """Lay out the last axis from weak to strong, in each row's order."""
    laid_out = by_rank.copy()
    rows = reversed.nonzero()
    laid_out[rows] = by_rank[rows][..., _STRENGTH[1]]
    return laid_out


def _odds(table: _Table, among: Array | bool) -> Array:
    """For each size, the chance that some given unseen cards are all with one of these rivals."""
    ways = (_WAYS[table.rivals.cards * among]).sum(axis=1)
    odds: Array = ways / np.maximum(1, _WAYS[table.unseen.sum(axis=1)])
    return odds


def _with_wild(laws: Laws, cards: Array, unseen: Array) -> Array:
    if not laws.rules.wild_jokers:
        return cards
    more: Array = cards + unseen[:, _JOKER:] * ((cards > 0) & (_RANKS < _JOKER))
    return more


def _beats_a_joker(laws: Laws, bits: Array) -> Array:
    on_a_joker = 0, _JOKER, 1
    able: Array = ((bits & laws.suits[on_a_joker] > 0) & (laws.needs[on_a_joker] == 1)).any(axis=1)
    return able


def _enough_for(cards: Array) -> Array:
    """Flag each set that these counts by rank have the cards for."""
    enough: Array = cards.take(_SET_RANKS, axis=1) > _SET_SIZES
    return enough


def _rank_and_size(rank: Array, size: Array) -> Array:
    size = np.minimum(size, MOST)[:, None]
    return np.concatenate([(rank[:, None] == _RANKS) & (size > 0), size == _SIZES], axis=1)


def as_row(parts: dict[str, Array]) -> Array:
    """Put the parts side by side, as bytes. Their names are for the reader."""
    flat = [part.reshape(len(part), -1) for part in parts.values()]
    values = np.concatenate(flat, axis=1, dtype=np.float32)
    values *= STEPS
    return np.minimum(values, 255, out=values).astype(np.uint8)
