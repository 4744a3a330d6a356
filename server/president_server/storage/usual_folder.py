"""Where tables are kept if `--data` does not say."""

import shutil
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Final

from platformdirs import user_data_path

from . import backup, folder
from .database import copy_stopped
from .errors import file_errors

_STORE_PYTHONS: Final = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"


def usual_folder() -> Path:
    # The Microsoft Store's Python keeps to itself what it makes in AppData, and takes that with it
    # when it is removed.
    return Path.home() / "Saved Games" / "President" if sys.platform == "win32" else _app_data()


def bring_from_app_data(home: Path, tell: Callable[[str], None]) -> None:
    """If `home` is not there yet, copy to it the tables that Windows has in AppData.

    Each of the Store's Pythons had its own. The latest used become `home`, and the rest lie beside
    it. Raises `StorageError`.
    """
    if sys.platform != "win32" or home.exists():
        return
    usual = _app_data()
    found = {each.resolve() for each in (usual, *usual.parent.glob(f"{_STORE_PYTHONS}/president"))}
    latest_last = sorted(filter(folder.has_tables, found), key=folder.last_saved)
    beside = (home.with_name(f"{home.name} {number}") for number in count(2))
    for old in latest_last:
        new = home if old == latest_last[-1] else next(one for one in beside if not one.exists())
        _copy(old, new)
        use = "" if new == home else " To use those, name that folder with --data."
        tell(f"The tables in {old} have been copied to {new}.{use}\n")


def _copy(old: Path, new: Path) -> None:
    """It gets its name only once it is whole."""
    unfinished = new.with_name(f"{new.name}.unfinished")
    with file_errors(new):
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        database = folder.database_in(old)
        with backup.new_private_file(unfinished / database.name):
            copy_stopped(database, unfinished / database.name)
        for name in folder.SECRETS:
            if (old / name).exists():
                shutil.copy(old / name, unfinished)
        unfinished.rename(new)


def _app_data() -> Path:
    return user_data_path("president", appauthor=False)
