"""How the Shark learns: proximal policy optimisation, one round of hands at a time."""

from itertools import pairwise
from random import Random
from typing import Final

import numpy as np
import torch

from president_client.bots._brain import Array
from president_client.bots._brain.network import Network
from president_client.bots._brain.weights import Stack

from .dealing import deal_part
from .descent import Descent, log_chances
from .rows import picked, starts
from .selfplay import Choices, Model, Played, critics_input, hidden_cards
from .tables import described

BATCH_CHOICES: Final = 4096
PASSES: Final = 2

RATE: Final = 0.018
CURIOSITY: Final = 0.05
"""The learning rate and the reward for trying other moves. Both fall to nothing by the end."""

WARM_PACE: Final = 0.3
"""A policy that can already play takes this share of each, so as to keep what it knows."""

CRITICS_START: Final = 0.03
"""The critic is always new, so it learns alone for this share of the rounds."""

TRUST: Final = 0.2
"""A choice stops pulling once its chance has moved this far from what it was when played."""

_RULE_WIDTH: Final = 48


def new_model(luck: np.random.Generator) -> Model:
    """Return random weights, sized to fit the features of a sample hand."""
    sample = [deal_part(None, 1, Random(0))[0].decision()]
    situations, rules, moves, _ = described(sample)
    known, hidden = situations.shape[1] + _RULE_WIDTH, hidden_cards(sample).shape[1]
    policy = Network(
        rules=new_stack([rules.shape[1], _RULE_WIDTH], luck),
        situation=new_stack([known, 192, 160], luck),
        move=new_stack([moves.shape[1], 160], luck),
        judge=new_stack([160, 96, 1], luck),
    )
    return Model(policy, critic=new_stack([known + hidden, 160, 64, 1], luck))


def new_stack(widths: list[int], luck: np.random.Generator) -> Stack:
    return [
        luck.standard_normal((inputs + 1, outputs), np.float32)
        * (0.01 if outputs == 1 else inputs**-0.5)
        for inputs, outputs in pairwise(widths)
    ]


class Learner:
    """Improves a model in place."""

    def __init__(self, model: Model, pace: float) -> None:
        self.model, self._pace = model, pace
        self.descents = Descent(model.policy), Descent([model.critic])

    def learn(self, played: Played, done: float, luck: np.random.Generator) -> None:
        """`done` is the share of the run that came before this round."""
        (policy, critic), model, pace = self.descents, self.model, self._pace * (1 - done)
        count, scale = len(played.advantages), played.advantages.std()
        order = np.concatenate([luck.permutation(count) for _ in range(PASSES)])
        for rows in np.array_split(order, PASSES * max(1, count // BATCH_CHOICES)):
            choices, advantages = picked(played.choices, rows), played.advantages[rows]
            inputs = critics_input(model.policy, choices.features, choices.hidden)
            guesses = critic.run(model.critic, inputs)[:, 0]
            errors = guesses - torch.from_numpy(choices.expected + advantages)
            critic.step(errors.square().mean(), RATE * (1 - done))
            if done >= CRITICS_START:
                scores = policy.scores(model.policy, choices.features)
                loss = policy_loss(scores, choices, advantages / scale, CURIOSITY * pace)
                policy.step(loss, RATE * pace)


def policy_loss(
    scores: torch.Tensor, choices: Choices, advantages: Array, curiosity: float
) -> torch.Tensor:
    """The clipped loss, less `curiosity` times the entropy."""
    logs, first = log_chances(scores, choices.features), starts(choices.features)
    ratio = logs[torch.from_numpy(first + choices.chosen)].exp() / torch.from_numpy(choices.chance)
    gain = torch.from_numpy(advantages)
    trusted = torch.minimum(ratio * gain, ratio.clamp(1 - TRUST, 1 + TRUST) * gain)
    entropy = -(logs.exp() * logs).sum() / len(first)
    return -trusted.mean() - curiosity * entropy
