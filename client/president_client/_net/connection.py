"""One place at one table, kept across as many sockets as it takes."""

import asyncio
import random
import secrets
import time
from collections import deque
from contextlib import suppress
from typing import Final, Self

from attrs import frozen
from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, WebSocketException

from president_protocol.codec import MSGPACK, BadMessage
from president_protocol.messages import ClientMessage, Error, Join, ServerMessage, Watch, Welcome

from .address import socket_url
from .dialling import TIME_TO_ANSWER, dial, unreachable
from .errors import TableError, refused

_FIRST_TRIES: Final = 3
# In seconds.
_FIRST_DELAY: Final = 0.25
_LONGEST_DELAY: Final = 4.0
_LASTED: Final = 10.0

_FINAL: Final = frozenset({"no_table", "replaced", "removed", "bad_token", "bad_pass"})
# These leave the socket open, but in answer to a hello they mean that no welcome will come.
_NO_WELCOME: Final = frozenset({"bad_message", "bad_name", "table_full", "table_locked"})


@frozen
class Dropped:
    """The connection was lost. A `Welcome`, a `Roster` and an `Update` follow once it is back."""


def new_attempt() -> str:
    return secrets.token_urlsafe(24)


class Connection:
    """A player called `name` or, with no name, a spectator, at the table whose page is `url`.

    `async with` connects, and `async for` yields what the server says, reconnecting as needed.
    Either raises `TableError`. Closing keeps the seat, and its `token` leads back to it. Until
    there is a token, `attempt` does: a secret that is made up here, unless you bring your own.
    `program` has the table show that no person plays this seat.
    """

    def __init__(
        self,
        url: str,
        name: str | None = None,
        *,
        token: str | None = None,
        attempt: str | None = None,
        program: bool = False,
    ) -> None:
        self._url = socket_url(url)
        self._hello: Join | Watch = Watch()
        if name is not None or token is not None:
            self._hello = _safe(Join(name or "", token, attempt=attempt, program=program or None))
        self._unanswered: Join | None = None
        """A spectator's request for a seat."""
        self._has_dialled = False
        self._socket: ClientConnection | None = None
        self._unread: deque[ServerMessage] = deque()
        self._delay = _FIRST_DELAY
        self._opened_at = 0.0
        self._in_use = False

    @property
    def token(self) -> str | None:
        """The secret that leads back to this seat, or None for a spectator."""
        return self._hello.token if isinstance(self._hello, Join) else None

    async def send(self, message: ClientMessage) -> bool:
        """Send a message, or return False if the connection is down.

        If a move is lost, its ask comes again after the reconnection. Only a `Join` is sent twice.
        """
        if self._socket is None:
            return False
        if isinstance(message, Join) and self.token is None:
            message = self._unanswered = _safe(message)
        try:
            await self._socket.send(MSGPACK.encode(message))
        except ConnectionClosed:
            return False
        return True

    async def __aenter__(self) -> Self:
        for tries_left in reversed(range(_FIRST_TRIES)):
            try:
                await self._open()
                break
            except TableError as error:
                # A hello that was sent may have won a seat, which should not be left to a ghost.
                if not (tries_left and self._has_dialled and error.code == "unreachable"):
                    raise
                await asyncio.sleep(_FIRST_DELAY)
        self._in_use = True
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._in_use = False
        await self._close()

    def __aiter__(self) -> Self:
        if not self._in_use:
            raise RuntimeError("Iterate over a Connection inside its `async with`.")
        return self

    async def __anext__(self) -> ServerMessage | Dropped:
        while self._in_use:
            if self._unread:
                return self._unread.popleft()
            if self._socket is None:
                await self._reopen()
                continue
            try:
                return await self._receive(self._socket)
            except ConnectionClosed:
                self._socket = None
                # A server that accepts and then fails at once must not be hammered.
                if time.monotonic() - self._opened_at > _LASTED:
                    self._delay = _FIRST_DELAY
                if self._in_use:
                    return Dropped()
        raise StopAsyncIteration

    async def _reopen(self) -> None:
        # Chance keeps the clients of a restarted server from all returning at one instant.
        await asyncio.sleep(self._delay * random.uniform(0.75, 1))
        self._delay = min(2 * self._delay, _LONGEST_DELAY)
        try:
            await self._open()
            if self._unanswered:
                await self.send(self._unanswered)
        except TableError as error:
            if error.code in _FINAL | _NO_WELCOME:
                self._in_use = False
                raise

    async def _open(self) -> None:
        """Connect, say hello, and read as far as the welcome."""
        heard: list[ServerMessage] = []
        try:
            async with asyncio.timeout(TIME_TO_ANSWER):
                await self._greet(heard)
        except (OSError, WebSocketException) as fault:
            if heard and isinstance(last := heard[-1], Error):
                raise refused(last) from None
            raise unreachable(self._url, fault) from fault
        self._unread += heard
        self._opened_at = time.monotonic()

    async def _greet(self, heard: list[ServerMessage]) -> None:
        link = await dial(self._url)
        self._has_dialled = True
        try:
            # If the server has closed already, its reason is still there to be read.
            with suppress(ConnectionClosed):
                await link.send(MSGPACK.encode(self._hello))
            while not (heard and isinstance(heard[-1], Welcome)):
                heard.append(message := await self._receive(link))
                if isinstance(message, Error) and message.code in _NO_WELCOME:
                    raise refused(message)
        except BaseException:
            await link.close()
            raise
        self._socket = link

    async def _receive(self, link: ClientConnection) -> ServerMessage:
        message = None
        while message is None:
            # What this version cannot read may be something that a later one has added.
            with suppress(BadMessage):
                message = MSGPACK.decode_server(await link.recv())
        is_refusal = isinstance(message, Error) and message.code in _NO_WELCOME
        if is_refusal or (isinstance(message, Welcome) and message.token):
            self._unanswered = None
        if isinstance(message, Welcome):
            self._hello = Join(message.name or "", message.token) if message.token else Watch()
        elif isinstance(message, Error) and message.code in _FINAL:
            self._in_use = False
            raise refused(message)
        return message

    async def _close(self) -> None:
        link, self._socket = self._socket, None
        if link is not None:
            await link.close()


def _safe(join: Join) -> Join:
    """Give a newcomer's `Join` an attempt, so that sending it twice takes one seat."""
    return replace(join, attempt=new_attempt()) if join.token is join.attempt is None else join
