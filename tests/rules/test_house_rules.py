"""Each rule and ruling of `docs/house-rules.md`."""

from typing import get_args

import pytest
from attrs import fields_dict

from president_protocol.cards import PACK
from president_protocol.messages import (
    Cleared,
    Demoted,
    Ended,
    Finished,
    Gave,
    Passed,
    Played,
    Revolution,
    RuleName,
    Skipped,
)
from president_rules import Hand, Rules, ranks
from tests.support.positions import after, listed, position, reason

TITLES = ("vice_loser", "president", "loser", "vice_president")
FOUR_5S = "5C 5D 5H 5S"


def played(seat, cards):
    return Played(seat, tuple(cards.split()))


def turned(seat, reversed, rule="revolution"):
    return Revolution(seat, reversed, rule, ranks(reversed))


def test_the_wire_and_the_engine_know_the_same_rules():
    assert get_args(RuleName) == tuple(fields_dict(Rules))
    with pytest.raises(ValueError, match="'points' is not one of the house rules"):
        Rules.of(["match", "points"])


@pytest.mark.parametrize(
    ("rules", "top", "cards", "fault"),
    [
        ("match", "7S", "7C", None),
        ("match_skips", "7S 7H", "7C 7D", None),
        ("match", "7S", "7C 7D", "wrong_count"),
        ("match", "7S", "6C", "too_low"),
        ("match", "2S", "2C", None),
        ("match", "2S 2H", "2C", "wrong_count"),
        ("match", "2S", "2C 2D", "wrong_count"),
        ("twos_match", "7S 7H", "2C", "wrong_count"),
        ("twos_match", "7S 7H", "2C 2D", None),
        ("twos_match", "7S 7H 7D", "X1", None),
        ("eights_clear", "9S", "8C", "too_low"),
        ("eights_clear", "7S 7H", "8C", "wrong_count"),
    ],
)
def test_what_beats_what(rules, top, cards, fault):
    hand = position(f"{cards} 3C", "4C", "4D", top=top, rules=rules)
    assert reason(hand.play, cards.split()) == fault
    assert (cards in listed(hand.plays())) == (fault is None)


@pytest.mark.parametrize(
    ("rules", "top", "cards", "fault"),
    [
        ("", "7S", "6C", None),
        ("", "7S", "8C", "too_low"),
        ("", "7S 7H", "3C", None),
        ("", "7S", "2C", "too_low"),
        ("", "3S", "X1", None),
        ("twos_match", "7S 7H", "3C", "wrong_count"),
    ],
)
def test_in_a_revolution_3s_are_trumps_and_the_joker_stays_on_top(rules, top, cards, fault):
    hand = position(f"{cards} KC", "4C", "4D", top=top, rules=rules, reversed=True)
    assert reason(hand.play, cards.split()) == fault


def test_a_revolution_holds_at_once_and_the_next_undoes_it():
    start = position(f"{FOUR_5S} 9C", "3C 4C 4D 4H 4S 6C 6D 6H 6S X1", "KC", rules="revolution")
    hand, events = after(start, FOUR_5S)
    assert events == (played(0, FOUR_5S), turned(0, True))
    assert listed(hand.plays()) == ["4C 4D 4H 4S", "3C", "X1"]
    assert hand.view(1).hand == start.held[1], "a hand is always in the usual order"
    assert after(hand, "4C 4D 4H 4S")[1][-1] == turned(1, False)


def test_a_play_is_a_trump_by_the_order_before_it():
    rules = "revolution twos_clear clean_finish"
    _, events = after(position("2C 2D 2H 2S", "4C", "5C", rules=rules), "2C 2D 2H 2S")
    assert events[1:] == (
        turned(0, True),
        Demoted(0, 3, "clean_finish"),
        Cleared(0, 1, "twos_clear"),
    )
    _, events = after(position("3C 3D 3H 3S", "4C", "5C", rules=rules), "3C 3D 3H 3S")
    assert events[1:] == (turned(0, True), Finished(0, 1))


def test_a_match_skips_the_seat_that_would_be_asked_and_it_has_not_passed():
    hand, events = after(
        position("7C 3C", "9C", "8C 4C", "3D", top="7S", rules="match_skips"), "7C"
    )
    assert (events[1:], hand.turn, any(hand.passed)) == ((Skipped(1),), 2, False)
    assert after(hand, "pass", "pass")[1] == (Passed(3), Cleared(0, 1)), "no further turn"
    assert after(hand, "8C", "pass", "pass")[0].turn == 1, "unless someone else plays"


def test_skipping_the_only_rival_clears_the_pile():
    hand, events = after(position("7C 3C", "", "4C", top="7S", rules="match_skips"), "7C")
    assert (events[1:], hand.turn) == ((Skipped(2), Cleared(0, 1)), 0)


def test_a_play_that_clears_or_ends_skips_nobody():
    hand = position("7C 7D 3C", "4C", "4D", top="7H 7S", rules="match_skips four_clears")
    assert after(hand, "7C 7D")[1][1:] == (Cleared(0, 1, "four_clears"),)
    hand = position("7C", "", "4D", top="7S", rules="match_skips", order=(1,))
    assert after(hand, "7C")[1][1:] == (Finished(0, 2), Ended((1, 0, 2)))


@pytest.mark.parametrize(
    ("rules", "moves", "cleared"),
    [
        ("four_clears", [FOUR_5S], "four_clears"),
        ("four_clears match", ["7C", "7D", "7H", "7S"], "four_clears"),
        ("four_clears match", ["5C", "7D", "7H", "7S"], None),
        ("twos_clear", ["2C"], "twos_clear"),
        ("eights_clear", ["8C"], "eights_clear"),
        ("twos_clear four_clears", ["8C"], None),
    ],
)
def test_what_clears_at_once_leaves_the_lead_with_its_player(rules, moves, cleared):
    start = position(f"{FOUR_5S} 7C 7S 8C 2C", "7D 9C", "7H 9D", rules=rules)
    hand, events = after(start, *moves)
    expected = ((Cleared(0, 1, cleared),), 0) if cleared else ((), 1)
    assert (events[1:], hand.turn) == expected


def test_an_open_pass_lasts_until_the_next_play():
    start = position("3C 6C 9C", "KC", "5C 7C", rules="open_pass")
    hand, _ = after(start, "3C", "pass", "5C", "pass")
    assert (hand.turn, hand.passed) == (1, (True, False, False))
    assert after(hand, "pass")[1] == (Passed(1), Cleared(2, 1))


def test_the_three_of_clubs_leads_a_first_hand_with_any_play():
    hand = Hand.from_deck(PACK[::-1], 0, [None] * 4, Rules(three_leads=True))
    assert (hand.turn, hand.held[2][0]) == (2, "3C")
    assert reason(hand.play, hand.held[2][-1:]) is None


@pytest.mark.parametrize(("rules", "leader"), [("three_leads", 2), ("loser_leads", 0)])
def test_who_leads_a_later_hand(rules, leader):
    hand = Hand.from_deck(PACK, 0, ("loser", "president", "neutral"), Rules.of([rules]))
    assert hand.give(1, hand.held[1][:2]).turn == leader


def test_a_light_exchange_is_one_card_and_no_vices():
    hand = Hand.from_deck(PACK, 2, TITLES, Rules(light_exchange=True))
    assert (hand.events[1:], hand.asked) == ((Gave(2, 1, 1, ("2S",), up=True),), (1,))


def test_the_demoted_take_the_lowest_free_place_and_are_ranked_only_at_the_end():
    start = position("2C", "X1", "5C", "6C 7C", rules="clean_finish")
    assert [play.demotes for play in start.plays()] == ["clean_finish"]
    hand, events = after(start, "2C")
    assert (events[1:], hand.view().order, hand.turn) == ((Demoted(0, 4, "clean_finish"),), (), 1)
    hand, events = after(hand, "X1")
    assert (events[1:], hand.turn) == ((Demoted(1, 3, "clean_finish"), Cleared(1, 1)), 2)
    assert [play.demotes for play in hand.plays()] == [None]
    assert after(hand, "5C")[1][1:] == (Finished(2, 1), Ended((2, 3, 1, 0)))


def test_the_president_falls_when_another_takes_first_place():
    start = position("3C", "4C 4D", "5C", "6C", rules="president_falls", titles=TITLES)
    hand, events = after(start, "3C")
    assert events[1:] == (Finished(0, 1), Demoted(1, 4, "president_falls"))
    assert (hand.view().counts, hand.aside, hand.turn) == ((0, 0, 1, 1), ("4C", "4D"), 2)


def test_a_fall_can_end_the_hand():
    titles = ("loser", "president", "neutral")
    hand = position("3C", "4C", "5C", rules="president_falls", titles=titles)
    assert after(hand, "3C")[1][-1] == Ended((0, 2, 1))


@pytest.mark.parametrize(
    ("hands", "demoted", "ending"),
    [
        (("3C", "", "5C", "6C"), (1,), ()),
        (("3C", "4C", "", ""), (2, 3), (Ended((0, 1, 3, 2)),)),
    ],
)
def test_a_president_who_is_out_or_left_alone_does_not_fall(hands, demoted, ending):
    hand = position(*hands, rules="president_falls", titles=TITLES, demoted=demoted)
    assert after(hand, "3C")[1][1:] == (Finished(0, 1), *ending)
