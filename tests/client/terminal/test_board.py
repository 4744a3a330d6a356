import io

import pytest
from rich.cells import cell_len
from rich.console import Console

from president_client._terminal.board import board
from president_client._terminal.words import happened, now
from president_protocol.cards import PACK
from president_protocol.messages import Cleared, Ended, Finished, Gave, Played
from tests.support.peers import play_ask, roster
from tests.support.terminal import table

PILE = [{"seat": 2, "cards": ["AC"]}]
TITLES = ["neutral", "president", "loser"]


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (Played(1, ("TC", "TH")), "Bo played two 10s."),
        (Played(0, ("8C",)), "You played an 8."),
        (Gave(2, 0, 2, ("2C", "X1")), "Cy gave you a 2 and a joker."),
        (Gave(2, 1, 2, None), "Cy gave Bo two cards."),
        (Finished(1, 1), "Bo went out 1st!"),
        (Cleared(1, 0), "Bo won the pile, and you cleared it."),
        (Ended((1, 0, 2)), "The hand is over. President: Bo. Neutral: you. Loser: Cy."),
    ],
)
def test_what_happened(event, sentence):
    assert happened(event, table(titles=TITLES)) == sentence


@pytest.mark.parametrize(
    ("view", "sentence"),
    [
        ({"ask": play_ask(1)}, "Your turn: lead."),
        ({"ask": play_ask(1) | {"plays": []}, "pile": PILE}, "Your turn: you cannot beat an ace."),
        ({"ask": {"kind": "give", "id": 1, "count": 1}}, "Choose one card to give back."),
        ({"phase": "exchange", "asked": [0, 1]}, "Waiting for Auto and Bo to give cards back."),
        ({"phase": "over", "asked": [2]}, "Waiting for Cy to deal."),
        ({"asked": [1], "pile": PILE}, "Waiting for Bo to beat an ace."),
    ],
)
def test_what_happens_now(view, sentence):
    assert now(table(**view)) == sentence


@pytest.mark.parametrize("width", [24, 40, 60, 80])
def test_long_names_push_no_card_and_no_badge_off_the_screen(width):
    seats = roster(["W" * 20, "🎉" * 20, "語" * 20], claims=["語" * 20])
    seats["seats"][1] |= {"auto": "covering", "connected": False}
    known = table(seats, hand=list(PACK[32:52]), titles=TITLES, passed=[False, True, False])
    console = Console(file=io.StringIO(), width=width, color_system=None, legacy_windows=False)
    console.print(board(known, width, symbols=True, online=True))
    text = console.file.getvalue()
    assert max(map(cell_len, text.splitlines())) <= width
    assert sum(map(text.count, "♣♦♥♠")) == 20
    for badge in ("you", "host", "President", "Loser", "passed", "Auto", "offline", "`allow`"):
        assert badge in text
