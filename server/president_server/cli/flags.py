"""The command line's grammar."""

import argparse
import math
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Final, get_args

from president_protocol.messages import MAX_SEATS, MIN_SEATS, Level
from president_rules import PRESETS

from ..net.listener import DEFAULT_PORT
from ..storage.usual_folder import usual_folder
from .site import read_site

_LEVELS: Final = get_args(Level)
_URL_HELP: Final = f"a table's link, such as 'http://192.168.1.20:{DEFAULT_PORT}/t/KQRB?pass=...'"
_SITE_HELP: Final = f"{_URL_HELP}, or the server's own to choose or make a table"


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="president", description="The card game President, for people in one room."
    )
    root.add_argument("--version", action="version", version=f"president {version('president')}")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        # An abbreviation that works today would stop working when a similar flag is added.
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    _host(command("host", "serve tables to the devices on this network"))
    backup = command("backup", "copy every table to a new file, while the server runs or not")
    backup.add_argument("file", metavar="FILE", type=_path, help="where to write the copy")
    _data(backup)
    _data(command("links", "print the running server's invitation and the owner's link"))
    join = command("join", "play at a table in this terminal")
    join.add_argument("url", metavar="URL", help=_SITE_HELP)
    join.add_argument("--name", help="your name at the table")
    watch = command("watch", "watch a table in this terminal")
    watch.add_argument("url", metavar="URL", help=_SITE_HELP)
    _bot(command("bot", "seat a bot at a table"))
    _arena(command("arena", "measure one bot against a table of another"))
    return root


def _host(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--bind", metavar="ADDR", help="the address to listen on (default: every interface)")
    add(
        "--port",
        metavar="N",
        type=_whole(0, 65535),
        help=f"the port (default: {DEFAULT_PORT}, or the next free one)",
    )
    _data(command)
    add(
        "--pace",
        metavar="SECONDS",
        type=_seconds,
        default=1.0,
        help="a bot's time for a play; all pauses scale with it (default: 1)",
    )
    add(
        "--away",
        metavar="SECONDS",
        type=_seconds,
        default=30.0,
        help="how long to wait for someone who has dropped before Auto covers (default: 30)",
    )
    add("--max-tables", metavar="N", type=_whole(1), default=1000, help="(default: 1000)")
    add("--max-connections", metavar="N", type=_whole(1), default=5000, help="(default: 5000)")
    add(
        "--invite-only",
        action="store_true",
        help="ask this computer for the pass too, as is needed behind a proxy or a tunnel",
    )
    add(
        "--url",
        metavar="URL",
        type=read_site,
        help="the address for invitations, such as a tunnel's or a proxy's; implies --invite-only",
    )
    add("--no-open", action="store_true", help="open no browser")


def _data(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--data",
        metavar="DIR",
        type=_path,
        default=usual_folder(),
        help="where tables are kept (default: %(default)s)",
    )


def _bot(command: argparse.ArgumentParser) -> None:
    command.add_argument("url", metavar="URL", help=_URL_HELP)
    which = command.add_mutually_exclusive_group()
    which.add_argument("--level", choices=_LEVELS, help="one of the house's bots (default: ace)")
    which.add_argument("--strategy", metavar="MODULE:NAME", help="a Bot class of your own")
    command.add_argument("--name", help="its name at the table (default: its class's)")
    command.add_argument("--deal", action="store_true", help="start the game, waiting for nobody")


def _arena(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("a", metavar="A", help=f"the one seat: {', '.join(_LEVELS)} or MODULE:NAME")
    add("b", metavar="B", help="every other seat, likewise")
    add("--seats", metavar="N", type=_whole(MIN_SEATS, MAX_SEATS), default=4, help="(default: 4)")
    add("--hands", metavar="N", type=_whole(1), default=2000, help="(default: 2000)")
    add("--seed", metavar="N", type=int, default=0, help="(default: 0)")
    add("--exchange", action="store_true", help="chain the hands, with titles and the exchange")
    add(
        "--rules",
        metavar="NAMES",
        action="append",
        default=[],
        help=f"house rules, such as revolution,eights_clear, or a preset: {', '.join(PRESETS)}",
    )
    add("--compare", metavar="C", help="also play this bot in A's seat, on the same deals")
    add("--jobs", metavar="N", type=_whole(1), help="processes (default: one for each core)")
    output = command.add_mutually_exclusive_group().add_argument
    output("--json", dest="as_json", action="store_true", help="print one JSON object")
    output("--show", metavar="N", type=_whole(1), help="print hand N, move by move")


def _path(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError(f"{text!r} is not a path")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not in anyone's home folder. For your own, begin it with ~/"
        ) from None


def _whole(least: int, most: float = math.inf) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            bounds = f"of at least {least}" if most == math.inf else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {bounds}")
        return int(text)

    return parse


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds, 0 or more")
