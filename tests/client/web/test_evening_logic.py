"""The grid's rows and a replay's positions, in Node."""

import json

import msgspec
from msgspec.structs import replace

from president_rules import PRESETS, Rules, record, replay
from president_rules import positions as engines
from tests.support.evenings import played_hand, results
from tests.support.node import call_each
from tests.support.scenes import NAMES


def test_a_newcomer_has_a_row_of_their_own():
    first, second = results(NAMES[:3], [[0, 1, 2], [2, 0, 1]])["hands"]
    second["players"] = [0, 1, 3]
    assert call_each("evening/story.js", "standings", [[[first, second]]]) == [[3, 0, 1, 2]]


def test_answers_are_merged_by_key_and_never_across_a_gap():
    whole = results(NAMES[:3], [[0, 1, 2], [2, 0, 1], [1, 0, 2]], you=1) | {"earlier": False}
    known = whole | {"hands": whole["hands"][:2], "earlier": True}
    # Ada has gone and has no award, Bo has a new name, and the rows are in another order.
    _, bo, cy = whole["players"]
    dee = cy | {"name": "Dee", "key": "p3"}
    answer = whole | {"hands": whole["hands"][2:], "players": [dee, cy, bo | {"name": "Bob"}]}
    answer |= {"you": 2, "president": 1}
    calls = [[known, answer | {"earlier": gap}, {"after": 2}] for gap in (False, True)]
    joined, after_gap = call_each("session/results.js", "merged", calls)
    assert [(p["name"], bool(p["award"])) for p in joined["players"]] == [
        ("Ada", False),
        ("Bob", True),
        ("Cy", True),
        ("Dee", True),
    ]
    assert [hand["players"] for hand in joined["hands"]] == [[0, 1, 2], [0, 1, 2], [3, 2, 1]]
    assert (joined["you"], joined["president"], joined["earlier"]) == (1, 2, True)
    assert ([hand["hand_no"] for hand in after_gap["hands"]], after_gap["you"]) == ([3], 2)


def test_every_position_of_a_replay_is_the_engines():
    records = [
        record(played_hand(seats, seed, rules))
        for rules in [*PRESETS.values(), Rules(open_pass=True, match_skips=True)]
        for seats in (3, 5, 10)
        for seed in range(3)
    ]
    sent = [[msgspec.to_builtins(replace(each, positions=engines(each)))] for each in records]
    kinds = {event["type"] for [each] in sent for event in each["events"]}
    assert kinds >= {"revolution", "demoted", "skipped"}
    shown = call_each("evening/positions.js", "positions", sent)
    for kept, positions in zip(records, shown, strict=True):
        for hand, position in zip(replay(kept), positions, strict=True):
            assert position["hands"] == list(map(list, hand.held))
            assert [play["cards"] for play in position["pile"]] == [
                list(play.cards) for play in hand.pile
            ]
            assert (position["turn"], position["reversed"]) == (hand.turn, hand.reversed)
            assert hand.phase == "over" or position["passed"] == list(hand.passed)
        assert [position["places"].index(n + 1) for n in range(len(hand.order))] == list(hand.order)
        told = [event for position in positions for event in position["events"]]
        assert told == json.loads(msgspec.json.encode(kept.events))
