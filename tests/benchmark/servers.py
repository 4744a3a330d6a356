"""The servers under test, each in a fresh process."""

import asyncio
import compileall
import ctypes
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import psutil

from president_protocol import messages as m
from president_protocol.codec import CODECS
from tests.benchmark.load import SEATS, Table
from tests.support import slow_disk
from tests.support.host import Host
from tests.support.offline import OfflineTable
from tests.support.wire import Wire

PRESIDENT, FLOOR, UVLOOP_FLOOR = "President server", "floor", "floor on uvloop"
RELEASE = "4f5b147"
_SEATED_TOGETHER = 10
_ROOT = Path(__file__).parents[2]


class Server:
    def __init__(self, kind, host, encoding):
        self.kind = kind
        self.host = host
        self.port = host.port
        self.process = psutil.Process(host.process.pid)
        self.empty_memory = self.memory()
        self.tables = []
        self._encoding = encoding

    def cpu(self):
        """Seconds, for all its threads. `psutil` would give them only to a hundredth."""
        clock = ctypes.c_int()
        assert ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock)) == 0
        return time.clock_gettime(clock.value)

    def memory(self):
        return self.process.memory_info().rss

    def moves(self):
        assert not any(table.lost for table in self.tables), "the server dropped a client"
        return sum(table.moves for table in self.tables)

    async def new_tables(self, count, level="scout", **wanted):
        if self.kind in (FLOOR, UVLOOP_FLOOR):
            return range(count)
        lobby = await Wire.open(self.port)
        for _ in range(count):
            await lobby.send("create", level=level, **wanted)
        codes = [(await lobby.next("created"))["code"] for _ in range(count)]
        await lobby.close()
        return codes

    async def seat(self, code):
        self.tables.append(table := Table())
        await table.sit_down(self.port, code, self._encoding)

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


@cache
def checked_out(commit):
    """A folder with that commit's packages, from this clone's history."""
    folder = tempfile.TemporaryDirectory()
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=_ROOT)
    ZipFile(BytesIO(archive)).extractall(folder.name)
    compileall.compile_dir(folder.name, quiet=2)
    return folder


def environment_of(kind, base=None):
    """That in which Python imports our packages, or a release's."""
    environment = dict(base or os.environ)
    if kind != PRESIDENT:
        parts = [Path(checked_out(kind).name, part) for part in ("protocol", "server", "client")]
        environment["PYTHONPATH"] = os.pathsep.join(map(str, parts))
    return environment


@asynccontextmanager
async def running(kind, *flags, encoding="json", saved=None, slow=False, **options):
    """`saved` is a data folder to start from a copy of, and `slow` slows the disk."""
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        if saved:
            shutil.copytree(saved.folder, data)
        if kind not in (FLOOR, UVLOOP_FLOOR):
            options["env"] = environment_of(kind, slow_disk.environment(folder) if slow else None)
        else:
            (script := Path(folder, "recording")).write_bytes(recording(encoding))
            loop = "uvloop" if kind == UVLOOP_FLOOR else "asyncio"
            floor = Path(__file__).with_name("floor.py")
            options = {"command": [sys.executable, floor, loop, script]}
        server = Server(kind, Host(data, "--pace", 1, *flags, **options), encoding)
        try:
            yield server
        finally:
            server.host.kill()
            for table in server.tables:
                table.leave()
            await asyncio.sleep(0)
        assert "Traceback" not in server.host.output, server.host.output


@asynccontextmanager
async def seated(kind, tables, encoding="json", *flags, **options):
    async with running(kind, *flags, encoding=encoding, **options) as server:
        codes = await server.new_tables(tables)
        for at in range(0, tables, _SEATED_TOGETHER):
            await asyncio.gather(*map(server.seat, codes[at : at + _SEATED_TOGETHER]))
        yield server
