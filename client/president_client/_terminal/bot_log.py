"""What `president bot` says while its bot plays."""

from collections.abc import Callable

from president_protocol.messages import Ended, Error, Roster, ServerMessage, Update, Welcome

from .._cli.catalogue import ordinal
from .._net.connection import Dropped
from .cast import hand_name, titles_at


class BotLog:
    """One line for each hand, and one for each change in the connection."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._seated = False
        self._online = True
        self._roster: Roster | None = None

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
                does = "waits for a seat" if message.seat is None else "plays"
                who = message.name
                self._say(f"{who} {does} at table {message.code}. Ctrl-C gives the place back.")
            case Roster():
                self._roster = message
            case Update(view=view) if any(isinstance(event, Ended) for event in message.events):
                if view.seat is not None and self._roster:
                    place = ordinal(view.order.index(view.seat) + 1)
                    title = titles_at(self._roster).get(view.titles[view.seat] or "")
                    hand = hand_name(view.hand_no, self._roster)
                    self._say(f"{hand}: {place} of {len(view.order)}, {title}.")
            case Error() if message.code not in ("paused", "stale_ask"):
                self._say(message.message)
