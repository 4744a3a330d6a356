"""The tables that Home lists: those open now, and the saved ones that the owner sees."""

import json

from playwright.async_api import expect

from tests.support import wire
from tests.support.browser import LAPTOP, SMALL_PHONE, address, assert_accessible


async def table_of(host, *names):
    """Make a table, and return its code and the connections of these players."""
    code = await wire.create(host.port)
    return code, [await wire.join(host.port, code, name) for name in names]


async def saved_table_of(host, *names):
    code, players = await table_of(host, *names)
    for player in players:
        await player.close()
    return code


def open_rows(page):
    return page.get_by_role("region", name="Join a table").get_by_role("listitem")


def saved_rows(page):
    return page.get_by_role("region", name="Carry on").get_by_role("listitem")


def link(page, label, code):
    return page.get_by_role("link", name=f"{label}: table {code}")


async def test_open_tables_are_listed_and_no_row_moves(open_page, start_host):
    host = start_host()
    await saved_table_of(host, "Asleep")
    first, [ada] = await table_of(host, "Ada")
    page = await open_page()
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    await page.goto(address(host))
    await expect(open_rows(page)).to_contain_text([f"{first} 🌱 Sprout 1 player · waiting"])

    second, [bo] = await table_of(host, "Bo")
    await expect(open_rows(page)).to_have_count(2)
    await link(page, "Join", second).focus()
    place = await link(page, "Join", second).bounding_box()

    await ada.close()
    third, [cy] = await table_of(host, "Cy")
    await expect(open_rows(page)).to_contain_text(["away", second, third])
    assert await link(page, "Join", second).bounding_box() == place
    await expect(link(page, "Join", second)).to_be_focused()
    await expect(link(page, "Watch", second)).to_have_attribute("href", f"/t/{second}/watch")
    await expect(saved_rows(page)).to_have_count(0)
    assert [json.loads(frame)["type"] for frame in frames].count("tables") == 1

    await page.get_by_label("Your name").fill("Dee")
    await link(page, "Join", second).tap()
    await bo.next("roster", lambda roster: "Dee" in [seat["name"] for seat in roster["seats"]])
    await bo.close()
    await cy.close()


async def test_a_table_with_a_seat_of_ours_can_be_carried_on(open_page, start_host):
    host = start_host()
    page = await open_page(address(host))
    await page.get_by_role("button", name="Sprout").tap()
    await expect(page.locator(".hand .card")).to_have_count(18)

    await page.goto(address(host))
    await expect(saved_rows(page)).to_contain_text(["1 player · away"])
    above = await saved_rows(page).bounding_box()
    assert above["y"] < (await page.locator("#with-people").bounding_box())["y"]
    await page.get_by_role("link", name="Carry on").tap()
    await expect(page.locator(".hand .card")).to_have_count(18)


async def test_the_owner_sees_saved_tables_by_who_was_playing(open_page, start_host):
    host = start_host()
    code = await saved_table_of(host, "Ada", "<i>Bo</i>")
    page = await open_page(address(host, f"/#key={host.owner_key}"), LAPTOP)
    assert page.url == address(host)

    await page.reload()
    await expect(saved_rows(page)).to_have_count(1)
    for text in ["Ada", "<i>Bo</i>", code]:
        await expect(saved_rows(page)).to_contain_text(text)
    await expect(link(page, "Carry on", code)).to_have_attribute("href", f"/t/{code}/watch")
    await assert_accessible(page)

    await page.clock.set_fixed_time(await page.evaluate("Date.now() / 1000") + 7 * 86_400)
    await page.reload()
    await expect(saved_rows(page)).to_contain_text("7 days ago")


async def test_a_long_list_is_shown_a_part_at_a_time(open_page, start_host):
    host = start_host()
    for number in range(5):
        await saved_table_of(host, f"Player {number}")
    page = await open_page(address(host), LAPTOP)
    # The key may also arrive in a tab that is already open.
    await page.goto(address(host, f"/#key={host.owner_key}"))
    await expect(saved_rows(page)).to_have_count(2)
    await page.get_by_role("button", name="Show more").click()
    await expect(saved_rows(page)).to_have_count(5)
    await expect(saved_rows(page).nth(2).get_by_role("link")).to_be_focused()


async def test_old_games_of_ours_hide_no_friends_table(open_page, start_host):
    host = start_host()
    page = await open_page()
    for _ in range(9):
        code = await saved_table_of(host, "Ada")
        await page.add_init_script(f"localStorage.setItem('president.token.{code}', 'ours')")
    early, [bo] = await table_of(host, "Bo")
    await page.goto(address(host))
    await expect(open_rows(page).first).to_contain_text(early)
    late, [cy] = await table_of(host, "Cy")
    await expect(link(page, "Join", late)).to_be_visible()
    await expect(page.get_by_role("button", name="Show more")).to_be_visible()
    await bo.close()
    await cy.close()


async def test_a_wrong_key_is_dropped(open_page, host):
    page = await open_page()
    await page.add_init_script("localStorage.setItem('president.key', 'of an earlier server')")
    await page.goto(address(host))
    await page.wait_for_function("() => localStorage.getItem('president.key') === null")
    await expect(saved_rows(page)).to_have_count(0)


async def test_no_row_is_cut_on_the_smallest_phone_in_german(open_page, start_host):
    host = start_host()
    _, [ada] = await table_of(host, "Ada")
    page = await open_page(address(host), SMALL_PHONE, locale="de")
    await expect(page.locator(".table-row")).to_have_count(1)
    cut = "all => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)"
    assert await page.locator(".table-about > *").evaluate_all(cut) == []
    await ada.close()
