"""Completing four out of turn: who is told, who wins a race, and how long the bots hold back."""

import pytest

from president_protocol import messages as m
from president_protocol.cards import PACK
from president_server.table import dealing
from tests.support.offline import AWAY, OfflineTable

SEVENS = ("7D", "7H", "7S")


def stack(monkeypatch, holder):
    """Four seats. Seat 0 leads and holds the 7♣, and `holder` has the other 7s, or nobody does."""
    places = [0, 1, 2, 3] if holder is None else [0, holder, holder + 4, holder + 8]
    deck = [card for card in PACK if card[0] != "7"]
    for place, card in zip(places, ("7C", *SEVENS), strict=True):
        deck.insert(place, card)
    monkeypatch.setattr(dealing, "draw", lambda titles, random: (tuple(deck), 3))


@pytest.fixture
def begin(monkeypatch):
    def begin(names, holder, **settings):
        """Seat the people, and have the first lead a 7."""
        stack(monkeypatch, holder)
        table = OfflineTable(seats=4, rules=("completion",))
        people = [table.join(name) for name in names]
        people[0].do(m.Configure(**{"hints": False, **settings})).do(m.Deal(1))
        people[0].do(m.Play(people[0].view.ask.id, ("7C",)))
        return table, *people

    return begin


def test_the_first_move_stands_and_the_other_player_is_told_who_was_quicker(begin):
    _, _, bo, cy = begin(["Ada", "Bo", "Cy"], holder=2)
    turn, chance = bo.view.ask, cy.view.ask
    assert (chance.optional, cy.view.asked) == (True, (1,))
    cy.do(m.Play(chance.id, SEVENS))
    error = bo.say(m.Play(turn.id, turn.plays[0].cards))
    assert (error.code, error.reason, error.params) == ("stale_ask", "quicker", {"name": "Cy"})
    assert (bo.view.pile, bo.view.turn, cy.latest[m.Update].undo) == ((), 2, None)

    _, _, bo, cy = begin(["Ada", "Bo", "Cy"], holder=2)
    bo.do(m.Play(turn.id, turn.plays[0].cards))
    assert cy.say(m.Play(chance.id, SEVENS)).params == {"name": "Bo"}


def test_the_chance_keeps_its_id_through_a_pass_a_take_back_a_restart_and_the_turn(begin):
    table, _, bo, cy = begin(["Ada", "Bo", "Cy"], holder=2, hints=True)
    chance, turn = cy.view.ask.id, bo.view.ask.id
    bo.do(m.Pass(turn)).do(m.TakeBack(turn)).do(m.Pass(bo.view.ask.id))
    table.restart()
    cy = table.join("", cy.token)
    assert (cy.view.asked, cy.view.ask.optional) == ((2,), False)
    assert cy.do(m.Pass(chance)).view.asked == (2,), "to let the chance go is not to pass"
    assert cy.say(m.Play(chance, cy.view.hand[-1:])).reason == "must_complete"
    assert cy.do(m.Play(chance, SEVENS)).view.pile == ()
    assert cy.refused(m.Play(chance, SEVENS)) == "stale_ask"


def test_letting_a_chance_go_changes_nothing_and_nothing_waits_for_one(begin):
    table, ada, _, cy = begin(["Ada", "Bo", "Cy"], holder=2)
    heard, before = len(ada.inbox), table.state()
    cy.do(m.Pass(cy.view.ask.id))
    assert (len(ada.inbox), table.state()) == (heard, before)
    table.wait(AWAY + 1)
    assert [seat.idle for seat in ada.roster.seats] == [False, True, False, False]


@pytest.mark.parametrize("speed", ["fast", "slow"])
def test_no_bot_moves_on_an_open_set_for_one_and_a_half_paces(begin, speed):
    table, _ = begin(["Ada"], holder=None, speed=speed)
    assert table.next_wake() >= 1.5


@pytest.mark.parametrize("holder", [1, 3])
def test_a_bot_completes_within_that_time_on_its_turn_or_out_of_it(begin, holder):
    table, ada = begin(["Ada"], holder)
    assert 1 < table.next_wake() < 1.5
    assert ada.latest[m.Update].events == (
        m.Played(holder, SEVENS),
        m.Cleared(holder, 3, "completion"),
    )


def test_auto_completes_for_its_seat_and_a_pass_in_advance_is_told_to_wait(begin):
    table, ada, bo, cy = begin(["Ada", "Bo", "Cy"], holder=2)
    assert bo.latest[m.Update].hold == 1.5
    assert cy.do(m.Auto(on=True)).view.ask is None
    table.next_wake()
    assert ada.latest[m.Update].events[0] == m.Played(2, SEVENS)


def test_a_pass_in_advance_is_told_to_leave_time_for_a_take_back(begin):
    _, _, bo = begin(["Ada", "Bo"], holder=None, hints=True)
    assert bo.latest[m.Update].hold == 2


def test_nobody_else_can_tell_who_could_complete(begin):
    """Two deals that differ only in who holds the 7s. The people never complete."""
    seen = []
    for holder in (2, 3):
        table, ada, bo, cy, di = begin(["Ada", "Bo", "Cy", "Di"], holder, timer=20)
        table.watch()
        told = [(client, len(client.inbox)) for client in (ada, bo, table.clients[-1])]
        bo.do(m.Auto(on=True))
        times = [table.next_wake(), table.live.deadline()]
        seen.append((times, [client.inbox[since - 1 :] for client, since in told]))
        assert (cy, di)[holder - 2].inbox != (di, cy)[holder - 2].inbox
    assert seen[0] == seen[1]


def test_a_person_who_reacts_in_a_second_over_a_slow_link_is_in_time(begin):
    table, _, bo, cy = begin(["Ada", "Bo", "Cy"], holder=2, speed="fast")
    bo.do(m.Auto(on=True))
    table.wait(0.15 + 1 + 0.15)
    assert cy.do(m.Play(cy.view.ask.id, SEVENS)).view.turn == 2
