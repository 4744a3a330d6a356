"""What the terminal makes of a real table's messages, with no sockets."""

import io
import re
from random import Random

import pytest
from rich.console import Console

from president_client._terminal.cast import Cast
from president_client._terminal.commands import NeedsConfirmation, request
from president_client._terminal.listener import Listener
from president_client._terminal.screens import Screen
from president_client._terminal.typed_cards import Unclear
from president_client._terminal.words import narrate
from president_protocol import messages as m
from president_rules import PRESETS
from tests.support.offline import AWAY, Client, OfflineTable


class Typist(Client):
    """A connection with a terminal on it."""

    def __init__(self, table):
        super().__init__(table)
        self._output = io.StringIO()
        self.screen = Screen(Console(file=self._output, width=200, markup=False))
        self.listener = Listener(self.screen)

    def send(self, message):
        super().send(message)
        self.listener.hear(message)

    def type(self, line):
        return self.say(request(line, self.listener.table))

    def read(self):
        """All that is new on the screen, and the table beneath it."""
        self.screen.redraw()
        text = self._output.getvalue()
        self._output.truncate(self._output.seek(0))
        return text


def seated(*names, **wanted):
    table = OfflineTable(**wanted)
    return table, *(table.connect(Typist).do(m.Join(name)) for name in names)


def finish(table, client, number):
    table.run_until(lambda: (client.view.hand_no, client.view.phase) == (number, "over"))


def test_a_move_is_taken_back_and_everyone_is_told():
    table, ada, bo = seated("Ada", "Bo")
    table.run_to_ask(ada, m.PlayAsk)
    held = ada.view.hand
    ada.do(ada.sprouts_move())
    assert "`back` takes it back" in ada.read()
    assert "`back`" not in bo.read()
    assert ada.type("back") is None
    assert ada.view.hand == held
    assert bo.read().startswith("Ada took that back.\n")
    assert "Your turn" in ada.read()
    assert ada.type("back").reason == "too_late"


def test_the_bench_is_named_and_its_people_are_told_their_turn():
    table, ada, *others = seated("Ada", "Bo", "Cy", "Di", "Ed")
    ada.type("seats 3")
    table.run_to_ask(ada, m.PlayAsk)
    di = next(each for each in others if each.view.seat is None)
    assert "You sit out this hand." in di.read()
    with pytest.raises(Unclear, match=r"on the bench|in from the next hand"):
        di.type("pass")
    ada.read()
    di.type("clap")
    assert f"{di.listener.table.name} clapped." in ada.read()
    finish(table, ada, 1)
    assert "You are in from the next hand." in di.read()
    leaving = [each for each in (ada, *others) if "You sit out the next hand." in each.read()]
    assert "Sitting out the next hand: " in di.read()
    table.run_until(lambda: ada.view.hand_no == 2)
    assert [each.view.seat for each in leaving] == [None, None]


def test_the_hosts_role_is_lent_and_comes_back():
    table, ada, bo = seated("Ada", "Bo")
    table.run_to_ask(ada, m.PlayAsk)
    ada.drop()
    assert bo.type("cover") is None
    table.wait(AWAY + 1)
    text = bo.read()
    assert "You are the host until Ada is back." in text
    assert "Bo stands in as host for Ada." in text
    with pytest.raises(Unclear, match="stands in"):
        bo.type("close")
    table.join("Ada", ada.token)
    assert "Ada is back.\nAda is the host again.\n" in bo.read()


def test_a_leaver_keeps_their_moves_and_a_place_that_they_had_won():
    table, ada, bo = seated("Ada", "Bo", seats=5, seed=1)
    table.run_until(lambda: ada.view.order and {0, 1} & set(ada.view.order))
    leaver, stayer = (ada, bo) if 0 in ada.view.order else (bo, ada)
    name = leaver.listener.table.name
    leaver.do(m.Leave())
    assert f"{name}'s place" in stayer.read()
    finish(table, stayer, 1)
    (ended,) = [line for line in stayer.read().splitlines() if line.startswith("The hand is over")]
    assert f" {name}: " in ended
    record = stayer.ask(m.Replay(1))
    story = [said for _, said in narrate(record.events, Cast.of(record, stayer.roster), 0)]
    assert any(said.startswith(f"{name} went out") for said in story)
    assert story[-1] == ended.replace(" You: ", f" {stayer.listener.table.name}: ")


def test_a_bot_that_finishes_a_leavers_hand_has_the_later_moves_and_the_place():
    table, ada, bo = seated("Ada", "Bo")
    table.run_until(lambda: ada.view.hand_no and ada.view.counts[1] < 12)
    bo.do(m.Leave())
    finish(table, ada, 1)
    record, bot = ada.ask(m.Replay(1)), ada.roster.seats[1].name
    story = list(narrate(record.events, Cast.of(record, ada.roster), 0))
    players = [
        said.split()[0] for event, said in story if type(event) is m.Played and event.seat == 1
    ]
    assert (players[0], players[-1]) == ("Bo", bot)
    assert f" {bot}: " in story[-1][1]


def test_the_tables_own_titles_stand_everywhere_as_text():
    table, ada = seated("Ada", rules=PRESETS["classic"].names)
    assert ada.type("title president [red]Boss{0}") is ada.type("title loser حثالة") is None
    assert ada.type("title neutral حثالة").reason == "same_title"
    assert "The titles are now: [red]Boss{0}, Vice-President, Neutral" in ada.read()
    finish(table, ada, 1)
    ada.type("last hand")
    finish(table, ada, 2)
    ada.do(m.Recall())
    text = ada.read()
    assert "Everyone sits in order of title." in text
    assert "The [red]Boss{0} leads: " in text
    assert "What an evening!\n[red]Boss{0} of the evening: " in text
    assert "Loser" not in text.replace("Vice-Loser", "")
    assert "President" not in text.replace("Vice-President", "")


def test_a_wild_play_is_offered_typed_and_called_out():
    table, ada = seated("Ada", rules=("wild_jokers",))

    def needs_a_joker():
        ask = ada.view.ask
        plays = ask.plays if isinstance(ask, m.PlayAsk) else ()
        plain = {play.rank for play in plays if not play.jokers}
        return plain and [play for play in plays if play.rank not in plain]

    table.run_until(needs_a_joker)
    line = next(part for part in ada.read().splitlines()[-1].split("`") if ", joker" in part)
    assert ada.type(line) is None
    assert "joker. A joker stands in for a" in ada.read()


EFFECTS = ("jack_back", "fives_skip", "sevens_pass", "tens_discard")


@pytest.mark.parametrize(
    ("rules", "seats", "sights"),
    [
        (
            (*PRESETS["daifugo"].names, *EFFECTS),
            4,
            ["A run!", "Locked to ", "high on this pile", "You discarded", r"Give \w+ one"],
        ),
        (PRESETS["french"].names, 4, ["Quick! Complete the four", "Completed!", "or miss a turn"]),
        # The last of these is a card and its twin.
        (("runs", "wild_jokers"), 12, ["> 12 |  12 ", "out 11th", "(10|[2-9JQKA])(.) \\1\\2"]),
    ],
    ids=["daifugo", "french", "twelve"],
)
def test_whole_hands_are_played_by_typing_what_the_screen_offers(rules, seats, sights):
    table, ada = seated("Ada", rules=rules, seats=seats)
    seen, random = "", Random(1)
    while not all(re.search(sight, seen) for sight in sights):
        assert ada.view.hand_no < 12, [sight for sight in sights if not re.search(sight, seen)]
        table.run_until(lambda: ada.view.ask)
        seen += (text := ada.read())
        try:
            assert ada.type(random.choice(re.findall("`(.+?)`", text.splitlines()[-1]))) is None
        except NeedsConfirmation as sure:
            ada.do(sure.request)
