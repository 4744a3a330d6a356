"""The engine of a TV from 2022 or 2023 finds a table from Home, and shows it."""

import asyncio
import os

import pytest

from tests.support.remote import chromium
from tests.support.wire import create, hand_over, join

PROGRAM = os.environ.get("OLD_CHROMIUM")
pytestmark = pytest.mark.skipif(not PROGRAM, reason="OLD_CHROMIUM names no Chromium 92")


def width(selector):
    return f"document.querySelector({selector!r})?.getBoundingClientRect().width"


@pytest.fixture
async def tv(tmp_path):
    async with chromium(PROGRAM, tmp_path) as tv:
        assert "Chrome/92." in await tv.evaluate("navigator.userAgent")
        yield tv
        assert tv.errors == []


async def test_home_offers_to_be_the_table(tv, host):
    await tv.goto(host.url)
    assert await tv.until(width(".level-shark")) > 200


async def test_a_hand_is_watched_from_the_qr_code_to_its_replay(tv, host):
    code = await create(host.port, seats=3)
    await tv.goto(f"{host.url}/t/{code}/watch")
    assert await tv.until(width(".qr img")) > 400

    players = [await join(host.port, code, name) for name in ["Ada", "Bo", "Cy"]]
    await together(players, lambda view: view["pile"])
    assert await tv.until(width(".pile .play:last-child .card")) > 50
    await tv.until("document.getAnimations().length === 0")
    assert 150 < await tv.until(width(".pile .play:last-child .card")) < 260
    assert await tv.evaluate("document.querySelector('#page').offsetHeight") == 1080
    assert await tv.evaluate("document.querySelector('.ring').offsetHeight") > 700

    await together(players, hand_over(1))
    titles = await tv.until("document.querySelector('.results')?.textContent")
    assert all(word in titles for word in ["Ada", "Bo", "Cy", "President", "Loser"])
    assert await tv.until(width(".results li")) > 1000
    assert await tv.evaluate("document.querySelector('.between').offsetHeight") > 700

    await players[0].send("configure", last_hand=1)
    assert await tv.until("document.querySelectorAll('.awards li').length") == 3
    await tv.evaluate("document.querySelector('.grid button').click()")
    assert await tv.until("document.querySelectorAll('.replay-cards .card').length") == 54
    assert 80 < await tv.until(width(".replay-cards .card")) < 160
    await tv.evaluate("document.querySelector('.replay-play').click()")
    await tv.until(width(".replay-pile .card"))
    for player in players:
        await player.close()


async def together(players, done):
    await asyncio.gather(*(player.play_until(done) for player in players))
