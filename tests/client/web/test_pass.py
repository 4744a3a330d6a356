"""The pass, as a guest's browser and a TV meet it."""

from playwright.async_api import expect

from tests.server.test_gate import new_table
from tests.support.browser import FAILED_SOCKET, SMALL_PHONE, TV, address, assert_accessible
from tests.support.catalogue import ENGLISH
from tests.support.table_page import fill_in_name

UNINVITED = "uninvited.test"
REFUSED = r"status of 403"
POST = """(url) => fetch(url, { method: "POST", mode: "no-cors", credentials: "include" })
    .then(() => {}, () => {})"""
OPENS = """(url) => new Promise((resolve) => Object.assign(
    new WebSocket(url, "president.v1.json"),
    { onopen: () => resolve(true), onerror: () => resolve(false) }))"""


async def test_a_link_in_a_chat_gets_in_and_the_chat_does_not(open_page, host):
    table = address(host, f"/t/{await new_table(host)}", UNINVITED)
    page = await open_page(allow=[FAILED_SOCKET])
    link = f'<a href="{table}?pass={host.guests_pass}">Come</a> <a href="{table}">Again</a>'
    # A browser sends the cookie from the second of these, which differs only in its port.
    chats = ["http://chat.test/", f"http://{UNINVITED}:1234/"]
    for chat in chats:
        await page.route(chat, lambda route: route.fulfill(body=link, content_type="text/html"))
    for name in ("Come", "Again"):
        await page.goto(chats[0])
        await page.get_by_role("link", name=name).click()
        await expect(page.get_by_label("Your name")).to_be_visible()
        assert page.url == table
    socket = f"ws://{UNINVITED}:{host.port}/ws"
    assert await page.evaluate(OPENS, socket)
    for chat in chats:
        await page.goto(chat)
        assert not await page.evaluate(OPENS, socket)


async def test_the_pass_can_be_typed_and_a_new_one_is_asked_for(open_page, start_host):
    host = start_host()
    table = address(host, f"/t/{await new_table(host)}", UNINVITED)
    page = await open_page(table, SMALL_PHONE, allow=[REFUSED, FAILED_SOCKET, "/pass/"])

    async def type_in(typed):
        await page.get_by_label("Pass", exact=True).fill(typed)
        await page.get_by_role("button", name="Come in").click()

    await type_in(host.guests_pass[:-1])
    await expect(page.get_by_role("alert")).to_contain_text("That is not the pass")
    await expect(page.get_by_role("textbox")).to_have_value(host.guests_pass[:-1])
    await assert_accessible(page)
    await type_in(host.guests_pass.upper().replace("-", " "))
    await fill_in_name(page, "Ada")
    await expect(page.get_by_alt_text(f"{table}?pass={host.guests_pass}")).to_be_visible()
    assert page.url == table

    host.kill()
    (host.data / "pass.txt").unlink()
    host.start()
    await type_in(host.guests_pass)
    await expect(page.locator("code")).to_have_text(host.guests_pass)  # Seated, with no name asked.


async def test_a_tv_is_let_in_from_a_seated_phone_and_shows_its_table(open_page, start_host):
    host = start_host()
    code, _ = await new_table(host), await new_table(host)
    phone = await open_page(address(host, f"/t/{code}"), allow=["status of 410", "/screen/"])
    await fill_in_name(phone, "Ada")
    await expect(phone.locator("code")).to_have_text(host.guests_pass)
    tv, other_tv = [
        await open_page(address(host, name=UNINVITED), TV, allow=[REFUSED]) for _ in "12"
    ]
    qr = tv.get_by_role("link", name=ENGLISH["gate.qr"])
    link = await qr.get_attribute("href")
    assert link.startswith(address(host, "/screen/")), "that is where the phone holds the pass"
    await assert_accessible(tv)

    # This page is sent the cookie, since it differs only in its port.
    await phone.route("http://table.test:1234/", lambda route: route.fulfill(body="A chat"))
    await phone.goto("http://table.test:1234/")
    await phone.evaluate(POST, link)

    await phone.goto(link)
    await expect(phone.get_by_text(f"It will show table {code}")).to_be_visible()
    await assert_accessible(phone)
    await phone.get_by_role("button", name="Let it in").click()
    await expect(phone.get_by_role("heading")).to_have_text(ENGLISH["screen.done"])
    await expect(tv).to_have_url(address(host, f"/t/{code}/watch", UNINVITED))
    await expect(tv.get_by_text("Ada").first).to_be_visible()

    await phone.reload()
    await phone.get_by_role("button", name="Let it in").click()
    await expect(phone.get_by_role("heading")).to_have_text(ENGLISH["screen.stale"])
    await expect(other_tv.get_by_role("link", name=ENGLISH["gate.qr"])).to_be_visible()
