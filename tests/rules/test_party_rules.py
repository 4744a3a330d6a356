"""Each ruling of `docs/house-rules.md` on completing four, matching or passing, and two packs."""

from random import Random

import pytest

from president_protocol.cards import TWO_PACKS
from president_protocol.messages import Cleared, Demoted, Pass, Play, Played, Skipped
from president_protocol.player import Bot, answer
from president_rules import Hand, Rules, deal
from tests.support.positions import after, listed, position, reason

NINE = [f"{rank}Hb" for rank in "3456789T"]


def test_after_a_match_the_next_seat_may_only_match_or_pass():
    start = position("7C 3C", "7D 9D 2D X1", "8H 3H", "3S", top="7S", rules="match_or_pass")
    hand, _ = after(start, "7C")
    assert (listed(hand.plays()), hand.ask(1).must_match) == (["7D"], True)
    assert {reason(hand.play, [card]) for card in ("9D", "2D", "X1")} == {"must_match"}
    assert after(hand, "7D")[0].plays() == ()
    hand, _ = after(hand, "pass")
    assert (listed(hand.plays()), any(hand.passed)) == (["8H"], False)


def test_a_skip_prevails_over_matching_or_passing():
    start = position("7C 3C", "9D", "8H", "3S", top="7S", rules="match_or_pass match_skips")
    hand, events = after(start, "7C")
    assert (events[1:], listed(hand.plays())) == ((Skipped(1),), ["8H"])


def open_to_seat_2(rules="", held="7D 7H 7S 3H"):
    return after(position("7C 3C", "9D 4D", held, "KS", rules=f"completion {rules}"), "7C")[0]


def test_a_completion_clears_the_pile_and_sets_off_nothing_else():
    hand = open_to_seat_2("revolution suit_lock match_or_pass")
    ask = hand.ask(2)
    assert (hand.asked, hand.completers, ask.optional) == ((1,), (2,), True)
    assert listed(ask.plays) == ["7D 7H 7S"]
    assert hand.apply(2, Pass(0)) is hand
    then = hand.apply(2, Play(0, ask.plays[0].cards))
    assert then.events[-2:] == (Played(2, ("7D", "7H", "7S")), Cleared(2, 1, "completion"))
    assert (then.turn, then.reversed) == (2, False)


def test_the_chance_outlasts_passes_and_ends_with_the_next_play():
    hand = after(open_to_seat_2(), "pass")[0]
    assert [(play.cards, play.clears) for play in hand.plays()] == [
        (("7D", "7H", "7S"), "completion")
    ]
    hand = after(hand, "pass")[0]
    assert hand.completers == (2,), "although it has passed"
    assert after(hand, "KS")[0].completers == after(hand, "pass")[0].completers == ()


@pytest.mark.parametrize("cards", ["7D 7H", "7D 7H X1", "3H"])
def test_out_of_turn_nothing_else_goes(cards):
    hand = open_to_seat_2("wild_jokers", "7D 7H 7S 3H X1")
    assert reason(hand.apply, 2, Play(0, tuple(cards.split()))) == "must_complete"


def test_wild_jokers_on_the_pile_count_and_nobody_completes_their_own_set():
    start = position("7C X1 7D 7H", "9D", "7S 3H", rules="completion wild_jokers")
    assert after(start, "7C X1")[0].completers == ()
    assert after(start, "7C 7D X1")[0].completers == (2,)


def test_the_chance_begins_once_the_gift_is_made():
    hand = after(position("7C 3C 4C", "9D", "7D 7H 7S", rules="completion sevens_pass"), "7C")[0]
    assert (hand.completers, hand.give(0, ["3C"]).completers) == ((), (2,))


def test_a_bot_completes_unless_that_would_demote_it():
    class Never(Bot):
        def play(self, view, ask, history):
            raise AssertionError

    assert answer(Never(), open_to_seat_2().update(2)) == Play(0, ("7D", "7H", "7S"))
    hand = after(position("2C 3C", "9D", "2D 2H 2S", rules="completion clean_finish"), "2C")[0]
    assert answer(Never(), hand.update(2)) == Pass(0)
    assert Demoted(2, 3, "clean_finish") in hand.complete(2, hand.held[2]).events


def test_a_spectator_can_tell_only_whether_the_public_cards_leave_a_chance():
    start = position("7C 3C", "9D 4D 5D", "KD KH", rules="completion")
    assert after(start, "7C")[0].may_be_completed
    start = position("7C 7D 3C", "9D 4D 5D", "KD KH", rules="completion")
    assert not after(start, "7C", "pass", "pass", "7D")[0].may_be_completed


@pytest.mark.parametrize(
    ("rules", "card"),
    [
        ("queen_leads", "QH"),
        ("queen_leads diamond_leads", "3D"),
        ("diamond_leads three_leads", "3C"),
    ],
)
def test_who_leads_a_first_hand(rules, card):
    for seed in range(10):
        hand = deal(5, Random(seed), Rules.of(rules.split()))
        assert card in hand.held[hand.turn]


def test_of_two_who_hold_the_card_the_first_from_the_dealers_left_leads():
    for seed in range(30):
        hand = deal(10, Random(seed), Rules(queen_leads=True))
        from_the_left = [(hand.dealer + 1 + step) % 10 for step in range(10)]
        assert hand.turn == next(s for s in from_the_left if {"QH", "QHb"} & {*hand.held[s]})


@pytest.mark.parametrize(("seats", "cards"), [(8, 54), (9, 106), (12, 106)])
def test_the_second_pack_comes_in_at_nine_seats(seats, cards):
    assert sum(map(len, deal(seats, Random(0)).held)) == cards


def test_with_two_packs_a_set_has_any_size_and_twins_are_alike():
    kings = [card for card in TWO_PACKS if card[0] == "K"]
    rules = Rules(revolution=True, suit_lock=True)
    hand = Hand.from_hands([[*kings, "3C"], *([card] for card in NINE)], 0, rules)
    assert ("KC", "KCb") in hand.ask(0).alike
    assert listed(play for play in hand.plays() if play.count == 1) == [
        "3C",
        "KC",
        "KD",
        "KH",
        "KS",
    ]
    assert hand.play(kings).reversed
