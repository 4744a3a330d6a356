"""One Chromium serves every test here, so they and their async fixtures share one event loop."""

import re
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.support.browser import PATIENCE_MS, PHONE, TAP_GAP, launch, new_device

expect.set_options(timeout=PATIENCE_MS)

# Chromium logs most of these by itself, but not all.
REPORT_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.violatedDirective} blocked ${event.blockedURI}`));
"""


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent) and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session")
async def open_page(browser):
    """Open pages, each on a device of its own. An error in any of their tabs fails the test.

    `allow` holds patterns for the errors that the test causes on purpose. Other options go to
    Playwright's `new_context`. With no `url`, the page is left blank for the test to prepare.
    """
    contexts = []
    errors = []

    async def open_page(url=None, screen=PHONE, *, allow=(), tap_gap_ms=1000, **options):
        def report(text):
            if not any(re.search(pattern, text) for pattern in allow):
                errors.append(text)

        def on_console(message):
            if message.type == "error":
                report(f"{message.text} ({message.location['url']})")

        context = await new_device(browser, screen, **options)
        contexts.append(context)
        context.on("console", on_console)
        context.on("weberror", lambda event: report(event.error.stack or event.error.message))
        await context.add_init_script(REPORT_POLICY_VIOLATIONS)
        if tap_gap_ms:
            await context.add_init_script(TAP_GAP % tap_gap_ms)
        page = await context.new_page()
        if url:
            await page.goto(url)
        return page

    yield open_page
    # Closing a page in the middle of a request is no fault of the page.
    seen = list(errors)
    for context in contexts:
        await context.close()
    assert not seen, "\n".join(seen)
