import io
import re
from pathlib import Path

import pytest
from attrs import fields_dict
from rich.cells import cell_len
from rich.console import Console

from president_client._cli.catalogue import english
from president_client._terminal import house
from president_client._terminal.board import board
from president_client._terminal.evening import grid
from president_client._terminal.news import rule_changes
from president_client._terminal.words import narrate, now
from president_protocol.cards import PACK
from president_protocol.messages import (
    Call,
    Cleared,
    Demoted,
    Discarded,
    Ended,
    Finished,
    Gave,
    Passed,
    Played,
    Player,
    Result,
    Results,
    Revolution,
    Skipped,
)
from president_rules import Rules, ranks
from tests.support.catalogue import ENGLISH
from tests.support.peers import play_ask, roster
from tests.support.terminal import table

PILE = [{"seat": 2, "cards": ["AC"]}]
GIVE = {"kind": "give", "id": 1, "count": 2}
TITLES = ["neutral", "president", "loser"]


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (Played(1, ("TC", "TH")), "Bo played two 10s."),
        (Played(0, ("8C",)), "You played an 8."),
        (Gave(2, 0, 2, ("2C", "X1")), "Cy gave you a 2 and a joker."),
        (Gave(2, 1, 2, None), "Cy gave Bo 2 cards."),
        (Finished(1, 1), "Bo went out 1st."),
        (Cleared(1, 0), "Bo won the pile, and you cleared it."),
        (Cleared(1, 1, "eights_clear"), "8s clear the pile. Bo won the pile and cleared it."),
        (Cleared(1, 1, "later"), "later. Bo won the pile and cleared it."),
        (Played(1, ("7C",), (Call("match"),)), "Bo played a 7. Matched!"),
        (
            Played(1, ("3C", "3D"), (Call("twos_match", rank="3"),)),
            "Bo played two 3s. 3s must match the count.",
        ),
        (
            Gave(1, 2, 1, None, calls=(Call("three_leads", 0),)),
            "Bo gave Cy one card. You have the 3 of clubs, and lead.",
        ),
        (Revolution(1, True), "Revolution! 3s are high."),
        (Revolution(1, True, "jack_back"), "Jack! 3s are high on this pile."),
        (Discarded(0, ("4C", "4D")), "You discarded two 4s."),
        (Gave(1, 2, 1, ("4C",), reason="sevens_pass"), "Bo gave Cy a 4."),
        (Passed(1, (Call("match_or_pass"),)), "Bo passed. That pass only misses a turn."),
        (Played(1, ("9C", "9Cb", "9D", "9H", "9Sb")), "Bo played five 9s."),
        (Finished(1, 11), "Bo went out 11th."),
        (Skipped(0), "Skipped! You miss a turn."),
        (Demoted(1, 3, "president_falls"), "President falls! Bo is demoted."),
        (Ended((1, 0, 2)), "The hand is over. Bo: President. You: Neutral. Cy: Loser."),
    ],
)
def test_what_happened(event, sentence):
    assert list(narrate([event], table(titles=TITLES).cast)) == [(event, sentence)]


def test_trumps_that_clear_are_named_by_the_play_before():
    *_, (_, said) = narrate([Played(1, ("3C",)), Cleared(1, 1, "twos_clear")], table().cast)
    assert said.startswith("3s clear the pile.")


@pytest.mark.parametrize(
    ("view", "sentence"),
    [
        ({"ask": play_ask(1)}, "Your turn: lead any card, or a set."),
        ({"ask": play_ask(1) | {"plays": []}, "pile": PILE}, "You can't beat an ace, so pass."),
        ({"ask": {"kind": "give", "id": 1, "count": 1}}, "Give one card back."),
        ({"phase": "exchange", "asked": [1, 2]}, "Waiting for Bo and Cy to give cards back."),
        (
            {"ask": play_ask(1) | {"can_match": True}, "pile": PILE},
            "Your turn: beat or match an ace.",
        ),
        ({"phase": "over", "asked": [2], "titles": TITLES}, "Cy deals the next hand."),
        ({"phase": "over", "asked": [1], "titles": TITLES}, "Bo starts the next hand."),
        ({"asked": [1], "pile": PILE}, "Bo's turn."),
        ({"asked": [0]}, "Auto is playing for you."),
        ({"ask": GIVE | {"rule": "sevens_pass", "to": 1}}, "Give Bo 2 cards."),
        ({"ask": GIVE | {"rule": "tens_discard"}}, "Discard 2 cards."),
        ({"ask": play_ask(-1) | {"optional": True}}, "Quick! Complete the four with a 7."),
        (
            {"ask": play_ask(1) | {"must_match": True}, "pile": PILE},
            "Your turn: match an ace, or pass.",
        ),
        ({"ask": play_ask(1), "pile": PILE, "rules": ["suit_lock"]}, "Your turn: beat A♣."),
    ],
)
def test_what_happens_now(view, sentence):
    assert now(table(**view)) == sentence


def drawn(picture, width=80):
    console = Console(file=io.StringIO(), width=width, color_system=None, legacy_windows=False)
    console.print(picture)
    return console.file.getvalue()


def test_a_revolution_turns_the_hand_round():
    text = drawn(board(table(reversed=True, ranks=ranks(True)), 80, symbols=False, online=True))
    assert "Hand  2  J J  10 10  7 7  joker" in text
    assert "3s are high" in text


def test_suits_a_lock_and_a_turned_order_are_shown_in_ascii_too():
    pile = [{"seat": 1, "cards": ["9H", "9S"]}]
    locked = table(rules=["suit_lock"], lock="HS", turned=True, pile=pile, ask=play_ask(1))
    text = drawn(board(locked, 80, symbols=False, online=True))
    assert text.isascii()
    for shown in "Locked to hearts and spades.", "2s are high on this pile", "9h 9s", "7c 7h  10d":
        assert shown in text


def test_every_key_in_the_terminal_has_a_sentence():
    """A missing one would only leave a gap on the screen."""
    sections = "|".join({key.partition(".")[0] for key in ENGLISH})
    source = "".join(p.read_text("utf-8") for p in Path(house.__file__).parent.glob("*.py"))
    keys = set(re.findall(rf"[\"']((?:{sections})(?:\.\w+)+)[\"']", source))
    keys |= {f"card.{key}" for key in house._USUAL_GAME}
    assert len(keys) > 40
    assert [key for key in keys if not english(key)] == []


def test_every_house_rule_has_a_sentence():
    assert not [line for line in house.explained(fields_dict(Rules), {}) if "too old" in line]


def test_it_says_why_the_other_cards_cannot_go():
    barred = [
        {"ranks": "7T", "reason": "too_low"},
        {"ranks": "J", "reason": "wrong_count", "count": 3},
        {"ranks": "2", "reason": "wrong_count", "call": {"rule": "twos_match", "rank": "2"}},
    ]
    text = drawn(
        board(table(ask=play_ask(1) | {"barred": barred}), 200, symbols=True, online=True), 200
    )
    assert "Not 7 10: That does not beat the top of the pile. Not J: Choose exactly 3" in text
    assert "Not 2: 2s must match the count." in text


@pytest.mark.parametrize(
    ("before", "after", "news"),
    [
        (["revolution"], ["open_pass"], "the house rule open_pass: Revolution off, Open pass on."),
        ([], None, "The change is called off: this table keeps the house rule revolution."),
    ],
)
def test_a_change_of_rules_says_what_changed(before, after, news):
    told = table(roster(rules=["revolution"], next_rules=after, credited=["Ada", "Bo", "Cy"]))
    assert next(rule_changes(before, told.roster)).endswith(news)


@pytest.mark.parametrize(("hands", "width"), [(2, 80), (60, 80), (500, 24)])
def test_the_grid_shows_the_latest_hands_that_fit(hands, width):
    names, titles = ("Ada", "語" * 20, "Cy"), ("president", "neutral", "loser")
    played = [Result(n + 1, names, (0, 1, 2), (), titles, (0, 1, 2)) for n in range(hands)]
    results = Results(tuple(played), tuple(Player(name, False) for name in names))
    text = drawn(grid(played, 1, results, table().titles, width), width)
    heading, *rows = (line.split() for line in text.splitlines()[1:5])
    assert max(map(cell_len, text.splitlines())) <= width
    assert heading[-1] == str(hands)
    assert [row[1:] for row in rows] == [[mark] * (len(heading) - 1) for mark in "PNL"]


@pytest.mark.parametrize("width", [24, 40, 60, 80])
def test_long_names_push_no_card_and_no_badge_off_the_screen(width):
    seats = roster(["W" * 20, "🎉" * 20, "語" * 20], may_admit=["語" * 20])
    seats["seats"][1] |= {"auto": "covering", "connected": False}
    known = table(seats, hand=list(PACK[32:52]), titles=TITLES, passed=[False, True, False])
    text = drawn(board(known, width, symbols=True, online=True), width)
    assert max(map(cell_len, text.splitlines())) <= width
    assert sum(map(text.count, "♣♦♥♠")) == 20
    for badge in ("you", "host", "President", "Loser", "passed", "Auto", "offline", "`allow`"):
        assert badge in text
