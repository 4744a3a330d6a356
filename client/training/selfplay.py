"""Plays some hands, and works out how much better than expected each choice turned out."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

import numpy as np

from president_client.bots import Scout, Sprout
from president_client.bots._bits import as_bytes, bits_of
from president_client.bots._brain import Array
from president_client.bots._brain.features import STEPS, Features, by_strength, how_many
from president_client.bots._brain.network import Network, as_input, run_stack
from president_client.bots._brain.sight import RIVALS, rivals_in
from president_client.bots._brain.weights import Stack
from president_protocol.player import Bot

from .rows import joined, starts
from .tables import Decision, Table, described

SPARRING: Final[Sequence[Bot | None]] = (None, None, None, Scout(), Scout(), Sprout())
"""Each table draws one, so that the Shark also meets players who do not think as it does."""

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
    """The position of the choice among those that there were."""
    chance: Array
    """How likely the policy was to make it."""
    worst: Array
    stakes: Array
    """The worst place still open, and how far above it the best was. The whole ladder is 1."""
    expected: Array
    """The critic's guess at the reward: 1 for the best place still open, -1 for the worst."""


class Played(NamedTuple):
    choices: Choices
    advantages: Array
    """How much more reward each choice led to than was expected."""
    sparred: Array
    """The place of each Shark that met other bots, which shows how training is going."""


def play(model: Model, tables: list[Table], random: Random) -> Played:
    """Play these tables to their ends. Where there is another bot, it has half of the seats."""
    bots = [random.choice(SPARRING) for _ in tables]
    seats = [range(len(table.turn.hand.held)) for table in tables]
    theirs = [
        random.sample(s, len(s) // 2) if bot else [] for s, bot in zip(seats, bots, strict=True)
    ]
    luck, steps = np.random.default_rng(random.getrandbits(64)), []
    while True:
        asked: dict[int, Decision] = {}
        for at, bot in enumerate(bots):
            while not tables[at].is_over and at not in asked:
                decision = tables[at].decision()
                if bot and decision.seat in theirs[at]:
                    tables[at] = decision.table.after(decision.choice_of(bot))
                else:
                    asked[at] = decision
        if not asked:
            break
        choices = choose(model, list(asked.values()), luck)
        for (at, decision), chosen in zip(asked.items(), choices.chosen.tolist(), strict=True):
            tables[at] = decision.table.after(decision.choices[chosen])
        steps.append(((list(asked), [decision.seat for decision in asked.values()]), choices))

    places = np.zeros((len(tables), max(map(len, seats))))
    for row, table in zip(places, tables, strict=True):
        order = table.turn.hand.order
        row[list(order)] = np.linspace(0, 1, len(order))
    sparred = [
        places[at, s]
        for at, bot in enumerate(bots)
        if bot
        for s in seats[at]
        if s not in theirs[at]
    ]
    return Played(
        joined([each for _, each in steps]), _advantages(steps, places), np.array(sparred)
    )


def choose(model: Model, decisions: Sequence[Decision], luck: np.random.Generator) -> Choices:
    """Draw a choice at each table, with the chances that the policy gives them."""
    features, hidden = described(decisions), hidden_cards(decisions)
    chances = chances_of(model.policy.scores(features), features)
    first, total = starts(features), chances.cumsum(dtype=np.float64)
    drawn = np.searchsorted(total, total[first] - chances[first] + luck.random(len(first)))
    chosen = np.clip(drawn - first, 0, features.widths - 1)
    hands = [decision.table.turn.hand for decision in decisions]
    best, fallen, last = np.array(
        [(len(h.order), len(h.demoted), len(h.held) - 1) for h in hands]
    ).T
    worst, stakes = (last - fallen) / last, (last - fallen - best) / last
    expected = run_stack(model.critic, critics_input(model.policy, features, hidden))[:, 0]
    return Choices(features, hidden, chosen, chances[first + chosen], worst, stakes, expected)


def hidden_cards(decisions: Sequence[Decision]) -> Array:
    """Count each hand's cards by rank, and its sets."""
    rows = []
    for table, seat, view, _ in decisions:
        hands = [as_bytes(bits_of(table.turn.hand.held[s])) for s in (seat, *rivals_in(view))]
        rows.append(b"".join(hands).ljust(len(hands[0]) * (1 + RIVALS), b"\0"))
    bits = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), 1 + RIVALS, -1)
    order = np.array([d.view.reversed ^ d.view.turned for d in decisions])
    held = by_strength(how_many(bits), order)
    sets = (held > 0).sum(axis=2, dtype=np.uint8)
    return np.hstack([held.reshape(len(rows), -1) * (STEPS // 2), sets * (STEPS // 4)])


def critics_input(policy: Network, features: Features, hidden: Array) -> Array:
    return np.hstack([policy.inputs(features), as_input(hidden)])


def chances_of(scores: Array, features: Features) -> Array:
    """Take the softmax within each decision."""
    first, widths = starts(features), features.widths
    odds = np.exp(np.maximum(scores - np.maximum.reduceat(scores, first).repeat(widths), -30))
    chances: Array = odds / np.add.reduceat(odds, first).repeat(widths)
    return chances


def _advantages(steps: list[tuple[tuple[list[int], list[int]], Choices]], places: Array) -> Array:
    """Work back from the end of the hand, following each seat from one choice to its next."""
    outlook = places.copy()
    advantages = []
    for who, choices in reversed(steps):
        expected_place = choices.worst - choices.stakes * (1 + choices.expected) / 2
        advantages.append(2 * (expected_place - outlook[who]) / choices.stakes)
        outlook[who] = FORESIGHT * outlook[who] + (1 - FORESIGHT) * expected_place
    return np.concatenate(advantages[::-1], dtype=np.float32)
