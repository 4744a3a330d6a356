"""A run of the coach's training: gather forks, then fit its networks to them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Final

import numpy as np
import torch

from president_client._coach.costs import PLACES_PER_POINT, Coach
from president_client.bots._brain.network import Network

from .descent import Descent
from .forks import Forks, Openings, gather
from .rows import Record, joined, picked
from .runs import Run

START: Final = Path(__file__).with_name("start-coach.npz")
"""The coach of the Shark in `start.npz`."""

PASSES: Final = 2
BATCH: Final = 512
RATE: Final = 0.005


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
    coach, luck = Coach.load(START), run.luck(run.rounds)
    fit_worth(coach.worth, forks, luck)
    fit_prospect(coach, openings, luck)
    coach.save(run.out)


def fit_worth(worth: Network, forks: Forks, luck: np.random.Generator) -> None:
    """Tune it until the gap between a fork's two scores is its mean cost."""
    descent = Descent(worth)
    for batch, rate in _batches(forks, luck):
        scores = descent.scores(worth, batch.features)
        errors = PLACES_PER_POINT * (scores[0::2] - scores[1::2]) - torch.from_numpy(batch.cost)
        # With more places at stake a fork has more luck in it, and so says less.
        descent.step((errors.square() / torch.from_numpy(batch.stakes)).mean(), rate)


def fit_prospect(coach: Coach, openings: Openings, luck: np.random.Generator) -> None:
    worth, prospect = coach
    descent = Descent([prospect])
    for batch, rate in _batches(openings, luck):
        guesses = descent.run(prospect, worth.inputs(batch.features))[:, 0]
        descent.step((guesses - torch.from_numpy(batch.place)).square().mean(), rate)


def _batches(record: Record, luck: np.random.Generator) -> Iterator[tuple[Record, float]]:
    """Yield shuffled batches, each with a learning rate that falls to nothing by the end."""
    count = len(record[-1])
    order = np.concatenate([luck.permutation(count) for _ in range(PASSES)])
    batches = np.array_split(order, PASSES * max(1, count // BATCH))
    for number, rows in enumerate(batches):
        yield picked(record, rows), RATE * (1 - number / len(batches))
