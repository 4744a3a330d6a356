"""Opening the SQLite file safely, and saying in one line what is wrong with it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path, PurePath
from typing import Any, Final
from urllib.parse import quote

from msgspec import DecodeError

from . import evenings, spare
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


class StorageError(Exception):
    """The data folder cannot be used. The text is one line for the person hosting."""


def connect(path: Path) -> sqlite3.Connection:
    """Open, make or migrate the database. Nothing is written until it is known to be ours."""
    db, found = connect_as_it_is(path)
    with explained(path):
        try:
            db.executescript(_SETTINGS)
            if 0 < found < FORMAT:
                _copy_beside(db, path.with_suffix(f".format{found}{path.suffix}"))
            if found < FORMAT:
                with_room(db, path, partial(_upgrade, db, path, found))
            spare.reserve(db, path)
        except BaseException:
            db.close()
            raise
    return db


def connect_as_it_is(path: Path) -> tuple[sqlite3.Connection, int]:
    """Open a database of any format that we can read, and return it with that format."""
    with explained(path):
        if _size(Path(f"{path}-wal")):
            _check_after_a_crash(path)
        db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            return db, _format(db, path)
        except BaseException:
            db.close()
            raise


def _copy_beside(db: sqlite3.Connection, copy: Path) -> None:
    """Leave the host a way back to the older President. The copy gets its name only when whole."""
    unfinished = copy.with_suffix(".part")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)
        with closing(sqlite3.connect(unfinished)) as to:
            db.backup(to)
        unfinished.replace(copy)
    except OSError as error:
        raise StorageError(f"Cannot write {copy} ({error.strerror}). Is the disk full?") from error
    finally:
        unfinished.unlink(missing_ok=True)


def _upgrade(db: sqlite3.Connection, path: Path, found: int) -> None:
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
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise
        spare.empty_the_log(db, path)
        transaction()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors into `StorageError`."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's own complaint quoted the damage.
        raise damaged(path, "its schema is garbled") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            raise StorageError(
                f"Another President is already using {path}. Stop it, or use another --data folder."
            ) from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise damaged(path, repr(str(error))) from error
        raise StorageError(
            f"Cannot save to {path} ({error}). Is the disk full, or read-only?"
        ) from error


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
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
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


def damaged(path: Path, why: str) -> StorageError:
    return StorageError(
        f"{path} is damaged ({why}) and was left as it is. "
        "Move its folder away, or use another --data folder."
    )
