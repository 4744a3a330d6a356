"""The networks in PyTorch, which differentiates them and moves their weights.

Each tensor shares its memory with a numpy layer, so a step changes the network that plays.
"""

from collections.abc import Iterable
from typing import Final

import numpy as np
import torch

from president_client.bots._brain import Array
from president_client.bots._brain.features import Features
from president_client.bots._brain.network import Network, as_input
from president_client.bots._brain.weights import Stack

from .rows import starts

MOMENTUM: Final = 0.9
DECAY: Final = 0.02


class Descent:
    """Trains some stacks in place with Muon, whose steps let rare features learn too."""

    def __init__(self, stacks: Iterable[Stack]) -> None:
        # Muon sizes a step for a layer that has a row for each output.
        self._tensors = {
            id(layer): torch.from_numpy(layer.T).requires_grad_()
            for stack in stacks
            for layer in stack
        }
        self.optimiser = torch.optim.Muon(
            self._tensors.values(), weight_decay=DECAY, momentum=MOMENTUM
        )

    def run(self, stack: Stack, inputs: Array | torch.Tensor) -> torch.Tensor:
        """`run_stack`, with gradients."""
        values = torch.as_tensor(inputs)
        for layer in stack:
            weights = self._tensors[id(layer)]
            values = torch.nn.functional.linear(values, weights[:, :-1], weights[:, -1])
            if layer is not stack[-1]:
                values = values.relu_()
        return values

    def scores(self, network: Network, features: Features) -> torch.Tensor:
        """`Network.scores`, with gradients."""
        rules = self.run(network.rules, features.rules.astype(np.float32))
        inputs = torch.cat([torch.from_numpy(as_input(features.situations)), rules], dim=1)
        situations = self.run(network.situation, inputs)
        both = situations.repeat_interleave(torch.from_numpy(features.widths), dim=0)
        both += self.run(network.move, as_input(features.moves))
        return self.run(network.judge, both.relu_())[:, 0]

    def step(self, loss: torch.Tensor, rate: float) -> None:
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()


def log_chances(scores: torch.Tensor, features: Features) -> torch.Tensor:
    """The log softmax within each decision. They differ too much in width to be padded to one."""
    widths, first = features.widths, starts(features)
    owner = torch.from_numpy(np.arange(len(widths)).repeat(widths))
    logs = scores - torch.from_numpy(np.maximum.reduceat(scores.detach().numpy(), first))[owner]
    return logs - torch.zeros(len(widths)).index_add(0, owner, logs.exp()).log()[owner]
