"""The two servers under test, each in a fresh process with its tables seated."""

import asyncio
import pickle
import sys
import tempfile
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

import psutil

from president_protocol import messages as m
from president_protocol.codec import CODECS
from tests.benchmark.load import SEATS, Table
from tests.support.host import Host
from tests.support.offline import OfflineTable
from tests.support.wire import Wire

FLOOR, PRESIDENT = "floor", "president"


class Server:
    def __init__(self, host):
        self.process = psutil.Process(host.process.pid)
        self.empty_memory = self.memory()
        self.tables = []

    def cpu(self):
        return sum(self.process.cpu_times()[:2])

    def memory(self):
        return self.process.memory_info().rss

    def moves(self):
        assert not any(table.lost for table in self.tables), "the server dropped a client"
        return sum(table.moves for table in self.tables)

    async def come_to_rest(self):
        for table in self.tables:
            table.eager = False
        while any(table.awaited for table in self.tables):
            self.moves()
            await asyncio.sleep(0.01)


@cache
def recording(encoding):
    """Twenty real hands, as frames: each seat's first update, then the four for each move."""
    table, codec = OfflineTable("scout"), CODECS[f"president.v1.{encoding}"]
    people = [table.join("Player") for _ in range(SEATS)]
    table.run_until(lambda: people[0].view.hand_no == 20 and people[0].view.phase == "over")
    frames = [[codec.encode(u) for u in p.inbox if isinstance(u, m.Update)] for p in people]
    first, *later = zip(*frames, strict=True)
    return pickle.dumps((codec.subprotocol, first, later))


async def create_tables(port, count):
    lobby = await Wire.open(port)
    for _ in range(count):
        await lobby.send("create", level="scout")
    codes = [(await lobby.next("created"))["code"] for _ in range(count)]
    await lobby.close()
    return codes


@asynccontextmanager
async def seated(kind, tables, encoding="json"):
    with tempfile.TemporaryDirectory() as folder:
        if kind == FLOOR:
            script = Path(folder, "recording")
            script.write_bytes(recording(encoding))
            host = Host(
                folder, command=[sys.executable, Path(__file__).with_name("floor.py"), script]
            )
        else:
            host = Host(Path(folder), "--pace", 1)
        server = Server(host)
        try:
            codes = range(tables) if kind == FLOOR else await create_tables(host.port, tables)
            server.tables = [Table() for _ in codes]
            for table, code in zip(server.tables, codes, strict=True):
                await table.sit_down(host.port, code, encoding)
            yield server
        finally:
            host.kill()
            for table in server.tables:
                table.leave()
            await asyncio.sleep(0)
