"""`president backup` and `president links`. Each raises `StorageError` if it cannot be done."""

import shutil
from pathlib import Path

from ..storage import backup, folder
from ..storage.database import copy_stopped
from ..storage.errors import StorageError
from .banner import qr_code
from .running import RunningServer


def back_up(data: Path, file: Path) -> str:
    """Copy the database to a new file, and return what to print."""
    database = folder.database_in(data)
    with backup.new_private_file(file):
        if folder.is_in_use(data):
            with RunningServer(data).ask("backup") as name:
                shutil.copyfile(data / name, file)
        else:
            copy_stopped(database, file)
    return f"Saved a copy of every table in {file}\n"


def links(data: Path) -> str:
    """Return what to print."""
    if not folder.is_in_use(data):
        raise StorageError(
            f"No President is running on {data}. Start it, or name its folder with --data."
        )
    server = RunningServer(data)
    with server.ask("links") as (invitation, *others):
        lines = [f"To join, scan this or open {invitation}", "", qr_code(invitation)]
        lines += [f"On another of this computer's networks: {link}" for link in others]
        lines += [f"For the owner alone, with the key: {invitation}#key={server.key}"]
    return "\n".join([*lines, ""])
