"""Sentences that must agree with each other, or with the cards that they are about."""

import json
import re

import msgspec
import pytest
from playwright.async_api import expect

from president_client._coach.judging import review
from president_client._coach.reasons import reason_for
from president_rules import Hand, Rules
from tests.support import node, scenes
from tests.support.catalogue import WEB, catalogue
from tests.support.positions import position
from tests.support.table_page import button


# German and Japanese call it a pass "in advance", which promises nothing about how long it lasts.
@pytest.mark.parametrize("tag", ["en", "es", "fr", "pt-BR"])
def test_a_pass_that_lasts_the_whole_pile_is_named_for_the_pile(tag):
    words = catalogue(tag)
    assert words["game.pile"].split()[-1] in words["actions.passPile"].split()


@pytest.mark.parametrize(
    ("tag", "other_way"),
    [("de", r"du|dir|dich|dein\w*"), ("fr", r"tu|toi|ton|tes"), ("es", r"usted\w*")],
)
def test_a_language_addresses_the_reader_in_one_way(tag, other_way):
    is_astray = re.compile(rf"\b({other_way})\b", re.IGNORECASE).search
    assert [text for text in catalogue(tag).values() if is_astray(text)] == []


def test_a_long_name_in_a_sentence_is_its_first_word_if_that_is_enough():
    names = ["Guadalupe Hernández", "Christopher Adams", "Christopher Baker", "Dr Wolfgang Amadeus"]
    short = node.run(f"""
        const {{ shortName }} = await import("{(WEB / "js/lib/names.js").as_uri()}");
        const names = {json.dumps(names)};
        console.log(JSON.stringify(names.map((name) => shortName(name, names))));""")
    assert short == ["Guadalupe", "Chris… Adams", "Chris… Baker", "Dr Wolfgang…"]


def test_the_coach_says_which_run_was_better():
    update = Hand.from_hands([["4H", "5H", "6H"], ["3C"], ["3D"]], 0, Rules.of(["runs"])).update(0)
    assert review([(update, ("4H",))])[0].best_run == "456"


def test_a_discard_that_keeps_a_lower_card_has_a_reason():
    hand = position("3C 9D TH QS", "4C", "4D", rules="tens_discard").play(["TH"])
    assert reason_for(("9D",), ("3C",), hand.view(0), ()) == ("shed", {"rank": "3", "count": 1})


async def test_a_review_names_runs_suits_and_our_own_play(open_page, host):
    held = [["3C", "3S", "4H", "5H", "6H", "TD", "KD"], ["9C"], ["9D"]]
    hands = [Hand.from_hands(held, 0, Rules.of(["runs", "tens_discard"]))]
    hands.append(hands[-1].play(["TD"]))
    hands.append(hands[-1].give(0, ["KD"]))
    while hands[-1].phase != "over":
        hands.append(hands[-1].play(next(iter(hands[-1].plays()), None)))
    record = {"names": scenes.NAMES[:3], "rules": [], "titles": [], "dealer": 0, "hands": held}
    record["events"] = msgspec.to_builtins(hands[-1].events)
    record["positions"] = [
        msgspec.to_builtins(hand.view()) | {"events": len(hand.events), "hands": hand.held}
        for hand in hands
    ]
    ours = [len(hand.events) for hand in hands if 0 in hand.asked][:3]
    moves = [
        {"cards": ["TD"], "best": ["4H", "5H", "6H"], "best_run": "456", "reason": "sure_lead"},
        {"cards": ["KD"], "best": ["3C"]},
        {"cards": ["3C"], "best": ["3S"], "reason": "clears", "params": {"rule": "spade_three"}},
    ]
    moves = [move | {"seq": seq, "cost": 0.5, "grade": "half"} for seq, move in enumerate(moves)]

    page = await open_page(reduced_motion="reduce")
    scene = await scenes.over(seat=0, ask=None).open(page, host)
    scene.record = record
    await button(page, "Review").tap()
    verdict = {"hand_no": 2, "seat": 0, "moves": moves, "at": ours}
    verdict |= {"grade": "moments", "moments": [0, 1, 2]}
    await scene.answer({"type": "review", "notes": "", "hand_no": 2}, "verdict", **verdict)

    run = "the run 4\u2013\u20606♥\ufe0e"
    await expect(page.locator(".moment-better p")).to_have_text(
        [f"Better: play {run}", "Better: discard a 3", "Better: play a 3 (♠\ufe0e)"]
    )
    await expect(page.locator(".moment h4").nth(1)).to_have_text("You had played a 10")
    await expect(page.locator(".moment-why")).to_contain_text(
        [f"Nobody could have beaten {run},", "The 3 of spades beats the joker! With a 3"]
    )


async def test_a_gift_is_called_one_and_no_tip_offers_a_higher_card_that_cannot_go(open_page, host):
    held = [["7C", "9C", "KC"], ["3D", "7D", "KD"], ["4H", "7H", "KH"]]
    hand = Hand.from_hands(held, 1, Rules.of(["sevens_pass", "match_or_pass"]))
    hand = hand.play(["7D"]).give(1, ["3D"]).play(["7H"]).give(2, ["4H"])
    scene = scenes.Scene(**msgspec.to_builtins(hand.view(0, 7)))
    # An earlier move of ours, so that the first tip of all is behind us.
    scene.history += [scenes.played(0, "3C"), *msgspec.to_builtins(hand.history(0))[1:]]
    page = await open_page(reduced_motion="reduce")
    await scene.open(page, host)
    await expect(page.locator("#prompt")).to_contain_text("match a 7")
    await expect(page.locator(".tip")).to_have_count(0)
    await expect(page.locator(".look-again")).to_have_text("Gift")
