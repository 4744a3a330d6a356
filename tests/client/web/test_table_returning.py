"""Dropped connections, restarts, reloads, second tabs and lost tokens."""

import asyncio
import json

from playwright.async_api import expect

from tests.support.browser import FAILED_SOCKET, LAPTOP, address
from tests.support.catalogue import ENGLISH
from tests.support.table_page import (
    OUR_TURN,
    PLAYABLE,
    button,
    cards,
    confirm_button,
    move_by_touch,
    seat_of,
    selected,
    sit_down,
    tap_card,
)
from tests.support.wifi import WiFi
from tests.support.wire import create, join, watch

AWAY = [FAILED_SOCKET, "Failed to load resource"]


async def dealt_in(open_page, host, via=None):
    """Ada's page, on her turn with something to play, at a table of bots."""
    code = await create(host.port)
    page = await sit_down(open_page, via or host, code, "Ada", allow=AWAY)
    await button(page, "Deal").tap()
    await page.wait_for_selector(OUR_TURN)
    while not await cards(page, PLAYABLE):
        await move_by_touch(page)
        await cards(page)
        await page.wait_for_selector(OUR_TURN)
    return code, page


async def test_a_silent_cut_is_noticed_and_the_lost_move_counts_once(open_page, host):
    async with WiFi(host) as wifi:
        _, page = await dealt_in(open_page, host, via=wifi)
        hand = await cards(page)
        await tap_card(page, (await cards(page, PLAYABLE))[0])
        chosen = await selected(page)

        wifi.cut()
        await confirm_button(page).tap()
        await expect(page.locator(".notice")).to_contain_text("Connection lost. Reconnecting")
        assert await cards(page) == hand
        wifi.mend()

        await expect(page.locator(".notice")).to_be_hidden()
        await page.wait_for_selector(OUR_TURN)
        assert await cards(page) == [card for card in hand if card not in chosen]


async def test_the_page_carries_on_after_a_restart_and_a_reload(open_page, start_host):
    host = start_host()
    _, page = await dealt_in(open_page, host)
    hand, sentence = await cards(page), await page.inner_text("#prompt")
    await tap_card(page, (await cards(page, PLAYABLE))[0])
    chosen = await selected(page)

    host.kill()
    await expect(page.locator(".notice")).to_contain_text("Reconnecting")
    await expect(confirm_button(page)).to_be_disabled()
    await asyncio.to_thread(host.start)
    await expect(confirm_button(page)).to_be_enabled()
    assert (await cards(page), await selected(page)) == (hand, chosen)

    await page.reload()
    await expect(page.locator("#prompt")).to_have_text(sentence)
    assert await cards(page) == hand
    await move_by_touch(page)
    await expect(page.locator(".hand button")).not_to_have_count(len(hand))


async def test_under_another_address_a_seat_is_claimed_and_the_owner_approves(open_page, host):
    code, page = await dealt_in(open_page, host)
    hand = await cards(page)
    await page.goto("about:blank")
    laptop = await open_page(address(host, f"/#key={host.owner_key}", "laptop.test"), LAPTOP)
    await laptop.wait_for_function("() => !location.hash")
    await laptop.goto(address(host, f"/t/{code}/watch", "laptop.test"))
    await expect(seat_of(laptop, "Ada")).to_contain_text("offline")

    await page.goto(address(host, f"/t/{code}", "next-week.test"))
    await button(page, "Ada").tap()
    await button(laptop, "Refuse").click()
    await expect(page.get_by_role("alert")).to_contain_text("The answer was no")
    await button(page, "Ada").tap()
    await expect(laptop.locator(".notice")).to_contain_text("carry on as Ada")
    await button(laptop, "Allow").click()

    await page.wait_for_selector(OUR_TURN)
    assert await cards(page) == hand
    assert await cards(laptop) == []
    await expect(seat_of(laptop, "Ada")).not_to_contain_text("offline")

    # The token that the old address kept has been retired.
    await page.goto(address(host, f"/t/{code}"))
    await expect(page.get_by_role("alert")).to_contain_text("no longer yours")


async def test_a_second_tab_takes_the_seat_and_the_first_can_be_another_player(open_page, host):
    code = await create(host.port)
    first = await sit_down(open_page, host, code, "Ada")
    second = await first.context.new_page()
    await second.goto(address(host, f"/t/{code.lower()}"))
    await expect(button(second, "Deal")).to_be_visible()

    await button(first, "Take it back").click()
    await expect(button(first, "Deal")).to_be_visible()
    await button(second, "Join as another player").click()
    await expect(second.get_by_label("Your name")).to_have_value("Ada")
    await button(second, "Join").click()

    for page, name in (second, "Ada 2"), (first, "Ada"):
        await page.wait_for_selector(".seats")
        await page.reload()
        await expect(page.locator("[aria-current=true] .name")).to_have_text(name)
    await expect(second.locator(".seats .name")).to_have_text(["Ada", "Ada 2", "Comet"])

    owner = await watch(host.port, code, key=host.owner_key)
    await owner.send("remove", name="Ada 2")
    await expect(second.get_by_role("heading", name="You were removed")).to_be_visible()
    await second.reload()
    await expect(second.locator(".company")).to_have_text("With Ada.")
    await expect(button(first, "Deal")).to_be_visible()


async def test_a_token_or_an_attempt_that_an_earlier_release_kept_opens_its_seat(open_page, host):
    code = await create(host.port)
    ada = await join(host.port, code, "Ada")
    await join(host.port, code, "Bo", attempt="b" * 32)
    attempt = json.dumps({"type": "join", "name": "Bo", "attempt": "b" * 32})
    for name, key, value in ("Ada", "token", ada.token), ("Bo", "attempt", attempt):
        page = await open_page()
        await page.add_init_script(f"localStorage['president.{key}.{code}'] = {json.dumps(value)}")
        await page.goto(address(host, f"/t/{code}"))
        await expect(page.locator("[aria-current=true] .name")).to_have_text(name)


async def test_it_plays_with_no_storage_at_all(open_page, host):
    page = await open_page(reduced_motion="reduce")
    await page.add_init_script("""for (const area of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, area, { get() { throw new Error("denied"); } });
    }""")
    code = await create(host.port)
    await page.goto(address(host))
    await page.get_by_label("Your name").fill("Zoë & Co")
    await page.get_by_label("Its code, or its link").fill(code)
    await button(page, "Join").tap()
    await expect(page.locator("[aria-current=true] .name")).to_have_text("Zoë & Co")
    await expect(page.locator(".notice")).to_contain_text("a reload will lose your seat")
    await button(page, "Deal").tap()
    await expect(page.locator(".hand button")).to_have_count(18)
    await button(page, "Menu").tap()
    await button(page, "Off").tap()
    await expect(button(page, "Off")).to_have_attribute("aria-pressed", "true")
    for name in "Language", "Deutsch":
        await button(page, name).tap()
    await expect(page.get_by_role("alert")).to_have_text(ENGLISH["language.blocked"])


async def test_an_idle_seat_is_handed_to_auto_and_one_tap_takes_it_back(open_page, start_host):
    host = start_host("--away", 0.5, "--pace", 600)
    code = await create(host.port, seats=3)
    cy = await join(host.port, code, "Cy")
    pages = [await sit_down(open_page, host, code, name) for name in ("Ada", "Bo")]
    await cy.play_until(lambda view: view["turn"] in (1, 2))
    idler = pages.pop(cy.view["turn"] - 1)

    await expect(pages[0].locator(".notice")).to_contain_text("is taking a while")
    await button(pages[0], "Hand to Auto").tap()
    await expect(idler.locator("#prompt")).to_contain_text("Auto took over")
    await expect(pages[0].locator(".ring .badge-auto")).to_have_count(1)
    await button(idler, "Auto is on").tap()
    await idler.wait_for_selector(OUR_TURN)
