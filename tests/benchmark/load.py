"""Tables of four clients that play legal moves at less cost than any server under them.

A library's client costs as much as its server, so this one frames its own messages, and decodes
only the updates that ask for something.
"""

import asyncio
import json
import struct
import time
from collections import deque

import msgpack

from tests.support.wire import simplest_move

SEATS = 4
TEXT, BINARY, PING, PONG = 1, 2, 9, 10
# encoding: (opcode, encode, decode, the mark of an update, the mark of an empty ask)
ENCODINGS = {
    "json": (TEXT, lambda m: json.dumps(m).encode(), json.loads, b'"update"', b'"ask":null'),
    "msgpack": (BINARY, msgpack.packb, msgpack.unpackb, b"\xa6update", b"\xa3ask\xc0"),
}


def handshake(port, path, encoding="json"):
    return (
        f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        f"Sec-WebSocket-Protocol: president.v1.{encoding}\r\n\r\n"
    ).encode()


def framed(opcode, payload):
    # Every message is short, and a mask of zeros leaves it as it is.
    return struct.pack("!BBI", 0x80 | opcode, 0x80 | len(payload), 0) + payload


def _simplest(view):
    """The last release's plays have no cards, so both sides are answered by rank and count."""
    if not (plays := view["ask"].get("plays")):
        return simplest_move(view)
    cards = [card for card in view["hand"] if card[0] == plays[0]["rank"]]
    return {"type": "play", "ask": view["ask"]["id"], "cards": cards[: plays[0]["count"]]}


class Seat(asyncio.Protocol):
    def __init__(self, table, encoding):
        self.table = table
        self.opcode, self.encode, self.decode, self.is_update, self.no_ask = ENCODINGS[encoding]
        self.buffer = b""
        self.open = False
        self.answered = None
        self.seated = asyncio.get_running_loop().create_future()

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        self.table.lost = True
        if not self.seated.done():
            self.seated.set_exception(ConnectionError("the server turned a client away"))

    def send(self, opcode, payload):
        self.transport.write(framed(opcode, payload))

    def data_received(self, data):
        self.table.received += len(data)
        data, at = self.buffer + data, 0
        if not self.open and b"\r\n\r\n" in data:
            self.open, at = True, data.index(b"\r\n\r\n") + 4
            self.send(self.opcode, self.encode({"type": "join", "name": "Player"}))
        while self.open and at + 2 <= len(data):
            start, length = at + 2, data[at + 1]
            if length == 126:
                start, length = at + 4, int.from_bytes(data[at + 2 : at + 4])
            if start + length > len(data):
                break
            self.receive(data[at] & 15, data[start : start + length])
            at = start + length
        self.buffer = data[at:]

    def receive(self, opcode, payload):
        if opcode == PING:
            self.send(PONG, payload)
        elif self.is_update in payload:
            if self.no_ask not in payload:
                view = self.decode(payload)["view"]
                if view["ask"]["id"] != self.answered:
                    self.answered, self.table.hand_no = view["ask"]["id"], view["hand_no"]
                    self.table.ready.append((self, self.encode(_simplest(view))))
            if self.seated.done():
                self.table.updated()
            else:
                self.seated.set_result(None)


class Table:
    """Makes one move at a time, and times it until the last seat has its update."""

    def __init__(self):
        self.seats = []
        self.ready = deque()
        self.eager = False
        self.lost = False
        self.moves = 0
        self.received = 0
        self.hand_no = 0
        self.last_hand = None
        self.delays = None
        self.awaited = 0

    async def sit_down(self, port, code, encoding):
        for _ in range(SEATS):
            transport, seat = await asyncio.get_running_loop().create_connection(
                lambda: Seat(self, encoding), "127.0.0.1", port
            )
            transport.write(handshake(port, f"/ws/{code}", encoding))
            await seat.seated
            self.seats.append(seat)

    def move(self):
        if self.ready and not self.awaited and self.hand_no != self.last_hand:
            seat, frame = self.ready.popleft()
            self.awaited, self._sent_at = SEATS, time.perf_counter()
            seat.send(seat.opcode, frame)

    def updated(self):
        self.awaited -= 1
        if self.awaited == 0:
            self.moves += 1
            if self.delays is not None:
                self.delays.append(time.perf_counter() - self._sent_at)
            if self.eager:
                self.move()

    def answer_at_once(self):
        self.eager = True
        self.move()

    def leave(self):
        for seat in self.seats:
            seat.transport.abort()
