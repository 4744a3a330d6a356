"""A family comes back to its table a week later, at another address."""

import asyncio
import sys

from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import PHONE, SMALL_PHONE, TV, address, assert_accessible
from tests.support.host import SHORT_HANDS
from tests.support.layout import sweep
from tests.support.table_page import OVER, button, fill_in_name, open_settings, setting
from tests.support.wire import Wire, create, hand_over, join, watch

FAMILY = ["Ada", "Bo", "Cy", "Dee", "Eli", "Fay"]
A_WEEK_ON = f"""if True:
    import runpy, time
    time.time = lambda now=time.time: now() + 7 * 24 * 3600
    runpy.run_path({SHORT_HANDS[-1]!r}, run_name="__main__")
"""


async def test_four_come_back_one_brings_a_friend_and_a_fifth_is_late(open_page, start_host):
    last_week = start_host(command=SHORT_HANDS)
    code = await create(last_week.port)
    family = [await join(last_week.port, code, name) for name in FAMILY]
    await family[0].send("configure", last_hand=1)
    await asyncio.gather(*(each.play_until(hand_over(1)) for each in family))
    winner = FAMILY[family[0].view["order"][0]]
    last_week.kill()
    host = start_host("--data", last_week.data, command=[sys.executable, "-c", A_WEEK_ON])

    async def device(path, screen=PHONE):
        return await open_page(
            address(host, path, "next-week.test"), screen, reduced_motion="reduce"
        )

    async def claim(name):
        """Their phones know nothing at this address."""
        wire = await watch(host.port, code)
        await wire.send("claim", name=name)
        return wire

    tv = await device(f"/#key={last_week.owner_key}", TV)
    await tv.get_by_role("link", name="Carry on").click()
    await expect(tv.locator(".finale .qr img")).to_be_visible()
    await tv.locator(".actions .primary", has_text="New evening").click()
    await expect(tv.locator(".crown")).to_contain_text(f"{winner} holds the crown")
    await expect(tv.locator(".not-here")).to_have_count(6)
    await expect(button(tv, "Deal")).to_be_disabled()
    await open_settings(tv)
    await setting(tv, "Table name").click()
    await tv.get_by_role("textbox").fill("Friday at Gran's")
    await button(tv, "Save").click()
    await expect(tv.locator("h1")).to_contain_text("Friday at Gran's")
    await button(tv, "Close").click()

    ada = await device("/")
    await expect(ada.locator(f"#open-tables [data-key={code}]")).to_contain_text("Friday at Gran's")
    await ada.goto(address(host, f"/t/{code}", "next-week.test"))
    await ada.locator(".claims .person", has_text="Ada").click()
    wires = [await claim(name) for name in ("Bo", "Cy", "Dee")]
    await expect(tv.locator(".notice")).to_contain_text("Dee")
    await button(tv, "Allow all").click()
    await expect(tv.locator(".not-here .name")).to_have_text(["Eli", "Fay"])
    friend = await device(f"/t/{code}", SMALL_PHONE)
    await fill_in_name(friend, "Gus")
    await expect(ada.locator(".seats .name")).to_have_text([*FAMILY, "Gus"])
    await ada.locator(".crown").click()
    await expect(ada.locator(".hall .crowned .name")).to_have_text(winner)
    await button(ada, "Show the hands").click()
    await expect(ada.locator(".hall .grid tbody tr")).to_have_count(6)
    await assert_accessible(ada)
    await button(ada, "Close").click()

    await button(ada, "Deal").click()
    await expect(tv.locator(".ring .seat")).to_have_count(5)
    await expect(tv.locator(".bench-note")).to_have_count(0)
    wires.append(await claim("Eli"))
    await button(ada, "Allow").click()
    await expect(tv.locator(".bench-note")).to_have_text("Coming in: Eli.")
    for wire in wires:
        await wire.next("welcome", lambda welcome: welcome["token"])
        await wire.next("update")
    owner = await (await Wire.open(host.port, code)).hello("watch", key=last_week.owner_key)
    await owner.send("configure", last_hand=3)
    for page in ada, friend:
        await page.locator(".own .auto").click()
    await asyncio.gather(*(wire.play_until(hand_over(3)) for wire in wires))
    await tv.wait_for_selector(OVER)

    await owner.send("recall")
    results = await owner.next("results")
    rows = [[results["players"][row]["name"] for row in it["players"]] for it in results["hands"]]
    assert rows == [FAMILY, [*FAMILY[:4], "Gus"], [*FAMILY[:4], "Gus", "Eli"]]
    assert [player["name"] for player in results["players"]] == [*FAMILY, "Gus"]
    for wire in [*family, *wires, owner]:
        await wire.close()


async def test_a_table_left_in_mid_hand_offers_a_new_evening_first(open_page, host):
    scene = scenes.with_roster(
        scenes.stalled(scenes.NAMES[:3]), long_empty=True, awaited=[1], name="W" * 20
    )
    page = await open_page(reduced_motion="reduce")
    await scene.open(page, host)
    assert await sweep(page) == []
    await button(page, "New evening").click()
    await expect(page.get_by_role("dialog")).to_contain_text("The unfinished hand is dropped.")
    for name in "Cancel", "Carry on":
        await button(page, name).click()
    await expect(page.locator(".notice")).to_contain_text("Hand to Auto")


async def test_the_crown_fits_the_fullest_waiting_room(open_page, host):
    scene = scenes.with_roster(scenes.waiting(scenes.NAMES), first_hand=9, name="W" * 20)
    page = await open_page(reduced_motion="reduce")
    await scene.open(page, host)
    players = [{"name": "W" * 20, "bot": False, "award": {"kind": "president", "count": 2}}]
    past = [
        {"first_hand": n, "last_hand": n + 1, "date": None, "players": players, "kept": False}
        for n in (7, 5, 3)
    ]
    await scene.answer({"type": "hall"}, "evenings", evenings=past)
    await page.wait_for_selector(".crown")
    assert await sweep(page) + await sweep(page, [(TV, 100)]) == []
