"""Starting a table from Home, and getting to one by its code."""

import re

import pytest
from playwright.async_api import expect

from tests.support import wire
from tests.support.browser import FAILED_SOCKET, LAPTOP, address, assert_accessible
from tests.support.table_page import fill_in_name

NO_STORAGE = """
for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


def button(page, name):
    return page.get_by_role("button", name=name)


async def table_reached(page):
    await page.wait_for_url("**/t/**")
    return re.search(r"/t/([A-Z]{4})", page.url)[1]


async def enter_code(page, text):
    await page.get_by_label("Its code, or its link").fill(text)
    await page.keyboard.press("Enter")


@pytest.mark.parametrize("storage", [True, False])
async def test_a_new_player_holds_cards_after_one_tap(open_page, host, storage):
    page = await open_page()
    if not storage:
        await page.add_init_script(NO_STORAGE)
    await page.goto(address(host))
    await button(page, "Sprout").tap()
    await expect(page.locator(".hand .card")).to_have_count(18)


async def test_alone_nothing_speaks_of_company_until_it_comes(open_page, host):
    page = await open_page(address(host))
    await button(page, "Sprout").tap()
    code = await table_reached(page)
    await expect(page.locator(".bar")).to_have_text(re.compile(r"^\W*Hand 1$"))
    await button(page, "Menu").tap()
    dialog = page.get_by_role("dialog")
    await expect(button(dialog, "Invite")).to_be_visible()
    await expect(button(dialog, "Everything")).to_have_attribute("aria-pressed", "true")
    await expect(dialog).not_to_contain_text("host")
    await button(dialog, "Table settings").tap()
    await expect(dialog).to_contain_text("Speed")
    await expect(dialog).not_to_contain_text(re.compile("Lock|timer|host"))

    bo = await wire.join(host.port, code, "Bo")
    await expect(dialog).to_contain_text(re.compile("timer.*Lock"))
    await expect(page.locator(".bar")).to_contain_text(re.compile(f"{code}.*Invite"))
    await page.keyboard.press("Escape")
    await button(page, "Menu").tap()
    await expect(button(dialog, "My turn")).to_have_attribute("aria-pressed", "true")
    await bo.close()


async def test_the_rules_on_home_are_kept_for_every_table_that_it_makes(open_page, host):
    page = await open_page(address(host))
    await button(page, "House rules: This house").tap()
    await page.get_by_role("button", name=re.compile("^Gentle")).tap()
    await assert_accessible(page)
    await button(page, "Names of the titles").tap()
    await page.locator("#title-president").fill("Queen")
    await button(page.get_by_role("dialog"), "Save").tap()

    for way in "Sprout", "Use this screen as the table":
        await page.goto(address(host))
        await expect(button(page, "House rules: Gentle")).to_be_visible()
        await button(page, way).tap()
        watcher = await wire.watch(host.port, await table_reached(page))
        assert "loser_leads" in watcher.roster["rules"]
        assert watcher.roster["title_names"] == {"president": "Queen"}
        await watcher.close()


async def test_the_name_is_used_and_remembered(open_page, host):
    page = await open_page(address(host))
    await page.get_by_label("Your name").fill(" <b>Zoë</b> ")
    await button(page, "Scout").tap()
    code = await table_reached(page)
    await expect(page.locator(".hand")).to_be_visible()

    watcher = await wire.watch(host.port, code)
    assert watcher.roster["level"] == "scout"
    assert [seat["name"] for seat in watcher.roster["seats"] if not seat["bot"]] == ["<b>Zoë</b>"]
    await watcher.close()

    await page.goto(address(host))
    await expect(page.get_by_label("Your name")).to_have_value("<b>Zoë</b>")


async def test_a_bad_name_is_refused_before_a_table_is_made(open_page, host):
    page = await open_page(address(host))
    field = page.get_by_label("Your name")
    await field.fill("W" * 21)
    await button(page, "Sprout").tap()
    await expect(field).to_have_accessible_description(re.compile("at most 20 characters"))
    await expect(field).to_be_focused()
    assert page.url == address(host)
    await field.fill("Wes")
    await button(page, "Sprout").tap()
    await expect(page.locator(".hand")).to_be_visible()


async def test_an_input_methods_enter_leaves_the_name_being_typed(open_page, host):
    page = await open_page(address(host), LAPTOP)
    field = page.get_by_label("Your name")
    await field.fill("さくら")
    for marks in {"isComposing": True}, {"keyCode": 229}:
        await field.dispatch_event("keydown", {"key": "Enter", **marks})
        await field.dispatch_event("keyup", {"key": "Enter"})
        await expect(field).to_be_focused()
    await field.press("Enter")
    await expect(button(page, "Play with people here")).to_be_focused()


@pytest.mark.parametrize(
    ("clicks", "level", "bots_only"),
    [(["Use this screen as the table"], "sprout", False), (["Watch the bots", "Ace"], "ace", True)],
)
async def test_a_screen_can_make_a_table_and_take_no_seat(
    open_page, start_host, clicks, level, bots_only
):
    host = start_host("--pace", 1)
    page = await open_page(address(host), LAPTOP)
    await button(page, clicks[0]).click()
    for name in clicks[1:]:
        await assert_accessible(page)
        await button(page.get_by_role("dialog"), name).click()
    code = await table_reached(page)
    assert page.url == address(host, f"/t/{code}/watch")

    watcher = await wire.watch(host.port, code)
    assert (watcher.roster["level"], watcher.roster["bots_only"]) == (level, bots_only)
    assert all(seat["bot"] for seat in watcher.roster["seats"])
    await watcher.close()


async def test_one_click_on_the_laptop_shows_a_code_and_one_tap_seats_a_guest(open_page, host):
    laptop = await open_page(address(host, f"/#key={host.owner_key}"), LAPTOP)
    await button(laptop, "Play with people here").click()
    await expect(laptop.locator(".qr img")).to_be_in_viewport(ratio=0.99)
    await expect(button(laptop, "Deal")).to_be_disabled()

    guest = await open_page(address(host, f"/t/{await table_reached(laptop)}"))
    await fill_in_name(guest, "Ada")
    await button(laptop, "Deal").click()
    await expect(guest.locator(".hand .card")).to_have_count(18)

    await laptop.goto(address(host))
    await laptop.get_by_label("Your name").fill("Bo")
    await button(laptop, "Play with people here").click()
    await expect(laptop.locator(".seats [aria-current=true] .name")).to_have_text("Bo")


async def test_a_phone_that_starts_a_table_for_people_takes_a_seat_by_name(open_page, host):
    page = await open_page(address(host))
    await button(page, "Play with people here").tap()
    await fill_in_name(page, "Ada")
    await expect(page.locator(".qr img")).to_be_visible()
    await expect(button(page, "Deal")).to_be_enabled()


async def test_a_double_tap_makes_one_table(open_page, start_host):
    host = start_host()
    page = await open_page(address(host))
    await button(page, "Sprout").evaluate("(level) => { level.click(); level.click(); }")
    code = await table_reached(page)
    lobby = await wire.Wire.open(host.port)
    assert [table["code"] for table in (await lobby.next("tables"))["tables"]] == [code]
    await lobby.close()


async def test_a_code_works_however_it_is_typed(open_page, host):
    code = await wire.create(host.port)
    page = await open_page()
    for typed in [
        "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        f"Come and play: laptop.test/t/{code.lower()}/watch?from=chat",
    ]:
        await page.goto(address(host))
        await enter_code(page, typed)
        assert await table_reached(page) == code

    for path, tidy in (".", ""), ("/watch).", "/watch"):
        await page.goto(address(host, f"/t/{code.lower()}{path}"))
        await expect(page.locator(".join, .seats")).to_be_visible()
        await expect(page).to_have_url(address(host, f"/t/{code}{tidy}"))


async def test_a_wrong_code_says_what_is_wrong(open_page, start_host):
    page = await open_page(address(start_host()))
    await expect(page.get_by_text("Nobody is playing yet")).to_be_visible()
    field = page.get_by_label("Its code, or its link")
    for typed, sentence in [
        ("", "four letters"),
        ("abcde", "four letters"),
        ("http://laptop.test/t/ABCDE", "four letters"),
        ("abcd", "No table has the code ABCD"),
    ]:
        await enter_code(page, typed)
        await expect(field).to_have_accessible_description(re.compile(sentence))
        await expect(field).to_have_attribute("aria-invalid", "true")
    await assert_accessible(page)


async def test_a_full_server_says_so(open_page, start_host):
    host = start_host("--max-tables", 1)
    ada = await wire.join(host.port, await wire.create(host.port), "Ada")
    page = await open_page(address(host))
    await button(page, "Sprout").tap()
    await expect(page.get_by_role("alert").filter(has_text="no room")).to_be_in_viewport()
    await ada.close()


async def test_a_lost_connection_is_told_and_mended(open_page, start_host):
    host = start_host()
    # Home may still be fetching the table's files.
    page = await open_page(address(host), allow=[FAILED_SOCKET, "ERR_.*/static/"])
    await expect(page.get_by_text("Nobody is playing yet")).to_be_visible()
    trouble = page.get_by_role("alert").filter(has_text="reach the game")

    host.kill()
    await expect(trouble).to_be_in_viewport()
    await assert_accessible(page)

    host.start()
    await expect(trouble).to_have_count(0)
    await button(page, "Sprout").tap()
    await expect(page.locator(".hand")).to_be_visible()


async def test_people_who_share_a_device_have_a_record_each(open_page, host):
    page = await open_page(address(host))
    await page.evaluate("""async () => {
        const { count, countedUpTo } = await import("/static/js/session/tally.js");
        const { personNamed } = await import("/static/js/lib/storage.js");
        const people = [{ name: "Ada", key: "p1" }, { name: "Bo", key: "p2" }];
        for (const [person, name, won] of [["", "Ada", true], [personNamed("Bo"), "Bo", false]]) {
            const session = { code: "ABCD", person };
            const table = { name, roster: { people }, view: { phase: "play", hand_no: 1 } };
            countedUpTo(session, table);
            count(session, table, [{ hand_no: 1, tally: { level: "ace", won, share: 1 } }]);
        }
    }""")
    for name, wins in ("Ada", 1), ("BO", 0), ("", 1):
        await page.get_by_label("Your name").fill(name)
        await expect(button(page, "Ace")).to_contain_text(f"President in {wins} of 1 hand.")
