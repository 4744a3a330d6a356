"""The data folder: the journal, the owner's key, and the pass."""

import html
import os
import re
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import Final

from ..secrets import new_pass, new_secret, read_pass
from .database import connect_as_it_is
from .errors import StorageError, file_errors, is_busy
from .journal import Journal

_JOURNAL: Final = "tables.sqlite3"
_KEY: Final = "owner.key"
_OWNER_PAGE: Final = "owner.html"
_PASS: Final = "pass.txt"
SECRETS: Final = (_KEY, _PASS)
_OURS: Final = (_JOURNAL, _OWNER_PAGE, *SECRETS)
_SNAP_BROWSERS: Final = ("firefox", "chromium", "brave", "opera", "vivaldi")


def open_journal(folder: Path) -> Journal:
    with file_errors(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A folder that holds other things, such as a home or /tmp, is not ours to close.
        if all(path.name.startswith(_OURS) for path in folder.iterdir()):
            folder.chmod(0o700)
        # SQLite gives its side files the mode of this one.
        path = folder / _JOURNAL
        if not path.exists():
            path.touch(0o600)
        return Journal(path)


def database_in(folder: Path) -> Path:
    """Return the database that a server has made in this folder, or raise `StorageError`."""
    with file_errors(folder):
        if not has_tables(folder):
            raise StorageError(f"There are no tables in {folder}. Name their folder with --data.")
    return folder / _JOURNAL


def has_tables(folder: Path) -> bool:
    return (folder / _JOURNAL).is_file()


def last_saved(folder: Path) -> float:
    return max(path.stat().st_mtime for path in folder.glob(f"{_JOURNAL}*"))


def owner_key(folder: Path) -> str:
    """Return the key, which lasts across restarts so that an open page stays the owner's."""
    if not (key := saved_owner_key(folder)):
        key = new_secret(SystemRandom())
        with file_errors(folder):
            _write_private(folder / _KEY, key + "\n")
    return key


def saved_owner_key(folder: Path) -> str | None:
    path = folder / _KEY
    with file_errors(folder):
        # An editor may have added a byte-order mark, or saved it as UTF-16.
        saved = re.sub(rb"[^!-~]", b"", path.read_bytes()) if path.exists() else b""
    return saved.decode() if re.fullmatch(rb"[0-9a-f]{48}", saved) else None


def guests_pass(folder: Path) -> str:
    """Return the pass, which lasts across restarts so that a link in a chat goes on working."""
    path = folder / _PASS
    with file_errors(folder):
        saved = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
        if not (secret := read_pass(saved)):
            secret = new_pass(SystemRandom())
            _write_private(path, secret + "\n")
    return secret


def write_owner_pages(folder: Path, url: str) -> list[Path]:
    """Leave a page that leads to the owner's address, so that the key need never be printed.

    Returns the copies that a browser can open. There are none if the disk is full.
    """
    link = html.escape(url)
    page = (
        '<!doctype html><meta charset="utf-8"><title>President</title>\n'
        f'<meta http-equiv="refresh" content="0; url={link}">\n'
        f'<a href="{link}">Open President</a>\n'
    )
    written = []
    for path in (*_copies_for_snaps(folder), folder / _OWNER_PAGE):
        with suppress(OSError):
            _write_private(path, page)
            written.append(path.resolve())  # The Microsoft Store's Python may have diverted it.
    return written


def owners_address(folder: Path) -> str | None:
    """Return where the server that last used this folder sent its owner."""
    with suppress(OSError):
        if link := re.search(r'href="(http://.+?)"', (folder / _OWNER_PAGE).read_text("utf-8")):
            return html.unescape(link[1])
    return None


def is_in_use(folder: Path) -> bool:
    """Whether a server is running on this folder. Raises `StorageError` if none could be."""
    try:
        db, _ = connect_as_it_is(database_in(folder))
    except StorageError as error:
        if is_busy(error):
            return True
        raise
    db.close()
    return False


def _copies_for_snaps(folder: Path) -> list[Path]:
    """A browser from Ubuntu's snaps cannot read the hidden folders of a home, only its own."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (`Path.home` raises if there is none)
    if not (folder.is_relative_to(home) and str(folder.relative_to(home)).startswith(".")):
        return []
    owned = [home / "snap" / browser / "common" for browser in _SNAP_BROWSERS]
    return [place / f"president-{_OWNER_PAGE}" for place in owned if place.is_dir()]


def _write_private(path: Path, text: str) -> None:
    if path.exists() and path.read_bytes() == text.encode():
        return  # So that a full disk does not stop the server from starting.
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    with os.fdopen(descriptor, "w", encoding="utf-8", newline="") as file:
        file.write(text)
