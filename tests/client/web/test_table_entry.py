"""One person has one place: through lost answers, lost storage, Back, and a change of name."""

import asyncio

import pytest
from playwright.async_api import async_playwright, expect

from tests.support import scenes
from tests.support.browser import (
    FAILED_SOCKET,
    PHONE,
    address,
    assert_accessible,
    launch,
    new_device,
)
from tests.support.table_page import button, fill_in_name, open_settings, sit_down
from tests.support.wifi import WiFi
from tests.support.wire import create, join, watch

AWAY = [FAILED_SOCKET]


def people(roster):
    return [seat["name"] for seat in roster["seats"] if not seat["bot"]] + roster["joining"]


def heading(page):
    return page.get_by_role("heading", level=2)


async def in_mid_hand(host, *names):
    code = await create(host.port)
    players = [await join(host.port, code, name) for name in names]
    await players[0].settle()
    await players[0].answer()
    await players[0].next("update", lambda update: update["view"]["phase"] == "play")
    return code, players


@pytest.mark.parametrize("reload", [False, True])
async def test_a_join_whose_answer_is_lost_makes_one_place(open_page, host, reload):
    code = await create(host.port)
    tv = await watch(host.port, code)
    async with WiFi(host) as wifi:
        page = await open_page(address(wifi, f"/t/{code}"), allow=AWAY)
        await expect(page.locator(".company")).to_be_visible()
        # Hanging up on this request would be an error of its own.
        await page.wait_for_function(
            "() => performance.getEntries().some(({ name }) => name.includes('/book'))"
        )
        wifi.go_deaf()
        await fill_in_name(page, "Ada")
        await tv.next("roster", people)
        await page.reload() if reload else wifi.hang_up()
        await expect(button(page, "Deal")).to_be_visible()
        await tv.settle()
        assert people(tv.roster) == ["Ada"]


async def test_a_claim_outlasts_a_lost_connection_and_a_lost_answer(open_page, host):
    code = await create(host.port)
    ada, bo = [await join(host.port, code, name) for name in ("Ada", "Bo")]
    await bo.close()
    async with WiFi(host) as wifi:
        page = await open_page(address(wifi, f"/t/{code}"), allow=AWAY)
        await button(page, "Bo").tap()
        await ada.next("roster", lambda roster: roster["claims"])
        wifi.hang_up()
        await ada.next("roster", lambda roster: not roster["claims"])
        await ada.next("roster", lambda roster: roster["claims"])

        # The page gives up a socket that the server still takes for alive.
        wifi.cut()
        wifi.mend()
        sent = asyncio.Queue()
        page.on("websocket", lambda socket: socket.on("framesent", lambda it: sent.put_nowait(it)))
        await page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
        while "claim" not in await sent.get():
            pass
        await ada.settle()
        await expect(page.locator(".notice")).to_have_count(0)
        await expect(heading(page)).to_have_text("Waiting for the host")
        wifi.go_deaf()
        await ada.send("admit", name="Bo", allow=True)
        await ada.settle()
        wifi.hang_up()
        await expect(page.locator("[aria-current=true] .name")).to_have_text("Bo")


async def test_an_offline_players_name_raises_the_question(open_page, host):
    code, [ada, zoe] = await in_mid_hand(host, "Ada", "Zoë")
    late = await join(host.port, code, "Late")
    for gone in zoe, late:
        await gone.close()
    await ada.next("roster", lambda roster: len(roster.get("away", ())) == 2)

    page = await open_page(address(host))
    await page.get_by_label("Your name").fill("zoe")
    await page.get_by_label("Its code, or its link").fill(code)
    await button(page, "Join").tap()
    await expect(heading(page)).to_have_text("Are you Zoë?")
    await button(page, "Cancel").tap()
    await fill_in_name(page, " \uff2cATE ")
    await expect(heading(page)).to_have_text("Are you Late?")
    await button(page, "Yes, that\u2019s me").tap()
    await ada.next("roster", lambda roster: roster["claims"] == ["Late"])
    await button(page, "Cancel").tap()

    await fill_in_name(page, "Zoë")
    await button(page, "No, I\u2019m someone else").tap()
    await ada.next("roster", lambda roster: people(roster) == ["Ada", "Zoë", "Late", "Zoë 2"])


async def test_two_of_one_name_are_a_choice_and_a_connected_one_allows_it_alone(open_page, host):
    code = await create(host.port)
    ada, first = [await join(host.port, code, name) for name in ("Ada", "Sam")]
    old = await open_page(address(host, f"/t/{code}"))
    await fill_in_name(old, "Sam")
    await expect(old.get_by_role("status")).to_contain_text("on another device")
    await button(old, "No, I\u2019m someone else").tap()
    await first.close()

    await expect(old.locator("[aria-current=true] .name")).to_have_text("Sam 2")
    new = await open_page(address(host, f"/t/{code}"))
    await fill_in_name(new, "sam")
    await expect(new.locator(".person > small")).to_have_text(["offline", "playing now"])
    await assert_accessible(new)
    await new.locator(".person").last.tap()
    await expect(heading(new)).to_have_text("Waiting for Sam 2")
    await ada.next("roster", lambda roster: roster["claims"])
    assert not ada.roster.get("may_admit")
    await button(old, "Allow").tap()
    await expect(new.locator("[aria-current=true] .name")).to_have_text("Sam 2")
    await expect(heading(old)).to_have_text("Your seat has moved")


async def test_back_is_offline_at_once_and_forward_returns(host):
    code = await create(host.port)
    bo = await join(host.port, code, "Bo")
    async with async_playwright() as playwright:
        browser = await launch(
            playwright, whole=True, ignore_default_args=["--disable-back-forward-cache"]
        )
        page = await (await new_device(browser, PHONE)).new_page()
        await page.goto(address(host))
        await page.goto(address(host, f"/t/{code}"))
        await fill_in_name(page, "Ada")
        await page.wait_for_selector(".seats")
        await page.evaluate("window.kept = true; history.back()")
        await bo.next("roster", lambda roster: roster.get("away") == ["Ada"])
        await page.go_forward(wait_until="commit")
        await bo.next("roster", lambda roster: not roster.get("away"))
        assert people(bo.roster) == ["Bo", "Ada"]
        assert await page.evaluate("window.kept")
        await browser.close()


async def test_a_deserted_table_says_so_and_offers_a_new_one(open_page, host):
    code, [ada] = await in_mid_hand(host, "Ada")
    await ada.close()
    page = await open_page(address(host, f"/t/{code}?join"))
    await expect(page.locator(".company")).to_contain_text("has gone")
    await expect(page.get_by_role("link", name="Start a new table")).to_have_attribute("href", "/")
    await fill_in_name(page, "Bo")
    # Someone on the bench keeps the table going.
    await expect(page.get_by_role("status")).to_contain_text("in the next hand")
    await expect(page.locator("#prompt")).not_to_contain_text("the players to return")


async def test_the_results_keep_the_name_of_someone_who_has_left(open_page, host):
    scene = scenes.over(["Acorn", "Bo", "Cy"])
    scene.roster["seats"][0]["bot"] = True
    scene.roster["credited"] = ["Ada", "Bo", "Cy"]
    page = await open_page()
    await scene.open(page, host)
    await expect(page.locator(".results .name")).to_have_text(["Ada", "Bo", "Cy"])


async def test_the_door_says_only_what_is_so(open_page, host):
    code, [ada] = await in_mid_hand(host, "Ada")
    await ada.send("configure", locked=True)
    page = await open_page(address(host, f"/t/{code}"))
    await fill_in_name(page, "Bo")
    await expect(button(page, "Join")).to_be_enabled()
    await expect(page.get_by_role("alert")).to_contain_text("locked")
    await expect(page.locator(".company")).to_have_text("With Ada.")

    await ada.send("configure", locked=False)
    await expect(page.locator(".company")).to_contain_text("dealt into the next hand")
    await expect(page.locator("#problem")).to_be_empty()

    others = [await join(host.port, code, f"P{number}") for number in range(15)]
    await expect(page.get_by_role("alert")).to_contain_text("16 people already")
    await expect(page.locator(".company")).not_to_contain_text("next hand")
    await others[0].send("leave")
    await expect(page.locator("#problem")).to_be_empty()

    await ada.send("configure", locked=True)
    await others[1].close()
    await expect(page.locator(".claims")).to_contain_text("takes no new players")
    await expect(page.locator("#problem")).to_be_empty()


async def test_no_socket_is_tried_until_the_server_answers(open_page, host):
    async with WiFi(host) as wifi:
        page = await sit_down(open_page, wifi, await create(host.port), "Ada", allow=AWAY)
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        failed = asyncio.Queue()
        page.on("requestfailed", lambda request: failed.put_nowait(request.url))
        wifi.cut()
        wifi.hang_up()
        for _ in range(2):
            while "healthz" not in await failed.get():
                pass
        wifi.mend()
        await expect(button(page, "Deal")).to_be_enabled()
        assert len(sockets) == 1


async def test_a_request_that_cannot_reach_the_table_says_so(open_page, host):
    async with WiFi(host) as wifi:
        page = await sit_down(open_page, wifi, await create(host.port), "Ada", allow=AWAY)
        await open_settings(page)
        wifi.cut()
        await page.get_by_role("switch", name="Lock").tap()
        wifi.hang_up()
        await expect(page.locator(".notice")).to_contain_text("Connection lost")
        for name in "Close", "Menu", "Leave the table", "Leave":
            await button(page, name).tap()
        await expect(page.get_by_role("dialog")).to_contain_text("could not be done")

        wifi.mend()
        await expect(page.get_by_role("dialog")).to_contain_text("may not have been done")
        await button(page, "Leave").tap()
        await expect(heading(page)).to_have_text("You have left the table")


async def test_a_name_is_changed_and_a_table_is_closed(open_page, host):
    code = await create(host.port)
    ada, bo = [await sit_down(open_page, host, code, name) for name in ("Ada", "Bo")]
    for name in "Menu", "Change my name":
        await button(ada, name).tap()
    for name, answer in ("BO", "a name like that"), ("Adele", "Ada is now called Adele"):
        await ada.get_by_label("Your name").fill(name)
        await button(ada, "Save").tap()
        await expect(ada.locator(".notice")).to_contain_text(answer)
    await expect(ada.get_by_role("dialog")).to_have_count(0)
    await expect(bo.locator("#prompt")).to_have_text("Waiting for Adele to deal")
    assert await ada.evaluate("localStorage.getItem('president.name')") == "Adele"

    await bo.goto("about:blank")
    for name in "Table settings", "Close the table", "Close it":
        await button(ada, name).tap()
    await expect(heading(ada)).to_have_text("This table has been closed")
    await bo.goto(address(host, f"/t/{code}"))
    await expect(heading(bo)).to_have_text("This table has been closed")


@pytest.mark.parametrize("locked", [True, False])
async def test_a_closed_door_keeps_its_qr_code_for_those_who_are_away(open_page, host, locked):
    scene = scenes.watching(scenes.NAMES[: 3 if locked else 8])
    scene.roster |= {"locked": locked, "joining": [] if locked else list("IJKLMNOP")}
    scene.roster["seats"][1]["connected"] = False
    page = await open_page(allow=AWAY, fake_clock=True)
    await page.route("**/qr.svg", lambda route: route.abort(), times=1)
    async with page.expect_event("requestfailed"):
        await scene.open(page, host)
    await expect(page.locator(".invite")).to_contain_text("Scan to come back")
    await page.clock.run_for(3000)
    await page.wait_for_function("() => document.querySelector('.qr img')?.naturalWidth")

    scene.roster["seats"][1]["connected"] = True
    scene.send("roster", **scene.roster)
    await expect(page.locator(".qr")).to_have_count(0)


async def test_a_phone_asks_to_stay_awake_and_gets_a_tip_if_it_slept(open_page, host):
    scene = scenes.following(ask=None, turn=1, asked=[1])
    page = await open_page()
    await page.add_init_script("""
        localStorage["president.tips"] ??= "two joker";
        navigator.wakeLock = { request: async (kind) => { window.locked = kind; } };
        window.show = (shown) => {
            Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        };""")
    await scene.open(page, host)
    assert await page.evaluate("[locked, document.querySelector('video')]") == ["screen", None]

    slept = "show(false); show(true)"
    came_back = f"{slept}; dispatchEvent(new Event('pageshow'))"
    steps = (came_back, "Tap a bright card"), (slept, "auto-lock"), (slept, None)
    for ask_id, (step, tip) in enumerate(steps, 8):
        await page.evaluate(step)
        ask = scenes.play_ask(ask_id)
        scene.history.append(scenes.played(0, "5C 5S"))
        scene.send(
            "update", seq=1, events=[], view=scene.view | {"ask": ask}, history=scene.history
        )
        await page.wait_for_selector("main.our-turn")
        assert await page.locator(".tip", has_text=tip).count() == bool(tip)
        scene.update(scenes.played(0, "TC TD"))
        await page.wait_for_selector("main:not(.our-turn)")
        await expect(page.locator(".tip")).to_be_hidden()
