"""The Shark's network, which scores each choice."""

from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple, Self, TypeAlias

import numpy as np

from . import Array
from .features import STEPS, Features
from .weights import Stack, load_stacks

WEIGHTS: Final = Path(__file__).with_name("shark.npz")

Product: TypeAlias = Callable[[Array, Array], Array]


class Network(NamedTuple):
    """A situation is read once. That reading is added to each move's, and the sum is judged."""

    rules: Stack
    """A vector for each house rule. The situation has the sum of those that are on."""
    situation: Stack
    move: Stack
    judge: Stack

    def inputs(self, features: Features, product: Product = np.matmul) -> Array:
        rules = run_stack(self.rules, features.rules.astype(np.float32), product)
        return np.concatenate([as_input(features.situations), rules], axis=1)

    def scores(self, features: Features, product: Product = np.matmul) -> Array:
        situations = run_stack(self.situation, self.inputs(features, product), product)
        both = np.repeat(situations, features.widths, axis=0)
        both += run_stack(self.move, as_input(features.moves), product)
        return run_stack(self.judge, _relu(both), product)[:, 0]

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**load_stacks(path))


def as_input(steps: Array) -> Array:
    values = steps.astype(np.float32)
    values *= 1 / STEPS
    return values


def run_stack(stack: Stack, values: Array, product: Product = np.matmul) -> Array:
    for layer in stack:
        values = product(values, layer[:-1])
        values += layer[-1]
        if layer is not stack[-1]:
            _relu(values)
    return values


def on_one_thread(inputs: Array, weights: Array) -> Array:
    """Multiply without BLAS, whose threads spin on the server's other cores after each product."""
    product: Array = np.einsum("ij,jk->ik", inputs, weights)
    return product


def _relu(values: Array) -> Array:
    """Clear what is negative, in place."""
    values *= values > 0
    return values
