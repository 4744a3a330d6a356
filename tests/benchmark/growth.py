"""Rows that compare a server which has many tables or hands with one which has few."""

import asyncio
import json
import resource
import time
from functools import partial

from websockets.asyncio.client import connect

from president_protocol.codec import JSON
from president_protocol.messages import Recall
from president_server.limits import UNREAD_BYTES
from president_server.table.results import results
from president_server.table.story import story_of
from tests.benchmark.measures import SLICES, alternate, compare, cpu_per_move, show
from tests.benchmark.saved import saved
from tests.benchmark.servers import PRESIDENT, running, seated
from tests.support.long_evening import long_evening
from tests.support.wire import Wire, join, watch


async def scale(rounds):
    """CPU per move at 1,000 tables, against 100."""
    async with seated(PRESIDENT, 1000) as many, seated(PRESIDENT, 100) as few:
        runs = await alternate(rounds * SLICES // 2, partial(cpu_per_move, seconds=1), many, few)
    many, few = ([server for server, _ in found] for found in runs)
    compare("CPU per move", many, few, "µs", at_most=1.3)


async def growth(rounds):
    """The server's memory after many hands at 20 tables, against after a third as many."""
    async with seated(PRESIDENT, 20) as server:
        hands, sizes = (10 * rounds, 30 * rounds), []
        for each in hands:
            for table in server.tables:
                table.last_hand = each + 1
                table.answer_at_once()
            while any(table.hand_no <= each for table in server.tables):
                await asyncio.sleep(0.2)
                server.moves()
            sizes.append([server.memory() / 1e6])
    compare(f"after {20 * hands[1]:,} and {20 * hands[0]:,} hands", *reversed(sizes), "MB")


async def idle(rounds):
    """CPU with 1,000 tables that were left in mid-hand."""
    async with seated(PRESIDENT, 1000) as server:
        for table in server.tables:
            table.answer_at_once()
        await asyncio.sleep(1)
        for table in server.tables:
            table.leave()
        while server.process.num_fds() > 100:
            await asyncio.sleep(0.1)
        await asyncio.sleep(1)
        cpu = server.cpu()
        await asyncio.sleep(rounds)
        show("in a second", [(server.cpu() - cpu) * 1000 / rounds], "ms")


async def start(rounds):
    """Starting with 1,000 saved tables of 50 finished hands each, against an empty folder."""

    async def measure(folder):
        async with running(PRESIDENT, saved=folder) as server:
            ready, lobby = server.cpu() * 1000, await Wire.open(server.port)
            assert len((await lobby.receive())["tables"]) == (1000 if folder else 0)
            found = ready, server.cpu() * 1000, server.memory() / 1e6
            await lobby.close()
            return found

    runs = await alternate(rounds * 3, measure, saved(1000), None)
    ready, listed, size = zip(*(zip(*found, strict=True) for found in runs), strict=True)
    compare("CPU until it serves", *ready, "ms", at_most=1.3)
    compare("CPU until the first Home has its list", *listed, "ms", at_most=1.3)
    compare("memory then", *size, "MB")


async def lobby(rounds):
    """What a change at one of 1,000 tables sends to Home, and to a client of the whole list."""
    async with running(PRESIDENT, saved=saved(1000)) as server:
        options = {"subprotocols": ["president.v1.json"], "proxy": None}
        url = f"ws://127.0.0.1:{server.port}/ws"
        async with connect(f"{url}?changes", **options) as home, connect(url, **options) as old:
            sizes = {home: [], old: []}
            for reader in sizes:
                await reader.recv()
            for code in saved(1000).codes[:rounds]:
                spectator = await watch(server.port, code)
                for reader, found in sizes.items():
                    frame = await reader.recv(decode=False)
                    assert any(
                        t["code"] == code and t["online"] for t in json.loads(frame)["tables"]
                    )
                    found.append(len(frame) / 1000)
                await spectator.close()
    show("to Home", sizes[home], "KB", at_most=10)
    compare("against the whole list", *sizes.values(), "KB")


async def full(rounds):
    """CPU for a change that a full disk refuses, at 1,000 saved tables against 100."""

    async def measure(server, tries=20):
        cpu, folder = server.cpu(), folders[server]
        for code in folder.codes[:tries]:
            ada = await join(server.port, code, "", token=folder.token)
            assert await ada.refused("pause", on=True) == "server_fault"
            await ada.close()
        return (server.cpu() - cpu) / tries * 1000

    async with (
        running(PRESIDENT, saved=saved(1000)) as many,
        running(PRESIDENT, saved=saved(100)) as few,
    ):
        folders = {many: saved(1000), few: saved(100)}
        for server in folders:
            server.process.rlimit(resource.RLIMIT_FSIZE, (0, 0))  # Every write to a file fails.
        runs = await alternate(rounds * SLICES, measure, many, few)
    compare("with its reconnection", *runs, "ms", at_most=1.1)


async def story(rounds):
    """CPU for a hand's first `recall`, at 500 hands among eight longest names, against 50."""

    async def measure(evening):
        packed, here = evening
        began = time.process_time()
        told = results(story_of.__wrapped__(packed, here, (), 1), Recall(), here, here[0], 1)
        sizes.append(len(JSON.dump(told)) / 1000)
        return (time.process_time() - began) * 1000

    sizes = []
    for what, replaced in (("the same people", 0), ("seven new people each hand", 7)):
        evenings = long_evening(500, replaced), long_evening(50, replaced)
        compare(what, *await alternate(rounds * SLICES, measure, *evenings), "ms", at_most=10)
    show("the largest answer", [max(sizes)], "KB", at_most=UNREAD_BYTES // 1000)


ROWS = (scale, growth, idle, start, lobby, full, story)
