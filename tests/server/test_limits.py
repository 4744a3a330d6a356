"""Each limit of `docs/hosting.md`, and tables making way."""

import asyncio
import socket
import time

import pytest
from websockets.exceptions import ConnectionClosed

from president_server import limits
from president_server.limits import NEW_TABLE_SECONDS
from president_server.net import connection as connection_module
from president_server.net import server as server_module
from president_server.net import sockets as sockets_module
from tests.support.inside import at_rest, server_inside
from tests.support.wire import Wire, create, hand_over, join, watch

DAY = 24 * 3600


async def until_closed(wire):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            await wire.receive()
    return closed.value


async def test_a_frame_past_the_limit_closes_the_socket_and_the_seat_is_kept(host):
    code = await create(host.port)
    ada = await join(host.port, code, "Ada")
    await ada.send("ping", padding="x" * (limits.FRAME_BYTES - 100))
    await ada.next("pong")
    await ada.send("ping", padding="x" * limits.FRAME_BYTES)
    assert (await until_closed(ada)).rcvd.code == 1009
    assert (await join(host.port, code, "", token=ada.token)).view["seat"] == 0


@pytest.mark.parametrize("frame", ['{"type": "ping"}', "junk", '{"type": "watch"}'])
async def test_a_flood_is_cut_off(host, frame):
    wire = await watch(host.port, await create(host.port))

    async def flood():
        while True:
            await wire.socket.send(frame)
            await asyncio.sleep(0)

    await asyncio.gather(flood(), until_closed(wire), return_exceptions=True)
    assert wire.received[-1]["code"] == "too_fast"
    assert len(wire.received) > limits.IDLE_MESSAGES.burst


async def test_moves_are_never_limited(host):
    ada = await join(host.port, await create(host.port), "Ada")
    await ada.play_until(hand_over(40))
    asks = {m["view"]["ask"]["id"] for m in ada.received if m.get("view", {}).get("ask")}
    assert len(asks) > limits.IDLE_MESSAGES.burst


def test_the_allowance_refills_at_the_stated_rate_and_does_not_pile_up():
    allowance = limits.TokenBucket(limits.IDLE_MESSAGES)
    assert all(allowance.spend(1000) for _ in range(limits.IDLE_MESSAGES.burst))
    assert all(allowance.spend(1001) for _ in range(limits.IDLE_MESSAGES.per_second))
    assert not allowance.spend(1001)


async def test_connections_that_never_say_hello_are_dropped(tmp_path, monkeypatch):
    async with server_inside(tmp_path) as server:
        code = await create(server.port)
        monkeypatch.setattr(sockets_module, "HELLO_SECONDS", 0.1)
        silent = await Wire.open(server.port, code)
        await until_closed(silent)
        assert silent.received[-1]["code"] == "no_hello"
    monkeypatch.setattr(server_module, "HELLO_SECONDS", 0.1)
    async with server_inside(tmp_path) as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        assert await reader.read() == b""
        writer.close()


async def test_a_silent_connection_is_pinged_and_dropped_only_if_it_does_not_answer(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(connection_module, "SILENT_SECONDS", 0.5)
    async with server_inside(tmp_path) as server:
        code = await create(server.port)
        quiet, gone = await watch(server.port, code), await watch(server.port, code)
        await quiet.next("roster", lambda roster: roster["watchers"] == 2)
        gone.socket.transport.pause_reading()
        # The quiet one has been silent for longer, but for its answers.
        await quiet.next("roster", lambda roster: roster["watchers"] == 1)
        await quiet.settle()
        gone.socket.transport.abort()


async def test_connections_are_limited_and_a_freed_one_can_be_used(start_host):
    host = start_host("--max-connections", 3)
    lobby = await Wire.open(host.port)
    await lobby.send("create", level="ace")
    code = (await lobby.next("created"))["code"]
    ada, tv = await join(host.port, code, "Ada"), await watch(host.port, code)
    extra = await Wire.open(host.port, code)
    await until_closed(extra)
    assert extra.received[-1]["code"] == "server_full"
    await tv.close()
    await ada.next("roster", lambda roster: roster["watchers"] == 1)
    await ada.next("roster", lambda roster: roster["watchers"] == 0)
    assert (await join(host.port, code, "Bo")).view["seat"] == 1


async def test_a_reader_that_stalls_is_dropped_and_its_table_plays_on(tmp_path):
    async with server_inside(tmp_path) as server:
        code = await create(server.port, bots_only=True, seats=8)
        tv = await watch(server.port, code)
        small = socket.socket()
        small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        small.connect(("127.0.0.1", server.port))
        stalled = await (await Wire.open(server.port, code, sock=small)).hello("watch")
        stalled.socket.transport.pause_reading()
        for link in server.lobby.runners[code].links:
            # The system's own buffer would take megabytes to fill.
            raw = link._socket.transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16384)
        await tv.next("roster", lambda roster: roster["watchers"] == 2)
        await tv.next("roster", lambda roster: roster["watchers"] == 1)
        await tv.play_until(hand_over(tv.view["hand_no"] + 1))
        stalled.socket.transport.abort()


async def test_only_empty_undealt_tables_make_way_once_their_makers_could_have_sat_down(
    tmp_path, monkeypatch
):
    async with server_inside(tmp_path, max_tables=3) as server:
        dealt, waiting, empty = [await create(server.port) for _ in range(3)]
        await (await join(server.port, waiting, "Bo")).close()
        ada = await join(server.port, dealt, "Ada")
        await ada.play_until(lambda view: view["hand"])
        await ada.hello("leave")
        await ada.close()
        await at_rest(server)
        lobby = await Wire.open(server.port)
        assert await lobby.refused("create", level="ace") == "server_full"

        later = time.time() + NEW_TABLE_SECONDS + 1
        monkeypatch.setattr(time, "time", lambda: later)
        newest = await create(server.port)
        assert await lobby.refused("create", level="ace") == "server_full"
    async with server_inside(tmp_path) as server:
        assert set(server.journal.tables) == {dealt, waiting, newest}
    assert empty not in {dealt, waiting}


async def played_table(server, **wanted):
    code = await create(server.port, **wanted)
    wire = await (watch(server.port, code) if wanted else join(server.port, code, "Ada"))
    await wire.play_until(lambda view: view["hand_no"])
    await wire.close()
    return code


@pytest.mark.parametrize("days", [40, 4000, -4000])
async def test_a_wrong_clock_deletes_nothing(tmp_path, monkeypatch, days):
    async with server_inside(tmp_path) as server:
        codes = {await played_table(server), await create(server.port)}
    then = time.time() + days * DAY
    monkeypatch.setattr(time, "time", lambda: then)
    for _ in range(2):
        async with server_inside(tmp_path) as server:
            codes.add(await create(server.port))
            assert set(server.journal.tables) == codes


async def test_a_table_where_two_people_have_finished_a_hand_never_makes_way(tmp_path, monkeypatch):
    async with server_inside(tmp_path, max_tables=4) as server:
        over, next_hand, deserted, unfinished = [await create(server.port) for _ in range(4)]
        for code, far_enough in (
            (over, hand_over(1)),
            (next_hand, lambda view: view["hand_no"] == 2),
            (deserted, hand_over(1)),
            (unfinished, lambda view: view["hand_no"]),
        ):
            people = [await join(server.port, code, name) for name in ("Ada", "Bo")]
            if code != next_hand:
                await people[0].send("configure", last_hand=1)
            await asyncio.gather(*(person.play_until(far_enough) for person in people))
            for person in people:
                if code == deserted:
                    await person.hello("leave")
                await person.close()
        await at_rest(server)
        later = time.time() + 4000 * DAY
        monkeypatch.setattr(time, "time", lambda: later)
        new = await create(server.port)
        assert await (await Wire.open(server.port)).refused("create", level="ace") == "server_full"
        assert set(server.journal.tables) == {over, next_hand, deserted, new}


async def test_the_undealt_make_way_first_then_bots_then_those_unused_for_30_days(
    tmp_path, monkeypatch
):
    start = time.time()

    def on_day(day):
        monkeypatch.setattr(time, "time", lambda: start + day * DAY)

    async with server_inside(tmp_path, max_tables=5) as server:
        old, revisited = await played_table(server), await played_table(server)
        bots, waiting = await played_table(server, bots_only=True), await create(server.port)
        await (await join(server.port, waiting, "Bo")).close()
        await at_rest(server)
        on_day(29)
        await (await watch(server.port, revisited)).close()
        empty = await create(server.port)
        on_day(31)
        for next_to_go in (waiting, empty, bots, old):
            await at_rest(server)
            before = set(server.journal.tables)
            await played_table(server)
            assert before - set(server.journal.tables) == {next_to_go}
        await at_rest(server)
        assert await (await Wire.open(server.port)).refused("create", level="ace") == "server_full"
