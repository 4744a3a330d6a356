"""Less waiting: passing in advance, "Pass for me", skipping to the result, and the turn timer."""

from statistics import mean

from playwright.async_api import expect

from tests.support import scenes, wire
from tests.support.browser import PHONE, TV, address, assert_accessible
from tests.support.layout import SIDEWAYS, sweep
from tests.support.node import call_each
from tests.support.scenes import NAMES, TWENTY, play_ask, played
from tests.support.table_page import (
    button,
    choose_setting,
    drawn,
    open_settings,
    sit_down,
    tap_card,
)

OTHERS_TURN = {"ask": None, "turn": 1, "asked": [1]}


def our_turn(ask_id):
    return {"ask": play_ask(ask_id), "turn": 0, "asked": [0]}


async def test_a_pile_is_passed_in_advance_until_we_think_again(open_page, host):
    scene = scenes.following(**OTHERS_TURN)
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scene.open(page, host)
    ahead, armed = button(page, "Pass this pile"), button(page, "Will pass")
    await ahead.tap()
    await expect(armed).to_have_attribute("aria-pressed", "true")
    await assert_accessible(page)
    await tap_card(page, "TC")
    await expect(ahead).to_be_visible()

    await page.keyboard.press("p")
    await expect(page.get_by_role("log")).to_contain_text("You will pass this pile.")
    scene.update(**our_turn(8))
    assert await scene.sent() == {"type": "pass", "ask": 8}

    # The next pile is another matter, though it arrives in the same breath.
    cleared = {"type": "cleared", "winner": 2, "by": 2}
    pile = [{"seat": 2, "cards": ["5D"]}]
    scene.update(cleared, played(2, "5D"), pile=pile, **our_turn(9))
    await expect(page.locator("#prompt")).to_have_text("Your turn: beat a 5")
    await expect(button(page, "Pass")).to_be_enabled()

    # Where a play lets us back in, we can see that we will pass again, and can call that off.
    scene.update(rules=["open_pass"], **OTHERS_TURN)
    await ahead.tap()
    scene.update(passed=[True, False, False])
    await expect(page.locator("#prompt")).to_contain_text("You passed.")
    await armed.tap()
    await expect(button(page, "Pass")).to_be_disabled()


async def test_pass_for_me_is_offered_once_a_hand_and_ahead_of_any_tip(open_page, host):
    scene = scenes.following(hand=scenes.WEAK)
    scene.history = [played(2, "9C 9D")]
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scene.open(page, host)
    offer = page.get_by_role("switch", name="Pass for me")
    await expect(offer).to_be_visible()
    browser = await page.context.new_cdp_session(page)
    await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    await page.set_viewport_size({"width": SIDEWAYS.width, "height": SIDEWAYS.height})
    await drawn(page)
    switch, auto = [await each.bounding_box() for each in (offer, button(page, "Auto"))]
    assert switch["x"] + switch["width"] <= auto["x"]
    scene.update(**our_turn(8))
    await expect(offer).to_have_count(0)
    scene.update(hand_no=3, **our_turn(9))
    await offer.tap()
    assert await scene.sent() == {"type": "pass", "ask": 9}


def test_a_forced_pass_takes_as_long_as_this_players_chosen_ones():
    grid = [(pick / 60, blur / 4) for pick in range(60) for blur in range(5)]
    for chosen in [800, 900, 1000] * 4, [2000, 4000, 9000] * 4:
        history = [5000] * 9 + chosen + [60_000]
        delays = call_each(
            "session/pass-delay.js", "disguisedDelay", [[history, *at] for at in grid]
        )
        assert abs(mean(delays) - mean(chosen)) < 1
        assert min(delays) < min(chosen)
        assert max(chosen) < max(delays) < max(chosen) * 1.2
    first = call_each("session/pass-delay.js", "disguisedDelay", [[[], *at] for at in grid])
    assert max(first) > 4 * min(first) > 3000


async def test_one_tap_skips_to_the_result_once_only_bots_hold_cards(open_page, host):
    scene = scenes.following(hand=[], counts=[0, 5, 5], order=[0], **OTHERS_TURN)
    scene.roster["seats"][1]["bot"] = True
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scene.open(page, host)
    skip = button(page, "Skip to the result")
    await expect(skip).to_have_count(0)
    scene.update(counts=[0, 5, 0])
    await skip.tap()
    assert await scene.sent() == {"type": "hurry"}


async def test_the_turn_timer_shows_on_every_screen_and_auto_makes_that_move(open_page, host):
    code = await wire.create(host.port)
    page = await sit_down(open_page, host, code, "Ada")
    tv = await open_page(address(host, f"/t/{code}/watch"), TV, reduced_motion="reduce")
    await button(page, "Deal").click()
    await page.wait_for_selector("main.our-turn")
    await expect(page.get_by_role("timer")).to_have_count(0)
    await open_settings(page)
    await expect(button(page, "Turn timer Off")).to_be_visible()
    await choose_setting(page, "Turn timer", "60 s")
    await expect(page.get_by_role("dialog").get_by_role("timer")).to_be_visible()
    await assert_accessible(page)
    await button(page, "Back to the table").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    for screen in page, tv:
        await expect(screen.get_by_role("timer")).to_be_visible()
    await button(page, "Pause").click()
    await expect(tv.get_by_role("timer")).to_have_count(0)
    await button(page, "Resume").click()
    await expect(tv.get_by_role("timer")).to_be_visible()

    owner = await wire.watch(host.port, code, key=host.owner_key)
    await owner.send("configure", timer=1)
    await expect(page.locator(".notice")).to_have_text("Time ran out, so Auto made that move.")
    await expect(button(page, "Auto")).to_have_attribute("aria-pressed", "false")
    await owner.close()


async def test_the_timer_and_the_tray_fit_the_fullest_table(open_page, host):
    scene = scenes.with_roster(scenes.following(NAMES[:3], TWENTY, **OTHERS_TURN), timer=60)
    page = await open_page(None, PHONE, reduced_motion="reduce")
    await scene.open(page, host)
    scene.send("update", seq=0, events=[], view=scene.view, countdown=600)
    await button(page, "React").tap()
    await assert_accessible(page)
    assert await sweep(page) == []
