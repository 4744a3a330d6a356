"""Room on a nearly full disk, so that SQLite's own log can never be what stops the saving.

The log can be emptied only into the database, which may have to grow for that. So the log is kept
to a small share of the free space, and a little more is held back in a file of no other use.
"""

import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Final

_SPARE_BYTES: Final = 256 * 1024
_PAGE_BYTES: Final = 4096
# A checkpoint costs two more syncs, so where there is room it is put off until few moves meet one.
_LOG_PAGES: Final = range(32, 4001)


def reserve(db: sqlite3.Connection, path: Path) -> None:
    """Limit the log to a share of the free space, and make the spare file if it is missing."""
    if not path.is_file():
        return
    share = shutil.disk_usage(path.parent).free // 8 // _PAGE_BYTES
    db.execute(f"PRAGMA wal_autocheckpoint = {min(max(share, _LOG_PAGES[0]), _LOG_PAGES[-1])}")
    if not _spare(path).exists() and share > _LOG_PAGES[0]:
        with suppress(OSError):
            _spare(path).touch(0o600)
            # Some disks would keep zeros in no room at all.
            _spare(path).write_bytes(os.urandom(_SPARE_BYTES))


def empty_the_log(db: sqlite3.Connection, path: Path) -> None:
    """Give the log's room back to a full disk, if that can be done."""
    with suppress(OSError, sqlite3.OperationalError):
        _spare(path).unlink(missing_ok=True)
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        reserve(db, path)


def _spare(path: Path) -> Path:
    return path.with_name("spare-room")
