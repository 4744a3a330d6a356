"""The pack, wild jokers, who leads, the exchange and the seats, as families have them."""

from itertools import chain
from random import Random

import pytest

from president_protocol.cards import PACK
from president_protocol.messages import Barred, Call, Cleared, Demoted, Option, Play
from president_protocol.player import Bot, answer
from president_rules import PRESETS, Hand, Rules, deal, next_seats
from tests.rules.test_random_games import played_out
from tests.support.positions import position, reason

TITLES = ("vice_loser", "president", "loser", "vice_president")


def test_with_no_jokers_the_pack_is_52_cards_whichever_deck_is_given():
    for deck in (PACK, PACK[:52]):
        hand = Hand.from_deck(deck, 0, (None,) * 4, Rules(no_jokers=True, wild_jokers=True))
        assert sorted(chain(*hand.held)) == sorted(PACK[:52])
    with pytest.raises(ValueError, match="whole pack"):
        Hand.from_deck(PACK[:52], 0, (None,) * 4)


def test_the_three_of_clubs_opens_a_first_hand_with_3s_and_only_that_once():
    hand = deal(4, Random(1), Rules(three_opens=True))
    held, ask = hand.held[hand.turn], hand.ask(hand.turn)
    assert "3C" in held
    assert hand.events[0].calls == (Call("three_opens", hand.turn, "3"),)
    assert {play.rank for play in ask.plays} == {"3"}
    assert [(b.reason, b.call) for b in ask.barred] == [
        ("must_open", Call("three_opens", rank="3"))
    ]
    assert reason(hand.play, held[-1:]) == "must_open"
    hand = hand.play(["3C"]).play(None).play(None).play(None)
    assert reason(hand.play, held[-1:]) is None


@pytest.mark.parametrize(
    ("top", "cards", "fault"),
    [
        ("7S 7H", "X1 8C", None),
        ("7S 7H 7D", "8C X1 X2", None),
        ("7S 7H", "7C X1", "too_low"),
        ("7S", "8C X1", "wrong_count"),
        ("7S", "2C X1", None),
        ("7S 7H", "X1 X2", "joker_alone"),
        ("7S 7H 7D", "8C 9C X1", "mixed_ranks"),
        ("", "8C 8D 8H 8S X1", "too_many"),
    ],
)
def test_a_wild_joker_is_one_more_of_its_rank(top, cards, fault):
    hand = position(f"{cards} 3C", "4C", "4D", top=top, rules="wild_jokers")
    assert reason(hand.play, cards.split()) == fault


def test_a_wild_joker_comes_last_and_does_not_clear_the_pile():
    hand = position("8C X1 3C", "9C 9D", "4D", top="7S 7H", rules="wild_jokers")
    wild = Option("8", 2, ("8C", "X1"), jokers=1)
    assert hand.plays() == (wild, Option("X", 1, ("X1",), clears="joker"))
    assert hand.ask(0).barred == (Barred("3", "too_low"),)
    after = hand.play(["X1", "8C"])
    assert (after.events[-1].cards, after.top) == (("8C", "X1"), wild)
    assert after.events[-1].calls == (Call("wild_jokers", rank="8"),)


def test_a_bot_makes_a_wild_play_by_returning_it():
    class First(Bot):
        def play(self, view, ask, history):
            return ask.plays[0]

    hand = position("8C X1 3C", "9C 9D", "4D", top="7S 7H", rules="wild_jokers")
    assert answer(First(), hand.update(0)) == Play(0, ("8C", "X1"))


def test_wild_jokers_count_for_every_rule():
    rules = "wild_jokers match four_clears clean_finish"
    hand = position("7C X1 X2", "4C", "4D", top="7S 7H 7D", rules=rules).play(["7C", "X1", "X2"])
    assert hand.events[-2:] == (
        Demoted(0, 3, "clean_finish"),
        Cleared(0, hand.dealer, "four_clears"),
    )
    assert (
        position("5C 5D X1 X2 6C", "4C", "4D", rules="wild_jokers revolution")
        .play(["5C", "5D", "X1", "X2"])
        .reversed
    )


@pytest.mark.parametrize(
    ("rules", "call"),
    [
        ("president_leads", Call("president_leads", 1)),
        ("president_leads loser_leads", Call("loser_leads", 2)),
    ],
)
def test_who_leads_a_later_hand(rules, call):
    hand = Hand.from_deck(PACK, 2, TITLES, Rules.of([*rules.split(), "lowest_back"]))
    assert (hand.turn, hand.events[-1].calls) == (call.seat, (call,))


def test_the_lowest_go_back_with_nobody_asked():
    hand = Hand.from_deck(PACK, 2, TITLES, Rules(lowest_back=True))
    dealt, *gifts = hand.events
    assert (hand.phase, dealt.calls) == ("play", (Call("lowest_back"),))
    assert [(g.seat, g.to, g.up) for g in gifts] == [
        (2, 1, True),
        (0, 3, True),
        (1, 2, False),
        (3, 0, False),
    ]
    assert [gift.cards for gift in gifts[2:]] == [("3H", "4H"), ("3C",)]


def test_seats_go_by_title_from_the_president_in_seat_0():
    random = Random(5)
    end = played_out(deal(5, random, PRESETS["classic"]), random)[-1]
    hand = deal(end, random)
    assert hand.titles == ("president", "vice_president", "neutral", "vice_loser", "loser")
    assert (next_seats(end.order, hand.rules), hand.dealer) == (end.order, 4)
    assert next_seats(end.order) == (0, 1, 2, 3, 4)


def test_a_view_names_every_rule_that_is_on():
    view = deal(4, Random(0), PRESETS["classic"]).view()
    assert Rules.of(view.rules) == PRESETS["classic"]
