"""Frames to messages and back. This is the one place where input is validated."""

from collections.abc import Callable
from typing import Annotated, Any, Final

import msgpack
import orjson
from attrs import field, frozen

from ._schema import Mismatch, OpenEnded, reader, write
from .messages import ClientMessage, ServerMessage

__all__ = ["CODECS", "JSON", "MSGPACK", "BadMessage", "Codec"]

_MAX_DEPTH: Final = 16
_MAX_ITEMS: Final = 256
_TOO_BIG: Final = f"must nest at most {_MAX_DEPTH} deep, with at most {_MAX_ITEMS} items in a level"

_read_request: Final = reader(ClientMessage)
_read_reply: Final = reader(Annotated[ServerMessage, OpenEnded])


class BadMessage(ValueError):
    """The peer sent a frame that is not a message. The text is fit to send back."""


@frozen
class Codec:
    """One of the protocol's two encodings: `MSGPACK` or `JSON`."""

    subprotocol: str
    _dump: Callable[[object], bytes | str] = field(repr=False)
    _load: Callable[[bytes | str, int], Any] = field(repr=False)

    def encode(self, message: ClientMessage | ServerMessage) -> bytes | str:
        """Return the frame for a message: bytes for a binary frame, str for a text one."""
        return self._dump(message)

    def decode_client(self, frame: bytes | str) -> ClientMessage:
        """Read what a client sent, or raise `BadMessage`."""
        try:
            data = self._load(frame, _MAX_ITEMS)
            _check_size(data, _MAX_DEPTH)
            message: ClientMessage = _read_request(data)
        except Mismatch as mismatch:
            raise BadMessage(f"Not understood: {mismatch}.") from None
        return message

    def decode_server(self, frame: bytes | str) -> ServerMessage | None:
        """Read what the server sent, or raise `BadMessage`. An unknown message is None."""
        try:
            message: ServerMessage | None = _read_reply(self._load(frame, len(frame)))
        except Mismatch as mismatch:
            raise BadMessage(f"Not understood: {mismatch}.") from None
        return message


def _check_size(data: Any, depth: int) -> None:
    if type(data) is dict:
        data = data.values()
    elif type(data) is not list:
        return
    if depth == 0 or len(data) > _MAX_ITEMS:
        raise Mismatch(_TOO_BIG)
    for item in data:
        _check_size(item, depth - 1)


def _dump_msgpack(message: object) -> bytes:
    return msgpack.packb(message, default=write)


def _load_msgpack(frame: bytes | str, max_items: int) -> Any:
    if not isinstance(frame, bytes):
        raise Mismatch("must be a binary frame")
    try:
        # Without the caps, a few array headers make the decoder allocate megabytes.
        return msgpack.unpackb(frame, max_array_len=max_items, max_map_len=max_items, max_ext_len=0)
    except (ValueError, msgpack.UnpackException):
        raise Mismatch(f"must be plain msgpack, and {_TOO_BIG}") from None


def _dump_json(message: object) -> str:
    return orjson.dumps(message, default=write).decode()


def _load_json(frame: bytes | str, _max_items: int) -> Any:
    if not isinstance(frame, str):
        raise Mismatch("must be a text frame")
    try:
        # Unlike `json`, this refuses NaN, 1e999, half a surrogate pair and endless nesting, none
        # of which could be passed on to another seat or saved.
        return orjson.loads(frame)
    except ValueError:
        raise Mismatch(f"must be JSON, and {_TOO_BIG}") from None


MSGPACK: Final = Codec("president.v1.msgpack", _dump_msgpack, _load_msgpack)
JSON: Final = Codec("president.v1.json", _dump_json, _load_json)

CODECS: Final = {codec.subprotocol: codec for codec in (MSGPACK, JSON)}
"""Each codec, by the WebSocket subprotocol that picks it."""
