"""Notices have one place, show over dialogs, and end when their cause does."""

from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import LAPTOP, PHONE, SMALL_PHONE, address, assert_accessible
from tests.support.layout import SHORTEST, sweep
from tests.support.scenes import NAMES, TWENTY
from tests.support.table_page import button, drawn
from tests.support.wire import create, join, watch

AT_ONCE = {"timeout": 2000}
PLACES = "all => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"


async def opened(open_page, host, scene):
    page = await open_page(None, PHONE, reduced_motion="reduce")
    return page, await scene.open(page, host), page.locator(".notice")


async def test_a_claim_shows_over_each_dialog_and_can_be_answered_there(open_page, host):
    page, scene, notice = await opened(open_page, host, scenes.following(NAMES[:5], TWENTY[-9:]))
    for opener in "Menu", "Rules and help":
        await button(page, opener).click()
        await expect(page.get_by_role("dialog")).to_be_visible()
        scene.update_roster(claims=["Bo", "Cy"])
        await expect(page.get_by_role("dialog")).to_contain_text("Bo and Cy want their places")
        await assert_accessible(page)
        assert await sweep(page, [(SMALL_PHONE, 200), (SHORTEST, 100), (PHONE, 100)]) == []
        await button(page, "One by one").click()
        await expect(page.get_by_role("dialog")).to_contain_text("carry on as Bo")
        await button(page, "Allow").click()
        assert await scene.sent() == {"type": "admit", "name": "Bo", "allow": True}
        scene.update_roster(claims=["Cy"])
        await page.keyboard.press("Escape")
        await expect(page.locator(".bar .notice")).to_contain_text("carry on as Cy")
        await button(page, "Refuse").click()
        assert await scene.sent() == {"type": "admit", "name": "Cy", "allow": False}
        scene.update_roster(claims=[])
        await expect(notice).to_have_count(0, **AT_ONCE)


async def test_a_double_tap_on_allow_answers_one_claim_and_hides_no_other(open_page, host):
    code = await create(host.port)
    page = await open_page(address(host, f"/t/{code}?join"), reduced_motion="reduce", tap_gap_ms=99)
    await page.wait_for_selector(".seats")
    for name in "Bo", "Cy":
        await (await join(host.port, code, name)).close()
        claimant = await watch(host.port, code)
        await claimant.send("claim", name=name)
        await claimant.settle()
    await button(page, "One by one").press("Enter")
    await button(page, "Allow").dblclick()
    await expect(page.locator(".notice")).to_contain_text("carry on as Cy", **AT_ONCE)
    await claimant.settle()
    assert claimant.roster["claims"] == ["Cy"]


async def test_claims_that_come_together_are_allowed_together(open_page, host):
    page, scene, notice = await opened(open_page, host, scenes.waiting())
    scene.update_roster(claims=["Cy"])
    await expect(notice).to_contain_text("carry on as Cy")
    scene.update_roster(claims=["Bo", "Cy"])
    await button(page, "Allow all").click(**AT_ONCE)
    for name in "Bo", "Cy":
        assert await scene.sent() == {"type": "admit", "name": name, "allow": True}
    scene.update_roster(claims=[])
    await expect(notice).to_have_count(0, **AT_ONCE)


async def test_a_notice_moves_no_row_of_a_dialog_and_leaves_no_button_in_its_place(open_page, host):
    page, scene, notice = await opened(open_page, host, scenes.following())
    await button(page, "Menu").click()
    rows = page.locator("dialog :is(.dialog-head, .dialog-body) :is(button, a)")
    for screen in PHONE, LAPTOP:
        await page.set_viewport_size({"width": screen.width, "height": screen.height})
        await drawn(page)
        before = await rows.evaluate_all(PLACES)
        scene.update_roster(claims=["Bo"], paused=True)
        await expect(button(page, "Allow")).to_be_visible()
        assert await rows.evaluate_all(PLACES) == before
        scene.update_roster(claims=[])
        await expect(notice).to_have_text("Nobody is asking for that place now.")
        assert await rows.evaluate_all(PLACES) == before


async def test_a_notice_moves_neither_the_hand_nor_the_buttons(open_page, host):
    page, scene, notice = await opened(open_page, host, scenes.following(hand=TWENTY[2:]))
    controls = page.locator(".hand button, .actions button, .auto, .bar > button")
    await drawn(page)
    before = await controls.evaluate_all(PLACES)
    scene.update_roster(paused=True)
    await expect(notice).to_be_visible()
    await drawn(page)
    assert await controls.evaluate_all(PLACES) == before


async def test_nothing_speaks_of_a_pause_or_a_turn_that_is_not_there(open_page, host):
    page, scene, notice = await opened(open_page, host, scenes.following())
    await expect(page).to_have_title("▶ Your turn · President")
    scene.update_roster(paused=True)
    scene.send("error", code="paused", message="")
    await expect(notice).to_have_text("The game is paused. Resume it first.")
    assert "Your turn" not in await page.title()
    scene.update_roster(paused=False)
    scene.send("news", kind="resumed")
    await expect(notice).to_have_count(0, **AT_ONCE)
    await expect(page).to_have_title("▶ Your turn · President")


async def test_everyone_is_told_who_has_the_hosts_role_and_for_how_long(open_page, host):
    page, scene, notice = await opened(open_page, host, scenes.waiting(NAMES[:3], seat=2))
    scene.roster["seats"][0]["name"] = "Adele"
    scene.update_roster(host=1, lent_by="Adele")
    await expect(page.locator(".seats")).to_contain_text("Adele")
    assert await notice.count() == 0, "the page took a changed roster for news"
    for kind, name, other, words in [
        ("host_lent", "Bo", "Adele", "Bo is the host until Adele is back."),
        ("host_lent", "Cy", "Adele", "You are the host until Adele is back."),
        ("host_again", "Adele", None, "Adele is the host again."),
        ("host", "Cy", None, "You are the host now."),
        ("host_lent", "Bo", "Cy", "Bo is the host until you are back."),
        ("host_again", "Cy", None, "You are the host again."),
    ]:
        scene.send("news", kind=kind, name=name, other=other)
        await expect(notice).to_have_text(words)


async def test_the_button_for_an_idle_seat_says_what_it_does(open_page, host):
    scene = scenes.with_roster(scenes.stalled(), host=1)
    page, scene, notice = await opened(open_page, host, scene)
    await expect(notice).to_have_text("Bo is taking a while.Hand to Auto")
    scene.roster["seats"][1] |= {"connected": False, "idle": False}
    scene.update_roster(may_cover=[1])
    await expect(notice).to_have_count(0)
    scene.update_roster(awaited=[1])
    await expect(notice).to_have_text("Bo is not back yet.Hand to Auto")
    scene.update(phase="waiting", hand_no=0)
    await button(page, "Take over as host").click()
    assert await scene.sent() == {"type": "cover", "seat": 1, "take_over": True}


async def test_a_browser_that_is_too_old_is_told_so(open_page, host):
    page = await open_page(allow=[r"\.at is not a function"])
    await page.add_init_script("delete Array.prototype.at")
    for path in "/", "/rules", "/t/KQTB/watch":
        await page.goto(address(host, path), wait_until="commit")
        await expect(page.locator("main")).to_contain_text("by an HDMI cable or by casting")
    await assert_accessible(page)
