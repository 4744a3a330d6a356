"""A run of the Shark's training, with its reports."""

import time
from pathlib import Path
from statistics import fmean
from typing import Final

import numpy as np

from president_client.bots._brain.network import Network
from president_client.bots._brain.weights import save_stacks

from .learning import ROUND_HANDS, WARM_PACE, new_model, train

START: Final = Path(__file__).with_name("start.npz")
"""A Shark that knows the first thirteen house rules, and gives no weight to any other."""

ROUNDS_PER_REPORT: Final = 25


def run(hands: int, random: np.random.Generator, out: Path, *, fresh: bool) -> None:
    """Train, and write the weights so far with each report."""
    model, started = new_model(random), time.monotonic()
    if not fresh:
        model = model._replace(policy=Network.load(START))
    rounds, places = -(-hands // ROUND_HANDS), []
    print("    hands  minutes  place among Sprouts  among careful players", flush=True)
    for number, played in enumerate(train(model, rounds, 1 if fresh else WARM_PACE, random), 1):
        places.append((played.among_sprouts, played.among_careful))
        if number % ROUNDS_PER_REPORT == 0 or number == rounds:
            sprouts, careful = map(fmean, zip(*places, strict=True))
            so_far, minutes = number * ROUND_HANDS, (time.monotonic() - started) / 60
            print(f"{so_far:9,} {minutes:8.1f} {sprouts:20.3f} {careful:22.3f}", flush=True)
            places.clear()
            save_stacks(out, model.policy._asdict())
