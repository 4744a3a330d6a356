"""Tables on Windows outlive the Microsoft Store's Python, whose private AppData is imitated."""

import os
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from president_server.storage import folder, usual_folder
from president_server.storage.errors import StorageError
from tests.support.host import Host
from tests.support.wire import create

STORE = "Packages/PythonSoftwareFoundation.Python.{}_qbz5n2kfra8p0/LocalCache/Local/president"


@pytest.fixture
def app_data(tmp_path, monkeypatch):
    local = tmp_path / "AppData/Local"
    monkeypatch.setattr(usual_folder, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(usual_folder, "user_data_path", lambda name, **_: local / name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    return local


async def crashed_with_a_table(data):
    host = Host(data)
    try:
        return await create(host.port), host.owner_key
    finally:
        host.kill()


def contents(data):
    with closing(folder.open_journal(data)) as journal:
        return *journal.tables, folder.owner_key(data)


async def test_the_tables_of_every_python_are_brought_out_of_app_data_once(app_data):
    older = await crashed_with_a_table(app_data / "president")
    for file in (app_data / "president").iterdir():
        os.utime(file, (0, 0))
    latest = await crashed_with_a_table(app_data / STORE.format("3.13"))
    home, told = usual_folder.usual_folder(), []
    for _ in range(2):
        usual_folder.bring_from_app_data(home, told.append)
    shutil.rmtree(app_data)
    assert (contents(home), contents(home.with_name("President 2"))) == (latest, older)
    assert ["--data" in line for line in told] == [True, False]


def test_tables_that_a_running_server_has_are_brought_once_it_has_stopped(app_data):
    home = usual_folder.usual_folder()
    host = Host(app_data / STORE.format("3.12"))
    try:
        with pytest.raises(StorageError, match="Another President"):
            usual_folder.bring_from_app_data(home, print)
    finally:
        host.kill()
    usual_folder.bring_from_app_data(home, print)
    assert ([*home.parent.iterdir()], folder.guests_pass(home)) == ([home], host.guests_pass)
