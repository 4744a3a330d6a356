"""The story of the evening: the grid, the last hand, the finale and replays."""

import asyncio
import re
import struct

import pytest
from playwright.async_api import expect

from president_protocol.messages import Played
from president_rules import read_record, titles_for
from tests.support import evenings, scenes
from tests.support.browser import LAPTOP, PHONE, SMALL_PHONE, TV, address, assert_accessible
from tests.support.layout import sweep
from tests.support.scenes import LONGEST_NAMES, NAMES
from tests.support.table_page import button, drawn, play_out_quickly, sit_down, stand_aside
from tests.support.wire import create, join

GRID = """() => Object.fromEntries([...document.querySelectorAll("main .grid tbody tr")].map(
    ({ cells: [name, ...titles] }) => [name.textContent, titles.map((cell) => cell.className)]))"""
LAZY = re.compile(r"finale|picture\.js|replay")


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


async def test_three_hands_a_finale_and_a_replay_on_two_phones_and_a_tv(open_page, host):
    code = await create(host.port, seats=8)
    tv = await open_page(None, LAPTOP, reduced_motion="reduce")
    fetched = []
    tv.on("request", lambda request: fetched.extend(LAZY.findall(request.url)))
    await tv.goto(address(host, f"/t/{code}/watch"))
    ada, bo = phones = [await sit_down(open_page, host, code, name) for name in NAMES[:2]]
    others = [await join(host.port, code, name) for name in NAMES[2:]]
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
    await expect(tv.locator(".grid button")).to_have_count(2)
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
    await assert_accessible(bo)
    assert "replay" not in fetched

    # By touch: a cell of the second column, a step, and the far end of the slider.
    await bo.locator(".grid td:nth-of-type(2)").first.tap()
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
    await tv.keyboard.press("Escape")
    await expect(button(tv, "Replay hand 1")).to_be_focused()

    for name in "React", "Applause":
        await button(bo, name).tap()
    await tv.wait_for_selector(".reaction", state="attached")

    picture = await saved(ada, "Save as a picture")
    width, height = struct.unpack(">II", picture[16:24])
    assert picture.startswith(b"\x89PNG")
    assert height > width == 1200

    await expect(button(bo, "Start afresh")).to_have_count(0)
    await button(bo, "Play on").tap()
    await expect(tv.locator(".results li")).to_have_count(8)
    for name in "Menu", "End the evening", "End the evening now", "Start afresh":
        await button(ada, name).tap()
    await ada.get_by_role("dialog").get_by_role("button", name="Start afresh").tap()
    await expect(tv.locator("h1")).to_contain_text("Hand 4")
    await expect(tv.locator(".ring .title-mark")).to_have_count(0)
    for name in "Menu", "The evening so far":
        await button(tv, name).click()
    await expect(tv.locator("#sheet .grid button")).to_have_count(3)
    await assert_accessible(tv)


@pytest.mark.parametrize("case", evenings.FULLEST)
async def test_the_evening_fits_every_screen(open_page, host, case):
    page = await opened(open_page, host, evenings.FULLEST[case]())
    latest = page.locator(".grid button").last
    await latest.wait_for()
    assert await sweep(page) == []
    if "seats" in case:
        await latest.click()
        await button(page, "One move on").click()
        assert await sweep(page) == []


async def test_the_tv_shows_the_finale_once_everyone_has_gone_home(open_page, host):
    scene = evenings.after(60, LONGEST_NAMES, None)
    scene.view |= {"phase": "play", "hand_no": 61, "order": []}
    page = await open_page(None, TV, reduced_motion="reduce")
    await page.clock.install()
    await scene.open(page, host)
    here = scene.roster["seats"]
    scene.update_roster(seats=[seat | {"connected": False} for seat in here])
    await expect(page.locator(".badge-offline")).to_have_count(8)
    await page.clock.run_for(2000)
    await page.clock.fast_forward(5000)
    await expect(page.locator(".awards li")).to_have_count(8)
    await expect(page.locator(".badge-offline")).to_have_count(0)
    for part in ".qr img", ".grid button >> nth=0", ".grid td >> nth=-1":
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

    scene.update(ask=scenes.play_ask("TT"), turn=0, asked=[0])
    await expect(page.locator(".replay .notice")).to_contain_text("The table is waiting for you.")
    assert await page.locator(".replay-controls").bounding_box() == before
    await expect(page.get_by_role("slider")).to_have_value("1")
    await button(page, "Back to the table").tap()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_newcomer_is_told_truly_whether_a_hand_will_come(open_page, host):
    scene = scenes.watching()
    scene.roster["seats"] = [seat | {"bot": True} for seat in scene.roster["seats"]]
    page = await opened(open_page, host, scene)
    scene.send("welcome", code="", seat=None, token="Hal", name="Hal", owner=False)
    scene.update_roster(joining=["Hal"])
    scene.update()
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


async def test_a_double_tap_that_closes_a_dialog_opens_no_replay(open_page, host):
    scene = evenings.after(2, NAMES[:3])
    scene.record = None
    page = await opened(open_page, host, scene, TV, tap_gap_ms=100)
    cell = await page.locator(".grid td").last.bounding_box()
    await button(page, "Menu").click()
    for dialogs in 1, 0:
        await expect(page.get_by_role("dialog")).to_have_count(dialogs)
        await page.mouse.click(cell["x"] + cell["width"] / 2, cell["y"] + cell["height"] / 2)
    await button(page, "Pause").click()
    assert await scene.sent() == {"type": "pause", "on": True}
