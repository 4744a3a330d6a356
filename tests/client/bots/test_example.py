"""The example in `docs/bots.md`, run as the page says."""

import json
import re
from pathlib import Path

import pytest

from tests.support import wire
from tests.support.terminal import Piped, environment

PAGE = Path(__file__).parents[3] / "docs" / "bots.md"


@pytest.fixture
def example(tmp_path):
    code = re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert len(code.splitlines()) <= 15
    (tmp_path / "mybot.py").write_text(code)
    return {"cwd": tmp_path, "env": environment(tmp_path)}


async def test_it_beats_sprouts_in_the_arena(example):
    flags = "--hands", "500", "--exchange", "--json"
    arena = await Piped.start("arena", "mybot:Tidy", "sprout", *flags, **example)
    assert await arena.status() == 0
    assert json.loads(arena.text)["mean_place"] < 0.5


async def test_it_plays_at_a_live_table(example, host):
    code = await wire.create(host.port)
    person = await wire.join(host.port, code, "Bo")
    url = f"{host.url}/t/{code}"
    bot = await Piped.start("bot", url, "--strategy", "mybot:Tidy", **example)
    try:
        await person.next("roster", lambda roster: not roster["seats"][1]["bot"])
        await person.settle()
        await person.play_until(wire.hand_over(1))
        seat = person.roster["seats"][1]
        assert (seat["name"], seat["connected"], seat["auto"]) == ("Tidy", True, None)
    finally:
        await bot.kill()
        await person.close()
