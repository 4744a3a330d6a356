"""The house rules' picker, and the list of them on a TV."""

import pytest
from playwright.async_api import expect

from president_rules import PRESETS
from tests.support import scenes
from tests.support.browser import SMALL_PHONE, Screen, assert_accessible
from tests.support.layout import sweep
from tests.support.scenes import EVERY_RULE, LONGEST_NAMES

SMALL_TV = Screen(960, 540)
# Not its box on the screen, which is rounded anew in each frame while the dialog slides in.
HEIGHT = "getComputedStyle(document.querySelector('.house-picker')).height"


async def picker(open_page, host, rules):
    page = await open_page(None, SMALL_PHONE)
    scene = await scenes.with_roster(scenes.waiting(), rules=rules).open(page, host)
    await page.get_by_role("button", name="House rules").tap()
    return page, scene


async def test_presets_come_first_and_then_headed_groups(open_page, host):
    page, scene = await picker(open_page, host, [])
    await expect(page.get_by_role("dialog").get_by_role("heading", level=3)).to_have_text(
        [
            "The pack",
            "Who leads",
            "Beating a play",
            "Clearing the pile",
            "The exchange",
            "Finishing",
        ]
    )
    presets = page.get_by_role("group", name="Ready-made sets").get_by_role("button")
    await expect(presets.first).to_be_in_viewport()
    await assert_accessible(page)
    await presets.filter(has_text="Classic").tap()
    assert tuple((await scene.sent())["rules"]) == PRESETS["classic"].names


async def test_rivals_are_one_choice_by_keyboard_and_nothing_moves(open_page, host):
    page, scene = await picker(open_page, host, ["loser_leads", "president_leads", "open_pass"])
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
    scene.view |= {"seat": None, "rules": EVERY_RULE[:13], "more_rules": EVERY_RULE[13:]}
    await scenes.with_roster(scene, rules=EVERY_RULE).open(page, host)
    await expect(page.locator(".house-on li").last).to_be_in_viewport(ratio=1)
    assert await sweep(page, [(SMALL_TV, 100)]) == []
