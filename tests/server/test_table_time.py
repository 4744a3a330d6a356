"""Pace, standing still, and people who drop or wander off."""

import pytest

from president_protocol import messages as m
from tests.support.offline import AWAY, OfflineTable


@pytest.fixture
def table():
    return OfflineTable()


@pytest.fixture
def pair(table):
    """Ada, the host, is to play, and Bo is at the table too."""
    ada, bo = table.join("Ada"), table.join("Bo")
    table.run_to_ask(ada, m.PlayAsk)
    return ada, bo


def pauses(table, client):
    """For one hand in which nobody needs to speak: (the event before, the move) -> the pause."""
    found = {}
    while client.view.phase != "over":
        before = client.latest[m.Update].events
        pause = round(table.next_wake(), 6)
        found[before and before[-1].type, client.latest[m.Update].events[0].type] = pause
    return found


@pytest.mark.parametrize(
    ("pace", "speed", "play"),
    [(1, "normal", 1), (2, "normal", 2), (1, "fast", 0.5), (0, "slow", 0)],
)
def test_a_play_takes_the_pace_a_pass_half_and_a_won_pile_is_left_to_be_read(pace, speed, play):
    table = OfflineTable(pace=pace, speed=speed, bots_only=True)
    tv = table.watch()
    found = pauses(table, tv)
    assert tv.roster.pace == play
    assert (found["played", "played"], found["played", "passed"]) == (play, play / 2)
    assert found["cleared", "played"] == 2 * play
    assert table.next_wake() == pytest.approx(8 * play), "a bot lets people read the result"


def test_bots_hurry_once_every_person_is_out():
    table = OfflineTable("ace", seats=8, seed=1)
    ada = table.join("Ada")
    table.run_until(lambda: ada.view.phase == "play" and not ada.view.hand)
    assert max(pauses(table, ada).values()) < 1


def test_a_bots_only_table_plays_only_while_it_is_watched():
    table = OfflineTable(bots_only=True)
    assert table.live.deadline() is None
    tv = table.watch()
    table.wait(600)
    assert tv.view.hand_no > 2
    tv.drop()
    assert table.live.deadline() is None


def test_nothing_is_played_while_everyone_is_at_dinner_with_the_tv_on(table, pair):
    tv = table.watch()
    pair[1].do(m.Auto(on=True))
    for person in pair:
        person.drop()
    seq = tv.seq
    assert table.live.deadline() is None
    table.wait(3600)
    assert table.join("", pair[0].token).view.ask == pair[0].view.ask
    assert tv.seq == seq


def test_auto_covers_a_locked_phone_until_it_is_back_and_the_host_passes_on(table, pair):
    ada, bo = pair
    ada.drop()
    assert not bo.roster.seats[0].connected
    table.wait(AWAY - 1)
    assert bo.roster.seats[0].auto is None
    table.wait(1)
    assert (bo.roster.seats[0].auto, bo.roster.host) == ("covering", 1)
    table.run_until(lambda: bo.view.hand_no == 2 and bo.view.turn == 0)
    back = table.join("", ada.token)
    assert (back.roster.seats[0].auto, back.seq, back.view.ask.kind) == (None, bo.seq, "play")


def test_the_wait_starts_at_the_ask_and_leaves_out_time_standing_still(table, pair):
    ada, bo = pair
    bo.drop()
    table.wait(AWAY - 1)
    table.run_until(lambda: ada.view.turn == 1)
    table.wait(10)
    ada.do(m.Pause(on=True))
    table.wait(3600)
    ada.do(m.Pause(on=False))
    assert table.next_wake() == pytest.approx(AWAY - 10)
    assert ada.roster.seats[1].auto == "covering"


def test_a_wanderers_seat_can_be_handed_to_auto_and_one_tap_takes_it_back(table, pair):
    ada, bo = pair
    ask = ada.view.ask
    table.wait(AWAY - 1)
    assert {bo.refused(m.Cover(seat)) for seat in (0, 1, 2, 7)} == {"not_possible"}
    table.wait(600)
    assert (bo.roster.seats[0].idle, ada.view.ask) == (True, ask), "nothing happens by itself"
    assert table.watch().refused(m.Cover(0)) == "not_seated"
    bo.do(m.Cover(0))
    assert (ada.view.ask, ada.roster.seats[0].auto) == (None, "covering")
    assert (ada.do(m.Auto(on=False)).view.ask, ada.roster.host) == (ask, 0)


@pytest.mark.parametrize("drops", [False, True])
def test_absence_is_counted_across_the_asks_that_a_short_timer_ends(table, pair, drops):
    ada, bo = pair
    ada.do(m.Configure(timer=AWAY // 3))
    if drops:
        ada.drop()
    else:
        table.clients.remove(ada)  # She has walked off.
    for _ in range(4):
        table.run_until(lambda: bo.view.turn == 0)
        table.run_until(lambda: bo.view.turn != 0)
    seat = bo.roster.seats[0]
    assert (seat.auto, bo.roster.may_cover) == (("covering", ()) if drops else (None, (0,)))


def test_a_move_that_was_too_late_for_the_timer_is_told_so_also_after_a_cut(table, pair):
    ada, _ = pair
    move = ada.do(m.Configure(timer=5)).sprouts_move()
    ada.drop()
    table.wait(7)
    refusal = table.join("", ada.token).say(move)
    assert (refusal.code, refusal.reason) == ("stale_ask", "timed_out")


def test_a_host_who_was_gone_before_the_first_deal_is_waited_for_and_covered_as_usual(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    ada.drop()
    table.wait(AWAY)
    table.run_until(lambda: bo.view.turn == 0)
    assert not bo.roster.seats[0].idle
    assert (table.next_wake(), bo.roster.seats[0].auto) == (AWAY, "covering")


def test_moving_at_last_ends_being_idle(table, pair):
    ada, bo = pair
    table.wait(AWAY)
    ada.do(ada.sprouts_move())
    assert not bo.roster.seats[0].idle


def test_bots_finish_a_deserted_hand_for_someone_waiting_to_join(table, pair):
    cy = table.join("Cy")
    pair[0].do(m.Configure(locked=True)).do(m.Pause(on=True))
    for person in pair:
        person.do(m.Leave())
    table.run_until(lambda: cy.view.hand)
    assert (cy.roster.host, cy.roster.locked) == (cy.view.seat, False)
