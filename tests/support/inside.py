"""The real server inside the test's own process, where its parts can be made to fail."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

import president_client
from president_client.bots._loading import LEVELS
from president_server.lobby.lobby import Lobby
from president_server.net.assets import Assets
from president_server.net.gate import Gate
from president_server.net.listener import listen
from president_server.net.owner import OwnerServices
from president_server.net.pages import Pages
from president_server.net.server import serving
from president_server.storage.folder import open_journal
from president_server.table.environment import Environment
from tests.support.host import PASS
from tests.support.offline import coach
from tests.support.wire import PATIENCE

WEB = Path(president_client.__file__).with_name("web")
KEY = "0" * 48


@asynccontextmanager
async def server_inside(data, max_tables=1000):
    environment = Environment(
        lambda level: LEVELS[level](),
        coach,
        Random(0),
        "no owner",
        pace=0,
        away_seconds=30,
        date=time.time,
    )
    with closing(open_journal(data)) as journal, listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        lobby = Lobby(environment, journal, max_tables)
        pages = Pages(Assets(WEB), "127.0.0.1", Gate(PASS, port), KEY)
        owner = OwnerServices(KEY, pages.gate, pages.tickets, pages.invitations, journal)
        async with serving(listener, lobby, pages, owner, 1000):
            yield SimpleNamespace(port=port, lobby=lobby, journal=journal)


async def at_rest(server):
    """Wait until the server has noticed that everyone has gone, and none is reloading."""
    async with asyncio.timeout(PATIENCE):
        while server.lobby.runners:
            for runner in list(server.lobby.runners.values()):
                runner._let_go()
            await asyncio.sleep(0.01)


@contextmanager
def stuck_disk(journal):
    """Hold up every commit until the block ends. Await what this yields to see one begin."""
    transact, started, disk = journal._transact, threading.Event(), threading.Event()

    def slowly(*changes, **options):
        started.set()
        disk.wait(PATIENCE)
        transact(*changes, **options)

    journal._transact = slowly
    try:
        yield partial(asyncio.to_thread, started.wait, PATIENCE)
    finally:
        disk.set()
