"""A table that people come back to: a new evening, the table's name, and the hall of Presidents."""

import sqlite3
from contextlib import closing

import pytest

from president_protocol import messages as m
from president_server.limits import HALL_EVENINGS, LONG_EMPTY_SECONDS
from president_server.lobby.eviction import eviction_rank
from president_server.storage.journal import Change, Journal, TableArchive
from president_server.storage.saved import read_setup
from president_server.table import hall
from tests.server.test_migration import sample
from tests.support.offline import AWAY, DATE, KEY, OfflineTable

WEEK = 7 * 24 * 3600
NEW_EVENING = m.Continue(afresh=True)


@pytest.fixture
def table():
    return OfflineTable(pace=0)


def play(table, host, hands=1):
    """Play so many hands, to the finale."""
    last = host.roster.first_hand + hands - 1
    for number in range(host.roster.first_hand, last + 1):
        if number == last:
            host.do(m.Configure(last_hand=last))
        table.run_until(lambda at=(number, "over"): (host.view.hand_no, host.view.phase) == at)


def a_week_later(table):
    table.now += WEEK
    table.restart()


def seated(client):
    return [seat.name for seat in client.roster.seats]


def test_a_new_evening_deals_to_those_who_came_and_the_late_come_in_with_their_rows(table):
    people = {name: table.join(name) for name in "ABCDEF"}
    play(table, people["A"])
    keys = {person.name: person.key for person in people["A"].roster.people}
    a_week_later(table)
    b = table.join("", people["B"].token)
    assert (b.roster.long_empty, b.roster.lent_by) == (True, "A")
    b.do(NEW_EVENING)
    assert (b.view.phase, b.view.titles, b.roster.long_empty) == ("waiting", (None,) * 6, False)
    assert b.refused(NEW_EVENING) == "not_possible", "a second tap"

    table.restart()
    b, *_ = [table.join("", people[name].token) for name in "BCDA"]
    table.join("Friend")
    table.run_until(lambda: b.view.hand_no == 2)
    assert (seated(b), b.roster.joining) == ([*"ABCD", "Friend"], ("E", "F"))
    assert (b.roster.awaited, b.roster.coming_in, b.roster.crowded) == ((), (), False)
    table.join("", people["F"].token).drop()
    table.run_until(lambda: (b.view.hand_no, b.view.phase) == (3, "over"))
    assert (seated(b), b.roster.joining) == ([*"ABCD", "Friend", "F"], ("E",))
    players = b.ask(m.Recall()).players
    assert {p.name: p.key for p in players}.items() >= keys.items()
    assert [p.name for p in players if not p.award] == ["E"]


@pytest.mark.parametrize(("seats", "dealt_to"), [(None, 3), (4, 4)])
def test_bots_fill_a_new_evening_only_to_three_seats_or_the_hosts_choice(table, seats, dealt_to):
    a, *others = [table.join(name) for name in "ABCDEF"]
    play(table, a.do(m.Configure(seats=seats)))
    for other in others[:-1]:
        other.drop()
    a.do(NEW_EVENING).do(m.Start())
    assert ({"A", "F"} < set(seated(a)), len(seated(a))) == (True, dealt_to)


@pytest.mark.parametrize("phase", ["exchange", "play"])
def test_a_hand_is_dropped_only_while_someone_is_awaited(table, phase):
    ada, bo = table.join("Ada"), table.join("Bo")
    ada.do(m.Configure(seats=4))
    table.run_until(lambda: (ada.view.hand_no, ada.view.phase) == (2, phase))
    used = max(table.live.state.asks.values())
    assert ada.refused(NEW_EVENING) == "not_possible"
    ada.do(m.Pause(on=True))
    a_week_later(table)
    owner = table.watch(KEY).do(NEW_EVENING)
    assert owner.say(m.Start()).reason == "nobody_here"
    ada, bo = table.join("", ada.token), table.join("", bo.token)
    assert ada.view.ask.id > used
    play(table, ada)
    assert [(h.hand_no, h.first_hand) for h in bo.ask(m.Recall()).hands] == [(1, 1), (2, 2)]


def test_a_host_who_was_sitting_out_is_asked_for_the_new_evenings_deal(table):
    host, *_ = [table.join(name) for name in "ABCDE"]
    host.do(m.Configure(seats=3))
    table.run_until(lambda: host.view.seat is None and host.view.phase == "over")
    assert host.do(NEW_EVENING).view.ask.kind == "deal"


def test_only_hours_with_nobody_there_make_a_table_long_empty(table):
    ada, tv = table.join("Ada"), table.watch()
    play(table, ada)
    for absence, expected in (AWAY, False), (LONG_EMPTY_SECONDS, True):
        table.wait(LONG_EMPTY_SECONDS)
        ada.drop()
        table.wait(absence)
        ada = table.join("", ada.token)
        assert tv.roster.long_empty == expected
    assert not ada.do(m.Continue()).roster.long_empty


def test_a_table_in_its_waiting_room_again_never_makes_way(table):
    ada, _ = table.join("Ada"), table.join("Bo")
    play(table, ada)
    ada.do(NEW_EVENING)
    saved = table.journal.tables["KQRB"]
    assert eviction_rank(saved, read_setup(saved.setup), DATE) is None


def test_a_tables_name_is_checked_saved_and_can_be_taken_off(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    assert bo.refused(m.Configure(name="Fridays")) == "not_host"
    assert [ada.say(m.Configure(name=bad)).reason for bad in (" ", "W" * 21)] == [
        "blank",
        "too_long",
    ]
    ada.do(m.Configure(name=" Fridays "))
    table.restart()
    owner = table.watch(KEY)
    assert (owner.roster.name, owner.do(m.Configure(name="")).roster.name) == ("Fridays", None)


def test_the_hall_has_each_finale_under_the_latest_names_when_its_hands_have_gone(table):
    table.kept_hands = 6
    ada, bo, cy = (table.join(name) for name in ("Ada", "Bo", "Cy"))
    finales, dates = [], []
    for between in (lambda: bo.do(m.Rename("Dad")), lambda: cy.do(m.Leave()), lambda: None):
        dates.append(int(DATE + table.now))
        play(table, ada, 3)
        results = ada.ask(m.Recall())
        awards = {p.key: p.award for p in results.players if p.award and not p.bot}
        president = results.players[results.president]
        finales.append((president.key, {president.key: president.award} | awards))
        ada.do(NEW_EVENING)
        between()
        table.now += WEEK

    past = table.watch().ask(m.Hall()).evenings[::-1]
    assert [(e.players[0].key, {p.key: p.award for p in e.players}) for e in past] == finales
    assert [(e.first_hand, e.last_hand, e.kept) for e in past] == [
        (1, 3, False),
        (4, 6, True),
        (7, 9, True),
    ]
    assert [e.date for e in past] == dates
    assert {p.name for p in past[0].players} == {"Ada", "Dad", "Cy"}
    assert "Cy" not in {p.name for p in past[2].players}


def test_an_evening_with_no_finished_hand_is_not_in_the_hall(table):
    ada, _ = table.join("Ada"), table.join("Bo")
    ada.do(m.Start())
    a_week_later(table)
    assert table.watch(KEY).do(NEW_EVENING).ask(m.Hall()) == m.Evenings(())


def test_the_hall_goes_with_its_table(table):
    ada = table.join("Ada")
    play(table, ada)
    ada.do(NEW_EVENING)
    table.journal.commit({"KQRB": Change(None)})
    assert table.journal.evenings("KQRB", 9, 9) == ()


def test_five_hundred_evenings_cost_what_a_page_of_them_does(table):
    ada = table.join("Ada")
    play(table, ada)
    ada.do(NEW_EVENING)
    db, steps = table.journal._db, []

    def cost(evenings):
        """The bytes that opening the table reads, and SQLite's steps for a page of the hall."""
        copy = "INSERT OR IGNORE INTO evenings SELECT code, ?, evening FROM evenings LIMIT 1"
        db.executemany(copy, [(number,) for number in range(2, evenings + 1)])
        steps.clear()
        db.set_progress_handler(lambda: steps.append(1), 1)
        table.restart()
        tv = table.watch()
        assert not steps
        page = tv.ask(m.Hall())
        db.set_progress_handler(None, 1)
        assert (len(page.evenings), page.earlier) == (HALL_EVENINGS, True)
        return len(table.journal.tables["KQRB"].setup), len(steps)

    few = cost(HALL_EVENINGS + 2)
    assert cost(500) <= few


@pytest.mark.parametrize("version", [2, 3])
def test_evenings_from_older_formats_are_in_the_hall_with_no_date(tmp_path, version):
    path = sample(tmp_path, version)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        (code,) = db.execute("SELECT code FROM hands ORDER BY hand_no DESC").fetchone()
        # As if its present hand had been dealt by starting afresh.
        afresh = "CAST(json_set(text, '$.first_hand', json_extract(text, '$.hand_no')) AS BLOB)"
        afresh = afresh.replace("text", "CAST(deal AS TEXT)")
        db.execute(f"UPDATE tables SET deal = {afresh} WHERE code = ?", (code,))
    with closing(Journal(path)) as journal:
        past = hall.page(m.Hall(), (), TableArchive(journal, code)).evenings[-1]
    assert (past.first_hand, past.date, past.players[0].award.kind) == (1, None, "president")


def test_a_spoiled_hand_or_evening_costs_only_itself(table):
    ada = table.join("Ada")
    for hands in (1, 1, 3):
        if ada.roster.finale:
            ada.do(NEW_EVENING)
        play(table, ada, hands)
    table.journal._db.execute("UPDATE hands SET hand = x'00' WHERE hand_no = 4")
    table.journal._db.execute("UPDATE evenings SET evening = x'00' WHERE first_hand = 2")
    results = ada.ask(m.Recall())
    assert ([hand.hand_no for hand in results.hands], results.partial) == ([1, 2, 3, 5], True)
    assert [evening.first_hand for evening in ada.ask(m.Hall()).evenings] == [1]


def test_a_move_in_a_dropped_hand_cannot_be_taken_back_in_the_next():
    table = OfflineTable(seats=3, pace=0)
    ada, _ = table.join("Ada"), table.join("Bo")
    table.run_to_ask(ada, m.PlayAsk)
    a_week_later(table)
    ada = table.join("", ada.token)
    move = ada.sprouts_move()
    ada.do(move).do(NEW_EVENING).do(m.Remove("Bo")).do(m.Start())
    assert (ada.view.hand_no, ada.latest[m.Update].undo) == (1, None)
    assert ada.say(m.TakeBack(move.ask)).reason == "too_late"
    assert table.state(table.restored()) == table.state()
