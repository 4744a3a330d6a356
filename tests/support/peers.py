"""What a client may find at the other end, on loopback: a scripted server and a failing network."""

import asyncio
from contextlib import asynccontextmanager, suppress

import msgpack
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.support.wire import PATIENCE

WELCOME = {"type": "welcome", "code": "KQTB", "seat": 0, "token": "secret", "name": "Ada"}


def table_url(port, code="KQTB"):
    return f"http://127.0.0.1:{port}/t/{code}"


def roster(names=("Ada", "Bo", "Cy"), **changes):
    seats = [{"name": name, "bot": False, "auto": None, "connected": True} for name in names]
    people = [{"key": n, "name": n, "seat": at, "connected": True} for at, n in enumerate(names)]
    settings = {"level": "sprout", "host": 0, "watchers": 0, "joining": [], "people": people}
    return {"type": "roster", "seats": seats, **settings, **changes}


def update(events=(), **changes):
    view = {
        "phase": "play",
        "hand_no": 1,
        "seat": 0,
        "hand": ["7C", "7H", "TD", "TS", "JC", "JS", "2D", "X1"],
        "pile": [],
        "counts": [8, 9, 9],
        "passed": [False] * 3,
        "order": [],
        "titles": [None] * 3,
        "dealer": 2,
        "turn": 0,
        "ask": None,
        "asked": [],
        "rules": [],
        "reversed": False,
        "ranks": "3456789TJQKA2X",
    }
    return {"type": "update", "seq": 1, "events": list(events), "view": view | changes}


def play_ask(ask_id, *, can_pass=False):
    return {
        "kind": "play",
        "id": ask_id,
        "plays": [{"rank": "7", "count": 1, "cards": ["7C"]}],
        "can_pass": can_pass,
    }


def error(code, message="No."):
    return {"type": "error", "code": code, "message": message}


class Caller:
    """One client, as the scripted server sees it."""

    def __init__(self, socket):
        self.socket = socket

    async def send(self, *messages):
        for message in messages:
            await self.socket.send(msgpack.packb(message))

    async def receive(self):
        async with asyncio.timeout(PATIENCE):
            return msgpack.unpackb(await self.socket.recv())


class ScriptedServer:
    """Says nothing by itself: the test takes each caller, and speaks for the server."""

    def __init__(self):
        self.callers = asyncio.Queue()

    async def __aenter__(self):
        protocols = ["president.v1.msgpack"]
        self._server = await serve(self._hold, "127.0.0.1", 0, subprotocols=protocols)
        self.url = table_url(self._server.sockets[0].getsockname()[1])
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        await self._server.wait_closed()

    async def _hold(self, socket):
        caller = Caller(socket)
        with suppress(ConnectionClosed):
            caller.hello = await caller.receive()
            self.callers.put_nowait(caller)
            await socket.wait_closed()

    async def greet(self, *messages):
        """Wait for the next hello, and answer it."""
        async with asyncio.timeout(PATIENCE):
            caller = await self.callers.get()
        await caller.send(*messages)
        return caller


@asynccontextmanager
async def relay(port):
    """Forward to `port`. Yields its own port, and a function that mutes the open connections."""
    writers, muted = [], set()

    async def pump(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer not in muted:
                    writer.write(data)
        if writer not in muted:
            writer.close()

    async def forward(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        writers.extend((writer, far_writer))
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))

    async with await asyncio.start_server(forward, "127.0.0.1", 0) as server:
        try:
            yield server.sockets[0].getsockname()[1], lambda: muted.update(writers)
        finally:
            for writer in writers:
                writer.close()
