"""Opening a socket to a server, and saying why that failed."""

import socket
import ssl
from typing import Final
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidHandshake, InvalidMessage, InvalidStatus
from websockets.typing import Subprotocol

from president_protocol.codec import MSGPACK

from .errors import TableError

# In seconds. A silent connection is given up after two heartbeats and the time to close.
_HEARTBEAT = 3.0
_TIME_TO_CLOSE: Final = 0.5
TIME_TO_ANSWER: Final = 8.0


async def dial(url: str) -> ClientConnection:
    # The pass goes in a cookie, which a proxy is less likely to log than an address.
    place, _, secret = url.partition("?pass=")
    return await connect(
        place,
        additional_headers={"Cookie": f"president.pass={secret}"} if secret else None,
        subprotocols=[Subprotocol(MSGPACK.subprotocol)],
        proxy=None,  # Otherwise even an address in this room would go through `http_proxy`.
        compression=None,
        ping_interval=_HEARTBEAT,
        ping_timeout=_HEARTBEAT,
        close_timeout=_TIME_TO_CLOSE,
    )


def unreachable(url: str, fault: Exception) -> TableError:
    site = urlsplit(url).netloc
    if isinstance(fault, InvalidStatus) and "Pass" in _challenges(fault):
        lack = "that is not its pass" if "?pass=" in url else "this address has no pass"
        advice = "Ask the host for the whole link, which ends in ?pass=..., and put it in quotes"
        return TableError("bad_pass", f"{site} is by invitation only, and {lack}. {advice}.")
    return TableError("unreachable", f"Cannot reach {site}: {_why(fault)}.")


def _challenges(refusal: InvalidStatus) -> list[str]:
    return refusal.response.headers.get_all("WWW-Authenticate")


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
        case InvalidStatus() if fault.response.status_code >= 500:
            return "its proxy or tunnel answers, but `president host` is stopped or full"
        case InvalidHandshake():
            return "what answers there is not a President server"
    return "check the address and its port, and that `president host` is running there"
