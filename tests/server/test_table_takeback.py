"""Taking back a mis-tap, and honest credit for a move that had help."""

import pytest

from president_protocol import messages as m
from president_rules import read_record, replay
from president_server.storage.saved import encode
from tests.support.offline import OfflineTable


@pytest.fixture
def table():
    return OfflineTable("scout")


def to_lead(table, ada):
    table.run_until(lambda: isinstance(ada.view.ask, m.PlayAsk) and not ada.view.pile)
    return table.join("", ada.token)


def mistap(client):
    ask = client.view.ask.id
    client.do(m.Play(ask, client.view.hand[:1]))
    return ask


@pytest.fixture
def alone(table):
    return to_lead(table, table.join("Ada"))


@pytest.fixture
def company(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    ada.do(m.Arrange((0, 2, 1, 3)))
    return to_lead(table, ada), bo


def test_everyone_gets_the_hand_as_it_was_with_a_new_seq_and_a_new_ask(table, company):
    ada, bo = company
    before, ask = ada.latest[m.Update], mistap(ada)
    assert (ada.latest[m.Update].undo, bo.latest[m.Update].undo) == (m.Undo(ask, 5), None)
    assert bo.say(m.TakeBack(ask)).reason == "too_late"
    after = ada.do(m.TakeBack(ask)).latest[m.Update]
    assert (after.seq, after.events) == (before.seq + 2, (m.TookBack(0),))
    assert (after.history, after.view.hand) == (before.history, before.view.hand)
    assert (after.view.ask.id, after.undo) == (ask + 2, None)
    assert bo.latest[m.Update].events == (m.TookBack(0),)
    assert ada.refused(m.Play(ask, ada.view.hand[:1])) == "stale_ask"
    table.restart()
    assert table.join("", ada.token).view == after.view


def test_with_company_a_bot_leaves_time_and_then_it_is_too_late(table, company):
    ada, _ = company
    ask = mistap(ada.do(m.Configure(speed="fast")))
    assert table.next_wake() == 2
    assert ada.say(m.TakeBack(ask)).reason == "too_late"


def test_alone_the_bots_keep_their_pace_and_their_moves_are_undone_too(table, alone):
    before, ask = alone.latest[m.Update], mistap(alone)
    assert table.next_wake() <= 1
    table.next_wake()
    after = alone.do(m.TakeBack(ask)).latest[m.Update]
    assert (after.seq, after.history) == (before.seq + 4, before.history)
    assert table.state(table.restored()) == table.state()


@pytest.mark.parametrize("restart", [False, True])
def test_it_is_allowed_once_a_turn(table, alone, restart):
    alone.do(m.TakeBack(mistap(alone)))
    if restart:
        table.restart()
        alone = table.join("", alone.token)
    ask = mistap(alone)
    assert (alone.latest[m.Update].undo, alone.say(m.TakeBack(ask)).reason) == (None, "too_late")


def test_it_lasts_five_seconds_by_the_clock_outside_and_goes_with_hints(table, alone):
    ask = mistap(alone)
    assert alone.do(m.Configure(hints=False)).say(m.TakeBack(ask)).reason == "hints_off"
    assert (
        alone.do(m.Configure(hints=True)).do(m.Pause(on=True)).refused(m.TakeBack(ask)) == "paused"
    )
    table.wait(5)
    assert alone.do(m.Pause(on=False)).say(m.TakeBack(ask)).reason == "too_late"


def test_a_move_that_ended_the_hand_stands():
    table = OfflineTable(pace=0)
    people = [table.join(name) for name in "ABC"]
    table.run_until(lambda: people[0].view.phase == "over")
    last = people[people[0].latest[m.Update].events[0].seat]
    assert last.say(m.TakeBack(last.seq)).reason == "too_late"


@pytest.mark.parametrize("afresh", [False, True])
def test_a_quick_deal_does_not_reopen_the_last_hand(afresh):
    table = OfflineTable(pace=0, rules=("lowest_back",))
    ada = table.join("Ada")
    table.run_until(lambda: ada.view.phase == "over")
    *_, last = (sent.undo.ask for sent in ada.inbox if isinstance(sent, m.Update) and sent.undo)
    if afresh:
        ada.do(m.Continue(afresh=True))
    ada.do(m.Deal(ada.view.ask.id))
    assert (ada.view.phase, ada.latest[m.Update].undo) == ("play", None)
    assert ada.say(m.TakeBack(last)).reason == "too_late"


def test_the_timer_goes_on_with_what_was_left(table, alone):
    alone.do(m.Configure(timer=30))
    table.wait(8)
    ask = mistap(alone)
    table.wait(1.2)
    assert alone.do(m.TakeBack(ask)).latest[m.Update].countdown == 22


def test_the_record_the_review_and_a_practice_have_only_the_moves_that_stood(table, alone):
    stood = len(alone.latest[m.Update].history)
    alone.do(m.TakeBack(mistap(alone)))
    cards = alone.view.hand[-1:]
    seq = alone.do(m.Play(alone.view.ask.id, cards)).seq
    hand_no = alone.view.hand_no
    table.run_until(lambda: alone.view.phase == "over")
    record = alone.ask(m.Replay(hand_no))
    assert record.events[stood] == m.Played(0, cards)
    assert replay(read_record(encode(record)))[-1].order == alone.view.order
    verdict = alone.ask(m.Review(hand_no))
    assert [(move.seq, move.cards) for move in verdict.moves if move.helped] == [(seq, cards)]
    assert alone.say(m.Retry(hand_no, seq - 2)).reason == "not_your_move"
    again = table.go_to(alone.ask(m.Retry(hand_no, seq)))
    assert again.latest[m.Update].history == record.events[:stood]


def test_a_move_after_a_hint_is_helped_even_after_a_restart(table, alone):
    alone.do(m.Hint(alone.view.ask.id))
    table.restart()
    alone = table.join("", alone.token)
    mistap(alone)
    seq, hand_no = alone.seq, alone.view.hand_no
    table.run_until(lambda: alone.view.phase == "over")
    assert [move.seq for move in alone.ask(m.Review(hand_no)).moves if move.helped] == [seq]
