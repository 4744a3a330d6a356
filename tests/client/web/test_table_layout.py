"""The fullest tables on the smallest screens, and every screen under axe."""

import pytest
from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import LANDSCAPE, PHONE, SMALL_PHONE, TV, address, assert_accessible
from tests.support.layout import sweep
from tests.support.scenes import LONGEST_NAMES, NAMES, TWENTY, troubled, watching
from tests.support.sweeps import swept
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

# A control is big enough if a tap anywhere in the 44 px square at its corner would reach it. A card
# in the hand needs a strip of 24 px, which is as tall as its rank and suit.
SMALL_TARGETS = """() => [...document.querySelectorAll("#page button")].filter((control) => {
    if (!control.checkVisibility()) return false;
    const { x, y } = control.getBoundingClientRect();
    const points = control.closest(".hand")
        ? [[1, 1], [23, 1], [12, 16], [1, 28], [23, 28]]
        : [[1, 22], [43, 22], [22, 1], [22, 43], [12, 12], [32, 32]];
    return points.some(([dx, dy]) => !control.contains(document.elementFromPoint(x + dx, y + dy)));
}).map((control) => control.outerHTML.slice(0, 120))"""

CUT_NAMES = """() => [...document.querySelectorAll("main .name > span")]
    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"""


ONE_OF_EACH = [
    *["twenty cards", "twelve seats", "twelve in the exchange", "twelve titles"],
    *["sixteen waiting", "twelve watched", "a claim"],
]


@pytest.mark.parametrize("case", swept(scenes.FULLEST, but=ONE_OF_EACH))
async def test_nothing_is_covered_or_too_small_at_any_size(open_page, host, case):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scenes.FULLEST[case]().open(page, host)
    await drawn(page)
    assert await page.evaluate(SMALL_TARGETS) == []
    assert await sweep(page) == []


async def test_the_longest_notice_covers_nothing(open_page, host):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    scene = await scenes.following(NAMES[:5], TWENTY[-11:]).open(page, host)
    scene.send("error", code="server_fault", message="")
    await page.route("**/healthz", lambda route: None)
    await scene.hang_up()
    await expect(page.locator(".notice")).to_contain_text("No move has been lost")
    assert await sweep(page, may_scroll=True) == []


async def test_the_sweep_finds_what_is_covered_cut_or_small(open_page, host):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scenes.with_roster(scenes.following(), paused=True).open(page, host)
    # In a sheet, since any redraw would take a style off the element itself.
    await page.evaluate("""() => {
        const faults = new CSSStyleSheet();
        faults.replaceSync(`
            .notice { translate: 0 60px !important }
            .middle { --card-width: 20px !important }
            .prompt { height: 4px !important; min-height: 0 !important }`);
        document.adoptedStyleSheets = [faults];
    }""")
    found = " ".join(await sweep(page, [(PHONE, 100)]))
    assert all(fault in found for fault in ["meets", "is small", "is cut"])


async def test_long_names_that_start_alike_can_be_told_apart(open_page, host):
    page = await open_page(None, SMALL_PHONE)
    await scenes.following(LONGEST_NAMES, TWENTY[-9:]).open(page, host)
    await expect(page.locator(".ring .avatar")).to_have_text([f"W{n}" for n in range(2, 9)])
    await expect(page.locator(".caption")).to_have_text("WWWWWWWWW… 8 played two 9s")


async def test_a_shared_first_name_gives_way_and_the_tv_cuts_no_name_that_fits(open_page, host):
    names = ["Christopher Adams", "Christopher Baker", "Marie-Antoinette", "Bo", "Maximilian"]
    page = await open_page(None, TV)
    scene = await watching(names).open(page, host)
    await expect(page.locator(".ring .avatar")).to_have_text(["CA", "CB", "Mr", "B", "Mx"])
    assert await page.evaluate(CUT_NAMES) == []
    await page.set_viewport_size({"width": 412, "height": 780})
    assert "Christopher" in await page.evaluate(CUT_NAMES)
    await page.set_viewport_size({"width": TV.width, "height": TV.height})
    scene.update(phase="waiting", hand_no=0)
    await expect(page.locator(".seats")).to_be_visible()
    assert await page.evaluate(CUT_NAMES) == []


async def test_a_tower_of_accents_is_cut_down_wherever_the_name_shows(open_page, host):
    for mark in "\u0301", "\u0e47", "\u20dd":
        page = await open_page(None, PHONE)
        await scenes.following(["Ada", "Bo", f"C{mark * 24}y{mark * 24}"]).open(page, host)
        shown = await page.inner_text("main")
        assert shown.count(f"C{mark * 3}y") == 2
        assert mark * 4 not in shown


async def test_no_upside_down_corner_shows_on_a_beaten_card(open_page, host):
    page = await open_page(None, TV)
    await watching().open(page, host)
    await expect(page.locator(".play-beaten .far-corner:visible")).to_have_count(0)
    await expect(page.locator(".far-corner:visible")).to_have_count(2)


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
    scene.update(scenes.played(4, "9C 9D"), phase="play", pile=pile, ask=scenes.play_ask())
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
    await expect(button(page, "Bo")).to_be_visible()
    await assert_accessible(page)
    await bo.send("leave")
    await page.keyboard.press("Escape")
    await expect(button(page, "Menu")).to_be_focused()

    await button(page, "Deal").click()
    await page.wait_for_selector(OUR_TURN)
    for path, text in [
        (["Invite"], "Scan to join"),
        (["Menu"], "On this device"),
        (["Menu", "Leave the table"], "A bot takes your seat"),
        (["Rules and help"], "The 2 is high"),
        (["Rules and help", "What everything means"], "At the table"),
    ]:
        for name in path:
            await button(page, name).click()
        await expect(page.get_by_role("dialog")).to_contain_text(text)
        await assert_accessible(page)
        await button(page, "Close").click()
        await expect(page.get_by_role("dialog")).to_have_count(0)
    await page.keyboard.press("?")
    await expect(page.get_by_role("dialog")).to_contain_text("Select a joker")
    await assert_accessible(page)
