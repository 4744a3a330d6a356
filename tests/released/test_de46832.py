"""The names, examples and records of de46832, and its classes reading what today's server says."""

import inspect
import json
import runpy
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import get_args

import msgspec
import pytest

from president_client._arena import play_hand
from president_client.bots import Sprout
from president_protocol import messages as m
from president_protocol.codec import JSON
from president_rules import PRESETS, Rules, deal, read_record, replay
from tests.released.samples.de46832 import messages as released
from tests.released.samples.de46832.search import Search
from tests.released.test_messages import tags
from tests.support.offline import OfflineTable

SAMPLES = Path(__file__).with_name("samples") / "de46832"
API = json.loads((SAMPLES / "api.json").read_text())
"""Each public name, with its parameters if it can be called. A star marks one that is named."""
BOOKS = {"none": Rules()} | {name: PRESETS[name] for name in ("gentle", "scum", "daifugo")}
RECORDS = dict(zip(BOOKS, (SAMPLES / "records.jsonl").read_bytes().splitlines(), strict=True))


def test_every_name_is_still_there_and_every_call_still_binds():
    for name, parameters in API.items():
        found = resolve_name(name)
        if parameters is not None:
            signature, words = inspect.signature(found), parameters.split()
            named = {word[1:]: word for word in words if word[0] == "*"}
            by_position = signature.bind(*(word for word in words if word[0] != "*"), **named)
            by_name = signature.bind(**{word.lstrip("*"): word for word in words})
            assert by_position.arguments == by_name.arguments, name


def test_the_example_of_the_rules_runs():
    assert runpy.run_path(str(SAMPLES / "rules.py"))["hand"].number == 2


def test_the_bot_that_searches_plays_a_hand():
    hand = play_hand(deal(4, Random(0), PRESETS["daifugo"]), [Search(), *[Sprout()] * 3])
    assert sorted(hand.order) == [0, 1, 2, 3]


@pytest.mark.parametrize("book", BOOKS)
def test_a_downloaded_record_still_replays(book, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("president-KQTB-3.json").write_bytes(RECORDS[book])
    runpy.run_path(str(SAMPLES / "evening.py"))
    saved = json.loads(RECORDS[book])
    order = saved["events"][-1]["order"]
    assert capsys.readouterr().out == f"{[saved['names'][seat] for seat in order]}\n"
    assert replay(read_record(RECORDS[book]))[-1].rules == BOOKS[book]


@pytest.mark.parametrize("book", PRESETS)
def test_its_classes_read_all_that_two_hands_and_looking_back_bring(book):
    table = OfflineTable("scout", seats=4, rules=PRESETS[book].names)
    ada = table.join("Ada")
    table.run_to_ask(ada, m.PlayAsk)
    ada.do(m.Hint(ada.view.ask.id))
    table.run_until(lambda: (ada.view.hand_no, ada.view.phase) == (2, "over"))
    ada.do(m.Recall()).do(m.Replay(2)).do(m.Review(2))
    known = [message for message in ada.inbox if message.type in tags(released.ServerMessage)]
    read = [msgspec.json.decode(JSON.encode(each), type=released.ServerMessage) for each in known]
    assert {each.type for each in read} >= {"roster", "advice", "results", "record", "verdict"}
    # Its bots raise on any rule that it does not know.
    rules = {rule for each in read if each.type == "update" for rule in each.view.rules}
    assert rules <= set(get_args(released.RuleName))
