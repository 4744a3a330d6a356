"""Runs, locks, gifts, discards and completions, as a player at a phone meets them."""

import msgspec
from playwright.async_api import expect

from tests.support.browser import LANDSCAPE, SMALL_PHONE, TV, assert_accessible
from tests.support.layout import sweep
from tests.support.positions import position
from tests.support.scenes import Scene, following
from tests.support.table_page import button, cards, confirm_button, drawn, selected, tap_card

LIT = ".hand button:not(:has(.dimmed))"
INK = "(card) => getComputedStyle(card).color"


async def at(open_page, host, hand):
    """The first seat's page, at this position."""
    page = await open_page(None, SMALL_PHONE, reduced_motion="reduce")
    scene = Scene(history=msgspec.to_builtins(hand.history(0)), **seen(hand))
    scene.roster["rules"] = hand.rules.names
    return page, await scene.open(page, host)


def seen(hand):
    return msgspec.to_builtins(hand.view(0, 7 + len(hand.events)))


def move_on(scene, before, hand):
    scene.update(*msgspec.to_builtins(hand.history(0, len(before.events))), **seen(hand))
    return hand


async def test_a_run_is_raised_card_by_card_and_its_joker_moved(open_page, host):
    hand = position("4C 4H 5H 6H 9D 9H KS X1", "3C", "3D", rules="runs wild_jokers")
    page, scene = await at(open_page, host, hand)
    await expect(page.locator("#prompt")).to_have_text("Your turn: lead a card, set or run")
    for card in "5H", "6H":
        await tap_card(page, card)
    assert await cards(page, LIT) == ["4H", "5H", "6H", "X1"]
    await expect(page.locator("#prompt")).to_have_text("Add a bright card to the run")
    await expect(confirm_button(page)).to_be_disabled()

    await tap_card(page, "X1")
    await expect(page.locator(".hand .card-wild")).to_have_text("7")
    await assert_accessible(page)
    await button(page, "Move the joker to the other end").press("Enter")
    await expect(page.locator(".hand .card-wild")).to_have_text("4")
    await expect(page.get_by_role("log")).to_contain_text("Selected the run 4\u2013\u20606♥")
    await confirm_button(page).tap()
    assert (await scene.sent())["cards"] == ["X1", "5H", "6H"]


async def test_four_colours_and_sorting_by_suit_apply_only_while_suits_matter(open_page, host):
    page = await open_page(reduced_motion="reduce")
    scene = await following(hand=["3H", "4C", "5D", "6S", "7C", "X1"], rules=["runs"]).open(
        page, host
    )

    async def inks():
        await drawn(page)
        return {await card.evaluate(INK) for card in await page.locator(".hand .card").all()}

    usual = await inks()
    await button(page, "Menu").tap()
    for name in "A colour for each suit", "Sort my hand by suit":
        await page.get_by_role("switch", name=name).tap()
    assert await cards(page) == ["4C", "7C", "5D", "6S", "3H", "X1"]
    assert len(await inks()) == 5

    scene.update(rules=[])
    await expect(page.get_by_role("switch", name="suit")).to_have_count(0)
    assert await cards(page) == ["3H", "4C", "5D", "6S", "7C", "X1"]
    assert await inks() == usual


async def test_a_long_run_and_its_lock_can_be_read(open_page, host):
    top = "3S 4S 5S 6S 7S 8S 9S,4S 5S 6S 7S 8S 9S TS"
    hand = position("3H 4C", "3C", "3D", top=top, rules="runs suit_lock")
    page, _ = await at(open_page, host, hand)
    await expect(page.get_by_role("img", name="Locked to spades")).to_have_text("🔒♠\ufe0e")
    await expect(page.locator("#prompt")).to_contain_text("the run 4\u2013\u206010 in ♠")
    assert await sweep(page, [(screen, 100) for screen in (SMALL_PHONE, LANDSCAPE, TV)]) == []


async def test_a_gift_is_shown_and_a_discard_lies_by_the_pile(open_page, host):
    hand = position("4C TC 2C 2D", "3C JD QD", "7D 9S KD", rules="sevens_pass tens_discard")
    hand = msgspec.structs.replace(hand, turn=2)
    page, scene = await at(open_page, host, hand)
    hand = move_on(scene, hand, hand.play(["7D"]).give(2, ["9S"]))
    await expect(page.locator(".exchange")).to_contain_text("Cy gave you")
    assert await cards(page, ".hand button:has(.fresh)") == ["9S"]

    hand = move_on(scene, hand, hand.play(["TC"]))
    await expect(page.locator("#prompt")).to_have_text("Discard one card")
    await tap_card(page, "2C")
    await button(page, "Discard a 2").tap()
    assert (await scene.sent())["cards"] == ["2C"]
    hand = move_on(scene, hand, hand.give(0, ["2C"]))
    await expect(page.locator(".discards .card")).to_have_accessible_name("2 of clubs")

    await button(page, "Plays so far").tap()
    gone = page.locator(".high-cards figure", has_text="Gone").locator(".card")
    await expect(gone).to_have_accessible_name("2 of clubs")
    move_on(scene, hand, hand.play(["JD"]))
    await expect(page.locator(".discards")).to_have_count(0)


async def test_a_completion_is_one_tap_and_its_loser_is_told_who_was_quicker(open_page, host):
    hand = position("4C 9H 9S KD", "9C 9D 3C", "3D TC TD", rules="completion")
    hand = msgspec.structs.replace(hand, turn=1)
    page, scene = await at(open_page, host, hand)
    move_on(scene, hand, hand.play(["9C", "9D"]))
    await expect(page.get_by_role("log")).to_contain_text("Quick! Complete the four with two 9s")
    assert await cards(page, ".hand .completes") == ["9H", "9S"]
    await assert_accessible(page)

    quicker = {"reason": "quicker", "params": {"name": "Cy"}}
    scene.refusal = {"code": "stale_ask", "message": "", **quicker}
    await tap_card(page, "9S")
    completion = {"type": "play", "ask": scene.view["ask"]["id"], "cards": ["9H", "9S"]}
    assert await scene.sent() == completion
    await expect(page.locator(".notice")).to_have_text("Cy was quicker. You keep your cards.")
    assert await selected(page) == []

    scene.update(ask=scene.view["ask"] | {"id": 99})
    await expect(button(page, "Complete!")).to_be_enabled()
    await page.keyboard.press("Enter")
    assert await scene.sent() == completion | {"ask": 99}
