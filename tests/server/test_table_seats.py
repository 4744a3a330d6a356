"""Arriving, returning, leaving and claiming."""

import pytest
from msgspec.structs import replace

from president_protocol import messages as m
from tests.support.offline import AWAY, KEY, OfflineTable


def names(client):
    return [seat.name for seat in client.roster.seats]


@pytest.fixture
def table():
    return OfflineTable()


@pytest.mark.parametrize(
    ("level", "seats"), [("sprout", 3), ("scout", 4), ("ace", 5), ("shark", 5)]
)
def test_the_first_person_is_host_and_bots_fill_the_levels_seats(level, seats):
    ada = OfflineTable(level).join("Ada")
    assert [type(message) for message in ada.inbox] == [m.Welcome, m.Roster, m.Update]
    assert [seat.bot for seat in ada.roster.seats] == [False] + [True] * (seats - 1)
    assert (ada.inbox[0].seat, ada.roster.host, ada.seq, ada.inbox[2].history) == (0, 0, 0, ())
    assert (ada.view.phase, ada.view.ask.kind) == ("waiting", "deal")


def test_newcomers_take_bots_seats_then_new_ones_up_to_eight(table):
    people = [table.join(f"P{number}") for number in range(8)]
    assert [person.view.seat for person in people] == list(range(8))
    assert len(people[0].view.counts) == 8
    assert table.join("Late").view.seat is None


def test_nobody_sits_at_a_bots_only_table():
    assert OfflineTable(bots_only=True).connect().refused(m.Join("Ada")) == "table_full"


def test_typing_anothers_name_gets_another_seat_and_a_number(table):
    ada, twin, acorn = table.join("Ada"), table.join("ADA"), table.join("Acorn")
    assert (names(ada), twin.view.seat) == (["Ada", "ADA 2", "Acorn"], 1)
    twin.do(m.Leave())
    assert len(set(names(acorn))) == 3, "nor does a bot take a person's name"


def test_a_late_friend_sees_no_hand_until_the_next_deal_and_inherits_the_bots_title(table):
    ada = table.join("Ada")
    table.run_until(lambda: ada.seq == 5)
    bo = table.join("Bo")
    assert (bo.inbox[0].seat, ada.roster.joining, bool(bo.token)) == (None, ("Bo",), True)
    assert bo.refused(m.Auto(on=True)) == "not_seated"
    table.run_until(lambda: ada.view.phase == "over")
    titles = ada.view.titles
    assert not any(message.view.hand for message in bo.inbox if isinstance(message, m.Update))
    table.run_until(lambda: ada.view.hand_no == 2)
    assert [type(message) for message in bo.inbox[-2:]] == [m.Roster, m.Update]
    assert (bo.view.seat, bo.view.titles, bo.roster.joining) == (1, titles, ())
    assert bo.view.hand


def test_a_late_friend_at_a_table_of_people_gets_a_new_neutral_seat(table):
    ada, _, _ = (table.join(name) for name in ("Ada", "Bo", "Cy"))
    table.run_until(lambda: ada.view.phase == "over")
    titles, di = ada.view.titles, table.join("Di")
    assert ada.roster.next_seats == 4
    table.run_until(lambda: ada.view.hand_no == 2)
    assert (di.view.seat, di.view.titles) == (3, (*titles, "neutral"))


@pytest.mark.parametrize("restart", [False, True], ids=["reload", "restart"])
def test_returning_at_any_point_gives_the_same_seat_hand_ask_and_history(table, restart):
    people = [table.join(name) for name in ("Ada", "Bo", "Cy")]
    histories = [[] for _ in people]
    while people[0].view.hand_no < 3:
        seq = people[0].seq
        table.run_until(lambda seq=seq: people[0].seq > seq)
        if restart:
            table.restart()
        for seat, before in enumerate(people):
            events = before.latest[m.Update].events
            histories[seat] = [
                *([] if isinstance(events[0], m.Dealt) else histories[seat]),
                *events,
            ]
            before.drop()
            people[seat] = back = table.join("ignored", before.token)
            told = replace(back.inbox[2], undo=None, hold=None)
            assert told == m.Update(seq + 1, (), before.view, tuple(histories[seat]))


def test_a_second_tab_takes_the_seat_and_the_first_is_told(table):
    first = table.join("Ada")
    second = table.join("Ada", first.token)
    assert (first.inbox[-1].code, first.closed) == ("replaced", True)
    first.drop()
    assert (second.view.seat, second.roster.seats[0].connected) == (0, True)


def test_one_connection_holds_one_place(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    for request in (m.Join("Again"), m.Join("Bo", bo.token), m.Watch(), m.Claim("Bo")):
        assert ada.refused(request) == "not_possible"
    assert not ada.do(m.Join("Ada", ada.token)).closed


def test_leaving_gives_the_seat_to_a_bot_and_retires_the_token(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    table.run_to_ask(bo, m.PlayAsk)
    token = bo.token
    bo.do(m.Leave())
    assert (ada.roster.seats[1].bot, bo.view.seat, bo.view.hand) == (True, None, ())
    assert table.connect().refused(m.Join("Bo", token)) == "bad_token"
    table.run_until(lambda: ada.view.phase == "over")


def test_a_spectator_leaves_the_game_untouched_and_may_join_later(table):
    ada = table.join("Ada")
    table.run_to_ask(ada, m.PlayAsk)
    before, heard = table.state(), len(ada.inbox)
    tv = table.watch()
    assert (tv.token, tv.view.hand, tv.view.ask, ada.roster.watchers) == (None, (), None, 1)
    for request in (m.Pass(ada.view.ask.id), m.Auto(on=True), m.Leave(), m.Pause(on=True)):
        assert tv.refused(request) == "not_seated"
    tv.drop()
    assert table.state() == before
    assert [type(message) for message in ada.inbox[heard:]] == [m.Roster, m.Roster]
    assert table.watch().do(m.Join("Bo")).token


@pytest.mark.parametrize("how", ["leaves", "drops", "wanders"])
def test_when_the_host_goes_the_longest_seated_has_every_power(table, how):
    ada, bo, cy = (table.join(name) for name in ("Ada", "Bo", "Cy"))
    if how == "leaves":
        ada.do(m.Leave())
    elif how == "drops":
        ada.drop()
        table.wait(AWAY - 1)
        assert cy.roster.host == 0
        table.wait(1)
    else:
        table.wait(AWAY)
        cy.do(m.Cover(0))
    table.wait(600)
    assert (cy.roster.host, cy.view.phase) == (1, "waiting"), "a covering Auto does not deal"
    bo.do(m.Configure(seats=5)).do(m.Deal(bo.view.ask.id))
    assert (cy.view.phase, len(cy.view.counts)) == ("play", 5)


def test_friends_may_take_a_quarter_of_an_hour(table):
    ada = table.join("Ada")
    table.wait(900)
    bo = table.join("Bo")
    assert bo.refused(m.Cover(0)) == "not_possible", "the host was only waiting for friends"
    ada.do(m.Deal(ada.view.ask.id))
    assert bo.view.hand


def test_a_week_later_everyone_claims_their_seat_and_title(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    table.run_until(lambda: ada.view.hand_no == 2)
    table.restart()
    table.wait(7 * 24 * 3600)
    owner = table.watch(KEY)
    for before, name in ((bo, "Bo"), (ada, "Ada")):
        phone = table.watch().do(m.Claim(name.lower()))
        assert (owner.roster.claims, phone.view.hand) == ((name,), ())
        owner.do(m.Admit(name, allow=True))
        assert (phone.view, owner.roster.claims) == (before.view, ())
        assert phone.token not in (None, before.token)
        assert table.connect().refused(m.Join(name, before.token)) == "bad_token"
    assert not any(message.view.hand for message in owner.inbox if isinstance(message, m.Update))


def test_a_host_whose_phone_dies_in_a_pause_can_be_let_back_in(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    bo.do(m.Pause(on=True))
    ada.drop()
    assert bo.roster.host == 0
    phone = table.watch().do(m.Claim("Ada"))
    bo.do(m.Admit("Ada", allow=True))
    assert phone.view.seat == 0


def test_a_claim_needs_an_offline_name_and_the_hosts_yes(table):
    ada, bo, cy = (table.join(name) for name in ("Ada", "Bo", "Cy"))
    phone = table.watch()
    assert {phone.refused(m.Claim(name)) for name in ("Bo", "Nobody")} == {"claim_refused"}
    bo.drop()
    phone.do(m.Claim("Bo"))
    assert table.watch().refused(m.Claim("Bo")) == "claim_refused"
    assert {c.refused(m.Admit("Bo", allow=True)) for c in (phone, cy)} == {"not_host"}
    ada.do(m.Admit("Bo", allow=False))
    assert (phone.latest[m.Error].code, phone.token) == ("claim_refused", None)
    assert ada.refused(m.Admit("Bo", allow=True)) == "not_possible"


@pytest.mark.parametrize("ending", ["returns", "removed", "withdrawn"])
def test_a_claim_ends_with_its_reason(table, ending):
    ada, bo = table.join("Ada"), table.join("Bo")
    bo.drop()
    phone = table.watch().do(m.Claim("Bo"))
    if ending == "returns":
        table.join("Bo", bo.token)
    elif ending == "removed":
        ada.do(m.Remove("Bo"))
    else:
        phone.drop()
    assert ada.roster.claims == ()
    assert phone.closed or phone.latest[m.Error].code == "claim_refused"
