"""Frames to messages and back. It checks a message's shape; the table checks what it means.

Nothing is coerced: `"1"`, `1.0` and `true` are not 1. Unknown fields are ignored.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final, get_args

import msgpack
import msgspec

from .messages import Ask, ClientMessage, Event, Number, ServerMessage, Update

__all__ = ["CODECS", "JSON", "MSGPACK", "BadMessage", "Codec"]

_MAX_DEPTH: Final = 16
_MAX_ITEMS: Final = 256
_NESTING: Final = (dict, list)
_LIMITS: Final = f"It may nest {_MAX_DEPTH} deep, with {_MAX_ITEMS} items in a list or map."


def _by_tag(union: Any) -> dict[str, Any]:
    return {cls.__struct_config__.tag: cls for cls in get_args(union)}


_REQUESTS: Final = _by_tag(ClientMessage)
_REPLIES: Final = _by_tag(ServerMessage)
_EVENTS: Final = _by_tag(Event)
_ASKS: Final = _by_tag(Ask)


class BadMessage(ValueError):
    """The peer sent a frame that is not a message. The text is fit to send back."""

    ref: int | None = None
    """That of the request, if so much of it could be read."""


class Codec:
    """One of the protocol's two encodings: `MSGPACK` or `JSON`."""

    def __init__(
        self,
        name: str,
        frame_type: type[bytes | str],
        dump: Callable[[object], bytes],
        load: Callable[[Any], Any],
        load_request: Callable[[Any], Any] | None = None,
    ) -> None:
        self.subprotocol = f"president.v1.{name}"
        self.is_text = frame_type is str
        self.dump = dump
        """Like `encode`, but a text frame stays in UTF-8, as a socket takes it."""
        kind = "text" if self.is_text else "binary"
        self._expected = f"Send one {name} map in each {kind} frame. {_LIMITS}"
        self._frame_type = frame_type
        self._load = load
        self._load_request = load_request or load

    def encode(self, message: ClientMessage | ServerMessage) -> bytes | str:
        """Return the frame for a message: bytes for a binary frame, str for a text one."""
        frame = self.dump(message)
        return frame.decode() if self.is_text else frame

    def decode_client(self, frame: bytes | str) -> ClientMessage:
        """Read what a client sent, or raise `BadMessage`."""
        data = self._map(frame, self._load_request)
        try:
            _check_size(data, _MAX_DEPTH)
            if _type_of(data) not in _REQUESTS:
                raise BadMessage(f"A message's `type` is one of {', '.join(_REQUESTS)}.")
            message: ClientMessage = _convert(data, _REQUESTS[data["type"]])
        except BadMessage as fault:
            with suppress(msgspec.ValidationError):
                fault.ref = msgspec.convert(data.get("ref"), Number)
            raise
        return message

    def decode_server(self, frame: bytes | str) -> ServerMessage | None:
        """Read what the server sent, or raise `BadMessage`.

        A later server may know more: an unknown message or ask is None, and an unknown event is
        left out.
        """
        data = self._map(frame, self._load)
        cls = _REPLIES.get(_type_of(data))
        if cls is Update:
            _drop_the_unknown(data)
        return None if cls is None else _convert(data, cls)

    def _map(self, frame: bytes | str, load: Callable[[Any], Any]) -> dict[str, Any]:
        try:
            data = load(frame) if isinstance(frame, self._frame_type) else None
        except (ValueError, TypeError, RecursionError, msgspec.DecodeError):
            # Bad UTF-8, a map as a key and endless nesting each have an error of their own.
            data = None
        if type(data) is not dict:
            raise BadMessage(self._expected)
        return data


def _type_of(data: dict[str, Any]) -> str:
    if type(tag := data.get("type")) is not str:
        raise BadMessage("A message needs a `type`.")
    return tag


def _convert(data: dict[str, Any], cls: Any) -> Any:
    try:
        return msgspec.convert(data, cls)
    except msgspec.ValidationError as error:
        raise BadMessage(f"This `{data['type']}` message is wrong: {error!s:.200}.") from None


def _check_size(data: dict[Any, Any] | list[Any], depth: int) -> None:
    if depth == 0 or len(data) > _MAX_ITEMS:
        raise BadMessage(f"This message is too big. {_LIMITS}")
    for item in data.values() if type(data) is dict else data:
        if type(item) in _NESTING:
            _check_size(item, depth - 1)


def _drop_the_unknown(update: dict[str, Any]) -> None:
    """Anything here that has the wrong shape is left for `_convert` to report."""

    def is_unknown(item: Any, key: str, known: dict[str, Any]) -> bool:
        return type(item) is dict and type(item.get(key)) is str and item[key] not in known

    for name in ("events", "history"):
        if type(events := update.get(name)) is list:
            update[name] = [event for event in events if not is_unknown(event, "type", _EVENTS)]
    if type(view := update.get("view")) is dict and is_unknown(view.get("ask"), "kind", _ASKS):
        view["ask"] = None


# The protocol has no extension types. Any key is let through, since unknown fields are ignored.
_unpack: Final = partial(msgpack.unpackb, max_ext_len=0, strict_map_key=False)
# Room for a list is set aside as soon as its length is read, so a request's is capped up front.
# What the server sends may be longer, and is capped by the length of its frame.
_unpack_request: Final = partial(_unpack, max_array_len=_MAX_ITEMS, max_map_len=_MAX_ITEMS)

MSGPACK: Final = Codec("msgpack", bytes, msgspec.msgpack.encode, _unpack, _unpack_request)
JSON: Final = Codec("json", str, msgspec.json.encode, msgspec.json.decode)

CODECS: Final = {codec.subprotocol: codec for codec in (MSGPACK, JSON)}
"""Each codec, by the WebSocket subprotocol that picks it."""
