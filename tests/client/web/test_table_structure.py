"""What the page's design promises: one stack of dialogs, and little redrawing."""

from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import address
from tests.support.table_page import (
    button,
    drawn,
    open_settings,
    setting,
    tap_card,
)

NOTE_CHANGES = """() => {
    window.changed = new Set();
    new MutationObserver((all) => {
        for (const { target } of all) {
            changed.add(target.closest(".hand button, .actions")?.dataset.key ?? target.className);
        }
    }).observe(document.body, { attributes: true, childList: true, subtree: true });
}"""


async def test_back_closes_one_dialog_at_a_time_and_then_leaves(open_page, host):
    page = await open_page(address(host, "/rules"), reduced_motion="reduce")
    await scenes.following().open(page, host)
    await open_settings(page)
    await setting(page, "Bo").click()
    await button(page, "Remove Bo").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_have_accessible_name("Remove Bo?")
    await page.evaluate("history.back()")
    await expect(button(page, "Remove Bo")).to_be_focused()
    await page.evaluate("history.back()")
    await expect(setting(page, "Bo")).to_be_focused()
    await page.evaluate("history.back()")
    await expect(dialog).to_have_count(0)

    # One that was closed by its own button costs no press of Back.
    for name in "Menu", "Close":
        await button(page, name).click()
    await page.evaluate("history.back()")
    await page.wait_for_url("**/rules")


async def test_a_double_tap_is_one_tap(open_page, host):
    page = await open_page(reduced_motion="reduce", tap_gap_ms=100)
    await scenes.following(ask=None, turn=1, asked=[1]).open(page, host)
    await page.dblclick(".actions [data-key=pass]")
    await expect(button(page, "Will pass")).to_be_visible()


async def test_a_tap_on_a_card_changes_only_its_rank_and_the_buttons(open_page, host):
    page = await open_page(reduced_motion="reduce")
    await scenes.following().open(page, host)
    await tap_card(page, "TC")
    await expect(button(page, "Play two 10s")).to_be_enabled()
    await page.evaluate(NOTE_CHANGES)
    await tap_card(page, "2H")
    await drawn(page)
    assert set(await page.evaluate("[...changed]")) == {"TC", "TD", "2H", "actions"}
