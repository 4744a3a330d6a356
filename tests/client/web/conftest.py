"""One Chromium serves every test here, so they and their async fixtures share one event loop."""

import re
from contextlib import ExitStack
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.support.browser import PATIENCE_MS, PHONE, launch
from tests.support.devices import ONE_PROCESS_EACH, Devices
from tests.support.ports import kept_port

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent) and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        browser = await launch(playwright, ONE_PROCESS_EACH)
        yield browser
        await browser.close()


@pytest.fixture(scope="session")
def devices(browser):
    return Devices(browser)


@pytest.fixture
def start_host(start_host):
    """On ports whose files the devices have cached."""
    with ExitStack() as held:
        yield lambda *flags, **options: start_host(
            *flags, port=held.enter_context(kept_port()), **options
        )


@pytest_asyncio.fixture(loop_scope="session")
async def open_page(devices):
    """Open pages, each on a device of its own. An error in any of their tabs fails the test.

    `allow` holds patterns for the errors that the test causes on purpose, and a `new` device has
    an empty cache. With `fake_clock`, Playwright's `page.clock` is installed. Other options go to
    its `new_context`. With no `url`, the page is left blank for the test to prepare.
    """
    errors = []

    async def open_page(url=None, screen=PHONE, *, allow=(), **options):
        def report(text):
            if not any(re.search(pattern, text) for pattern in allow):
                errors.append(text)

        page = await devices.open(screen, report, **options)
        if url:
            await page.goto(url)
        return page

    yield open_page
    # Closing a page in the middle of a request is no fault of the page.
    seen = list(errors)
    await devices.take_back()
    assert not seen, "\n".join(seen)
