"""While one commit is stuck, other tables go on, and nobody's time runs out because of it."""

import asyncio

import pytest
from websockets.exceptions import ConnectionClosed

from president_protocol.messages import Update
from president_server.lobby import clock
from president_server.net.link import SocketLink
from tests.support.inside import server_inside, stuck_disk
from tests.support.wire import Wire, create, join

STALL = 25


class HurriedLoop:
    """The event loop, as tables see it. `skip` moves its time on, and rings what is then due."""

    def __init__(self):
        self._loop = asyncio.get_running_loop()
        self._skipped = 0
        self._timers = []

    def get_running_loop(self):
        return self

    def time(self):
        return self._loop.time() + self._skipped

    def call_at(self, when, ring):
        self._timers.append((when, ring, self._loop.call_at(when - self._skipped, ring)))
        return self._timers[-1][-1]

    def skip(self, seconds):
        before, self._skipped = self.time(), self._skipped + seconds
        for when, ring, timer in list(self._timers):
            if before < when <= self.time() and not timer.cancelled():
                timer.cancel()
                ring()


@pytest.fixture
async def loop(monkeypatch):
    monkeypatch.setattr(clock, "asyncio", hurried := HurriedLoop())
    return hurried


async def timed_table(server):
    """Three people in mid-hand with a 20 s timer, beginning with the one whose turn it is."""
    code = await create(server.port)
    people = [await join(server.port, code, name) for name in ("Ada", "Bo", "Cy")]
    await people[0].send("configure", timer=20)
    await people[0].answer()
    for person in people:
        await person.next("update", lambda update: update["view"]["hand"])
    turn = people[0].view["turn"]
    return server.lobby.runners[code].table.state.game, people[turn:] + people[:turn]


async def taken(game, seq):
    async with asyncio.timeout(30):
        while game.seq < seq:
            await asyncio.sleep(0.005)


async def test_a_commit_holds_up_only_the_table_that_it_is_for(tmp_path):
    async with server_inside(tmp_path) as server:
        for _ in range(30):  # However quick the disk has been.
            await create(server.port)
        _, (mover, *_) = await timed_table(server)
        _, (resting, other, _) = await timed_table(server)
        with stuck_disk(server.journal) as commit_begun:
            await mover.answer()
            await mover.send("ping")
            await commit_begun()
            await other.send("recall")
            await other.send("ping")
            await resting.settle()
            await (await Wire.open(server.port)).settle()
        assert [(await mover.receive())["type"] for _ in range(2)] == ["update", "pong"]
        assert [(await other.receive())["type"] for _ in range(2)] == ["results", "pong"]


async def test_a_move_behind_a_request_that_waits_for_the_disk_is_in_time(tmp_path, loop):
    async with server_inside(tmp_path) as server:
        game, (mover, *_) = await timed_table(server)
        seq = game.seq
        with stuck_disk(server.journal) as commit_begun:
            await (await Wire.open(server.port)).send("create", level="ace")
            await commit_begun()
            await mover.send("recall")
            await mover.answer()
            await taken(game, seq + 1)
            loop.skip(STALL)
        await mover.settle()
        assert (game.seq, mover.latest["update"]["undo"]["seconds"]) == (seq + 1, 5)


async def test_the_turn_and_the_take_back_begin_when_the_move_is_shown(tmp_path, loop):
    async with server_inside(tmp_path) as server:
        game, (mover, second, _) = await timed_table(server)
        seq, ask, hand = game.seq, mover.view["ask"]["id"], mover.view["hand"]
        with stuck_disk(server.journal) as commit_begun:
            await mover.answer()
            await commit_begun()
            loop.skip(STALL)
        await second.settle()
        assert (game.seq, bool(second.view["ask"])) == (seq + 1, True)
        await mover.send("takeback", ask=ask)
        await mover.settle()
        assert mover.view["hand"] == hand
        loop.skip(STALL)
        await taken(game, seq + 3)  # With nothing to save, the timer does run out.


async def test_a_fault_in_sending_to_one_connection_touches_no_other(tmp_path, monkeypatch, caplog):
    async with server_inside(tmp_path) as server:
        tables = [(await timed_table(server))[1] for _ in range(2)]
        unlucky, send = tables[0][1], SocketLink.send
        hand = tuple(unlucky.view["hand"])

        def faulty_send(link, message):
            if isinstance(message, Update) and message.view.hand == hand:
                raise OverflowError(hand)
            send(link, message)

        monkeypatch.setattr(SocketLink, "send", faulty_send)
        with stuck_disk(server.journal) as commit_begun:  # So that both moves share a commit.
            await (await Wire.open(server.port)).send("create", level="ace")
            await commit_begun()
            for mover, *_ in tables:
                await mover.answer()
            await (await Wire.open(server.port)).settle()
        with pytest.raises(ConnectionClosed):
            await unlucky.next("update")
        for person in (tables[0][0], tables[0][2], *tables[1]):
            await person.next("update", lambda update: update["events"])
    assert "OverflowError" in caplog.text
    assert repr(hand) not in caplog.text
