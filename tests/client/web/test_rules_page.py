"""The rules and the legend say what the game and the table really do."""

import re
from urllib.parse import urlencode

from playwright.async_api import expect

from president_rules import PRESETS
from tests.support.browser import address
from tests.support.scenes import EVERY_RULE
from tests.support.wire import create


def page_for(host, rules):
    return address(host, f"/rules?rules={','.join(rules)}")


async def test_each_preset_is_the_engines_and_carries_on_to_the_card(open_page, host):
    page = await open_page(address(host, "/rules"))
    links = page.get_by_role("navigation", name="House rules").get_by_role("link")
    await expect(links).to_have_count(len(PRESETS) + 1)
    queries = await links.evaluate_all("(all) => all.map((link) => link.search)")
    assert queries == ["", *(f"?rules={','.join(rules.names)}" for rules in PRESETS.values())]
    for name in "Scum", "Print a rules card":
        await page.get_by_role("link", name=name).tap()
    await expect(page.locator("#front")).to_contain_text("House rules: Scum")


async def test_a_preset_may_be_named_and_what_is_no_rule_is_told(open_page, host):
    page = await open_page(address(host, "/rules?rules=scum,<i>nines"))
    await expect(page.get_by_role("heading", name="House rules: Scum")).to_be_visible()
    await expect(page.get_by_role("alert")).to_contain_text("left out: <i>nines")


async def test_a_tables_own_titles_stand_as_text_and_carry_on_to_the_card(open_page, host):
    names = {"president": "<b>x {{loser}}", "loser": "الخاسر", "neutral": " "}
    page = await open_page(address(host, f"/rules?rules=gentle&{urlencode(names)}"))
    await expect(page.locator(".rules-ladder .title")).to_contain_text(
        [names["president"], "Vice-President", "Neutral", "Vice-Loser", names["loser"]]
    )
    for view in ".rules", "#leaflet":
        if view == "#leaflet":
            await page.locator("#other").tap()
        await expect(page.locator(view).first).to_contain_text(f"{names['loser']} leads")
        said = " ".join(
            await page.locator(f"{view} :is(p, li):not(.rules-credit)").all_inner_texts()
        )
        assert names["president"] in said
        assert not re.search("(?<!Vice-)(President|Loser)", said)


async def test_it_marks_the_house_rules_and_credits_the_rest(open_page, host):
    page = await open_page(address(host, "/rules"))
    house_rules = page.locator("p", has=page.get_by_text("House rule", exact=True))
    await expect(house_rules).to_contain_text(["2s", "chores", "left leads"])
    await expect(page.get_by_text("public-domain")).to_contain_text("Scum and Daifugō")
    await expect(page.get_by_text("joins later")).to_contain_text(
        "a bot\u2019s seat, and the title"
    )


async def test_the_legend_has_every_badge_and_title_as_the_table_draws_it(open_page, host):
    page = await open_page(page_for(host, set(EVERY_RULE) - {"lowest_back"}))
    await page.wait_for_selector("#legend")
    drawn = await page.evaluate(
        """async () => {
            const { BADGES, badge } = await import("/static/js/components/seat.js");
            const { TITLES, titleBadge } = await import("/static/js/components/titles.js");
            const badges = BADGES.map((kind) => badge(kind, 1));
            return [...badges, ...Object.keys(TITLES).map(titleBadge)].map((it) => it.outerHTML);
        }"""
    )
    legend = page.locator("#legend")
    samples = await legend.locator("dt").evaluate_all("(all) => all.map((dt) => dt.innerHTML)")
    assert len(drawn) > 10
    assert set(drawn) <= set(samples)
    assert all(await legend.locator("dd").all_inner_texts())
    await expect(legend.locator("dt")).to_contain_text(["Sprout", "Scout", "Ace", "Shark"])


async def test_the_keyboard_does_not_stop_at_the_legends_buttons(open_page, host):
    page = await open_page(address(host, "/rules"))
    await expect(page.get_by_role("img", name="The Pass button")).to_be_visible()
    await page.get_by_role("link", name="what everything means").press("Enter")
    await expect(page.get_by_role("heading", name="What everything means")).to_be_in_viewport()
    await page.keyboard.press("Tab")
    await expect(page.locator("#legend :focus")).to_have_count(0)


async def test_the_legend_at_a_table_has_every_icon_of_its_bar(open_page, host):
    page = await open_page(address(host, f"/t/{await create(host.port)}?join"))
    await page.get_by_role("button", name="Deal").tap()
    await expect(page.get_by_role("button", name="Pause")).to_be_visible()
    await page.get_by_role("button", name="help").tap()
    await page.get_by_role("button", name="What everything means").tap()
    await expect(page.locator("#legend")).to_be_visible()

    drawings = "(icons) => icons.map((icon) => icon.innerHTML)"
    on_the_bar = await page.locator(".bar .icon").evaluate_all(drawings)
    assert on_the_bar
    assert set(on_the_bar) <= set(await page.locator("#legend .icon").evaluate_all(drawings))


async def test_help_and_its_card_have_the_tables_own_titles(open_page, host):
    code = await create(host.port, title_names={"loser": "Cook & bottle"})
    page = await open_page(address(host, f"/t/{code}?join"))
    await page.get_by_role("button", name="help").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("last place is the Cook & bottle")
    link = page.get_by_role("link", name="Print a rules card")
    await expect(link).to_have_attribute("href", "/card?loser=Cook+%26+bottle")
