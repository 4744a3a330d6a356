"""Phones and laptops that tests borrow.

A table loads in half the time on a device that has loaded one before, and in half that again in
the same tab, since Chromium empties its cache in memory whenever Playwright opens another.
"""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack, suppress
from functools import partial
from urllib.parse import urlsplit

from playwright.async_api import Error

from tests.support.browser import invite, new_device

# Chromium logs most of these by itself, but not all.
REPORT_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.violatedDirective} blocked ${event.blockedURI}`));
"""
# A device's tabs then share one process, and its compiled code too.
ONE_PROCESS_EACH = "--renderer-process-limit=1"
HAS_A_REAL_CLOCK = "String(setTimeout).includes('[native code]')"
# No test looks at pixels, and painting them takes a seventh of a page's CPU.
LEAVE_UNPAINTED = """{
    const sheet = new CSSStyleSheet({ media: "screen" });
    sheet.replaceSync("html { opacity: 0 }");
    document.adoptedStyleSheets = [sheet];
}"""
TAP_GAP_MS = 1000
MEDIA = {
    "media": "null",
    "color_scheme": "light",
    "forced_colors": "none",
    "reduced_motion": "no-preference",
}
CLEAR_SESSION = "try { sessionStorage.clear() } catch {}"
# What a test may do to a tab that outlasts the page in it. Playwright can undo only the first kind.
PASSING = ("add_init_script", "expose_function", "expose_binding", "route")
LASTING = ("route_web_socket", "set_extra_http_headers", "set_default_timeout", "once")


class Tab:
    """A page that notes what is done to it, so that it can be put back as it was."""

    def __init__(self, page):
        self.page = page
        self._origins = set()
        self._is_spoiled = False
        self._undo = AsyncExitStack()
        page.on("framenavigated", lambda frame: self._origins.update(origin_of(frame)))
        for name in PASSING:
            setattr(page, name, partial(self._do_for_now, getattr(page, name)))
        for name in LASTING:
            setattr(page, name, partial(self._do_for_good, getattr(page, name)))
        page.on = partial(self._listen_for_now, page.on)
        page.screenshot = partial(self._painted, page.screenshot)

    async def _do_for_now(self, do, *arguments, **options):
        await self._undo.enter_async_context(await do(*arguments, **options))

    def _do_for_good(self, do, *arguments, **options):
        self._is_spoiled = True
        return do(*arguments, **options)

    def _listen_for_now(self, listen, event, listener):
        listen(event, listener)
        self._undo.callback(self.page.remove_listener, event, listener)

    async def _painted(self, screenshot, **options):
        await self.page.evaluate("document.documentElement.style.opacity = 1")
        return await screenshot(**options)

    async def put_back(self):
        """Return whether it could be. A session's storage can be cleared only from its own site."""
        if self._is_spoiled or self.page.is_closed() or self._origins != origin_of(self.page):
            return False
        await self.page.evaluate(CLEAR_SESSION)
        await self.page.goto("about:blank")
        self._origins.clear()
        await self._undo.aclose()
        return True


def origin_of(page):
    """As a set, which is empty for a blank page."""
    url = urlsplit(page.url)
    return {f"{url.scheme}://{url.netloc}"} if url.scheme.startswith("http") else set()


class Device:
    """A context. Between tests it keeps its process, its caches and a tab, and nothing else."""

    def __init__(self, context, tab, fake_clock):
        self.context = context
        self.tab = tab
        self._fake_clock = fake_clock
        self.report = None
        self._origins = set()
        self._sessions = []
        context.new_cdp_session = partial(self._attach_for_now, context.new_cdp_session)
        context.on("console", self._logged)
        context.on("weberror", lambda event: self.report(event.error.stack or event.error.message))
        context.on("framenavigated", lambda frame: self._origins.update(origin_of(frame)))

    async def _attach_for_now(self, attach, page):
        self._sessions.append(session := await attach(page))
        return session

    def _logged(self, message):
        if message.type == "error":
            self.report(f"{message.text} ({message.location['url']})")

    async def wipe(self):
        """Leave one blank tab, and nothing stored but the pass. Return whether it is as new."""
        while self._sessions:
            with suppress(Error):  # Its tab has been closed.
                await self._sessions.pop().detach()
        if not await self.tab.put_back():
            self.tab = Tab(await self.context.new_page())
        for page in self.context.pages:
            if page is not self.tab.page:
                await page.close()
        await self.context.clear_cookies()
        await invite(self.context)
        tools = await self.context.new_cdp_session(self.tab.page)
        await tools.send("Page.resetNavigationHistory")
        await tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        while self._origins:
            wiped = {"origin": self._origins.pop(), "storageTypes": "local_storage"}
            await tools.send("Storage.clearDataForOrigin", wiped)
        # Playwright's clock belongs to the context, and cannot be taken out again.
        return self._fake_clock or await self.tab.page.evaluate(HAS_A_REAL_CLOCK)


class Devices:
    """A page's settings end with it. A test that changes its context needs a `new` device."""

    def __init__(self, browser):
        self._browser = browser
        self._spare = defaultdict(list)
        self._lent = []

    async def open(
        self, screen, report, *, new=False, fake_clock=False, tap_gap_ms=TAP_GAP_MS, **options
    ):
        """Return a blank page, on a device that no other page has. `report` is told its errors."""
        media = {name: options.pop(name, usual) for name, usual in MEDIA.items()}
        spare = [] if new else self._spare[repr((screen.touch, fake_clock, options))]
        device = spare.pop() if spare else await self._make(screen, fake_clock, options)
        device.report = report
        self._lent.append((device, None if new else spare))
        page = device.tab.page
        await page.set_viewport_size({"width": screen.width, "height": screen.height})
        await page.emulate_media(**media)
        if tap_gap_ms != TAP_GAP_MS:
            await page.add_init_script(f"window.tapGapMs = {tap_gap_ms}")
        if fake_clock:
            await page.clock.install()
            # The last test may have left it stopped.
            await page.clock.set_system_time(time.time())
            await page.clock.resume()
        return page

    async def take_back(self):
        while self._lent:
            device, spare = self._lent.pop()
            if spare is not None and await is_wiped(device):
                spare.append(device)
            else:
                await device.context.close()

    async def _make(self, screen, fake_clock, options):
        context = await new_device(self._browser, screen, tap_gap_ms=TAP_GAP_MS, **options)
        await context.add_init_script(REPORT_POLICY_VIOLATIONS + LEAVE_UNPAINTED)
        return Device(context, Tab(await context.new_page()), fake_clock)


async def is_wiped(device):
    """A tab that is on its way to another page may fail to answer, or never answer."""
    try:
        async with asyncio.timeout(10):
            return await device.wipe()
    except (Error, TimeoutError):
        return False
