"""Take the README's pictures at a real table: `python -m docs.screenshots`, with the test extra."""

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.async_api import async_playwright

from tests.support import wire
from tests.support.browser import TV, Screen, address, launch, new_device
from tests.support.catalogue import ENGLISH
from tests.support.host import Host
from tests.support.table_page import CORNER, PLAYABLE

IMAGES = Path(__file__).parent / "images"
PHONE = Screen(390, 720, touch=True)
LARGEST = (1280, 720)  # Twice the height at which the README shows them.
NAME = "laptop.test"
HANDS = 9


def worth_a_picture(view):
    """It is our turn to beat a pair, from one full row of cards."""
    return (
        view["turn"] == view["seat"]
        and view["pile"]
        and len(view["pile"][-1]["cards"]) == 2
        and len({play["rank"] for play in view["ask"]["plays"]}) >= 2
        and len(view["hand"]) in (6, 7, 8)
        and view["titles"][view["seat"]] != "loser"
    )


async def save(page, name):
    await page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(await page.screenshot(animations="disabled"))).convert("RGB")
    # The grain of the felt hardly compresses. Most of it is in the two bits that nobody can see.
    picture.thumbnail(LARGEST)
    ImageOps.posterize(picture, 6).save(IMAGES / name, optimize=True)
    print(IMAGES / name)


async def take_seat(browser, host, code, player):
    """A phone takes over the player's seat by its token, as it would after a reload."""
    # The page ignores a tap that comes sooner than a person's could.
    options = {"device_scale_factor": 2, "reduced_motion": "reduce", "tap_gap_ms": 1000}
    device = await new_device(browser, PHONE, **options)
    phone = await device.new_page()
    await phone.goto(address(host, "/", NAME))
    await phone.evaluate(
        """async ([code, token, tips]) => {
            const storage = await import("/static/js/lib/storage.js");
            storage.saveToken(code, token);
            storage.saveSeenTips(tips);
        }""",
        [
            code,
            player.token,
            [key.rpartition(".")[2] for key in ENGLISH if key.startswith("tips.")],
        ],
    )
    await phone.goto(address(host, f"/t/{code}", NAME))
    return phone


async def watch(browser, host, code):
    tv = await (await new_device(browser, TV, reduced_motion="reduce")).new_page()
    await tv.goto(address(host, f"/t/{code}/watch", NAME))
    await tv.wait_for_selector(".qr img")
    return tv


async def main(host):
    code = await wire.create(host.port, "sprout", seats=5)
    players = [await wire.join(host.port, code, name) for name in ["Ada", "Bo", "Cy"]]
    ada, *friends = players

    async def play_until(moment):
        for friend in friends:
            await friend.settle()  # Or one could answer an ask that it answered the last time.
        playing = [asyncio.create_task(friend.play_until(moment)) for friend in friends]
        await ada.play_until(moment)
        for task in playing:
            task.cancel()

    async with async_playwright() as playwright, await launch(playwright) as browser:
        # The table waits at these titles, since it is Ada who must deal.
        await play_until(
            lambda view: (
                view["hand_no"] >= HANDS and view["phase"] == "over" and view["order"][-1] == 0
            )
        )
        tv = await watch(browser, host, code)
        await ada.send("configure", last_hand=ada.view["hand_no"])
        await tv.wait_for_selector(".awards")
        await save(tv, "evening.png")
        await ada.send("continue")
        await tv.wait_for_selector(".results")
        await tv.close()
        phone = await take_seat(browser, host, code, ada)
        for name in "Menu", "Review my last hand":
            await phone.get_by_role("button", name=name).tap()
        await phone.get_by_text("You finished").wait_for()
        await save(phone, "review.png")
        await phone.close()

        ada = await wire.join(host.port, code, "", token=ada.token)
        await play_until(lambda view: view["seat"] == 0 and worth_a_picture(view))
        phone = await take_seat(browser, host, code, ada)
        await phone.locator(PLAYABLE).first.tap(position=CORNER)
        await phone.wait_for_selector(".card.selected")
        await save(phone, "phone.png")
        await save(await watch(browser, host, code), "tv.png")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        server = Host(Path(folder) / "data", "--away", 600)
        try:
            asyncio.run(main(server))
        finally:
            server.kill()
