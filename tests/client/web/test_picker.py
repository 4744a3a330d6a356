"""The house rules' picker, and the list of them on a TV."""

import pytest
from playwright.async_api import expect

from president_rules import PRESETS, Rules
from president_rules._book import book_for
from tests.support import scenes
from tests.support.browser import SMALL_PHONE, Screen, assert_accessible
from tests.support.layout import sweep
from tests.support.scenes import EVERY_RULE, LONGEST_NAMES
from tests.support.sweeps import swept

# As many as the picker can switch on together.
MOST_RULES = [each.rules[0] for group in book_for(Rules()).groups.values() for each in group]
SMALL_TV = Screen(960, 540)
# Not its box on the screen, which is rounded anew in each frame while the dialog slides in.
HEIGHT = "getComputedStyle(document.querySelector('.house-picker')).height"


async def picker(open_page, host, rules):
    page = await open_page(None, SMALL_PHONE)
    scene = await scenes.with_roster(scenes.waiting(), rules=rules).open(page, host)
    await page.get_by_role("button", name="House rules").tap()
    return page, scene


async def open_singles(page):
    await page.get_by_text("Single rules").tap()


async def test_presets_come_first_and_single_rules_are_one_step_behind(open_page, host):
    page, scene = await picker(open_page, host, [])
    groups = page.get_by_role("dialog").get_by_role("heading", level=3)
    presets = page.get_by_role("group", name="Ready-made sets").get_by_role("button")
    await expect(presets.first).to_be_in_viewport()
    await expect(presets.locator(".house-picture")).to_have_count(len(PRESETS) + 1)
    await expect(groups).to_have_count(0)
    await open_singles(page)
    await expect(groups).to_have_text(
        [
            "The pack",
            "Who leads",
            "Beating a play",
            "Runs and suits",
            "Clearing the pile",
            "Cards that do things",
            "The exchange",
            "Finishing",
        ]
    )
    await expect(page.locator(".house-singles .house-picture")).to_have_count(len(EVERY_RULE))
    await expect(page.get_by_role("button", name="3 of spades Jokers")).to_contain_text(
        "Includes “Plain jokers”"
    )
    await assert_accessible(page)
    await presets.filter(has_text="Classic").tap()
    assert tuple((await scene.sent())["rules"]) == PRESETS["classic"].names


@pytest.mark.parametrize(("locale", "preset"), [("ja", "日本式"), *swept([("fr", "Président")])])
async def test_the_preset_of_the_devices_language_follows_this_houses(
    open_page, host, locale, preset
):
    page = await open_page(None, SMALL_PHONE, locale=locale)
    await scenes.waiting().open(page, host)
    await page.locator(".house-chip").tap()
    await expect(page.locator(".house-preset b").nth(1)).to_have_text(preset)


async def test_rivals_are_one_choice_by_keyboard_and_nothing_moves(open_page, host):
    page, scene = await picker(open_page, host, ["loser_leads", "president_leads", "open_pass"])
    await open_singles(page)
    later = page.get_by_role("group", name="Later hands")
    await expect(later.get_by_role("button", pressed=True)).to_contain_text("Loser leads")

    await later.get_by_role("button").first.focus()
    for keys, rules in (["Enter"], []), (["Tab", "Space"], ["president_leads"]):
        height = await page.evaluate(HEIGHT)
        for key in keys:
            await page.keyboard.press(key)
        assert (await scene.sent())["rules"] == ["open_pass", *rules]
        scene.update_roster(rules=["open_pass", *rules])
        await expect(later.get_by_role("button", pressed=True)).to_be_focused()
        assert await page.evaluate(HEIGHT) == height


@pytest.mark.parametrize("phase", ["waiting", "play"])
async def test_a_small_tv_lists_every_rule_whole(open_page, host, phase):
    page = await open_page(None, SMALL_TV, locale="de", reduced_motion="reduce")
    scene = scenes.waiting(LONGEST_NAMES) if phase == "waiting" else scenes.watching(LONGEST_NAMES)
    # Someone who has dropped brings the QR code back.
    scene.roster["seats"][1]["connected"] = False
    scene.view |= {"seat": None, "rules": MOST_RULES}
    await scenes.with_roster(scene, rules=MOST_RULES).open(page, host)
    await expect(page.locator(".house-on li").last).to_be_in_viewport(ratio=1)
    assert await sweep(page, [(SMALL_TV, 100)]) == []
