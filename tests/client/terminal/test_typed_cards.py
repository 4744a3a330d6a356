import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president_client._terminal.board import faces
from president_client._terminal.text import spoken, typed_form
from president_client._terminal.typed_cards import Unclear, choose
from president_protocol.cards import PACK, by_rank, in_order
from president_protocol.messages import GiveAsk, Offer, Option, PlayAsk
from president_rules import Rules, legal_plays
from tests.support.positions import position

HAND = tuple("3C 3H 3S 6C 6D 7C 7S KC KD KS AH AS 2D X1".split())  # noqa: SIM905


def ask_for(situation, hand):
    """`lead`, a top play such as `5x2`, or `give 2`."""
    if situation.startswith("give"):
        return GiveAsk(1, int(situation[-1]))
    top = None if situation == "lead" else Option(situation[0], int(situation[-1]))
    plays = legal_plays(hand, top, Rules(), False)
    return PlayAsk(1, plays, top is not None, offers=tuple(Offer(p.rank, p.count) for p in plays))


def ranks(cards):
    return "".join(card[0] for card in cards)


@pytest.mark.parametrize(
    ("situation", "lines", "meant"),
    [
        ("5x2", ["kings", "Kings.", "ks", "K's", "2 kings", "2xK", "a pair of kings"], "KK"),
        ("5x3", ["kings", "3 ks", "three kings", "all my kings"], "KKK"),
        ("5x1", ["ks", "a king", "king of spades", "1 king", "one king", "\uff2b"], "K"),
        ("lead", ["aces", "a a", "AA", "both aces", "2 aces", "`AA`"], "AA"),
        ("lead", ["sixes", "6s", "two sixes", "2 6s", "six six", "\uff16\u3000\uff16"], "66"),
        ("lead", ["7s 7c", "7c7s", "sevens"], "77"),
        ("lead", ["a 7", "seven", "7♠"], "7"),
        ("lead", ["2 3s", "two threes"], "33"),
        ("lead", ["two", "a 2", "2d"], "2"),
        ("give 2", ["3s", "threes", "two 3s", "3 3"], "33"),
        ("give 2", ["2 6s"], "66"),
        ("give 2", ["a 3 and a 7", "3,7", "3s 7s", "three seven", "3 & 7"], "37"),
        ("give 2", ["a king and an ace", "a k", "k a", "ace king"], "KA"),
        ("give 1", ["a 7", "7s"], "7"),
    ],
)
def test_a_line_that_can_mean_one_move_means_it(situation, lines, meant):
    for line in lines:
        assert ranks(choose(line, HAND, ask_for(situation, HAND))) == meant, line


@pytest.mark.parametrize(
    ("situation", "line", "readings"),
    [
        ("lead", "kings", ["KK", "KKK"]),
        ("lead", "7s", ["77", "7"]),
        ("lead", "as", ["AA", "A"]),
        ("lead", "3 3s", ["333", "33"]),
        ("give 2", "2 3s", ["33", "32"]),
        ("give 2", "2 ks", ["KK", "K2"]),
        ("give 2", "a king", ["KA"]),
        ("give 2", "a 7", ["7A"]),
    ],
)
def test_a_line_with_two_readings_gets_a_question_whose_answers_have_one(situation, line, readings):
    ask = ask_for(situation, HAND)
    with pytest.raises(Unclear, match="Do you mean") as question:
        choose(line, HAND, ask)
    answers = re.findall("`(.+?)`", str(question.value))
    assert [ranks(choose(answer, HAND, ask)) for answer in answers] == readings


@pytest.mark.parametrize("line", ["7 7 joker", "77x", "joker, 7, 7", "two 7s and a joker"])
def test_a_wild_play_is_typed_as_its_cards(line):
    wild = position(" ".join(HAND), "4C", "4D", top="5C 5D 5H", rules="wild_jokers")
    assert ranks(choose(line, HAND, wild.ask(0))) == "77X"


def test_a_plural_is_never_one_card_or_a_2_given_away():
    hand = ("3S", "KS", "2C")
    with pytest.raises(Unclear, match="only one king"):
        choose("kings", hand, ask_for("lead", hand))
    with pytest.raises(Unclear, match="Do you mean a 3 and a 2"):
        choose("2 3s", hand, ask_for("give 2", hand))


@given(st.lists(st.sampled_from(PACK), min_size=2, max_size=20, unique=True))
def test_whatever_the_terminal_prints_can_be_typed_back(dealt):
    hand = in_order(dealt)
    wild = position(" ".join(hand), "3C", "3D", rules="wild_jokers")
    lead, held = PlayAsk(1, wild.plays(), False, offers=wild.offers()), by_rank(hand)
    moves = [
        (lead, held[o.rank][o.jokers - o.count :] + held.get("X", [])[: o.jokers])
        for o in lead.offers
    ]
    moves += [(GiveAsk(1, count), in_order(dealt[:count])) for count in (1, 2)]
    for ask, cards in moves:
        rows = (faces(cards, symbols).plain for symbols in (True, False))
        for printed in (spoken(cards), typed_form(cards), *rows):
            if not re.search("A (2|joker)|^a joker", printed):  # An ace, or an article? It asks.
                assert ranks(choose(printed, hand, ask)) == ranks(cards), printed
