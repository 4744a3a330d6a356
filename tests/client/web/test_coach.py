"""Hints, the review, another try, and the record on Home."""

import json
import re
from typing import get_args

import pytest
from playwright.async_api import expect

from president_client._coach import merits
from president_client._coach.habits import Kind
from president_client._coach.reasons import FOR_GIFTS, FOR_TURNS
from president_rules import PRESETS
from tests.support import evenings, scenes, wire
from tests.support.browser import PHONE, address, assert_accessible
from tests.support.catalogue import ENGLISH, VARIANT, WEB
from tests.support.layout import sweep
from tests.support.node import call_each
from tests.support.scenes import TWENTY, gave, play_ask, played
from tests.support.table_page import (
    OUR_TURN,
    PLAYABLE,
    button,
    cards,
    confirm_button,
    move_by_touch,
    play_out,
    selected,
    sit_down,
    tap_card,
)

LEVELS = ["sprout", "scout", "ace", "shark"]


async def blunder(page):
    """Lead the best card, and never follow."""
    if "back" in await page.inner_text("#prompt"):
        return await move_by_touch(page)
    if await button(page, "Pass").is_enabled():
        return await page.keyboard.press("p")
    await tap_card(page, (await cards(page, PLAYABLE))[-1])
    return await confirm_button(page).tap()


async def test_a_hint_a_lost_hand_its_review_another_try_and_the_way_back(open_page, host):
    code = await wire.create(host.port, "scout", seats=5)
    page = await sit_down(open_page, host, code, "Ada")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    bo = await wire.join(host.port, code, "Bo")
    await bo.send("auto", on=True)
    await button(page, "Deal").tap()

    await page.wait_for_selector(OUR_TURN)
    held = await cards(page)
    await button(page, "Hint").tap()
    await expect(page.locator("#prompt")).to_contain_text("Hint: ")
    assert await cards(page) == held
    await expect(page.locator(".actions .primary[aria-disabled=false]")).to_have_count(1)
    await page.keyboard.press("Escape")

    # Anyone else who loses deals again at once, so this goes on until Ada has lost.
    while not await button(page, "Deal").count():
        await play_out(page, blunder)
    heading = page.get_by_role("heading", level=1)
    lost = int((await heading.inner_text()).split()[-1])
    assert not [url for url in fetched if "review" in url.rpartition("/")[2].split(".")]
    await button(page, "Review").tap()
    await expect(page.locator(".verdict")).to_contain_text("to learn from")
    assert 1 <= await page.locator(".moment:visible").count() <= 3
    await assert_accessible(page)
    first = page.locator(".moment").first
    labels = "all => all.map((card) => card.ariaLabel.split(',')[0])"
    then = await first.locator(".moment-hand .card").evaluate_all(labels)

    await button(first, "Try again from here").tap()
    await expect(heading).to_contain_text("Practice")
    await page.wait_for_selector(OUR_TURN)
    assert await page.locator(".hand .card").evaluate_all(labels) == then
    await button(page, "Menu").tap()
    await expect(button(page, "Language")).to_be_visible()
    lasting = re.compile("Table settings|The evening so far|Leave the table|Change my name")
    await expect(page.get_by_role("button", name=lasting)).to_have_count(0)
    await button(page, "Close").tap()
    # Ada is the Loser, and so the table goes on only if she has Auto deal for her.
    await expect(page.locator(".notice")).to_contain_text("Your table is waiting for you.")
    await bo.settle()
    assert all(
        seat["connected"] and not seat["auto"]
        for seat in bo.roster["seats"]
        if seat["name"] == "Ada"
    )
    await button(page, "Let Auto play").tap()
    await bo.next("update", lambda update: update["view"]["hand_no"] > lost)
    await bo.send("auto", on=False)
    await play_out(page, blunder)
    await expect(page.locator("#prompt")).to_contain_text("does not count")
    await expect(page.locator(".results small")).to_have_count(0)

    # Another try takes this one's place, so Back still leads to the real table.
    await button(page, "Review").tap()
    await page.get_by_role("button", name="again").first.tap()
    await page.wait_for_selector(OUR_TURN)
    await page.evaluate("history.back()")
    await expect(heading).to_contain_text(code)
    assert int((await heading.inner_text()).split()[-1]) > lost
    await expect(button(page, "Auto")).to_have_attribute("aria-pressed", "false")

    await page.goto(address(host))
    await expect(page.locator(".level-scout")).to_contain_text(f" of {lost} hand")
    await expect(page.get_by_role("link", name="Carry on")).to_have_count(1)
    await bo.close()


async def test_a_hint_selects_or_points_at_pass_and_the_host_can_switch_it_off(open_page, host):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    scene = await scenes.following().open(page, host)
    prompt = page.locator("#prompt")
    await button(page, "Menu").focus()
    await page.keyboard.press("i")
    await expect(page.locator(".hand :focus")).to_have_count(1)
    await scene.answer(
        {"type": "hint", "ask": 7},
        "advice",
        ask=7,
        cards=["TC", "TS"],
        reason="clears",
        params={"rule": "four_clears"},
    )
    await expect(prompt).to_have_text("Hint: play two 10s")
    await expect(page.locator(".tip")).to_contain_text(
        "Four of a rank clear the pile. You lead next."
    )
    assert await selected(page) == ["TC", "TS"]
    await tap_card(page, "X1")
    await expect(prompt).to_have_text("Your turn: beat two 9s")

    await page.keyboard.press("i")
    scene.update(ask=play_ask(8), hand=TWENTY[:17])
    await scene.answer({"type": "hint", "ask": 7}, "advice", ask=7, cards=["2H"])
    await expect(page.locator(".hand .dimmed")).to_have_count(14)
    assert "2H" not in await selected(page)
    await page.keyboard.press("i")
    await scene.answer({"type": "hint", "ask": 8}, "advice", ask=8, cards=[])
    await expect(page.locator(".actions .primary[aria-disabled=false]")).to_have_text("Pass")
    await expect(prompt).to_have_text("Hint: pass this time")
    assert await selected(page) == []

    await button(page, "Menu").tap()
    await button(page, "Table settings").tap()
    await page.get_by_role("switch", name="Allow hints").tap()
    assert await scene.sent() == {"type": "configure", "hints": False}
    scene.update_roster(hints=False)
    await button(page, "Close").tap()
    await expect(button(page, "Hint")).to_have_count(0)


async def test_the_review_shows_each_moment_as_it_was_with_the_servers_reason(open_page, host):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    scene = await scenes.over(seat=0, ask=None).open(page, host)
    await button(page, "Review").tap()
    events = [
        *[gave(2, 0, "2C X1"), gave(0, 2, "AS 3C"), played(2, "5C")],
        *[played(0, "9C"), played(1, "KC"), {"type": "passed", "seat": 0}],
        {"type": "ended", "order": [1, 2, 0]},
    ]
    hands = [["4D", "9C", "9D", "9H", "2C", "X1"], ["6C", "KC"], ["3C", "5C", "AS"]]
    nines, gift = {"rank": "9", "count": 3}, ["AS", "3C"]
    moves = [
        {"seq": 1, "cards": gift, "best": ["3C", "4D"], "cost": 0.2, "reason": "of_a_later_day"},
        {"seq": 3, "cards": ["9C"], "best": [], "cost": 0.5, "reason": "split", "params": nines},
        {"seq": 5, "cards": [], "best": ["2C"], "cost": 1.2},
    ]
    moves[0]["helped"] = moves[1]["habitual"] = True
    more = {"demoted": "clean_finish", "habit": {"kind": "splitting", "count": 4, "hands": 3}}
    # An error that answers something else leaves the review to load.
    scene.send("error", code="not_possible", message="")
    await scene.review(
        2, moves, [1, 3, 5], 2.6, more, names=scenes.NAMES[:3], hands=hands, events=events
    )

    await expect(page.locator(".verdict")).to_contain_text(
        [
            "Clean finish: Go out on 2s",
            "a hint or a take-back, and does not count. The deal was against you",
        ]
    )
    await expect(page.locator(".habit h3")).to_contain_text("Your habit: splitting sets")
    await expect(page.locator(".moment:has(mark) h4")).to_have_text("Cy had played a 5")
    moments = page.locator(".moment")
    headings = ["Bo had played a king", "Cy had played a 5", "It was the exchange"]
    await expect(moments.locator("h4")).to_have_text(headings)
    await expect(moments.locator(".moment-better p")).to_have_text(
        ["Better: play a 2", "Better: pass", "Better: give a 3 and a 4"]
    )
    await expect(page.locator(".moment-why")).to_have_text(
        re.compile("^Your move split up three 9s")
    )
    for moment, count in enumerate([5, 6, 8]):
        await expect(moments.nth(moment).locator(".moment-hand .card")).to_have_count(count)
    assert await sweep(page) == []

    scene.update(hand_no=3, phase="play", order=[], hand=["3C"], ask=play_ask())
    await expect(button(page, "Your turn: back to the table")).to_be_visible()
    scene.update_roster(paused=True)
    await button(page, "Back to the table").tap()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_newcomer_is_offered_no_review_of_the_hand_that_they_watched(open_page, host):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    scene = scenes.following()
    await scene.open(page, host)
    await button(page, "Menu").tap()
    await expect(button(page, "Review my last hand")).to_be_visible()
    scene.update_roster(people=[it | {"missed_last_hand": True} for it in scene.told["people"]])
    await expect(button(page, "Review my last hand")).to_have_count(0)


@pytest.mark.parametrize(
    ("heading", "section", "known"),
    [
        (
            "A hint's reason",
            "hint.reasons",
            [r.__name__ for r in (*merits.OF_PLAYS, *merits.OF_PASSES, *merits.OF_GIFTS)],
        ),
        ("A review's reason", "review.reasons", [r.__name__ for r in (*FOR_TURNS, *FOR_GIFTS)]),
        ("Your habit", "coach.habits", get_args(Kind)),
    ],
)
def test_all_that_the_coach_can_say_is_documented_and_has_a_sentence(heading, section, known):
    manual = (WEB.parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    table = manual.partition(f"# {heading}")[2].partition("|---|")[2].partition("\n\n")[0]
    worded = {VARIANT.sub("", key).split(".")[2] for key in ENGLISH if key.startswith(section)}
    assert set(re.findall(r"^\| `(\w+)`", table, re.M)) == worded == set(known)


async def test_gentle_is_offered_once(open_page, host):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    scene = scenes.over(seat=0)
    scene.results = evenings.results(scenes.NAMES[:3], [[1, 2, 0]] * 2, you=0)
    scene.results["hands"][-1]["suggests"] = "gentle"
    await scene.open(page, host)
    await expect(page.locator(".notice")).to_contain_text("Gentle")
    await button(page, "Yes").tap()
    assert set((await scene.sent())["rules"]) == set(PRESETS["gentle"].names)
    await page.reload()
    await expect(page.locator(".results h2")).to_contain_text("running")
    await expect(page.locator(".notice")).to_have_count(0)


def test_the_next_level_is_suggested_once_most_bots_of_this_one_are_beaten():
    def played_at(**shares):
        return [{level: {"recent": recent} for level, recent in shares.items()}, LEVELS]

    records = [
        played_at(),
        played_at(sprout=[1] * 5),
        played_at(sprout=[1, 0.5] * 3),
        played_at(sprout=[0.5] * 10),
        played_at(sprout=[1] * 10, scout=[0] * 5),
        played_at(sprout=[1] * 10, scout=[0] * 6),
        played_at(ace=[1] * 6),
        played_at(shark=[1] * 6),
    ]
    suggested = [None, None, "scout", None, "scout", None, "shark", None]
    assert call_each("lib/record.js", "suggestion", records) == suggested


async def test_home_shows_the_record_and_survives_a_spoiled_one(open_page, host):
    page = await open_page(address(host))
    record = {"sprout": {"hands": 12, "wins": 7, "recent": [1] * 10}}
    for saved, shown in ("{", 0), ('{"sprout": 3}', 0), (json.dumps(record), 1):
        await page.evaluate("(text) => localStorage['president.record'] = text", saved)
        await page.reload()
        await expect(page.locator(".level")).to_have_count(4)
        await expect(page.locator(".level-scout", has_text="Try this next")).to_have_count(shown)
    await expect(page.locator(".level-sprout")).to_contain_text("President in 7 of 12 hands.")
    await assert_accessible(page)
