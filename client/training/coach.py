"""A run of the coach's training: gather forks, then fit its networks to them."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from typing import Final

import numpy as np
import torch

from president_client._coach.costs import PLACES_PER_POINT, Coach
from president_client.bots._brain.network import Network
from president_client.bots._brain.weights import Stack

from .descent import Descent
from .forks import Forks, Openings, gather
from .learning import new_stack
from .rows import Record, joined, picked
from .runs import Run

PASSES: Final = 2
BATCH: Final = 2048
RATE: Final = 0.004


def train(run: Run) -> None:
    assert run.start
    shark, rounds = Network.load(run.start), list[list[tuple[Forks, Openings]]]()
    while parts := run.kept(f"round-{len(rounds)}"):
        rounds.append(parts)
    for number, parts in run.play(len(rounds), partial(gather, shark)):
        run.keep(f"round-{number}", parts)
        rounds.append(parts)
        print(f"{sum(len(forks.cost) for each in rounds for forks, _ in each):,} forks.", end=" ")
    forks, openings = map(joined, zip(*(part for parts in rounds for part in parts), strict=True))
    luck = run.luck(run.rounds)
    worth = fit_worth(shark, forks, luck)
    Coach(worth, fit_prospect(worth, openings, luck)).save(run.out)


def fit_worth(shark: Network, forks: Forks, luck: np.random.Generator) -> Network:
    """Tune a copy of the Shark until the gap between a fork's two scores is its mean cost."""
    worth = deepcopy(shark)
    descent = Descent(worth)
    for batch, rate in _batches(forks, luck):
        scores = descent.scores(worth, batch.features)
        errors = PLACES_PER_POINT * (scores[0::2] - scores[1::2]) - torch.from_numpy(batch.cost)
        # With more places at stake a fork has more luck in it, and so says less.
        descent.step((errors.square() / torch.from_numpy(batch.stakes)).mean(), rate)
    return worth


def fit_prospect(worth: Network, openings: Openings, luck: np.random.Generator) -> Stack:
    prospect = new_stack([len(worth.situation[0]) - 1, 48, 1], luck)
    prospect[-1][-1] = 0.5
    descent = Descent([prospect])
    for batch, rate in _batches(openings, luck):
        guesses = descent.run(prospect, worth.inputs(batch.features))[:, 0]
        descent.step((guesses - torch.from_numpy(batch.place)).square().mean(), rate)
    return prospect


def _batches(record: Record, luck: np.random.Generator) -> Iterator[tuple[Record, float]]:
    """Yield shuffled batches, each with a learning rate that falls to nothing by the end."""
    count = len(record[-1])
    order = np.concatenate([luck.permutation(count) for _ in range(PASSES)])
    batches = np.array_split(order, PASSES * max(1, count // BATCH))
    for number, rows in enumerate(batches):
        yield picked(record, rows), RATE * (1 - number / len(batches))
