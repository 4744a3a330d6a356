"""Rows for the engine and the arena, each side in a process of its own."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import quantiles

from president_protocol.codec import JSON
from president_rules import PRESETS, deal
from tests.benchmark.measures import alternate, compare, show
from tests.benchmark.servers import PRESIDENT, RELEASE, environment_of


async def _run(job):
    kind, *arguments = job
    command = [sys.executable, Path(__file__).with_name("in_python.py"), *arguments]
    return float(subprocess.check_output(command, env=environment_of(kind)))


async def engine(rounds):
    """Random play, listing each mover's plays."""
    jobs = (PRESIDENT, "random_play"), (PRESIDENT, "random_play", "daifugo")
    usual, daifugo, released = await alternate(rounds, _run, *jobs, (RELEASE, "random_play"))
    compare(f"the usual rules, against {RELEASE}", usual, released, "moves/s")
    compare(f"Daifugō, against {RELEASE}'s usual rules", daifugo, released, "moves/s")


async def arena(rounds):
    """Hands a second, for Ace and for the docs' searching bot."""
    for bots in ("Ace", "Ace"), ("Ace", "Sprout"), ("Search", "Sprout"):
        jobs = (PRESIDENT, "arena", *bots), (RELEASE, "arena", *bots)
        runs = await alternate(rounds, _run, *jobs)
        compare(f"{' among '.join(bots)}s, against {RELEASE}", *runs, "hands/s")


async def asks(rounds):
    """The first ask of a dealt hand under Daifugō, at the 99.9th percentile."""
    for seats in 3, 4, 9:
        random, times, sizes = Random(seats), [], []
        for _ in range(rounds * 3000):
            hand = deal(seats, random, PRESETS["daifugo"])
            began = time.process_time()
            ask = hand.ask(hand.turn)
            times.append((time.process_time() - began) * 1000)
            sizes.append(len(JSON.dump(ask)) / 1024)
        show(f"{seats} seats, to build", quantiles(times, n=1000)[-1:], "ms", at_most=5)
        show(f"{seats} seats, in JSON", quantiles(sizes, n=1000)[-1:], "KiB", at_most=64)


ROWS = (engine, arena, asks)
