"""Whole copies of the database."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from .errors import StorageError, sqlite_errors

_PAGES_AT_A_TIME: Final = 256


def copy(
    db: sqlite3.Connection, to: Path, between_steps: Callable[[], None] = lambda: None
) -> None:
    """Fill the empty file `to`. What `db` commits between the steps is in the copy too."""
    with sqlite_errors(to), closing(sqlite3.connect(to, isolation_level=None)) as target:
        # Half a copy is thrown away, and a whole one is synced by `new_private_file`.
        target.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"
        )
        db.backup(target, pages=_PAGES_AT_A_TIME, progress=lambda *_: between_steps())
    # A copy of a database in WAL mode would grow side files whenever it was read.
    with sqlite_errors(to), closing(sqlite3.connect(to, isolation_level=None)) as target:
        target.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE")


def copy_atomically(db: sqlite3.Connection, to: Path) -> None:
    """Make or replace the file `to`. The copy gets that name only once it is whole."""
    unfinished = to.with_suffix(".part")
    unfinished.unlink(missing_ok=True)
    with new_private_file(unfinished):
        copy(db, unfinished)
    unfinished.replace(to)


@contextmanager
def new_private_file(path: Path) -> Iterator[None]:
    """Make an empty file for the block to fill. It is then synced or, on failure, removed."""
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)):
            pass
        try:
            if sys.platform == "win32":  # It ignores the mode. The number stands for the owner.
                rights = ["/inheritance:r", "/grant:r", "*S-1-3-4:F"]
                subprocess.run(["icacls", path, *rights], capture_output=True, check=False)
            yield
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        except BaseException:
            path.unlink()
            raise
    except FileExistsError as error:
        raise StorageError(f"{path} is already there, and is left as it is.") from error
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
