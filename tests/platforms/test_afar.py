"""Play from afar: through a real Caddy, and over a slow line that keeps breaking."""

import asyncio
import json
import math
import os
import re
import shutil
import socket
import subprocess
from collections import deque
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import cycle
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

from president_client import Connection, Dropped
from president_protocol.codec import JSON
from president_protocol.messages import Error, Update
from tests.server.test_gate import cookie, new_table
from tests.server.test_pages import fetch
from tests.support.browser import PHONE, launch, new_device
from tests.support.table_page import OUR_TURN, fill_in_name, move_by_touch
from tests.support.terminal import Piped, environment
from tests.support.wire import PATIENCE, Wire, simplest_move

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
# The docs' configuration is kept whole. This only keeps Caddy on this machine.
ON_LOOPBACK = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
"""
DELAY = 0.3


class Caddy:
    def __init__(self, folder):
        self.folder = folder
        self.output = ""
        self.process = None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def configure(self, host):
        recipe = re.search(r"```caddyfile\n\{\n(.*?)```", HOSTING.read_text("utf-8"), re.S)[1]
        names = f"cards.test:{self.port}, localhost:{self.port}"
        recipe = recipe.replace(":5454", f":{host.port}").replace("cards.example.com", names)
        (self.folder / "Caddyfile").write_text(ON_LOOPBACK + recipe)

    async def start(self):
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        self.process = await asyncio.create_subprocess_exec(
            "caddy", "run", cwd=self.folder, env=os.environ | homes, stderr=subprocess.PIPE
        )
        await self.logs("serving initial configuration")

    async def logs(self, words, times=1):
        since = len(self.output)
        async with asyncio.timeout(PATIENCE):
            while self.output[since:].count(words) < times:
                line = await self.process.stderr.readline()
                assert line, self.output
                self.output += line.decode()

    async def has_certificates(self):
        await self.logs("obtained successfully", 2 - self.output.count("obtained successfully"))
        return self.folder / "caddy/pki/authorities/local/root.crt"

    async def stop(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        self.output += (await self.process.communicate())[1].decode()


@pytest.fixture
async def caddy(tmp_path):
    if not shutil.which("caddy"):
        assert not os.environ.get("CI"), "Caddy is missing"
        pytest.skip("needs Caddy: Debian's or conda-forge's `caddy`")
    caddy = Caddy(tmp_path)
    yield caddy
    if caddy.process:
        await caddy.stop()


async def watch_until_present(host, code, people):
    tv = await (await Wire.open(host.port, code, **cookie(host))).hello("watch")
    while sum(seat["connected"] and not seat["bot"] for seat in tv.roster["seats"]) != people:
        await tv.next("roster")
    return tv


async def play(tv, pages, moves):
    """Make that many moves in the browsers, or as many as the hand has left."""
    while moves and tv.view["phase"] != "over":
        if page := pages.get(tv.roster["seats"][tv.view["turn"]]["name"]):
            await page.wait_for_selector(".notice", state="detached")
            await page.wait_for_selector(OUR_TURN)
            await move_by_touch(page)
            moves -= 1
        await tv.next("update")


async def follow(browser, link, name):
    device = await new_device(
        browser, PHONE, tap_gap_ms=1000, ignore_https_errors=True, reduced_motion="reduce"
    )
    page = await device.new_page()
    await page.goto(link)
    await fill_in_name(page, name)
    await page.wait_for_selector("main:not(.door)")
    assert page.url == link.partition("?")[0]
    assert [kept["secure"] for kept in await device.cookies(link)] == [True]
    return page


async def test_two_browsers_and_a_terminal_play_through_caddy(caddy, start_host, tmp_path):
    host = start_host("--url", f"cards.test:{caddy.port}")
    caddy.configure(host)
    await caddy.start()
    trust = environment(tmp_path, SSL_CERT_FILE=str(await caddy.has_certificates()))
    code = await new_table(host, seats=6)
    link = json.loads(fetch(host, f"/t/{code}/invite?pass={host.guests_pass}").body)["url"]
    async with async_playwright() as playwright, AsyncExitStack() as running:
        browser = await launch(playwright)
        running.push_async_callback(browser.close)
        local = link.replace("cards.test", "localhost")
        terminal = await Piped.start("join", local, "--name", "Cy", env=trust)
        running.push_async_callback(terminal.kill)
        await terminal.shows("You are Cy.")
        pages = {name: await follow(browser, link, name) for name in ("Ada", "Bo")}
        tv = await watch_until_present(host, code, 3)
        terminal.type("deal\n")
        await tv.next("update", lambda update: update["view"]["phase"] == "play")
        terminal.type("auto\n")
        await play(tv, pages, 2)

        await caddy.stop()
        await watch_until_present(host, code, 0)
        await caddy.start()
        await play(await watch_until_present(host, code, 3), pages, 2)

        host.kill()
        await pages["Ada"].evaluate("(link) => fetch(link)", link)
        await caddy.logs(f"/t/{code}")
        host.start()
        tv = await watch_until_present(host, code, 3)
        assert tv.view["phase"] == "play"
        await play(tv, pages, math.inf)
        await terminal.shows("The hand is over.")
        for page in pages.values():
            await page.get_by_role("log").get_by_text("The hand is over").wait_for(state="attached")
    await caddy.stop()
    assert host.guests_pass not in caddy.output


class SlowLine:
    """A relay that holds everything for `DELAY`, each way. What it holds is lost in a cut."""

    def __init__(self, port):
        self._port = port
        self._writers = []

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def relay(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [to_client, to_server]
        await asyncio.gather(
            self._carry(from_client, to_server), self._carry(from_server, to_client)
        )

    async def _carry(self, reader, writer):
        held = deque()

        def deliver():
            if (data := held.popleft()) and not writer.is_closing():
                writer.write(data)

        with suppress(ConnectionError):
            while data := await reader.read(65536):
                held.append(data)
                asyncio.get_running_loop().call_later(DELAY, deliver)


@asynccontextmanager
async def slow_line(port):
    line = SlowLine(port)
    async with await asyncio.start_server(line.relay, "127.0.0.1", 0) as server:
        line.port = server.sockets[0].getsockname()[1]
        try:
            yield line
        finally:
            line.cut()


async def test_on_a_slow_line_that_breaks_no_move_is_lost_or_made_twice(start_host):
    host = start_host("--invite-only")
    code = await new_table(host, seats=8)
    tv = await watch_until_present(host, code, 0)
    fates = cycle(["the move is lost", "it arrives", "its answer is lost", "it arrives"])
    chosen, cuts, drops = {}, 0, 0
    async with (
        slow_line(host.port) as line,
        Connection(f"127.0.0.1:{line.port}/t/{code}?pass={host.guests_pass}", "Ada") as table,
    ):
        async for message in table:
            assert not isinstance(message, Error), message
            drops += isinstance(message, Dropped)
            if not isinstance(message, Update):
                continue
            if (view := message.view).phase == "over":
                break
            if view.ask:
                move = simplest_move(json.loads(JSON.encode(message))["view"])
                chosen[view.ask.id] = move
                await table.send(JSON.decode_client(json.dumps(move)))
                if (fate := next(fates)) == "its answer is lost":
                    await tv.next("update", lambda update: update["seq"] > message.seq)  # noqa: B023
                if fate != "it arrives":
                    line.cut()
                    cuts += 1
    await tv.settle()
    events = [event for update in tv.received for event in update.get("events", ())]
    made = [e for e in events if e["type"] in ("played", "passed") and e["seat"] == view.seat]
    wanted = [move for move in chosen.values() if move["type"] != "deal"]
    assert [each.get("cards") for each in made] == [each.get("cards") for each in wanted]
    assert drops == cuts >= 2
