"""One client's WebSocket, as a `Link` that never makes a table wait."""

import asyncio
from struct import pack
from typing import Final

from websockets.asyncio.server import ServerConnection
from websockets.protocol import OPEN

from president_protocol.codec import CODECS, Codec
from president_protocol.messages import ServerMessage

_WHOLE_TEXT: Final = 0x81
_WHOLE_BINARY: Final = 0x82


class SocketLink:
    __slots__ = ("_protocol", "_socket", "_transport", "closing", "codec")

    def __init__(self, socket: ServerConnection) -> None:
        self.codec: Codec = CODECS[str(socket.subprotocol)]
        self.closing: asyncio.Task[None] | None = None
        self._socket, self._protocol, self._transport = socket, socket.protocol, socket.transport

    def send(self, message: ServerMessage) -> None:
        self.write(self.frame(message))

    def frame(self, message: ServerMessage) -> bytes:
        return framed(self.codec.dump(message), self.codec.is_text)

    def write(self, frame: bytes) -> None:
        if self._protocol.state is OPEN and not (self.closing or self._transport.is_closing()):
            self._transport.write(frame)

    def close(self) -> None:
        if self.closing is None:
            self.closing = asyncio.create_task(self._socket.close())


def framed(message: bytes, is_text: bool) -> bytes:
    """Put a server's WebSocket header on a message (RFC 6455, section 5.2).

    The library's `broadcast` writes the same bytes, but adds about a tenth to a move's cost.
    """
    kind, size = _WHOLE_TEXT if is_text else _WHOLE_BINARY, len(message)
    if size < 126:
        return pack("!BB", kind, size) + message
    if size < 2**16:
        return pack("!BBH", kind, 126, size) + message
    return pack("!BBQ", kind, 127, size) + message
