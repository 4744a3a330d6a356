"""`president join`, `watch` and `bot`. Each prints its own errors and returns an exit status."""

import asyncio
import getpass
import sys
from collections.abc import Callable

from rich.console import Console

from president_protocol.player import BotError

from .._cli.failure import failure
from .._net.address import read_address
from .._net.bot_seat import seat_bot
from .._net.errors import TableError
from ..bots._loading import UnknownBot, load
from .bot_log import BotLog
from .screens import LiveScreen, Screen
from .text import plain
from .visit import visit

__all__ = ["bot", "join", "watch"]


def join(url: str, name: str | None) -> int:
    """Play. With no name, ask for one on a terminal, or else use the login name."""

    def play(console: Console) -> None:
        address = read_address(url)  # A bad one is reported before a name is asked for.
        called = _sendable(_ask_name(console) if name is None else name)
        asyncio.run(visit(address, called, _screen(console)))

    return _run(play)


def watch(url: str) -> int:
    """Spectate."""
    return _run(lambda console: asyncio.run(visit(read_address(url), None, _screen(console))))


def bot(url: str, which: str, name: str | None, *, deal: bool = False) -> int:
    """Seat a level or a `module:name` until Ctrl-C."""

    def play(console: Console) -> None:
        player, log = load(which)(), BotLog(Screen(console).say)
        called = _sendable(name or type(player).__name__[:20])
        asyncio.run(seat_bot(url, player, called, deal=deal, on_message=log.hear))

    return _run(play)


def _run(command: Callable[[Console], None]) -> int:
    try:
        command(Console(markup=False, emoji=False, highlight=False))
    except (KeyboardInterrupt, EOFError):
        pass
    except TableError as error:
        print(plain(failure(error)), file=sys.stderr)
        return 1
    except (BotError, UnknownBot) as error:
        print(*map(plain, failure(error).splitlines()), sep="\n", file=sys.stderr)
        return 1
    return 0


def _interactive(console: Console) -> bool:
    streams = (sys.stdin, sys.stdout)
    return all(stream and stream.isatty() for stream in streams) and not console.is_dumb_terminal


def _screen(console: Console) -> Screen:
    return LiveScreen(console) if _interactive(console) else Screen(console)


def _ask_name(console: Console) -> str:
    try:
        login = getpass.getuser()[:20]
    except (KeyError, ImportError, OSError):
        login = "Player"
    typed = input(f"Your name [{plain(login)}]: ") if _interactive(console) else ""
    return typed.strip() or login


def _sendable(name: str) -> str:
    """Bytes that the system could not decode become question marks."""
    return name.encode(errors="replace").decode()
