"""Ports that are used again, since a browser's cache of a site is no use on another port."""

import socket
import sys
from contextlib import contextmanager

_spare = []


@contextmanager
def kept_port():
    """A port on loopback that the system gives to nobody else, and a server may listen on.

    Only Linux lets a bound port be shared so. Elsewhere this is 0, for any free port.
    """
    if sys.platform != "linux":
        yield 0
        return
    keeper = _spare.pop() if _spare else _bound()
    try:
        yield keeper.getsockname()[1]
    finally:
        _spare.append(keeper)


def _bound():
    keeper = socket.socket()
    keeper.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    keeper.bind(("127.0.0.1", 0))
    return keeper
