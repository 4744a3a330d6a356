"""House rules at the table: picking them, being told of them, and playing by them."""

import asyncio
from random import Random

import msgspec
from playwright.async_api import expect

from president_protocol.cards import PACK
from president_rules import PRESETS, Hand, Rules, deal
from tests.support import scenes
from tests.support.browser import LAPTOP, SMALL_PHONE, TV, address, assert_accessible
from tests.support.catalogue import ENGLISH
from tests.support.inside import server_inside
from tests.support.layout import sweep
from tests.support.positions import after, position
from tests.support.scenes import LONGEST_NAMES, NAMES, Scene
from tests.support.table_page import (
    button,
    cards,
    confirm_button,
    drawn,
    seat_of,
    sit_down,
    tap_card,
)
from tests.support.wire import create, hand_over, join

TITLED = ("president", "neutral", "loser")
CALL_MS = 2200

# A call is soon gone, so each is written down as it shows.
NOTE_CALLS = """() => {
    window.called = [];
    new MutationObserver(() => {
        const text = document.querySelector(".house-call")?.textContent.replace(/^\\S+ /, "");
        if (text && text !== called.at(-1)) called.push(text);
    }).observe(document.body, { childList: true, subtree: true });
}"""


async def called(page, text):
    """Wait until this has been shown, and told to a screen reader."""
    await page.wait_for_function("(text) => called.includes(text)", arg=text)
    await expect(page.get_by_role("log")).to_contain_text(text)


def choice(page, name):
    """A preset's button, or a rule's switch."""
    return page.locator("dialog button", has=page.locator("b").get_by_text(name, exact=True))


def stacked(seats, *hands):
    """A deck that starts these hands for the first seats, when the last one deals."""
    chosen = " ".join(hands).split()
    rest = iter(card for card in PACK if card not in chosen)
    held = [hand.split() for hand in hands] + [[] for _ in range(seats - len(hands))]
    return tuple(
        held[at % seats].pop() if held[at % seats] else next(rest) for at in range(len(PACK))
    )


async def move(wire, *played):
    await wire.next("update", lambda update: update["view"]["ask"])
    await wire.send("play" if played else "pass", ask=wire.view["ask"]["id"], cards=played)


async def play(phone, card):
    await phone.wait_for_selector("main.our-turn")
    await tap_card(phone, card)
    await confirm_button(phone).tap()


async def test_a_revolution_a_skip_and_a_demotion_by_touch(open_page, tmp_path, monkeypatch):
    deck = stacked(8, "3C 6C 6D 6H 6S 9C KC", "QD", "9D")
    monkeypatch.setattr("president_server.table.dealing.draw", lambda titles, random: (deck, 7))
    async with server_inside(tmp_path) as server:
        code = await create(server.port, seats=8)
        phone = await sit_down(open_page, server, code, "Ada")
        tv = await open_page(address(server, f"/t/{code}/watch"), TV, reduced_motion="reduce")
        bo, cy, *rest = others = [await join(server.port, code, name) for name in NAMES[1:]]

        await phone.get_by_role("button", name="House rules").tap()
        await phone.locator(".house-singles summary").tap()
        for name in "Revolution", "Matching skips", "Clean finish":
            await choice(phone, name).tap()
        await expect(tv.locator(".house-on li")).to_have_text(
            ["Matching skips", "Revolution", "Clean finish"]
        )
        await button(phone, "Close").tap()
        for page in phone, tv:
            await page.evaluate(NOTE_CALLS)
        await button(phone, "Deal").tap()

        await play(phone, "6H")
        for page in phone, tv:
            await called(page, "Revolution! 3s are high")
            await expect(page.locator(".bar")).to_contain_text("3s are high")
        assert await cards(phone) == ["KC", "9C", "3C"]
        for wire in others:
            await move(wire)

        await play(phone, "KC")
        await move(bo, "QD")
        await move(cy, "9D")
        for wire in rest:
            await move(wire)
        await expect(phone.locator("#prompt")).to_have_text("Your turn: match a 9, or go lower")
        await play(phone, "9C")
        for page in phone, tv:
            await called(page, "Skipped! Bo misses a turn")
            await expect(seat_of(page, "Bo")).to_contain_text("skipped")
        await move(cy)

        await play(phone, "3C")
        await expect(phone.get_by_role("dialog")).to_contain_text("demotes you")
        await button(phone, "Cancel").tap()
        assert await cards(phone) == ["3C"]
        await confirm_button(phone).tap()
        await button(phone, "Play anyway").tap()
        await called(phone, "Demoted! You went out on a 3")
        await called(tv, "Demoted! Ada went out on a 3")
        await expect(phone.locator("#prompt")).to_contain_text("You were demoted to 8th")
        await expect(seat_of(tv, "Ada")).to_contain_text("demoted")

        for wire in others:
            await wire.settle()
        await asyncio.gather(*(wire.play_until(hand_over(1)) for wire in others))
        await expect(tv.locator(".results li").last).to_contain_text("Adademoted")
        await expect(tv.locator(".bar")).not_to_contain_text("3s are high")
        for each in phone, tv, *others:
            await each.close()


def show(scene, before, hand):
    """Send the engine's own account of getting from one position to the next."""
    seat = scene.view["seat"]
    start = msgspec.to_builtins(before.history(seat)) if before else []
    scene.roster["rules"] = hand.rules.names
    scene.update_roster()
    view = msgspec.to_builtins((before or hand).view(seat, 1))
    scene.send("update", seq=0, events=[], view=view, history=start)
    scene.view = msgspec.to_builtins(hand.view(seat, 2))
    scene.update(*msgspec.to_builtins(hand.history(seat, len(start))))


def moves(rules, hands, *plays, **more):
    """The positions before and after the last of these plays."""
    start = position(*hands.split(","), rules=rules, **more)
    before = after(start, *plays[:-1])[0] if plays[:-1] else start
    return before, after(before, plays[-1])[0]


def dealt(rule, titles, third=""):
    return Hand.from_deck(stacked(3, "4C", "3C", third), 2, titles, Rules.of([rule]))


def bites():
    exchanging = dealt("loser_leads", TITLED)
    hands = "4C 7C 7D 8C 2C 2D, 5C 7H 7S 8D 3C 3D, 9C 9D 9H 9S KC"
    leading = dealt("president_leads", TITLED)
    upside_down = {"reversed": True}
    return {
        "Matched!": moves("match", hands, "7C", "7H"),
        "Skipped! Cy misses a turn": moves("match_skips", hands, "7C", "7H"),
        "Four of a rank clear the pile": moves("match four_clears", hands, "7C 7D", "7H 7S"),
        "2s clear the pile": moves("twos_clear", hands, "2C"),
        "3s clear the pile": moves("twos_clear", hands, "7C", "3C", **upside_down),
        "8s clear the pile": moves("eights_clear", hands, "4C", "8D"),
        "3s must match the count": moves("twos_match", hands, "7C 7D", "3C 3D", **upside_down),
        "Everyone is back in": moves("open_pass", hands, "4C", "pass", "KC"),
        "Bo has the 3 of clubs, and leads": (None, dealt("three_leads", (None,) * 3)),
        "The Loser leads: Cy": (exchanging, exchanging.give(0, exchanging.held[0][:2])),
        "Light exchange: one card each way": (None, dealt("light_exchange", TITLED)),
        "The President leads: that\u2019s you": (leading, leading.give(0, leading.held[0][:2])),
        "Bo has the 3 of clubs, and opens with 3s": (None, dealt("three_opens", (None,) * 3)),
        "The lowest cards go back": (None, dealt("lowest_back", TITLED)),
        "Everyone sits in order of title": (None, dealt("seats_by_title", TITLED)),
        "A joker stands in for a 7": moves("wild_jokers", "4C 7C X1, 6C, 8C", "7C X1"),
        "President falls! You are demoted": moves(
            "president_falls", "4C 5C, 6C, 7C", "4C", "6C", titles=TITLED
        ),
        "Demoted! You went out on a joker": moves("clean_finish", "X1, 6C, 7C", "X1"),
        "Revolution! 2s are high again": moves(
            "revolution", "9C 9D 9H 9S 4C, 6C, 7C", "9C 9D 9H 9S", **upside_down
        ),
        "A run!": moves("runs quiet_runs", "4C 5C 6C 9D, 7C, 8C", "4C 5C 6C"),
        "Locked to clubs": moves("suit_lock", hands, "4C", "5C"),
        "Jokers must match the count": moves(
            "plain_jokers", "4C 4D 5C, X1 X2 6C, 7C", "4C 4D", "X1 X2"
        ),
        "The 3 of spades beats the joker!": moves("spade_three", "X1 5C, 3S 6C, 7C", "X1", "3S"),
        "Jack! 3s are high on this pile": moves("jack_back", "JC 5C, 6C, 7C", "JC"),
        "Skipped! Bo misses a turn": moves("fives_skip", "4C 5C, 6C, 7C", "5C"),
        "Demoted! You went out on a 2": moves("strict_finish", "2C, 6C, 7C", "2C"),
        "Match it, or miss a turn!": moves("match_or_pass", hands, "7C", "7H"),
        "Bo completes the four!": moves("completion", hands, "7C 7D", "7H 7S"),
        "The spare cards are put aside": (
            None,
            deal(3, Random(0), Rules.of(["even_deal", "one_joker"])),
        ),
        "Cy has the 3 of diamonds, and leads": (None, dealt("diamond_leads", (None,) * 3, "3D")),
        "Cy has the queen of hearts, and leads": (None, dealt("queen_leads", (None,) * 3, "QH")),
    }


async def test_each_rule_calls_itself_out_and_a_plain_play_does_not(open_page, host):
    page = await open_page(reduced_motion="reduce", fake_clock=True)
    scene = await Scene().open(page, host)
    await page.evaluate(NOTE_CALLS)
    every = " ".join(rule for rule in scenes.EVERY_RULE if rule != "three_opens")
    show(scene, *moves(every, "4C 5C, 6D 9C, 7C", "4C", "6D"))
    await expect(page.locator(".caption")).to_contain_text("Bo played a 6")
    assert await page.evaluate("called") == []

    covered = set()
    for text, (before, hand) in bites().items():
        show(scene, before, hand)
        if before is None:  # A deal first calls out the rules as a whole.
            await drawn(page)
            await page.clock.run_for(CALL_MS)
        await called(page, text)
        await page.clock.fast_forward(CALL_MS)  # Some calls keep the next one waiting.
        covered |= set(hand.rules.names)
    # A pack with no jokers has no moment at which to say so. A gift and a discard are seen.
    assert covered == set(scenes.EVERY_RULE) - {"no_jokers", "sevens_pass", "tens_discard"}


async def test_prompts_tips_and_the_hand_follow_the_rules(open_page, host):
    page = await open_page(None, LAPTOP)
    scene = await Scene().open(page, host)
    await page.evaluate("localStorage.setItem('president.tips', 'goal lead joker')")
    hands = "3C 5C 5D 9C 9D KC KD 2C X1, 4C, 6C 9H 9S"
    for rules, more, prompt, tip in [
        ("match", {}, "beat or match two 9s", "the same or higher"),
        ("twos_match revolution", {"reversed": True}, "go lower than two 9s", "low beats high"),
    ]:
        hand = position(*hands.split(","), top="9H 9S", rules=rules, **more)
        show(scene, hand, hand)
        await expect(page.locator("#prompt")).to_contain_text(prompt)
        await expect(page.locator(".tip")).to_contain_text(tip)
    assert " ".join(await cards(page)) == "2C KD KC 9D 9C 5D 5C 3C X1"
    await page.keyboard.press("3")
    await expect(page.locator("#prompt")).to_have_text("3s must match the count")

    hand = position("5C X1", "4C", "6C", rules="strict_finish")
    show(scene, hand, hand)
    await expect(page.locator(".tip")).to_contain_text("keep a joker for last")

    # Enter twice, as a quick player would, only opens the warning and closes it.
    hand = position("2C 2D", "4C", "6C", rules="clean_finish")
    show(scene, hand, hand)
    scene.update(ask=scene.view["ask"] | {"id": 9})
    await expect(page.locator(".tip")).to_contain_text("keep a 2 for last")
    for key in "2", "Enter":
        await page.keyboard.press(key)
    await expect(page.get_by_role("dialog")).to_contain_text("Go out on two 2s?")
    for key in "Enter", "2", "Enter":
        await page.keyboard.press(key)
        await drawn(page)
    assert await scene.sent() == {"type": "play", "ask": 9, "cards": ["2C"]}


async def test_the_host_picks_and_everyone_is_told_before_the_deal(open_page, host):
    code = await create(host.port)
    ada, bo = [await sit_down(open_page, host, code, name, SMALL_PHONE) for name in NAMES[:2]]
    # A bot in this seat might lead at once, and its move's call would take the deal's place.
    cy = await join(host.port, code, "Cy")
    await ada.get_by_role("button", name="House rules").tap()
    for name, rules in ("Gentle", "gentle"), ("Daifugō", "daifugo"), ("Scum", "scum"):
        await choice(ada, name).tap()
        await expect(choice(ada, name)).to_have_attribute("aria-pressed", "true")
        await cy.settle()
        assert tuple(cy.roster["rules"]) == PRESETS[rules].names
    titles = {title: ENGLISH[f"titles.{title}.name"] for title in TITLED}
    for rule in scenes.EVERY_RULE:
        name = ENGLISH[f"house.rules.{rule}.name"].format().format(**titles)
        await expect(choice(ada, name)).to_have_count(1)
    await assert_accessible(ada)
    await button(ada, "Close").tap()
    assert await ada.locator(".notice").count() == 0

    await button(bo, "House rules: Scum").tap()
    await expect(bo.locator(".house-list li")).to_have_count(5)
    await expect(bo.get_by_role("switch")).to_have_count(0)
    await button(bo, "Close").tap()
    await bo.evaluate(NOTE_CALLS)
    await button(ada, "Deal").tap()
    await called(bo, "House rules: Scum")

    for name in "Menu", "Table settings", "House rules Scum":
        await button(ada, name).tap()
    await ada.get_by_role("button", name="This house").tap()
    await expect(bo.locator(".notice")).to_contain_text("from the next deal: This house")
    for name in "Menu", "House rules: Scum":
        await button(bo, name).tap()
    await expect(bo.get_by_role("heading", level=3)).to_have_text(
        ["From the next deal: This house", "In this hand: Scum"]
    )
    for name in "Close", "Rules and help":
        await button(bo, name).tap()
    await expect(bo.locator("#help")).to_contain_text("House rules: Scum")
    link = bo.get_by_role("link", name="Print a rules card")
    await expect(link).to_have_attribute("href", f"/card?rules={','.join(PRESETS['scum'].names)}")


async def test_two_quick_switches_both_count(open_page, host):
    page = await open_page()
    scene = await scenes.with_roster(scenes.waiting(), rules=["match"]).open(page, host)
    await page.get_by_role("button", name="House rules").tap()
    await page.locator(".house-singles summary").tap()
    scene.lagging = True
    for name in "Open pass", "Revolution":
        await choice(page, name).tap()
    assert (await scene.sent())["rules"] == ["match", "open_pass"]
    assert (await scene.sent())["rules"] == ["match", "open_pass", "revolution"]


async def test_the_results_promise_only_the_exchange_that_will_come(open_page, host):
    page = await open_page(reduced_motion="reduce")
    scene = scenes.with_roster(scenes.over(NAMES[:4]), next_rules=["light_exchange"])
    await scene.open(page, host)
    await expect(page.locator(".notice")).to_contain_text("Light exchange on, from the next deal")
    stakes = page.locator(".result-foot small")
    await expect(stakes).to_contain_text(["Loser\u2019s best card", "1 best"])
    await expect(stakes).to_have_count(2)
    next_titles = dict(zip(NAMES, TITLED, strict=False))
    scene.update_roster(next_seats=3, next_titles=next_titles, sitting_out=["Dee"])
    await expect(stakes).to_contain_text(["best card", "Neutral", "Loser", "sits out next"])

    await button(page, "Rules and help").tap()
    await page.locator("#help").get_by_role("button", name="See them").tap()
    await expect(page.locator("dialog[open]")).to_have_id("sheet")

    # Help that is open at the deal goes on to tell of the new rules.
    for name in "Close", "Rules and help":
        await button(page, name).tap()
    await expect(page.locator("#help .rules-ours")).to_contain_text("Light exchange")
    scene.roster |= {"rules": ["revolution"], "next_rules": None, "next_seats": None}
    third = {"type": "dealt", "hand_no": 3, "dealer": 3}
    scene.update(third, phase="play", hand_no=3, order=[], ask=None, rules=["revolution"])
    await expect(page.locator("#help .rules-ours h2")).to_have_text("House rules: Revolution")


async def test_every_rule_at_once_leaves_the_layout_whole(open_page, host):
    page = await open_page(reduced_motion="reduce")
    scene = scenes.with_roster(scenes.waiting(LONGEST_NAMES), rules=scenes.EVERY_RULE)
    await scene.open(page, host)
    assert await sweep(page) == []
    playing = scenes.following(LONGEST_NAMES, scenes.TWENTY[-7:], rules=scenes.EVERY_RULE).view
    scene.update(**playing | {"reversed": True})
    await page.wait_for_selector(".reversed")
    assert await sweep(page) == []
