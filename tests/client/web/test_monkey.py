"""Two phones and a TV go through seeded pairs of actions, with double taps, reloads and cuts.

`MONKEY_ROUNDS` and `MONKEY_SEED` make it a long run. The seed fixes the deals and what is tried.
"""

import asyncio
import os
import random
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from playwright.async_api import Page

from tests.support.browser import FAILED_SOCKET, LAPTOP, PHONE, SMALL_PHONE, address
from tests.support.host import seeded
from tests.support.layout import INSPECT
from tests.support.table_page import fill_in_name
from tests.support.wifi import WiFi
from tests.support.wire import create, watch

ROUNDS = int(os.environ.get("MONKEY_ROUNDS", "12"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))
HELPERS = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8")
RULES = ["wild_jokers", "revolution", "match_skips", "seats_by_title", "eights_clear"]
# Whatever a page fetches while its network is cut fails, and Chromium logs that.
CUT = [FAILED_SOCKET, "net::ERR_"]


@dataclass
class Device:
    name: str
    page: Page
    wifi: WiFi
    is_cut: bool = False
    faults: set = field(default_factory=set)

    async def press(self, finder, roll, taps=1):
        """Tap what `monkey[finder]` picks, and return its words. It must do something."""
        found = await self.page.evaluate(f"(roll) => monkey.{finder}(roll)", roll)
        if not found:
            return None
        if found["under"]:
            self.faults.add(f"{found['words']} is under {found['under']}")
        await self.page.mouse.click(found["x"], found["y"], click_count=taps)
        if taps == 1 and not self.is_cut and not await self.page.evaluate("monkey.answered()"):
            self.faults.add(f"{found['words']} is dead")
        return found["words"]

    async def tap(self, roll):
        return await self.press("any", roll)

    async def double_tap(self, roll):
        return await self.press("any", roll, taps=2)

    async def play(self, roll):
        """Do what moves the game on: raise a card, and then press the bright button."""
        return [await self.press("onward", roll, taps) for taps in (1, 1 + (roll < 0.3))]

    async def escape(self, _):
        await self.page.keyboard.press("Escape")

    async def reload(self, _):
        await self.mend()
        await self.page.reload()
        await self.page.wait_for_selector("main:not(.door)")

    async def cut(self, _):
        self.is_cut = True
        self.wifi.cut()
        self.wifi.hang_up()

    async def mend(self):
        if self.is_cut:
            self.is_cut = False
            self.wifi.mend()
            await self.page.evaluate("dispatchEvent(new Event('online'))")

    async def inspect(self):
        # The hand is laid out a frame after its room has changed, so only what lasts is a fault.
        first = (await self.page.evaluate(INSPECT))["faults"]
        again = first and (await self.page.evaluate(INSPECT))["faults"]
        self.faults |= {*first} & {*again}
        self.faults |= {*await self.page.evaluate("monkey.rawWords()")}


ACTIONS = {
    Device.play: 8,
    Device.tap: 8,
    Device.double_tap: 3,
    Device.escape: 2,
    Device.reload: 1,
    Device.cut: 1,
}


@pytest.mark.timeout(180 + 3 * ROUNDS)
async def test_no_pair_of_actions_breaks_a_page(open_page, start_host):
    rng, host = random.Random(SEED), start_host("--pace", 0.05, command=seeded(SEED))
    code = await create(host.port, seats=7, rules=RULES)
    async with WiFi(host) as one, WiFi(host) as two, WiFi(host) as three:
        devices = []
        for name, wifi, screen in (
            ("Ada", one, PHONE),
            ("Bo", two, SMALL_PHONE),
            ("", three, LAPTOP),
        ):
            page = await open_page(
                None, screen, allow=CUT, tap_gap_ms=None, reduced_motion="reduce"
            )
            await page.add_init_script(HELPERS)
            await page.goto(address(wifi, f"/t/{code}{'' if name else '/watch'}"))
            if name:
                await fill_in_name(page, name)
            await page.wait_for_selector("main:not(.door)")
            devices.append(Device(name or "TV", page, wifi))
        await devices[0].play(1)

        for number in range(ROUNDS):
            was_cut = [device for device in devices if device.is_cut]
            pair = rng.sample(devices, 2)
            actions = rng.choices(list(ACTIONS), list(ACTIONS.values()), k=2)
            done = await asyncio.gather(
                *(act(device, rng.random()) for device, act in zip(pair, actions, strict=True))
            )
            print(number, [each.name for each in pair], [act.__name__ for act in actions], done)
            await asyncio.gather(*(device.inspect() for device in devices))
            for device in was_cut:
                await device.mend()

        # Whatever has been done, what the phones show is enough to move the game on.
        witness = await watch(host.port, code)
        moved = asyncio.ensure_future(witness.next("update", lambda update: update["events"]))
        while not moved.done():
            for device in devices:
                await device.mend()
                await device.play(1)
        await moved
        await witness.close()
    faults = [f"{each.name}: {fault}" for each in devices for fault in sorted(each.faults)]
    assert not faults, "\n".join(faults)
