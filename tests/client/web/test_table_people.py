"""What the pages say of the people at a table: at the results, on a shared phone and on Home."""

from playwright.async_api import expect

from tests.support import evenings, scenes
from tests.support.browser import PHONE, SMALL_PHONE, TV, address
from tests.support.layout import SHORTEST, sweep
from tests.support.scenes import NAMES
from tests.support.table_page import (
    OVER,
    add_player,
    button,
    drawn,
    fill_in_name,
    open_settings,
    set_auto,
    sit_down,
)
from tests.support.wire import create, join, watch

STORAGE = """async (calls) => {
    const main = document.querySelector("script[type=module]").src;
    const storage = await import(new URL("../lib/storage.js", main));
    return calls.map(([name, ...values]) => storage[name](...values)).at(-1);
}"""


async def test_the_results_promise_nothing_to_someone_who_will_not_play(open_page, host):
    scene = scenes.over()
    scene.roster |= {"joining": ["Dee"], "coming_in": ["Dee"], "sitting_out": ["Cy"]}
    page = await open_page(reduced_motion="reduce")
    await scene.open(page, host)
    await expect(page.locator("#prompt")).to_have_text("Ready for the next hand?")
    await expect(page.locator(".bench-note")).to_contain_text("Coming in: Dee as Loser.")

    scene.roster["seats"][2] |= {"name": "Comet", "bot": True}
    scene.roster |= {"joining": [], "coming_in": [], "sitting_out": [], "credited": NAMES[:3]}
    scene.update(seat=0, ask=None)
    await expect(page.locator("#prompt")).to_have_text("Comet deals the next hand")
    await expect(page.locator(".results li").last).to_contain_text("Cy")
    await expect(page.locator(".results li").last).not_to_contain_text("deals")


async def test_a_shared_phone_names_its_bench_and_reviews_only_who_played(open_page, start_host):
    host = start_host("--pace", 0)
    code = await create(host.port)
    dee = await join(host.port, code, "Dee")
    page = await sit_down(open_page, host, code, "Ada")
    for name in "Bo", "Cy":
        await add_player(page, name)
        await expect(page.locator(".bar .notice")).to_have_text(f"{name} is in, on this device.")
    await dee.send("configure", seats=3, last_hand=1)
    await dee.send("start")
    await expect(page.locator(".cover .bench-note")).to_contain_text("Cy")
    assert await sweep(page, [(SMALL_PHONE, 100), (SHORTEST, 100), (PHONE, 100)]) == []
    await set_auto(page, on=True)
    await dee.send("auto", on=True)
    await page.wait_for_selector(OVER)
    await button(page, "Review").click()
    await expect(page.locator("dialog .person .name")).to_have_text(["Ada", "Bo"])
    await dee.close()


async def test_a_shared_phone_says_whose_tip_shows_and_whose_time_ran_out(open_page, host):
    code = await create(host.port)
    page = await sit_down(open_page, host, code, "Ada")
    await add_player(page, "Bo")
    await button(page, "Deal").click()
    name = (await page.inner_text("button.hand-over strong")).split()[-1]
    await page.click("button.hand-over")
    await expect(page.locator(".tip")).to_contain_text(f"{name}: ")
    await button(page, "Hide").click()
    owner = await watch(host.port, code, key=host.owner_key)
    await owner.send("configure", timer=1)
    await expect(page.locator(".bar .notice")).to_contain_text("Time ran out, so Auto moved for ")
    await owner.close()


async def test_no_reaction_floats_behind_a_replay(open_page, host):
    page = await open_page(None, TV, reduced_motion="reduce")
    scene = await evenings.after(2, NAMES[:3], None).open(page, host)
    for name in "The evening so far", "Replay hand 2":
        await button(page, name).click()
    await expect(page.get_by_role("slider")).to_be_visible()
    scene.send("reacted", seat=1, emoji="clap")
    await expect(page.locator("#announcements")).to_contain_text("👏")
    assert await page.locator(".reaction").count() == 0


async def test_a_claim_keeps_no_number_and_a_lone_leaver_hears_of_no_sharing(open_page, host):
    code = await create(host.port)
    sam = await join(host.port, code, "sam")
    await (await join(host.port, code, "sam")).close()
    page = await open_page(address(host, f"/t/{code}"), reduced_motion="reduce")
    await page.locator(".claims .person").click()
    await sam.next("roster", lambda roster: roster["claims"])
    await expect(page.locator(".door")).not_to_contain_text("No host?")
    await sam.send("admit", name="sam 2", allow=True)
    await button(page, "Menu").click()
    assert await page.evaluate("localStorage['president.name']") == "sam"
    for name in "Leave the table", "Leave":
        await button(page, name).click()
    await expect(page.locator(".door")).to_contain_text("You have left the table")
    assert await page.locator(".notice").count() == 0
    await sam.close()


async def test_what_a_device_keeps_follows_a_rename_and_not_another_name(open_page, host):
    page = await open_page(address(host, "/"))

    async def holder(*calls):
        return await page.evaluate(STORAGE, [*calls, ["holderOf", ""]])

    assert await holder(["saveName", "A"], ["saveName", "Ada"], ["playAs", "Ada", False]) == ""
    assert await holder(["saveName", "Bo"]) == await holder(["playAs", "Bo", False]) == "BO"
    assert await holder(["saveName", "ada"]) == await holder(["playAs", "Mum", True]) == ""


async def test_a_guest_at_the_door_does_not_wake_a_saved_table_on_home(open_page, start_host):
    host = start_host()  # The owner's Home shows only the latest two of a server's tables.
    code = await create(host.port)
    ada = await join(host.port, code, "Ada")
    await ada.send("start")
    await ada.settle()
    guest = await watch(host.port, code)
    await ada.close()
    await guest.next("roster", lambda roster: roster["deserted"])
    page = await open_page(address(host, f"/#key={host.owner_key}"))
    row = page.locator(f"#our-tables [data-key={code}]")
    await expect(row).to_contain_text("Ada")
    await expect(row).not_to_contain_text("playing")
    await guest.close()


async def test_an_error_on_a_titles_name_goes_once_it_is_mended(open_page, host):
    page = await open_page(reduced_motion="reduce")
    await scenes.waiting().open(page, host)
    await open_settings(page)
    await page.get_by_role("button", name="Names of the titles").click()
    await page.fill("#title-president", "King")
    await page.fill("#title-loser", "President")
    await button(page, "Save").click()
    await expect(page.locator("#problem")).to_contain_text("same name")
    await page.fill("#title-loser", "Scum")
    await expect(page.locator("#problem")).to_be_empty()


async def test_a_call_at_the_deal_is_not_dropped_by_the_next(open_page, host):
    scene, page = scenes.giving(), await open_page(reduced_motion="reduce")
    await scene.open(page, host)
    dealt = {"type": "dealt", "hand_no": 3, "dealer": 2, "calls": [{"rule": "light_exchange"}]}
    scene.update(dealt, hand_no=3, rules=["light_exchange", "loser_leads"])
    leads = {"calls": [{"rule": "loser_leads", "seat": 2}]}
    scene.update(scenes.gave(0, 2, "3C") | leads, phase="play", turn=2, asked=[2], ask=None)
    await expect(page.locator(".house-call")).to_contain_text("Light exchange")


async def test_a_disabled_button_looks_so_in_forced_colours(open_page, host):
    page = await open_page(forced_colors="active", color_scheme="dark")
    await scenes.following().open(page, host)
    await drawn(page)
    look = "(it) => [getComputedStyle(it).color, getComputedStyle(it).borderStyle]"
    live, dead = [await button(page, name).evaluate(look) for name in ("Pass", "Play")]
    assert all(one != other for one, other in zip(live, dead, strict=True))


async def test_the_invitation_fits_a_tv_and_a_bench_lies_under_no_button(open_page, host):
    code = await create(host.port, seats=8)
    page = await open_page(address(host, f"/t/{code}"), reduced_motion="reduce")
    await fill_in_name(page, "Ada")
    await page.wait_for_selector(".seats")
    others = [await join(host.port, code, f"Guest {letter}") for letter in "ABCDEFGHJ"]
    await expect(page.locator(".bench-note")).to_contain_text("Guest J")
    words = await page.inner_text(".invite-words")
    assert words.index(code) < words.index("Pass")
    assert await sweep(page, [(TV, 100), (PHONE, 100), (SMALL_PHONE, 100)]) == []
    listen = "(it) => (copied = it.clipboardData.getData('text/plain'))"
    await page.evaluate(f"addEventListener('copy', {listen})")
    for name in "Menu", "Invite", "Copy the link":
        await button(page, name).click()
    await expect(page.locator(".notice")).to_contain_text("The link is copied")
    assert (await page.evaluate("copied")).endswith(f"/t/{code}?pass={host.guests_pass}")
    for other in others:
        await other.close()
