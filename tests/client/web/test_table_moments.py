"""The crown, the exchange as its players see it, and what the titles' screen says once."""

import re

from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import TV, assert_accessible
from tests.support.layout import sweep
from tests.support.scenes import NAMES, TWENTY, Scene, gave, play_ask, played
from tests.support.table_page import button

FIRST_OUT = {"type": "finished", "seat": 0, "place": 1}


async def frozen(open_page):
    """A page on which no moment ends by itself."""
    page = await open_page(None, reduced_motion="reduce")
    await page.add_init_script("""
        const later = setTimeout;
        window.setTimeout = (act, ms) => later(act, [2200, 4000, 8000].includes(ms) ? 1e9 : ms);
    """)
    return page


def paying(*, alone=False):
    """The Loser, whose two best cards have just gone."""
    view = {"seat": 2, "hand": TWENTY[:16], "phase": "exchange", "turn": None}
    scene = Scene(history=[gave(2, 0, "2H X1")], **view)
    for seat in scene.roster["seats"][:2]:
        seat["bot"] = alone
    return scene


def repay(scene):
    scene.update(gave(0, 2, "3S 4S"), hand=["3S", "4S", *TWENTY[:16]], phase="play", asked=[1])


async def assert_shows_the_exchange(page):
    for way, names in ("gave", ["2 of hearts", "joker"]), ("got", ["3 of spades", "4 of spades"]):
        cards = page.locator(f".exchange .{way} .card")
        await expect(cards).to_have_count(len(names))
        for at, name in enumerate(names):
            await expect(cards.nth(at)).to_have_accessible_name(re.compile(name, re.I))


async def test_the_loser_can_look_at_the_exchange_until_their_own_first_move(open_page, host):
    page = await frozen(open_page)
    scene = await paying().open(page, host)
    await expect(page.locator(".exchange .gave")).to_contain_text("You gave Ada")
    repay(scene)
    lead = {"seat": 1, "cards": ["5D"]}
    scene.update(played(1, "5D"), pile=[lead], asked=[2], ask=play_ask())
    await assert_shows_the_exchange(page)
    await assert_accessible(page)
    await page.tap(".exchange")
    await expect(page.locator(".exchange")).to_have_count(0)
    assert await sweep(page) == []
    await button(page, "Exchange").tap()
    await assert_shows_the_exchange(page)

    scene.update({"type": "passed", "seat": 2}, asked=[0], ask=None)
    await expect(page.locator(".exchange, .look-again")).to_have_count(0)


async def test_alone_the_table_waits_for_a_tap_after_the_exchange(open_page, host):
    page = await frozen(open_page)
    scene = await paying(alone=True).open(page, host)
    repay(scene)
    assert await scene.sent() == {"type": "pause", "on": True}
    scene.update_roster(paused=True)
    await expect(button(page, "Pause")).to_have_attribute("aria-pressed", "true")
    await assert_shows_the_exchange(page)
    await expect(page.locator("#page")).not_to_contain_text("paused")
    await button(page, "Play on").tap()
    assert await scene.sent() == {"type": "pause", "on": False}
    await expect(page.locator(".exchange")).to_have_count(0)


async def test_a_gift_in_mid_play_is_shown_like_the_exchange(open_page, host):
    page = await frozen(open_page)
    scene = await scenes.following(ask=None, asked=[1]).open(page, host)
    scene.update(played(1, "7C"), gave(1, 0, "3S") | {"up": False}, hand=["3S", *TWENTY[1:]])
    await expect(page.locator(".exchange")).to_have_text("Bo gave you")
    await expect(page.locator(".hand .fresh")).to_have_count(1)


async def test_the_winner_is_crowned_until_a_tap_and_it_is_said_once(open_page, host):
    page = await frozen(open_page)
    scene = await scenes.following(hand=["2H"]).open(page, host)
    scene.update(played(0, "2H"), FIRST_OUT, hand=[], order=[0], ask=None, asked=[1])
    await expect(page.locator(".coronation")).to_have_text("AdaYou are President!")
    await page.tap(".coronation")
    await expect(page.locator(".coronation")).to_have_count(0)
    assert (await page.inner_text("main")).count("1st") == 1


async def test_the_others_are_only_told_who_is_president(open_page, host):
    page = await frozen(open_page)
    scene = await scenes.following(seat=1, ask=None).open(page, host)
    scene.update(played(0, "2H"), FIRST_OUT, order=[0], asked=[2])
    await expect(page.locator(".caption")).to_contain_text("Ada is President!")
    await expect(page.locator(".coronation")).to_have_count(0)


async def test_a_seat_shows_one_status(open_page, host):
    page = await open_page(None)
    await scenes.troubled(scenes.following(NAMES[:5], TWENTY[-9:])).open(page, host)
    await expect(page.locator(".ring .badge")).to_have_text(["offline", "offline"])


async def test_the_titles_fill_a_tv_and_cut_no_name(open_page, host):
    names = ["Grandma Wilhelmina", *NAMES[1:6], "Grandpa Maximilianus", "Hal"]
    page = await open_page(None, TV, reduced_motion="reduce")
    await scenes.over(names, seat=None, ask=None).open(page, host)
    await expect(page.locator(".results h2")).to_have_text("Grandma Wilhelmina is President!")
    await expect(page.locator(".results li:first-child .crown")).to_be_visible()
    assert (await page.locator(".results").bounding_box())["height"] > TV.height * 0.6
    cut = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length"
    assert await page.locator(".name > span").evaluate_all(cut) == 0


async def test_the_legend_has_only_what_this_table_has(open_page, host):
    page = await open_page(None, reduced_motion="reduce")
    scene = await paying(alone=True).open(page, host)
    await button(page, "Rules and help").tap()
    await button(page, "What everything means").tap()
    await expect(button(page, "Keys")).to_have_count(0)
    legend = page.locator("#legend")
    await expect(legend).to_contain_text("Sprout")
    await expect(legend).not_to_contain_text(re.compile("host|timer|bench|Scout|code"))
    scene.update_roster(timer=30, joining=["Ivy"])
    await expect(legend).to_contain_text(re.compile("code.*timer.*bench.*host"))


async def test_a_review_with_nothing_to_show_is_one_line_under_the_titles(open_page, host):
    page = await open_page(None, reduced_motion="reduce")
    scene = await scenes.over().open(page, host)
    await button(page, "Review").tap()
    move = {"seq": 2, "cards": ["9C"], "best": ["9C"], "cost": 0}
    record = {"names": NAMES[:3], "hands": [["9C"], ["3C"], ["4C"]], "events": [played(0, "9C")]}
    await scene.review(2, [move], [0], 2, {"grade": "sound"}, **record)
    await expect(page.locator(".verdict-line")).to_contain_text("No big mistakes")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert await sweep(page) == []
    await button(page, "Try this deal again").tap()
    assert await scene.sent() == {"type": "retry", "hand_no": 2, "seq": 2}
