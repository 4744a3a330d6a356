"""What a claim carries with it, which depends on who allowed it."""

import pytest

from president_protocol import messages as m
from tests.support.offline import KEY, OfflineTable


@pytest.fixture
def table():
    return OfflineTable("scout")


@pytest.fixture
def pair(table):
    """Ada, the host, and Bo are in their second hand, and it is Ada's turn."""
    ada, bo = table.join("Ada"), table.join("Bo")
    table.run_until(lambda: ada.view.hand_no == 2 and isinstance(ada.view.ask, m.PlayAsk))
    return ada, bo


def take_the_hosts_place(table, ada, bo):
    """Bo's second tab asks for it in a pause, which lends Bo the role that can allow it."""
    ada.drop()
    bo.do(m.Pause(on=True))
    tab = table.watch().do(m.Claim("Ada"))
    bo.do(m.Admit("Ada", allow=True)).do(m.Pause(on=False))
    return tab


def updates(client):
    return [message for message in client.inbox if isinstance(message, m.Update)]


@pytest.mark.parametrize("restart", [False, True])
def test_a_claimant_sees_what_a_spectator_does_until_the_next_deal(table, pair, restart):
    tab = take_the_hosts_place(table, *pair)
    if restart:
        table.restart()
        table.join("", pair[1].token)
    tab, tv = table.join("", tab.token), table.watch()
    assert (tab.roster.seats[0].auto, tab.roster.people[0].hand_hidden) == ("covering", True)
    table.run_until(lambda: tv.view.phase == "over")
    assert updates(tab) == updates(tv)
    assert tab.ask(m.Replay(2)) == tv.ask(m.Replay(2))
    assert {tab.say(asked).reason for asked in (m.Review(2), m.Retry(2, 1))} == {"not_your_hand"}

    table.run_until(lambda: tv.view.hand_no == 3)
    assert (tab.view.seat, bool(tab.view.hand), tab.roster.seats[0].auto) == (0, True, None)


def test_a_claimant_can_neither_move_nor_ask_about_the_cards(table, pair):
    ask = pair[0].view.ask.id
    tab = take_the_hosts_place(table, *pair)
    assert not {"auto", "hint"} & set(tab.roster.may)
    tries = (m.Auto(on=False), m.Pass(ask), m.Play(ask, ("3C",)), m.Hint(ask))
    assert [tab.refused(each) for each in tries] == [*["not_seated"] * 3, "stale_ask"]


def test_a_claimant_cannot_take_back_the_seats_last_move(table, pair):
    ada, bo = pair
    move = ada.sprouts_move()
    assert ada.do(move).latest[m.Update].undo
    tab = take_the_hosts_place(table, ada, bo)
    assert (tab.latest[m.Update].undo, tab.say(m.TakeBack(move.ask)).reason) == (None, "too_late")


def test_a_claimant_gains_nothing_by_allowing_a_third_tab(table, pair):
    tab = take_the_hosts_place(table, *pair)
    third = table.watch().do(m.Claim("Ada", connected=True))
    tab.say(m.Admit("Ada", allow=True))
    assert third.token
    assert (third.view.hand, "close" in third.roster.may) == ((), False)


def test_the_seats_own_device_passes_on_the_hand_and_the_role(table, pair):
    ada, _ = pair
    laptop = table.watch().do(m.Claim("Ada", connected=True))
    ada.say(m.Admit("Ada", allow=True))
    assert (laptop.view, "close" in laptop.roster.may) == (ada.view, True)


def test_the_owner_can_give_back_the_hand_and_the_role(table, pair):
    take_the_hosts_place(table, *pair).drop()
    phone = table.watch().do(m.Claim("Ada"))
    table.watch(KEY).do(m.Admit("Ada", allow=True))
    assert (phone.view, "close" in phone.roster.may) == (pair[0].view, True)


def test_between_hands_there_is_nothing_to_hide(table, pair):
    ada, bo = pair
    table.run_until(lambda: ada.view.phase == "over")
    assert take_the_hosts_place(table, ada, bo).view == ada.view


@pytest.mark.parametrize("restart", [False, True])
def test_a_borrower_cannot_win_the_role_for_either_tab(table, pair, restart):
    tab = take_the_hosts_place(table, *pair)
    if restart:
        table.restart()
    tab, bo = table.join("", tab.token), table.join("", pair[1].token)
    assert tab.say(m.Close()).reason == "borrowed"
    tab.do(m.Leave())
    assert (bo.roster.host_name, bo.say(m.Close()).reason) == ("Bo", "borrowed")


@pytest.mark.parametrize("restart", [False, True])
def test_a_newcomer_only_borrows_a_role_that_was_left_to_someone_offline(table, pair, restart):
    ada, bo = pair
    bo.drop()
    ada.do(m.Leave())
    if restart:
        table.restart()
    cy = table.join("Cy")
    assert (cy.roster.host_name, cy.roster.lent_by) == ("Cy", "Bo")
    assert {cy.say(request).reason for request in (m.Close(), m.Remove("Bo"))} == {"borrowed"}
    back = table.join("", bo.token)
    assert (back.roster.host_name, back.roster.lent_by) == ("Bo", None)
