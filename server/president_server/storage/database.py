"""Opening the SQLite file: checking that it is ours and whole, and upgrading an older format."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path, PurePath
from typing import Any, Final
from urllib.parse import quote

from msgspec import DecodeError

from . import backup, evenings, spare
from .errors import StorageError, damaged, result_code, sqlite_errors
from .migration import from_format_1, from_format_2_or_3

FORMAT: Final = 4
_APPLICATION: Final = int.from_bytes(b"PRES")
# A log of zeros is one that was made just before the power failed, and holds nothing.
_LOG_SIGNATURES: Final = (b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83", bytes(4))

_SCHEMA: Final = (
    """CREATE TABLE tables (
        code TEXT NOT NULL UNIQUE, used INTEGER NOT NULL, phase TEXT NOT NULL,
        setup BLOB NOT NULL, deal BLOB NOT NULL, moves TEXT NOT NULL, logged INTEGER NOT NULL
    )""",
    "CREATE TABLE log (id INTEGER PRIMARY KEY, moves BLOB NOT NULL)",
    """CREATE TABLE hands (
        code TEXT NOT NULL, hand_no INTEGER NOT NULL, hand BLOB NOT NULL, UNIQUE (code, hand_no)
    )""",
    evenings.SCHEMA,
    f"PRAGMA application_id = {_APPLICATION}",
)
# The lock keeps a second server out, and dies with this process on every system.
_SETTINGS: Final = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
BEGIN EXCLUSIVE;
COMMIT;
"""


def connect(path: Path) -> sqlite3.Connection:
    """Open, make or migrate the database. Nothing is written until it is known to be ours."""
    db, found = connect_as_it_is(path)
    with sqlite_errors(path):
        try:
            db.executescript(_SETTINGS)
            if 0 < found < FORMAT:
                # This leaves the host a way back to the older President.
                backup.copy_atomically(db, path.with_suffix(f".format{found}{path.suffix}"))
            if found < FORMAT:
                with_room(db, path, partial(_upgrade, db, path, found))
            spare.reserve(db, path)
        except BaseException:
            db.close()
            raise
    return db


def connect_as_it_is(path: Path) -> tuple[sqlite3.Connection, int]:
    """Open a database of any format that we can read, and return it with that format."""
    with sqlite_errors(path):
        if _size(Path(f"{path}-wal")):
            _check_after_a_crash(path)
        db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            return db, _format(db, path)
        except BaseException:
            db.close()
            raise


def copy_stopped(path: Path, to: Path) -> None:
    """Copy a database that no server is using, in the format that it has."""
    db, _ = connect_as_it_is(path)
    with closing(db):
        backup.copy(db, to)


def _upgrade(db: sqlite3.Connection, path: Path, found: int) -> None:
    # By default one garbled text would raise in the middle of a query, and so stop every table.
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    with db:
        db.execute("BEGIN")
        if found == 0:
            for statement in _SCHEMA:
                db.execute(statement)
        elif found == 1:
            from_format_1(db, _SCHEMA)
        else:
            try:
                from_format_2_or_3(db)
            except (DecodeError, TypeError, UnicodeError):
                raise damaged(path, "its log of moves is garbled") from None
        db.execute(f"PRAGMA user_version = {FORMAT}")


def with_room(db: sqlite3.Connection, path: Path, transaction: Callable[[], None]) -> None:
    """Run a transaction, and once more if the disk was full, since our log may be what fills it."""
    try:
        transaction()
    except sqlite3.OperationalError as error:
        if result_code(error) not in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise
        spare.empty_the_log(db, path)
        transaction()


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _check_after_a_crash(path: Path) -> None:
    """The newest moves are in SQLite's log, which it deletes if it cannot use it, and otherwise
    folds into the file on closing. Neither may happen to files that are going to be refused."""
    log = Path(f"{path}-wal")
    with log.open("rb") as file:
        if not _size(path) or file.read(4) not in _LOG_SIGNATURES:
            raise damaged(path, f"it does not go with {log.name}")
    try:
        with closing(sqlite3.connect(read_only(path), uri=True, timeout=0)) as db:
            _format(db, path)
    except sqlite3.OperationalError as error:
        # Only a read-only connection needs room for an index of the log, and a full disk has none.
        if result_code(error) not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
            raise


def read_only(path: PurePath) -> str:
    """Not `as_uri`, which makes a host of a network share's name, and SQLite takes no host."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _format(db: sqlite3.Connection, path: Path) -> int:
    """Return the file's format, or 0 if it is blank. Refuse one that we cannot use."""

    def value(query: str) -> Any:
        return db.execute(query).fetchone()[0]

    if not value("SELECT count(*) FROM sqlite_master"):
        return 0
    if value("PRAGMA application_id") != _APPLICATION:
        raise damaged(path, "it is not a President file")
    found: int = value("PRAGMA user_version")
    if found not in range(1, FORMAT + 1):
        raise StorageError(
            f"{path} was saved by a newer President. Upgrade, or use another --data folder."
        )
    # Finished hands are most of the file, and checking them would make starting ever slower.
    for part in ("tables", "log") if found > 1 else (1,):
        if value(f"PRAGMA quick_check({part})") != "ok":
            raise damaged(path, "it fails SQLite's check")
    return found
