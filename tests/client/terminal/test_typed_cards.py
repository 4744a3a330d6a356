import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president_client._terminal.board import faces
from president_client._terminal.text import spoken, typed_form
from president_client._terminal.typed_cards import Unclear, choose
from president_protocol.cards import PACK, TWO_PACKS, in_order
from president_protocol.messages import GiveAsk
from tests.support.positions import position

HAND = tuple("3C 3H 3S 6C 6D 7C 7S KC KD KS AH AS 2D X1".split())  # noqa: SIM905


def ask_for(situation, hand):
    """`lead`, a top play such as `5x2`, or `give 2`."""
    if situation.startswith("give"):
        return GiveAsk(1, int(situation[-1]))
    top = "" if situation == "lead" else " ".join("5" + s for s in "CDH"[: int(situation[-1])])
    return position(" ".join(hand), "4C", "4D", top=top).ask(0)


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
        assert ranks(choose(line, HAND, ask_for(situation, HAND)).cards) == meant, line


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
    assert [ranks(choose(answer, HAND, ask).cards) for answer in answers] == readings


@pytest.mark.parametrize("line", ["7 7 joker", "77x", "joker, 7, 7", "two 7s and a joker"])
def test_a_wild_play_is_typed_as_its_cards(line):
    wild = position(" ".join(HAND), "4C", "4D", top="5C 5D 5H", rules="wild_jokers")
    assert ranks(choose(line, HAND, wild.ask(0)).cards) == "77X"


def test_a_plural_is_never_one_card_or_a_2_given_away():
    hand = ("3S", "KS", "2C")
    with pytest.raises(Unclear, match="only one king"):
        choose("kings", hand, ask_for("lead", hand))
    with pytest.raises(Unclear, match="Do you mean a 3 and a 2"):
        choose("2 3s", hand, ask_for("give 2", hand))


SUITED = "4H 4S 5H 5S 6D 6H 6S 7H TC JC QC KS X1"


def suited(line, top="", hand=SUITED):
    ask = position(hand, "3C", "3D", top=top, rules="runs wild_jokers").ask(0)
    return " ".join(choose(line, hand.split(), ask, suits=True).cards)


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        (["4 5 6h", "456h", "4-6h", "4h-6h", "4H5H6H", "4♥ 5♥ 6♥", "6 5 4h", "4h 5 6"], "4H 5H 6H"),
        (["4 to 6 of hearts", "4 5 6 hearts", "456 h", "4-5-6 ♥", "4 \u2013 6♡"], "4H 5H 6H"),
        (["♥4♥5♥6", "♥\ufe0f4 5 6", "4♥\ufe0f5♥\ufe0f6♥\ufe0f", "four five six h"], "4H 5H 6H"),
        (["4 5 6s", "456s", "4-6s", "4s 5s 6s", "4 5 6 spades"], "4S 5S 6S"),
        (["4-7", "4567", "7-4"], "4H 5H 6H 7H"),
        (["10 j q", "10jq", "tjq", "10-q", "ten to queen"], "TC JC QC"),
        (["4♥ 5♥ X", "45hx", "4 5h joker", "5h x 4"], "4H 5H X1"),
        (["x 4h 5h", "joker 45h"], "X1 4H 5H"),
        (["4h x 6", "4 x 6h", "4h-x-6h"], "4H X1 6H"),
        (["4 x 6s", "4s joker 6s"], "4S X1 6S"),
        (["4s", "4♠", "4 of spades"], "4S"),
        (["44", "fours", "4's", "4s 4h"], "4H 4S"),
        (["k", "ks", "king"], "KS"),
    ],
)
def test_runs_and_suits_are_read_as_people_type_them(lines, meant):
    for line in lines:
        assert suited(line) == meant, line


@pytest.mark.parametrize(
    ("line", "readings"),
    [("4", ["4H", "4S"]), ("4 5 6", ["4H 5H 6H", "4S 5S 6S"]), ("6 6d", ["6D 6H", "6D 6S"])],
)
def test_a_suit_is_never_guessed(line, readings):
    with pytest.raises(Unclear, match="Do you mean") as question:
        suited(line)
    assert [suited(answer) for answer in re.findall("`(.+?)`", str(question.value))] == readings


def test_a_joker_goes_to_the_other_end_if_only_that_is_legal():
    assert suited("x 4h 5h", top="X2 4D 5D") == "4H 5H X1"


@pytest.mark.parametrize("line", ["4-", "-4", "♥", "to 6"])
def test_half_a_run_is_not_read(line):
    with pytest.raises(Unclear, match="Could not read"):
        suited(line)


def test_a_gift_needs_its_suits_only_where_there_is_a_choice():
    def given(line):
        return " ".join(choose(line, SUITED.split(), GiveAsk(1, 2), suits=True).cards)

    assert (given("44"), given("7 k"), given("6d 7")) == ("4H 4S", "7H KS", "6D 7H")
    with pytest.raises(Unclear, match="Which 6: `6d`, `6h` or `6s`"):
        given("6 7")


@given(
    st.sampled_from([PACK, TWO_PACKS]).flatmap(
        lambda pack: st.lists(st.sampled_from(pack), min_size=2, max_size=14, unique=True)
    ),
    st.booleans(),
)
def test_whatever_the_terminal_prints_can_be_typed_back(dealt, suits):
    hand, rules = in_order(dealt), "wild_jokers" + " runs" * suits
    lead = position(" ".join(hand), *["3C"] * 8, rules=rules).ask(0)
    moves = [(lead, play.cards) for play in lead.plays]
    moves += [(GiveAsk(1, count), in_order(dealt[:count])) for count in (1, 2)]
    for ask, cards in moves:
        rows = (faces(cards, symbols, suits).plain for symbols in (True, False))
        for printed in (spoken(cards, suits), typed_form(cards, suits), *rows):
            if not re.search("A (2|joker)|^a joker", printed):  # An ace, or an article? It asks.
                chosen = choose(printed, hand, ask, suits).cards
                assert typed_form(chosen, suits) == typed_form(cards, suits), printed
