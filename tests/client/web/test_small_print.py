"""Words can be read on the smallest screens. `sweep` itself allows no type under 14 px."""

import pytest

from tests.support import scenes
from tests.support.browser import PHONE, SMALL_PHONE, Screen, address
from tests.support.layout import sweep
from tests.support.scenes import NAMES, PARTY, TWENTY

NARROW_SIDEWAYS = Screen(520, 360)
# Each has nine letters, which is more than most first names have.
GUESTS = [
    *["Ada", "Alexandra", "Bartholdi", "Christina", "Dominique", "Elizabeth"],
    *["Francesca", "Guillaume", "Josephine", "Nathaniel", "Sebastian", "Valentina"],
]
CUT = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""
WORDS = "main .name > span, main .badge:not(.badge-passed, .badge-turn), .result-title"


async def test_twelve_names_and_their_statuses_are_whole_on_the_smallest_phone(open_page, host):
    page = await open_page(None, SMALL_PHONE, reduced_motion="reduce")
    scene = await scenes.troubled(scenes.following(GUESTS, TWENTY[-9:])).open(page, host)
    for view, shown in [
        ({}, ".ring"),
        ({"phase": "over", "order": list(range(12)), "ask": None}, ".results"),
        ({"phase": "waiting", "hand_no": 0}, ".seats"),
    ]:
        scene.update(**view)
        await page.wait_for_selector(shown)
        if shown == ".ring":
            for seat in scene.roster["seats"]:
                seat |= {"connected": True, "auto": None}
        assert await page.evaluate(CUT, WORDS) == []


@pytest.mark.parametrize("names", [NAMES[:3], PARTY], ids=["three seats", "twelve seats"])
async def test_a_run_of_seven_keeps_its_cards_large(open_page, host, names):
    run = {"seat": 1, "cards": [f"{rank}S" for rank in "456789T"], "run": "456789T"}
    scene = scenes.following(names, TWENTY[-9:], ask=None, turn=2, pile=[run], lock="SSSSSSS")
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scene.open(page, host)
    assert await sweep(page, [(NARROW_SIDEWAYS, 100), (SMALL_PHONE, 100)]) == []


async def test_five_seats_and_a_notice_fit_a_short_phone(open_page, host):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scenes.stalled().open(page, host)
    await page.wait_for_selector(".notice")
    assert await sweep(page, [(PHONE, 100)]) == []


async def test_the_sweep_finds_tiny_type_and_home_and_the_rules_have_none(open_page, host):
    page = await open_page(None, SMALL_PHONE)
    for path, last in ("/", ".level-shark"), ("/rules", "main section"):
        await page.goto(address(host, path))
        await page.wait_for_selector(last)
        assert await sweep(page, [(SMALL_PHONE, 100)], may_scroll=True) == []
    await page.evaluate("document.querySelector('h2').style.fontSize = '13px'")
    assert "tiny type" in " ".join(await sweep(page, [(SMALL_PHONE, 100)], may_scroll=True))
