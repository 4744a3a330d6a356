"""Whole copies of the database."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from .database import StorageError, connect_as_it_is, explained

_PAGES_AT_A_TIME: Final = 256


def copy(
    db: sqlite3.Connection, to: Path, between_steps: Callable[[], None] = lambda: None
) -> None:
    """Fill the empty file `to`. What `db` commits between the steps is in the copy too."""
    with explained(to), closing(sqlite3.connect(to, isolation_level=None)) as target:
        # Half a copy is thrown away, and a whole one is synced by `new_private_file`.
        target.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"
        )
        db.backup(target, pages=_PAGES_AT_A_TIME, progress=lambda *_: between_steps())
    # A copy of a database in WAL mode would grow side files whenever it was read.
    with explained(to), closing(sqlite3.connect(to, isolation_level=None)) as target:
        target.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE")


def copy_stopped(path: Path, to: Path) -> None:
    """Copy a database that no server is using, in the format that it has."""
    db, _ = connect_as_it_is(path)
    with closing(db):
        copy(db, to)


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
