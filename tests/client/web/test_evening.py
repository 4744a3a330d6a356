"""The story of the evening: the grid, the last hand, the finale and replays."""

import asyncio
import json
import re
import struct

import pytest
from playwright.async_api import expect

from president_protocol.messages import Played
from president_rules import read_record, titles_for
from tests.support import evenings, scenes
from tests.support.browser import LAPTOP, PHONE, SMALL_PHONE, TV, Screen, address, assert_accessible
from tests.support.layout import sweep
from tests.support.scenes import LONGEST_NAMES, NAMES
from tests.support.sweeps import swept
from tests.support.table_page import button, drawn, play_out_quickly, sit_down, stand_aside
from tests.support.wire import create, hand_over, join

GRID = """() => Object.fromEntries([...document.querySelectorAll("main .grid tbody tr")].map(
    ({ cells: [name, ...titles] }) => [name.textContent, titles.map((cell) => cell.className)]))"""
LAZY = re.compile(r"finale|evening/picture|replay")
OUT_OF_SIGHT = """async () => {
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("html, .between, .finale-story, .results li, .awards li")]
        .filter((it) => it.scrollHeight > it.clientHeight + 3)
        .map((it) => `${it.className} by ${it.scrollHeight - it.clientHeight} px`);
}"""


def held(page):
    return page.locator(".replay-cards .card")


async def saved(page, label):
    async with page.expect_download() as download:
        await button(page, label).click()
    return (await (await download.value).path()).read_bytes()


async def opened(open_page, host, scene, screen=PHONE, **options):
    page = await open_page(None, screen, reduced_motion="reduce", **options)
    await scene.open(page, host)
    return page


async def test_three_hands_a_finale_and_a_replay_on_two_phones_and_a_tv(open_page, short_host):
    code = await create(short_host.port, seats=8)
    tv = await open_page(None, LAPTOP, reduced_motion="reduce")
    fetched = []
    tv.on("request", lambda request: fetched.extend(LAZY.findall(request.url)))
    await tv.goto(address(short_host, f"/t/{code}/watch"))
    ada, bo = phones = [await sit_down(open_page, short_host, code, name) for name in NAMES[:2]]
    others = [await join(short_host.port, code, name) for name in NAMES[2:]]
    orders = []

    async def play_hand():
        dealer = orders[-1][-1] if orders else 0
        await (button(phones[dealer], "Deal").tap() if dealer < 2 else others[dealer - 2].answer())
        for page in phones:
            await page.wait_for_selector(".ring")
        await asyncio.gather(*map(stand_aside, others), *map(play_out_quickly, phones))
        orders.append(others[0].view["order"])

    await play_hand()
    await play_hand()
    await expect(tv.locator(".recent > span")).to_have_count(8)
    before = [f"was-{titles_for(orders[0])[seat]}" for seat in orders[1]]
    await expect(tv.locator(".recent > span")).to_have_class(before)
    changed = sum(old != new for old, new in zip(*map(titles_for, orders), strict=True))
    await expect(tv.locator(".results .trend")).to_have_count(changed)
    await expect(button(bo, "Last hand")).to_have_count(0)
    await button(ada, "Last hand").tap()
    await expect(bo.locator(".notice")).to_have_text("The next hand is the last of the evening.")
    await assert_accessible(ada)
    assert fetched == []

    await play_hand()
    columns = [[f"was-{title}" for title in titles_for(order)] for order in orders]
    for page in ada, bo, tv:
        await expect(page.locator(".awards li")).to_have_count(8)
        assert await page.evaluate(GRID) == dict(
            zip(NAMES, map(list, zip(*columns, strict=True)), strict=True)
        )
    wins = [order[0] for order in orders]
    winner = max(reversed(wins), key=wins.count)
    await expect(tv.locator(".awards li").first).to_contain_text(
        f"{NAMES[winner]}President of the evening"
    )
    await assert_accessible(bo)
    assert "replay" not in fetched

    # By touch: a cell of the second column, a step, and the far end of the slider.
    await button(bo, "The evening so far").tap()
    await bo.locator("dialog .grid td:nth-of-type(2)").first.tap()
    await expect(bo.get_by_role("dialog")).to_have_accessible_name("Replay of hand 2")
    await expect(held(bo)).to_have_count(54)
    kept = read_record(await saved(bo, "Download this hand"))
    assert (kept.hand_no, list(kept.events[-1].order), list(kept.names)) == (2, orders[1], NAMES)
    lead = next(event for event in kept.events if isinstance(event, Played))
    await button(bo, "One move on").tap()
    await expect(held(bo)).to_have_count(54 - len(lead.cards))
    await assert_accessible(bo)
    slider = bo.get_by_role("slider")
    await slider.tap(position={"x": (await slider.bounding_box())["width"] - 2, "y": 22})
    await expect(bo.locator(".replay-words")).to_contain_text("The hand is over.")
    await expect(bo.locator(".replay-cards .title").nth(orders[1][0])).to_have_text("👑 President")
    for _ in "replay", "grid":
        await button(bo, "Close").tap()

    # By keyboard: along the columns to the first, play, pause, and back to the start.
    await button(tv, "Menu").focus()
    for key in "Tab", "Tab", "ArrowLeft", "ArrowLeft", "Enter":
        await tv.keyboard.press(key)
    await expect(button(tv, "Play the replay")).to_be_focused()
    await tv.keyboard.press("Space")
    await expect(tv.get_by_role("slider")).to_have_value(re.compile(r"^([2-9]|\d\d+)$"))
    for key in "Space", "Home", "ArrowRight":
        await tv.keyboard.press(key)
    await expect(tv.get_by_role("slider")).to_have_attribute(
        "aria-valuetext", re.compile("Move 1 ")
    )
    # A TV's remote control has no Escape.
    await tv.keyboard.press("ArrowUp")
    await tv.keyboard.press("Enter")
    await expect(button(tv, "Replay hand 1")).to_be_focused()

    for name in "React", "Applause":
        await button(bo, name).tap()
    await tv.wait_for_selector(".reaction", state="attached")

    await button(ada, "Save as a picture").tap()
    await expect(ada.get_by_role("dialog").get_by_role("img")).to_be_visible()
    picture = await saved(ada, "Download")
    await button(ada, "Close").tap()
    width, height = struct.unpack(">II", picture[16:24])
    assert picture.startswith(b"\x89PNG")
    assert height > width == 1200

    await expect(button(bo, "New evening")).to_have_count(0)
    await button(bo, "Play on").tap()
    await expect(tv.locator(".results li")).to_have_count(8)
    for name in "Menu", "End the evening", "End the evening now", "New evening":
        await button(ada, name).tap()
    await ada.get_by_role("dialog").get_by_role("button", name="New evening").tap()
    await button(ada, "Deal").tap()
    await tv.wait_for_selector(".ring")
    await expect(tv.locator(".ring .title-mark")).to_have_count(0)
    for name in "Menu", "The evening so far", "Hall of Presidents", "Show the hands":
        await button(tv, name).click()
    await expect(tv.locator("dialog").first).to_contain_text("The titles gather here")
    await expect(tv.locator(".hall .grid button")).to_have_count(3)
    await assert_accessible(tv)


@pytest.mark.parametrize(
    "case", swept(evenings.FULLEST, but=["sixteen people at eight seats", "a finale for sixteen"])
)
async def test_the_evening_fits_every_screen(open_page, host, case):
    page = await opened(open_page, host, evenings.FULLEST[case]())
    await page.wait_for_selector(".awards" if "finale" in case else ".recent", state="attached")
    assert await sweep(page) == []
    # Eight of the longest names on the bench may be scrolled to, on any screen that can scroll.
    whole = {"sixteen people at eight seats": [], "sixteen people watched": [Screen(960, 540)]}
    for screen in *whole.get(case, [SMALL_PHONE, Screen(568, 320), Screen(960, 540)]), TV:
        await page.set_viewport_size({"width": screen.width, "height": screen.height})
        assert await page.evaluate(OUT_OF_SIGHT) == [], screen
    if "seats" in case:
        await button(page, "The evening so far").click()
        await page.locator(".grid button").last.click()
        await button(page, "One move on").click()
        assert await sweep(page) == []


async def test_the_tv_shows_the_finale_once_everyone_has_gone_home(open_page, host):
    scene = evenings.after(60, LONGEST_NAMES, None)
    scene.view |= {"phase": "play", "hand_no": 61, "order": []}
    page = await open_page(None, TV, reduced_motion="reduce", fake_clock=True)
    await scene.open(page, host)
    here = scene.roster["seats"]
    scene.update_roster(seats=[seat | {"connected": False} for seat in here])
    await expect(page.locator(".badge-offline")).to_have_count(8)
    await page.clock.run_for(2000)
    await page.clock.fast_forward(5000)
    await expect(page.locator(".awards li")).to_have_count(8)
    await expect(page.locator(".badge-offline")).to_have_count(0)
    for part in ".qr img", ".grid button >> nth=-1", ".grid td >> nth=-1":
        await expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    scene.update_roster(seats=here)
    await expect(page.locator(".ring")).to_be_visible()


async def test_a_replay_in_mid_hand_says_when_the_table_waits(open_page, host):
    scene, past = scenes.following(ask=None, turn=1, asked=[1]), evenings.after(1, NAMES[:3])
    scene.results, scene.record = past.results, past.record
    page = await opened(open_page, host, scene, SMALL_PHONE)
    for name in "Menu", "End the evening":
        await button(page, name).tap()
    await page.get_by_role("switch", name="Make this hand the last").tap()
    assert await scene.sent() == {"type": "configure", "last_hand": 2}
    for name in "Close", "Menu", "The evening so far":
        await button(page, name).tap()
    await button(page, "Replay hand 1").tap()
    await button(page, "One move on").tap()
    before = await page.locator(".replay-controls").bounding_box()

    scene.update(ask=scenes.play_ask(), turn=0, asked=[0])
    await expect(page.locator(".replay .notice")).to_contain_text("The table is waiting for you.")
    assert await page.locator(".replay-controls").bounding_box() == before
    await expect(page.get_by_role("slider")).to_have_value("1")
    await button(page, "Back to the table").tap()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_newcomer_is_told_truly_whether_a_hand_will_come(open_page, host):
    scene = scenes.watching()
    scene.roster["seats"] = [seat | {"bot": True} for seat in scene.roster["seats"]]
    scene.name = "Hal"
    scene.roster |= {"joining": ["Hal"], "coming_in": ["Hal"]}
    page = await opened(open_page, host, scene)
    # Those who have left for good hold nothing up: their bots play on.
    await expect(page.locator(".next-hand")).to_contain_text("in the next hand")
    await expect(page.locator("#prompt")).to_have_text(re.compile("Ada.s turn"))
    scene.update_roster(last_hand=2)
    await expect(page.locator(".next-hand")).to_have_text("This hand is the last of the evening.")


async def test_a_finale_that_cannot_be_fetched_leaves_a_way_on_and_is_tried_again(open_page, host):
    page = await open_page(None, PHONE, allow=["finale.js"])
    await page.route("**/finale.js", lambda route: route.abort())
    scene = await evenings.finale(2, NAMES[:3]).open(page, host)
    await expect(page.locator(".notice")).to_contain_text("could not be loaded")
    await drawn(page)
    await button(page, "Play on").tap()
    assert await scene.sent() == {"type": "continue"}
    await expect(page.locator(".awards li")).to_have_count(3)


async def test_a_double_tap_that_closes_a_dialog_opens_no_replay_and_play_on_is_sent_once(
    open_page, host
):
    scene = evenings.finale(2, NAMES[:3])
    scene.record = None
    page = await opened(open_page, host, scene, TV, tap_gap_ms=100)
    cell = await page.locator(".grid td").last.bounding_box()
    await button(page, "Menu").click()
    for dialogs in 1, 0:
        await expect(page.get_by_role("dialog")).to_have_count(dialogs)
        await page.mouse.click(cell["x"] + cell["width"] / 2, cell["y"] + cell["height"] / 2)
    await button(page, "Play on").dblclick()
    await button(page, "Pause").click()
    assert await scene.sent() == {"type": "continue"}
    assert await scene.sent() == {"type": "pause", "on": True}


async def test_the_story_names_the_right_people_by_the_tables_own_titles(open_page, host):
    titles = {"president": "<b>x", "loser": "الخاسر"}
    scene = evenings.after(4, NAMES[:3], 2, title_names=titles, first_hand=3)
    scene.results = evenings.results(NAMES[:3], [[0, 1, 2]] * 2 + [[1, 2, 0], [0, 1, 2]], 2, 3)
    scene.results["partial"] = True
    # Ada went out first, and then left her seat to a bot.
    scene.roster["seats"][0] |= {"name": "Pip", "bot": True}
    scene.roster |= {"credited": NAMES[:3], "joining": ["Dee", "Eli"], "host": 1}
    scene.roster |= {"coming_in": ["Dee"], "sitting_out": ["Cy"]}
    page = await opened(open_page, host, scene, locale="en-US")
    await expect(page.locator("#results")).to_have_text("Ada has gone from الخاسر to <b>x")
    await expect(page.locator(".results .name")).to_have_text(NAMES[:3])
    await expect(page.locator(".recent").first).to_have_accessible_name("Before: الخاسر")
    await expect(page.locator(".results small")).to_have_text(["sits out next"])
    await expect(page.locator(".bench-note")).to_have_text(
        "You sit out the next hand. Coming in: Dee as الخاسر. On the bench: Eli."
    )
    await button(page, "The evening so far").tap()
    await expect(page.locator(".grid button")).to_have_text(["1", "2"])
    await button(page, "Close").tap()

    scene.update_roster(finale=True, last_hand=4)
    await expect(page.locator(".winner")).to_have_text("👑Ada<b>x of the evening<b>x 3 times")
    await expect(page.locator(".finale-head")).to_contain_text("The last 2 hands")
    await page.clock.set_fixed_time("2026-12-26T12:00:00")
    await page.evaluate(
        "painted = []; void (CanvasRenderingContext2D.prototype.fillText = (s) => painted.push(s))"
    )
    await button(page, "Save as a picture").tap()
    await page.wait_for_selector(".keepsake")
    painted = await page.evaluate("painted")
    assert "The last 2 hands · December 26, 2026" in painted
    assert "\u2068<b>x\u2069 of the evening" in painted


async def test_a_hand_counts_on_home_once_though_it_ended_while_we_were_away(open_page, host):
    scene = scenes.following()
    page = await open_page(address(host), reduced_motion="reduce")
    kept = {"sprout": {"hands": 5, "wins": 2, "recent": [1]}}
    await page.evaluate("(text) => localStorage['president.record'] = text", json.dumps(kept))
    await scene.open(page, host)
    table = page.url
    await page.goto(address(host))

    scene.view |= {"hand_no": 4}
    scene.results = evenings.results(NAMES[:3], [[0, 1, 2]] * 3, 0)
    # The first was over before this device came, and Auto played the third.
    for hand in scene.results["hands"][:2]:
        hand["tally"] = {"level": "sprout", "won": True, "share": 1}
    for _ in range(2):
        await page.goto(table)
        for name in "Menu", "The evening so far":
            await button(page, name).tap()
        await expect(page.locator(".grid button")).to_have_count(3)
    await page.goto(address(host))
    await expect(page.locator(".level-sprout")).to_contain_text("President in 3 of 6 hands.")


async def test_only_new_hands_are_fetched_and_older_ones_when_asked_for(open_page, host):
    code = await create(host.port, seats=3)
    ada = await join(host.port, code, "Ada")
    await ada.play_until(hand_over(32))
    page = await open_page(None, LAPTOP, reduced_motion="reduce")
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    await page.goto(address(host, f"/t/{code}/watch"))
    await button(page, "The evening so far").click()
    await expect(page.locator(".grid button")).to_have_count(30)
    await ada.play_until(hand_over(33))
    await expect(page.locator(".grid button")).to_have_count(31)
    await button(page, "Show earlier hands").click()
    await expect(page.locator(".grid button")).to_have_text([str(n) for n in range(1, 34)])
    answers = [each for each in map(json.loads, frames) if each["type"] == "results"]
    assert sum(len(each["hands"]) for each in answers) == 33
    await ada.close()
