"""Real Chromium that can reach only this machine, and checks that suit every page."""

import json
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tests.support.host import PASS

AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 30_000
# The names under which a device has been invited. Under any other it is a stranger.
INVITED_AT = ("table.test", "laptop.test", "next-week.test")

# What Chromium logs while a server is away, for tests that take one away on purpose.
FAILED_SOCKET = (
    r"WebSocket connection .* failed|Failed to load resource.*/(healthz|invite|qr|awake)"
)


@dataclass(frozen=True)
class Screen:
    width: int
    height: int
    touch: bool = False


PHONE = Screen(360, 520, touch=True)
SMALL_PHONE = Screen(320, 568, touch=True)
LANDSCAPE = Screen(844, 390, touch=True)
LAPTOP = Screen(1280, 720)
TV = Screen(1920, 1080)

# Whether a tap is a double one, or too soon after a notice, must not depend on this machine.
# A page can have a gap of its own, and with 0 its taps keep their real times.
TAP_GAP = """
let clicks = 0;
addEventListener("click", (event) => {
    const gap = window.tapGapMs ?? %d;
    if (gap) Object.defineProperty(event, "timeStamp", { value: 1e9 + ++clicks * gap });
}, { capture: true });
"""


def address(host, path="/", name="table.test"):
    """A page's address under a plain name: as on a LAN, that is not a secure context."""
    return f"http://{name}:{host.port}{path}"


async def launch(playwright, *flags, whole=False, **options):
    """Start the Chromium on PATH or, failing that, Playwright's own.

    The headless shell takes half the time, but only the `whole` browser keeps a page for Forward.
    """
    names = [] if whole else ["chromium-headless-shell"]
    names += ["chromium", "chromium-browser", "google-chrome", "chrome"]
    return await playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None),
        channel="chromium" if whole else None,
        args=[
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-quic",
            "--no-proxy-server",
            "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND",
            *flags,
        ],
        **options,
    )


async def new_device(browser, screen, *, tap_gap_ms=0, **options):
    """A context with storage of its own, as another phone or laptop would have."""
    context = await browser.new_context(
        viewport={"width": screen.width, "height": screen.height},
        has_touch=screen.touch,
        is_mobile=screen.touch,
        **options,
    )
    context.set_default_timeout(PATIENCE_MS)
    await invite(context)
    if tap_gap_ms:
        await context.add_init_script(TAP_GAP % tap_gap_ms)
    return context


async def invite(context):
    """Give it the pass, as if it had scanned a QR code."""
    cookie = {"name": "president.pass", "value": PASS, "path": "/", "httpOnly": True}
    await context.add_cookies([cookie | {"domain": name} for name in INVITED_AT])


@cache
def _axe_source():
    assert AXE.exists(), "axe-core is missing: run `npm ci` in tests/"
    return AXE.read_text(encoding="utf-8")


async def assert_accessible(page):
    """Fail on anything that axe-core finds against WCAG 2.2 AA or its own best practices."""
    # The pages' Content-Security-Policy would refuse a script tag.
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_axe_source())
    violations = await page.evaluate(
        """async () => {
            // Colours that are still fading in would be judged half-way.
            const ending = (each) => each.effect.getComputedTiming().endTime < Infinity;
            const running = document.getAnimations().filter(ending);
            await Promise.allSettled(running.map((each) => each.finished));
            const rules = { "target-size": { enabled: true } };
            const resultTypes = ["violations"];
            // No colour could be judged on a page that is left unpainted.
            document.documentElement.style.opacity = 1;
            const { violations } = await axe.run({ rules, preload: false, resultTypes });
            document.documentElement.style.opacity = "";
            return violations.flatMap(({ id, nodes }) =>
                nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary })));
        }"""
    )
    assert not violations, json.dumps(violations, indent=2, ensure_ascii=False)
