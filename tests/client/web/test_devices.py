"""The tests' own devices, which are used again and again."""

from tests.support.browser import address

TRACES = "[localStorage.length, sessionStorage.length, document.cookie, history.length]"


async def test_a_device_comes_back_with_nothing_of_the_last_test(open_page, devices, host):
    first = await open_page(address(host, "/healthz"))
    untouched = await first.evaluate(TRACES)
    await first.evaluate("localStorage.a = sessionStorage.a = document.cookie = location.hash = 1")
    await devices.take_back()
    second = await open_page(address(host, "/healthz"))
    assert second.context is first.context
    assert await second.evaluate(TRACES) == untouched

    await second.clock.set_fixed_time(0)
    await devices.take_back()
    assert await (await open_page()).evaluate("Date.now()") > 0
