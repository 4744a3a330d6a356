"""Puts the parts together on one listening socket."""

import logging
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from http import HTTPStatus
from socket import socket
from typing import Any, Final, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.http11 import Request, Response
from websockets.typing import Subprotocol

from president_protocol.codec import CODECS

from ..limits import FRAME_BYTES, HELLO_SECONDS, UNREAD_BYTES
from ..lobby.lobby import Lobby
from .connection import Connections
from .owner import OwnerServices
from .pages import Pages
from .sockets import Sockets, is_socket, refuse_handshake

# Phones vanish all evening, and the library warns of each. Only its errors are news.
_socket_log: Final = logging.getLogger(f"{__name__}.websockets")
_socket_log.setLevel(logging.ERROR)
_NOTHING: Final = nullcontext()


@asynccontextmanager
async def serving(
    listener: socket,
    lobby: Lobby,
    pages: Pages,
    owner: OwnerServices,
    max_connections: int,
    occupied: AbstractContextManager[None] = _NOTHING,
) -> AsyncIterator[None]:
    """Serve until the block ends, then stop at once. All that was shown has been saved.

    `occupied` is entered for the life of each player's or spectator's socket.
    """
    sockets, gate = Sockets(lobby, max_connections), pages.gate
    connections = Connections(max_connections)

    async def attend(peer: ServerConnection) -> None:
        assert peer.request is not None
        if owner.is_asked_for(peer.request):
            await owner.serve(peer, peer.request)
        else:
            with occupied:
                await sockets.serve(peer)

    def route(peer: ServerConnection, request: Request) -> Response | None:
        """Every request passes here, so nothing that is served can forget to ask for the pass."""
        address, *_ = peer.remote_address or [""]  # One that has been reset has none.
        if not gate.admits(request, address):
            return pages.respond_to_stranger(request)
        if not connections.welcome(peer):
            return peer.respond(HTTPStatus.SERVICE_UNAVAILABLE, "This server is full.\n")
        if owner.is_asked_for(request) and not owner.is_owner(request):
            return peer.respond(HTTPStatus.FORBIDDEN, "That needs the owner's key.\n")
        if is_socket(request) or owner.is_asked_for(request):
            return refuse_handshake(peer, request, gate)
        return pages.respond(request)

    async with serve(
        attend,
        sock=listener,
        backlog=1024,
        process_request=route,
        subprotocols=[Subprotocol(name) for name in CODECS],
        # Frames are small, and compression would cost 40 KB a connection and much of the CPU.
        compression=None,
        server_header=None,
        open_timeout=HELLO_SECONDS,
        close_timeout=2,
        max_size=FRAME_BYTES,
        write_limit=UNREAD_BYTES,
        logger=_socket_log,
        create_connection=cast(Any, connections.make),
    ):
        try:
            yield
        finally:
            sockets.close()
            lobby.close()
            connections.abort_all()
