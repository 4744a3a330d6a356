"""Choosing cards, and what the page shows between one update and the next."""

import pytest
from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import LAPTOP, PHONE
from tests.support.scenes import NAMES, TWENTY, Scene, gave, play_ask, played
from tests.support.table_page import (
    PLAYABLE,
    button,
    cards,
    confirm_button,
    drawn,
    seat_of,
    selected,
    tap_card,
)


async def show(open_page, host, scene, screen=PHONE):
    page = await open_page(None, screen, reduced_motion="reduce")
    await scene.open(page, host)
    return page


async def show_with_time_stopped(open_page, host, scene):
    page = await open_page(fake_clock=True)
    await page.clock.set_system_time(0)
    await page.clock.pause_at(3600)
    await scene.load(page, host)
    await expect(page.get_by_role("log")).to_contain_text("Your turn")
    return page


async def test_a_follower_selects_the_right_number_with_one_tap(open_page, host):
    scene = scenes.following()
    page = await show(open_page, host, scene)
    assert await cards(page, PLAYABLE) == ["TC", "TD", "TS", "2H", "X1", "X2"]

    for tap, selection, label in [
        ("TD", ["TC", "TD"], "Play two 10s"),
        ("TS", ["TD", "TS"], "Play two 10s"),
        ("TS", [], "Play"),
        ("X2", ["X2"], "Play a joker"),
        ("2H", ["2H"], "Play a 2"),
        ("KC", ["2H"], "Play a 2"),
    ]:
        await tap_card(page, tap)
        assert await selected(page) == selection
        await expect(confirm_button(page)).to_have_text(label)
    await expect(page.locator("#prompt")).to_contain_text("beat two 9s. Try two 10s, or pass.")

    await confirm_button(page).dblclick(force=True)
    await button(page, "Auto").tap()
    assert await scene.sent() == {"type": "play", "ask": 7, "cards": ["2H"]}
    assert await scene.sent() == {"type": "auto", "on": True}


async def test_a_leader_selects_the_whole_rank_and_adjusts(open_page, host):
    page = await show(open_page, host, Scene(hand=TWENTY, ask=play_ask()))
    await expect(button(page, "Pass")).to_be_disabled()
    for tap, selection in [
        ("TD", ["TC", "TD", "TS"]),
        ("TC", ["TD", "TS"]),
        ("TC", ["TC", "TD", "TS"]),
        ("3H", ["3C", "3H"]),
        ("X1", ["X1"]),
        ("X2", ["X2"]),
    ]:
        await tap_card(page, tap)
        assert await selected(page) == selection


async def test_a_raised_play_is_flicked_to_the_pile(open_page, host):
    scene = scenes.following()
    page = await show(open_page, host, scene)
    tools = await page.context.new_cdp_session(page)

    async def drag(card, right, up):
        box = await page.locator(f'.hand [data-key="{card}"]').bounding_box()
        for kind, share in ("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1):
            finger = {"x": box["x"] + 12 + right * share, "y": box["y"] + 20 - up * share}
            await tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        await tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await page.wait_for_function("() => document.getAnimations().length === 0")

    await tap_card(page, "2H")
    await drawn(page)
    await drag("2H", 30, -20)
    await drag("TC", 0, 80)
    assert await selected(page) == ["2H"]
    await page.keyboard.press("t")
    await drawn(page)
    await drag("TD", 0, 80)
    assert await scene.sent() == {"type": "play", "ask": 7, "cards": ["TC", "TD"]}


async def test_selection_and_focus_survive_other_seats_moves(open_page, host):
    scene = Scene(hand=TWENTY, turn=1, asked=[1])
    page = await show(open_page, host, scene, LAPTOP)
    await page.keyboard.press("t")
    assert await selected(page) == ["TC"]
    await expect(confirm_button(page)).to_be_disabled()

    pile = [{"seat": 1, "cards": ["6C", "6D"]}]
    scene.update(played(1, "6C 6D"), pile=pile, turn=2, asked=[2])
    await expect(seat_of(page, "Cy")).to_contain_text("playing")
    assert await selected(page) == ["TC"]
    assert await cards(page, ".hand :focus") == ["TC"]

    scene.update({"type": "passed", "seat": 2}, turn=0, asked=[0], ask=play_ask())
    await expect(button(page, "Play two 10s")).to_be_enabled()
    assert await cards(page, ".hand :focus") == ["TC"]
    await page.keyboard.press("s")
    await expect(page.get_by_role("log")).to_contain_text("Bo played two 6s. You: 18 cards.")


async def test_the_exchange_shows_what_went_and_what_came(open_page, host):
    scene = Scene(NAMES[:3], [gave(2, 0, "2S X1")], phase="exchange", seat=2, hand=TWENTY[2:18])
    page = await show(open_page, host, scene)
    await expect(page.locator(".tip")).to_contain_text("Losers hand their best cards")
    scene.update(gave(0, 2, "3C 3H"), phase="play", hand=TWENTY[:18], turn=1, asked=[1])

    gone, came = (page.locator(".swaps figure").nth(at) for at in range(2))
    await expect(gone.get_by_role("img", name="2 of spades")).to_be_visible()
    await expect(came).to_have_text("You got")
    await expect(came.get_by_role("img", name="3 of hearts")).to_be_visible()
    assert await cards(page, ".hand button:has(.card-new)") == ["3C", "3H"]


async def test_a_tip_is_shown_once(open_page, host):
    scene = scenes.following()
    page = await show(open_page, host, scene)
    # After a reload, the tip about sound comes first unless the browser happens to allow audio.
    await page.add_init_script("localStorage['president.sound'] = false")
    for tip in "Tap a bright card", "One 2 beats", "A joker beats":
        await expect(page.locator(".tip")).to_contain_text(tip)
        scene.update(ask=None, turn=1, asked=[1])
        await expect(page.locator(".tip")).to_be_hidden()
        scene.view |= {"ask": play_ask(), "turn": 0, "asked": [0]}
        await page.reload()
    await expect(page.locator("#prompt")).to_have_text("Your turn: beat two 9s")
    await expect(page.locator(".tip")).to_be_hidden()


async def test_pass_for_me_is_offered_and_remembered(open_page, host):
    scene = scenes.following(hand=scenes.WEAK)
    page = await show(open_page, host, scene)
    await expect(page.locator(".actions .primary[aria-disabled=false]")).to_have_text("Pass")
    await page.get_by_role("switch", name="Pass for me").tap()
    assert await scene.sent() == {"type": "pass", "ask": 7}

    scene.view["ask"] = play_ask(9)
    await page.reload()
    assert await scene.sent() == {"type": "pass", "ask": 9}


async def test_a_winning_joker_stays_to_be_read_without_holding_up_the_lead(open_page, host):
    scene = scenes.following()
    page = await show_with_time_stopped(open_page, host, scene)
    lead = play_ask(8)
    cleared = {"type": "cleared", "winner": 0, "by": 2}
    scene.update(played(0, "X1"), cleared, pile=[], ask=lead)
    await expect(page.get_by_role("log")).to_contain_text("You won the pile, and Cy cleared it.")

    await page.clock.run_for(1500)
    await expect(page.locator(".pile-won").get_by_role("img", name="joker")).to_be_visible()
    await expect(page.locator("#prompt")).to_contain_text("Your turn: lead")
    await page.clock.run_for(600)
    await expect(page.locator(".pile")).to_have_count(0)


async def end_the_hand(page, scene):
    ended = {"type": "ended", "order": [0, 1, 2]}
    scene.update(played(0, "X1"), ended, phase="over", order=[0, 1, 2], turn=None, ask=None)
    await expect(page.get_by_role("log")).to_contain_text("joker")


@pytest.mark.parametrize(("pace", "held_ms"), [(1.6, 1800), (0.2, 360)])
async def test_the_last_play_gives_way_to_the_titles_in_time(open_page, host, pace, held_ms):
    scene = scenes.following()
    scene.roster["pace"] = pace
    page = await show_with_time_stopped(open_page, host, scene)
    await end_the_hand(page, scene)
    await page.clock.run_for(held_ms - 100)
    await expect(page.locator(".pile")).to_be_visible()
    await page.clock.run_for(200)
    await expect(page.locator(".results")).to_be_visible()


async def test_a_tab_that_comes_back_shows_the_present_at_once(open_page, host):
    scene = scenes.following()
    page = await show_with_time_stopped(open_page, host, scene)
    await end_the_hand(page, scene)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await page.clock.run_for(100)
    await expect(page.locator(".results")).to_be_visible()


async def test_cards_move_unless_motion_is_unwanted(open_page, host):
    scene = Scene(hand=TWENTY, turn=1, asked=[1])
    page = await show(open_page, host, scene)
    await page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (...how) {
            moved.push(this.ariaLabel);
            return animate.apply(this, how);
        };
    }""")
    for card, motion in ("4S", "reduce"), ("9S", "no-preference"):
        await page.emulate_media(reduced_motion=motion)
        scene.update(played(1, card), pile=[{"seat": 1, "cards": [card]}])
        await expect(page.locator(".caption")).to_have_text(f"Bo played a {card[0]}")
        await drawn(page)
    assert await page.evaluate("moved") == ["9 of spades"]


async def test_unknown_messages_events_and_levels_are_tolerated(open_page, host):
    scene = scenes.following()
    scene.roster["level"] = "wizard"
    page = await show(open_page, host, scene)
    scene.send("fireworks", colour="red")
    scene.update({"type": "sneezed", "seat": 1}, ask=None, turn=1, asked=[1])
    await expect(seat_of(page, "Bo")).to_contain_text("playing")


async def test_our_turn_buzzes_and_chimes_unless_muted(open_page, host):
    scene = scenes.following(ask=None, turn=1, asked=[1])
    page = await show(open_page, host, scene)
    await page.evaluate("""() => {
        window.alerts = [];
        navigator.vibrate = () => alerts.push("buzz");
        OscillatorNode.prototype.start = () => alerts.push("note");
        OscillatorNode.prototype.stop = () => {};
        Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
    }""")
    await button(page, "Menu").tap()
    for ask_id, alerts in (8, ["buzz", "note", "note"]), (9, ["buzz"]):
        scene.update(ask=play_ask(ask_id), turn=0, asked=[0])
        await page.wait_for_function("() => alerts.length")
        assert await page.evaluate("alerts.splice(0)") == alerts
        await button(page, "Off").tap()
    await expect(page).to_have_title("▶ Your turn · President")
