"""The TCP connections: how many there may be, and dropping those that have gone silent."""

import asyncio
import logging
import math
import time
from typing import Any, Final

from websockets.asyncio.server import ServerConnection
from websockets.protocol import OPEN

from ..limits import SILENT_SECONDS, STRANGERS
from .garbage import Collector
from .listener import open_file_limit
from .strangers import Strangers

# Pages are connections too, and a browser opens about six at once.
_ROOM_FOR_PAGES: Final = 500
_SPARE_FILES: Final = 16
_SECONDS_BETWEEN_WARNINGS: Final = 600

_log: Final = logging.getLogger(__name__)


class Connections:
    """Every TCP connection, whether or not it has become a WebSocket.

    A connection is a stranger until the gate has admitted its request. Strangers have room
    of their own, in which a new one always finds a place, so that they can keep no guest out.
    """

    def __init__(self, max_sockets: int) -> None:
        self._transports: dict[asyncio.Transport, int] = {}
        """The garbage collector's pass that each came after."""
        self._strangers = Strangers()
        self._limit = max_sockets + _ROOM_FOR_PAGES
        self._stopping = False
        self._collector = Collector()
        self._warned_at = -math.inf

    def make(self, *args: Any, **kwargs: Any) -> ServerConnection:
        connection = _Connection(*args, **kwargs)
        connection.registry = self
        return connection

    def admit(self, transport: asyncio.Transport) -> None:
        self._transports[transport] = self._collector.opened(len(self._transports))
        files = open_file_limit()
        self._strangers.add(transport)
        if len(self._strangers) > min(STRANGERS, files // 2):
            self._drop(self._strangers.next_to_go())
        if self._stopping:
            self._drop(transport)
        elif self._is_overfull():
            self._turn_away(transport, "there are too many. Raise --max-connections.")
        # A new file gets the lowest free number. With none left, the event loop would drop
        # connections without a word, and the database could not open what it needs.
        elif transport.get_extra_info("socket").fileno() >= files - _SPARE_FILES:
            self._turn_away(transport, f"only {files} files may be open. Raise `ulimit -n`.")

    def may_send(self, transport: asyncio.Transport, size: int) -> bool:
        """Drop a stranger whose request is longer than any browser's."""
        if not (allowed := self._strangers.may_send(transport, size)):
            self._drop(transport)
        return allowed

    def welcome(self, guest: ServerConnection) -> bool:
        """Count it as a stranger no more, and return whether there is room for it."""
        self._strangers.discard(guest.transport)
        return not self._is_overfull()

    def forget(self, transport: asyncio.Transport) -> None:
        if (opened_after := self._transports.pop(transport, None)) is not None:
            self._collector.closed(opened_after)
        self._strangers.discard(transport)

    def abort_all(self) -> None:
        """Drop everyone at once. A browser's idle preconnect would otherwise delay shutdown."""
        self._stopping = True  # For any that has been accepted, but is not yet listed.
        for transport in list(self._transports):
            self._drop(transport)

    def _is_overfull(self) -> bool:
        return len(self._transports) - len(self._strangers) > self._limit

    def _drop(self, transport: asyncio.Transport) -> None:
        self.forget(transport)
        transport.abort()

    def _turn_away(self, transport: asyncio.Transport, why: str) -> None:
        self._drop(transport)
        if time.monotonic() - self._warned_at > _SECONDS_BETWEEN_WARNINGS:
            self._warned_at = time.monotonic()
            _log.warning("Turning connections away: %s", why)


class _Connection(ServerConnection):
    """What this overrides is mostly asyncio's `Protocol`, since the library has no hooks for it."""

    __slots__ = ("_heard_at", "_watch", "registry")
    registry: Connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._watch: asyncio.TimerHandle | None = None
        self.registry.admit(self.transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.registry.forget(self.transport)
        if self._watch:
            self._watch.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        if self.registry.may_send(self.transport, len(data)):
            super().data_received(data)

    def pause_writing(self) -> None:
        # The peer has stopped reading, and a ping would wait in the same buffer.
        super().pause_writing()
        self.transport.abort()

    def start_keepalive(self) -> None:
        """Ping only a peer that is silent. The library would ping all, with a task for each."""
        self._check_pulse(None)

    def _check_pulse(self, heard_before_the_ping: float | None) -> None:
        heard, later = self._heard_at, self.loop.call_later
        if heard == heard_before_the_ping:
            self.transport.abort()
        elif (left := heard + SILENT_SECONDS - time.monotonic()) > 0:
            self._watch = later(left, self._check_pulse, None)
        else:
            self._watch = later(SILENT_SECONDS, self._check_pulse, heard)
            if self.state is OPEN:
                self.protocol.send_ping(b"")
                self.send_data()
