"""The real server inside the test's own process, where its parts can be made to fail."""

import asyncio
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

import president_client
from president_client.bots._loading import LEVELS
from president_server.lobby.lobby import Lobby
from president_server.net.assets import Assets
from president_server.net.listener import listen
from president_server.net.pages import Pages
from president_server.net.server import serving
from president_server.storage.folder import open_journal
from president_server.table.supplies import Supplies
from tests.support.offline import coach
from tests.support.wire import PATIENCE

WEB = Path(president_client.__file__).with_name("web")


@asynccontextmanager
async def server_inside(data, max_tables=1000):
    supplies = Supplies(
        lambda level: LEVELS[level](), coach, Random(0), "no owner", pace=0, away=30
    )
    with closing(open_journal(data)) as journal, listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        lobby = Lobby(supplies, journal, max_tables)
        async with serving(listener, lobby, Pages(Assets(WEB), "127.0.0.1", port), 1000):
            yield SimpleNamespace(port=port, lobby=lobby, journal=journal)


async def at_rest(server):
    """Wait until the server has noticed that everyone has gone, and none is reloading."""
    async with asyncio.timeout(PATIENCE):
        while server.lobby.runners:
            for runner in list(server.lobby.runners.values()):
                runner._let_go()
            await asyncio.sleep(0.01)
