"""Saved tables, in SQLite. `docs/storage.md` describes the format."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, NamedTuple

from msgspec import json

from ._records import DealRecord, MoveRecord, Record, SetupRecord

FORMAT: Final = 1
_APPLICATION: Final = int.from_bytes(b"PRES")

_SCHEMA: Final = f"""
BEGIN;
CREATE TABLE tables (
    code TEXT PRIMARY KEY, used INTEGER NOT NULL, setup TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE moves (
    code TEXT, seq INTEGER, used INTEGER NOT NULL, move TEXT NOT NULL, PRIMARY KEY (code, seq)
) WITHOUT ROWID;
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""

_read_setup: Final = json.Decoder(SetupRecord).decode
_read_move: Final = json.Decoder(MoveRecord).decode


def _dump(record: Record) -> str:
    return json.encode(record).decode()


class StorageError(Exception):
    """The data folder cannot be used. The text is one line for the person hosting."""


class Entry(NamedTuple):
    """Something to save for a table, at a Unix time. With no record, the table is deleted."""

    code: str
    used: int
    record: Record | None


class SavedTable(NamedTuple):
    used: int
    setup: SetupRecord
    moves: list[MoveRecord]


class Journal:
    """Holds each table's setup and its present hand, so it does not grow as hands are played."""

    def __init__(self, path: Path | str) -> None:
        self._path = path
        with self._explained():
            self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _prepare(self) -> None:
        # The lock keeps a second server out, and dies with this process on every system.
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        # Nothing is written until the file is known to be ours, and whole.
        is_new = not self._value("SELECT count(*) FROM sqlite_master")
        if not is_new and self._value("PRAGMA application_id") != _APPLICATION:
            raise self._damaged("it is not a President file")
        if self._value("PRAGMA user_version") not in range(FORMAT + 1):
            raise StorageError(
                f"{self._path} was saved by a newer President. "
                "Upgrade, or use another --data folder."
            )
        if self._value("PRAGMA quick_check(1)") != "ok":
            raise self._damaged("it fails SQLite's check")
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "BEGIN EXCLUSIVE; COMMIT;"
        )
        if is_new:
            self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def codes(self) -> list[str]:
        with self._explained():
            return [code for (code,) in self._db.execute("SELECT code FROM tables")]

    def load(self, code: str) -> SavedTable | None:
        """Read one table, if there is one. A row that has been spoiled may raise anything."""
        row = self._db.execute("SELECT used, setup FROM tables WHERE code = ?", (code,)).fetchone()
        if row is None:
            return None
        used, setup = row
        rows = self._db.execute(
            "SELECT used, move FROM moves WHERE code = ? ORDER BY seq", (code,)
        ).fetchall()
        return SavedTable(
            used=int(max(used, rows[-1][0]) if rows else used),
            setup=_read_setup(setup),
            moves=[_read_move(move) for _, move in rows],
        )

    def commit(self, entries: Iterable[Entry]) -> None:
        """Put all of these on the disk, or none and raise `StorageError`."""
        with self._explained(), self._db:
            self._db.execute("BEGIN")
            for entry in entries:
                self._write(*entry)

    def _write(self, code: str, used: int, record: Record | None) -> None:
        execute = self._db.execute
        if record is None or isinstance(record, DealRecord):
            execute("DELETE FROM moves WHERE code = ?", (code,))
        if record is None:
            execute("DELETE FROM tables WHERE code = ?", (code,))
        elif isinstance(record, SetupRecord):
            execute("REPLACE INTO tables VALUES (?, ?, ?)", (code, used, _dump(record)))
        else:
            execute(
                "INSERT INTO moves VALUES (?, ?, ?, ?)", (code, record.seq, used, _dump(record))
            )

    def _value(self, query: str) -> object:
        return self._db.execute(query).fetchone()[0]

    def _damaged(self, why: str) -> StorageError:
        return StorageError(
            f"{self._path} is damaged ({why}) and was left as it is. "
            "Move it away, or use another --data folder."
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise StorageError(
                    f"Another President is already using {self._path}. "
                    "Stop it, or use another --data folder."
                ) from error
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise self._damaged(str(error)) from error
            raise StorageError(
                f"Cannot save to {self._path} ({error}). Is the disk full, or read-only?"
            ) from error
