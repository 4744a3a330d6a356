"""Simple rule players, so that the Shark meets opponents who do not think as it does."""

from typing import NamedTuple, Self

import numpy as np

from president_client.bots._brain.moves import COUNT, JOKERS, PASS, RANK, TRUMP_RANK, Array

from .tables import Tables

_PASSING = 20
"""What a pass costs, where a play costs its rank."""

_WILD = TRUMP_RANK + 0.5 + RANK / 50 + COUNT / 500 + JOKERS / 5000
"""What a play with wild jokers costs: more than any trumps, and less than a joker alone."""


class Habits(NamedTuple):
    """How the rule players at each table behave. With no habits at all, they are Sprouts."""

    splitting: Array
    """How many ranks higher they would go rather than break up a set."""
    hoarding: Array
    """Above this many cards they pass rather than spend a trump or a joker. 0 is for never."""

    @classmethod
    def draw(cls, careful: Array, random: np.random.Generator) -> Self:
        splitting = random.choice([2, 4, 8, 14], len(careful))
        hoarding = random.choice([0, 6, 8, 10, 12], len(careful))
        return cls(splitting * careful, hoarding * careful)


def cheapest_moves(tables: Tables, at: Array, offered: Array, habits: Habits) -> Array:
    """Return the move of the rule player whose turn it is at each table."""
    seat = tables.turn[at]
    splitting, hoarding = habits.splitting[at, None], habits.hoarding[at, None]
    hand = tables.held[at, seat]
    splits = hand[:, RANK] > COUNT
    high = RANK >= TRUMP_RANK
    hoards = (hoarding > 0) & (tables.counts[at, seat, None] > hoarding)
    leads_all = (tables.top[at, None] == PASS) & (splitting == 0)
    # Where going out on high cards demotes, they go before the last plain set.
    must_spend = (tables.laws.demotes[at] > 0) & ((hand[:, :TRUMP_RANK] > 0).sum(axis=1) == 1)

    cost = RANK + splitting * (splits & ~high) + _PASSING * (high & hoards)
    cost = cost + np.where(leads_all, -0.1, 0.1) * COUNT
    cost[must_spend] -= 2 * _PASSING * high
    cost[:, PASS + 1 :] = _WILD[PASS + 1 :] + _PASSING * hoards
    cost[:, PASS] = _PASSING
    moves: Array = np.where(offered, cost, np.inf).argmin(axis=1)
    return moves
