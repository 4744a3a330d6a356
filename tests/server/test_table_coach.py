"""Who may ask the coach for what, and trying a hand again."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from president_client.bots import Shark
from president_protocol import messages as m
from president_protocol.player import answer
from president_rules import replay
from tests.support.offline import KEY, OfflineTable


@pytest.fixture
def table():
    return OfflineTable("scout", rules=("revolution", "eights_clear", "president_falls"))


@pytest.fixture
def people(table):
    return [table.join(name) for name in ("Ada", "Bo", "Cy", "Di")]


@pytest.mark.parametrize("kind", [m.PlayAsk, m.GiveAsk])
def test_a_hint_is_the_sharks_move_for_ones_own_open_ask_alone(table, people, kind):
    ada = people[0]
    table.run_to_ask(ada, kind)
    ada = table.join("", ada.token)
    ask, before = ada.view.ask.id, table.state()[-1]
    move = answer(Shark(), ada.latest[m.Update])
    advice = ada.ask(m.Hint(ask))
    assert (advice.ask, advice.cards) == (ask, getattr(move, "cards", ()))
    assert table.state()[-1] == before
    for other in (people[1], table.watch(KEY), table.join("Late")):
        assert other.refused(m.Hint(ask)) == "stale_ask"
    assert ada.refused(m.Hint(ask - 1)) == "stale_ask"
    assert ada.do(m.Configure(hints=False)).say(m.Hint(ask)).reason == "hints_off"
    assert ada.do(m.Configure(hints=True)).do(m.Auto(on=True)).refused(m.Hint(ask)) == "stale_ask"


def test_there_is_no_hint_for_a_deal(people):
    assert people[0].refused(m.Hint(1)) == "stale_ask"


def test_nobody_reviews_or_retries_a_seat_that_was_not_theirs(table, people):
    ada, bo = people[:2]
    table.run_until(lambda: ada.view.phase == "over")
    bo.do(m.Leave())
    heir = table.join("Bo")
    table.run_until(lambda: heir.view.seat == 1)
    for request in (m.Review(1), m.Retry(1, 5)):
        assert {c.say(request).reason for c in (bo, heir, table.watch(KEY))} == {"not_your_hand"}
    assert {ada.say(request).reason for request in (m.Review(2), m.Retry(2, 5))} == {"not_kept"}


def own_moves(client, hand_no):
    """For each move of a hand that this seat was asked for: its `seq`, and the update before it."""
    updates = [u for u in client.inbox if isinstance(u, m.Update) and u.view.hand_no == hand_no]
    return [
        (update.seq, before)
        for before, update in pairwise(updates)
        if before.view.ask and update.events and update.events[0].seat == client.view.seat
    ]


def test_a_review_is_of_the_moves_that_one_chose(table, people):
    ada = people[0]
    table.run_until(lambda: ada.view.hand_no == 2 and 0 < len(ada.view.hand) < 9)
    ada.do(m.Auto(on=True))
    table.run_until(lambda: ada.view.phase == "over")
    chosen = [seq for seq, before in own_moves(ada, 2) if getattr(before.view.ask, "plays", True)]
    verdict, events = ada.ask(m.Review(2)), ada.ask(m.Replay(2)).events
    assert verdict.moves
    assert {move.seq for move in verdict.moves} <= set(chosen)
    for move, at in zip(verdict.moves, verdict.at, strict=True):
        assert (events[at].seat, getattr(events[at], "cards", ())) == (verdict.seat, move.cards)
    assert 1 <= verdict.outlook <= 4


def test_another_try_starts_where_the_move_was_made_and_leaves_the_table_alone(table, people):
    table.run_until(lambda: (people[0].view.hand_no, people[0].view.phase) == (2, "over"))
    before = table.state()
    for person in people:
        moves = own_moves(person, 2)
        assert person.say(m.Retry(2, moves[-1][0] + 999)).reason == "not_your_move"
        record = person.ask(m.Replay(2))
        for seq, was in (moves[0], moves[-1]):
            table.now += 1
            again = OfflineTable()
            me = again.go_to(person.ask(m.Retry(2, seq)))
            if was.view.phase == "play":
                assert me.view == was.view
            else:
                # The other pair's exchange stands, or a different one would give it away.
                assert (me.view.hand, me.view.asked) == (was.view.hand, (me.view.seat,))
                assert again.live.state.game.hand.held == replay(record)[0].held
            assert [seat.bot for seat in me.roster.seats].count(False) == 1
            assert replace(me.roster, retry_of="KQRB", locked=True) == me.roster
            again.run_until(lambda me=me: me.roster.finale)
    assert table.state() == before


def test_a_friend_at_a_second_try_has_tries_of_their_own(table, people):
    table.run_until(lambda: people[0].view.phase == "over")
    again = OfflineTable()
    ada = again.go_to(people[0].ask(m.Retry(1, own_moves(people[0], 1)[0][0])))
    ada.do(m.Configure(locked=False, last_hand=2))
    friend = again.join("Flo")
    again.run_until(lambda: ada.roster.finale)
    hers, theirs = (c.ask(m.Retry(2, own_moves(c, 2)[0][0])).setup.origin for c in (ada, friend))
    assert hers == again.live.state.origin != theirs, "or theirs would close her table"


def test_a_practice_has_the_real_tables_hints_and_is_judged_from_where_it_began(table):
    ada = table.join("Ada").do(m.Configure(hints=False))
    table.run_until(lambda: ada.view.phase == "over")
    first = ada.ask(m.Review(1))
    again = table.go_to(ada.ask(m.Retry(1, first.moves[2].seq)))
    assert "hint" not in again.roster.may
    table.run_until(lambda: again.view.phase == "over")
    assert again.ask(m.Review(1)).at[0] == first.at[2]
    assert again.ask(m.Recall(tally=True)).hands[0].tally is None


def test_a_real_hand_is_added_to_the_notes_and_a_practice_is_not(table):
    ada = table.join("Ada")
    table.run_until(lambda: ada.view.phase == "over")
    first = ada.ask(m.Review(1, notes=""))
    again = table.go_to(ada.ask(m.Retry(1, own_moves(ada, 1)[0][0])))
    table.run_until(lambda: again.view.phase == "over")
    assert first.notes
    assert again.ask(m.Review(1, notes="")).notes is None


@pytest.mark.parametrize(("rules", "suggested"), [((), "gentle"), (("match",), None)])
def test_gentle_is_suggested_after_three_losses_running_under_the_usual_rules(rules, suggested):
    table = OfflineTable("scout", rules=rules)
    ada = table.join("Ada")
    while len(hands := ada.ask(m.Recall(tally=True)).hands) < 3:
        ask = table.run_to_ask(ada, m.Ask) or ada.view.ask
        if isinstance(ask, m.PlayAsk):
            ada.do(m.Pass(ask.id) if ask.can_pass else m.Play(ask.id, ada.view.hand[-1:]))
        else:
            ada.do(m.Deal(ask.id))
        table.now += 1
    assert [hand.titles[hand.names.index("Ada")] for hand in hands] == ["loser"] * 3
    assert [hand.suggests for hand in hands] == [None, None, suggested]
