"""Opening a socket to a server, and saying why that failed."""

import socket
import ssl
from typing import Final
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidHandshake, InvalidMessage
from websockets.typing import Subprotocol

from president_protocol.codec import MSGPACK

from .errors import TableError

# In seconds. A silent connection is given up after two heartbeats and the time to close.
_HEARTBEAT = 3.0
_TIME_TO_CLOSE: Final = 0.5
TIME_TO_ANSWER: Final = 8.0


async def dial(url: str) -> ClientConnection:
    return await connect(
        url,
        subprotocols=[Subprotocol(MSGPACK.subprotocol)],
        proxy=None,  # Otherwise even an address in this room would go through `http_proxy`.
        compression=None,
        ping_interval=_HEARTBEAT,
        ping_timeout=_HEARTBEAT,
        close_timeout=_TIME_TO_CLOSE,
    )


def unreachable(url: str, fault: Exception) -> TableError:
    return TableError("unreachable", f"Cannot reach {urlsplit(url).netloc}: {_why(fault)}.")


def _why(fault: Exception) -> str:
    match fault:
        case TimeoutError():
            return "it does not answer"
        case socket.gaierror():
            return "no computer has that name"
        case ssl.SSLCertVerificationError():
            return "its certificate is not trusted"
        case ssl.SSLError():
            return "it does not speak https"
        case InvalidMessage(__cause__=EOFError() | ConnectionError()) | ConnectionResetError():
            return "it hung up without an answer, as a server does when it is full"
        case InvalidHandshake():
            return "what answers there is not a President server"
    return "check the address, and that `president host` is running there"
