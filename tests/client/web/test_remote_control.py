"""The screens around the table, by a TV's arrows alone."""

from playwright.async_api import async_playwright

from tests.support import evenings, scenes
from tests.support.browser import TV, address, launch, new_device
from tests.support.scenes import NAMES
from tests.support.table_page import button, drawn

OWNERS_POWERS = ["configure", "start", "shift", "remove", "pause", "close"]
FIND_CONTROLS = """() => {
    const root = [...document.querySelectorAll("body, dialog[open]")].at(-1);
    const all = [...root.querySelectorAll("a, button, input, [tabindex='0'], thead, tbody")];
    window.stops = all.filter((each) => each.checkVisibility({ visibilityProperty: true }));
    return stops.map((it) => it.matches("a, button, input") && (it.ariaLabel ?? it.innerText));
}"""


async def out_of_reach(page):
    """The controls that no run of arrows leads to from the first."""
    await drawn(page)
    names = await page.evaluate(FIND_CONTROLS)
    reached = [0]
    for stop in reached:
        for arrow in "Down", "Right", "Left", "Up":
            if all(name is False or at in reached for at, name in enumerate(names)):
                return []
            await page.evaluate("(at) => stops[at].focus()", stop)
            await page.keyboard.press(f"Arrow{arrow}")
            at = await page.evaluate("stops.indexOf(document.activeElement)")
            if at >= 0 and at not in reached:
                reached.append(at)
    return [name for at, name in enumerate(names) if name is not False and at not in reached]


async def test_arrows_reach_every_control_from_home_to_the_finale(host):
    async with async_playwright() as playwright:
        browser = await launch(playwright, "--enable-spatial-navigation")
        page = await (await new_device(browser, TV, reduced_motion="reduce")).new_page()
        missed = {}

        async def look(showing, *presses):
            for name in presses:
                await button(page, name).last.press("Enter")
            await page.wait_for_selector(showing)
            missed[showing] = await out_of_reach(page)

        await page.goto(address(host))
        await look(".level")
        waiting = scenes.waiting(NAMES[:3], seat=None, ask=None)
        await scenes.with_roster(waiting, may=OWNERS_POWERS).open(page, host)
        await look(".qr img")
        await look(".players", "Table settings")
        await look(".order", "Bo")
        scene = await evenings.after(3, NAMES[:3], None, may=OWNERS_POWERS).open(page, host)
        await look(".recent")
        await look(".menu", "Menu")
        await look("dialog .grid", "The evening so far")
        await page.keyboard.press("Escape")
        scene.update_roster(finale=True, last_hand=3, may=["continue", "afresh"])
        await look(".awards")
        await browser.close()
    assert {screen: names for screen, names in missed.items() if names} == {}
