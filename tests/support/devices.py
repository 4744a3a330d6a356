"""Phones and laptops that tests borrow, as a page loads in half the time from a warm cache."""

import asyncio
from collections import defaultdict
from urllib.parse import urlsplit

from tests.support.browser import invite, new_device

# Chromium logs most of these by itself, but not all.
REPORT_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.violatedDirective} blocked ${event.blockedURI}`));
"""
# A device's tabs then share one process, which a blank tab keeps alive, and its compiled code too.
ONE_PROCESS_EACH = "--renderer-process-limit=1"
HAS_A_REAL_CLOCK = "String(setTimeout).includes('[native code]')"


class Device:
    """A context. Between tests it keeps its process and its cache of files, and nothing else."""

    def __init__(self, context, blank_tab):
        self.context = context
        self._blank_tab = blank_tab
        self.report = None
        self._origins = set()
        context.on("console", self._logged)
        context.on("weberror", lambda event: self.report(event.error.stack or event.error.message))
        context.on("page", lambda page: page.on("framenavigated", self._visited))

    def _logged(self, message):
        if message.type == "error":
            self.report(f"{message.text} ({message.location['url']})")

    def _visited(self, frame):
        if (url := urlsplit(frame.url)).netloc:
            self._origins.add(f"{url.scheme}://{url.netloc}")

    async def wiped_page(self):
        """Open a tab, with nothing stored but the pass."""
        page = await self.context.new_page()
        if self._origins:
            await self.context.clear_cookies()
            await invite(self.context)
            tools = await self.context.new_cdp_session(page)
            while self._origins:
                wiped = {"origin": self._origins.pop(), "storageTypes": "local_storage"}
                await tools.send("Storage.clearDataForOrigin", wiped)
        return page

    async def close_tabs(self):
        """Return whether they closed: one that is on its way to another page may never answer."""
        try:
            async with asyncio.timeout(5):
                for page in self.context.pages:
                    if page is not self._blank_tab:
                        await page.close()
        except TimeoutError:
            return False
        return True


class Devices:
    """A page's settings end with it. A test that changes its context needs a `new` device."""

    def __init__(self, browser):
        self._browser = browser
        self._spare = defaultdict(list)
        self._lent = []

    async def open(self, screen, report, *, new, reduced_motion=None, **options):
        """Return a blank page, on a device that no other page has. `report` is told its errors."""
        spare = [] if new else self._spare[repr((screen.touch, options))]
        while True:
            device = spare.pop() if spare else await self._make(screen, options)
            device.report = report
            page = await device.wiped_page()
            # Playwright's clock belongs to the context, and cannot be taken out again.
            if await page.evaluate(HAS_A_REAL_CLOCK):
                break
            await device.context.close()
        self._lent.append((device, None if new else spare))
        await page.set_viewport_size({"width": screen.width, "height": screen.height})
        await page.emulate_media(reduced_motion=reduced_motion)
        return page

    async def take_back(self):
        while self._lent:
            device, spare = self._lent.pop()
            if spare is not None and await device.close_tabs():
                spare.append(device)
            else:
                await device.context.close()

    async def _make(self, screen, options):
        context = await new_device(self._browser, screen, **options)
        await context.add_init_script(REPORT_POLICY_VIOLATIONS)
        return Device(context, await context.new_page())
