"""The menu and the settings stay small, and the host can name the titles."""

import pytest
from playwright.async_api import expect

from tests.support import evenings, scenes
from tests.support.browser import assert_accessible
from tests.support.catalogue import LANGUAGES, catalogue
from tests.support.layout import COMMON
from tests.support.scenes import LONGEST_NAMES
from tests.support.table_page import button, setting, sit_down
from tests.support.wire import create, watch

OVERFLOW = "(body) => body.scrollHeight - body.clientHeight"


@pytest.mark.sweep
async def test_the_menu_fits_one_screen_and_the_settings_are_few_in_each_language(open_page, host):
    page = await open_page(None, COMMON, reduced_motion="reduce")
    for tag in LANGUAGES:
        words = catalogue(tag)
        await page.set_extra_http_headers({"Accept-Language": tag})
        await evenings.after(2, LONGEST_NAMES, watchers=1).open(page, host)
        await button(page, words["bar.menu"]).click()
        await expect(button(page, words["review.menu"])).to_be_visible()
        assert await page.locator(".dialog-body").evaluate(OVERFLOW) == 0, tag
        await button(page, words["settings.title"]).click()
        await expect(page.locator(".players li")).to_have_count(8)
        assert await page.locator("dialog :is(a, button, input)").count() <= 20
        await expect(setting(page, words["settings.bots"])).to_have_count(0)


async def test_the_host_names_the_titles_and_is_told_what_will_not_do(open_page, host):
    code = await create(host.port)
    page = await sit_down(open_page, host, code, "Ada")
    watcher = await watch(host.port, code)
    await button(page, "Table settings").tap()
    await setting(page, "Names of the titles").tap()
    president, neutral, loser = (
        page.get_by_role("textbox", name=title, exact=True)
        for title in ("President", "Neutral", "Loser")
    )
    await president.fill("<b>x")
    await neutral.fill("  ")
    for name, problem in [
        ("<B>X", "the same name"),
        ("vice-loser", "the same name"),
        ("W" * 21, "at most 20"),
    ]:
        await loser.fill(name)
        await button(page, "Save").tap()
        await expect(page.get_by_role("alert")).to_contain_text(problem)
        await expect(loser).to_be_focused()
    await assert_accessible(page)
    await loser.fill("الخاسر")
    await loser.press("Enter")
    await watcher.next("roster", lambda roster: roster["title_names"])
    assert watcher.roster["title_names"] == {"president": "<b>x", "loser": "الخاسر"}
    await expect(page.get_by_role("dialog")).to_have_accessible_name("Table settings")
    await watcher.close()


async def test_a_full_table_invites_back_only_if_someone_has_gone(open_page, host):
    page = await open_page(reduced_motion="reduce")
    full = {"type": "error", "code": "table_full", "message": ""}
    scene = await scenes.with_roster(scenes.waiting(), door=full, lent_by="Bo").open(page, host)
    await expect(page.locator(".invite-call")).to_have_text("Scan to watch")
    scene.roster["seats"][1]["connected"] = False
    scene.update_roster(may=["configure"])
    await expect(page.locator(".invite-call")).to_have_text("Scan to come back")
    await button(page, "Table settings").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("You are the host until Bo is back.")
    await expect(button(page, "Close the table")).to_have_count(0)
