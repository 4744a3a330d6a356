"""Measurements that several rows take, and how their results are printed."""

import asyncio
import gc
import os
import time
from contextlib import asynccontextmanager
from itertools import count, takewhile
from statistics import median, quantiles

# A shared machine's speed drifts within seconds, so CPU time is taken in many short slices.
SLICES = 6


async def alternate(rounds, measure, *subjects):
    """Measure each subject in turn, so that a change in the machine's speed touches them all."""
    results = [[] for _ in subjects]
    for _ in range(rounds):
        for subject, found in zip(subjects, results, strict=True):
            gc.collect()
            found.append(await measure(subject))
    return results


@asynccontextmanager
async def on_one_core():
    """Left to the scheduler, one server's CPU per move varies by half. Children inherit this."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def figure(runs, unit):
    def short(number):
        return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"

    spread = f" ({short(min(runs))} to {short(max(runs))})" if len(runs) > 1 else ""
    return f"{short(median(runs))} {unit}{spread}"


def show(what, runs, unit, *, at_most=None):
    print(f"  {what}: {figure(runs, unit)}{_verdict(median(runs), at_most)}", flush=True)


def compare(what, ours, base, unit, *, at_most=None):
    ratio = median(ours) / median(base)
    figures = f"{figure(ours, unit)} against {figure(base, unit)}"
    print(f"  {what}: {figures}, ratio {ratio:.3g}{_verdict(ratio, at_most)}", flush=True)


def _verdict(value, limit):
    return "" if limit is None else f"; at most {limit}: {'met' if value <= limit else 'MISSED'}"


def slowest(seconds):
    """The 99th percentile, in milliseconds."""
    return quantiles(seconds, n=100, method="inclusive")[98] * 1000


async def timed(job):
    began = time.perf_counter()
    await job
    return time.perf_counter() - began


async def cpu_per_move(server, seconds=0.5):
    """Microseconds of the server's CPU, and of the load's, with clients that answer at once.

    Moves arrive in batches, so it counts from rest to rest and never cuts one in two.
    """
    moves, cpu, own_cpu = server.moves(), server.cpu(), time.process_time()
    for table in server.tables:
        table.answer_at_once()
    await asyncio.sleep(seconds)
    await server.come_to_rest()
    cpu, own_cpu = server.cpu() - cpu, time.process_time() - own_cpu
    moves = server.moves() - moves
    return cpu / moves * 1e6, own_cpu / moves * 1e6


async def delays_during(job, server, per_second=1):
    """Move each table this often, evenly, until `job` ends. Return each move's time to arrive."""
    delays, began, job = [], time.perf_counter(), asyncio.ensure_future(job)
    tables = server.tables
    for turn in takewhile(lambda _: not job.done(), count()):
        table = tables[turn % len(tables)]
        table.delays = delays
        await asyncio.sleep(began + turn / len(tables) / per_second - time.perf_counter())
        table.move()
    await job
    await server.come_to_rest()
    return delays
