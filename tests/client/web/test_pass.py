"""A server that is by invitation only, as a guest's browser meets it."""

from playwright.async_api import expect

from tests.server.test_gate import new_table
from tests.support.browser import FAILED_SOCKET, SMALL_PHONE, address, assert_accessible
from tests.support.catalogue import ENGLISH
from tests.support.table_page import fill_in_name

REFUSED = r"status of 403"
CLIPBOARD = "navigator.clipboard = { writeText: async (text) => { window.copied = text; } }"
OPENS = """(url) => new Promise((resolve) => Object.assign(
    new WebSocket(url, "president.v1.json"),
    { onopen: () => resolve(true), onerror: () => resolve(false) }))"""


async def test_a_link_in_a_chat_gets_in_and_the_chat_does_not(open_page, start_host):
    host = start_host("--invite-only")
    table = address(host, f"/t/{await new_table(host)}")
    page = await open_page(allow=[FAILED_SOCKET])
    link = f'<a href="{table}?pass={host.guests_pass}">Come</a> <a href="{table}">Again</a>'
    # A browser sends the cookie from the second of these, which differs only in its port.
    chats = ["http://chat.test/", "http://table.test:1234/"]
    for chat in chats:
        await page.route(chat, lambda route: route.fulfill(body=link, content_type="text/html"))
    for name in ("Come", "Again"):
        await page.goto(chats[0])
        await page.get_by_role("link", name=name).click()
        await expect(page.get_by_label("Your name")).to_be_visible()
        assert page.url == table
    socket = f"ws://table.test:{host.port}/ws"
    assert await page.evaluate(OPENS, socket)
    for chat in chats:
        await page.goto(chat)
        assert not await page.evaluate(OPENS, socket)


async def test_the_pass_can_be_typed_and_a_new_one_is_asked_for(open_page, start_host):
    host = start_host("--invite-only")
    table = address(host, f"/t/{await new_table(host)}")
    page = await open_page(table, SMALL_PHONE, allow=[REFUSED, FAILED_SOCKET])

    async def type_in(typed):
        await page.get_by_label("Pass", exact=True).fill(typed)
        await page.get_by_role("button", name="Come in").click()

    await type_in(host.guests_pass[:-1])
    await expect(page.get_by_role("alert")).to_contain_text("That is not the pass")
    await expect(page.get_by_role("textbox")).to_have_value(host.guests_pass[:-1])
    await assert_accessible(page)
    await type_in(host.guests_pass.upper().replace("-", " "))
    await fill_in_name(page, "Ada")
    await expect(page.get_by_text(f"{table}?pass={host.guests_pass}")).to_be_visible()
    assert page.url == table

    # A page that came by HTTPS has a clipboard.
    await page.add_init_script(CLIPBOARD)
    host.kill()
    (host.data / "pass.txt").unlink()
    host.start()
    await type_in(host.guests_pass)
    await expect(page.locator("code")).to_have_text(host.guests_pass)  # Seated, with no name asked.
    await page.get_by_role("button", name="Copy").click()
    await expect(page.locator(".notice")).to_have_text(ENGLISH["invite.copied"])
    assert await page.evaluate("copied") == f"{table}?pass={host.guests_pass}"
