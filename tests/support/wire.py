"""A client written from the protocol's documentation alone: plain maps, none of our classes."""

import asyncio
import json

import msgpack
from websockets.asyncio.client import connect

PATIENCE = 30


class Wire:
    """One socket. It keeps all that it has received, and the latest of each kind of message."""

    def __init__(self, socket, encoding):
        self.socket = socket
        self.encoding = encoding
        self.received = []
        self.latest = {}

    @classmethod
    async def open(cls, port, code=None, encoding="json", **options):
        """Connect to a table or, with no code, to the lobby."""
        url = f"ws://127.0.0.1:{port}/ws" + (f"/{code}" if code else "")
        options = {"proxy": None, "max_queue": None, "close_timeout": 1, **options}
        socket = await connect(url, subprotocols=[f"president.v1.{encoding}"], **options)
        return cls(socket, encoding)

    async def send(self, kind, **fields):
        dump = json.dumps if self.encoding == "json" else msgpack.packb
        await self.socket.send(dump({"type": kind, **fields}))

    async def receive(self):
        async with asyncio.timeout(PATIENCE):
            frame = await self.socket.recv()
        message = json.loads(frame) if self.encoding == "json" else msgpack.unpackb(frame)
        self.received.append(message)
        self.latest[message["type"]] = message
        return message

    async def next(self, kind, test=lambda message: True):
        """Skip to the next message of this kind that passes `test`. An error is a failure,
        unless it is for losing a race to complete four.
        """
        while True:
            message = await self.receive()
            if message["type"] == kind and test(message):
                return message
            assert message["type"] != "error" or message.get("reason") == "quicker", message

    async def settle(self):
        """Receive all that the server has sent so far."""
        await self.send("ping")
        await self.next("pong")

    async def refused(self, kind, **fields):
        """Send a message, and return the code of the error that it earns."""
        await self.send(kind, **fields)
        return (await self.next("error"))["code"]

    async def hello(self, kind, **fields):
        await self.send(kind, **fields)
        await self.next("welcome")
        await self.next("update")
        return self

    async def answer(self):
        """Answer the open ask in the simplest legal way."""
        move = simplest_move(self.view)
        await self.send(move.pop("type"), **move)

    async def play_until(self, done):
        """Answer each ask until `done(view)`."""
        answered = None
        while not done(self.view):
            ask = self.view["ask"]
            if ask and ask["id"] != answered and not ask.get("optional"):
                answered = ask["id"]
                await self.answer()
            await self.next("update")

    async def close(self):
        await self.socket.close()

    @property
    def view(self):
        return self.latest["update"]["view"]

    @property
    def roster(self):
        return self.latest["roster"]

    @property
    def token(self):
        return self.latest["welcome"]["token"]


def simplest_move(view):
    ask = view["ask"]
    if ask["kind"] == "deal":
        return {"type": "deal", "ask": ask["id"]}
    if ask["kind"] == "give":
        return {"type": "give", "ask": ask["id"], "cards": view["hand"][: ask["count"]]}
    if not ask["plays"]:
        return {"type": "pass", "ask": ask["id"]}
    return {"type": "play", "ask": ask["id"], "cards": ask["plays"][0]["cards"]}


def hand_over(number):
    """A test for `play_until`."""
    return lambda view: view["phase"] == "over" and view["hand_no"] >= number


async def create(port, level="sprout", **fields):
    lobby = await Wire.open(port)
    await lobby.send("create", level=level, **fields)
    code = (await lobby.next("created"))["code"]
    await lobby.close()
    return code


async def join(port, code, name, encoding="json", **fields):
    return await (await Wire.open(port, code, encoding)).hello("join", name=name, **fields)


async def watch(port, code, encoding="json", **fields):
    return await (await Wire.open(port, code, encoding)).hello("watch", **fields)
