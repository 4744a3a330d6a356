"""Using the table page as a player does, by what it shows."""

import re

from tests.support.browser import PATIENCE_MS, PHONE, address
from tests.support.wire import hand_over

OUR_TURN = "main.our-turn"
OVER = ".results, .finale"
PLAYABLE = ".hand button:not(:has(.dimmed))"
# The part of a card that its neighbours leave showing.
CORNER = {"x": 12, "y": 22}
# Waits for our turn or the titles. Looking in every frame would keep an idle page busy.
IS_OVER = f"""async ([ourTurn, over]) => {{
    await new Promise(requestAnimationFrame);
    while (!document.querySelector(`${{ourTurn}}, ${{over}}`)) {{
        await new Promise((changed, fail) => {{
            const watcher = new MutationObserver(() => changed(watcher.disconnect()));
            watcher.observe(document.body, {{ attributes: true, childList: true, subtree: true }});
            setTimeout(() => fail(new Error("Our turn has not come.")), {PATIENCE_MS});
        }});
    }}
    return Boolean(document.querySelector(over));
}}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def confirm_button(page):
    """Play, Give or Deal."""
    return page.locator(".actions [data-key=confirm]")


def seat_of(page, name):
    return page.locator("main .seat").filter(has=page.get_by_title(name, exact=True))


async def drawn(page):
    """Wait until the page shows the effect of the last input."""
    await page.evaluate("new Promise(requestAnimationFrame)")


async def cards(page, selector=".hand button"):
    return await page.evaluate(
        """async (selector) => {
            await new Promise(requestAnimationFrame);
            return [...document.querySelectorAll(selector)].map((card) => card.dataset.key);
        }""",
        selector,
    )


async def selected(page):
    return await cards(page, ".hand [aria-pressed=true]")


async def tap_card(page, card):
    # A card that Auto holds is disabled, and a finger can still land on it.
    await page.tap(f'.hand [data-key="{card}"]', position=CORNER, force=True)


async def fill_in_name(page, name):
    # Home has a box of the same name, and may not have gone yet.
    await page.locator(".door").get_by_label("Your name").fill(name)
    await button(page, "Join").click()


async def sit_down(open_page, host, code, name, screen=PHONE, **options):
    """Open the table on a new device, and join it."""
    options = {"reduced_motion": "reduce", **options}
    page = await open_page(address(host, f"/t/{code}"), screen, **options)
    await fill_in_name(page, name)
    await page.wait_for_selector("main:not(.door)")
    return page


async def add_player(page, name):
    await page.get_by_role("button", name="Add a player on this").click()
    await page.get_by_label("Their name").fill(name)
    await button(page, "Add").click()
    await page.wait_for_selector("dialog[open]", state="detached")


async def set_auto(page, *, on):
    """For each of the device's people who has a seat."""
    await page.evaluate(
        """async (on) => {
            const main = document.querySelector("script[type=module]").src;
            const { players } = await import(new URL("state/sessions.js", main));
            const seated = players().filter(({ table }) => table.roster.may.includes("auto"));
            for (const each of seated) await each.send({ type: "auto", on });
        }""",
        on,
    )


async def open_settings(page):
    await button(page, "Menu").click()
    await page.get_by_role("dialog").get_by_role("button", name="Table settings").click()


def setting(page, name):
    """The row of the settings that starts with this: a setting's title, or a player's name."""
    return page.get_by_role("dialog").get_by_role("button", name=re.compile(rf"^(Bot )?{name}\b"))


async def choose_setting(page, title, value):
    await setting(page, title).click()
    await page.get_by_role("group", name=title).get_by_role("button", name=value).click()


async def move_by_touch(page):
    """Give the lowest cards, play the lowest that is lit, or pass. Return the button's words."""
    if "back" in await page.inner_text("#prompt"):
        for card in await cards(page):
            await tap_card(page, card)
            await drawn(page)
            if await confirm_button(page).is_enabled():
                break
        press = confirm_button(page)
    elif playable := await cards(page, PLAYABLE):
        await tap_card(page, playable[0])
        await drawn(page)
        press = confirm_button(page)
    else:
        press = button(page, "Pass")
    words = await press.inner_text()
    await press.tap()
    return words


async def play_out(page, move=move_by_touch):
    """Take each turn until the titles show, and return what each `move` returned."""
    moves = []
    while True:
        if await page.evaluate(IS_OVER, [OUR_TURN, OVER]):
            return moves
        moves.append(await move(page))


async def play_out_quickly(page):
    """Make the moves of `play_out` from inside the page, where none costs a dozen round trips."""
    await page.evaluate(
        """async ([ourTurn, over, playable]) => {
            const find = (selector) => document.querySelector(selector);
            while (!find(over)) {
                await new Promise(requestAnimationFrame);
                if (!find(ourTurn)) continue;
                const ready = find(".actions .primary[aria-disabled=false]");
                (ready ?? find(`${playable}[aria-pressed=false]`))?.click();
            }
        }""",
        [OUR_TURN, OVER, PLAYABLE],
    )


async def stand_aside(wire):
    """Play the next hand on a socket: pass until someone is out, and then shed cards fast."""
    over = hand_over(wire.view["hand_no"] + 1)
    answered = None
    while not over(view := wire.view):
        ask = view["ask"]
        if ask and ask["id"] != answered and ask["kind"] != "deal":
            answered = ask["id"]
            if ask.get("can_pass") and not view["order"]:
                await wire.send("pass", ask=answered)
            elif ask.get("plays") and view["order"]:
                most = max(ask["plays"], key=lambda play: play["count"])
                await wire.send("play", ask=answered, cards=most["cards"])
            else:
                await wire.answer()
        await wire.next("update")
