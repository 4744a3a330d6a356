"""Saved tables, in SQLite. `docs/storage.md` describes the format."""

import os
import tempfile
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from attrs import frozen
from msgspec import DecodeError, Struct, json

from . import backup, evenings
from .database import connect, with_room
from .errors import StorageError, damaged, sqlite_errors
from .finished import EndedEvening
from .saved import Moved, SavedTable, read_log

# Unlike REPLACE, this leaves the index's page unwritten.
_SAVE: Final = """
INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET
used = excluded.used, phase = excluded.phase, setup = excluded.setup, deal = excluded.deal,
moves = excluded.moves, logged = excluded.logged
"""
_LOAD: Final = """
SELECT code, CAST(used AS INTEGER), phase, setup, deal, moves, CAST(logged AS INTEGER) FROM tables
"""
_EVENINGS: Final = """
SELECT evening FROM evenings WHERE code = ? AND first_hand < ? ORDER BY first_hand DESC LIMIT ?
"""
_FOLD_EVERY: Final = 20_000
_SNAPSHOT: Final = "-snapshot-"


class Change(Struct):
    """What is to be saved of one table. With no `table`, it is deleted, and its hands too."""

    table: SavedTable | None
    finished: list[tuple[int, bytes, int]] = []
    """For each hand that has ended: its number, its packed form, and how many the table keeps."""
    ended_evenings: list[EndedEvening] = []


class Journal:
    """Holds every table as it was last saved, and reads finished hands from the disk on request.

    Most changes are only moves. Those of one commit go in one row at the end of a log, so it writes
    a page or two however many tables moved. Now and then the log is folded into the tables' rows.

    Any thread may call it. Reading `tables` never waits for the disk.
    """

    def __init__(self, path: Path) -> None:
        self.tables: dict[str, SavedTable] = {}
        self._path = path
        self._lock = threading.Lock()
        self._db = connect(path)
        self._db.text_factory = bytes
        self._last_entry = 0
        self._logged_moves = 0
        self._behind: set[str] = set()
        """The tables whose rows lack what the log has."""
        for left_by_a_crash in path.parent.glob(f"{path.name}{_SNAPSHOT}*"):
            with suppress(OSError):
                left_by_a_crash.unlink()
        try:
            with sqlite_errors(path):
                self._load()
        except BaseException:
            self._db.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def commit(self, changes: Mapping[str, Change]) -> None:
        """Put all of these on the disk, or none and raise `StorageError`."""
        with self._lock:
            moved, rest = self._split(changes)
            fold = self._logged_moves >= _FOLD_EVERY
            with sqlite_errors(self._path):
                with_room(self._db, self._path, partial(self._transact, moved, rest, fold=fold))
            if fold:
                self._behind, self._logged_moves = set(), 0
            self._last_entry += bool(moved)
            self._logged_moves += len(moved)
            self._behind.update(changes.keys() - rest.keys())
            for code, change in changes.items():
                if change.table:
                    self.tables[code] = change.table
                else:
                    self.tables.pop(code, None)

    def hands(self, code: str, only: int | None = None) -> tuple[bytes, ...]:
        """Read a table's finished hands, oldest first, or `only` the one with this number."""
        query = "SELECT hand FROM hands WHERE code = ? AND hand_no BETWEEN ? AND ? ORDER BY hand_no"
        numbers = (0, 2**53) if only is None else (only, only)
        with self._lock, sqlite_errors(self._path):
            return tuple(hand for (hand,) in self._db.execute(query, (code, *numbers)).fetchall())

    def evenings(self, code: str, before: int, most: int) -> tuple[bytes, ...]:
        """Read a table's past evenings that began before this hand, the latest first."""
        with self._lock, sqlite_errors(self._path):
            return tuple(row for (row,) in self._db.execute(_EVENINGS, (code, before, most)))

    def oldest_hand(self, code: str) -> int | None:
        query = "SELECT min(hand_no) FROM hands WHERE code = ?"
        with self._lock, sqlite_errors(self._path):
            number: int | None = self._db.execute(query, (code,)).fetchone()[0]
        return number

    def snapshot(self) -> Path:
        """Copy the database to a new file beside it, for the caller to remove. Commits go on."""
        folder, prefix = self._path.parent, self._path.name + _SNAPSHOT
        try:
            descriptor, name = tempfile.mkstemp(prefix=prefix, dir=folder)
        except OSError as error:
            raise StorageError(f"Cannot make a copy in {folder}: {error.strerror}.") from error
        os.close(descriptor)
        try:
            with self._lock:
                backup.copy(self._db, Path(name), self._let_commits_in)
        except BaseException:
            Path(name).unlink()
            raise
        return Path(name)

    def _let_commits_in(self) -> None:
        self._lock.release()
        time.sleep(0.001)
        self._lock.acquire()

    def _transact(self, moved: list[Moved], rest: Mapping[str, Change], *, fold: bool) -> None:
        with self._db:
            # One statement is a transaction by itself, and each call gives up Python's lock.
            if rest or fold:
                self._db.execute("BEGIN")
            if fold:
                self._save([self.tables[code] for code in self._behind if code in self.tables])
                self._db.execute("DELETE FROM log")
            for code, change in rest.items():
                self._write(code, change)
            if moved:
                entry = (self._last_entry + 1, json.encode(moved))
                self._db.execute("INSERT INTO log VALUES (?, ?)", entry)

    def _split(self, changes: Mapping[str, Change]) -> tuple[list[Moved], dict[str, Change]]:
        """The log's entries for the changes that only add moves, and the other changes."""
        moved, rest = [], {}
        for code, change in changes.items():
            old, new = self.tables.get(code), change.table
            if (
                old
                and new
                and not (change.finished or change.ended_evenings)
                and old.deal == new.deal
                and old.setup == new.setup
                and new.moves.startswith(old.moves)
            ):
                moved.append((code, new.used, new.phase, new.moves[len(old.moves) :]))
            else:
                rest[code] = change
        return moved, rest

    def _write(self, code: str, change: Change) -> None:
        execute = self._db.execute
        if change.table is None:
            execute("DELETE FROM tables WHERE code = ?", (code,))
            execute("DELETE FROM hands WHERE code = ?", (code,))
            execute("DELETE FROM evenings WHERE code = ?", (code,))
            return
        self._save([change.table])
        for hand_no, hand, kept in change.finished:
            execute("INSERT OR REPLACE INTO hands VALUES (?, ?, ?)", (code, hand_no, hand))
            if hand_no > kept:
                execute("DELETE FROM hands WHERE code = ? AND hand_no <= ?", (code, hand_no - kept))
        for ended in change.ended_evenings:
            evenings.save(self._db, code, ended)

    def _save(self, tables: list[SavedTable]) -> None:
        self._db.executemany(_SAVE, [(*table, self._last_entry) for table in tables])

    def _load(self) -> None:
        logged: dict[str, int] = {}
        for code, used, phase, setup, deal, moves, entry in self._db.execute(_LOAD):
            code, phase, moves = (text.decode(errors="replace") for text in (code, phase, moves))
            self.tables[code] = SavedTable(code, used, phase, setup, deal, moves)
            logged[code] = entry
        self._last_entry = max(logged.values(), default=0)
        for entry, text in self._db.execute("SELECT id, moves FROM log ORDER BY id"):
            self._last_entry = max(self._last_entry, entry)
            try:
                moved = read_log(text)
            except (DecodeError, TypeError, UnicodeError):
                raise damaged(self._path, "its log of moves is garbled") from None
            self._logged_moves += len(moved)
            for code, used, phase, moves in moved:
                if entry > logged.get(code, entry):
                    old = self.tables[code]
                    self.tables[code] = old._replace(
                        used=used, phase=phase, moves=old.moves + moves
                    )
                    self._behind.add(code)


@frozen
class TableArchive:
    """One table's past, as its slow requests read it."""

    journal: Journal
    code: str

    def hands(self, only: int | None = None) -> tuple[bytes, ...]:
        return self.journal.hands(self.code, only)

    def evenings(self, before: int, most: int) -> tuple[bytes, ...]:
        return self.journal.evenings(self.code, before, most)

    def oldest_hand(self) -> int | None:
        return self.journal.oldest_hand(self.code)
