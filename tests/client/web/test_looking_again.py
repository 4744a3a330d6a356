"""A Loser on a shared phone can see what was taken from them, up to their own first move."""

from playwright.async_api import expect

from tests.client.web.test_table_sharing import COVER, DEAL_IF_ASKED, PLAYER
from tests.support.browser import address
from tests.support.table_page import OUR_TURN, add_player, button, fill_in_name, move_by_touch
from tests.support.wire import create


async def look_as(page, name):
    await button(page, "Look at my cards").tap()
    await page.get_by_role("dialog").get_by_role("button", name=name).tap()


async def test_the_loser_looks_again_after_the_phone_has_gone_round(open_page, short_host):
    page = await open_page(reduced_motion="reduce")
    await page.add_init_script(path=PLAYER)
    code = await create(short_host.port, seats=3, rules=["president_leads"])
    await page.goto(address(short_host, f"/t/{code}"))
    await fill_in_name(page, "Ada")
    for name in "Bo", "Cy":
        await add_player(page, name)
    await button(page, "Deal").tap()
    await page.evaluate("playUntil('.results')")
    president, _, loser = await page.locator(".results .name").all_text_contents()
    await page.evaluate(DEAL_IF_ASKED)
    await page.evaluate("playUntil('.pile')")

    # The first look shows the exchange unasked, so only a second can show that it is kept.
    await look_as(page, loser)
    await button(page, "Hide").tap()
    await expect(page.locator(".exchange, .look-again")).to_have_count(0)
    await look_as(page, loser)
    await expect(page.locator(".exchange")).to_have_count(0)
    await button(page, "Exchange").tap()
    taken = page.locator(".exchange .gave")
    await expect(taken).to_contain_text(f"You gave {president}")
    await expect(taken.locator(".card:not(.card-back)")).to_have_count(2)
    await button(page, "Hide").tap()

    mover = None
    while mover != f"Pass to {loser}":
        mover = await page.inner_text(f"{COVER} strong")
        await page.tap(COVER)
        await page.wait_for_selector(OUR_TURN)
        await move_by_touch(page)
    await look_as(page, loser)
    await expect(page.locator(".hand")).to_be_visible()
    await expect(page.locator(".exchange, .look-again")).to_have_count(0)
