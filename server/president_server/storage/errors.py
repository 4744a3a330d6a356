"""Saying in one line what is wrong with the data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StorageError(Exception):
    """The data folder cannot be used. The text is one line for the person hosting."""


@contextmanager
def sqlite_errors(path: Path) -> Iterator[None]:
    """Turn SQLite's errors into `StorageError`."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's own complaint quoted the damage.
        raise damaged(path, "its schema is garbled") from error
    except sqlite3.Error as error:
        code = result_code(error)
        if code == sqlite3.SQLITE_BUSY:
            raise StorageError(
                f"Another President is already using {path}. Stop it, or use another --data folder."
            ) from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise damaged(path, repr(str(error))) from error
        raise StorageError(
            f"Cannot save to {path} ({error}). Is the disk full, or read-only?"
        ) from error


@contextmanager
def file_errors(folder: Path) -> Iterator[None]:
    """Turn the system's errors into `StorageError`."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot keep tables in {folder}: {error.strerror}.") from error


def damaged(path: Path, why: str) -> StorageError:
    return StorageError(
        f"{path} is damaged ({why}) and was left as it is. "
        "Move its folder away, or use another --data folder."
    )


def is_busy(error: StorageError) -> bool:
    """Whether the database did not open because another server has it."""
    return result_code(error.__cause__) == sqlite3.SQLITE_BUSY


def result_code(error: BaseException | None) -> int:
    """SQLite's code for an error, without the detail in its upper bits. Other errors have 0."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF
