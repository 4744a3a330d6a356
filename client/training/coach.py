"""A run of the coach's training: gather forks, then fit its networks to them."""

import time
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Final

import numpy as np
import torch

from president_client._coach.costs import PLACES_PER_POINT, Coach
from president_client.bots._brain.network import WEIGHTS, Network, as_input
from president_client.bots._brain.weights import Stack
from president_protocol.messages import ONE_PACK_SEATS

from .dealing import deal_round
from .descent import Descent
from .forks import Forks, Openings, Players, fork, openings
from .learning import new_stack
from .rows import Record, picked
from .sparring import Habits

ROUND_HANDS: Final = 500
ROUNDS_PER_REPORT: Final = 50

SHARK_SHARE: Final = 0.35
"""Of the seats. The rest are rule players."""
CAREFUL_SHARE: Final = 0.3
"""Of the tables. At the rest, the rule players are Sprouts."""
SLIPS: Final = (0, 0.05, 0.25)
"""Each table has one of these shares of random moves, since people err as no bot does."""

PASSES: Final = 2
BATCH: Final = 2048
RATE: Final = 0.006


def run(hands: int, random: np.random.Generator, out: Path) -> None:
    """Train a coach for the shipped Shark, and write its weights."""
    shark, started = Network.load(WEIGHTS), time.monotonic()
    rounds, forks, firsts = -(-hands // ROUND_HANDS), [], []
    print("    hands  minutes      forks", flush=True)
    for number in range(1, rounds + 1):
        tables = deal_round(ROUND_HANDS, random)
        firsts.append(openings(shark, picked(tables, np.arange(ROUND_HANDS // 2))))
        forks.append(fork(shark, tables, _players(random), random))
        if number % ROUNDS_PER_REPORT == 0 or number == rounds:
            count, minutes = (
                sum(len(part.cost) for part in forks),
                (time.monotonic() - started) / 60,
            )
            print(f"{number * ROUND_HANDS:9,} {minutes:8.1f} {count:10,}", flush=True)
    Coach(fit_worth(shark, forks, random), fit_prospect(firsts, random)).save(out)


def _players(random: np.random.Generator) -> Players:
    return Players(
        is_shark=random.random((ROUND_HANDS, ONE_PACK_SEATS)) < SHARK_SHARE,
        habits=Habits.draw(random.random(ROUND_HANDS) < CAREFUL_SHARE, random),
        slips=random.choice(SLIPS, ROUND_HANDS),
    )


def fit_worth(shark: Network, rounds: Sequence[Forks], random: np.random.Generator) -> Network:
    """Tune a copy of the Shark until the gap between a fork's two scores is its mean cost."""
    worth = deepcopy(shark)
    descent = Descent(worth)
    for forks, rate in _batches(rounds, random):
        scores = descent.scores(worth, forks.features)
        gaps = PLACES_PER_POINT * (scores[0::2] - scores[1::2])
        errors = gaps - torch.from_numpy(forks.sign * forks.cost)
        # With more places at stake a fork has more luck in it, and so says less.
        descent.step((errors.square() / torch.from_numpy(forks.stakes)).mean(), rate)
    return worth


def fit_prospect(rounds: Sequence[Openings], random: np.random.Generator) -> Stack:
    prospect = new_stack([rounds[0].situations.shape[1], 48, 1], random)
    prospect[-1][-1] = 0.5
    descent = Descent([prospect])
    for firsts, rate in _batches(rounds, random):
        guesses = descent.run(prospect, as_input(firsts.situations))[:, 0]
        descent.step((guesses - torch.from_numpy(firsts.place)).square().mean(), rate)
    return prospect


def _batches(
    rounds: Sequence[Record], random: np.random.Generator
) -> Iterator[tuple[Record, float]]:
    """Yield shuffled batches, each with a learning rate that falls to nothing by the end."""
    order = np.concatenate([random.permutation(len(rounds)) for _ in range(PASSES)])
    for number, index in enumerate(order):
        rows = random.permutation(len(rounds[index][-1]))
        for batch in np.array_split(rows, max(1, len(rows) // BATCH)):
            yield picked(rounds[index], batch), RATE * (1 - number / len(order))
