"""The table as a show: its sounds, reactions, the bots' faces, and the plays behind the pile."""

from collections import Counter
from itertools import product

from playwright.async_api import expect

from president_rules._plays import ranks
from tests.support import scenes, wire
from tests.support.browser import SMALL_PHONE, TV, address, assert_accessible
from tests.support.node import call_each
from tests.support.offline import OfflineTable
from tests.support.scenes import NAMES, played
from tests.support.table_page import button, drawn, sit_down

# Each source of sound as it starts: a tone's shape, or noise.
EARS = """
window.heard = [];
for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = kind.prototype;
    kind.prototype.start = function (...when) {
        heard.push(this.type ?? "noise");
        start.apply(this, when);
    };
}
"""
# Reactions stay, so that a slow test cannot miss one.
LINGER = """
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    if (this.matches(".reaction")) {
        animation.pause();
        animation.currentTime = 1000;
    }
    return animation;
};
"""


async def hear(page, scene, *events, **view):
    """What this move sounds like. Moves that come in a rush are silent, so time moves on first."""
    await page.clock.fast_forward(100)
    await page.evaluate("heard.length = 0; announcements.replaceChildren()")
    scene.update(*events, **view)
    await expect(page.get_by_role("log")).not_to_be_empty()
    return Counter(await page.evaluate("heard"))


async def test_the_tv_sounds_once_allowed_calls_a_last_card_and_names_who_waits(open_page, host):
    page = await open_page(None, TV, reduced_motion="reduce", fake_clock=True)
    await page.add_init_script(EARS)
    scene = await scenes.watching().open(page, host)
    assert not await hear(page, scene, played(0, "TC"))
    await button(page, "Turn sound on").click()
    await expect(button(page, "Turn sound off")).to_be_visible()

    card = await hear(page, scene, played(1, "JC"))
    joker = await hear(page, scene, played(2, "X1"))
    crown = await hear(page, scene, {"type": "finished", "seat": 2, "place": 1})
    assert card["noise"] == joker["noise"] == 1 < joker["triangle"]
    assert crown["sawtooth"]
    assert not joker["sawtooth"]
    await hear(page, scene, {"type": "cleared", "winner": 2, "by": 4}, pile=[])
    await page.clock.fast_forward(2000)
    assert await page.evaluate("heard") == ["noise"]

    last = await hear(page, scene, played(3, "4D"), counts=[5, 5, 0, 1, 5])
    assert last.total() > card.total()
    await expect(page.locator(".caption")).to_have_text("Dee has one card left!")
    await button(page, "Turn sound off").click()
    assert not await hear(page, scene, played(4, "5D"))

    small = (await page.locator(".qr").bounding_box())["width"]
    scene.roster["seats"][1]["connected"] = False
    scene.update_roster(joining=["Fay", "Gus"])
    await expect(page.get_by_role("status")).to_contain_text("On the bench: Fay and Gus")
    assert (await page.locator(".qr").bounding_box())["width"] > 2 * small
    await assert_accessible(page)


async def test_a_reaction_floats_from_its_seat_on_every_screen_that_wants_it(open_page, host):
    code = await wire.create(host.port)
    ada = await sit_down(open_page, host, code, "Ada")
    bo = await sit_down(open_page, host, code, "Bo", SMALL_PHONE)
    tv = await open_page(address(host, f"/t/{code}/watch"), TV)
    await bo.evaluate("localStorage['president.tips'] = 'goal lead follow two joker pass'")
    await button(ada, "Menu").click()
    await ada.get_by_role("switch", name="Show reactions").click()
    await button(ada, "Close").click()
    await button(ada, "Deal").click()
    for page in ada, bo, tv:
        await page.wait_for_selector(".ring")
        await page.evaluate(f"() => {{ {LINGER} }}")
    await expect(button(ada, "React")).to_have_count(0)

    await button(bo, "React").tap()
    await button(bo, "Love it").tap()
    await expect(tv.get_by_role("log")).to_contain_text("Bo reacted: ❤️")
    await expect(bo.locator(".reaction", has_text="❤️")).to_be_visible()
    emoji = await tv.locator(".reaction", has_text="❤️").last.bounding_box()
    avatar = await tv.locator("[data-seat='1'] .avatar").bounding_box()
    assert abs(emoji["x"] - avatar["x"]) < 1 < avatar["y"] - emoji["y"] < avatar["height"]

    await button(bo, "Applause").evaluate("tray => { for (const _ of Array(9)) tray.click(); }")
    await expect(bo.locator(".notice")).to_have_text("Wait a moment before reacting again.")
    await bo.keyboard.press("Escape")
    await expect(button(bo, "Auto")).to_be_visible()
    await drawn(ada)
    assert await ada.locator(".reaction").count() == 0


async def test_each_bot_has_its_own_face_and_all_screens_see_it_react(open_page, host):
    names = [seat.name for seat in OfflineTable(seats=12).watch().roster.seats]
    scene = scenes.watching(names)
    for seat in scene.roster["seats"]:
        seat["bot"] = True
    page = await open_page(None, TV)
    await page.add_init_script(LINGER)
    await scene.open(page, host)
    faces = await page.eval_on_selector_all(".face", "all => all.map((face) => face.innerHTML)")
    assert len(set(faces)) == 12
    scene.update({"type": "demoted", "seat": 2, "place": 8, "reason": "clean_finish"})
    await expect(page.locator(".reaction")).to_have_text("😢")


async def test_bots_react_now_and_then_and_only_to_what_everyone_saw(host):
    code = await wire.create(host.port, "scout", seats=5, bots_only=True)
    watcher = await wire.watch(host.port, code)
    await watcher.next("update", lambda update: update["view"]["hand_no"] > 21)
    await watcher.close()
    calls, history = [], []
    for update in watcher.received:
        if (events := update.get("events")) and 1 < update["view"]["hand_no"] <= 21:
            history = events if events[0]["type"] == "dealt" else history + events
            seed, order = f"KQRB {update['view']['hand_no']}", update["view"]["ranks"]
            calls.append([history, len(events), [0, 1, 2, 3], seed, order])
    reactions = call_each("table/show/banter.js", "botReaction", calls)
    assert reactions == call_each("table/show/banter.js", "botReaction", calls)
    made = [reaction for reaction in reactions if reaction]
    assert 1.5 < len(made) / 20 < 8
    assert {reaction["seat"] for reaction in made} == {0, 1, 2, 3}
    assert len({reaction["emoji"] for reaction in made}) >= 5


def test_a_bot_laughs_at_a_pile_won_with_what_is_low_now():
    cleared = {"type": "cleared", "winner": 0, "by": 0}
    tries = list(product(["4C", "KC"], [False, True], range(20)))
    calls = [[[played(0, card), cleared], 1, [0], f"{n}", ranks(down)] for card, down, n in tries]
    reactions = call_each("table/show/banter.js", "botReaction", calls)
    funny = {tried[:2] for tried, reaction in zip(tries, reactions, strict=True) if reaction}
    assert funny == {("4C", False), ("KC", True)}


async def test_the_pile_opens_the_plays_so_far_and_the_high_cards_that_have_gone(open_page, host):
    passed = {"type": "passed", "seat": 0}
    cleared = {"type": "cleared", "winner": 2, "by": 2}
    history = [played(1, "2C"), passed, played(2, "X1"), cleared, played(2, "4C 4D")]
    page = await open_page(None, SMALL_PHONE, reduced_motion="reduce")
    scene = await scenes.Scene(NAMES[:3], history, hand=["2D"]).open(page, host)
    await page.locator(".middle").tap()

    async def names(where):
        cards = where.get_by_role("img")
        return await cards.evaluate_all("all => all.map((card) => card.ariaLabel)")

    gone, piles = page.get_by_role("figure", name="Gone"), page.locator(".past-pile")
    await expect(piles.locator("h3")).to_have_text(["Pile 2", "Pile 1"])
    assert await names(gone) == ["2 of clubs", "joker"]
    assert len(await names(page.get_by_role("figure", name="Not played yet"))) == 4
    assert (await gone.get_by_role("img").first.bounding_box())["width"] < 40
    await expect(piles.last.locator("li")).to_have_text(["Bo", "Adapassed", "Cy"])
    await expect(piles.last).to_contain_text("Cy won the pile and cleared it.")
    await assert_accessible(page)

    scene.update(played(0, "2D"))
    await expect(gone.get_by_role("img")).to_have_count(3)
    assert await names(piles.first) == ["4 of clubs", "4 of diamonds", "2 of diamonds"]
