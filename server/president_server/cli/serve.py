"""`president host`: from the flags to a running server."""

import asyncio
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from random import SystemRandom

from attrs import frozen

from president_protocol.messages import Level
from president_protocol.player import Bot

from ..limits import STRANGERS
from ..lobby.lobby import Lobby
from ..net import addresses
from ..net.assets import Assets
from ..net.garbage import take_over_from_python
from ..net.gate import Gate
from ..net.listener import allow_open_files, listen
from ..net.loop import new_loop
from ..net.owner import OwnerServices
from ..net.pages import Pages
from ..net.server import serving
from ..secrets import digest
from ..storage import folder
from ..storage.errors import StorageError, is_busy
from ..table.environment import Coach, Environment
from .awake import StayAwake
from .banner import banner
from .process import on_stop, tell
from .running import RunningServer


@frozen
class Options:
    bind: str | None
    port: int | None
    data: Path
    pace: float
    away: float
    max_tables: int
    max_connections: int
    invite_only: bool
    url: str | None
    open_browser: bool


def host(
    options: Options, bot: Callable[[Level], Bot], coach: Callable[[], Coach], web: Path
) -> None:
    """Serve until stopped. Raises `StorageError` or `ListenError` if it cannot start."""
    allow_open_files(options.max_connections + STRANGERS + 1024)
    take_over_from_python()
    # A move changes threads several times, and each change waits this long for a thinking bot.
    sys.setswitchinterval(0.001)
    try:
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_serve(options, bot, coach, web))
    except StorageError as error:
        # Whoever asks for a pass or a port must not be led to think that they have got it.
        is_plain = not options.invite_only and options.bind is None and options.port is None
        if not (is_busy(error) and options.open_browser and is_plain):
            raise
        _open_the_running_one(options.data)


def _open_the_running_one(data: Path) -> None:
    """A second double click means "where is it?"."""
    tell("President is already running in another window, with that window's flags.\n", sys.stdout)
    # It cannot answer yet if it has only just started, and then it opens the page itself.
    with suppress(StorageError):
        server = RunningServer(data)
        with server.ask("ticket") as path:
            address = server.site + path
        webbrowser.open(address)


async def _serve(
    options: Options, bot: Callable[[Level], Bot], coach: Callable[[], Coach], web: Path
) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    with (
        on_stop(lambda: loop.call_soon_threadsafe(stopped.set)),
        closing(folder.open_journal(options.data)) as journal,
        listen(options.bind, options.port) as listener,
    ):
        port = listener.getsockname()[1]
        key = folder.owner_key(options.data)
        gate = Gate(folder.guests_pass(options.data), port, options.url, not options.invite_only)
        own = f"http://{addresses.for_this_computer(options.bind)}:{port}"
        # A fragment is never sent to a server, so no proxy can log it.
        owner_url = f"{gate.link(f'{own}/')}#key={key}"
        owner_pages = folder.write_owner_pages(options.data, owner_url)

        environment = Environment(
            bot, coach, SystemRandom(), digest(key), options.pace, options.away, time.time
        )
        lobby = Lobby(environment, journal, options.max_tables)
        pages = Pages(Assets(web), options.bind, gate, key)
        owner = OwnerServices(key, gate, pages.tickets, pages.invitations, journal)
        async with serving(listener, lobby, pages, owner, options.max_connections, StayAwake()):
            others = addresses.for_others(options.bind)
            tell(banner(others, own, lobby.size, owner_pages, gate), sys.stdout)
            if options.open_browser:
                address = own + pages.tickets.new_path()
                # Some launchers do not return until the browser is closed.
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            await stopped.wait()
