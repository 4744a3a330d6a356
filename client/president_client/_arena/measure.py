"""Plays a match's batches on every core, and adds up what its one bot did."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from itertools import chain, islice

from attrs import define, field

from .match import Batch, Crash, Match
from .workers import processes_for, workers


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
    first = list(islice(batches, processes_for(jobs)))
    try:
        with workers(len(first)) as run:
            for tally in run(_tally, chain(first, batches)):
                total.add(tally)
                if played:
                    played(len(tally.places))
    except BrokenExecutor:
        raise Crash("president: A bot's process died. `--jobs 1` may show why.") from None
    return total


def _tally(batch: Batch) -> Tally:
    tally = Tally()
    for _, step in batch.play():
        if step.seat == step.one:
            tally.moves += 1
            tally.seconds += step.seconds
            tally.slowest = max(tally.slowest, step.seconds)
        if step.hand.phase == "over":
            tally.places.append(step.hand.order.index(step.one) / (batch.match.seats - 1))
    return tally
