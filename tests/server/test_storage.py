"""Nothing that was shown is lost, and faults destroy nothing."""

import asyncio
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing, suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from president_server.net.link import SocketLink
from president_server.storage import journal as journal_module
from president_server.storage.database import FORMAT
from president_server.storage.journal import Change, Journal
from president_server.table.table import Table
from tests.support.host import run_president
from tests.support.inside import server_inside
from tests.support.offline import OfflineTable
from tests.support.sweeps import swept
from tests.support.wire import Wire, create, hand_over, join, watch

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes and limits")


def database(data):
    return closing(sqlite3.connect(data / "tables.sqlite3", isolation_level=None))


def refusal(data):
    """Start a server that must not start, and return its one line."""
    result = run_president("host", "--no-open", "--bind", "127.0.0.1", "--port", 0, "--data", data)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


async def saved_table(data):
    async with server_inside(data) as server:
        code = await create(server.port)
        ada = await join(server.port, code, "Ada")
        await ada.play_until(lambda view: view["hand_no"] == 2 and view["turn"] == 0)
    return code, ada


async def play_until_cut_off(wire):
    with suppress(ConnectionClosed):
        await wire.play_until(lambda view: False)


def events_of_this_hand(wire):
    events = []
    for update in (message for message in wire.received if message["type"] == "update"):
        for event in update.get("history", []) + update["events"]:
            events = [event] if event["type"] == "dealt" else [*events, event]
    return events


def check_nothing_is_lost(before, after):
    was, now = before.latest["update"], after.latest["update"]
    assert now["seq"] >= was["seq"]
    assert after.view["seat"] == before.view["seat"]
    if now["seq"] == was["seq"]:
        assert after.view == before.view
    if after.view["hand_no"] == before.view["hand_no"]:
        seen = events_of_this_hand(before)
        assert now["history"][: len(seen)] == seen
    else:
        assert after.view["hand_no"] > before.view["hand_no"]


async def test_a_server_killed_again_and_again_in_mid_play_loses_nothing(start_host):
    host, random = start_host(), Random(0)
    codes = [await create(host.port, "scout") for _ in range(4)]
    places = [(code, await join(host.port, code, name)) for code in codes for name in ("Ada", "Bo")]
    for _ in range(8):
        tv = await watch(host.port, codes[0])
        playing = asyncio.gather(*(play_until_cut_off(wire) for _, wire in places))
        for _ in range(random.randint(5, 90)):
            await tv.next("update")
        host.kill()
        await playing
        host.start()
        for index, (code, before) in enumerate(places):
            after = await join(host.port, code, "", token=before.token)
            check_nothing_is_lost(before, after)
            places[index] = (code, after)
    assert places[0][1].view["hand_no"] > 1


async def test_nothing_is_sent_until_it_is_saved(tmp_path, monkeypatch):
    async with server_inside(tmp_path) as server:
        ada = await join(server.port, await create(server.port), "Ada")
        send, unsaved = SocketLink.send, []

        def checking_send(link, message):
            if hasattr(message, "seq"):
                (saved,) = server.journal.tables.values()
                unsaved.append(
                    message.seq - Table.restore(server.lobby.environment, saved).state.game.seq
                )
            send(link, message)

        monkeypatch.setattr(SocketLink, "send", checking_send)
        await ada.play_until(hand_over(2))
        assert max(unsaved) == 0


def test_the_log_is_folded_and_a_restart_finds_every_table_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(journal_module, "_FOLD_EVERY", 100)
    path, random = tmp_path / "tables.sqlite3", Random(0)
    journal = Journal(path)
    tables = {code: OfflineTable(bots_only=True, seed=ord(code)) for code in "ABC"}
    for table in tables.values():
        table.watch()
    for _ in range(600):
        changes = {}
        for code in random.sample("ABC", random.randint(1, 3)):
            tables[code].next_wake()
            saved = tables[code].live.saved(random.randrange(99))._replace(code=code)
            changes[code] = Change(saved if random.random() < 0.99 else None)
        journal.commit(changes)
        if random.random() < 0.1:
            before = journal.tables
            journal.close()
            journal = Journal(path)
            assert journal.tables == before
        assert journal._db.execute("SELECT count(*) FROM log").fetchone()[0] <= 100
    journal.close()


@posix
async def test_the_folder_is_private_and_holds_no_token(start_host, tmp_path):
    (tmp_path / "data0").mkdir(mode=0o755)
    host = start_host()
    ada = await join(host.port, await create(host.port), "Ada")
    assert stat.S_IMODE(host.data.stat().st_mode) == 0o700
    for path in host.data.iterdir():
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        assert ada.token.encode() not in path.read_bytes()


@posix
async def test_a_folder_that_holds_other_things_keeps_its_mode(tmp_path):
    (tmp_path / "notes.txt").touch()
    tmp_path.chmod(0o755)
    async with server_inside(tmp_path):
        assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755


async def test_a_second_server_on_the_folder_is_refused_and_the_first_carries_on(start_host):
    host = start_host()
    assert "already using" in refusal(host.data)
    host.kill()
    host.start()
    assert "already using" in refusal(host.data), "also before anything has been written"
    await (await join(host.port, await create(host.port), "Ada")).play_until(hand_over(1))


def from_a_newer_version(path):
    with database(path.parent) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")


def from_another_program(path):
    path.unlink()
    with database(path.parent) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (from_a_newer_version, "newer President"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"E hands", b"\xff" * 7)),
            "damaged",
        ),
        (from_another_program, "not a President file"),
        (lambda path: path.write_text("a shopping list\n" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 8192), "damaged"),
    ],
)
async def test_a_file_that_cannot_be_used_gets_one_line_and_is_left_alone(tmp_path, spoil, words):
    await saved_table(tmp_path)
    path = tmp_path / "tables.sqlite3"
    spoil(path)
    before = path.read_bytes()
    assert words in refusal(tmp_path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("tables.sqlite3", lambda data: b""),
        ("tables.sqlite3", lambda data: b"junk" + data[4:]),
        ("tables.sqlite3-wal", lambda data: b"junk" + data[4:]),
    ],
)
async def test_damage_after_a_crash_destroys_neither_the_file_nor_its_log(tmp_path, name, spoil):
    await saved_table(tmp_path / "live")
    async with server_inside(tmp_path / "live") as server:
        await create(server.port)
        data = shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    (data / name).write_bytes(spoil((data / name).read_bytes()))
    paths = [data / "tables.sqlite3", data / "tables.sqlite3-wal"]
    before = [path.read_bytes() for path in paths]
    assert "damaged" in refusal(data)
    assert [path.read_bytes() for path in paths] == before


def test_a_data_folder_that_is_a_file_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot keep tables in" in refusal(tmp_path / "file")


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE tables SET setup = '{' WHERE code = ?",
        "UPDATE tables SET setup = json_remove(CAST(setup AS TEXT), '$.seats[1]') WHERE code = ?",
        "UPDATE tables SET deal = replace(deal, 'X1', 'X2') WHERE code = ?",
        "UPDATE tables SET moves = CAST(x'ff' AS TEXT), used = 'long ago' WHERE code = ?",
        "UPDATE tables SET moves = '7p3C ' || moves WHERE code = ?",
    ],
)
async def test_one_unreadable_table_is_kept_and_does_not_stop_the_others(tmp_path, caplog, spoil):
    (spoiled, _), (whole, ada) = await saved_table(tmp_path), await saved_table(tmp_path)
    with database(tmp_path) as db:
        db.execute(spoil, (spoiled,))
    async with server_inside(tmp_path) as server:
        assert (await join(server.port, whole, "", token=ada.token)).view == ada.view
        assert (await (await Wire.open(server.port, spoiled)).receive())["code"] == "no_table"
        assert spoiled in server.journal.tables
        assert await create(server.port) != spoiled
    assert [spoiled in message for message in caplog.messages] == [True]


async def test_a_full_disk_gets_one_line_and_play_goes_on_once_there_is_room(tmp_path, caplog):
    code, ada = await saved_table(tmp_path)
    async with server_inside(tmp_path) as server:
        db = server.journal._db
        db.execute("PRAGMA max_page_count = 1")  # SQLite's own "disk is full" at the present size.
        for _ in range(3):
            before = await join(server.port, code, "", token=ada.token)
            with pytest.raises(AssertionError, match="server_fault"):
                await before.play_until(lambda view: False)
            check_nothing_is_lost(before, await join(server.port, code, "", token=ada.token))
        db.execute("PRAGMA max_page_count = 100000")
        ada = await join(server.port, code, "", token=ada.token)
        await ada.play_until(hand_over(ada.view["hand_no"] + 1))
    (line,) = caplog.messages
    assert "disk is full" in line
    assert "\n" not in line


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", tmp_path]
    if sys.platform != "linux" or subprocess.call(mount, stderr=subprocess.DEVNULL):
        pytest.skip("needs to mount a small file system, which takes root on Linux")
    yield tmp_path
    subprocess.call(["umount", "--lazy", tmp_path])


@pytest.mark.parametrize("stop", ["kill", *swept(["terminate"])])
async def test_it_starts_on_a_full_disk_and_waits_for_room(small_disk, start_host, stop):
    host = start_host()
    code = await create(host.port)
    ada = await join(host.port, code, "Ada")
    await ada.play_until(lambda view: view["turn"] == 0)
    getattr(host.process, stop)()
    host.wait()
    with suppress(OSError):
        (small_disk / "films").write_bytes(bytes(2**22))

    host.start()
    back = await join(host.port, code, "", token=ada.token)
    assert back.view == ada.view
    with pytest.raises(AssertionError, match="server_fault"):
        await back.play_until(lambda view: False)
    (small_disk / "films").unlink()
    await (await join(host.port, code, "", token=ada.token)).play_until(hand_over(2))


@pytest.mark.parametrize("films", [0, 2**22])
def test_its_own_log_never_stops_the_saving_on_a_small_disk(small_disk, films):
    table = OfflineTable(pace=0)
    with closing(Journal(small_disk / "tables.sqlite3")) as table.journal:
        ada = table.join("Ada")
        table.run_until(lambda: ada.view.hand_no == 2)
        with suppress(OSError):
            (small_disk / "films").write_bytes(bytes(films))
        table.run_until(lambda: ada.view.hand_no == 15)
        assert len(table.journal.hands("KQRB")) == 14


def test_moves_that_are_removed_and_replaced_are_saved_as_they_stand(tmp_path):
    saved = OfflineTable().live.saved(0)
    with closing(Journal(tmp_path / "t")) as journal:
        for moves in ("", "0p3C ", "0p3C 1a4C ", "0p3C 1a5C 2a ", "0p3C 1a5C 2a 0p "):
            journal.commit({"KQRB": Change(saved._replace(moves=moves))})
    with closing(Journal(tmp_path / "t")) as journal:
        assert journal.tables["KQRB"].moves == moves


async def test_a_table_that_could_not_be_saved_is_never_announced(tmp_path, caplog):
    async with server_inside(tmp_path) as server:
        server.journal._db.execute("PRAGMA query_only = ON")
        for _ in range(2):
            lobby = await Wire.open(server.port)
            assert await lobby.refused("create", level="ace") == "server_fault"
            assert "created" not in lobby.latest
        assert server.lobby.runners == server.journal.tables == {}
    assert len(caplog.messages) == 1


async def test_an_exception_in_one_table_is_logged_and_spares_the_rest(tmp_path, caplog):
    async with server_inside(tmp_path) as server:
        codes = [await create(server.port) for _ in range(2)]
        ada, bo = [await join(server.port, code, "Ada") for code in codes]
        await ada.play_until(lambda view: view["turn"] == 0)
        table = server.lobby.runners[codes[0]].table

        def move_then_fail(*arguments):
            Table.receive(table, *arguments)
            raise KeyError(ada.view["hand"])

        table.receive = move_then_fail
        await ada.answer()
        assert (await ada.receive())["code"] == "server_fault"
        assert (await join(server.port, codes[0], "", token=ada.token)).view == ada.view
        await bo.play_until(hand_over(1))
    assert "KeyError" in caplog.text
    assert repr(ada.view["hand"]) not in caplog.text
