"""Taking back, wild jokers, the bench, and whose move it was."""

import msgspec
from playwright.async_api import expect

from president_rules import Hand, Rules
from tests.support import scenes
from tests.support.browser import LAPTOP, PHONE, SMALL_PHONE, address, assert_accessible
from tests.support.layout import SHORTEST, sweep
from tests.support.scenes import NAMES, TWENTY, Scene, played
from tests.support.table_page import (
    OUR_TURN,
    PLAYABLE,
    button,
    cards,
    confirm_button,
    drawn,
    move_by_touch,
    seat_of,
    sit_down,
    tap_card,
)
from tests.support.wire import create, join

TIGHT = [(SMALL_PHONE, 100), (SHORTEST, 100), (PHONE, 100)]
PLACES = "all => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"


async def opened(open_page, host, scene, screen=PHONE):
    page = await open_page(None, screen, reduced_motion="reduce")
    return page, await scene.open(page, host)


async def test_a_move_is_taken_back_and_every_screen_says_so(open_page, host):
    code = await create(host.port, seats=8, rules=["match"])
    page = await sit_down(open_page, host, code, "Ada")
    others = [await join(host.port, code, name) for name in NAMES[1:]]
    tv = await open_page(address(host, f"/t/{code}/watch"), LAPTOP)
    await tv.wait_for_selector("main.waiting")
    await button(page, "Deal").tap()
    for other in others:
        await other.next("update", lambda update: update["view"]["phase"] == "play")
    while turn := others[0].view["turn"]:
        mover, pile = others[turn - 1], others[0].view["pile"]
        await (mover.send("pass", ask=mover.view["ask"]["id"]) if pile else mover.answer())
        for other in others:
            await other.next("update", lambda update, turn=turn: update["view"]["turn"] != turn)
    await page.wait_for_selector(OUR_TURN)
    held = await cards(page)
    await move_by_touch(page)
    await button(page, "Take back").tap()
    await expect(tv.get_by_role("log")).to_contain_text("Ada took that back")
    await expect(tv.locator(".feed")).not_to_contain_text("Ada played")
    await page.wait_for_selector(OUR_TURN)
    assert await cards(page) == held
    await expect(button(page, "Take back")).to_have_count(0)


async def test_take_back_moves_nothing_and_a_lost_move_is_explained(open_page, host):
    page, scene = await opened(open_page, host, scenes.following())
    await drawn(page)
    controls = page.locator(".hand button, .actions button, .auto")
    before = await controls.evaluate_all(PLACES)
    scene.send("update", seq=1, events=[], view=scene.view, undo={"ask": 6, "seconds": 600})
    await expect(button(page, "Take back")).to_be_visible()
    assert await controls.evaluate_all(PLACES) == before
    await assert_accessible(page)
    assert await sweep(page, TIGHT) == []
    await page.keyboard.press("u")
    assert await scene.sent() == {"type": "takeback", "ask": 6}

    await tap_card(page, "2H")
    await confirm_button(page).tap()
    move = await scene.sent()
    scene.view |= {"ask": None, "turn": 1, "asked": [1]}
    scene.refusal = {"code": "stale_ask", "reason": "timed_out", "message": ""}
    await scene.hang_up()
    assert await scene.sent() == move
    await expect(page.locator(".notice")).to_contain_text("Time ran out")
    await expect(button(page, "Take back")).to_have_count(0)


async def test_a_wild_joker_shows_what_it_stands_for(open_page, host):
    view = {"hand": ["4D", "KC", "X1"], "ask": scenes.play_ask(), "rules": ["match", "wild_jokers"]}
    scene = Scene(history=[played(2, "9C X2")], **view)
    page, scene = await opened(open_page, host, scene)
    await expect(page.locator("#prompt")).to_have_text("Your turn: beat or match two 9s")
    await expect(page.locator(".pile").get_by_label("joker, standing in for a 9")).to_have_text("9")
    assert await cards(page, PLAYABLE) == ["KC", "X1"]
    await tap_card(page, "4D")
    await expect(page.locator("#prompt")).to_contain_text("won\u2019t beat or match two 9s")
    await tap_card(page, "KC")
    await expect(page.locator(".hand .card-wild")).to_have_text("K")

    await button(page, "Pass").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("could play a king and a joker")
    await button(page, "Cancel").tap()
    await button(page, "Play two kings 🃏").tap()
    assert await scene.sent() == {"type": "play", "ask": 7, "cards": ["KC", "X1"]}

    opening = Hand.from_hands([["3C", "4D"], ["5C"], ["6C"]], 0, Rules(three_opens=True))
    scene.update(**msgspec.to_builtins(opening.view(0, 8)))
    await expect(page.locator("#prompt")).to_have_text("Your turn. The first play must be of 3s")


async def test_the_log_credits_a_leaver_and_counts_this_evening(open_page, host):
    scene = scenes.watching(["Ada", "Acorn", "Cy"])
    scene.roster |= {
        "handovers": [{"seat": 1, "at": 3, "name": "Bo", "bot": "Acorn"}],
        "credited": ["Ada", "Acorn", "Cy"],
        "first_hand": 2,
        "joining": ["Dee", "Eli"],
        "coming_in": ["Dee"],
    }
    page, scene = await opened(open_page, host, scene, LAPTOP)
    scene.update(played(1, "JC JD"))
    for text in "Acorn played two jacks", "Bo played two 6s", "dealt hand 1":
        await expect(page.locator(".feed")).to_contain_text(text)
    await expect(page.locator(".bar")).to_contain_text("Hand 1")
    await expect(page.locator(".bench-note")).to_have_text("Coming in: Dee. On the bench: Eli.")
    scene.send("cheered", name="Eli", emoji="clap")
    await expect(page.locator(".caption")).to_have_text("👏 Eli, from the bench")

    await expect(page.locator(".ring")).to_be_visible()
    scene.update_roster(title_names={"president": "<b>x"})
    await expect(page.locator(".ring").get_by_label("<b>x")).to_be_visible()

    # A screen that only came to watch goes on, whoever it is told that it is.
    scene.send("welcome", code="", seat=None, token="Dee", name="Dee", limits=scenes.LIMITS)
    scene.update()
    await expect(page.locator(".next-hand")).to_contain_text("in the next hand")


async def test_from_the_bench_one_sees_when_one_comes_in_and_can_react(open_page, host):
    scene = scenes.benched()
    page, scene = await opened(open_page, host, scene)
    await expect(page.locator(".next-hand")).to_contain_text("on the bench, 1st in line")
    await button(page, "React").tap()
    await button(page, "Applause").tap()
    assert await scene.sent() == {"type": "react", "emoji": "clap"}
    assert await sweep(page, TIGHT) == []
    scene.update_roster(coming_in=["Ivy", "Jun"])
    await expect(page.locator(".next-hand")).to_contain_text("in the next hand")

    # A person keeps their colour in another seat, and a program has its mark.
    bo = seat_of(page, "Bo").locator(".avatar")
    colour, seats = await bo.get_attribute("class"), scene.roster["seats"]
    people = scene.told["people"]
    seats[0], seats[1], seats[2]["program"] = seats[1], seats[0], True
    scene.update_roster(people=people)
    await expect(seat_of(page, "Cy").get_by_role("img", name="program")).to_have_text(">_")
    assert await bo.get_attribute("class") == colour

    scene.update(phase="waiting", hand_no=0)
    scene.send("cheered", name="Ivy", emoji="clap")
    await expect(page.locator(".waiting .cheer")).to_have_text("👏 Ivy, from the bench")
    await expect(page.locator(".bar h1")).not_to_contain_text("Sprout")
    seats[7]["bot"] = True
    scene.update_roster()
    await expect(page.locator(".bar h1")).to_contain_text("Sprout")


async def test_a_change_of_rules_is_named_and_so_is_its_undoing(open_page, host):
    scene = scenes.with_roster(scenes.following(seat=1), rules=["revolution", "match"])
    page, scene = await opened(open_page, host, scene)
    scene.update_roster(next_rules=["match"])
    await expect(page.locator(".notice p")).to_have_text("Revolution off, from the next deal")
    scene.update_roster(next_rules=None)
    await expect(page.locator(".notice p")).to_have_text("The house rules stay as they were.")


async def test_a_control_that_has_just_taken_another_s_place_takes_no_tap(open_page, host):
    page, scene = await opened(open_page, host, scenes.following(hand=TWENTY[:3]))
    # The fixture dates the taps a second apart, from here.
    await page.evaluate("performance.now = () => 1e9 + 1000")
    scene.update_roster(may=["hurry"])
    for _ in range(2):
        await button(page, "Skip to the result").tap()
        await button(page, "Auto").press("Enter")
    assert [(await scene.sent())["type"] for _ in range(3)] == ["auto", "hurry", "auto"]


async def test_after_a_reload_the_page_says_that_a_tap_brings_the_sound_back(open_page, host):
    page, _ = await opened(open_page, host, scenes.following())
    await page.add_init_script("window.AudioContext = undefined")
    await page.reload()
    await expect(page.locator(".tip")).to_contain_text("bring the sound back")
    await tap_card(page, "TD")
    await expect(page.locator(".own")).not_to_contain_text("bring the sound back")
