"""The host's controls, and who may use them."""

import pytest

from president_protocol import messages as m
from president_rules import titles_for
from president_server.limits import SPECTATORS
from tests.support.offline import KEY, OfflineTable

HOSTS_ONLY = [
    m.Configure(seats=5),
    m.Configure(level="ace"),
    m.Configure(speed="fast"),
    m.Configure(locked=True),
    m.Arrange((1, 0, 3, 2)),
    m.Remove("Bo"),
]


@pytest.fixture
def table():
    return OfflineTable("scout")


@pytest.fixture
def ada(table):
    return table.join("Ada")


@pytest.mark.parametrize("control", HOSTS_ONLY, ids=repr)
@pytest.mark.parametrize("by_owner", [False, True])
def test_only_the_host_and_the_owner_steer(table, ada, control, by_owner):
    bo = table.join("Bo")
    before = table.state()
    for other in (bo, table.watch(), table.watch("a wrong key"), table.connect()):
        assert other.refused(control) == "not_host"
    assert table.state() == before
    (table.watch(KEY) if by_owner else ada).do(control)
    assert table.state() != before


def test_changes_apply_at_once_before_the_first_deal(ada):
    ada.do(m.Configure(seats=6, level="ace", speed="slow"))
    assert (len(ada.view.counts), ada.roster.level, ada.roster.speed) == (6, "ace", "slow")


@pytest.mark.parametrize("seats", [3, 6])
def test_in_mid_hand_seats_and_level_wait_for_the_deal(table, ada, seats):
    table.run_to_ask(ada, m.PlayAsk)
    view = ada.view
    ada.do(m.Configure(seats=seats, level="sprout"))
    assert (ada.view, ada.roster.level, len(ada.roster.seats)) == (view, "scout", 4)
    assert (ada.roster.next_level, ada.roster.next_seats) == ("sprout", seats)
    table.run_until(lambda: ada.view.phase == "over")
    titles, order = ada.view.titles, [seat for seat in ada.view.order if seat < 3]
    table.run_until(lambda: ada.view.hand_no == 2)
    assert (ada.roster.level, ada.roster.next_seats) == ("sprout", None)
    assert ada.view.titles == (titles_for(order) if seats == 3 else (*titles, "neutral", "neutral"))
    assert (ada.view.titles[ada.view.dealer], ada.view.phase) == ("loser", "exchange")


def test_bots_seats_are_taken_away_first(table, ada):
    others = [table.join(name) for name in ("Bo", "Cy", "Di")]
    others[0].do(m.Leave())
    ada.do(m.Configure(seats=3))
    assert [seat.name for seat in ada.roster.seats] == ["Ada", "Cy", "Di"]
    assert others[2].view.seat == 2


def test_seats_go_in_the_order_of_the_sofa_before_the_first_deal(table, ada):
    bo = table.join("Bo")
    for order in ((0, 1, 2), (0, 0, 1, 2), (0, 1, 2, 4)):
        assert ada.refused(m.Arrange(order)) == "not_possible"
    ada.do(m.Arrange((1, 3, 0, 2)))
    assert (bo.view.seat, ada.view.seat, bo.roster.host) == (0, 2, 2)
    ada.do(m.Deal(ada.view.ask.id))
    assert ada.refused(m.Arrange((0, 1, 2, 3))) == "not_possible"


def test_a_removed_player_is_told_and_cannot_return_to_a_locked_table(table, ada):
    bo, cy = table.join("Bo"), table.join("Cy")
    table.run_to_ask(bo, m.PlayAsk)
    ada.do(m.Remove("Bo")).do(m.Configure(locked=True))
    assert (bo.inbox[-1].code, bo.closed, ada.roster.seats[1].bot) == ("removed", True, True)
    assert table.connect().refused(m.Join("Bo", bo.token)) == "bad_token"
    assert table.watch().refused(m.Join("Bo")) == "table_locked"
    assert table.join("", cy.token).view.seat == 2
    assert ada.refused(m.Remove("Bo")) == "not_possible"


def test_any_seated_person_pauses_and_resumes(table, ada):
    bo = table.join("Bo")
    table.run_to_ask(ada, m.PlayAsk)
    bo.do(m.Pause(on=True))
    assert (ada.roster.paused, table.live.deadline()) == (True, None)
    assert ada.refused(ada.sprouts_move()) == "paused"
    ada.do(m.Pause(on=False)).do(ada.sprouts_move())


def test_watchers_of_a_bots_only_table_set_its_pace_and_nothing_else():
    table = OfflineTable(bots_only=True)
    tv = table.watch().do(m.Configure(speed="fast")).do(m.Pause(on=True))
    assert (tv.roster.speed, table.live.deadline()) == ("fast", None)
    assert tv.refused(m.Configure(speed="slow", seats=8)) == "not_host"


def test_spectators_are_limited_but_never_keep_out_a_player_or_the_owner(table):
    for _ in range(SPECTATORS):
        table.watch()
    assert table.connect().refused(m.Watch()) == "table_full"
    assert table.watch(KEY).latest[m.Welcome].owner
    ada = table.join("Ada")
    assert ada.view.seat == 0
    assert (ada.do(m.Leave()).token, ada.closed) == (None, False), "leaving always works"
    while table.connect().say(m.Join("Bo")) is None:
        table.clients[-1].do(m.Leave())
    assert ada.roster.watchers == SPECTATORS + m.MAX_SEATS + 1, "but it is no way round the limit"
