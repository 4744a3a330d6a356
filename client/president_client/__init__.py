"""President's clients: the bots, the Python API, the terminal and the web pages.

The names below are the public API. `docs/python.md` and `docs/bots.md` show them in use.
"""

from president_protocol.messages import Event, GiveAsk, Option, PlayAsk, View
from president_protocol.player import Bot, BotError

from ._net.bot_seat import seat_bot
from ._net.connection import Connection, Dropped
from ._net.errors import TableError

__all__ = [
    "Bot",
    "BotError",
    "Connection",
    "Dropped",
    "Event",
    "GiveAsk",
    "Option",
    "PlayAsk",
    "TableError",
    "View",
    "seat_bot",
]
