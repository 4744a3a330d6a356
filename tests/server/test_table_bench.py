"""More people than seats, who take turns to sit out."""

from collections import Counter

import pytest

from president_protocol import messages as m
from tests.support.offline import AWAY, OfflineTable


@pytest.fixture
def table():
    return OfflineTable(pace=0)


def crowd(table, size):
    return {name: table.join(name) for name in "ABCDEFGHIJKLMNOP"[:size]}


def seated(client):
    return [seat.name for seat in client.roster.seats]


def finish(table, client, hand_no):
    table.run_until(lambda: (client.view.hand_no, client.view.phase) == (hand_no, "over"))


def deal(table, client):
    hand_no = client.view.hand_no
    table.run_until(lambda: client.view.hand_no > hand_no)


def test_sixteen_are_let_in_and_the_latest_watch_from_the_bench(table):
    people = crowd(table, 16)
    late = people["P"]
    assert (late.roster.joining, late.view.seat, late.view.hand) == (tuple("IJKLMNOP"), None, ())
    refusal = table.connect().say(m.Join("Q"))
    assert (refusal.code, refusal.params) == ("table_full", {"max": 16})
    assert table.watch().roster.door == refusal


def test_eleven_people_play_eleven_hands_and_each_plays_at_least_six(table):
    a, played = crowd(table, 11)["A"], Counter()
    for hand_no in range(1, 12):
        finish(table, a, hand_no)
        played.update(seated(a))
    assert len(played) == 11
    assert min(played.values()) >= 6
    assert len(a.ask(m.Recall()).players) == 11


def test_the_lowest_placed_of_the_longest_in_sit_out_and_their_seats_keep_their_titles(table):
    a = crowd(table, 10)["A"]
    finish(table, a, 1)
    names, order, titles = seated(a), a.view.order, a.view.titles
    lowest = (names[order[-1]], names[order[-2]])
    assert (a.roster.coming_in, a.roster.sitting_out) == (("I", "J"), lowest)
    deal(table, a)
    assert (seated(a)[order[-1]], seated(a)[order[-2]]) == ("I", "J")
    assert (a.view.titles, a.roster.joining) == (titles, lowest)
    finish(table, a, 2)
    assert not {"I", "J"} & set(a.roster.sitting_out)


def test_a_connected_president_never_sits_out(table):
    a = crowd(table, 16)["A"]
    finish(table, a, 1)
    president = seated(a)[a.view.order[0]]
    deal(table, a)
    assert set(seated(a)) == {president, *"IJKLMNO"}
    assert a.roster.joining[0] == "P"


def test_bots_seats_go_first_then_those_of_the_offline_and_the_offline_keep_their_place(table):
    people = crowd(table, 11)
    a = people["A"].do(m.Configure(last_hand=1))
    finish(table, a, 1)
    people["B"].do(m.Leave())
    people["C"].drop()
    people["I"].drop()
    deal(table, a.do(m.Continue()))
    assert (seated(a)[1:3], a.roster.joining) == (["J", "K"], ("I", "C"))


def test_with_fewer_seats_the_latest_to_arrive_sit_out_but_never_the_host(table):
    people = crowd(table, 5)
    people["A"].drop()
    people["E"].do(m.Cover(0, take_over=True)).do(m.Configure(seats=3))
    assert (seated(people["E"]), people["E"].roster.joining) == (["A", "B", "E"], ("C", "D"))
    assert table.join("F").view.seat is None, "a newcomer adds no seat while someone sits out"
    people["E"].do(m.Configure(seats=6))
    assert seated(people["E"]) == ["A", "B", "E", "C", "D", "F"]
    assert table.join("G").view.seat == 6


def test_seats_taken_away_later_are_those_of_whoever_would_sit_out(table):
    a = crowd(table, 5)["A"]
    finish(table, a, 1)
    names, order = seated(a), a.view.order
    a.do(m.Configure(seats=3))
    assert a.roster.sitting_out == (names[order[4]], names[order[3]])
    deal(table, a)
    assert set(seated(a)) == {names[seat] for seat in order[:3]}


def test_someone_on_the_bench_is_present_and_can_keep_the_table_going(table):
    people = crowd(table, 4)
    people["A"].do(m.Configure(seats=3)).do(m.Deal(1))
    d, tv = people.pop("D"), table.watch()
    for person in people.values():
        person.drop()
    d.do(m.Pause(on=True)).do(m.Pause(on=False)).do(m.React("clap")).do(m.Cover(0))
    assert m.Cheered("D", "clap") in tv.inbox
    table.wait(AWAY)
    assert (d.roster.host, d.roster.host_name, d.roster.lent_by) == (None, "D", "A")
    table.run_until(lambda: d.view.hand)


def test_a_host_on_the_bench_who_clears_the_seats_keeps_the_lock_and_the_pause(table):
    host = crowd(table, 5)["A"].do(m.Configure(seats=3, locked=True)).do(m.Deal(1))
    table.run_until(lambda: host.view.seat is None)
    host.do(m.Pause(on=True))
    for name in seated(host):
        host.do(m.Remove(name))
    assert (host.roster.locked, host.roster.paused) == (True, True)


def test_the_line_and_the_runs_survive_a_restart(table):
    people = crowd(table, 11)
    finish(table, people["A"], 2)
    foretold = people["A"].roster
    table.restart()
    a, *_ = [table.join("", person.token) for person in people.values()]
    assert (a.roster.joining, a.roster.sitting_out) == (foretold.joining, foretold.sitting_out)


def test_bots_do_not_play_on_for_a_tv_while_the_only_person_left_is_offline(table):
    people, tv = crowd(table, 4), table.watch()
    people["A"].do(m.Configure(seats=3)).do(m.Deal(1))
    people.pop("D").drop()
    for person in people.values():
        person.do(m.Leave())
    assert (tv.view.phase, table.live.deadline()) == ("play", None)


@pytest.mark.parametrize("size", [5, 6])
def test_to_leave_and_join_again_is_no_way_round_sitting_out(table, size):
    people, tv = crowd(table, size), table.watch()
    people["A"].do(m.Configure(seats=4))
    finish(table, tv, 1)
    due = tv.roster.sitting_out
    people[due[0]].do(m.Leave()).do(m.Join(due[0]))
    deal(table, tv)
    assert (len(seated(tv)), set(tv.roster.joining)) == (4, set(due))


def test_someone_who_played_alone_still_deals_once_friends_begin_to_join():
    table = OfflineTable(seed=1, seats=5)
    ada = table.join("Ada")
    finish(table, ada, 1)
    assert ada.view.titles[0] != "loser"
    table.wait(AWAY / 2)
    for name in "Bo", "Cy":
        table.join(name)
        table.wait(1)
    ada.do(m.Deal(ada.view.ask.id))
    assert seated(ada)[:3] == ["Ada", "Bo", "Cy"]


def test_a_leavers_name_goes_to_no_rename_and_no_bot(table):
    ada, leaver = table.join("Ada"), table.join("Acorn")
    ada.do(m.Deal(1))
    leaver.do(m.Leave())
    assert ada.say(m.Rename("acorn")).reason == "left"
    ada.do(m.Configure(seats=6))
    deal(table, ada)
    assert "Acorn" not in seated(ada)
