"""`president backup`, `president links`, and the docs' unit for systemd."""

import asyncio
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from president_server.storage import backup, folder
from president_server.storage.journal import Change
from tests.server.test_pages import fetch
from tests.support.host import PRESIDENT, Host, run_president
from tests.support.wire import Wire, create, join

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
UNIT = re.search(r"```ini\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]


async def reopened(copy, data, code, token):
    """The update that this seat gets from a server that has only the copy."""
    data.mkdir()
    shutil.copy(copy, data / "tables.sqlite3")
    host = Host(data, "--pace", 1000)
    try:
        return (await join(host.port, code, "", token=token)).latest["update"]
    finally:
        host.kill()


async def test_a_backup_in_mid_play_has_every_move_that_was_shown(start_host, tmp_path):
    host, copy = start_host("--invite-only"), tmp_path / "copy.sqlite3"
    carrying = {"additional_headers": {"Cookie": f"president.pass={host.guests_pass}"}}
    lobby = await Wire.open(host.port, **carrying)
    await lobby.send("create", level="sprout")
    code = (await lobby.next("created"))["code"]
    ada = await (await Wire.open(host.port, code, **carrying)).hello("join", name="Ada")
    await ada.play_until(lambda view: view["hand_no"] == 2 and view["phase"] == "play")
    shown = ada.latest["update"]["seq"]
    command = asyncio.create_task(
        asyncio.to_thread(run_president, "backup", copy, "--data", host.data)
    )
    await ada.play_until(lambda _: command.done())
    assert (command.result().returncode, command.result().stderr) == (0, "")
    assert sys.platform == "win32" or copy.stat().st_mode & 0o777 == 0o600
    assert (await reopened(copy, tmp_path / "restored", code, ada.token))["seq"] >= shown


async def test_a_backup_after_a_crash_is_whole_and_overwrites_nothing(start_host, tmp_path):
    host, copy = start_host(), tmp_path / "copy.sqlite3"
    ada = await join(host.port, code := await create(host.port), "Ada")
    await ada.play_until(lambda view: (view["ask"] or {}).get("kind") == "play")
    host.kill()
    assert run_president("backup", copy, "--data", host.data).returncode == 0
    assert (await reopened(copy, tmp_path / "restored", code, ada.token))["view"] == ada.view
    for taken in (copy, host.data / "tables.sqlite3"):
        before, result = taken.read_bytes(), run_president("backup", taken, "--data", host.data)
        assert (result.returncode, "already there" in result.stderr) == (1, True)
        assert taken.read_bytes() == before


async def test_what_is_saved_while_a_copy_is_made_is_in_it(start_host, tmp_path, monkeypatch):
    host = start_host()
    closed, kept = await create(host.port), await create(host.port)
    host.kill()
    monkeypatch.setattr(backup, "_PAGES_AT_A_TIME", 1)
    with closing(folder.open_journal(host.data)) as journal:
        changes = [{closed: Change(None)}]
        monkeypatch.setattr("time.sleep", lambda _: changes and journal.commit(changes.pop()))
        (data := tmp_path / "restored").mkdir()
        journal.snapshot().rename(data / "tables.sqlite3")
    with closing(folder.open_journal(data)) as journal:
        assert list(journal.tables) == [kept]


def test_a_backup_that_cannot_be_made_is_one_line_and_leaves_no_file(start_host, tmp_path):
    host, copy = start_host(), tmp_path / "copy.sqlite3"
    (host.data / "owner.key").write_text("0" * 48)
    for file, data, why in (
        (copy, tmp_path / "nowhere", "There are no tables"),
        (tmp_path / "nowhere" / "copy", host.data, "Cannot write"),
        (copy, host.data, "refuses the key"),
    ):
        result = run_president("backup", file, "--data", data)
        assert (result.returncode, result.stderr.count("\n"), file.exists()) == (1, 1, False)
        assert why in result.stderr


@pytest.mark.parametrize("service", ["backup", "links", "ticket"])
def test_the_pass_and_loopback_do_not_make_an_owner(host, service):
    headers = {
        "Cookie": f"president.pass={host.guests_pass}",
        "Authorization": f"Bearer {host.guests_pass}",
    }
    address = f"ws://127.0.0.1:{host.port}/owner/{service}"
    with pytest.raises(InvalidStatus, match="403"):
        connect(address, subprotocols=["president.v1.json"], additional_headers=headers, proxy=None)


def test_links_are_printed_only_while_it_runs(start_host):
    host = start_host("--url", "cards.test")
    links = re.findall(r"http\S+", run_president("links", "--data", host.data).stdout)
    invitation = f"https://cards.test/?pass={host.guests_pass}"
    assert links == [invitation, f"{invitation}#key={host.owner_key}"]
    host.kill()
    result = run_president("links", "--data", host.data)
    assert (result.returncode, result.stdout) == (1, "")
    assert "No President is running" in result.stderr


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_finds_no_fault_in_the_docs_unit(tmp_path):
    unit = tmp_path / "president.service"
    unit.write_text(UNIT.replace("/opt/president/bin/president", sys.executable))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (result.returncode, "president.service" in result.stderr) == (0, False), result.stderr


def test_the_units_command_line_runs(tmp_path):
    _, command, *flags = shlex.split(re.search("ExecStart=(.*)", UNIT)[1])
    host = Host(tmp_path, *flags, "--data", tmp_path, command=PRESIDENT)
    try:
        assert (command, fetch(host, "/").status) == ("host", 403)
        assert fetch(host, f"/?pass={host.guests_pass}").status == 200
    finally:
        host.kill()
