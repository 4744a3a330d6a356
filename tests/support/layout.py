"""Judging one page's layout on many screens and at several sizes of text, by resizing it."""

from pathlib import Path

from tests.support.browser import LANDSCAPE, PHONE, SMALL_PHONE, Screen

INSPECT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

SHORTEST = Screen(640, 280)
COMMON = Screen(360, 640)
SIDEWAYS = Screen(664, 340)

# A screen and the size of its text. Larger text is tried on the screens that it strains most.
SETTINGS = [
    *((screen, 100) for screen in [SMALL_PHONE, PHONE, Screen(520, 360), SHORTEST, SIDEWAYS]),
    *((screen, 100) for screen in [LANDSCAPE, Screen(768, 1024), Screen(960, 540)]),
    *((screen, 150) for screen in [COMMON, Screen(412, 780), SIDEWAYS]),
    *((screen, 200) for screen in [SMALL_PHONE, COMMON, SHORTEST, LANDSCAPE]),
]


# Without `--sweeps`, a page is judged at these alone.
usual_settings = [(SMALL_PHONE, 100), (SIDEWAYS, 100), (COMMON, 200)]


async def sweep(page, settings=None, *, may_scroll=False):
    """Return all that is covered, cut or too small. Only larger text may make the page scroll.

    The parts that are judged are listed in layout.js, and any element marked `data-part` is one.
    """
    browser = await page.context.new_cdp_session(page)
    found = []
    for screen, percent in settings or usual_settings:
        # The browser's own setting, which media queries follow too.
        await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        size = {"width": screen.width, "height": screen.height}
        await page.set_viewport_size(size)
        report = await page.evaluate(INSPECT, size)
        assert report["rem"] >= 16 * percent // 100
        if report["scrolls"] > 1 and percent == 100 and not may_scroll:
            report["faults"].append(f"the page scrolls by {report['scrolls']} px")
        where = f"{screen.width}x{screen.height} at {percent}%"
        found += [f"{where}: {fault}" for fault in report["faults"]]
    await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    return found
