"""The examples in the docs of 4f5b147, run as those pages said."""

import json
import runpy
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from president_client._arena import play_hand
from president_client.bots import Sprout
from president_rules import PRESETS, deal, positions, read_record
from tests.released.examples.mybot import Tidy
from tests.released.examples.search import Search
from tests.support import wire
from tests.support.host import run_president
from tests.support.terminal import Piped, environment

EXAMPLES = Path(__file__).with_name("examples")
RECORDS = {
    f"{file.stem}-{number}": line
    for file in sorted(Path(__file__).with_name("records").iterdir())
    for number, line in enumerate(file.read_bytes().splitlines())
}


def test_the_example_of_the_rules_runs():
    assert runpy.run_path(str(EXAMPLES / "rules.py"))["hand"].number == 2


def test_the_bot_that_searches_plays_a_hand():
    hand = play_hand(deal(4, Random(0), PRESETS["classic"]), [Search(), *[Sprout()] * 3])
    assert sorted(hand.order) == [0, 1, 2, 3]


@pytest.mark.parametrize("download", RECORDS)
def test_a_downloaded_hand_still_replays(download, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("president-KQTB-3.json").write_bytes(RECORDS[download])
    runpy.run_path(str(EXAMPLES / "evening.py"))
    saved = json.loads(RECORDS[download])
    order = saved["events"][-1]["order"]
    assert capsys.readouterr().out == f"{[saved['names'][seat] for seat in order]}\n"
    assert positions(read_record(RECORDS[download]))[-1].events == len(saved["events"])


@pytest.mark.parametrize(("preset", "seats"), [("scum", 4), ("french", 12), ("daifugo", 9)])
def test_the_first_bot_plays_under_any_rules(preset, seats):
    random = Random(seats)
    hand = play_hand(deal(seats, random, PRESETS[preset]), [Tidy()] * seats)
    assert sorted(play_hand(deal(hand, random), [Tidy()] * seats).order) == list(range(seats))


def test_the_bot_is_measured_in_the_arena():
    flags = "--hands", 500, "--exchange", "--json"
    result = json.loads(run_president("arena", "mybot:Tidy", "sprout", *flags, cwd=EXAMPLES).stdout)
    assert result["mean_place"] < 0.5
    assert list(result) == ["mean_place", "interval", "president_rate", "hands"]
    assert result["hands"] == 500


@pytest.mark.parametrize(("preset", "seats"), [("scum", 3), ("french", 12)])
async def test_the_bot_plays_at_a_live_table(host, tmp_path, preset, seats):
    code = await wire.create(host.port, seats=seats, rules=PRESETS[preset].names)
    person = await wire.join(host.port, code, "Bo")
    arguments = "bot", f"{host.url}/t/{code}", "--strategy", "mybot:Tidy"
    bot = await Piped.start(*arguments, cwd=EXAMPLES, env=environment(tmp_path))
    try:
        await person.next("roster", lambda roster: not roster["seats"][1]["bot"])
        await person.settle()
        await person.play_until(wire.hand_over(1))
        seat = person.roster["seats"][1]
        assert (seat["name"], seat["connected"], seat["auto"]) == ("Tidy", True, None)
    finally:
        await bot.kill()
        await person.close()


async def test_the_client_lets_auto_play_a_hand(host):
    url = f"{host.url}/t/{await wire.create(host.port)}"
    command = [sys.executable, EXAMPLES / "auto.py", url]
    said = subprocess.check_output(command, text=True, timeout=wire.PATIENCE)
    assert said.strip() in ("Ada is president", "Ada is neutral", "Ada is loser")
