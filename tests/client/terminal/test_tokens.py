import os
from contextlib import closing

import pytest

from president_client._terminal import tokens
from president_client._terminal.tokens import SavedSeat


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tokens, "user_state_path", lambda *names, **options: tmp_path)
    return tmp_path / "seats"


def keep(table, name, token):
    with closing(SavedSeat(table)) as saved:
        saved.keep(name, token)
        return saved.kept


def take(table, name):
    with closing(SavedSeat(table)) as saved:
        return saved.take(name)


def test_a_token_is_for_one_name_at_one_table():
    keep("here", "Ada", "secret")
    assert [take("here", "ADA"), take("here", "Bo"), take("there", "Ada")] == ["secret", None, None]


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps the user's whole folder private.")
def test_nobody_else_can_read_it(folder):
    keep("here", "Ada", "secret")
    assert [path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())] == [0, 0]


def test_a_damaged_file_is_passed_over_and_an_old_one_deleted(folder):
    keep("here", "Ada", "secret")
    (path,) = folder.iterdir()
    path.write_bytes(b"not a database" * 100)
    assert take("here", "Ada") is None
    os.utime(path, (0, 0))
    keep("here", "Ada", "newer")
    assert take("here", "Ada") == "newer"
    assert not path.exists()


def test_a_folder_that_cannot_be_made_only_means_that_nothing_is_kept(folder):
    folder.touch()
    assert not keep("here", "Ada", "secret")
    assert take("here", "Ada") is None
