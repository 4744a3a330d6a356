"""The faults that only Windows has. A first run fetches a Python, and takes some minutes."""

import json
import re
import shutil
import socket
import struct
import subprocess

import pytest

from tests.platforms import wine
from tests.server.test_command import saved_codes
from tests.support.host import Host
from tests.support.wire import create, hand_over, join

pytestmark = pytest.mark.timeout(900)

# Windows tells a process of Ctrl-C or a closed window by calling `CtrlRoutine` in a new thread.
# After a closed window, it ends the process as soon as that returns.
CONSOLE = """
import ctypes, os, pathlib, sys, threading, time
from president_server.cli.main import main

def console(event=pathlib.Path(sys.argv.pop(1))):
    while not (event.exists() and event.read_text()):
        time.sleep(0.1)
    if event.read_text() != "crash":
        ctypes.windll.kernel32.CtrlRoutine(int(event.read_text()))
    if event.read_text() > "1":
        os._exit(0)

threading.Thread(target=console, daemon=True).start()
sys.exit(main())
"""
LAUNCHER = "Host on Windows.bat"
CTRL_C, CTRL_BREAK, CLOSE, SHUTDOWN = "0126"


def double_click(folder, *flags, has_python=True, **settings):
    """Run the launcher, and return its status and what it said."""
    environment = wine.environment() | settings
    if has_python:
        environment["WINEPATH"] += f";{wine.windows_path(wine.PYTHON.parent)}"
    command = ["wine", "cmd", "/c", LAUNCHER, *flags]
    pipes = {"input": "\n", "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(
        command, cwd=folder / "server", env=environment, errors="replace", **pipes
    )
    return done.returncode, done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    wine.prepare()
    folder = tmp_path_factory.mktemp("windows") / "José & co (2)"
    wine.copy_checkout(folder)
    status, said = double_click(folder, "--help", PIP_USER="1")
    assert (status, "unpacking" in said, "--max-tables" in said) == (0, True, True), said
    yield folder
    subprocess.run(["wineserver", "--kill"], env=wine.environment())  # Only this prefix's.


@pytest.fixture
def python(checkout):
    return ["wine", str(checkout / ".venv/Scripts/python.exe")]


@pytest.fixture
def start(python, tmp_path):
    hosts = []

    def start(data):
        event = tmp_path / f"event{len(hosts)}"
        command = [*python, "-c", CONSOLE, wine.windows_path(event)]
        hosts.append(Host(data, command=command, env=wine.environment(), stdin=subprocess.PIPE))
        hosts[-1].event = event
        return hosts[-1]

    yield start
    for host in hosts:
        assert stop(host, CTRL_C) == 0
        # Under Wine, a signal's wake-up call to the loop may collide with the handler's own.
        excused = host.output.count("when trying to send to the signal wakeup fd")
        assert host.output.count("Traceback") == excused, host.output[:5000]


def stop(host, event):
    host.event.write_text(event)
    host.process.wait(timeout=60)
    return host.wait()


def test_a_second_start_from_a_folder_with_an_accent_installs_nothing(checkout):
    said = wine.run("wine", wine.PYTHON, checkout / "server/start.py", "--help")
    assert "--max-tables" in said
    assert "Installing" not in said


def test_the_launcher_says_what_is_wrong_and_waits_to_be_read(checkout, tmp_path):
    (tmp_path / "server").mkdir()
    shutil.copy(checkout / "server" / LAUNCHER, tmp_path / "server")
    (old := tmp_path / "old").mkdir()
    (old / "python.bat").write_text("@exit /b 1")
    for (status, said), words in [
        (double_click(checkout, has_python=False), "python.org"),
        (double_click(checkout, has_python=False, WINEPATH=wine.windows_path(old)), "python.org"),
        (double_click(tmp_path), "Extract All"),
        (double_click(checkout, "--port", "many"), "not a whole number"),
    ]:
        assert (status, words in said, "Press any key" in said) == (1, True, True), said


def test_a_second_double_click_opens_the_running_servers_page(start, checkout, tmp_path):
    data = wine.windows_path(tmp_path / "data")
    host = start(data)
    browser = "cmd /c echo opened %s"
    status, said = double_click(checkout, "--data", data, BROWSER=browser)
    assert (status, f"opened {host.url}/ticket/" in said) == (0, True), said
    assert "Plug a laptop in" in host.output


@pytest.mark.parametrize("event", [CTRL_C, CTRL_BREAK, CLOSE, SHUTDOWN])
async def test_every_ordinary_stop_leaves_the_tables_in_one_file(start, tmp_path, event):
    host = start(wine.windows_path(tmp_path / "data"))
    ada = await join(host.port, code := await create(host.port, "shark"), "Ada")
    await ada.play_until(hand_over(1))
    assert stop(host, event) == 0
    assert saved_codes(tmp_path / "data", tmp_path) == [code]


async def test_connections_that_are_reset_as_they_arrive_do_not_close_the_listener(start, tmp_path):
    host = start(wine.windows_path(tmp_path))
    for _ in range(200):
        with socket.create_connection(("127.0.0.1", host.port)) as caller:
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    await (await join(host.port, await create(host.port), "Ada")).play_until(hand_over(1))


@pytest.mark.parametrize("event", [CTRL_C, "crash"])
async def test_a_network_share_opens_twice(start, tmp_path, event):
    share = wine.CACHE / "prefix/dosdevices/unc/nas/share"
    share.parent.mkdir(parents=True, exist_ok=True)
    share.unlink(missing_ok=True)
    share.symlink_to(tmp_path)
    host = start(r"\\nas\share\p")
    ada = await join(host.port, code := await create(host.port), "Ada")
    assert stop(host, event) == 0
    assert (tmp_path / "p" / "tables.sqlite3-wal").exists() == (event == "crash")
    again = await join(start(r"\\nas\share\p").port, code, "", token=ada.token)
    assert again.latest["welcome"]["name"] == "Ada"
    assert (tmp_path / "p" / "tables.sqlite3").exists()


async def test_a_terminal_makes_a_table_and_finds_its_seat_again(start, python, tmp_path):
    host = start(wine.windows_path(tmp_path))
    name = ["--name", "José"]
    command = [*python, "-m", "president_server", "join"]
    said = wine.run(*command, host.url, *name, typed="new scum\r\ndeal\r\n")
    code = re.search(r"join again at table (\w+) as José", said)[1]
    said = wine.run(*command, f"{host.url}/t/{code}", *name)
    assert "You are José." in said
    assert "hand 1" in said


def test_the_arena_spawns_its_workers_and_agrees_with_one_process(python):
    arena = [*python, "-m", "president_server", "arena", "ace", "sprout", "--hands=50", "--json"]
    alone, together = (json.loads(wine.run(*arena, f"--jobs={jobs}")) for jobs in (1, 2))
    assert alone == together


def test_windows_agrees_to_stay_awake(python):
    ask = "from wakepy import keep\nwith keep.presenting() as mode: print(mode.active)"
    assert wine.run(*python, "-c", ask).strip() == "True"
