"""What the engine says of its own doings, so that no client works it out again."""

import pytest

from president_protocol.cards import PACK
from president_protocol.messages import Barred, Call
from president_rules import Hand, Rules
from tests.support.positions import position

TITLES = ("vice_loser", "president", "loser", "vice_president")


@pytest.mark.parametrize(
    ("rules", "top", "cards", "calls"),
    [
        ("", "7S", "8C", []),
        ("match", "7S", "7C", [Call("match")]),
        ("match", "7S", "8C", []),
        ("match_skips", "7S", "7C", []),
        ("match four_clears", "7S 7H", "7C 7D", []),
        ("twos_match", "7S 7H", "2C 2D", [Call("twos_match", rank="2")]),
        ("twos_match", "7S", "2C", []),
    ],
)
def test_a_play_names_the_rules_that_no_other_event_does(rules, top, cards, calls):
    hand = position(f"{cards} 3C", "4C", "4D", "4H", top=top, rules=rules)
    assert list(hand.play(cards.split()).events[len(hand.events)].calls) == calls


def test_a_play_says_whom_it_lets_back_in():
    hand = position("3C", "8C 4C", "4D", top="7S", rules="open_pass").play(None).play(["8C"])
    assert (hand.events[-1].back_in, hand.events[-1].calls) == ((0,), (Call("open_pass"),))


def test_a_revolution_and_the_view_give_the_new_order():
    hand = position("5C 5D 5H 5S 6C", "4C", "4D", rules="revolution")
    assert hand.view().ranks == "3456789TJQKA2X"
    hand = hand.play(["5C", "5D", "5H", "5S"])
    assert hand.events[-1].ranks == hand.view().ranks == "2AKQJT9876543X"


def test_an_ask_says_why_each_other_card_cannot_go():
    ask = position("3C 4C 4D 9C KC KD 2C", "5C", "5D", top="7S 7H", rules="twos_match").ask(0)
    assert ask.barred == (
        Barred("34", "too_low"),
        Barred("9", "wrong_count", 2),
        Barred("2", "wrong_count", 2, Call("twos_match", rank="2")),
    )
    assert not ask.can_match
    assert position("3C", "5C", "5D", top="7S", rules="match_skips").ask(0).can_match


def test_the_exchange_says_what_went_up_and_who_leads_once_it_is_over():
    hand = Hand.from_deck(PACK, 2, TITLES, Rules(light_exchange=True, loser_leads=True))
    dealt, up, down = hand.give(1, hand.held[1][:1]).history()
    assert (dealt.calls, up.up, down.up) == ((Call("light_exchange"),), True, False)
    assert (up.calls, down.calls) == ((), (Call("loser_leads", 2),))
