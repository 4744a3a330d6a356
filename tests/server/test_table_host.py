"""The host's role, which is only lent, and what each connection is told that it may do."""

import pytest

from president_protocol import messages as m
from tests.support.offline import AWAY, KEY, OfflineTable


@pytest.fixture
def table():
    return OfflineTable("scout")


@pytest.fixture
def lent(table):
    """Ada's phone has locked, and Bo stands in."""
    ada, bo, cy = (table.join(name) for name in ("Ada", "Bo", "Cy"))
    ada.drop()
    table.wait(AWAY)
    assert (bo.roster.host, bo.roster.lent_by) == (1, "Ada")
    return ada, bo, cy


@pytest.mark.parametrize("restart", [False, True])
def test_it_returns_when_its_holder_does(table, lent, restart):
    if restart:
        table.restart()
    back = table.join("", lent[0].token)
    assert (back.roster.host, back.roster.lent_by, back.view.ask.kind) == (0, None, "deal")


def test_it_returns_at_the_next_request_of_a_holder_who_was_covered_while_connected(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    table.wait(AWAY)
    assert bo.do(m.Cover(0)).roster.host == 1
    assert ada.do(m.Configure(seats=5)).roster.host == 0


def test_a_borrower_can_neither_close_the_table_nor_remove_the_holder_but_the_owner_can(
    table, lent
):
    _, bo, _ = lent
    assert {bo.say(request).reason for request in (m.Close(), m.Remove("Ada"))} == {"borrowed"}
    assert ("close" in bo.roster.may, bo.roster.may_remove) == (False, ("Cy",))
    table.watch(KEY).do(m.Remove("Ada"))
    assert (bo.roster.host_name, bo.roster.lent_by, "close" in bo.roster.may) == ("Bo", None, True)


def test_a_borrower_who_leaves_or_drops_passes_on_the_same_loan(table, lent):
    ada, bo, cy = lent
    bo.do(m.Leave())
    assert (cy.roster.host_name, cy.roster.lent_by) == ("Cy", "Ada")
    assert table.join("", ada.token).roster.host_name == "Ada"


def test_leaving_gives_it_up_for_good(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    ada.do(m.Leave()).do(m.Join("Ada"))
    assert (bo.roster.host_name, bo.roster.lent_by) == ("Bo", None)


def test_someone_offline_can_be_covered_at_once(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    ada.do(m.Deal(1))
    assert (bo.roster.may_cover, bo.refused(m.Cover(0))) == ((), "not_possible")
    ada.drop()
    assert bo.roster.may_cover == (0,)
    assert bo.do(m.Cover(0)).roster.seats[0].auto == "covering"


def test_the_owners_screen_can_deal_and_is_not_offered_the_hosts_place(table):
    screen = table.watch(KEY)
    assert ("start" in screen.roster.may, screen.say(m.Start()).reason) == (False, "nobody_here")
    ada = table.join("Ada")
    table.wait(AWAY)
    assert ("start" in screen.roster.may, screen.roster.may_cover) == (True, ())
    assert table.watch().refused(m.Start()) == "not_host"
    screen.do(m.Start())
    assert (ada.view.phase, screen.say(m.Start()).reason) == ("play", "already_dealt")


def test_a_newcomer_can_resume_a_table_that_its_owner_paused_and_left(table):
    table.join("Ada").do(m.Deal(1)).do(m.Leave())
    table.watch(KEY).do(m.Pause(on=True)).drop()
    bo = table.join("Bo")
    assert (bo.roster.host_name, "pause" in bo.roster.may) == ("Bo", True)
    bo.do(m.Pause(on=False))
    table.run_until(lambda: bo.view.hand)


def test_each_press_of_move_up_counts_and_later_ones_wait_for_the_deal(table):
    ada, _, _ = (table.join(name) for name in ("Ada", "Bo", "Cy"))
    ada.do(m.Shift("Cy", -1)).do(m.Shift("Cy", -1)).do(m.Shift("Cy", -1))
    assert [seat.name for seat in ada.roster.seats] == ["Cy", "Ada", "Bo", "Domino"]
    table.run_until(lambda: ada.view.phase == "over")
    titles = ada.view.titles
    ada.do(m.Shift("Ada", 1))
    assert (ada.view.seat, ada.roster.next_order) == (1, (0, 2, 1, 3))
    table.run_until(lambda: ada.view.hand_no == 2)
    assert (ada.view.seat, ada.view.titles[2], ada.roster.next_order) == (2, titles[1], None)


def test_seats_by_title_puts_an_added_seat_among_the_neutrals(table):
    ada = table.join("Ada").do(m.Configure(rules=("seats_by_title",)))
    table.run_until(lambda: ada.view.phase == "over")
    ranking = [ada.roster.seats[seat].name for seat in ada.view.order]
    assert "shift" not in ada.do(m.Configure(seats=5)).roster.may
    ada.do(ada.sprouts_move())
    assert [seat.name for seat in ada.roster.seats] == [*ranking[:2], "Acorn", *ranking[2:]]
    assert ada.view.titles == ("president", "vice_president", "neutral", "vice_loser", "loser")


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ({"president": " <b>x ", "loser": "الخاسر"}, {"president": "<b>x", "loser": "الخاسر"}),
        ({"loser": " "}, ("blank", "loser")),
        ({"president": "King", "neutral": "KING"}, ("same_title", "neutral")),
        ({"president": "x" * 21}, ("too_long", "president")),
    ],
)
def test_the_host_names_the_titles_at_once_and_for_good(table, typed, result):
    ada = table.join("Ada").do(m.Deal(1)).do(m.Configure(title_names={"neutral": "Folk"}))
    if error := ada.say(m.Configure(title_names=typed)):
        assert (error.reason, error.params["title"]) == result
        result = {"neutral": "Folk"}
    table.restart()
    assert ada.roster.title_names == table.watch().roster.title_names == result


def test_a_refusal_has_the_ref_of_its_request_also_when_it_comes_later(table):
    ada, tv = table.join("Ada"), table.watch()
    table.join("Bo").drop()
    assert tv.say(m.Pause(on=True, ref=4)).ref == 4
    tv.do(m.Claim("Bo", ref=5))
    ada.do(m.Admit("Bo", allow=False))
    assert (tv.latest[m.Error].reason, tv.latest[m.Error].ref) == ("denied", 5)


def test_a_program_is_host_only_until_a_person_sits(table):
    program = table.connect().do(m.Join("Tidy", program=True))
    assert program.roster.host_name == "Tidy"
    ada, bo = table.join("Ada"), table.join("Bo")
    assert (ada.roster.host_name, ada.roster.lent_by, program.view.ask) == ("Ada", None, None)
    bo.drop()
    ada.do(m.Leave())
    assert (program.roster.host_name, program.roster.lent_by) == ("Tidy", "Bo")
    assert table.join("", bo.token).roster.host_name == "Bo"


@pytest.mark.parametrize("name", ["President", " vice president", "Président", "VICE-LOSER"])
def test_a_title_cannot_take_the_usual_name_of_another(table, name):
    ada = table.join("Ada").do(m.Configure(title_names={"president": "PRESIDENT"}))
    error = ada.say(m.Configure(title_names={"loser": name}))
    assert (error.reason, error.params) == ("same_title", {"title": "loser"})
