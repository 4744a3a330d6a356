"""What `president bot` says while its bot plays."""

from collections.abc import Callable

from president_protocol.messages import Ended, Error, Roster, ServerMessage, Update, Welcome

from .._net.connection import Dropped
from .house import Titles
from .table import titles_at
from .words import PLACES


class BotLog:
    """One line for each hand, and one for each change in the connection."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._seated = False
        self._online = True
        self._titles: Titles = {}

    def hear(self, message: ServerMessage | Dropped) -> None:
        match message:
            case Dropped():
                self._online = False
                self._say("Lost the connection. Reconnecting...")
            case Welcome() if not self._online:
                self._online = True
                self._say("Reconnected.")
            case Welcome() if not self._seated:
                self._seated = True
                when = " from the next hand" if message.seat is None else ""
                who = message.name or "The bot"
                self._say(f"{who} plays at table {message.code}{when}. Ctrl-C gives the seat back.")
            case Roster():
                self._titles = titles_at(message)
            case Update(view=view) if any(isinstance(event, Ended) for event in message.events):
                if view.seat is not None:
                    place = PLACES[view.order.index(view.seat)]
                    title = self._titles.get(view.titles[view.seat] or "")
                    self._say(f"Hand {view.hand_no}: {place} of {len(view.order)}, {title}.")
            case Error() if message.code not in ("paused", "stale_ask"):
                self._say(message.message)
