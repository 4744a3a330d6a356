import asyncio
import re
import socket
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from president_client import Connection, Dropped, PlayAsk, TableError
from president_client._net import connection as _connection
from president_client._net import dialling
from president_protocol.messages import Deal, Error, Join, Leave, Passed, Roster, Update, Welcome
from tests.support import peers, wire
from tests.support.peers import WELCOME, ScriptedServer, table_url


async def next_of(connection, kind):
    async with asyncio.timeout(wire.PATIENCE):
        return await anext(message async for message in connection if isinstance(message, kind))


async def first_turn(connection):
    while not isinstance((view := (await next_of(connection, Update)).view).ask, PlayAsk):
        if view.ask:
            await connection.send(Deal(view.ask.id))
    return view


async def gather_all(url, name="Ada"):
    """Every message, and then the error that ends them."""
    heard = []
    try:
        async with Connection(url, name) as connection:
            async for message in connection:
                heard.append(message)
    except TableError as error:
        return heard, error


async def test_it_returns_to_its_seat_after_the_server_is_killed(start_host):
    host = start_host()
    url = table_url(host.port, await wire.create(host.port))
    async with Connection(url, "Ada") as connection:
        view = await first_turn(connection)
        host.kill()
        await next_of(connection, Dropped)
        assert not await connection.send(Leave())
        restart = asyncio.to_thread(host.start)
        _, update = await asyncio.gather(restart, next_of(connection, Update))
        assert update.view == view


async def test_it_notices_a_connection_that_goes_silent(host, monkeypatch):
    code = await wire.create(host.port)
    monkeypatch.setattr(dialling, "_HEARTBEAT", 0.3)
    async with (
        peers.relay(host.port) as (port, mute),
        Connection(table_url(port, code), "Ada") as connection,
    ):
        view = await first_turn(connection)
        mute()
        await next_of(connection, Dropped)
        assert (await next_of(connection, Update)).view == view


@asynccontextmanager
async def losing_the_first_welcome(port):
    """A relay that hangs up on the first caller in place of passing on its welcome."""
    lost = []

    async def forward(near):
        async with connect(f"ws://127.0.0.1:{port}{near.request.path}", **options) as far:
            await far.send(await near.recv())
            async for frame in far:
                if not lost:
                    return lost.append(frame)
                await near.send(frame)
        return None

    options = {"subprotocols": ["president.v1.msgpack"], "proxy": None}
    async with serve(forward, "127.0.0.1", 0, subprotocols=options["subprotocols"]) as relay:
        yield relay.sockets[0].getsockname()[1]
        assert b"welcome" in lost[0]


async def test_a_lost_welcome_takes_one_seat(start_host):
    host = start_host()
    code = await wire.create(host.port)
    async with losing_the_first_welcome(host.port) as port:
        async with Connection(table_url(port, code), "Ada") as connection:
            roster = await next_of(connection, Roster)
        host.kill()
    assert [seat.name for seat in roster.seats if not seat.bot] == ["Ada"]
    assert roster.host == 0


async def test_a_spectators_unanswered_join_is_sent_again_with_its_attempt():
    watching = WELCOME | {"token": None, "seat": None}
    async with ScriptedServer() as server:
        connection = Connection(server.url)
        caller, _ = await asyncio.gather(server.greet(watching), connection.__aenter__())
        await connection.send(Join("Ada"))
        first = await caller.receive()
        await caller.socket.close()
        await next_of(connection, Dropped)
        caller, _ = await asyncio.gather(server.greet(watching), next_of(connection, Welcome))
        assert await caller.receive() == first
        assert 22 <= len(first["attempt"]) <= 64
        await connection.__aexit__()


async def test_a_token_moves_the_seat_and_the_old_connection_ends(host):
    url = table_url(host.port, await wire.create(host.port))
    async with Connection(url, "Ada") as first, Connection(url, token=first.token) as second:
        assert (await next_of(second, Welcome)).name == "Ada"
        with pytest.raises(TableError) as caught:
            await next_of(first, Dropped)
        assert caught.value.code == "replaced"


async def test_a_refused_hello_raises_the_servers_error(host):
    url = table_url(host.port, await wire.create(host.port))
    for connection, *told in [
        (Connection(url, "A" * 21), "bad_name", "too_long", {"max": 20}),
        (Connection(url, "Ada", token="old"), "bad_token", None, {}),
        (Connection(table_url(host.port, "AAAA")), "no_table", "unknown", {}),
    ]:
        with pytest.raises(TableError) as caught:
            await connection.__aenter__()
        assert [caught.value.code, caught.value.reason, caught.value.params] == told


async def test_a_server_that_is_not_there_at_first_is_an_error():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        _, error = await gather_all(table_url(unused.getsockname()[1]))
    assert error.code == "unreachable"
    assert "Cannot reach 127.0.0.1:" in str(error)


async def test_it_never_goes_through_a_proxy(host, monkeypatch):
    url = table_url(host.port, await wire.create(host.port))
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{unused.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        async with Connection(url) as connection:
            assert (await next_of(connection, Roster)).watchers == 1


@pytest.mark.parametrize("code", ["no_table", "replaced", "removed", "bad_token"])
async def test_a_final_error_on_reconnecting_ends_it(code):
    async with ScriptedServer() as server:
        client = asyncio.create_task(gather_all(server.url))
        await (await server.greet(WELCOME)).socket.close()
        again = await server.greet(peers.error(code))
        assert again.hello["token"] == WELCOME["token"]
        _, error = await client
        assert error.code == code
        assert server.callers.empty()


async def test_it_backs_off_until_a_connection_has_lasted(monkeypatch):
    delays, real_sleep = [], asyncio.sleep

    async def sleep(seconds):
        if asyncio.current_task() is client:
            delays.append(seconds)
            seconds = 0
        await real_sleep(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(_connection.random, "uniform", max)
    monkeypatch.setattr(_connection, "_LASTED", 3600)
    async with ScriptedServer() as server:
        client = asyncio.create_task(gather_all(server.url))
        for answer in [WELCOME, peers.error("server_full"), peers.error("new"), *[WELCOME] * 3]:
            await (await server.greet(answer)).socket.close()
        lasting = await server.greet(WELCOME)
        monkeypatch.setattr(_connection, "_LASTED", -1)
        await lasting.socket.close()
        await server.greet(peers.error("no_table"))
        await client
    assert delays == [0.25, 0.5, 1, 2, 4, 4, 0.25]


async def test_after_leaving_it_reconnects_as_a_spectator():
    async with ScriptedServer() as server:
        client = asyncio.create_task(gather_all(server.url))
        await (await server.greet(WELCOME, WELCOME | {"token": None})).socket.close()
        assert (await server.greet(peers.error("no_table"))).hello == {"type": "watch"}
        await client


async def test_it_tolerates_what_a_later_server_may_add():
    events = [{"type": "sneezed"}, {"type": "passed", "seat": 1, "sigh": True}]
    async with ScriptedServer() as server:
        client = asyncio.create_task(gather_all(server.url))
        await server.greet(
            {"type": "banner"},
            peers.error("old_client"),
            WELCOME | {"motto": "Hello"},
            peers.roster(level="kraken"),
            peers.update(events, ask={"kind": "bid", "id": 3}, weather="fine"),
            peers.error("removed"),
        )
        (notice, _, roster, update), _ = await client
    assert notice == Error("old_client", "No.")
    assert roster.level == "kraken"
    assert (update.events, update.view.ask) == ((Passed(1),), None)


async def test_the_documented_example_plays_a_hand(host):
    page = Path(__file__).parents[2] / "docs" / "python.md"
    example = re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)[-1]
    url = table_url(host.port, await wire.create(host.port))
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", example, url, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    assert process.returncode == 0
    assert re.search(rb"Ada is (president|neutral|loser)", output)
