from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president_client._terminal.commands import NeedsConfirmation, request
from president_client._terminal.typed_cards import Unclear
from president_protocol import messages as m
from president_protocol.codec import MSGPACK
from tests.support.peers import play_ask, roster
from tests.support.terminal import table


def busy_table():
    """Our turn. Bo is idle, and someone is claiming Cy, who is offline."""
    seats = roster(claims=["Cy"], may_cover=[1], away=["Cy"], title_names={"neutral": "Citizen"})
    seats["seats"][2]["connected"] = False
    return table(seats, ask=play_ask(4))


@pytest.mark.parametrize(
    ("lines", "cards"),
    [
        (["7 7", "77", " 7,7 ", "7c7h", "7♣ 7♥", "two 7s", "play 7 7", "7 7C"], "7C 7H"),
        (["7h", "7H", "7♥\ufe0f"], "7H"),
        (["10", "t", "T", "ten", "10d"], "TD"),
        (["1010", "10 10", "tt", "10t", "two tens"], "TD TS"),
        (["jj", "JJ", "j, J", "jack jack", "Two Jacks"], "JC JS"),
        (["joker", "JOKER", "x"], "X1"),
        (["2"], "2D"),
        (["j joker", "jjoker"], "JC X1"),  # Only the server knows the rules.
    ],
)
def test_cards_are_read_as_people_type_them(lines, cards):
    for line in lines:
        assert sorted(request(line, busy_table()).cards) == cards.split(), line


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("PASS", m.Pass(4)),
        ("p", m.Pass(4)),
        ("Deal", m.Deal(4)),
        ("auto", m.Auto(on=True)),
        ("auto  OFF", m.Auto(on=False)),
        ("pause", m.Pause(on=True)),
        ("resume", m.Pause(on=False)),
        ("leave", m.Leave()),
        ("cover", m.Cover(1)),
        ("claim cy", m.Claim("Cy")),
        ("join Mary Ann", m.Join("Mary Ann")),
        ("allow", m.Admit("Cy", allow=True)),
        ("deny CY", m.Admit("Cy", allow=False)),
        ("remove bo", m.Remove("Bo")),
        ("seats 5", m.Configure(seats=5)),
        ("level Ace", m.Configure(level="ace")),
        ("speed fast", m.Configure(speed="fast")),
        ("lock", m.Configure(locked=True)),
        ("order 2, 3, 1", m.Arrange((1, 2, 0))),
        ("rules Gentle", m.Configure(rules=("loser_leads", "light_exchange"))),
        ("rules match skips, 8s clear", m.Configure(rules=("match_skips", "eights_clear"))),
        ("`rules none`.", m.Configure(rules=())),
        ("timer 30s", m.Configure(timer=30)),
        ("timer off", m.Configure(timer=0)),
        ("hints off", m.Configure(hints=False)),
        ("Last hand", m.Configure(last_hand=1)),
        ("play on", m.Configure(last_hand=0)),
        ("skip", m.Hurry()),
        ("Take back", m.TakeBack(0)),
        ("move bo UP", m.Shift("Bo", -1)),
        ("title neutral", m.Configure(title_names={})),
        *(
            (line, m.Configure(title_names={"neutral": "Citizen", "vice_loser": "High Scum"}))
            for line in ("title vice loser High Scum", "Title Vice-Loser: High  Scum")
        ),
        ("name Mary  Ann", m.Rename("Mary Ann")),
        ("Wow!", m.React("wow")),
    ],
)
def test_commands(line, message):
    assert request(line, busy_table()) == message


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("7 banana 7", 'Could not read "banana"'),
        ("1", 'Could not read "1"'),
        ("k", "You have no kings"),
        ("777", "You have only two 7s"),
        ("joker joker", "You have only one joker"),
        ("7d", "You have no such 7"),
        ("play", "Name the cards"),
        ("seats 13", "3, 4, 5, 6, 7, 8, 9, 10, 11 or 12"),
        ("level s", "sprout, scout, ace or shark"),
        ("remove", "Bo or Cy"),
        ("order 1 1 2", "every seat's number once"),
        ("rules revolutoin", "Did you mean revolution"),
        ("timer 601", "up to 600"),
        ("name", "your new name"),
        ("title boss", "president, vice-president"),
        ("move bo", "up or down"),
    ],
)
def test_what_cannot_be_read_gets_a_clear_word(line, complaint):
    with pytest.raises(Unclear, match=complaint):
        request(line, busy_table())


def test_twelve_seats_are_arranged_by_their_numbers():
    twelve = table(roster("ABCDEFGHIJKL"))
    assert request("order 12 11 10 9 8 7 6 5 4 3 2,1", twelve).order == tuple(range(12))[::-1]


def test_the_same_cards_are_given_when_that_is_the_ask():
    giving = table(ask={"kind": "give", "id": 2, "count": 2})
    assert request("7 j", giving) == m.Give(2, ("7C", "JC"))


def test_what_cannot_be_taken_back_waits_for_a_yes():
    last = {"rank": "X", "count": 1, "cards": ["X1"], "demotes": "clean_finish"}
    ask = play_ask(4) | {"plays": [last]}
    last_card = table(roster(may=["afresh", "close"]), hand=["X1"], ask=ask)
    for line, warning, message in [
        ("joker", "demotes you", m.Play(4, ("X1",))),
        ("afresh", "title will go", m.Continue(afresh=True)),
        ("close", "deletes the table", m.Close()),
    ]:
        with pytest.raises(NeedsConfirmation, match=warning) as caught:
            request(line, last_card)
        assert caught.value.request == message
    with pytest.raises(Unclear, match="Only the host"):
        request("close", table(roster(host=1)))


def test_a_move_with_no_ask_says_why():
    on_auto = roster()
    on_auto["seats"][0]["auto"] = "chosen"
    with pytest.raises(Unclear, match="not your turn"):
        request("77", table())
    with pytest.raises(Unclear, match="Auto is playing"):
        request("pass", table(on_auto))
    assert request("auto", table(on_auto)) == m.Auto(on=False)


@given(
    st.sampled_from(
        ["", "two ", "seats ", "order ", "claim ", "rules ", "timer ", "title loser ", "7"]
    ),
    st.text(),
)
def test_any_line_is_a_valid_message_or_unclear(start, rest):
    with suppress(Unclear):
        message = request(start + rest, busy_table())
        assert MSGPACK.decode_client(MSGPACK.encode(message)) == message
