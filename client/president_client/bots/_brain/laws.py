"""What the engine says of each set under some house rules, as tables that numpy can look up.

An ask tells only of this turn, and the Shark also weighs the turns after it.
"""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from president_protocol.cards import JOKER, PACK, RANKS, by_rank, strength
from president_protocol.messages import Option
from president_rules import Rules, demotes, legal_plays

from .._bits import suit_bits
from . import Array

MOST: Final = 4
"""A larger set is read as one of this size."""
NEVER: Final = MOST + 1
RUN: Final = 0
"""The size under which the tables keep a run, whatever its length."""

_CARDS: Final = by_rank(PACK)
_A_RUN: Final = Option("5", 3, ("5C", "6C", "7C"), run="567")


class Laws(NamedTuple):
    """Each table is indexed by whether the order is reversed, and by a play's rank and size."""

    rules: Rules
    """As they are in force."""
    needs: Array
    """For each rank, the fewest cards that go on the play as a set, or `NEVER`."""
    suits: Array
    """For each rank, the bits of the cards that may."""
    led: Array
    """Whether, as a lead, it clears, demotes, sheds more cards, skips, and turns the order."""


@lru_cache(maxsize=64)
def laws_of(rules: Rules) -> Laws:
    on_a_run = [_answers(_A_RUN, rules, reversed) for reversed in (False, True)]
    shape = 2, len(RANKS), MOST + 1
    answers, led = np.zeros((2, *shape, len(RANKS)), np.uint8), np.zeros((*shape, 5), np.bool_)
    for order, rank, size in np.ndindex(shape):
        if size == RUN:
            answers[:, order, rank, size] = on_a_run[order]
            continue
        reversed, cards = bool(order), _CARDS[RANKS[rank]]
        top = legal_plays(cards[:size], None, rules, reversed)[-1]
        answers[:, order, rank, size] = _answers(top, rules, reversed)
        sheds, falls = top.gives + top.discards, demotes(top, rules, reversed)
        led[order, rank, size] = [*map(bool, (top.clears, falls, sheds, top.skips, top.reverses))]
    return Laws(rules.in_force, answers[0], answers[1], led)


def _answers(top: Option, rules: Rules, reversed: bool) -> tuple[list[int], list[int]]:
    needs, suits = [NEVER] * len(RANKS), [""] * len(RANKS)
    # Jokers are asked about apart, or they would make a wild play of every set.
    for cards in (PACK[:-2], _CARDS[JOKER]):
        for play in legal_plays(cards, top, rules, reversed):
            rank = strength(play.rank)
            if not play.run and play.count <= needs[rank]:
                needs[rank] = play.count
                if rules.suits_matter and play.rank != JOKER:
                    suits[rank] += "".join([card[1] for card in play.cards])
    return needs, list(map(suit_bits, suits))
