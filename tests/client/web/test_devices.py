"""The tests' own devices, which are used again and again."""

import time

import pytest

from tests.support.browser import address, assert_accessible

TRACES = """[
    localStorage.length, sessionStorage.length, document.cookie, history.length, window.planted,
    getComputedStyle(document.documentElement).fontSize, matchMedia("print").matches,
    matchMedia("(prefers-reduced-motion)").matches, document.body.textContent,
    navigator.maxTouchPoints, matchMedia("(pointer: coarse)").matches, screen.width,
]"""


async def test_a_device_comes_back_with_nothing_of_the_last_test(open_page, devices, host):
    first, heard = await open_page(address(host, "/healthz")), []
    untouched = await first.evaluate(TRACES)
    await first.evaluate("localStorage.a = sessionStorage.a = document.cookie = location.hash = 1")
    await first.add_init_script("window.planted = true")
    await first.route("**/healthz", lambda route: route.fulfill(body="Planted"))
    await first.emulate_media(media="print", reduced_motion="reduce")
    tools = await first.context.new_cdp_session(first)
    await tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    first.on("request", lambda request: heard.append(request.url))
    await devices.take_back()
    second = await open_page(address(host, "/healthz"))
    assert second is first
    assert (await second.evaluate(TRACES), heard) == (untouched, [])

    await second.route_web_socket("**", lambda socket: None)
    await devices.take_back()
    third = await open_page(address(host, "/healthz"))
    assert third.context is first.context
    assert "[native code]" in await third.evaluate("String(WebSocket)")

    await third.clock.set_fixed_time(0)
    await devices.take_back()
    assert await (await open_page()).evaluate("Date.now()") > 0


async def test_a_fake_clock_is_running_again_and_right_for_the_next_test(open_page, devices, host):
    first = await open_page(fake_clock=True)
    await first.clock.set_system_time(0)
    await first.clock.pause_at(3600)
    await devices.take_back()
    before = time.time()
    second = await open_page(address(host, "/healthz"), fake_clock=True)
    assert second is first
    assert await second.evaluate("new Promise(setTimeout).then(Date.now)") / 1000 > before - 60


async def test_axe_judges_the_colours_of_an_unpainted_page(open_page, host):
    page = await open_page(address(host, "/nowhere"), allow=["404"])
    await page.locator("p").last.evaluate(
        "({ style }) => Object.assign(style, { color: '#777', background: '#888' })"
    )
    with pytest.raises(AssertionError, match="color-contrast"):
        await assert_accessible(page)
