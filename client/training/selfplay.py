"""Plays a round of hands, and works out how much better than expected each choice turned out."""

from typing import Final, NamedTuple

import numpy as np

from president_client.bots._brain.features import Features, features_of, rivals_of
from president_client.bots._brain.moves import Array
from president_client.bots._brain.network import Network, as_input, run_stack
from president_client.bots._brain.sight import Sight
from president_client.bots._brain.weights import Stack

from .dealing import deal_round
from .rows import joined, starts
from .sparring import Habits, cheapest_moves
from .tables import SEATS, Tables

SPROUT_SHARE: Final = 0.25
CAREFUL_SHARE: Final = 0.25
"""At these shares of the tables, one Shark meets rule players. At the rest all are Sharks."""

FORESIGHT: Final = 0.7
"""The lambda of generalised advantage estimation: 0 trusts the critic, and 1 only the result."""


class Model(NamedTuple):
    """The critic guesses how a hand will end. It sees every card, and is never shipped."""

    policy: Network
    critic: Stack


class Choices(NamedTuple):
    """Decisions that the policy made, a row for each."""

    features: Features
    hidden: Array
    """What the critic sees beyond the situation."""
    chosen: Array
    """The position of the move among those on offer."""
    chance: Array
    """How likely the policy was to choose it."""
    worst: Array
    stakes: Array
    """The worst place still open, and how far above it the best was. The whole ladder is 1."""
    expected: Array
    """The critic's guess at the reward: 1 for the best place still open, -1 for the worst."""


class Round(NamedTuple):
    choices: Choices
    advantages: Array
    """How much more reward each choice led to than was expected."""
    among_sprouts: float
    among_careful: float
    """The mean places of the lone Sharks, which show how training is going."""


class _Step(NamedTuple):
    who: tuple[Array, Array]
    choices: Choices


def play_round(model: Model, hands: int, random: np.random.Generator) -> Round:
    tables = deal_round(hands, random)
    lot = random.random(hands)
    sprouts, careful = lot < SPROUT_SHARE, lot > 1 - CAREFUL_SHARE
    habits = Habits.draw(careful, random)
    is_shark = ~(sprouts | careful)[:, None] | (SEATS == 0)

    steps = []
    while len(at := tables.unfinished()):
        offered = tables.offered(at)
        moves = offered.argmax(axis=1)
        free, shark = offered.sum(axis=1) > 1, is_shark[at, tables.turn[at]]
        if (ask := free & ~shark).any():
            moves[ask] = cheapest_moves(tables, at[ask], offered[ask], habits)
        if (ask := free & shark).any():
            choices = choose(model, tables, at[ask], offered[ask], random)
            moves[ask] = np.nonzero(offered[ask])[1][starts(choices.features) + choices.chosen]
            steps.append(_Step((at[ask], tables.turn[at[ask]]), choices))
        tables.move(at, moves)

    places = tables.place / (tables.seats[:, None] - 1)
    return Round(
        joined([step.choices for step in steps]),
        _advantages(steps, places),
        places[sprouts, 0].mean(),
        places[careful, 0].mean(),
    )


def choose(
    model: Model, tables: Tables, at: Array, offered: Array, random: np.random.Generator
) -> Choices:
    """Draw a move at each table, with the chances that the policy gives them."""
    sight = tables.sight(at)
    features, hidden = features_of(sight, offered), hidden_cards(tables, at, sight)
    chances = chances_of(model.policy.scores(features), features)
    first, total = starts(features), chances.cumsum(dtype=np.float64)
    drawn = np.searchsorted(total, total[first] - chances[first] + random.random(len(at)))
    chosen = np.clip(drawn - first, 0, features.widths - 1)
    best, worst = np.array([tables.best[at], tables.worst[at]]) / (tables.seats[at] - 1)
    expected = run_stack(model.critic, critics_input(features, hidden))[:, 0]
    return Choices(features, hidden, chosen, chances[first + chosen], worst, worst - best, expected)


def hidden_cards(tables: Tables, at: Array, sight: Sight) -> Array:
    """Describe the rivals' hands, and count the sets in every hand."""
    seats, exists = tables.clockwise(at)
    rivals = rivals_of(sight)
    held = tables.held[at[:, None], seats[rivals]] * exists[rivals][:, :, None]
    sets = (held > 0).sum(axis=2, dtype=np.uint8)
    my_sets = (sight.hand > 0).sum(axis=1, dtype=np.uint8, keepdims=True)
    return np.hstack([2 * held.reshape(len(at), -1), 2 * sets, 2 * my_sets])


def critics_input(features: Features, hidden: Array) -> Array:
    return as_input(np.hstack([features.situations, hidden]))


def chances_of(scores: Array, features: Features) -> Array:
    """Take the softmax within each decision."""
    first, widths = starts(features), features.widths
    odds = np.exp(np.maximum(scores - np.maximum.reduceat(scores, first).repeat(widths), -30))
    chances: Array = odds / np.add.reduceat(odds, first).repeat(widths)
    return chances


def _advantages(steps: list[_Step], places: Array) -> Array:
    """Work back from the end of the hand, following each seat from one choice to its next."""
    outlook = places.copy()
    advantages = []
    for who, choices in reversed(steps):
        expected_place = choices.worst - choices.stakes * (1 + choices.expected) / 2
        advantages.append(2 * (expected_place - outlook[who]) / choices.stakes)
        outlook[who] = FORESIGHT * outlook[who] + (1 - FORESIGHT) * expected_place
    return np.concatenate(advantages[::-1], dtype=np.float32)
