"""The waiting room, the host's controls, and being turned away."""

from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE, address
from tests.support.table_page import (
    button,
    choose_setting,
    drawn,
    fill_in_name,
    open_settings,
    seat_of,
    setting,
    sit_down,
)
from tests.support.wire import create, join

HOSTILE_NAMES = [
    "<img src=x id=bad>",
    "<b>&amp;</b>",
    "مرحبا بالعالم",
    "👨‍👩‍👧‍👦🃏",
    "﷽" * 20,
    "W" * 20,
]


async def roster_where(wire, **wanted):
    await wire.next("roster", lambda roster: wanted.items() <= roster.items())


async def test_the_host_sets_up_the_table(open_page, host):
    code = await create(host.port)
    page = await sit_down(open_page, host, code, "Ada")
    bo = await join(host.port, code, "Bo")
    await button(page, "Table settings").tap()
    for title, value in ("Seats", "5"), ("Bots", "Ace"), ("Speed", "Slow"):
        await choose_setting(page, title, value)
    await page.get_by_role("switch", name="Lock").tap()
    await roster_where(bo, level="ace", speed="slow", locked=True)
    assert len(bo.roster["seats"]) == 5

    await setting(page, "Ada").tap()
    await button(page, "Move down").press("Enter")
    await roster_where(bo, host=1)
    await expect(page.locator(".order .name").first).to_have_text("Bo")
    await expect(button(page, "Move down")).to_be_focused()

    for name in "Close", "Close", "Deal":
        await button(page, name).tap()
    await open_settings(page)
    await choose_setting(page, "Seats", "3")
    await roster_where(bo, next_seats=3)
    await expect(setting(page, "Seats")).to_contain_text("From the next deal.")

    # The second press comes before the first has been answered.
    await setting(page, "Bo").tap()
    await button(page, "Move down").evaluate("(it) => { it.click(); it.click(); }")
    await roster_where(bo, next_order=[1, 2, 0, 3, 4])
    await expect(page.locator(".order .name").nth(2)).to_have_text("Bo")

    await button(page, "Remove Bo").tap()
    await bo.send("rename", name="Bob")
    await expect(page.get_by_role("dialog")).to_have_accessible_name("Remove Bob?")
    await button(page, "Remove").tap()
    assert (await bo.next("error"))["code"] == "removed"
    await expect(page.get_by_role("dialog")).to_have_accessible_name("Table settings")


async def test_a_guest_can_pause_but_not_host_and_can_be_removed(open_page, host):
    code = await create(host.port)
    ada, bo = [await sit_down(open_page, host, code, name) for name in ("Ada", "Bo")]
    await expect(bo.locator("#prompt")).to_have_text("Waiting for Ada to deal")
    await expect(button(bo, "Table settings")).to_have_count(0)
    await button(ada, "Deal").tap()

    await button(bo, "Pause").tap()
    await expect(ada.locator("#prompt")).to_have_text("The game is paused")
    await expect(ada.locator(".actions [aria-disabled=false]")).to_have_count(0)
    await button(ada, "Resume").tap()
    await expect(bo.locator(".notice")).to_be_hidden()

    await open_settings(ada)
    await ada.get_by_role("switch", name="Lock").tap()
    for name in "Bo", "Remove Bo", "Remove":
        await button(ada, name).tap()
    await expect(bo.get_by_role("heading", level=2)).to_have_text("You were removed")
    await expect(ada.locator(".notice")).to_contain_text("Bo has left.")
    await bo.reload()
    await expect(bo.get_by_role("alert")).to_contain_text("This table is locked")
    await bo.get_by_role("link", name="Just watch").tap()
    await expect(seat_of(bo, "Ada")).to_be_visible()
    await expect(bo.locator(".sidelines .qr")).to_have_count(0)


async def test_when_the_host_leaves_another_person_can_deal(open_page, host):
    code = await create(host.port)
    ada, bo = [await sit_down(open_page, host, code, name) for name in ("Ada", "Bo")]
    for name in "Menu", "Leave the table", "Leave":
        await button(ada, name).tap()
    await expect(ada.get_by_role("heading", level=2)).to_have_text("You have left the table")
    await expect(button(bo, "Table settings")).to_be_visible()
    await button(bo, "Deal").tap()
    await expect(bo.locator(".hand button")).to_have_count(18)


async def test_names_stay_text_and_a_ninth_person_joins_the_bench(open_page, host):
    code = await create(host.port)
    page = await sit_down(open_page, host, code, "Ada", SMALL_PHONE)
    names = [*HOSTILE_NAMES, "Bo"]
    friends = [await join(host.port, code, name) for name in names]
    await button(page, "Deal").tap()
    await expect(page.locator(".ring .name")).to_have_text(names)
    await expect(page.locator("#bad, .ring b")).to_have_count(0)
    await drawn(page)
    for each in await page.locator(".hand button, .actions button, .seat").all():
        await expect(each).to_be_in_viewport(ratio=0.99)

    await friends[0].close()
    ninth = await open_page(address(host, f"/t/{code}"))
    await expect(button(ninth, names[0])).to_be_visible()
    await fill_in_name(ninth, "Ivy")
    await open_settings(page)
    await expect(setting(page, "Ivy")).to_contain_text("on the bench")


async def test_the_invitation_has_the_address_and_help_if_nobody_comes(open_page, host):
    code = await create(host.port)
    page = await open_page(fake_clock=True)
    invite = {"url": f"http://192.168.1.20:5454/t/{code}", "reachable": True}
    others = [f"http://10.8.0.2:5454/t/{code}"]
    await page.route("**/invite", lambda route: route.fulfill(json=invite | {"others": others}))
    await page.goto(address(host, f"/t/{code}?join"))
    await expect(page.locator(".address")).to_have_text(
        [f"192.168.1.20:5454/t/{code}", f"10.8.0.2:5454/t/{code}"]
    )
    await page.wait_for_function("() => document.querySelector('.qr img').complete")
    await expect(page.get_by_role("status")).to_have_count(0)

    await page.clock.fast_forward(45_000)
    await expect(page.get_by_role("status")).to_contain_text("firewall")
    bo = await join(host.port, code, "Bo")
    await expect(page.get_by_role("status")).to_have_count(0)
    await bo.close()
