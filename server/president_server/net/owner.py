"""What a running server does for whoever holds the owner's key, at `/owner/…`.

Each service is a WebSocket, so that it may take as long as it needs. The server sends one JSON
object, and the `president` command closes the socket when it has finished with the answer.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from random import SystemRandom
from typing import Final

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from ..limits import TICKET_SECONDS
from ..secrets import digest, new_secret
from ..storage.errors import StorageError
from ..storage.journal import Journal
from .gate import Gate
from .invitations import Invitations
from .responses import bearer, redirect

_PREFIX: Final = "/owner/"


class Tickets:
    """Other programs can read a browser's command line, so it has a ticket in place of the key."""

    def __init__(self, key: str, gate: Gate) -> None:
        self._key = key
        self._gate = gate
        self._ends: dict[str, float] = {}
        """When each unused ticket runs out, by its digest."""

    def new_path(self) -> str:
        """Return a path that makes one browser the owner's, if it is opened soon."""
        ticket = new_secret(SystemRandom())
        self._ends[digest(ticket)] = time.monotonic() + TICKET_SECONDS
        return f"/ticket/{ticket}"

    def redeem(self, request: Request, ticket: str) -> Response | None:
        if self._ends.pop(digest(ticket), 0) <= time.monotonic():
            return None
        return self._gate.with_cookie(request, redirect(request, f"/#key={self._key}"))


class OwnerServices:
    def __init__(
        self, key: str, gate: Gate, tickets: Tickets, invitations: Invitations, journal: Journal
    ) -> None:
        self._key_hash = digest(key)
        self._journal = journal
        self._services: dict[str, Callable[[], AbstractAsyncContextManager[object]]] = {
            "ticket": lambda: nullcontext(tickets.new_path()),
            "links": lambda: nullcontext([gate.link(site) for site in invitations.sites()[0]]),
            "backup": self._backup,
        }

    def is_asked_for(self, request: Request) -> bool:
        return request.path.startswith(_PREFIX) and request.path[len(_PREFIX) :] in self._services

    def is_owner(self, request: Request) -> bool:
        return digest(bearer(request)) == self._key_hash

    async def serve(self, socket: ServerConnection, request: Request) -> None:
        with suppress(ConnectionClosed):
            try:
                async with self._services[request.path.removeprefix(_PREFIX)]() as answer:
                    await socket.send(json.dumps({"answer": answer}))
                    await socket.wait_closed()
            except StorageError as error:
                await socket.send(json.dumps({"error": str(error)}))

    @asynccontextmanager
    async def _backup(self) -> AsyncIterator[str]:
        """The name of a copy in the data folder. The command takes it from there, since a service
        may have no right to write anywhere else."""
        copy = await asyncio.to_thread(self._journal.snapshot)
        try:
            yield copy.name
        finally:
            with suppress(OSError):  # The next start clears it away.
                await asyncio.to_thread(copy.unlink)
