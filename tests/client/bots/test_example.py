"""The examples in `docs/bots.md`, run as the page says."""

import json
import re
from pathlib import Path

import pytest

from president_client._arena import Match, measure
from president_rules import PRESETS
from tests.support import wire
from tests.support.host import run_president
from tests.support.sweeps import swept
from tests.support.terminal import environment

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
TIDY, SEARCH = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_first_bot_is_the_one_that_the_released_api_is_tested_with():
    assert (ROOT / "tests/released/examples/mybot.py").read_text(encoding="utf-8") == TIDY


@pytest.mark.parametrize(
    ("flags", "worst"),
    [
        *swept([("--hands 75", 0.42)]),
        ("--hands 3 --exchange --rules daifugo,scum,sevens_pass,tens_discard", 1),
    ],
)
def test_the_search_bot_beats_sprouts_and_plays_under_house_rules(tmp_path, flags, worst):
    assert len(SEARCH.splitlines()) <= 35
    (tmp_path / "search.py").write_text(SEARCH)
    run = run_president("arena", "search:Search", "sprout", "--json", *flags.split(), cwd=tmp_path)
    assert (run.returncode, run.stderr) == (0, "")
    assert json.loads(run.stdout)["mean_place"] <= worst


@pytest.mark.parametrize("seats", [4, 12])
@pytest.mark.parametrize("preset", ["daifugo", "scum", "french"])
def test_the_first_bot_plays_whole_hands_under_the_presets(preset, seats):
    exec(TIDY, page := {})
    match = Match(page["Tidy"], page["Tidy"], seats, exchange=True, rules=PRESETS[preset])
    assert len(measure(match, 5, jobs=1).places) == 5


async def test_a_crash_at_a_live_table_shows_its_file_and_line(tmp_path, host):
    (tmp_path / "mybot.py").write_text(TIDY.replace("(whole or plain)[0]", "whole[99]"))
    url = f"{host.url}/t/{await wire.create(host.port)}"
    run = run_president(
        "bot", url, "--strategy", "mybot:Tidy", cwd=tmp_path, env=environment(tmp_path)
    )
    assert run.returncode == 1
    assert re.findall(r'File ".*?(\w+.py)", line (\d+)', run.stderr) == [("mybot.py", "13")]
    assert "president: Tidy raised IndexError" in run.stderr
