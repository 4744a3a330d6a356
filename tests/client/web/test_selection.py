"""Taps and keys on a hand, against the engine's own offers, and lists of names. In Node."""

import json
import random

import msgspec
import pytest

from president_rules import Rules, deal
from tests.support import node
from tests.support.catalogue import WEB, catalogue

SCRIPT = """
import { readFileSync } from "node:fs";
const [root, sentences, job] = JSON.parse(readFileSync(0, "utf8"));
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify(sentences) }) };
const selection = await import(`${root}/session/selection.js`);
const words = await import(`${root}/lib/words.js`);
console.log(JSON.stringify(job.map(%s)));
"""

TAPS = """([hand, ask, taps]) => taps.reduce((raised, tap) => {
    const card = hand.find((held) => held.startsWith(tap));
    return selection[card === tap ? "tapped" : "typed"](raised, card, hand, ask, true);
}, []).sort().join(" ")"""

# Every selection that taps can reach, and the offer that each takes up.
REACH = """([hand, ask]) => {
    const found = new Map([["", []]]);
    for (const raised of found.values()) {
        for (const card of hand.filter((each) => selection.offersWith(ask, each).length)) {
            const next = selection.tapped(raised, card, hand, ask);
            if (!found.has(`${next}`)) found.set(`${next}`, next);
        }
    }
    return [...found.values()].slice(1).map((cards) => selection.offerFor(cards, ask) ?? cards);
}"""

HAND = ["5C", "9C", "9H", "KD", "X1", "X2"]


def in_node(function, job, language="en"):
    return node.run(
        SCRIPT % function, json.dumps([(WEB / "js").as_uri(), catalogue(language), job])
    )


def ask(*plays, can_pass=True):
    offers = [
        {"rank": play[0], "count": len(play), "jokers": play[1:].count("X")} for play in plays
    ]
    return {"kind": "play", "offers": offers, "can_pass": can_pass}


def test_a_joker_joins_a_set_and_is_spent_only_when_needed():
    pair = ask("99", "9X", "KX", "X")
    lead = ask("5", "5X", "5XX", "9", "99", "9X", "99X", "9XX", "99XX", "X", can_pass=False)
    cases = [
        (pair, "9H", "9C 9H"),
        (pair, "KD", "KD X1"),
        (pair, "KD KD", ""),
        (pair, "KD 9C", "9C 9H"),
        (pair, "9C X2", "9H X2"),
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
        (ask("99", "X"), "9C X1", "X1"),
        (ask("99", "X"), "9 X", "X1"),
        (None, "9C X1 9H", "9C 9H X1"),
        (None, "9C X1 KD", "KD"),
    ]
    got = in_node(TAPS, [[HAND, asked, taps.split()] for asked, taps, _ in cases])
    assert list(zip(cases, got, strict=True)) == [(case, case[2]) for case in cases]


@pytest.mark.parametrize("rules", [(), ("wild_jokers", "three_opens", "match")])
def test_taps_reach_every_offer_and_nothing_else(rules):
    rng, job = random.Random(1), []
    for _ in range(3):
        hand = deal(5, rng, Rules.of(rules))
        while hand.phase == "play":
            view = msgspec.to_builtins(hand.view(hand.turn))
            job.append([view["hand"], view["ask"]])
            hand = hand.play(rng.choice(hand.offers() or [None]))
    for (_, asked), reached in zip(job, in_node(REACH, job), strict=True):
        assert set(map(json.dumps, reached)) == set(map(json.dumps, asked.get("offers", [])))


def test_a_list_joins_isolated_names_as_the_language_does():
    names = ["\u2068Ana\u2069", "\u2068Isabel\u2069"]
    assert in_node("(names) => words.list(names)", [names], "es") == [" e ".join(names)]
