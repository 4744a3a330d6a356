"""Several people on one device, each behind its cover."""

import asyncio
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests import support
from tests.support.browser import LAPTOP, PHONE, SMALL_PHONE, address, assert_accessible
from tests.support.layout import SHORTEST, sweep
from tests.support.sweeps import swept
from tests.support.table_page import OUR_TURN, button, cards, fill_in_name, move_by_touch, sit_down
from tests.support.wire import create, join

PLAYER = Path(support.__file__).with_name("shared_phone.js")
COVER = "button.hand-over"
# The page's own modules, which it has under their version.
GIFTS_IN_REPLAYS = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { players } = await import(new URL("state/sessions.js", main));
    const records = await Promise.all(players().map((it) => it.ask({type: "replay", hand_no: 2})));
    const events = records.flatMap(({ events }) => events);
    return events.filter(({ type }) => type === "gave").map(({ cards }) => cards);
}"""
DEAL_IF_ASKED = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { players } = await import(new URL("state/sessions.js", main));
    for (const it of players()) {
        if (it.asked?.kind === "deal") await it.move({type: "deal", ask: it.asked.id});
    }
}"""
HIDE = "document.querySelector('.hide-button').click()"


def in_dialog(page, name):
    return page.get_by_role("dialog").get_by_role("button", name=name)


async def add(page, name):
    await page.get_by_role("button", name="Add a player on this").click()
    await page.get_by_label("Their name").fill(name)
    await button(page, "Add").click()


async def add_all(page, *names):
    for name in names:
        await add(page, name)
        await expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("server", ["short_host", *swept(["host"])])
async def test_three_on_one_phone_and_one_on_another_see_no_covered_card(
    open_page, request, server
):
    host = request.getfixturevalue(server)
    code = await create(host.port, seats=4)
    shared, single = [await open_page(reduced_motion="reduce") for _ in range(2)]
    await shared.add_init_script("localStorage['president.autoPass'] = true")
    for page, name in (shared, "Ada"), (single, "Dee"):
        await page.add_init_script(path=PLAYER)
        await page.goto(address(host, f"/t/{code}"))
        await fill_in_name(page, name)
        await page.wait_for_selector(".seats")
    await expect(single.locator(".seats .bot")).to_have_count(2)
    await add_all(shared, "Bo", "Cy")
    await expect(shared.locator(".seats .you")).to_have_count(3)
    await expect(single.locator(".seats .you")).to_have_count(1)

    async def play_until(selector, others=None):
        await asyncio.gather(
            shared.evaluate("(selector) => playUntil(selector, true)", selector),
            single.evaluate("(selector) => playUntil(selector)", others or selector),
        )
        assert await shared.evaluate("leaks") == []

    await button(shared, "Deal").tap()
    await play_until(".results")
    assert set(await shared.evaluate("handOvers")) == {"Ada", "Bo", "Cy"}
    assert await shared.evaluate("handOvers.length - moves") == 0

    # Two must give, so one of them is on this phone. It is reloaded with their cards showing.
    await shared.emulate_media(reduced_motion="no-preference")
    await play_until(".hand button", ".ring")
    await shared.emulate_media(reduced_motion="reduce")
    await shared.reload()
    await shared.wait_for_selector(".cover")
    assert await cards(shared) == []
    await play_until(".results")
    assert await shared.evaluate("gifts") >= 3
    assert await shared.evaluate(GIFTS_IN_REPLAYS) == [None] * 12

    await button(shared, "Review").tap()
    await in_dialog(shared, "Cy").tap()
    await expect(shared.locator(".results .ours")).to_contain_text("Cy")
    assert await shared.evaluate("localStorage['president.name']") == "Ada"
    await shared.wait_for_selector(".verdict, .verdict-line button")
    kept = await shared.evaluate("JSON.parse(localStorage['president.coach']).people")
    assert [each["name"] for each in kept] == ["Cy"]

    # Neither a review nor a replay outlasts its reader's cards being covered.
    for page in shared, single:
        await page.evaluate(DEAL_IF_ASKED)
    await shared.wait_for_selector("button.hand-over")
    await expect(shared.get_by_role("dialog")).to_have_count(0)
    await shared.tap(COVER)
    for name in "Menu", "The evening so far", "Replay hand 2":
        await button(shared, name).tap()
    await shared.wait_for_selector("#replay")
    await shared.evaluate(HIDE)
    await button(single, "Pause").tap()
    await expect(shared.locator("#replay")).to_have_count(0)


async def test_a_shared_phone_follows_its_people_as_they_come_and_go(open_page, start_host):
    host = start_host("--pace", 600)
    code = await create(host.port, seats=3)
    page = await sit_down(open_page, host, code, "Ada")
    await add(page, " ")
    await expect(page.get_by_role("alert")).to_contain_text("Type a name")
    await button(page, "Close").tap()
    await add_all(page, "Bo", "Cy")
    await button(page, "Deal").tap()
    await expect(page.locator(COVER)).to_contain_text("Pass to")
    await expect(page).to_have_title("▶ Your turn · President")
    await assert_accessible(page)
    assert await sweep(page, [(SMALL_PHONE, 100), (SHORTEST, 100), (PHONE, 100)]) == []

    # Whoever has just moved can take it back, and nobody's cards show for that.
    first = await page.inner_text(COVER)
    await page.tap(COVER)
    await page.wait_for_selector(OUR_TURN)
    await move_by_touch(page)
    await expect(page.locator(COVER)).not_to_contain_text(first, use_inner_text=True)
    await button(page, "Take back").tap()
    await expect(page.locator(COVER)).to_have_text(first, use_inner_text=True)

    hands = []
    for name in "Bo", "Cy":
        await button(page, "Look at my cards").tap()
        await in_dialog(page, name).tap()
        await expect(page.locator(".hand button")).to_have_count(18)
        hands.append(set(await cards(page)))
        await button(page, "Hide").tap()
        assert await cards(page) == []
        await expect(page.get_by_role("log")).not_to_contain_text("You hold")
    assert not hands[0] & hands[1]

    # Cy's own phone is charged again. The shared one allows it, though it shows the host's table.
    own = await open_page(address(host, f"/t/{code}"), reduced_motion="reduce")
    await fill_in_name(own, "Cy")
    await button(own, "Yes, that\u2019s me").tap()
    await button(page, "Allow").tap()
    await expect(page.locator(".notice")).to_have_text("Cy no longer plays on this device.")
    await own.wait_for_selector(".hand button")
    assert set(await cards(own)) == hands[1]

    # The host goes. The one who is left is not uncovered in somebody else's hands.
    for name in "Menu", "Leave the table":
        await button(page, name).tap()
    await in_dialog(page, "Ada").tap()
    await button(page, "Leave").tap()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.locator(".cover")).to_be_visible()
    await page.reload()
    await page.wait_for_selector(".hand button")
    assert set(await cards(page)) == hands[0]


async def test_the_owners_screen_can_hold_a_table_with_a_bench(open_page, host):
    code = await create(host.port, seats=3)
    page = await open_page(address(host, f"/#key={host.owner_key}"), LAPTOP)
    await page.wait_for_function("() => !location.hash")
    await page.goto(address(host, f"/t/{code}/watch"))
    zoe = await join(host.port, code, "Zoë")
    await add_all(page, "Ada", "Bo", "Cy")
    await zoe.send("configure", seats=3)
    await zoe.next("roster", lambda roster: roster["joining"] == ["Cy"])
    await page.reload()
    await button(page, "Deal").click()
    await button(page, "Look at my cards").click()
    await expect(in_dialog(page, "Cy")).to_contain_text("on the bench")
    await zoe.send("remove", name="Bo")
    await expect(page.locator(".notice")).to_have_text("Bo no longer plays on this device.")
    await expect(page.locator("dialog .person .name")).to_have_text(["Ada", "Cy"])


async def test_a_loser_on_a_shared_phone_sees_what_was_taken(open_page, short_host):
    page = await open_page(reduced_motion="reduce")
    await page.add_init_script(path=PLAYER)
    await page.goto(address(short_host, f"/t/{await create(short_host.port, seats=3)}"))
    await fill_in_name(page, "Ada")
    await add_all(page, "Bo", "Cy")
    await button(page, "Deal").tap()
    await page.evaluate("playUntil('.results')")
    president, _, loser = await page.locator(".results .name").all_text_contents()
    await page.evaluate(DEAL_IF_ASKED)
    await page.evaluate("playUntil('.cover:has(button.hand-over)')")

    # The Loser may be the one to lead, and then the exchange still lies on the table.
    while True:
        name = await page.inner_text(f"{COVER} strong")
        await page.tap(COVER)
        await page.wait_for_selector(OUR_TURN)
        if name == f"Pass to {loser}":
            break
        await move_by_touch(page)
    if not await page.locator(".swaps").count():
        await button(page, "Exchange").tap()
        await expect(page.locator(".exchange .gave")).to_contain_text(f"You gave {president}")
    taken = page.locator(".exchange .gave, .swaps figure:first-child").last
    await expect(taken.locator(".card:not(.card-back)")).to_have_count(2)
