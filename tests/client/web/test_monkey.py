"""A shared phone, another and a TV go through seeded pairs of actions at a table with a bench.

Among them are double taps, reloads, cuts and practices.

`MONKEY_ROUNDS` and `MONKEY_SEED` make it a long run. The seed fixes the deals and what is tried.
"""

import asyncio
import os
import random
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from playwright.async_api import Page

from tests.client.web.truth import Truth
from tests.support.browser import FAILED_SOCKET, LAPTOP, PHONE, SMALL_PHONE, address
from tests.support.host import seeded
from tests.support.layout import INSPECT
from tests.support.table_page import add_player, fill_in_name, set_auto
from tests.support.wifi import WiFi
from tests.support.wire import create, hand_over, join, watch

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
    truth: Truth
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

    async def practise(self, _):
        if self.name != "TV" and not self.is_cut:
            await self.page.evaluate("(seqs) => monkey.practise(seqs)", self.truth.first_moves)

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
        if not self.is_cut:
            self.faults |= await self.truth.denies(self.page)


ACTIONS = {
    Device.play: 8,
    Device.tap: 8,
    Device.double_tap: 3,
    Device.escape: 2,
    Device.reload: 1,
    Device.cut: 1,
    Device.practise: 0.5,
}
# The shortest run has a practice too.
OPENING = {1: [Device.tap, Device.practise]}


async def play_a_first_hand(host, code, shared, single, truth):
    """Five people at four seats, up to the results. Two of them are only sockets."""
    await add_player(shared, "Cy")
    others = [await join(host.port, code, name) for name in ("Dee", "Eli")]
    await truth.wire.send("configure", seats=4, last_hand=1)
    await truth.wire.send("start")
    await others[0].send("auto", on=True)
    for page in shared, single:
        await page.wait_for_selector("main.game")
        await set_auto(page, on=True)
    await truth.wire.play_until(hand_over(1))
    truth.note_first_moves()
    for page in shared, single:
        await set_auto(page, on=False)
    await others[0].send("auto", on=False)
    await others[0].settle()
    await truth.wire.send("continue")
    for page in shared, single:
        await page.wait_for_selector(".results .sits-out")
        assert not await truth.denies(page)
    await others[0].send("auto", on=True)
    return [asyncio.create_task(keep_playing(other)) for other in others]


async def keep_playing(wire):
    """Switch Auto on at each deal that brings a seat."""
    try:
        while True:
            message = await wire.socket.recv()
            if '"dealt"' in message:
                await wire.send("auto", on=True)
    finally:
        await wire.close()


@pytest.mark.sweep
@pytest.mark.timeout(180 + 3 * ROUNDS)
async def test_no_pair_of_actions_breaks_a_page(open_page, start_host):
    rng, host = random.Random(SEED), start_host("--pace", 0.05, "--away", 1, command=seeded(SEED))
    code = await create(host.port, rules=RULES)
    truth = Truth(await watch(host.port, code, key=host.owner_key))
    async with WiFi(host) as one, WiFi(host) as two, WiFi(host) as three:
        devices = []
        for name, wifi, screen in (
            ("Ada", one, PHONE),
            ("Bo", two, SMALL_PHONE),
            ("", three, LAPTOP),
        ):
            page = await open_page(None, screen, allow=CUT, tap_gap_ms=0, reduced_motion="reduce")
            await page.add_init_script(HELPERS)
            await page.goto(address(wifi, f"/t/{code}{'' if name else '/watch'}"))
            if name:
                await fill_in_name(page, name)
            await page.wait_for_selector("main:not(.door)")
            devices.append(Device(name or "TV", page, wifi, truth))
        others = await play_a_first_hand(host, code, devices[0].page, devices[1].page, truth)

        for number in range(ROUNDS):
            was_cut = [device for device in devices if device.is_cut]
            pair = rng.sample(devices, 2)
            actions = rng.choices(list(ACTIONS), list(ACTIONS.values()), k=2)
            if number in OPENING:
                pair, actions = devices[:2], OPENING[number]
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
        for other in others:
            other.cancel()
        for wire in witness, truth.wire:
            await wire.close()
    print(truth.checked)
    assert {"bench", "dealer", "practice"} <= truth.checked.keys()
    faults = [f"{each.name}: {fault}" for each in devices for fault in sorted(each.faults)]
    assert not faults, "\n".join(faults)
