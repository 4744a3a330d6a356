"""The networks in PyTorch, which differentiates them and moves their weights.

Each tensor shares its memory with a numpy layer, so a step changes the network that plays.
"""

from collections.abc import Iterable
from typing import Final

import torch

from president_client.bots._brain.features import Features
from president_client.bots._brain.moves import Array
from president_client.bots._brain.network import Network, as_input
from president_client.bots._brain.weights import Stack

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
        self._muon = torch.optim.Muon(self._tensors.values(), weight_decay=DECAY, momentum=MOMENTUM)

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
        situations = self.run(network.situation, as_input(features.situations))
        both = situations.repeat_interleave(torch.from_numpy(features.widths), dim=0)
        both += self.run(network.move, as_input(features.moves))
        return self.run(network.judge, both.relu_())[:, 0]

    def step(self, loss: torch.Tensor, rate: float) -> None:
        self._muon.param_groups[0]["lr"] = rate
        self._muon.zero_grad()
        loss.backward()
        self._muon.step()


def by_decision(values: torch.Tensor, widths: Array, padding: float) -> torch.Tensor:
    """Lay out a value for each move as a row for each decision."""
    real = torch.arange(int(widths.max())) < torch.from_numpy(widths)[:, None]
    return torch.full(real.shape, padding).masked_scatter(real, values)
