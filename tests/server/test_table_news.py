"""What a table says has happened, and what it foretells, so that no client has to work it out."""

import pytest

from president_protocol import messages as m
from tests.support.offline import AWAY, OfflineTable


@pytest.fixture
def table():
    return OfflineTable(pace=0)


def news(client):
    """All that is new since the last call."""
    heard, client.inbox = client.inbox, []
    return [(n.kind, *filter(None, (n.name, n.other))) for n in heard if isinstance(n, m.News)]


def finish(table, client, hand_no):
    table.run_until(lambda: (client.view.hand_no, client.view.phase) == (hand_no, "over"))


def test_the_hosts_role_is_news_when_it_is_lent_returned_and_left(table):
    tv, ada, bo = table.watch(), table.join("Ada"), table.join("Bo")
    assert (news(tv), news(bo)) == ([("joined", "Ada"), ("joined", "Bo")], [])
    ada.drop()
    table.wait(AWAY)
    assert news(tv) == news(bo) == [("offline", "Ada"), ("host_lent", "Bo", "Ada")]
    assert news(table.watch()) == [], "an old change is no news to someone who has just come"
    ada = table.join("", ada.token)
    assert (news(ada), news(tv)) == (
        [("host_again", "Ada")],
        [("back", "Ada"), ("host_again", "Ada")],
    )
    ada.do(m.Rename("Mum")).do(m.Leave())
    assert news(tv) == [("left", "Mum"), ("host", "Bo")]


def test_a_leavers_bot_the_last_hand_and_a_pause_are_news(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    ada.do(m.Deal(1)).inbox.clear()
    bo.do(m.Leave())
    assert news(ada) == [("left", "Bo", ada.roster.seats[1].name)]
    for last_hand, kind in (2, "last_hand_next"), (0, "last_hand_off"), (1, "last_hand"):
        assert news(ada.do(m.Configure(last_hand=last_hand))) == [(kind,)]
    assert news(ada.do(m.Pause(on=True)).do(m.Pause(on=False))) == [("paused",), ("resumed",)]
    finish(table, ada, 1)
    assert news(ada.do(m.Continue())) == []


def test_only_its_own_person_is_told_that_the_timer_moved(table):
    ada, tv = table.join("Ada").do(m.Configure(timer=5)), table.watch()
    table.run_to_ask(ada, m.PlayAsk)
    news(ada)
    table.wait(5)
    assert (news(ada), news(tv)) == ([("timed_out", "Ada")], [])


def test_a_table_with_someone_on_the_bench_is_not_deserted(table):
    people, tv = [table.join(name) for name in "ABCD"], table.watch()
    assert not tv.roster.crowded
    people[0].do(m.Configure(seats=3)).do(m.Deal(1))
    assert tv.roster.crowded
    for person in people:
        assert not tv.roster.deserted
        person.drop()
    assert tv.roster.deserted


@pytest.mark.parametrize("seats", [3, 4, 6])
@pytest.mark.parametrize("leaves", [False, True])
def test_the_next_deals_titles_are_foretold(table, seats, leaves):
    people = {name: table.join(name) for name in "ABCDEF"}
    host, tv = people["A"].do(m.Configure(seats=4)), table.watch()
    finish(table, tv, 1)
    host.do(m.Configure(seats=seats))
    if leaves:
        people[tv.roster.seats[tv.view.order[-1]].name].do(m.Leave())
    as_won = dict(zip((seat.name for seat in tv.roster.seats), tv.view.titles, strict=True))
    foretold = tv.roster.next_titles or as_won
    table.run_until(lambda: tv.view.hand_no == 2)
    dealt = dict(zip((seat.name for seat in tv.roster.seats), tv.view.titles, strict=True))
    assert foretold.items() <= dealt.items()
    assert foretold[tv.roster.seats[tv.view.dealer].name] == "loser"


def test_a_hand_that_changes_no_seat_costs_a_guest_no_roster(table):
    _, guest, _ = (table.join(name) for name in "ABC")
    table.run_until(lambda: guest.view.hand_no == 2)
    roster = guest.roster
    table.run_until(lambda: guest.view.hand_no == 3)
    assert guest.roster is roster


def test_the_roster_says_who_missed_the_last_hand_also_after_a_restart(table):
    a, *_ = [table.join(name) for name in "ABCD"]
    a.do(m.Configure(seats=3))
    for reached in (1, "over"), (2, "play"):
        table.run_until(lambda at=reached: (a.view.hand_no, a.view.phase) == at)
        assert [p.name for p in a.roster.people if p.missed_last_hand] == ["D"]
    table.restart()
    assert [p.name for p in table.watch().roster.people if p.missed_last_hand] == ["D"]


def test_a_new_evening_does_not_call_off_the_last_hand(table):
    ada = table.join("Ada").do(m.Configure(last_hand=1)).do(m.Auto(on=True)).do(m.Start())
    finish(table, ada, 1)
    ada.inbox.clear()
    assert news(ada.do(m.Continue(afresh=True))) == []
    assert ada.view.phase == "waiting"
