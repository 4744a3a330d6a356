"""The fullest tables on the smallest screens, and every screen under axe."""

import pytest
from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import LANDSCAPE, PHONE, SMALL_PHONE, TV, address, assert_accessible
from tests.support.scenes import LONGEST_NAMES, NAMES, TWENTY
from tests.support.table_page import (
    OUR_TURN,
    button,
    confirm_button,
    drawn,
    fill_in_name,
    open_settings,
    tap_card,
)
from tests.support.wire import create, join

OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - visualViewport.width, scrollHeight - visualViewport.height];
}"""

# A control is big enough if a tap anywhere in the 44 px square at its corner would reach it.
SMALL_TARGETS = """() => [...document.querySelectorAll("#page button")].filter((control) => {
    const { x, y } = control.getBoundingClientRect();
    const points = [[1, 22], [43, 22], [22, 1], [22, 43], [12, 12], [32, 32]];
    return points.some(([dx, dy]) => !control.contains(document.elementFromPoint(x + dx, y + dy)));
}).map((control) => control.outerHTML.slice(0, 120))"""

COLLISIONS = """() => {
    const parts = [...document.querySelectorAll(".seat, .play:last-child .card-row, .story, .own")];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const overlap = (a, b) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    return parts
        .filter((_, at) => boxes.some((box, other) => other !== at && overlap(box, boxes[at])))
        .map((part) => part.textContent);
}"""


def troubled(scene):
    """Give some seats every badge that they can have at once."""
    for seat in 1, 4:
        scene.roster["seats"][seat] |= {"connected": False, "auto": "covering"}
        scene.view["passed"][seat] = True
    return scene


def watching(names):
    return scenes.following(names, [], seat=None, ask=None)


WORST_CASES = {
    "twenty cards": (scenes.following, [PHONE, SMALL_PHONE, LANDSCAPE]),
    "twenty cards to give from": (scenes.giving, [PHONE, SMALL_PHONE, LANDSCAPE]),
    "sixteen cards at four seats": (lambda: scenes.giving(NAMES[:4], TWENTY[4:]), [PHONE]),
    "eight long names": (
        lambda: troubled(scenes.following(LONGEST_NAMES, TWENTY[-9:])),
        [SMALL_PHONE, LANDSCAPE],
    ),
    "eight in the exchange": (
        lambda: scenes.giving(LONGEST_NAMES, TWENTY[-9:]),
        [PHONE, SMALL_PHONE],
    ),
    "eight titles": (lambda: scenes.over(LONGEST_NAMES), [PHONE, SMALL_PHONE, LANDSCAPE]),
    "eight on the TV": (lambda: troubled(watching(LONGEST_NAMES)), [TV]),
}


@pytest.mark.parametrize("case", WORST_CASES)
async def test_it_fits_with_no_scrolling_and_large_targets(open_page, host, case):
    scene, screens = WORST_CASES[case]
    page = await open_page(None, screens[0], reduced_motion="reduce")
    await scene().open(page, host)
    for screen in screens:
        await page.set_viewport_size({"width": screen.width, "height": screen.height})
        await drawn(page)
        await drawn(page)  # The hand is laid out in the frame after it changes size.
        assert await page.evaluate(OVERFLOW) == [0, 0], screen
        assert await page.evaluate(SMALL_TARGETS) == [], screen
        assert await page.evaluate(COLLISIONS) == [], screen


async def test_long_names_that_start_alike_can_be_told_apart(open_page, host):
    page = await open_page(None, SMALL_PHONE)
    await scenes.following(LONGEST_NAMES, TWENTY[-9:]).open(page, host)
    await expect(page.locator(".ring .avatar")).to_have_text([f"W{n}" for n in range(2, 9)])
    await expect(page.locator(".caption")).to_have_text("WWWWWWWWW… 8 played two 9s")


async def test_with_text_twice_the_size_play_and_pass_stay_in_reach(open_page, host):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scenes.following(NAMES[:5], TWENTY[-11:]).open(page, host)
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await drawn(page)
    across, down = await page.evaluate(OVERFLOW)
    assert across == 0 < down
    for control in button(page, "Pass"), confirm_button(page):
        await expect(control).to_be_in_viewport(ratio=1)


async def test_every_phase_is_accessible(open_page, host):
    scene = troubled(scenes.giving(NAMES[:5], TWENTY[-13:]))
    scene.roster |= {"claims": ["Bo"]}
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scene.open(page, host)
    await assert_accessible(page)

    pile = [{"seat": 4, "cards": ["9C", "9D"]}]
    scene.update(scenes.played(4, "9C 9D"), phase="play", pile=pile, ask=scenes.play_ask("TT"))
    await expect(page.locator("#prompt")).to_have_text("Your turn: beat two 9s")
    await tap_card(page, "TD")
    await drawn(page)
    await assert_accessible(page)

    scene.update(phase="over", order=[1, 2, 3, 4, 0], ask={"id": 9, "kind": "deal"})
    await expect(page.locator(".results")).to_be_visible()
    await assert_accessible(page)

    tv = await open_page(None, LANDSCAPE, reduced_motion="reduce")
    await watching(NAMES[:4]).open(tv, host)
    await assert_accessible(tv)


async def test_the_way_in_and_every_dialog_are_accessible(open_page, host):
    page = await open_page(address(host, "/t/nosuch"), reduced_motion="reduce")
    await expect(page.get_by_role("alert")).to_contain_text("No table has the code NOSUCH")
    await assert_accessible(page)

    code = await create(host.port)
    await page.goto(address(host, f"/t/{code}"))
    await fill_in_name(page, " ")
    await expect(page.get_by_role("alert")).to_have_text("Type a name first.")
    await assert_accessible(page)

    await fill_in_name(page, "Ada")
    await expect(button(page, "Deal")).to_be_visible()
    bo = await join(host.port, code, "Bo")
    await assert_accessible(page)
    await open_settings(page)
    await expect(button(page, "Remove Bo")).to_be_visible()
    await assert_accessible(page)
    await bo.send("leave")
    await page.keyboard.press("Escape")
    await expect(button(page, "Menu")).to_be_focused()

    await button(page, "Deal").click()
    await page.wait_for_selector(OUR_TURN)
    for path, text in [
        (["Invite"], "Scan to join"),
        (["Menu"], "Sound on my turn"),
        (["Menu", "Leave the table"], "A bot takes your seat"),
        (["Rules and help"], "The 2 is high"),
        (["Rules and help", "What everything means"], "At the table"),
        (["Rules and help", "Keys"], "Select a joker"),
    ]:
        for name in path:
            await button(page, name).click()
        await expect(page.get_by_role("dialog")).to_contain_text(text)
        await assert_accessible(page)
        await button(page, "Close").click()
        await expect(page.get_by_role("dialog")).to_have_count(0)
