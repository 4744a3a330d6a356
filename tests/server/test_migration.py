"""What an earlier release saved opens whole, whatever happens while it is being opened."""

import asyncio
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from president_server.storage.database import FORMAT, read_only
from president_server.storage.errors import StorageError
from president_server.storage.journal import Journal
from tests.support.inside import server_inside
from tests.support.sweeps import swept
from tests.support.wire import PATIENCE, Wire, hand_over, join

SAMPLES = Path(__file__).with_name("samples")
LOCAL = ("--bind", "127.0.0.1", "--port", "0", "--no-open")

# Dies, as if killed, just before its nth statement.
DYING = """if True:
    import itertools, os, pathlib, sqlite3, sys
    from president_server.storage.journal import Journal
    connect, count = sqlite3.connect, itertools.count()
    def traced(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA cache_size = 1")  # So that the half-done work reaches the disk.
        db.set_trace_callback(lambda _: next(count) == int(sys.argv[2]) and os._exit(9))
        return db
    sqlite3.connect = traced
    Journal(pathlib.Path(sys.argv[1]))
"""


def sample(folder, version=1):
    folder.mkdir(exist_ok=True)
    return shutil.copy(SAMPLES / f"format{version}.sqlite3", folder / "tables.sqlite3")


def contents(path):
    with closing(Journal(path)) as journal:
        return journal.tables, [journal.hands(code) for code in journal.tables]


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def holds(found, expected):
    """Whether a message says all that it did in the release, which knew fewer fields."""
    if isinstance(expected, dict):
        return all(holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def as_today(view):
    """A sample's view, but for how a release split its rules and its plays between fields."""
    view = view | {"rules": view.get("rules", []) + view.get("more_rules", [])}
    if ask := view["ask"]:
        plays = {"plays": ask["offers"]} if "offers" in ask else {}
        view["ask"] = {key: ask[key] for key in ask.keys() - {"offers", "demoting"}} | plays
    return {key: view[key] for key in view.keys() - {"more_rules"}}


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
async def test_a_sample_of_every_format_opens_whole(tmp_path, version):
    sample(tmp_path, version)
    expected = json.loads((SAMPLES / f"format{version}.json").read_text(encoding="utf-8"))
    async with server_inside(tmp_path) as server:
        assert set(server.journal.tables) == set(expected["tables"])
        for code, places in expected["tables"].items():
            wires = [await join(server.port, code, "", token=place["token"]) for place in places]
            for wire, place in zip(wires, places, strict=True):
                update = wire.latest["update"]
                assert holds(update, {key: place[key] for key in ("seq", "history")})
                assert holds(update["view"], as_today(place["view"]))
                for record in place.get("records", ()):
                    await wire.send("replay", hand_no=record["hand_no"])
                    assert holds(await wire.next("record"), record)
            places[-1]["roster"].pop("played_by", None)
            assert holds(wires[-1].roster, places[-1]["roster"])

            present = max(1, wires[0].view["hand_no"])
            await wires[0].send("pause", on=False)
            await asyncio.gather(*(wire.play_until(hand_over(3)) for wire in wires))
            await wires[0].send("recall")
            kept = {hand["hand_no"] for hand in (await wires[0].next("results"))["hands"]}
            assert kept >= set(range(present, 4)), "the present hand joins the finished ones"


@pytest.mark.parametrize(("version", "stride"), [(1, 3), (3, 9), *swept([(3, 3)])])
def test_a_kill_at_any_point_of_the_migration_spoils_nothing(tmp_path, version, stride):
    original = dump(sample(tmp_path / "original", version))
    whole, kills = contents(sample(tmp_path / "whole", version)), 0
    for statement in range(8, 199, stride):
        path = sample(tmp_path / str(statement), version)
        status = subprocess.call([sys.executable, "-c", DYING, path, str(statement)])
        assert contents(path) == whole
        assert dump(path.with_suffix(f".format{version}.sqlite3")) == original
        if status == 0:
            break
        kills += 1
    assert (status, kills > 4) == (0, True)


@pytest.mark.parametrize("room_for_the_copy", [False, True])
def test_a_full_disk_stops_the_upgrade_with_one_line_and_spoils_nothing(
    tmp_path, room_for_the_copy
):
    resource, path = pytest.importorskip("resource"), sample(tmp_path, 3)
    limit = (path.stat().st_size - (not room_for_the_copy),) * 2
    started = subprocess.run(
        [sys.executable, "-B", "-m", "president_server", "host", "--data", tmp_path, *LOCAL],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    (line,) = started.stderr.splitlines()
    assert (started.returncode, "Is the disk full" in line) == (1, True)
    assert (tmp_path / "tables.format3.sqlite3").exists() == room_for_the_copy
    assert contents(path) == contents(sample(tmp_path / "whole", 3))


async def test_a_table_that_cannot_be_migrated_is_kept_and_the_others_open(tmp_path, caplog):
    with closing(sqlite3.connect(sample(tmp_path), isolation_level=None)) as db:
        db.execute("DELETE FROM moves WHERE code = 'RBQK' AND move LIKE '%\"seq\":9,%'")
    async with server_inside(tmp_path) as server:
        assert (await (await Wire.open(server.port, "RBQK")).receive())["code"] == "no_table"
        listed = (await (await Wire.open(server.port)).receive())["tables"]
        assert len(listed) == len(server.journal.tables) - 1 > 0
        assert b'"deck"' in server.journal.tables["RBQK"].deal
    assert ["RBQK" in message for message in caplog.messages] == [True]


@pytest.mark.parametrize(
    ("table", "column"), [*(("tables", c) for c in ("code", "setup", "deal")), ("hands", "hand")]
)
def test_garbled_text_in_one_row_does_not_stop_the_upgrade(tmp_path, table, column):
    whole, _ = contents(sample(tmp_path / "whole", 3))
    with closing(sqlite3.connect(path := sample(tmp_path, 3), isolation_level=None)) as db:
        db.execute(f"UPDATE {table} SET {column} = CAST(x'ff41' AS TEXT) WHERE rowid = 1")
    tables, _ = contents(path)
    assert sum(whole.get(code) != saved for code, saved in tables.items()) == (table == "tables")
    assert len(tables) == len(whole)


@pytest.mark.parametrize("garbage", ["x'ff'", "CAST(x'ff' AS TEXT)"])
def test_a_garbled_log_stops_the_upgrade_and_is_left_as_it_is(tmp_path, garbage):
    with closing(sqlite3.connect(path := sample(tmp_path, 3), isolation_level=None)) as db:
        db.execute(f"INSERT INTO log VALUES (99999, {garbage})")
        before = db.execute("SELECT * FROM tables").fetchall()
    with pytest.raises(StorageError, match="log of moves is garbled"):
        Journal(path)
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (3,)
        assert db.execute("SELECT * FROM tables").fetchall() == before


@pytest.mark.parametrize("path", [r"\\nas\share\p\tables.sqlite3", r"C:\José #1\100%?\t.sqlite3"])
def test_a_windows_path_reaches_sqlite_whole_and_with_no_host(path):
    uri = urlsplit(read_only(PureWindowsPath(path)))
    assert (uri.netloc, unquote(uri.path), uri.query) == ("", path, "mode=ro")
