"""Take the README's pictures at a real table: `python -m docs.screenshots`, with the test extra."""

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.async_api import async_playwright

from tests.support import wire
from tests.support.browser import TV, Screen, address, launch, new_device
from tests.support.host import Host

IMAGES = Path(__file__).parent / "images"
PHONE = Screen(390, 720, touch=True)
LARGEST = (1280, 720)  # Twice the height at which the README shows them.
NAME = "laptop.test"


def worth_a_picture(view):
    """Titles are being worn, and it is our turn to beat a pair, from one full row of cards."""
    return (
        view["hand_no"] > 1
        and view["turn"] == view["seat"]
        and len(view["pile"]) > 1
        and len(view["pile"][-1]["cards"]) == 2
        and len({play["rank"] for play in view["ask"]["plays"]}) >= 3
        and len(view["hand"]) == 8
        and view["titles"][view["seat"]] != "loser"
    )


async def save(page, name):
    await page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(await page.screenshot(animations="disabled"))).convert("RGB")
    # The grain of the felt hardly compresses. Most of it is in the two bits that nobody can see.
    picture.thumbnail(LARGEST)
    ImageOps.posterize(picture, 6).save(IMAGES / name, optimize=True)
    print(IMAGES / name)


async def photograph(browser, host, code, player):
    """The phone takes over the player's seat by its token, as it would after a reload."""
    phone = await (await new_device(browser, PHONE, device_scale_factor=2)).new_page()
    await phone.goto(address(host, "/", NAME))
    await phone.evaluate(
        """async ([code, token]) => {
            const storage = await import("/static/js/lib/storage.js");
            storage.saveToken(code, token);
            storage.saveSeenTips("goal lead follow pass two joker give taken".split(" "));
        }""",
        [code, player.token],
    )
    await phone.goto(address(host, f"/t/{code}", NAME))
    await phone.locator(".hand button:not(:has(.dimmed))").first.tap(position={"x": 20, "y": 20})
    await phone.wait_for_selector(".card.selected")
    await save(phone, "phone.png")

    tv = await (await new_device(browser, TV)).new_page()
    await tv.goto(address(host, f"/t/{code}/watch", NAME))
    await tv.wait_for_selector(".qr img")
    await save(tv, "tv.png")


async def good_moment(host):
    """Deals are random, so play a few hands at one table after another until it comes."""
    while True:
        code = await wire.create(host.port, "ace")
        players = [await wire.join(host.port, code, name) for name in ["Ada", "Bo", "Cy"]]
        ada, *friends = players
        playing = [asyncio.create_task(friend.play_until(lambda _: False)) for friend in friends]
        await ada.play_until(lambda view: worth_a_picture(view) or view["hand_no"] > 5)
        for task in playing:
            task.cancel()
        if worth_a_picture(ada.view):
            return code, players
        for player in players:
            await player.close()


async def main(host):
    code, players = await good_moment(host)
    async with async_playwright() as playwright, await launch(playwright) as browser:
        await photograph(browser, host, code, players[0])


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        server = Host(Path(folder) / "data", "--away", 600)
        try:
            asyncio.run(main(server))
        finally:
            server.kill()
