"""One client's socket, as a `Link` that never makes a table wait."""

import asyncio
from typing import Any, Final

from websockets.asyncio.server import ServerConnection, broadcast

from president_protocol.codec import CODECS, Codec
from president_protocol.messages import ServerMessage

# Pages are connections too, and a browser opens about six at once.
_ROOM_FOR_PAGES: Final = 500


class Connections:
    """Every TCP connection, whether or not it has become a WebSocket."""

    def __init__(self, max_sockets: int) -> None:
        self.transports: set[asyncio.Transport] = set()
        self.limit = max_sockets + _ROOM_FOR_PAGES

    def make(self, *args: Any, **kwargs: Any) -> ServerConnection:
        connection = _Connection(*args, **kwargs)
        connection.registry = self
        return connection

    def abort_all(self) -> None:
        """Drop everyone at once. A browser's idle preconnect would otherwise delay shutdown."""
        self.limit = 0  # For any that has been accepted, but is not yet listed.
        for transport in list(self.transports):
            transport.abort()


class _Connection(ServerConnection):
    registry: Connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.registry.transports.add(self.transport)
        if len(self.registry.transports) > self.registry.limit:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.registry.transports.discard(self.transport)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        # The peer has stopped reading. Nothing else would ever drop it: the keepalive's ping
        # waits in the same buffer.
        super().pause_writing()
        self.transport.abort()


class SocketLink:
    def __init__(self, socket: ServerConnection) -> None:
        self.codec: Codec = CODECS[str(socket.subprotocol)]
        self.closing: asyncio.Task[None] | None = None
        self._socket = socket

    def send(self, message: ServerMessage) -> None:
        if self.closing is None and not self._socket.transport.is_closing():
            # `broadcast` is the library's way to send without awaiting.
            broadcast((self._socket,), self.codec.encode(message))

    def close(self) -> None:
        if self.closing is None:
            self.closing = asyncio.create_task(self._socket.close())
