"""Keeping one's place, and one's cards: lost answers, new names, and a table that stood empty."""

import pytest

from president_protocol import messages as m
from tests.support.offline import AWAY, KEY, OfflineTable

ATTEMPT = "a secret that the phone made up"


def names(client):
    return [seat.name for seat in client.roster.seats if not seat.bot]


@pytest.fixture
def table():
    return OfflineTable()


@pytest.mark.parametrize("meanwhile", ["nothing", "drop", "restart", "lock", "deal"])
def test_a_join_whose_answer_was_lost_returns_to_the_one_place(table, meanwhile):
    lost = table.join("Ada", attempt=ATTEMPT)
    if meanwhile == "drop":
        lost.drop()
    elif meanwhile == "restart":
        table.restart()
    elif meanwhile != "nothing":
        lost.do(m.Configure(locked=True) if meanwhile == "lock" else m.Deal(1))
    ada = table.join("Ada", attempt=ATTEMPT)
    assert (names(ada), ada.view.seat, ada.roster.host) == (["Ada"], 0, 0)
    assert ada.token != lost.token
    assert table.connect().refused(m.Join("", lost.token)) == "bad_token"
    assert ATTEMPT.encode() not in table.journal.tables["KQRB"].setup


def test_an_attempt_finds_someone_who_waits_for_the_deal_and_nobody_elses_place(table):
    ada = table.join("Ada").do(m.Deal(1))
    table.join("Bo", attempt=ATTEMPT).drop()
    assert (ada.roster.joining, ada.roster.away) == (("Bo",), ("Bo",))
    table.join("Bo", attempt=ATTEMPT)
    table.join("Bo", attempt=ATTEMPT[::-1])
    assert (ada.roster.joining, ada.roster.away) == (("Bo", "Bo 2"), ())


@pytest.mark.parametrize("how", ["leaves", "removed", "claimed"])
def test_an_attempt_is_retired_with_its_token(table, how):
    ada, bo = table.join("Ada"), table.join("Bo", attempt=ATTEMPT)
    ada.do(m.Deal(1))
    if how == "leaves":
        bo.do(m.Leave())
    elif how == "removed":
        ada.do(m.Remove("Bo"))
    else:
        bo.drop()
        table.watch().do(m.Claim("Bo"))
        ada.do(m.Admit("Bo", allow=True))
    assert table.join("Cy", attempt=ATTEMPT).view.hand == ()


def test_a_claim_that_was_granted_unheard_is_found_by_its_attempt(table):
    ada = table.join("Ada")
    table.join("Bo").drop()
    table.watch().do(m.Claim("Bo", ATTEMPT))
    ada.do(m.Admit("Bo", allow=True))
    assert table.join("Bo", attempt=ATTEMPT).view.seat == 1


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("was_covered", [False, True])
@pytest.mark.parametrize("timer", [0, 10])
def test_nobody_who_has_yet_to_return_is_covered_by_the_clock(table, restart, was_covered, timer):
    ada, bo = table.join("Ada"), table.join("Bo")
    table.run_to_ask(bo, m.PlayAsk)
    bo.drop()
    table.wait(AWAY * was_covered)
    assert (ada.roster.seats[1].auto == "covering") == was_covered
    ada.do(m.Configure(timer=timer))
    table.restart() if restart else ada.drop()
    table.wait(AWAY)

    ada = table.join("", ada.token)
    table.run_until(lambda: ada.view.turn == 1)
    seq = ada.seq
    table.wait(3600)
    assert (ada.seq, ada.roster.awaited, ada.roster.seats[1].auto) == (seq, (1,), None)
    back = table.join("", bo.token)
    assert (back.view.ask.kind, ada.roster.awaited) == ("play", ())


def test_someone_who_left_auto_on_is_awaited_like_the_rest(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    ada.do(m.Deal(1))
    bo.do(m.Auto(on=True))
    table.restart()
    ada = table.join("", ada.token)
    table.run_until(lambda: ada.view.turn == 1)
    seq = ada.seq
    table.wait(3600)
    assert (ada.seq, ada.roster.awaited, ada.roster.may_cover) == (seq, (1,), (1,))
    assert table.join("", bo.token).roster.seats[1].auto == "chosen"
    table.next_wake()
    assert ada.seq == seq + 1


def test_a_reload_ends_no_cover_and_gives_no_more_time(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    table.run_to_ask(ada, m.PlayAsk)
    bo.drop()
    ada.do(m.Cover(1)).do(m.Configure(timer=30))
    table.wait(8)
    ada.drop()
    table.wait(3)
    ada = table.join("", ada.token)
    assert (ada.roster.seats[1].auto, ada.roster.awaited) == ("covering", ())
    assert ada.latest[m.Update].countdown == 22


def test_a_claim_with_the_same_attempt_takes_the_place_of_its_own_dead_one(table):
    ada = table.join("Ada")
    table.join("Bo").drop()
    dead = table.watch().do(m.Claim("Bo", ATTEMPT))
    assert table.watch().say(m.Claim("Bo", ATTEMPT[::-1])).reason == "contested"
    again = table.watch().do(m.Claim("Bo", ATTEMPT))
    ada.do(m.Admit("Bo", allow=True))
    assert (again.view.seat, dead.view.seat) == (1, None)


@pytest.mark.parametrize("name", ["Sam", "Samantha Featherston", "S\u00e1m"])
def test_a_newcomer_who_asks_first_is_told_of_everyone_whom_they_could_be(table, name):
    people = [table.join(each).latest[m.Welcome].name for each in (name, name, "Sammy")]
    refusal = table.connect().say(m.Join(name.lower().replace("\u00e1", "a"), ask_first=True))
    assert (refusal.code, refusal.names) == ("namesake", tuple(people[:2]))
    table.connect().do(m.Join("Bo", ask_first=True))


def test_the_place_of_someone_who_is_connected_is_theirs_alone_to_give(table):
    ada, bo, laptop = table.join("Ada"), table.join("Bo"), table.watch()
    assert laptop.say(m.Claim("Bo")).reason == "not_offline"
    laptop.do(m.Claim("Bo", connected=True))
    assert (ada.roster.may_admit, bo.roster.may_admit) == ((), ("Bo",))
    assert ada.refused(m.Admit("Bo", allow=True)) == "not_possible"
    assert bo.refused(m.Admit("Bo", allow=True)) == "replaced"
    assert laptop.view.seat == 1


def test_anyone_seated_can_cover_someone_who_is_awaited_without_waiting(table):
    ada, bo, _ = (table.join(name) for name in ("Ada", "Bo", "Cy"))
    ada.do(m.Deal(1))
    table.restart()
    bo = table.join("", bo.token)
    assert (bo.roster.awaited, table.watch().refused(m.Cover(0))) == ((0, 2), "not_seated")
    bo.do(m.Cover(0)).do(m.Cover(2))
    table.run_until(lambda: bo.view.phase == "over")
    assert table.join("", ada.token).roster.seats[0].auto is None


@pytest.mark.parametrize("stayed", [False, True])
def test_someone_who_waited_for_the_deal_is_awaited_too_unless_they_stayed(table, stayed):
    ada = table.join("Ada").do(m.Deal(1))
    bo = table.join("Bo")
    if not stayed:
        bo.drop()
    ada.drop()
    table.wait(AWAY * (not stayed))
    ada = table.join("", ada.token)
    table.run_until(lambda: ada.view.hand_no == 2 and ada.view.asked == (1,))
    table.wait(3600)
    assert (ada.roster.awaited, ada.roster.seats[1].auto) == (() if stayed else (1,), None)


def test_someone_who_is_back_and_drops_again_is_covered_as_usual(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    table.run_to_ask(bo, m.PlayAsk)
    table.restart()
    ada = table.join("", ada.token)
    table.join("", bo.token).drop()
    table.wait(AWAY)
    assert ada.roster.seats[1].auto == "covering"


@pytest.mark.parametrize(
    "action", [m.Arrange((0, 1, 2)), m.Configure(speed="slow"), m.Rename("Ade"), m.React("wow")]
)
def test_any_action_counts_as_being_there(table, action):
    ada, bo = table.join("Ada"), table.join("Bo")
    for _ in range(3):
        table.wait(AWAY - 1)
        assert bo.refused(m.Cover(0)) == "not_possible"
        ada.do(action)
    table.wait(AWAY)
    assert bo.roster.seats[0].idle
    assert not ada.do(action).roster.seats[0].idle


def test_passing_on_an_idle_host_before_the_deal_puts_nobody_on_auto(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    table.wait(AWAY)
    bo.do(m.Cover(0)).do(m.Deal(1))
    assert (ada.roster.host, ada.roster.seats[0].auto) == (1, None)


def test_a_finished_hand_keeps_the_names_that_played_it(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    table.run_until(lambda: ada.view.phase == "over")
    bo.do(m.Leave())
    ada.do(m.Rename("Adah"))
    assert (ada.roster.credited, ada.roster.seats[1].bot) == (("Adah", "Bo", "Comet"), True)
    assert ada.ask(m.Recall()).hands[0].names == ("Ada", "Bo", "Comet")


def test_renaming_keeps_the_seat_the_token_and_the_host(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    ada.do(m.Deal(1)).do(m.Rename("  Mum "))
    assert [type(message) for message in bo.inbox[-2:]] == [m.Renamed, m.Roster]
    assert bo.inbox[-2] == m.Renamed("Ada", "Mum")
    table.restart()
    back = table.join("", ada.token)
    assert (back.view, back.roster.host, names(back)) == (ada.view, 0, ["Mum", "Bo"])
    assert back.do(m.Rename("MUM")).roster.seats[0].name == "MUM"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("bo", "taken"),
        ("\u0412o", "taken"),
        ("Comet", "taken"),
        (" ", "blank"),
        ("x" * 21, "too_long"),
    ],
)
def test_a_new_name_is_checked_like_a_first(table, name, reason):
    ada, _ = table.join("Ada"), table.join("Bo")
    assert ada.say(m.Rename(name)).reason == reason
    assert table.watch(KEY).refused(m.Rename("TV")) == "not_seated"
