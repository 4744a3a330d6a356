"""A run: rounds that are played on every core, reported on, and saved so that it can go on."""

import gc
import pickle
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Final, TypeVar
from zlib import crc32

import numpy as np
from attrs import frozen

from president_client._arena.workers import processes_for, workers
from president_rules import Rules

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
    rules: Rules | None = None
    """Those to concentrate on."""
    expert: Path | None = None
    """A Shark that was trained under just those."""

    @property
    def parts(self) -> tuple[Rules | None, ...]:
        """The rules of each part of a round."""
        if self.rules is None:
            return PARTS
        own = (self.rules,) * len(PARTS)
        return (*PARTS, *own[::2]) if self.expert else own

    @property
    def rounds(self) -> int:
        return -(-self.hands // ROUND_HANDS)

    @property
    def folder(self) -> Path:
        """Where its progress is kept. A run on other terms has another."""
        files = b"".join(file.read_bytes() for file in (self.start, self.expert) if file)
        terms = crc32(repr((self.pupil, self.hands, self.seed, self.rules)).encode() + files)
        return self.out.with_name(f"{self.out.stem}-{terms:08x}.progress")

    def luck(self, number: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, number])

    def play(
        self, first: int, job: Callable[[list[Table], Random], T]
    ) -> Iterator[tuple[int, list[T]]]:
        """Yield the number of each round from `first` on, and what `job` made of its parts."""
        began = time.monotonic()
        hands = -(-self.hands // (self.rounds * len(self.parts)))
        with workers(min(processes_for(self.jobs), len(self.parts))) as each:
            for number in range(first, self.rounds):
                parts = enumerate(self.parts, number * len(self.parts))
                yield number, list(each(partial(_part, job, self.seed, hands), parts))
                minutes = (time.monotonic() - began) / 60 / (number + 1 - first)
                left = minutes * (self.rounds - number - 1)
                print(f"Round {number + 1} of {self.rounds}, {left:.0f} min to go", flush=True)

    def keep(self, name: str, value: object) -> None:
        """A stop at any moment leaves the old value or the new one."""
        self.folder.mkdir(exist_ok=True)
        unfinished = self.folder / "unfinished"
        unfinished.write_bytes(pickle.dumps(value))
        unfinished.replace(self.folder / name)

    def kept(self, name: str) -> Any:
        file = self.folder / name
        return pickle.loads(file.read_bytes()) if file.exists() else None


def _part(
    job: Callable[[list[Table], Random], T], seed: int, hands: int, part: tuple[int, Rules | None]
) -> T:
    # Hands make no cycles, and to keep looking for some is slow.
    gc.set_threshold(100_000)
    number, rules = part
    random = Random(f"{seed} {number}")
    return job(deal_part(rules, hands, random), random)
