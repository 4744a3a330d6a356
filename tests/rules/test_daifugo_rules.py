"""Each ruling of `docs/house-rules.md` on jokers, runs, the lock and the cards that do things."""

from itertools import chain
from random import Random

import pytest

from president_protocol.cards import PACK
from president_protocol.codec import JSON
from president_protocol.messages import (
    Call,
    Cleared,
    Demoted,
    Discarded,
    Finished,
    Gave,
    GiveAsk,
    Skipped,
)
from president_rules import Hand, Rules, deal, pack, record
from tests.rules.test_house_rules import turned
from tests.support.positions import after, listed, position, reason

RIVALS = "KD QD", "KH QH", "AD AH"
LOCKED = "4C 4D, 5C 5D"

# fmt: off
RULINGS = [
    # rules                               the pile        the play          why not
    ("plain_jokers",                      "7S 7H",        "X1",             "wrong_count"),
    ("plain_jokers",                      "2S 2H",        "X1 X2",          None),
    ("plain_jokers",                      "2S",           "X1",             None),
    ("plain_jokers match",                "X2",           "X1",             "too_low"),
    ("plain_jokers",                      "X2",           "3S",             "too_low"),
    ("plain_jokers wild_jokers",          "",             "8C 8D 8H 8S X1 X2", None),
    ("spade_three",                       "X2",           "3S",             None),
    ("spade_three",                       "X2",           "3H",             "too_low"),
    ("spade_three",                       "X1 X2",        "3S",             "too_low"),
    ("spade_three",                       "4C",           "3S",             "too_low"),
    ("spade_three suit_lock",             "4C, 5C, X1",   "3S",             None),
    ("",                                  "",             "4C 5C 6C",       "mixed_ranks"),
    ("runs",                              "",             "6C 4C 5C",       None),
    ("quiet_runs",                        "",             "KC AC 2C",       None),
    ("runs",                              "",             "4C 5C",          "not_a_run"),
    ("runs",                              "",             "4C 5C 6H",       "not_a_run"),
    ("runs",                              "",             "AC 2C 3C",       "not_a_run"),
    ("runs",                              "",             "4C 5C X1",       "not_a_run"),
    ("runs wild_jokers",                  "",             "4C X1 6C",       None),
    ("runs",                              "4H 5H 6H",     "5C 6C 7C",       None),
    ("runs match",                        "4H 5H 6H",     "4C 5C 6C",       "too_low"),
    ("runs",                              "4H 5H 6H",     "5C 6C 7C 8C",    "wrong_count"),
    ("runs",                              "4H 5H 6H",     "9C 9D 9H",       "needs_run"),
    ("runs",                              "4H 4S 4D",     "5C 6C 7C",       "needs_set"),
    ("runs",                              "4H 5H 6H",     "2C",             None),
    ("runs",                              "4H 5H 6H",     "X1",             None),
    ("runs twos_match",                   "4H 5H 6H",     "2C 2D 2H",       "needs_run"),
    ("runs plain_jokers",                 "4H 5H 6H",     "X1",             "needs_run"),
    ("runs",                              "KS AS 2S",     "2C",             "too_low"),
    ("runs wild_jokers",                  "4H 5H 6H",     "9C X1 X2",       None),
    ("runs wild_jokers",                  "4H 4S 4D",     "9C X1 X2",       None),
    ("runs wild_jokers",                  "KS AS 2S",     "2C X1 X2",       "too_low"),
    ("suit_lock",                         "4C, 5C",       "6C",             None),
    ("suit_lock",                         "4C, 5C",       "6H",             "locked"),
    ("suit_lock",                         "4C, 5D",       "6H",             None),
    ("suit_lock",                         "4C, 5C, 7C",   "8H",             "locked"),
    ("suit_lock",                         "4C, 5C",       "X1",             None),
    ("suit_lock",                         LOCKED,         "6C 6D",          None),
    ("suit_lock",                         LOCKED,         "6C 6H",          "locked"),
    ("suit_lock",                         LOCKED,         "2D",             None),
    ("suit_lock",                         LOCKED,         "2H",             "locked"),
    ("suit_lock",                         "4C 4D, 5C 5H", "6H 6S",          None),
    ("suit_lock wild_jokers",             LOCKED,         "6D X1",          None),
    ("suit_lock wild_jokers",             LOCKED,         "6H X1",          "locked"),
    ("suit_lock wild_jokers",             "4C 4D, 5C X1", "6H 6S",          None),
    ("suit_lock wild_jokers",             "4C X2, 5C X1", "6H 6S",          None),
    ("suit_lock runs",                    "3C 4C 5C, 6C 7C 8C", "8H 9H TH", "locked"),
    ("suit_lock runs",                    "3C 4C 5C, 6C 7C 8C", "9C TC JC", None),
]
# fmt: on


@pytest.mark.parametrize(("rules", "top", "cards", "fault"), RULINGS)
def test_what_goes_on_what(rules, top, cards, fault):
    hand = position(f"{cards} 3D", *RIVALS, top=top, rules=rules)
    assert reason(hand.play, cards.split()) == fault
    is_listed = any(set(play.cards) == set(cards.split()) for play in hand.plays())
    assert is_listed == (fault is None)


@pytest.mark.parametrize(("cards", "fault"), [("4C 5C 6C", None), ("6C 7C 8C", "too_low")])
def test_in_a_revolution_a_run_must_be_lower(cards, fault):
    hand = position(f"{cards} 9D", *RIVALS, top="5H 6H 7H", rules="runs", reversed=True)
    assert reason(hand.play, cards.split()) == fault


@pytest.mark.parametrize(
    ("top", "sent", "lies", "run"),
    [
        ("", "X1 5C 6C", "X1 5C 6C", "456"),
        ("", "5C 6C X1", "5C 6C X1", "567"),
        ("", "6C X1 5C", "5C 6C X1", "567"),
        ("4H 5H 6H", "X1 5C 6C", "5C 6C X1", "567"),
        ("", "AC 2C X1", "X1 AC 2C", "KA2"),
        ("", "X1 5C X2", "5C X1 X2", ""),
        ("3H 4H 5H", "X1 5C X2", "X1 5C X2", "456"),
    ],
)
def test_a_run_is_read_as_it_lies_or_else_as_the_strongest(top, sent, lies, run):
    hand = position(f"{sent} 9D", *RIVALS, top=top, rules="runs wild_jokers")
    played = after(hand, sent)[1][0]
    assert (" ".join(played.cards), played.run) == (lies, run)


def test_the_opening_is_a_set_of_3s_and_never_a_run():
    rules = Rules(three_opens=True, runs=True)
    hand = Hand.from_hands([["3C", "4C", "5C"], ["6C"], ["7C"]], 0, rules)
    assert (listed(hand.plays()), reason(hand.play, hand.held[0])) == (["3C"], "must_open")


EFFECTS = "revolution eights_clear jack_back fives_skip four_clears twos_clear"


@pytest.mark.parametrize(
    ("rules", "top", "cards", "events"),
    [
        ("plain_jokers", "2S", "X1", []),
        ("spade_three", "X1", "3S", [Cleared(0, 1, "spade_three")]),
        (f"runs {EFFECTS}", "", "6C 7C 8C", [Cleared(0, 1, "eights_clear")]),
        (f"runs {EFFECTS} wild_jokers", "", "6C 7C X1", [Cleared(0, 1, "eights_clear")]),
        (f"runs {EFFECTS}", "", "QC KC AC 2C", []),
        (f"runs {EFFECTS}", "", "3C 4C 5C 6C", [Skipped(1, "fives_skip")]),
        (f"runs {EFFECTS}", "", "9C TC JC", [turned(0, True, "jack_back")]),
        ("runs revolution", "", "3C 4C 5C 6C 7C", [turned(0, True)]),
        (f"quiet_runs {EFFECTS} sevens_pass tens_discard", "", "5C 6C 7C 8C 9C TC JC", []),
        ("fives_skip", "", "5C 5H", [Skipped(1, "fives_skip"), Skipped(2, "fives_skip")]),
        ("fives_skip match_skips", "5S", "5C", [Skipped(1), Skipped(2, "fives_skip")]),
        (
            "revolution jack_back",
            "",
            "JC JD JH JS",
            [turned(0, True), turned(0, False, "jack_back")],
        ),
    ],
)
def test_what_a_play_sets_off(rules, top, cards, events):
    assert (
        list(after(position(f"{cards} 3D", *RIVALS, top=top, rules=rules), cards)[1][1:]) == events
    )


def test_a_jack_turns_the_order_until_the_next_jack_or_the_pile_clears():
    start = position("JC 3D", "JD 9D KD", "3H QH", rules="jack_back match")
    hand, _ = after(start, "JC")
    assert (listed(hand.plays()), hand.view().turned) == (["JD", "9D"], True)
    assert not after(hand, "JD")[0].reversed
    hand, events = after(hand, "pass", "pass")
    assert (hand.reversed, events[-1].ranks) == (False, start.view().ranks)


def test_a_lock_is_called_out_and_stays_in_view_until_the_pile_clears():
    hand, (played,) = after(position("5C 3D", "6H 7C", "KH", top="4C", rules="suit_lock"), "5C")
    assert (played.calls, hand.view().lock) == ((Call("suit_lock", suits="C"),), "C")
    assert after(hand, "pass", "pass")[0].view().lock == ""


def test_the_gift_comes_before_the_discard_and_both_before_the_clearing():
    rules = "runs sevens_pass tens_discard eights_clear"
    hand, _ = after(position("7C 8C 9C TC 3D 4D 5D", "", "KH", "AD", rules=rules), "7C 8C 9C TC")
    assert (hand.phase, hand.ask(0)) == ("play", GiveAsk(0, 1, "sevens_pass", to=2))
    assert reason(hand.play, None) == "wrong_kind"
    hand = hand.give(0, ["4D"])
    assert hand.ask(0) == GiveAsk(0, 1, "tens_discard")
    assert [hand.history(seat)[-1].cards for seat in (0, 2, 3)] == [("4D",), ("4D",), None]
    assert hand.give(0, ["3D"]).events[-2:] == (
        Discarded(0, ("3D",)),
        Cleared(0, 1, "eights_clear"),
    )


def test_a_gift_of_all_that_is_left_asks_nobody_and_never_demotes():
    start = position("7C 7D X1", *RIVALS, rules="sevens_pass strict_finish")
    assert after(start, "7C 7D")[1][1:] == (
        Gave(0, 1, 1, ("X1",), reason="sevens_pass"),
        Finished(0, 1),
    )


@pytest.mark.parametrize(
    ("rules", "cards", "why"),
    [
        ("strict_finish", "2C", "strict_finish"),
        ("strict_finish", "8C", None),
        ("strict_finish eights_clear", "8C", "strict_finish"),
        ("strict_finish eights_clear runs", "6C 7C 8C", "strict_finish"),
        ("strict_finish eights_clear quiet_runs", "6C 7C 8C", None),
        ("strict_finish spade_three", "3S", "strict_finish"),
        ("strict_finish spade_three", "3S 3H", None),
        ("clean_finish eights_clear spade_three", "8C", None),
        ("clean_finish quiet_runs", "KC AC 2C", "clean_finish"),
    ],
)
def test_what_demotes(rules, cards, why):
    for rivals, out in (RIVALS, ()), (("KD", ""), (2,)):
        start = position(cards, *rivals, rules=rules, order=out)
        demoted = [event.reason for event in after(start, cards)[1] if type(event) is Demoted]
        assert demoted == [why] * bool(why)


def test_no_jokers_prevails_over_one():
    sizes = [len(pack(Rules(one_joker=True, no_jokers=none))) for none in (False, True)]
    assert sizes == [53, 52]


@pytest.mark.parametrize("seats", [4, 5, 7, 12])
def test_an_even_deal_puts_aside_neither_a_joker_nor_the_card_that_leads(seats):
    random = Random(seats)
    for _ in range(50):
        hand = deal(seats, random, Rules(even_deal=True, diamond_leads=True))
        assert len({len(cards) for cards in hand.held}) == 1
        assert not {"X1", "X2", "3D", "3Db"} & set(hand.undealt)
        assert {"3D", "3Db"} & set(hand.held[hand.turn])


def test_the_record_shows_gifts_in_play_and_the_undealt_cards():
    hand = deal(4, Random(2), Rules(even_deal=True, sevens_pass=True))
    while hand.phase != "over":
        if hand.debts:
            hand = hand.give(hand.turn, hand.held[hand.turn][: hand.debts[0].count])
        else:
            hand = hand.play(next(iter(hand.plays()), None))
    kept = record(hand)
    assert {bool(event.cards) for event in kept.events if type(event) is Gave} == {True}
    assert sorted(chain(*kept.hands, kept.undealt)) == sorted(PACK)


def test_a_whole_suit_with_both_jokers_can_be_sent_and_played():
    spades = [card for card in PACK if card[1] == "S" or card[0] == "X"]
    hand = Hand.from_hands([spades, ["4C"], ["5C"]], 0, Rules(runs=True, wild_jokers=True))
    update = JSON.decode_server(JSON.encode(hand.update(0)))
    assert len(update.view.ask.plays) > 1700
    assert all(hand.play(play).pile[0].run == play.run for play in update.view.ask.plays[::50])
