"""A scanned link asks for a name at once, and the table loads while it is typed."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import address
from tests.support.sweeps import swept
from tests.support.table_page import button, drawn, fill_in_name, seat_of
from tests.support.wire import create, join

MOST_REQUESTS = 20


async def scan(open_page, host, code, **options):
    """Open the link, and hold every request past the limit. Return the page and their release."""
    page = await open_page(new=True, **options)
    rest = asyncio.get_running_loop().create_future()
    requests = []

    async def gate(route):
        requests.append(route.request.url)
        # A headless browser asks for no icon, so one request is kept back for it.
        arrives = len(requests) < MOST_REQUESTS or await rest
        await (route.continue_() if arrives else route.abort())

    await page.route("**/*", gate)
    await page.goto(address(host, f"/t/{code}"), wait_until="commit")
    await expect(page.get_by_label("Your name")).to_be_focused()
    return page, rest.set_result


async def test_the_name_box_needs_few_requests_and_holds_still_as_the_table_arrives(
    open_page, host
):
    code = await create(host.port)
    await (await join(host.port, code, "Ada")).close()
    page, release = await scan(open_page, host, code)
    await page.keyboard.type("Ber")
    before = await button(page, "Join").bounding_box()

    release(True)
    await expect(page.locator(".claims")).to_contain_text("Ada")
    assert await button(page, "Join").bounding_box() == before
    await page.keyboard.type("tie\n")
    await expect(seat_of(page, "Bertie")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "answer"),
    [("Bo", "Scan to join"), *swept([("ada", "Are you Ada?"), (" ", "Type a name")])],
)
async def test_a_name_sent_before_the_table_has_loaded_is_answered_as_usual(
    open_page, host, name, answer
):
    code = await create(host.port)
    await (await join(host.port, code, "Ada")).close()
    page, release = await scan(open_page, host, code)
    await fill_in_name(page, name)
    await expect(page.locator("main")).to_contain_text("Finding table")
    release(True)
    await expect(page.locator("main")).to_contain_text(answer)
    await expect(page.locator("main :focus")).to_have_count(1)


async def test_a_table_that_fails_to_load_says_so_and_keeps_the_name(open_page, host):
    page, release = await scan(open_page, host, await create(host.port), allow=["ERR_FAILED"])
    await page.keyboard.type("Ada")
    release(False)
    await expect(page.get_by_role("alert")).to_contain_text("same Wi-Fi")
    await page.unroute_all(behavior="wait")
    await button(page, "Try now").tap()
    await expect(page.get_by_label("Your name")).to_have_value("Ada")


async def test_nobody_who_is_on_their_way_in_is_shown_the_name_box(open_page, host):
    scene = scenes.waiting()
    page = await open_page()
    send, held = scene.send, []
    scene.send = lambda kind, **fields: (
        held.append(fields) if kind == "update" else send(kind, **fields)
    )
    await scene.load(page, host)
    await page.wait_for_function("() => Object.keys(sessionStorage).length > 0")
    await drawn(page)
    assert await page.locator("input").count() == 0
    send("update", **held[0])
    await expect(button(page, "Deal")).to_be_visible()


async def test_a_name_sent_between_the_tables_answer_and_its_drawing_is_not_lost(open_page, host):
    page, code, welcome = await open_page(), await create(host.port), asyncio.Event()

    def hold(socket):
        async def pass_on(message):
            await welcome.wait()
            socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    await page.route_web_socket("**/ws/*", hold)
    await page.goto(address(host, f"/t/{code}"))
    await page.get_by_label("Your name").fill("Ada")
    await page.wait_for_selector(".crest .card")
    await drawn(page)
    # Hold back the next frame, and submit as soon as the first update has been read.
    await page.evaluate("""() => {
        const frame = window.requestAnimationFrame;
        window.requestAnimationFrame = (draw) => {
            window.requestAnimationFrame = frame;
            window.draw = draw;
            return 1;
        };
        const parse = JSON.parse;
        JSON.parse = (text) => {
            if (text.includes('"update"') && window.draw) {
                JSON.parse = parse;
                setTimeout(() => {
                    document.querySelector("form").requestSubmit();
                    window.draw();
                });
            }
            return parse(text);
        };
    }""")
    welcome.set()
    await expect(seat_of(page, "Ada")).to_be_visible()
