"""How the Shark learns: proximal policy optimisation, one round of hands at a time."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

import numpy as np
import torch

from president_client.bots._brain.features import features_of
from president_client.bots._brain.moves import Array
from president_client.bots._brain.network import Network
from president_client.bots._brain.weights import Stack

from .dealing import deal_round
from .descent import Descent, by_decision
from .rows import picked
from .selfplay import Choices, Model, Round, critics_input, hidden_cards, play_round

ROUND_HANDS: Final = 2000
BATCH_CHOICES: Final = 4096

RATE: Final = 0.018
CURIOSITY: Final = 0.05
"""The learning rate and the reward for trying other moves. Both fall to nothing by the end."""

WARM_PACE: Final = 0.3
"""A policy that can already play takes this share of each, so as to keep what it knows."""

CRITICS_START: Final = 0.03
"""The critic is always new, so it learns alone for this share of the rounds."""

TRUST: Final = 0.2
"""A choice stops pulling once its chance has moved this far from what it was when played."""


def new_model(random: np.random.Generator) -> Model:
    """Return random weights, sized to fit the features of a sample hand."""
    tables, at = deal_round(1, random), np.array([0])
    sight = tables.sight(at)
    situations, moves, _ = features_of(sight, tables.offered(at))
    known, hidden = situations.shape[1], hidden_cards(tables, at, sight).shape[1]
    policy = Network(
        situation=new_stack([known, 160, 128], random),
        move=new_stack([moves.shape[1], 128], random),
        judge=new_stack([128, 64, 1], random),
    )
    return Model(policy, critic=new_stack([known + hidden, 128, 64, 1], random))


def new_stack(widths: list[int], random: np.random.Generator) -> Stack:
    return [
        random.standard_normal((inputs + 1, outputs), np.float32)
        * (0.01 if outputs == 1 else inputs**-0.5)
        for inputs, outputs in pairwise(widths)
    ]


def train(model: Model, rounds: int, pace: float, random: np.random.Generator) -> Iterator[Round]:
    """Improve `model` in place, and yield each round once it has been learned from."""
    policy, critic = Descent(model.policy), Descent([model.critic])
    for number in range(rounds):
        played, remaining = play_round(model, ROUND_HANDS, random), 1 - number / rounds
        order, scale = random.permutation(len(played.advantages)), played.advantages.std()
        for rows in np.array_split(order, max(1, len(order) // BATCH_CHOICES)):
            choices, advantages = picked(played.choices, rows), played.advantages[rows]
            guesses = critic.run(model.critic, critics_input(choices.features, choices.hidden))
            errors = guesses[:, 0] - torch.from_numpy(choices.expected + advantages)
            critic.step(errors.square().mean(), RATE * remaining)
            if number >= CRITICS_START * rounds:
                scores = policy.scores(model.policy, choices.features)
                loss = policy_loss(
                    scores, choices, advantages / scale, CURIOSITY * pace * remaining
                )
                policy.step(loss, RATE * pace * remaining)
        yield played


def policy_loss(
    scores: torch.Tensor, choices: Choices, advantages: Array, curiosity: float
) -> torch.Tensor:
    """The clipped loss, less `curiosity` times the entropy."""
    logs = by_decision(scores, choices.features.widths, padding=-1e4).log_softmax(dim=1)
    chosen = logs.gather(1, torch.from_numpy(choices.chosen)[:, None])[:, 0]
    ratio, gain = chosen.exp() / torch.from_numpy(choices.chance), torch.from_numpy(advantages)
    trusted = torch.minimum(ratio * gain, ratio.clamp(1 - TRUST, 1 + TRUST) * gain)
    entropy = -(logs.exp() * logs).sum(dim=1)
    return -(trusted + curiosity * entropy).mean()
