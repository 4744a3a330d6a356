"""One measurement of one server for each row of `docs/performance.md`."""

import asyncio
import time
from statistics import quantiles

from tests.benchmark.load import SEATS
from tests.benchmark.servers import PRESIDENT, seated


async def cpu_per_move(server, seconds=1):
    """Microseconds of the server's CPU, and of the load's, with clients that answer at once."""
    for table in server.tables:
        table.answer_at_once()
    await asyncio.sleep(seconds / 4)
    moves, cpu, own_cpu = server.moves(), server.cpu(), time.process_time()
    await asyncio.sleep(seconds)
    cpu, own_cpu = server.cpu() - cpu, time.process_time() - own_cpu
    moves = server.moves() - moves
    await server.come_to_rest()
    return cpu / moves * 1e6, own_cpu / moves * 1e6


async def memory_per_connection(kind, connections=1000, seconds=3):
    """Kilobytes over the empty server's, once the tables have been playing."""
    async with seated(kind, connections // SEATS) as server:
        for table in server.tables:
            table.answer_at_once()
        await asyncio.sleep(seconds)
        assert server.moves()
        return (server.memory() - server.empty_memory) / connections / 1000


async def slowest_moves(kind, tables=1000, seconds=20):
    """The 99th percentile, in milliseconds, with moves spread evenly over each second.

    It lasts long enough to include a round of either server's keepalive pings.
    """
    async with seated(kind, tables) as server:
        delays, start = [], time.perf_counter()
        for turn in range(tables * seconds):
            table = server.tables[turn % tables]
            table.delays = delays
            await asyncio.sleep(start + turn / tables - time.perf_counter())
            table.move()
        await asyncio.sleep(0.5)
        assert server.moves() > 0.99 * tables * seconds, "the server did not keep up"
        return quantiles(delays, n=100)[98] * 1000


async def memory_after(*hands):
    """Megabytes of the whole server after each number of hands at one table."""
    async with seated(PRESIDENT, 1) as server:
        (table,), sizes = server.tables, []
        for table.last_hand in (number + 1 for number in hands):
            table.answer_at_once()
            while table.hand_no < table.last_hand:
                await asyncio.sleep(0.2)
                server.moves()
            sizes.append(server.memory() / 1e6)
        return sizes


async def cpu_while_deserted(tables=1000, seconds=10):
    """Milliseconds of CPU, with every table left in mid-hand."""
    async with seated(PRESIDENT, tables) as server:
        for table in server.tables:
            table.answer_at_once()
        await asyncio.sleep(1)
        for table in server.tables:
            table.leave()
        await asyncio.sleep(3)
        cpu = server.cpu()
        await asyncio.sleep(seconds)
        return (server.cpu() - cpu) * 1000
