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
    code TEXT PRIMARY KEY, used INTEGER NOT NULL, setup TEXT NOT NULL, deal INTEGER
) WITHOUT ROWID;
CREATE TABLE moves (
    id INTEGER PRIMARY KEY, code TEXT NOT NULL, used INTEGER NOT NULL, move TEXT NOT NULL
);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""

_SAVE_SETUP: Final = """
INSERT INTO tables (code, used, setup) VALUES (?, ?, ?)
ON CONFLICT (code) DO UPDATE SET used = excluded.used, setup = excluded.setup
"""
_IN_A_PRESENT_HAND: Final = "id >= (SELECT deal FROM tables WHERE tables.code = moves.code)"
_LOAD_TABLES: Final = """
SELECT code, CAST(used AS INTEGER), setup FROM tables WHERE code = coalesce(?, code)
"""
_LOAD_MOVES: Final = f"""
SELECT code, CAST(used AS INTEGER), move FROM moves
WHERE code = coalesce(?, code) AND {_IN_A_PRESENT_HAND} ORDER BY id
"""
_PRUNE: Final = f"DELETE FROM moves WHERE ({_IN_A_PRESENT_HAND}) IS NOT TRUE"
_PRUNE_EVERY: Final = 20_000

_read_setup: Final = json.Decoder(SetupRecord).decode
_read_move: Final = json.Decoder(MoveRecord).decode


class StorageError(Exception):
    """The data folder cannot be used. The text is one line for the person hosting."""


class Entry(NamedTuple):
    """Something to save for a table, at a Unix time. With no record, the table is deleted."""

    code: str
    used: int
    record: Record | None


class SavedTable(NamedTuple):
    """A table's rows, undecoded so that a spoiled one troubles only its own table."""

    code: str
    used: int
    setup: bytes
    moves: list[bytes]

    def records(self) -> tuple[SetupRecord, list[MoveRecord]]:
        return _read_setup(self.setup), [_read_move(move) for move in self.moves]


class Journal:
    """Holds each table's setup and its present hand, so it does not grow as hands are played.

    All tables' moves go on the end of one log with no index. A commit then writes one page however
    many tables moved, where rows kept in order of table would cost a page for each.
    """

    def __init__(self, path: Path | str) -> None:
        self._path = path
        with self._explained():
            self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
            self._db.text_factory = bytes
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
        if self._value("PRAGMA quick_check(1)") != b"ok":
            raise self._damaged("it fails SQLite's check")
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "BEGIN EXCLUSIVE; COMMIT;"
        )
        if is_new:
            self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def load(self, only: str | None = None) -> list[SavedTable]:
        """Read every table, or `only` the one with this code, in one pass over the log."""
        with self._explained():
            tables = self._db.execute(_LOAD_TABLES, (only,)).fetchall()
            last_used = {code: used for code, used, _ in tables}
            moves: dict[bytes, list[bytes]] = {code: [] for code in last_used}
            for code, used, move in self._db.execute(_LOAD_MOVES, (only,)):
                moves[code].append(move)
                last_used[code] = max(last_used[code], used)
        return [
            SavedTable(code.decode(errors="replace"), last_used[code], setup, moves[code])
            for code, _, setup in tables
        ]

    def commit(self, entries: Iterable[Entry]) -> None:
        """Put all of these on the disk, or none and raise `StorageError`."""
        with self._explained(), self._db:
            self._db.execute("BEGIN")
            for entry in entries:
                self._write(*entry)

    def _write(self, code: str, used: int, record: Record | None) -> None:
        execute = self._db.execute
        if record is None:
            execute("DELETE FROM tables WHERE code = ?", (code,))
            return
        row = (code, used, json.encode(record).decode())
        if isinstance(record, SetupRecord):
            execute(_SAVE_SETUP, row)
            return
        move_id = execute("INSERT INTO moves VALUES (NULL, ?, ?, ?)", row).lastrowid or 0
        if isinstance(record, DealRecord):
            execute("UPDATE tables SET deal = ? WHERE code = ?", (move_id, code))
        if move_id % _PRUNE_EVERY == 0:
            execute(_PRUNE)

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
