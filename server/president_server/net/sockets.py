"""Handshakes and frames: from a WebSocket to the lobby or a table."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from http import HTTPStatus
from typing import Final
from unicodedata import normalize
from urllib.parse import unquote

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from president_protocol.codec import CODECS, BadMessage
from president_protocol.messages import (
    Answer,
    ClientMessage,
    Create,
    Error,
    Own,
    Ping,
    Pong,
    ServerMessage,
)

from ..limits import HELLO_SECONDS, IDLE_MESSAGES, OWED_ANSWERS, TokenBucket
from ..lobby.lobby import Lobby
from ..lobby.runner import SERVER_FAULT, Runner
from ..secrets import digest
from ..table.output import Job, answering
from .gate import Gate
from .link import SocketLink

_NO_TABLE: Final = Error(
    "no_table", "No table has that code. Check it, or start a new table.", "unknown"
)
_SERVER_FULL: Final = Error(
    "server_full", "This server is full. Try again in a moment.", "connections"
)
_BAD_KEY: Final = Error("bad_key", "That is not this server's key.")
_TOO_FAST: Final = Error("too_fast", "That was too many messages at once. Slow down.")
_NO_HELLO: Final = Error("no_hello", f"Send `join` or `watch` within {HELLO_SECONDS} seconds.")
_FOR_A_TABLE: Final = Error("bad_message", "That message is for a table, at /ws/CODE.")
_FOR_THE_LOBBY: Final = Error("bad_message", "That message is for the lobby, at /ws.")


def is_socket(request: Request) -> bool:
    return request.path.partition("?")[0].split("/")[1:2] == ["ws"]


def refuse_handshake(socket: ServerConnection, request: Request, gate: Gate) -> Response | None:
    """Return the reason not to open this socket, if there is one."""
    if gate.is_from_another_site(request):
        return socket.respond(HTTPStatus.FORBIDDEN, "Pages of other sites may not connect.\n")
    offered = ",".join(request.headers.get_all("Sec-WebSocket-Protocol")).split(",")
    if not any(name.strip() in CODECS for name in offered):
        text = f"Offer the WebSocket subprotocol {' or '.join(CODECS)}.\n"
        return socket.respond(HTTPStatus.BAD_REQUEST, text)
    return None


def _names_are_ascii(message: ClientMessage) -> bool:
    name = getattr(message, "name", None) or ""
    return name.isascii() and not getattr(message, "title_names", None)


class Sockets:
    def __init__(self, lobby: Lobby, max_connections: int) -> None:
        self._lobby = lobby
        self._room = max_connections
        self._serving: set[asyncio.Task[object]] = set()

    def close(self) -> None:
        """Serve nobody any more. One who waits for a table to be saved would wait for ever."""
        self._room = 0
        for task in self._serving:
            task.cancel()

    async def serve(self, socket: ServerConnection) -> None:
        assert socket.request is not None
        assert socket.response is not None
        # The handshake is over, and its headers are a sixth of a connection's memory.
        socket.request.headers.clear()
        socket.response.headers.clear()
        path, _, query = socket.request.path.partition("?")
        code = normalize("NFKC", unquote(path.removeprefix("/ws"))).strip("/").upper()
        link, task = SocketLink(socket), asyncio.current_task()
        assert task is not None
        self._serving.add(task)
        try:
            if len(self._serving) > self._room:
                link.send(_SERVER_FULL)
            elif not code:
                await _AtLobby(self._lobby, link, "changes" in query.split("&")).serve(socket)
            elif runner := await self._lobby.runner(code):
                await _AtTable(self._lobby, link, runner).serve(socket)
            else:
                link.send(_NO_TABLE)
        finally:
            self._serving.remove(task)


class _Caller(ABC):
    """One connection's messages are taken one at a time, in their order."""

    def __init__(self, lobby: Lobby, link: SocketLink) -> None:
        self._lobby = lobby
        self._link = link

    @abstractmethod
    async def _handle(self, message: ClientMessage) -> bool:
        """Return whether the message made a move or a table, which is not limited."""

    @abstractmethod
    def _reply(self, message: ServerMessage, *, close: bool = False) -> None: ...

    def _answer(self, request: ClientMessage | BadMessage, answer: Answer) -> None:
        self._reply(answering(request.ref, answer), close=answer is SERVER_FAULT)

    async def _read(self, socket: ServerConnection) -> None:
        clock, link = asyncio.get_running_loop().time, self._link
        allowance, cut_off = TokenBucket(IDLE_MESSAGES), False
        with suppress(ConnectionClosed):
            while True:
                frame = await socket.recv()
                if cut_off or link.closing:
                    # Frames are still read, or the peer's answer to the close could not be.
                    continue
                try:
                    message = link.codec.decode_client(frame)
                except BadMessage as fault:
                    self._answer(fault, Error("bad_message", str(fault)))
                else:
                    if not _names_are_ascii(message):
                        await self._lobby.ready_for_any_name()
                    if isinstance(message, Ping):
                        self._answer(message, Pong())
                    elif await self._handle(message):
                        continue
                if cut_off := not allowance.spend(clock()):
                    self._reply(_TOO_FAST, close=True)
                await asyncio.sleep(0)  # A burst from one connection holds up no other.


class _AtLobby(_Caller):
    def __init__(self, lobby: Lobby, link: SocketLink, only_changes: bool) -> None:
        super().__init__(lobby, link)
        self._only_changes = only_changes

    async def serve(self, socket: ServerConnection) -> None:
        self._lobby.list.subscribe(self._link, owner=False, only_changes=self._only_changes)
        try:
            await self._read(socket)
        finally:
            self._lobby.list.unsubscribe(self._link)

    async def _handle(self, message: ClientMessage) -> bool:
        lobby = self._lobby
        if isinstance(message, Create):
            had_room, answer = not lobby.is_full, await lobby.create(message)
            self._answer(message, answer)
            return had_room
        if not isinstance(message, Own):
            self._answer(message, _FOR_A_TABLE)
        elif digest(message.key) == lobby.environment.owner_hash:
            lobby.list.subscribe(self._link, owner=True, only_changes=self._only_changes)
        else:
            self._answer(message, _BAD_KEY)
        return False

    def _reply(self, message: ServerMessage, *, close: bool = False) -> None:
        self._link.send(message)
        if close:
            self._link.close()


class _AtTable(_Caller):
    """A slow answer, such as one that waits for the disk, holds back only the answers behind it,
    pongs included. The table still gets each request at once, so no move is made late."""

    def __init__(self, lobby: Lobby, link: SocketLink, runner: Runner) -> None:
        super().__init__(lobby, link)
        self._runner = runner
        self._owed: list[tuple[ClientMessage | BadMessage, Answer | Job]] = []
        self._answering: asyncio.Task[None] | None = None
        self._hello_timer: asyncio.TimerHandle | None = None

    async def serve(self, socket: ServerConnection) -> None:
        self._runner.links.add(self._link)
        self._hello_timer = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._no_hello)
        try:
            await self._read(socket)
        finally:
            self._stop_the_hello_timer()
            if self._answering:
                self._answering.cancel()
            self._runner.disconnect(self._link)

    async def _handle(self, message: ClientMessage) -> bool:
        if isinstance(message, (Create, Own, Ping)):
            self._answer(message, _FOR_THE_LOBBY)
            return False
        state = self._runner.table.state
        game, seq = state.game, state.game.seq
        job = self._runner.receive(self._link, message)
        if self._hello_timer and self._link in state.guests:
            self._stop_the_hello_timer()
        if job:
            self._owed.append((message, job))
            self._answering = self._answering or asyncio.create_task(self._answer_in_order())
            if len(self._owed) > OWED_ANSWERS:
                await self._answering
            return False
        return game.seq != seq

    def _answer(self, request: ClientMessage | BadMessage, answer: Answer) -> None:
        if self._owed:
            self._owed.append((request, answer))
        else:
            super()._answer(request, answer)

    async def _answer_in_order(self) -> None:
        while self._owed:
            request, answer = self._owed[0]
            if callable(answer):
                answer = await self._lobby.run_job(self._runner.code, answer)
            del self._owed[0]
            super()._answer(request, answer)
        self._answering = None

    def _reply(self, message: ServerMessage, *, close: bool = False) -> None:
        self._runner.reply(self._link, message, close=close)

    def _no_hello(self) -> None:
        self._reply(_NO_HELLO, close=True)

    def _stop_the_hello_timer(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None
