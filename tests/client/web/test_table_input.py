"""Each key and each tap makes the move that the player meant, or none."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import LAPTOP, PHONE, address
from tests.support.scenes import TWENTY, Scene, play_ask, played
from tests.support.table_page import (
    PLAYABLE,
    button,
    cards,
    confirm_button,
    drawn,
    play_out,
    selected,
    stand_aside,
    tap_card,
)
from tests.support.wire import create, join

LEAD = play_ask()


async def show(open_page, host, scene, screen=LAPTOP, **options):
    page = await open_page(None, screen, reduced_motion="reduce", **options)
    await scene.open(page, host)
    return page


async def press(page, *keys):
    for key in keys:
        await page.keyboard.press(key)
    await drawn(page)


async def test_enter_plays_what_the_button_says(open_page, host):
    scene = Scene(hand=TWENTY, ask=LEAD)
    page = await show(open_page, host, scene)
    await press(page, "t", "Space")
    await expect(confirm_button(page)).to_have_text("Play two 10s")
    await press(page, "Enter", "Enter")
    assert await scene.sent() == {"type": "play", "ask": 7, "cards": ["TD", "TS"]}

    scene.update(phase="exchange", ask={"id": 8, "kind": "give", "count": 2})
    await expect(confirm_button(page)).to_have_text("Choose two cards")
    await press(page, "Home", "Space", "ArrowRight", "Space", "Space", "Enter", "Enter")
    assert await selected(page) == ["3C"]
    await press(page, "ArrowRight", "Space", "ArrowRight")
    await expect(confirm_button(page)).to_have_text("Give a 3 and a 4")
    await press(page, "Enter", "Enter")
    assert await scene.sent() == {"type": "give", "ask": 8, "cards": ["3C", "4D"]}


async def test_the_rank_keys_do_what_keys_says(open_page, host):
    hand = [*TWENTY[:17], "2C", "2H", "X1"]
    scene = scenes.following(hand=hand, ask=play_ask())
    page = await show(open_page, host, scene)
    for keys, selection in [
        ("10", ["TC", "TD"]),
        ("10", []),
        ("2", ["2C"]),
        ("2", ["2C", "2H"]),
        ("2", []),
        ("0", ["TC", "TD"]),
    ]:
        await press(page, *keys)
        assert await selected(page) == selection, keys

    scene.update(pile=[], ask=LEAD | {"id": 8})
    await expect(page.locator("#prompt")).to_contain_text("lead")
    await press(page, "Escape")
    for count in 3, 2, 1, 0:
        await press(page, "t")
        assert len(await selected(page)) == count

    # Russian, Greek and French keyboards
    for key, code, heard in [
        ("ы", "KeyS", "The pile is empty"),
        ("η", "KeyH", "You hold two 3s"),
        ("é", "Digit2", "Selected a 2"),
    ]:
        await page.dispatch_event("body", "keydown", {"key": key, "code": code})
        await expect(page.get_by_role("log")).to_contain_text(heard)


async def test_two_hands_and_their_exchange_by_arrows_space_and_enter(open_page, short_host):
    code = await create(short_host.port, seats=8)
    page = await open_page(None, LAPTOP, reduced_motion="reduce")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    await page.goto(address(short_host, f"/t/{code}?join"))
    await page.wait_for_selector(".seats")
    others = [await join(short_host.port, code, name) for name in scenes.NAMES[1:]]
    named = []

    async def move(page):
        hand, playable = await cards(page), await cards(page, PLAYABLE)
        await press(page, *["ArrowLeft"] * len(hand))
        if "back" in await page.inner_text("#prompt"):
            await press(page, "Space", "ArrowRight", "Space", "ArrowRight")
        elif playable:
            await press(page, *["ArrowRight"] * hand.index(playable[0]), "Space")
        else:
            await press(page, "ArrowDown")
        label = await page.inner_text(".actions .primary[aria-disabled=false]")
        named.append((label.split()[0].lower(), await selected(page)))
        await press(page, "Enter")

    await press(page, "ArrowRight", "Enter")
    await asyncio.gather(play_out(page, move), *map(stand_aside, others))
    await others[others[0].view["order"][-1] - 1].answer()
    await expect(page.locator(".results")).to_be_hidden()
    await asyncio.gather(play_out(page, move), *map(stand_aside, others))

    moves = [m for m in map(json.loads, sent) if m["type"] in ("play", "pass", "give")]
    assert [(m["type"], set(m.get("cards", []))) for m in moves] == [(v, set(c)) for v, c in named]
    assert "give" in dict(named)


async def test_the_focus_always_has_a_useful_place(open_page, host):
    scene = scenes.following()
    scene.roster["pace"] = 0
    page = await show(open_page, host, scene)
    await press(page, "ArrowRight", "?")
    await expect(page.get_by_role("dialog")).to_be_visible()
    scene.update(phase="over", order=[1, 2, 0], ask={"id": 8, "kind": "deal"})
    await expect(page.locator(".results")).to_be_attached()
    await press(page, "Escape")
    await expect(button(page, "Deal")).to_be_focused()

    await press(page, "Enter")
    assert await scene.sent() == {"type": "deal", "ask": 8}
    scene.update(phase="play", hand_no=3, order=[], ask=play_ask(9))
    await expect(page.locator(".hand :focus")).to_have_count(1)
    await press(page, "ArrowRight", "ArrowDown")
    await expect(button(page, "Pass")).to_be_focused()
    await press(page, "ArrowUp")
    assert await cards(page, ".hand :focus") == ["3H"]


async def test_a_pass_puts_the_cards_back_and_auto_explains_itself(open_page, host):
    scene = scenes.following()
    page = await show(open_page, host, scene, PHONE)
    await tap_card(page, "TD")
    await button(page, "Pass").tap()
    await button(page, "Yes, pass").tap()
    assert await selected(page) == []

    scene.roster["seats"][0]["auto"] = "chosen"
    scene.send("roster", **scene.roster)
    scene.update(ask=None, turn=1, asked=[1])
    await expect(page.locator("#prompt")).to_have_text("Bo\u2019s turn")
    await tap_card(page, "TD")
    await expect(page.locator("#prompt")).to_contain_text("Auto has your cards")


async def tap_twice(page, control, meanwhile):
    box = await control.bounding_box()
    for after in meanwhile, drawn(page):
        await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        await after


async def test_a_second_tap_presses_nothing_that_has_just_come(open_page, host):
    scene = scenes.following()
    scene.roster["claims"] = ["Bo", "Cy"]
    page = await show(open_page, host, scene, PHONE, tap_gap_ms=300)

    async def next_claim():
        assert await scene.sent() == {"type": "admit", "name": "Bo", "allow": True}
        scene.send("roster", **scene.roster | {"claims": ["Cy"]})
        await expect(page.locator(".notice")).not_to_contain_text("Bo")

    await button(page, "One by one").press("Enter")
    await tap_twice(page, button(page, "Allow"), next_claim())
    scene.send("roster", **scene.roster | {"claims": []})
    await tap_twice(page, button(page, "Menu"), page.wait_for_selector("dialog[open]"))
    for name in "Table settings", "Bo", "Remove Bo":
        await button(page, name).press("Enter")
    await tap_twice(page, button(page, "Remove"), page.wait_for_selector(".order"))
    await button(page, "Move up").press("Enter")
    assert await scene.sent() == {"type": "remove", "name": "Bo"}
    assert await scene.sent() == {"type": "shift", "name": "Bo", "by": -1}

    # Quick taps on cards that were there all along do count.
    await press(page, "Escape")
    await press(page, "Escape")
    for card in "TC", "TS":
        await tap_card(page, card)
    assert await selected(page) == ["TC", "TS"]


@pytest.mark.parametrize("dealer", ["we", "another"])
async def test_the_titles_can_be_read_however_soon_the_deal_comes(open_page, host, dealer):
    scene = scenes.following()
    page = await open_page(fake_clock=True)
    await page.clock.set_system_time(0)
    await page.clock.pause_at(3600)
    await scene.load(page, host)
    await expect(page.get_by_role("log")).to_contain_text("Your turn")
    ask = {"id": 8, "kind": "deal"} if dealer == "we" else None
    ended = {"type": "ended", "order": [1, 2, 0]}
    scene.update(played(2, "X1"), ended, phase="over", order=[1, 2, 0], ask=ask)
    if dealer == "another":
        scene.update(
            {"type": "dealt", "hand_no": 3, "dealer": 1}, phase="play", hand_no=3, order=[]
        )
    await expect(page.get_by_role("log")).to_contain_text("Ready for the next" if ask else "hand 3")

    await page.clock.run_for(4000)
    await expect(page.locator(".results")).to_be_visible()
    await expect(page.locator(".actions [aria-disabled=false]")).to_have_count(0)
    await page.clock.run_for(400)
    await expect(button(page, "Deal") if ask else page.locator(".ring")).to_be_enabled()


async def test_the_first_dealer_is_said_to_be_drawn_by_lot(open_page, host):
    page = await show(open_page, host, Scene(titles=[None] * 3))
    await expect(page.locator(".caption")).to_contain_text("Cy drew the lot")
