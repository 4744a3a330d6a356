"""The `president` command. This is the only server module that imports the client.

Each subcommand imports what it needs when it runs, so a server never loads the terminal's
libraries, and `websockets` is not imported before its limit has been set.
"""

import logging
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from ..storage.errors import StorageError
from ..storage.usual_folder import bring_from_app_data, usual_folder
from .flags import parser
from .process import safe_streams, stopping_as_on_ctrl_c, tell


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    commands = {
        "host": _host,
        "backup": _backup,
        "links": _links,
        "join": _join,
        "watch": _watch,
        "bot": _bot,
        "arena": _arena,
    }
    with safe_streams():
        arguments = parser().parse_args(argv)
        try:
            with stopping_as_on_ctrl_c():
                if getattr(arguments, "data", None) == usual_folder():
                    bring_from_app_data(arguments.data, partial(tell, stream=sys.stdout))
                return commands[arguments.command](arguments)
        except KeyboardInterrupt:
            return 0 if arguments.command == "host" else 130
        except StorageError as error:
            return _fail(error)
        except BrokenPipeError:
            return 0  # As after `| head`.


def _fail(error: Exception) -> int:
    print(f"president: {error}", file=sys.stderr)
    return 1


def _host(arguments: Namespace) -> int:
    # Cookies ignore ports, so other apps on this computer can make a browser's request pass the
    # library's usual limit of 8 KB a line.
    os.environ.setdefault("WEBSOCKETS_MAX_LINE_LENGTH", str(64 * 1024))
    import president_client
    from president_client.bots._loading import LEVELS

    from ..net.listener import ListenError
    from .serve import Options, host

    logging.basicConfig(format="president: %(message)s")
    options = Options(
        bind=arguments.bind,
        port=arguments.port,
        data=arguments.data,
        pace=arguments.pace,
        away=arguments.away,
        max_tables=arguments.max_tables,
        max_connections=arguments.max_connections,
        invite_only=arguments.invite_only or arguments.url is not None,
        url=arguments.url,
        open_browser=not arguments.no_open,
    )
    # Imported only when it is first asked, since it loads numpy and its weights.
    coach = partial(import_module, "president_client._coach")
    web = Path(president_client.__file__).with_name("web")
    try:
        # The house's bots keep nothing between moves, so one of each level serves every seat.
        host(options, cache(lambda level: LEVELS[level]()), coach, web)
    except ListenError as error:
        return _fail(error)
    return 0


def _backup(arguments: Namespace) -> int:
    from .owner import back_up

    print(back_up(arguments.data, arguments.file), end="")
    return 0


def _links(arguments: Namespace) -> int:
    from .owner import links

    print(links(arguments.data), end="")
    return 0


def _join(arguments: Namespace) -> int:
    from president_client import _terminal

    return _terminal.join(arguments.url, arguments.name)


def _watch(arguments: Namespace) -> int:
    from president_client import _terminal

    return _terminal.watch(arguments.url)


def _bot(arguments: Namespace) -> int:
    from president_client import _terminal

    which = arguments.strategy or arguments.level or "ace"
    return _terminal.bot(arguments.url, which, arguments.name, deal=arguments.deal)


def _arena(arguments: Namespace) -> int:
    from president_client import _arena

    return _arena.run(
        **{name: value for name, value in vars(arguments).items() if name != "command"}
    )
