import threading

import pytest

from president_server.table import look_alikes
from president_server.table.names import checked, distinct
from president_server.table.refusals import Refused
from tests.support.inside import server_inside
from tests.support.wire import create, join

FAMILY = "👨‍👩‍👧"


@pytest.mark.parametrize(
    "name",
    ["Ada", "x" * 20, "<b>&amp;", "'; DROP TABLE--", "مريم", "می‌رود", "李", FAMILY * 20, "a  b"],
)
def test_a_name_is_trimmed_and_otherwise_kept(name):
    assert checked(f" \t{name}\u3000\n") == name


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "\u200b", "\u3164"),
        *("x" * 21, "e" + "\u0301" * 100, FAMILY * 21),
        *("a\nb", "\x1b[2J", "a\x00", "a\x9bb", "a\u202eb", "a\u2028b"),
    ],
    ids=ascii,
)
def test_a_blank_long_or_controlling_name_is_refused(name):
    with pytest.raises(Refused) as refusal:
        checked(name)
    assert refusal.value.error.code == "bad_name"


@pytest.mark.parametrize(
    ("name", "others", "result"),
    [
        ("Ada", ["Bo"], "Ada"),
        ("\u06a9\u0631\u06cc\u0645", ["\u0643\u0631\u064a\u0645"], "\u06a9\u0631\u06cc\u0645 2"),
        ("مريم", ["كريم"], "مريم"),
        ("x" * 20, ["x" * 20, *(f"{'x' * 18} {n}" for n in range(2, 10))], f"{'x' * 17} 10"),
        ("ADA", ["Ada"], "ADA 2"),
        ("Ada", ["Ada", "ada 2"], "Ada 3"),
        ("STRASSE", ["Straße"], "STRASSE 2"),
        ("Zoe\u0308", ["Zoë"], "Zoe\u0308 2"),
        ("A\u200bda", ["Ada"], "A\u200bda 2"),
        ("\u0410na", ["Ana"], "\u0410na 2"),
        ("Ian", ["\u0406an"], "Ian 2"),
        ("\u039a\u0391\u03a4\u0395", ["Kate"], "\u039a\u0391\u03a4\u0395 2"),
        ("Zo\u0451", ["Zoë"], "Zo\u0451 2"),
        ("\uff21da", ["Ada"], "\uff21da 2"),
        ("\u0432\u0430\u0441\u044f", ["\u0412\u0430\u0441\u044f"], "\u0432\u0430\u0441\u044f 2"),
        ("Ian", ["lan"], "Ian"),
        ("José", ["Jose", "Josè"], "José"),
        ("李", ["季", "Li"], "李"),
        ("x" * 20, ["x" * 20], "x" * 18 + " 2"),
        (FAMILY * 20, [FAMILY * 20], FAMILY * 18 + " 2"),
    ],
)
def test_a_name_that_looks_like_another_gets_a_number(name, others, result):
    assert distinct(name, others) == checked(result)


async def test_the_look_alikes_are_read_when_needed_and_off_the_event_loop(tmp_path, monkeypatch):
    readers = set()

    def bare(entry, real=look_alikes._bare):
        readers.add(threading.current_thread())
        return real(entry)

    monkeypatch.setattr(look_alikes, "_bare", bare)
    look_alikes.plainest.cache_clear()
    async with server_inside(tmp_path) as server:
        code = await create(server.port)
        ana = await join(server.port, code, "Ana")
        assert not readers
        twin = await join(server.port, code, "\u0410na")
        assert twin.latest["welcome"]["name"] == "\u0410na 2"
        for each in ana, twin:
            await each.close()
    assert readers
    assert threading.current_thread() not in readers
