"""A run: rounds that are played on every core, reported on, and saved so that it can go on."""

import gc
import pickle
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Final, TypeVar

import numpy as np
from attrs import frozen

from president_client._arena.workers import processes_for, workers

from .dealing import PARTS, deal_part
from .tables import Table

ROUND_HANDS: Final = 1600
T = TypeVar("T")


@frozen
class Run:
    """What a round plays follows from the seed and its number, so no stop or core changes it."""

    pupil: str
    hands: int
    seed: int
    start: Path | None
    out: Path
    jobs: int | None

    @property
    def rounds(self) -> int:
        return -(-self.hands // ROUND_HANDS)

    @property
    def folder(self) -> Path:
        """Where its progress is kept. A run on other terms has another."""
        start = self.start.stem if self.start else "fresh"
        return self.out.with_name(
            f"{self.out.stem}-{self.pupil}-{start}-{self.hands}-{self.seed}.progress"
        )

    def luck(self, number: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, number])

    def play(
        self, first: int, job: Callable[[list[Table], Random], T]
    ) -> Iterator[tuple[int, list[T]]]:
        """Yield the number of each round from `first` on, and what `job` made of its parts."""
        hands, began = -(-self.hands // (self.rounds * len(PARTS))), time.monotonic()
        with workers(min(processes_for(self.jobs), len(PARTS))) as each:
            for number in range(first, self.rounds):
                parts = range(number * len(PARTS), (number + 1) * len(PARTS))
                yield number, list(each(partial(_part, job, self.seed, hands), parts))
                left = (
                    (time.monotonic() - began) / (number + 1 - first) * (self.rounds - number - 1)
                )
                print(f"Round {number + 1} of {self.rounds}, {left / 60:.0f} min to go", flush=True)

    def keep(self, name: str, value: object) -> None:
        """A stop at any moment leaves the old value or the new one."""
        self.folder.mkdir(exist_ok=True)
        unfinished = self.folder / "unfinished"
        unfinished.write_bytes(pickle.dumps(value))
        unfinished.replace(self.folder / name)

    def kept(self, name: str) -> Any:
        file = self.folder / name
        return pickle.loads(file.read_bytes()) if file.exists() else None


def _part(job: Callable[[list[Table], Random], T], seed: int, hands: int, number: int) -> T:
    gc.set_threshold(
        100_000
    )  # Hands make no cycles, and looking for some takes a fifth of the time.
    random = Random(f"{seed} {number}")
    return job(deal_part(number, hands, random), random)
