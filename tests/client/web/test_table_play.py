"""Whole hands against the real server."""

import asyncio
import re

from playwright.async_api import expect

from tests.support.browser import LANDSCAPE, LAPTOP, PHONE, address
from tests.support.scenes import NAMES
from tests.support.table_page import (
    OUR_TURN,
    PLAYABLE,
    button,
    cards,
    drawn,
    play_out,
    seat_of,
    sit_down,
    stand_aside,
)
from tests.support.wire import create, hand_over, join


async def test_two_phones_and_a_spectator_play_two_hands_by_tapping(open_page, short_host):
    code = await create(short_host.port, seats=6)
    tv = await open_page(
        address(short_host, f"/t/{code}/watch"), LANDSCAPE, reduced_motion="reduce"
    )
    ada = await sit_down(open_page, short_host, code, "Ada")
    bo = await sit_down(open_page, short_host, code, "Bo")
    # They make for short hands, and make sure that one of the phones is President.
    others = [await join(short_host.port, code, name) for name in NAMES[2:6]]
    assert not await ada.evaluate("isSecureContext")
    await expect(tv.locator(".seats .name")).to_have_text(NAMES[:6])

    async def play_hand():
        *_, adas, bos = await asyncio.gather(*map(stand_aside, others), *map(play_out, (ada, bo)))
        return {ada: adas, bo: bos}

    await button(ada, "Deal").tap()
    await play_hand()
    await expect(tv.locator(".results .title")).to_contain_text(["President", "Neutral", "Loser"])
    first, *_, last = others[0].view["order"]
    president = [ada, bo][first]
    await expect(president.get_by_role("heading", level=2)).to_have_text(
        "You open the evening as President"
    )

    await ada.emulate_media(reduced_motion="no-preference")
    await (button([ada, bo][last], "Deal").tap() if last < 2 else others[last - 2].answer())
    await expect(president.locator("#prompt")).to_have_text(f"Give two cards back to {NAMES[last]}")
    await expect(president.locator(".hand .card-new")).to_have_count(2)
    await expect(tv.locator(".swaps .card-back")).to_have_count(3)
    await expect(tv.locator("main .card:not(.card-back)")).to_have_count(0)
    for page in ada, bo:
        await expect(page.locator(".results")).to_be_hidden()
    assert (await play_hand())[president][0].startswith("Give ")
    for page in ada, bo, tv:
        await expect(page.locator("h1")).to_contain_text("Hand 2")
        await expect(page.locator(".results li")).to_have_count(6)


async def test_a_hand_is_played_by_keyboard_alone_and_announced(open_page, host):
    code = await create(host.port, seats=5)
    page = await open_page(address(host, f"/t/{code}"), LAPTOP, reduced_motion="reduce")
    await expect(page.get_by_label("Your name")).to_be_focused()
    await page.keyboard.type("Ada\n")
    await expect(page.locator("#prompt")).to_be_focused()
    # With no pauses, a bot that lost would deal again before the titles showed.
    others = [await join(host.port, code, name) for name in ("Bo", "Cy", "Dee", "Eli")]
    for key in "Tab", "Tab", "Enter":
        await page.keyboard.press(key)
    heard = set()
    ways = [by_rank, by_arrows]

    async def move(page):
        await expect(page).to_have_title(re.compile("Your turn"))
        await expect(page.locator(".hand :focus")).to_have_count(1)
        heard.update(await page.get_by_role("log").locator("p").all_text_contents())
        if playable := await cards(page, PLAYABLE):
            ways.reverse()
            await ways[0](page, playable[0])
            await page.keyboard.press("Enter")
        else:
            await page.keyboard.press("p")

    await asyncio.gather(play_out(page, move), *(wire.play_until(hand_over(1)) for wire in others))
    await expect(page.get_by_role("log")).to_contain_text("The hand is over.")
    await expect(page.locator("main :focus")).to_have_count(1)
    for sentence in r"\w+ played (an?|two|three|four) ", r"\w+ passed\.", "Your turn|You can":
        assert any(re.match(sentence, line) for line in heard), heard


async def by_rank(page, card):
    await page.keyboard.press(card[0].lower())


async def by_arrows(page, card):
    await page.keyboard.press("Home")
    for _ in range((await cards(page)).index(card)):
        await page.keyboard.press("ArrowRight")
    await page.keyboard.press("Space")


async def test_auto_plays_the_seat_and_quiets_its_controls(open_page, start_host):
    host = start_host("--pace", 600)
    code = await create(host.port, seats=3)
    page = await sit_down(open_page, host, code, "Ada")
    others = [await join(host.port, code, name) for name in ("Bo", "Cy")]
    await button(page, "Deal").tap()
    await asyncio.gather(*(wire.play_until(lambda view: view["turn"] == 0) for wire in others))
    await page.wait_for_selector(OUR_TURN)

    await button(page, "Auto").tap()
    await expect(button(page, "Auto is on")).to_have_attribute("aria-pressed", "true")
    await expect(page.locator("#prompt")).to_have_text("Auto is playing for you")
    await expect(page.locator(":is(.hand, .actions) [aria-disabled=false]")).to_have_count(0)

    await page.clock.install()
    await page.locator(".hand button").first.dispatch_event("click")
    await expect(page.locator("#prompt")).to_contain_text("Auto has your cards")
    await page.clock.fast_forward(4000)
    await expect(page.locator("#prompt")).to_have_text("Auto is playing for you")

    await button(page, "Auto is on").tap()
    await expect(page.locator("#prompt")).to_contain_text("Auto is finishing this move")
    await expect(button(page, "Auto: last move")).to_have_attribute("aria-pressed", "false")


async def test_a_late_friend_watches_and_is_dealt_into_the_next_hand(open_page, host):
    code = await create(host.port, seats=3)
    ada, bo = [await join(host.port, code, name) for name in ("Ada", "Bo")]
    await ada.answer()
    await ada.next("update", lambda update: update["view"]["phase"] == "play")

    page = await sit_down(open_page, host, code, "Late")
    await expect(page.get_by_role("status")).to_contain_text("in the next hand")
    assert await cards(page) == []

    # Both stop once the second hand is dealt, which Bo or Ada may have to do.
    await asyncio.gather(*(w.play_until(lambda view: view["hand_no"] == 2) for w in (ada, bo)))
    await expect(page.locator(".hand button").first).to_be_visible()


async def test_watchers_pause_the_bots_and_set_their_speed(open_page, start_host):
    host = start_host("--pace", 0.2)
    code = await create(host.port, bots_only=True)
    tv = await open_page(address(host, f"/t/{code}/watch"), LAPTOP, reduced_motion="reduce")
    await expect(tv.locator(".feed li").first).to_contain_text("played")
    await expect(seat_of(tv, "Acorn")).to_be_visible()
    await expect(tv.locator(".qr")).to_have_count(0)

    await button(tv, "Pause").click()
    await expect(tv.locator("#prompt")).to_have_text("The game is paused")
    await button(tv, "Fast").click()
    await expect(button(tv, "Fast")).to_have_attribute("aria-pressed", "true")
    latest = await tv.locator(".feed li").first.get_attribute("data-key")
    await button(tv, "Resume").click()
    await expect(tv.locator(".feed li").first).not_to_have_attribute("data-key", latest)

    await tv.goto(address(host, f"/t/{code}"))
    await expect(tv.get_by_role("heading", level=2)).to_have_text("Only bots play here")


async def test_the_first_load_is_small_and_all_our_own(open_page, host):
    page = await open_page(None, PHONE, new=True)
    requests = []
    page.on("request", lambda request: requests.append(request))
    response = await page.goto(address(host, f"/t/{await create(host.port)}?join"))
    await button(page, "Deal").tap()
    await page.wait_for_selector(OUR_TURN)
    await drawn(page)

    assert all(request.url.startswith(address(host)) for request in requests)
    sizes = [await request.sizes() for request in requests]
    received = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert 20_000 < received < 280_000
    policy = await response.header_value("content-security-policy")
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
