"""`president host` as its user meets it."""

import os
import queue
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import AsyncExitStack, closing, contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import wakepy
from websockets.datastructures import Headers
from websockets.http11 import Request

from president_client import Connection, TableError
from president_server.cli.awake import StayAwake
from president_server.net import listener, owner
from president_server.storage import folder
from tests.server.test_pages import GATE, fetch
from tests.support.host import PRESIDENT, run_president
from tests.support.wire import create, hand_over, join

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and a shell")


def saved_codes(data, scratch):
    """What is in a copy of the database's one file, as `docs/storage.md` says to take it."""
    with closing(sqlite3.connect(shutil.copy(data / "tables.sqlite3", scratch))) as copy:
        return [code for (code,) in copy.execute("SELECT code FROM tables")]


@posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP"])
async def test_every_ordinary_stop_is_clean_and_waits_for_nobody(start_host, tmp_path, how):
    host = start_host()
    with socket.create_connection(("127.0.0.1", host.port)):  # A browser's idle preconnect.
        ada = await join(host.port, code := await create(host.port), "Ada")
        ada.socket.transport.pause_reading()
        host.process.send_signal(getattr(signal, how))
        assert host.process.wait(timeout=8) == 0, "waiting for either would take 10 seconds"
    assert host.output.endswith("Ctrl-C stops.\n")
    assert saved_codes(host.data, tmp_path) == [code]


@posix
async def test_under_nohup_in_the_background_only_a_kill_stops_it(start_host, tmp_path):
    host = start_host(command=["sh", "-c", 'trap "" INT HUP; exec "$@"', "sh", *PRESIDENT])
    host.process.send_signal(signal.SIGHUP)
    host.process.send_signal(signal.SIGINT)
    code = await create(host.port)
    host.process.terminate()
    assert host.wait() == 0
    assert saved_codes(host.data, tmp_path) == [code]


@posix
@pytest.mark.parametrize("streams", [">&-", "<&- >&- 2>&-", "", "2>&1"])
async def test_it_serves_and_stops_cleanly_with_its_output_closed_or_unread(tmp_path, streams):
    opened, browser, data = tmp_path / "opened", tmp_path / "browser", tmp_path / "data"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    command = ["sh", "-c", f'exec "$@" {streams}', "sh", *PRESIDENT, "host", "--data", data]
    command += ["--bind", "127.0.0.1", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | {"BROWSER": str(browser)}, **pipes) as host:
        try:
            host.stdout.close()
            code = await create(urlsplit(opened.read_text()).port)
            host.send_signal(signal.SIGINT)
            assert (host.wait(timeout=10), host.stderr.read()) == (0, b"")
        finally:
            host.kill()
    assert saved_codes(data, tmp_path) == [code]


@posix
async def test_out_of_files_it_says_so_at_both_ends_and_play_goes_on(start_host):
    host = start_host(command=["sh", "-c", 'ulimit -n 64; exec "$@"', "sh", *PRESIDENT])
    ada = await join(host.port, code := await create(host.port), "Ada")
    async with AsyncExitStack() as crowd:
        with pytest.raises(TableError, match="when it is full"):  # noqa: PT012
            for _ in range(64):
                await crowd.enter_async_context(Connection(f"{host.url}/t/{code}"))
        await ada.play_until(hand_over(1))
    await ada.settle()
    await join(host.port, code, "Bo")
    host.kill()
    assert host.output.count("only 64 files may be open") == 1


@posix
@pytest.mark.parametrize(("data", "copied"), [(".local/share/president", True), ("games", False)])
def test_a_browser_from_a_snap_gets_an_owners_page_that_it_may_read(
    tmp_path, monkeypatch, data, copied
):
    monkeypatch.setenv("HOME", str(tmp_path))
    for place in (firefox := tmp_path / "snap/firefox/common", tmp_path / data):
        place.mkdir(parents=True)
    pages = folder.write_owner_pages(tmp_path / data, "http://localhost:1/#key=k")
    assert [page.parent for page in pages] == [firefox] * copied + [tmp_path / data]
    assert all("#key=k" in page.read_text() and page.stat().st_mode & 0o77 == 0 for page in pages)


def test_an_owners_page_that_cannot_be_written_is_left_out(tmp_path):
    (tmp_path / "owner.html").mkdir()
    assert folder.write_owner_pages(tmp_path, "http://localhost:1/#key=k") == []


@pytest.mark.parametrize(("system", "mode"), [("darwin", "running"), ("win32", "presenting")])
def test_the_computer_stays_awake_while_anyone_is_connected(monkeypatch, system, mode):
    asked = queue.Queue()

    @contextmanager
    def running(on_fail):
        asked.put("stay awake")
        yield
        asked.put("sleep")

    monkeypatch.setattr(wakepy.keep, mode, running)
    monkeypatch.setattr("president_server.cli.awake.sys", SimpleNamespace(platform=system))
    awake = StayAwake()
    for _ in range(2):
        with awake:
            assert asked.get(timeout=30) == "stay awake"
            with awake:
                pass
            assert asked.empty()
        assert asked.get(timeout=30) == "sleep"


async def test_it_hosts_all_the_same_where_it_cannot_stay_awake(start_host):
    host = start_host(env=os.environ | {"WAKEPY_FORCE_FAILURE": "1", "PYTHONUTF8": "1"})
    await (await join(host.port, await create(host.port), "Ada")).play_until(hand_over(1))
    assert host.output.endswith("Ctrl-C stops.\n")


@posix
def test_the_browser_it_opens_gets_the_key_by_a_ticket_that_works_once(tmp_path):
    opened, browser, data = tmp_path / "opened", tmp_path / "browser", tmp_path / "data"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    command = [*PRESIDENT, "host", "--bind", "127.0.0.1", "--port", "0", "--data", data]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | {"BROWSER": str(browser)}, **options) as host:
        try:
            address = urlsplit(opened.read_text().strip())
            first, second = (fetch(address, address.path) for _ in range(2))
            invite = fetch(address, "/t/KQRB/invite").body.decode()
        finally:
            host.kill()
        key = (data / "owner.key").read_text().strip()
        assert key not in host.stdout.read() + invite + address.geturl()
    assert (data / "pass.txt").read_text().strip() not in address.geturl()
    assert (first.headers["Location"], second.headers["Location"]) == (f"/#key={key}", "/")
    assert key in (data / "owner.html").read_text()


@posix
def test_a_second_start_opens_the_running_servers_page(start_host, tmp_path):
    host = start_host("--invite-only")
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o700)

    def again(*flags):
        environment = os.environ | {"BROWSER": str(browser)}
        return run_president("host", "--data", host.data, *flags, env=environment)

    assert "already running" in again().stdout
    for flag in ("--no-open", "--invite-only"):
        assert "Another President is already using" in again(flag).stderr
    (ticket,) = opened.read_text().removeprefix(host.url).splitlines()
    assert re.fullmatch("/ticket/[0-9a-f]+", ticket)
    assert host.owner_key not in ticket
    welcome = fetch(host, ticket)
    assert welcome.headers["Location"] == f"/#key={host.owner_key}"
    assert host.guests_pass in welcome.headers["Set-Cookie"]
    assert fetch(host, ticket).status == 403


def test_a_ticket_that_is_not_used_soon_runs_out(monkeypatch):
    tickets = owner.Tickets("key", GATE)
    monkeypatch.setattr(owner, "TICKET_SECONDS", 0)
    path = tickets.new_path()
    assert tickets.redeem(Request(path, Headers()), path.removeprefix("/ticket/")) is None


def test_a_named_port_that_is_busy_is_one_line(host, tmp_path):
    result = run_president("host", "--bind", "127.0.0.1", "--port", host.port, "--data", tmp_path)
    expected = f"president: Port {host.port} is already in use. Choose another with --port.\n"
    assert (result.returncode, result.stderr) == (1, expected)


def test_with_no_port_named_it_takes_the_next_free_one(host, monkeypatch):
    monkeypatch.setattr(listener, "DEFAULT_PORT", host.port)
    with listener.listen("127.0.0.1", None) as socket:
        assert socket.getsockname()[1] > host.port


@pytest.mark.parametrize(
    "flags",
    [
        ("--pace", "-1"),
        ("--pace", "nan"),
        ("--away", "soon"),
        ("--port", 70000),
        ("--max-tables", 0),
        ("--data", ""),
        ("--data", "~Documents/cards"),
    ],
)
def test_a_bad_flag_is_explained(flags):
    result = run_president("host", *flags)
    assert result.returncode == 2
    assert f"argument {flags[0]}: '{flags[1]}' is not " in result.stderr
