"""Rows that put the same load on President, its last release and a bare `websockets` server."""

import asyncio
from statistics import median

from tests.benchmark.load import SEATS
from tests.benchmark.measures import (
    SLICES,
    alternate,
    compare,
    cpu_per_move,
    delays_during,
    on_one_core,
    show,
    slowest,
    timed,
)
from tests.benchmark.servers import (
    FLOOR,
    PRESIDENT,
    RELEASE,
    UVLOOP_FLOOR,
    running,
    seated,
)


async def cpu(rounds):
    """CPU per move, at 50 tables that answer at once."""
    for encoding in ("json", "msgpack"):
        async with (
            on_one_core(),
            seated(PRESIDENT, 50, encoding) as president,
            seated(RELEASE, 50, encoding) as released,
            seated(FLOOR, 50, encoding) as plain,
            seated(UVLOOP_FLOOR, 50, encoding) as fast,
        ):
            runs = await alternate(rounds * SLICES, cpu_per_move, president, released, plain, fast)
        (ours, load), (released, _), (plain, _), (fast, _) = (zip(*r, strict=True) for r in runs)
        compare(f"{encoding}, against {RELEASE}", ours, released, "µs", at_most=0.8)
        compare(f"{encoding}, against the floor", ours, plain, "µs")
        compare(f"{encoding}, against the floor on uvloop", ours, fast, "µs")
        show(f"{encoding}, the load itself", [median(load)], "µs")


async def sent(rounds):
    """Bytes sent to four people for a hand under the usual rules."""

    async def measure(kind):
        async with seated(kind, 20, encoding) as server:
            for table in server.tables:
                table.last_hand, table.received = 11, 0
                table.answer_at_once()
            while any(table.hand_no < 11 for table in server.tables):
                await asyncio.sleep(0.05)
            return sum(table.received for table in server.tables) / 200 / 1000

    for encoding in ("json", "msgpack"):
        runs = await alternate(rounds, measure, PRESIDENT, RELEASE)
        compare(f"{encoding}, against {RELEASE}", *runs, "KB", at_most=0.85)


async def memory(rounds):
    """Memory per seated connection at 1,000, their tables included."""

    async def measure(kind):
        async with seated(kind, 1000 // SEATS) as server:
            for table in server.tables:
                table.answer_at_once()
            await asyncio.sleep(2)
            assert server.moves()
            return _kilobytes_each(server)

    ours, released, floor = await alternate(rounds, measure, PRESIDENT, RELEASE, FLOOR)
    compare(f"against {RELEASE}", ours, released, "KB", at_most=1)
    compare("against the floor", ours, floor, "KB", at_most=1.45)


async def latency(rounds):
    """From a move to the last seat's update, at 1,000 tables that each move once a second."""

    async def measure(kind):
        async with seated(kind, 1000) as server:
            # Long enough to include a round of either server's keepalive pings.
            return await _slowest_at_a_move_a_second(server, 20)

    runs = await alternate(rounds, measure, PRESIDENT, RELEASE)
    compare(f"99th percentile, against {RELEASE}", *runs, "ms", at_most=1)


async def crowd(rounds):
    """5,000 connections that arrive together, at tables that then move once a second."""

    async def measure(kind, tables=5000 // SEATS):
        async with running(kind, "--max-tables", tables) as server:
            codes = await server.new_tables(tables)
            seating = await timed(asyncio.gather(*map(server.seat, codes)))
            delays = await delays_during(asyncio.sleep(5), server)
            return seating, max(delays) * 1000, _kilobytes_each(server)

    ours, *theirs = await alternate(max(1, rounds // 3), measure, PRESIDENT, RELEASE, FLOOR)
    for kind, runs in zip((RELEASE, FLOOR), theirs, strict=True):
        seating, stop, size = zip(zip(*ours, strict=True), zip(*runs, strict=True), strict=True)
        compare(f"seating them all, against {kind}", *seating, "s")
        compare(f"the slowest move in the next 5 s, against {kind}", *stop, "ms")
        compare(f"memory per connection, against {kind}", *size, "KB")


async def _slowest_at_a_move_a_second(server, seconds):
    delays = await delays_during(asyncio.sleep(seconds), server)
    if (share := len(delays) / len(server.tables) / seconds) < 0.99:
        print(f"  MISSED: the {server.kind} kept up with only {share:.0%} of the moves")
    return slowest(delays)


def _kilobytes_each(server):
    return (server.memory() - server.empty_memory) / (SEATS * len(server.tables)) / 1000


ROWS = (cpu, sent, memory, latency, crowd)
