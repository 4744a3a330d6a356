"""Rows for the table page on a cheap phone, beside the last release's page and server."""

import asyncio
import os
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import mean, median

import psutil
from playwright.async_api import async_playwright

from tests.benchmark.measures import alternate, compare, show
from tests.benchmark.servers import PRESIDENT, running
from tests.support import browser, desktop, table_page
from tests.support.wire import create, join

SCREEN = browser.Screen(360, 640, touch=True)
SLOWED = 4
RELEASE = "4f5b147"
_LATENCY_MS = 40
_READING = 3  # Seconds that a newcomer looks at Home.
_OTHERS = ("Bo", "Cy", "Di", "Ed")
_MOVES = 12
_TAPS = 10  # In each of our turns.
_PRESS = 0.07  # Seconds for which a finger is down. The wait begins when it lifts.
_REST = 1.0  # Seconds in which all that a move sets going comes to an end.

# No flag fixes the deal, since none should.
_SAME_DEAL = """
import random, runpy
random.SystemRandom.sample = lambda _, cards, count: random.Random(3).sample(cards, count)
random.SystemRandom.randrange = lambda _, seats: seats - 1
runpy.run_module("president_server", run_name="__main__")
"""
# A message that is posted in a frame arrives once that frame has been painted.
_TIME_TAPS = """
addEventListener("pointerup", ({ target, timeStamp }) => {
    const card = target.closest(".hand button");
    const before = card?.ariaPressed;
    window.painted = card && new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        const frame = () => requestAnimationFrame(() => port2.postMessage(null));
        port1.onmessage = () =>
            card.ariaPressed === before ? frame() : resolve(performance.now() - timeStamp);
        addEventListener("click", frame, { once: true });
    });
}, true);
"""
# The release's Deal is pressed in the frame that draws it, as no finger could.
_TIME_START = """
addEventListener("pointerup", () => { sessionStorage.tapped = Date.now(); }, true);
window.shown = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
        document.querySelector(".waiting .actions .primary[aria-disabled=false]")?.click();
        if (!document.querySelector(".hand .card")) return;
        watcher.disconnect();
        setTimeout(() => resolve(Date.now() - sessionStorage.tapped));
    });
    watcher.observe(document, { childList: true, subtree: true });
});
"""


class Game:
    """The page, and four people on sockets who play the lowest cards that they can."""

    def __init__(self, page, tools, others, requests):
        self.page, self.tools, self.others, self.requests = page, tools, others, requests

    async def whose_turn(self):
        """One of the others, or None for the page's. It waits while a pile is cleared."""
        while True:
            for other in self.others:
                await other.settle()
            if asked := self.others[0].view["asked"]:
                return next((each for each in self.others if each.view["seat"] in asked), None)
            await asyncio.sleep(0.05)

    async def work(self):
        """Milliseconds that the page's main thread has been busy."""
        metrics = (await self.tools.send("Performance.getMetrics"))["metrics"]
        seconds = {each["name"]: each["value"] for each in metrics}
        return (seconds["TaskDuration"] - seconds["DevToolsCommandDuration"]) * 1000

    async def their_move(self, other):
        ask, hand = other.view["ask"], other.view["hand"]
        before = await self.work()
        # By rank and count, since the release's plays name no cards.
        if play := next(iter(ask["plays"]), None):
            cards = [card for card in hand if card[0] == play["rank"]][: play["count"]]
            await other.send("play", ask=ask["id"], cards=cards)
        else:
            await other.send("pass", ask=ask["id"])
        await other.next("update")
        await self.whose_turn()
        await asyncio.sleep(_REST)
        return await self.work() - before

    async def tap(self, card):
        box = await self.page.locator(f'.hand [data-key="{card}"]').bounding_box()
        finger = {"x": box["x"] + 12, "y": box["y"] + 22}
        for kind, points, seconds in ("touchStart", [finger], _PRESS), ("touchEnd", [], _REST / 2):
            await self.tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            await asyncio.sleep(seconds)
        return await self.page.evaluate("painted")

    async def play(self):
        """Return the time of each tap, and the work for each move by someone else."""
        taps, moves = [], []
        while len(moves) < _MOVES:
            if other := await self.whose_turn():
                moves.append(await self.their_move(other))
                continue
            if playable := await table_page.cards(self.page, table_page.PLAYABLE):
                taps += [await self.tap(playable[-1]) for _ in range(_TAPS)]
            await table_page.button(self.page, "Pass").tap()
            await self.others[0].next("update")
            await self.whose_turn()
            await asyncio.sleep(_REST)
        return taps, moves


@asynccontextmanager
async def dealt(chromium, kind):
    """A first visit to a table of five, up to the moment when its cards show."""
    async with (
        running(kind, command=[sys.executable, "-c", _SAME_DEAL]) as server,
        await browser.new_device(chromium, SCREEN) as device,
    ):
        code = await create(server.port, "scout", seats=5)
        others = [await join(server.port, code, name) for name in _OTHERS]
        page, requests = await device.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        await page.add_init_script(_TIME_TAPS)
        await page.goto(browser.address(server, f"/t/{code}"))
        await table_page.fill_in_name(page, "Ada")
        await page.wait_for_selector("main.waiting")
        await others[0].settle()
        await others[0].answer()
        await page.wait_for_selector(".hand .card")
        before_the_cards = len(requests)
        tools = await device.new_cdp_session(page)
        await tools.send("Performance.enable")
        await asyncio.sleep(2 * _REST)
        yield Game(page, tools, others, before_the_cards)
        await asyncio.gather(*(other.close() for other in others))


async def phone(rounds):
    """Taps, and moves by others, in Chromium slowed four times; and the requests before them."""

    async def measure(kind):
        async with dealt(chromium, kind) as game:
            await game.tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
            taps, moves = await game.play()
            ends.add((*await table_page.cards(game.page), *game.others[0].view["hand"]))
            return median(taps), mean(moves), game.requests

    ends = set()
    async with async_playwright() as playwright:
        chromium = await browser.launch(playwright)
        runs = await alternate(rounds, measure, PRESIDENT, RELEASE)
    assert len(ends) == 1, "the games differed"
    taps, moves, requests = zip(*(zip(*side, strict=True) for side in runs), strict=True)
    compare(f"from a tap on a card to its paint, against {RELEASE}", *taps, "ms", at_most=1)
    compare("the main thread's work for a move by someone else", *moves, "ms", at_most=1)
    compare("requests before the cards show", *requests, "requests")


async def first_tap(rounds):
    """From a tap on a level until the cards show, on a phone that has never seen the game."""

    async def measure(case):
        kind, reading = case
        async with running(kind) as server, await browser.new_device(chromium, SCREEN) as device:
            page = await device.new_page()
            await page.add_init_script(_TIME_START)
            tools = await device.new_cdp_session(page)
            await tools.send("Network.enable")
            network = {"latency": _LATENCY_MS, "downloadThroughput": -1, "uploadThroughput": -1}
            await tools.send("Network.emulateNetworkConditions", {"offline": False, **network})
            await tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
            await page.goto(browser.address(server), wait_until="commit")
            await page.wait_for_selector(".level-sprout")
            await asyncio.sleep(reading)
            async with page.expect_navigation(wait_until="commit"):
                await page.tap(".level-sprout")
            return await page.evaluate("shown")

    async with async_playwright() as playwright:
        chromium = await browser.launch(playwright)
        for reading, what in (_READING, f"after {_READING} s on Home"), (0, "tapped at once"):
            runs = await alternate(rounds, measure, (PRESIDENT, reading), (RELEASE, reading))
            compare(f"{what}, against {RELEASE}", *runs, "ms", at_most=0.5 if reading else None)


async def lit(rounds, seconds=15):
    """All of Chromium's CPU, not slowed, while a page waits for a move and holds the screen on."""
    if missing := desktop.missing_program():
        print(f"  skipped: {missing} is not installed")
        return

    async def measure(kind):
        async with dealt(chromium, kind) as game:
            assert await game.whose_turn(), "it should wait for someone else"
            assert await saver.next_call() == "Inhibit"
            await asyncio.sleep(3)  # A new page's caches and compiler are still at work.
            found = (await tools.send("SystemInfo.getProcessInfo"))["processInfo"]
            processes = [psutil.Process(each["id"]) for each in found]
            before, began = _cpu(processes), time.perf_counter()
            await asyncio.sleep(seconds)
            used = sum(now - before[pid] for pid, now in _cpu(processes).items())
            share = used / (time.perf_counter() - began)
            assert not saver.has_news(), "it let the screen go"
        assert await saver.next_call() == "UnInhibit"
        return share * 100

    # Only a browser with a window asks to keep the screen on, and Wayland would take that window.
    inherited = {name: value for name, value in os.environ.items() if "WAYLAND" not in name}
    with tempfile.TemporaryDirectory() as folder:
        async with desktop.screen_saver(Path(folder)) as saver, async_playwright() as playwright:
            options = {"whole": True, "headless": False, "env": inherited | saver.environment}
            chromium = await browser.launch(playwright, **options)
            tools = await chromium.new_browser_cdp_session()
            ours, theirs = await alternate(rounds, measure, PRESIDENT, RELEASE)
            await chromium.close()
    show("CPU", ours, "% of a core", at_most=3)
    show(f"at {RELEASE}", theirs, "% of a core")


def _cpu(processes):
    """Seconds for each that is still there."""
    used = {}
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            used[process.pid] = sum(process.cpu_times()[:2])
    return used


ROWS = (phone, first_tap, lit)
