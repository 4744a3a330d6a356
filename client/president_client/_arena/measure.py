"""Plays a match's batches on every core, and adds up what its one bot did."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from typing import Final

from attrs import define, field

from .match import Batch, Crash, Match

_MOST_ON_WINDOWS: Final = 61
"""It cannot wait for more processes than this."""


@define
class Tally:
    places: list[float] = field(factory=list)
    """One for each hand, in order: 0 is President, and 1 is Loser."""
    moves: int = 0
    seconds: float = 0
    slowest: float = 0

    def add(self, other: "Tally") -> None:
        self.places += other.places
        self.moves += other.moves
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)


def measure(
    match: Match, hands: int, jobs: int | None = None, played: Callable[[int], None] | None = None
) -> Tally:
    """Play in `jobs` processes, or one for each core, telling `played` of each batch's hands.

    The makers of the bots must be picklable, unless `jobs` is 1. Raises `Crash`.
    """
    batches, total = match.batches(hands), Tally()
    wanted = min(jobs or _cores(), hands)
    first = list(islice(batches, min(wanted, _MOST_ON_WINDOWS) if _is_windows() else wanted))
    with _workers(len(first)) as run:
        for tally in run(_tally, chain(first, batches)):
            total.add(tally)
            if played:
                played(len(tally.places))
    return total


def _tally(batch: Batch) -> Tally:
    tally = Tally()
    for _, step in batch.play():
        if step.seat == step.one:
            tally.add(Tally([], 1, step.seconds, step.seconds))
        if step.hand.phase == "over":
            tally.places.append(step.hand.order.index(step.one) / (batch.match.seats - 1))
    return tally


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _is_windows() -> bool:
    return sys.platform == "win32"


@contextmanager
def _workers(count: int) -> Iterator[Callable[..., Iterator[Tally]]]:
    """Yield a `map` that uses so many processes."""
    if count == 1:
        yield map
        return
    others = set(multiprocessing.active_children())
    # Windows and macOS can only spawn. Doing so everywhere makes a bot behave the same on all.
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(count, spawn, _become_worker) as pool:
        try:
            # Not `pool.map`: it cancels what is left, which the pool's own clearing up trips over.
            yield lambda job, items: (f.result() for f in [pool.submit(job, i) for i in items])
        except BaseException as error:
            # After a crash or Ctrl-C, a slow bot's batch is not worth waiting for.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenExecutor):
                raise Crash("president: A bot's process died. `--jobs 1` may show why.") from None
            raise


def _become_worker() -> None:
    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent acts on Ctrl-C.
    threading.Thread(target=end_with_the_parent, daemon=True).start()
