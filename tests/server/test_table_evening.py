"""House rules at a table, the end of an evening, the turn timer, hurrying and reactions."""

import pytest

from president_protocol import messages as m
from president_rules import PRESETS, read_record, replay
from president_server.limits import OLD_HANDS, REACTIONS
from president_server.storage.saved import encode
from tests.support.offline import KEY, OfflineTable


@pytest.fixture
def table():
    return OfflineTable("scout")


@pytest.fixture
def ada(table):
    return table.join("Ada")


def finish(table, client, hand_no):
    table.run_until(lambda: (client.view.hand_no, client.view.phase) == (hand_no, "over"))


def test_rules_change_only_at_a_deal_and_are_saved_with_it(table, ada):
    ada.do(m.Configure(rules=("revolution", "match", "match")))
    assert ada.roster.rules == ada.view.rules == ("match", "revolution")
    ada.do(m.Deal(1)).do(m.Configure(rules=()))
    table.restart()
    ada = table.join("", ada.token)
    assert (ada.view.rules, ada.roster.next_rules) == (("match", "revolution"), ())
    finish(table, ada, 2)
    assert (ada.view.rules, ada.roster.rules, ada.roster.next_rules) == ((), (), None)
    assert [hand.rules for hand in ada.ask(m.Recall()).hands] == [("match", "revolution"), ()]


@pytest.mark.parametrize("called", ["before", "during", "after"])
def test_the_last_hand_ends_in_a_finale_where_nobody_deals(table, ada, called):
    if called != "before":
        table.run_until(lambda: ada.view.phase == ("play" if called == "during" else "over"))
    assert ada.say(m.Configure(last_hand=5)).reason == "not_that_hand"
    ada.do(m.Configure(last_hand=1))
    finish(table, ada, 1)
    table.restart()
    ada = table.join("", ada.token)
    table.wait(3600)
    assert (ada.roster.finale, ada.view.asked, ada.view.hand_no) == (True, (), 1)


def test_anyone_seated_may_play_on_with_the_titles(table, ada):
    bo = table.join("Bo")
    assert bo.refused(m.Configure(last_hand=1)) == "not_host"
    assert bo.say(m.Continue()).reason == "not_over"
    ada.do(m.Configure(last_hand=1))
    finish(table, ada, 1)
    titles = ada.view.titles
    assert bo.refused(m.Continue(afresh=True)) == "not_host"
    bo.do(m.Continue())
    table.run_until(lambda: ada.view.hand_no == 2)
    assert (ada.view.titles, ada.roster.last_hand, ada.roster.finale) == (titles, 0, False)


def test_a_new_evening_has_a_first_hand_and_keeps_the_old_ones(table, ada):
    ada.do(m.Configure(last_hand=1))
    finish(table, ada, 1)
    ada.do(m.Pause(on=True)).do(m.Continue(afresh=True)).do(m.Start())
    assert (ada.view.titles, ada.view.phase, ada.roster.last_hand) == ((None,) * 4, "play", 0)
    assert ada.refused(m.Continue(afresh=True)) == "not_possible", "a second tap"
    results = ada.ask(m.Recall())
    assert (results.first_hand, len(results.hands)) == (2, 1)
    assert results.players[results.you].award == m.Award("newcomer", 0)


def test_a_table_that_everyone_has_left_stops_at_its_finale_until_someone_comes(table, ada):
    ada.do(m.Deal(1)).do(m.Leave())
    table.wait(3600)
    assert (ada.roster.finale, ada.view.hand_no) == (True, 1)
    bo = table.join("Bo")
    table.run_until(lambda: bo.view.hand)


def test_the_timer_has_auto_make_one_move_and_stops_in_a_pause(table, ada):
    tv = table.watch()
    ada.do(m.Configure(timer=20))
    table.wait(600)
    assert (ada.view.phase, ada.latest[m.Update].countdown) == ("waiting", None)
    table.run_to_ask(ada, m.PlayAsk)
    seq = ada.seq
    assert tv.latest[m.Update].countdown == 20
    table.wait(5)
    assert ada.do(m.Pause(on=True)).latest[m.Update].countdown is None
    table.wait(600)
    ada.do(m.Pause(on=False)).do(m.React("wow"))
    assert tv.latest[m.Update].countdown == table.watch().latest[m.Update].countdown == 15
    table.wait(14.9)
    assert ada.seq == seq
    table.wait(0.2)
    assert (ada.seq, ada.roster.seats[0].auto) == (seq + 1, None)
    table.run_until(lambda: 0 in ada.view.asked)
    assert ada.view.ask, "the next move is the person's"


def test_one_tap_skips_to_the_result_once_no_person_holds_cards():
    table = OfflineTable("ace", seats=8, seed=1)
    ada = table.join("Ada").do(m.Deal(1))
    assert ada.say(m.Hurry()).reason == "still_playing"
    table.run_until(lambda: not ada.view.hand)
    assert (ada.view.phase, table.watch().refused(m.Hurry())) == ("play", "not_seated")
    ada.do(m.Hurry())
    table.wait(0)
    assert ada.view.phase == "over"
    assert table.next_wake() > 5, "the result is still left to be read"


def test_reactions_reach_everyone_within_their_rate_and_are_not_saved(table, ada):
    tv, saved = table.watch(), table.journal.tables["KQRB"]
    for _ in range(REACTIONS.burst):
        ada.do(m.React("clap"))
    assert (ada.refused(m.React("sad")), tv.inbox[-1]) == ("too_often", m.Reacted(0, "clap"))
    table.wait(1 / REACTIONS.per_second)
    ada.do(m.React("sad"))
    assert tv.refused(m.React("sad")) == "not_seated"
    assert table.journal.tables["KQRB"] is saved


def test_only_a_finished_hand_is_replayed_and_only_so_often(table, ada):
    table.run_until(lambda: ada.view.hand_no == 2)
    assert table.connect().refused(m.Recall()) == "not_seated"
    tv = table.watch(KEY)
    assert {tv.say(m.Replay(number)).reason for number in (-1, 0, 2, 3)} == {"not_kept"}
    heard = len(ada.inbox)
    answers = [tv.ask(m.Replay(1)) for _ in range(OLD_HANDS.burst - 3)]
    assert (answers[-2].hand_no, answers[-1].code, len(ada.inbox)) == (1, "too_often", heard)


def test_a_record_replays_and_says_which_moves_auto_chose(table, ada):
    table.run_until(lambda: ada.view.hand_no == 2 and ada.view.turn == 0)
    ada.do(ada.sprouts_move()).do(m.Auto(on=True))
    finish(table, ada, 2)
    record = ada.ask(m.Replay(2))
    assert replay(read_record(encode(record)))[-1].order == ada.view.order
    moves = [n for n, event in enumerate(record.events) if isinstance(event, m.Played | m.Passed)]
    (by_hand,) = set(moves) - set(record.automatic)
    assert record.events[by_hand].seat == 0


@pytest.mark.parametrize("rules", [(), PRESETS["daifugo"].names, m.RuleName.__args__])
def test_a_kept_hand_is_under_2_kb(rules):
    table = OfflineTable(seats=8, rules=rules)
    ada, *_ = [table.join(f"{name} Featherstonehau") for name in "ABCDEFGH"]
    finish(table, ada, 3)
    assert max(map(len, table.journal.hands("KQRB"))) < 2000
