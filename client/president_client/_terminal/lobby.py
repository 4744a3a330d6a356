"""From a server's bare address to one of its tables, old or new."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, TypeVar, get_args

import msgspec
from websockets.exceptions import WebSocketException

from president_protocol.codec import MSGPACK, BadMessage
from president_protocol.messages import (
    MAX_SEATS,
    MIN_SEATS,
    Create,
    Created,
    Error,
    Level,
    Listing,
    Speed,
    Tables,
)
from president_rules import Rules

from .._cli.typed_rules import read_rules
from .._net.address import Address, read_code
from .._net.dialling import TIME_TO_ANSWER, dial, unreachable
from .._net.errors import TableError, refused
from .screens import Screen
from .text import counted, folded
from .typed_cards import Unclear

_Answer = TypeVar("_Answer", Tables, Created)

_MOST_LISTED: Final = 12
_NEW: Final = "`new` for a new table, or such as `new ace 5 scum` for its bots, seats and rules"
_PHASES: Final = {"waiting": "not yet dealt", "over": "between hands"}


async def choose_table(server: Address, screen: Screen, *, watching: bool) -> str | None:
    """Return a table's code, or None if the person gives up. Raises `TableError`."""
    _show((await _ask(server, Tables)).tables, screen)
    while (line := await screen.next_line()) is not None:
        verb, _, rest = folded(line).partition(" ")
        try:
            if verb in ("quit", "exit") and not rest:
                break
            if verb == "new":
                return (await _ask(server, Created, wanted(rest, watching=watching))).code
            tables, code = (await _ask(server, Tables)).tables, read_code(line)
            if any(table.code == code for table in tables):
                return code
            if line and verb not in ("help", "list"):
                screen.say(f'No table here has the code "{code or line[:30]}".', "yellow")
            _show(tables, screen)
        except (Unclear, TableError) as error:
            screen.say(str(error), "yellow")
    return None


def _show(tables: Sequence[Listing], screen: Screen) -> None:
    # Where people are now comes first, and a stable sort keeps the latest used first after that.
    ranked = sorted(tables, key=lambda table: (table.bots_only, not table.online))
    for table in ranked[:_MOST_LISTED]:
        screen.say(f"`{table.code}`  {_described(table)}")
    if hidden := len(ranked[_MOST_LISTED:]):
        screen.say(f"And {hidden:,} more.", "dim")
    screen.say(f"Type a code, or {_NEW}." if tables else f"There are no tables yet. Type {_NEW}.")


def _described(table: Listing) -> str:
    people = "bots only" if table.bots_only else counted(table.people, "player")
    facts = [
        *filter(None, [table.name]),
        people,
        f"{table.online} online",
        f"{table.seats} seats",
        f"{table.level.title()} bots",
    ]
    return ", ".join([*facts, _PHASES.get(table.phase, "in mid-hand"), *["locked"] * table.locked])


def wanted(text: str, *, watching: bool) -> Create:
    """Its level, seats, speed and rules may come in any order."""
    fields: dict[str, Any] = {"level": "sprout", "bots_only": watching or None}
    rules = []
    for word in re.findall(r"[^\s,]+|,", text):
        if word.removesuffix("s") in get_args(Level):
            fields["level"] = word.removesuffix("s")
        elif word in get_args(Speed):
            fields["speed"] = word
        elif word not in ("table", "seats", "bots", "rules"):
            rules.append(word)
    try:
        seats, chosen = _seats_and_rules(rules)
    except ValueError as error:
        raise Unclear(f"{error} The bots are {', '.join(get_args(Level))}.") from None
    if seats is not None and not MIN_SEATS <= seats <= MAX_SEATS:
        raise Unclear(f"A table has from {MIN_SEATS} to {MAX_SEATS} seats.")
    return msgspec.convert(fields | {"seats": seats, "rules": chosen.names}, Create)


def _seats_and_rules(words: list[str]) -> tuple[int | None, Rules]:
    """A number is the seats if the rest reads without it, as `3 leads` does not."""
    numbers = [at for at, word in enumerate(words) if re.fullmatch("[0-9]{1,9}", word)]
    faults = []
    for at in (*numbers, None):
        try:
            rules = read_rules(" ".join(word for n, word in enumerate(words) if n != at))
            return None if at is None else int(words[at]), rules
        except ValueError as fault:
            faults.append(fault)
    raise faults[0]


async def _ask(server: Address, kind: type[_Answer], request: Create | None = None) -> _Answer:
    """Each question has a connection of its own, so that none can go stale at the prompt."""
    try:
        async with asyncio.timeout(TIME_TO_ANSWER), await dial(server.socket) as link:
            if request:
                await link.send(MSGPACK.encode(request))
            while True:
                with suppress(BadMessage):
                    message = MSGPACK.decode_server(await link.recv())
                    if isinstance(message, Error):
                        raise refused(message)
                    if isinstance(message, kind):
                        return message
    except (OSError, WebSocketException) as fault:
        raise unreachable(server.socket, fault) from fault
