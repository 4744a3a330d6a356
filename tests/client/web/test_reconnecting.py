"""A page whose sockets never open, and one that stays open through an upgrade."""

import shutil
import sys

import pytest
from playwright.async_api import expect

from tests.support.browser import FAILED_SOCKET, address, assert_accessible
from tests.support.catalogue import ENGLISH, WEB
from tests.support.sweeps import swept
from tests.support.table_page import button, sit_down
from tests.support.wire import create

# As Safari under Private Relay: at any name but the last of these, a socket hangs.
HANGS = """if (location.hostname !== "by-name.test") {
    window.sockets = [];
    window.WebSocket = class {
        static CONNECTING = 0;
        static OPEN = 1;
        readyState = 0;
        closes = 0;
        constructor() { sockets.push(this); }
        close() { this.closes += 1; }
    };
}"""


def president_after(setup):
    run = "import runpy; runpy.run_module('president_server', run_name='__main__')"
    return [sys.executable, "-c", f"{setup}\n{run}"]


NAMED = president_after("""if True:
    from president_server.net import addresses
    addresses.local_name = lambda: "by-name.test"
    addresses.for_others = lambda bind: [addresses.Address("127.0.0.1")]
""")


@pytest.mark.parametrize("path", ["/t/{}/watch", *swept(["/"])])
async def test_when_pages_load_and_sockets_do_not_the_page_offers_another_name(
    open_page, start_host, path
):
    host = start_host(command=NAMED)
    path = path.format(await create(host.port))
    page = await open_page(fake_clock=True)
    await page.add_init_script(HANGS)
    await page.goto(address(host, path))
    await page.wait_for_function("() => sockets.length === 1")
    async with page.expect_response("**/by-name"):
        await page.clock.run_for(4500)
    await page.wait_for_function("() => sockets.length === 2")
    await page.clock.fast_forward(4000)
    await expect(page.get_by_role("alert").filter(has_text="Private Relay")).to_be_visible()
    await expect(page.get_by_text("Wi-Fi")).to_have_count(0)
    await assert_accessible(page)

    assert await page.evaluate("sockets[0].closes") == 0, "that would break Safari 15"
    assert await page.evaluate("sockets[0].onopen(), sockets[0].closes") == 1

    async with page.expect_websocket():
        await page.get_by_role("link", name=f"by-name.test:{host.port}").click()
    assert page.url == address(host, path, "by-name.test")


async def test_a_page_reloads_only_for_another_version_and_keeps_its_seat(
    open_page, start_host, tmp_path
):
    web = shutil.copytree(WEB, tmp_path / "web")
    moved = f"import president_client; president_client.__file__ = {str(tmp_path / 'x.py')!r}"
    host = start_host(command=president_after(moved))
    page = await sit_down(open_page, host, await create(host.port), "Ada", allow=[FAILED_SOCKET])
    await page.evaluate("window.isTheFirst = true")
    for is_the_first in (True, False):
        host.kill()
        await expect(page.get_by_text(ENGLISH["notices.reconnecting"])).to_be_visible()
        if not is_the_first:
            (web / "js/added.js").touch()
        host.start()
        await expect(page.get_by_text(ENGLISH["notices.reconnecting"])).to_have_count(0)
        await expect(button(page, "Deal")).to_be_enabled()
        assert await page.evaluate("'isTheFirst' in window") == is_the_first
