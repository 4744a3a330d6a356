"""Taps and keys on a hand, against the engine's own plays, and lists of names. In Node."""

import json
import random

import msgspec
import pytest

from president_rules import PRESETS, deal
from tests.support import node
from tests.support.catalogue import WEB, catalogue
from tests.support.positions import position

SCRIPT = """
import { readFileSync } from "node:fs";
const [root, sentences, job] = JSON.parse(readFileSync(0, "utf8"));
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify(sentences) }) };
const selection = await import(`${root}/session/selection.js`);
const plays = await import(`${root}/session/plays.js`);
const words = await import(`${root}/lib/words.js`);
console.log(JSON.stringify(job.map(%s)));
"""

# A card is a tap, a rank is its key, and ⇄ moves a joker.
TAPS = """([hand, ask, taps]) => {
    const raised = taps.reduce((raised, tap) => {
        if (tap === "⇄") return selection.reread(raised, ask);
        if (hand.includes(tap)) return selection.tapped(raised, tap, ask);
        return selection.typed(raised, hand.filter((held) => held[0] === tap), ask);
    }, []);
    return (plays.playFor(ask, raised)?.cards ?? raised.sort()).join(" ");
}"""

# For each play, what is raised by tapping those of its cards that are not up yet, and then any
# that should not be.
REACH = """([hand, ask]) => ask.plays.map((play) => {
    let [raised, taps] = [[], 0];
    const wrong = () => play.cards.find((card) => !raised.includes(card))
        ?? raised.find((card) => !play.cards.includes(card));
    for (; wrong() && taps < 12; taps++) raised = selection.tapped(raised, wrong(), ask);
    for (let turns = 0; plays.playFor(ask, raised)?.run !== play.run && turns < 3; turns++) {
        raised = selection.reread(raised, ask);
    }
    const found = plays.playFor(ask, raised);
    return [taps, found && { ...found, cards: found.cards.sort() }];
})"""

HAND = "5C 9C 9H KD X1 X2"


def in_node(function, job, language="en"):
    return node.run(
        SCRIPT % function, json.dumps([(WEB / "js").as_uri(), catalogue(language), job])
    )


def asked(top, rules, hand=HAND):
    return hand.split(), msgspec.to_builtins(
        position(hand, "3C", "3D", top=top, rules=rules).ask(0)
    )


def assert_raised(cases):
    got = in_node(TAPS, [[*ask, taps.split()] for ask, taps, _ in cases])
    assert [(taps, cards) for (_, taps, _), cards in zip(cases, got, strict=True)] == [
        case[1:] for case in cases
    ]


def test_a_joker_joins_a_set_and_is_spent_only_when_needed():
    pair, lead, usual = asked("7C 7D", "wild_jokers"), asked("", "wild_jokers"), asked("7C 7D", "")
    early = HAND.split(), None
    assert_raised(
        [
            (pair, "9H", "9C 9H"),
            (pair, "KD", "KD X1"),
            (pair, "KD KD", ""),
            (pair, "KD 9C", "9C 9H"),
            (pair, "9C X2", "9C X2"),
            (pair, "X2", "X2"),
            (pair, "X2 9H", "9H X2"),
            (pair, "X2 9H 9C", "9C 9H"),
            (pair, "X1 X2", "X2"),
            (pair, "K", "KD X1"),
            (pair, "K K", ""),
            (lead, "9C X1", "9C 9H X1"),
            (lead, "9C X1 X1", "9C 9H"),
            (lead, "X1 9C", "9C 9H X1"),
            (lead, "9 X X", "9C 9H X1 X2"),
            (lead, "9 X X X", ""),
            (usual, "9C X1", "X1"),
            (usual, "9 X", "X1"),
            (early, "9C X1 9H", "9C 9H X1"),
            (early, "9C X1 KD", "KD"),
        ]
    )


def test_a_run_is_raised_card_by_card_and_its_joker_can_be_moved():
    hand, rules = "4H 5H 5S 6H 7H 9C 9D 9S X1", "runs wild_jokers suit_lock"
    lead, run, pair = (asked(top, rules, hand) for top in ("", "3C 4C 5C", "8C 8D"))
    assert_raised(
        [
            (lead, "5H", "5H 5S"),
            (lead, "5H 6H 7H", "5H 6H 7H"),
            (lead, "7H 5H 6H 4H", "4H 5H 6H 7H"),
            (lead, "5H 6H 9C", "9C 9D 9S"),
            (lead, "4 5 6", "4H 5H 6H"),
            (lead, "5H 6H X1", "5H 6H X1"),
            (lead, "5H 6H X1 ⇄", "X1 5H 6H"),
            (lead, "5H 6H X1 ⇄ ⇄", "5H 6H X1"),
            (run, "4H 5H 6H 7H", "5H 6H 7H"),
            (pair, "9D 9S", "9D 9S"),
        ]
    )


@pytest.mark.parametrize("preset", [None, "daifugo", "scum"])
@pytest.mark.parametrize("seats", [4, 9])
def test_taps_reach_every_play_and_a_run_takes_no_more_than_its_cards(preset, seats):
    rng, job = random.Random(1), []
    hand = deal(seats, rng, PRESETS.get(preset))
    while hand.phase == "play":
        view = json.loads(msgspec.json.encode(hand.view(hand.turn)))
        job.append([view["hand"], view["ask"]])
        hand = hand.play(rng.choice(hand.plays() or [None]))
    for (_, ask), reached in zip(job, in_node(REACH, job), strict=True):
        for play, (taps, found) in zip(ask["plays"], reached, strict=True):
            assert found == play | {"cards": sorted(play["cards"])}
            assert "run" not in play or taps <= play["count"]


def test_a_list_joins_isolated_names_as_the_language_does():
    names = ["\u2068Ana\u2069", "\u2068Isabel\u2069"]
    assert in_node("(names) => words.list(names)", [names], "es") == [" e ".join(names)]
