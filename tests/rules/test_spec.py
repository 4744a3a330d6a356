"""Each rule and ruling of `docs/president-spec.md`."""

from itertools import permutations
from random import Random

import pytest

from president_protocol.cards import PACK
from president_protocol.messages import (
    Cleared,
    Dealt,
    Ended,
    Finished,
    Gave,
    Passed,
    Play,
    Played,
)
from president_rules import Hand, deal, titles_for
from tests.support.positions import after, position, reason

FIVE_TITLES = ("neutral", "loser", "president", "vice_loser", "vice_president")


@pytest.mark.parametrize(
    ("top", "cards", "fault"),
    [
        ("", "7C 7D 7H", None),
        ("", "7C 8C", "mixed_ranks"),
        ("", "7C X1", "mixed_ranks"),
        ("", "X1 X2", "joker_alone"),
        ("", "X1", None),
        ("7S", "8C", None),
        ("7S", "7C", "too_low"),
        ("7S", "8C 8D", "wrong_count"),
        ("7S 7H", "8C 8D", None),
        ("7S 7H", "AC", "wrong_count"),
        ("AS AH AD", "2C 2D", None),
        ("KS KH KD KC", "2C", None),
        ("5S", "2C 2D 2H", None),
        ("2S", "2C", "too_low"),
        ("2S", "2C 2D", "too_low"),
        ("2S 2H", "2C", "too_low"),
        ("2S 2H 2D 2C", "X1", None),
        ("2S", "AC", "too_low"),
    ],
)
def test_what_beats_what_in_any_order_of_cards(top, cards, fault):
    cards = cards.split()
    hand = position(" ".join({*cards, "8C", "8D", "8H", "3C"}), "4C", "4D", top=top)
    assert {reason(hand.play, order) for order in permutations(cards)} == {fault}
    if fault != "mixed_ranks":
        assert (fault is None) == any(
            (play.rank, play.count) == (cards[0][0], len(cards)) for play in hand.plays()
        )


@pytest.mark.parametrize(
    ("cards", "fault"), [([], "no_cards"), (["4C"], "not_held"), (["3C", "3C"], "repeated_card")]
)
def test_only_held_cards_are_played(cards, fault):
    assert reason(position("3C 3D", "4C", "5C").play, cards) == fault


def test_nobody_plays_out_of_turn():
    assert reason(position("3C", "4C", "5C").apply, 1, Play(0, ("4C",))) == "wrong_kind"


@pytest.mark.parametrize("seats", range(3, 9))
def test_the_whole_pack_is_dealt_one_at_a_time_from_the_dealers_left(seats):
    for dealer in range(seats):
        hand = Hand.from_deck(PACK, dealer, [None] * seats)
        for position_in_deck, card in enumerate(PACK):
            assert card in hand.held[(dealer + 1 + position_in_deck) % seats]
        assert sum(map(len, hand.held)) == 54
        assert (hand.phase, hand.turn, hand.events) == (
            "play",
            (dealer + 1) % seats,
            (Dealt(1, dealer),),
        )


def test_the_first_dealer_is_drawn_by_lot():
    assert {deal(4, Random(seed)).dealer for seed in range(40)} == {0, 1, 2, 3}


def test_the_leader_may_not_pass():
    assert reason(position("3C", "4C", "5C").play, None) == "must_lead"


def test_a_seat_may_pass_while_able_to_play_and_then_sits_out():
    hand, _ = after(position("3C 6C 9C", "KC", "5C 7C 8C"), "3C", "pass", "5C", "6C")
    assert (hand.turn, hand.passed) == (2, (False, True, False))


def test_a_seat_with_no_legal_play_is_still_asked():
    hand, _ = after(position("2C 3C", "4C", "5C"), "2C")
    assert (hand.turn, hand.plays()) == (1, ())


def test_the_pile_clears_when_all_others_have_passed_and_the_dealer_does_the_chore():
    hand, events = after(position("2C 3C", "4C", "5C", dealer=2), "2C", "pass", "pass")
    assert events == (Passed(2), Cleared(winner=0, by=2))
    assert (hand.turn, hand.pile, hand.passed) == (0, (), (False,) * 3)


def test_a_play_clears_the_pile_if_nobody_is_left_to_answer_it():
    hand, events = after(position("3C 6C 9C", "4C", "5C", "4D"), "3C", "pass", "5C", "pass", "6C")
    assert (events, hand.turn) == ((Played(0, ("6C",)), Cleared(0, 1)), 0)


def test_a_joker_clears_the_pile_at_once():
    hand, events = after(position("3C X1", "X2", "5C", top="2S 2H"), "X1")
    assert (events, hand.turn, hand.pile) == ((Played(0, ("X1",)), Cleared(0, 1)), 0, ())


@pytest.mark.parametrize("moves", [["X1"], ["2C", "pass", "pass", "pass"]])
def test_after_a_seat_goes_out_unbeaten_the_next_with_cards_leads_even_if_it_passed(moves):
    hand, events = after(position(moves[0], "4C", "5C", "6C"), *moves)
    assert (hand.turn, hand.order, events[-1]) == (1, (0,), Cleared(0, 1))


def test_the_lead_skips_seats_that_are_out():
    hand, events = after(
        position("3C X1", "4C", "5D 6D", "5C 6C"), "3C", "4C", "pass", "pass", "X1"
    )
    assert (hand.turn, events) == (2, (Played(0, ("X1",)), Finished(0, 2), Cleared(0, 1)))


def test_the_hand_ends_at_once_and_the_last_pile_stays():
    hand, events = after(position("3C", "X1", "5C 6C"), "3C", "X1")
    assert events == (Played(1, ("X1",)), Finished(1, 2), Ended((0, 1, 2)))
    assert (hand.phase, hand.turn, len(hand.pile)) == ("over", None, 2)


@pytest.mark.parametrize("seats", range(3, 9))
def test_titles(seats):
    middle = ["vice_president", *["neutral"] * (seats - 4), "vice_loser"]
    expected = ["president", *(middle if seats > 3 else ["neutral"]), "loser"]
    order = Random(seats).sample(range(seats), seats)
    assert [titles_for(order)[seat] for seat in order] == expected


@pytest.fixture
def exchange():
    # The Loser, who deals, gets every fifth card: the jokers, and both go up.
    deck = [card for card in PACK if card[0] != "X"]
    deck[4:4], deck[9:9] = ["X1"], ["X2"]
    return Hand.from_deck(deck, 1, FIVE_TITLES, number=2)


def test_a_seat_that_is_not_asked_is_not_shown_anothers_ask(exchange):
    playing = position("3C", "4C", "5C")
    over, _ = after(playing, "3C", "4C")
    for hand, kind in ((exchange, "give"), (playing, "play"), (over, "deal")):
        asks = {seat: hand.ask(seat) for seat in range(len(hand.held))}
        assert {s: ask.kind for s, ask in asks.items() if ask} == dict.fromkeys(hand.asked, kind)


def test_the_best_cards_go_up_at_the_deal(exchange):
    hand = exchange
    gifts = Gave(1, 2, 2, ("X1", "X2"), up=True), Gave(3, 4, 1, ("2D",), up=True)
    assert hand.events == (Dealt(2, 1), *gifts)
    assert (hand.phase, hand.turn, hand.titles) == ("exchange", None, FIVE_TITLES)
    assert hand.held[2][-2:] == ("X1", "X2")


@pytest.mark.parametrize("order", list(permutations([(2, ["X2", "X1"]), (4, ["2D"])])))
def test_both_pairs_give_at_once_and_may_give_straight_back(exchange, order):
    hand = exchange
    for seat, cards in order:
        assert hand.phase == "exchange"
        hand = hand.give(seat, cards)
    assert hand.held[1][-2:] == ("X1", "X2")
    assert (hand.phase, hand.turn) == ("play", 3), "the seat on the President's left leads"


@pytest.mark.parametrize(
    ("seat", "cards", "fault"),
    [
        (2, ["X1", "X1"], "repeated_card"),
        (2, ["X1", "2D"], "not_held"),
        (2, ["X1"], "wrong_count"),
        (2, ["X1", "X2", "3C"], "wrong_count"),
        (1, ["X1", "X2"], "wrong_kind"),
    ],
)
def test_a_bad_gift_is_refused(exchange, seat, cards, fault):
    assert reason(exchange.give, seat, cards) == fault


def test_the_loser_deals_the_next_hand_but_not_before_this_one_is_over():
    start = position("3C", "4C", "5C", "6C 7C", rules="match")
    assert reason(deal, start, Random(0)) == "wrong_kind"
    hand = deal(after(start, "3C", "4C", "5C")[0], Random(0))
    assert hand.titles == ("president", "vice_president", "vice_loser", "loser")
    assert (hand.dealer, hand.number, hand.rules.names) == (3, 2, ("match",))


def test_one_entry_stands_for_every_way_to_make_a_play():
    hand = position("3C 3D 9C", "4C", "5C")
    assert [play.cards for play in hand.plays()] == [("3C",), ("3C", "3D"), ("9C",)]
    assert hand.ask(0).alike == (("3C", "3D"),)
    assert hand.play(hand.plays()[1]).held[0] == ("9C",)


@pytest.mark.parametrize(
    ("held", "leader"),
    [
        ([["3C"], ["4C"]], 0),
        ([["3C"], ["4C"], []], 0),
        ([["3C"], ["4C"], ["3C"]], 0),
        ([["3C"], ["4C"], ["5Cb"]], 0),
        ([["3C"], ["4C"], ["5C"]], 3),
    ],
)
def test_a_hand_cannot_be_made_from_cards_that_no_table_could_hold(held, leader):
    with pytest.raises(ValueError, match="seat"):
        Hand.from_hands(held, leader)


def test_a_hand_can_be_made_from_its_cards():
    hand = Hand.from_hands([["9C", "3C"], ["4C"], ["5C"]], 1)
    assert (hand.held[0], hand.turn, hand.phase) == (("3C", "9C"), 1, "play")
    assert after(hand, "4C", "5C")[0].order == (1, 2, 0)
