"""The fullest screens, in the language that takes most room and in Japanese."""

import pytest
from playwright.async_api import expect

from tests.support import evenings, scenes
from tests.support.browser import PHONE, SMALL_PHONE, address, assert_accessible
from tests.support.catalogue import LANGUAGES, catalogue
from tests.support.layout import COMMON, SIDEWAYS, sweep
from tests.support.scenes import EVERY_RULE, LONGEST_NAMES, NAMES, TWENTY, played, with_roster
from tests.support.table_page import tap_card

LONGEST = max(LANGUAGES, key=lambda tag: sum(map(len, catalogue(tag).values())))
TIGHTEST = [(SIDEWAYS, 100), (COMMON, 200), (PHONE, 100), (SMALL_PHONE, 100)]

pytestmark = [pytest.mark.sweep, pytest.mark.parametrize("language", [LONGEST, "ja"])]


class Inspector:
    """One phone in one language, and all that has been found wrong on it."""

    def __init__(self, page, language):
        self.page = page
        self.words = catalogue(language)
        self.faults = []

    async def look(self, selector, *, axe=True, **options):
        await self.page.wait_for_selector(selector)
        found = await sweep(self.page, TIGHTEST, **options)
        self.faults += [f"{selector}, {fault}" for fault in found]
        if axe:
            await assert_accessible(self.page)

    async def press(self, *keys):
        for key in keys:
            await self.page.get_by_role("button", name=self.words[key], exact=True).last.click()


async def inspector(open_page, language):
    page = await open_page(None, SMALL_PHONE, locale=language, reduced_motion="reduce")
    return Inspector(page, language)


async def test_from_home_to_a_hand(open_page, host, language):
    phone = await inspector(open_page, language)
    page = phone.page
    await page.goto(address(host))
    await phone.look(f"html[lang={language}] .level-shark", may_scroll=True)

    await with_roster(scenes.waiting(LONGEST_NAMES), rules=EVERY_RULE).open(page, host)
    await phone.look(".qr img")
    await phone.press("settings.title")
    await phone.look("#sheet .players")
    await phone.press("common.close")
    await page.locator(".house-chip").click()
    await phone.look("#sheet .house-picker")

    scene = await with_roster(scenes.giving(), hints=True, last_hand=2).open(page, host)
    for card in "QD", "AS":
        await tap_card(page, card)
    await phone.look(".swaps", axe=False)
    scene.update(played(2, "9C 9D"), **scenes.following().view)
    await expect(page.locator(".pile")).to_be_visible()
    await tap_card(page, "X1")
    await phone.look(".hand .selected")
    scene.update(ask=scenes.play_ask(8), hand=scenes.WEAK)
    await phone.look(".actions > .primary[data-key=pass]", axe=False)

    scene = scenes.troubled(scenes.following(NAMES, TWENTY[-7:], ask=None, turn=2, asked=[2]))
    await with_roster(scene, claims=[NAMES[1]], hints=True).open(page, host)
    await phone.look(".notice", axe=False)
    assert phone.faults == []


async def test_from_the_titles_to_a_replay(open_page, host, language):
    phone = await inspector(open_page, language)
    scene = evenings.after(12, NAMES)
    scene.view["ask"] = {"id": 7, "kind": "deal"}
    await scene.open(phone.page, host)
    await phone.look(".recent")

    scene.record, whole_hand = None, scene.record
    await phone.press("review.button")
    move = {"seq": 2, "cards": ["9C"], "best": ["QC", "QD"], "cost": 1, "reason": "split"}
    moves = [move | {"params": {"rank": "9", "count": 3}}]
    hands = [["9C", "9D", "9H", "QC", "QD"], *([card] for card in TWENTY[:7])]
    events = [played(3, "4D"), played(0, "9C"), {"type": "ended", "order": scene.view["order"]}]
    await scene.review(12, moves, [1], 7, names=NAMES, hands=hands, events=events)
    await phone.look(".moment-why")
    await phone.press("common.close")

    scene.record = whole_hand
    scene.update(ask=None, asked=[])
    scene.update_roster(finale=True, last_hand=12)
    await phone.look(".awards")
    await phone.press("evening.title")
    await phone.page.locator("dialog .grid button").last.click()
    await phone.look(".replay-words")
    assert phone.faults == []
