"""The pages' one reading of codes, links and names."""

from msgspec.structs import asdict

from president_server.limits import TOLD_TO_CLIENTS
from president_server.table import names
from president_server.table.refusals import Refused
from tests.support.node import call_each

CODES = [
    *["kqtb", " KQ tb ", "K-Q-T-B", "“KQTB”.", "\uff2b\uff31\uff34\uff22", "KQ\u200bTB\u3000"],
    *["http://192.168.1.20:5454/t/KQTB.", "(laptop.local/t/kqtb/watch)", "/t/%20KQTB%20"],
    *["Come: http://host/t/KQTB?from=chat, now!", "host/t/%EF%BC%ABQTB", "100% host/t/KQTB。"],
    *["host/t/KQTBです", "/t/KQ%20TB"],
]
NOT_CODES = ["", "KQT", "KQTBB", "KQ7B", "KQTÉ", "host/t/KQTBB", "host/t/KQTB2", "http://host/"]
NAMES = [
    *["Ada", "W" * 20, "W" * 21, "e\u0301" * 20, "👨‍👩‍👧‍👦" * 14, "👨‍👩‍👧‍👦" * 15, "さ" * 21],
    *["A\u202eda", "A\tda", "\u200b", "\u2800\u3164"],
]


def test_a_code_is_read_however_it_is_written():
    read = call_each("lib/typed.js", "readCode", [[text] for text in CODES + NOT_CODES])
    expected = dict.fromkeys(CODES, "KQTB") | dict.fromkeys(NOT_CODES)
    assert dict(zip(expected, read, strict=True)) == expected


def test_home_refuses_the_names_that_the_server_does():
    def servers(name):
        try:
            names.checked(name)
        except Refused as refused:
            return refused.error.reason, refused.error.params

    limits = asdict(TOLD_TO_CLIENTS)
    refusals = call_each("lib/typed.js", "nameRefusal", [[name, limits] for name in NAMES])
    assert [r and (r["reason"], r.get("params")) for r in refusals] == list(map(servers, NAMES))


def test_a_name_whose_letters_join_is_parted_only_between_words():
    among = ["محمد", "محمود", "عبد الله", "عبد الرحمن", "Christopher", "Christine"]
    parts = call_each("lib/names.js", "splitName", [[name, among] for name in among[:5]])
    assert [end for _, end in parts] == ["", "", " الله", " الرحمن", "opher"]
