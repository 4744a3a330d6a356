"""The grid, the headlines and the awards are true of the person whom they name."""

import pytest

from president_protocol import messages as m
from president_protocol.codec import JSON
from president_server.limits import UNREAD_BYTES
from president_server.storage.finished import Deeds
from president_server.table.awards import Performance, Placing, awards, president_of
from president_server.table.headlines import headlines
from president_server.table.results import results
from president_server.table.story import story_of
from tests.support.long_evening import long_evening
from tests.support.offline import OfflineTable


@pytest.fixture
def table():
    return OfflineTable("scout", pace=0)


@pytest.fixture
def pair(table):
    return table.join("Ada"), table.join("Bo")


def finish(table, client, hand_no=1):
    table.run_until(lambda: (client.view.hand_no, client.view.phase) == (hand_no, "over"))


def credited(told):
    return [told.players[row].name for row in told.hands[-1].players]


def test_a_hand_left_at_the_deal_is_the_bots(table, pair):
    ada, bo = pair
    ada.do(m.Deal(1))
    bo.do(m.Leave())
    finish(table, ada)
    told, bot = ada.ask(m.Recall()), ada.roster.seats[1].name
    assert credited(told) == list(ada.roster.credited) == ["Ada", bot, "Comet", "Domino"]
    assert "Bo" not in [player.name for player in told.players]
    handovers = (m.Handover(1, 1, "Bo", bot),)
    assert ada.roster.handovers == ada.ask(m.Replay(1)).handovers == handovers


def test_a_hand_is_still_yours_under_your_latest_name_if_you_leave_once_you_are_out():
    table = OfflineTable(pace=0)
    people = [table.join(name) for name in ("Ada", "Bo", "Cy")]
    table.run_until(lambda: people[0].view.order)
    first = people[0].view.order[0]
    other = people[first - 1]
    people[first].do(m.Rename("Zed")).do(m.Leave())
    finish(table, other)
    told = other.ask(m.Recall())
    assert credited(told)[first] == other.roster.credited[first] == "Zed"
    assert told.players[told.president].name == "Zed"


def test_an_award_follows_its_player_through_a_change_of_name(table, pair):
    ada, bo = pair
    finish(table, ada, 2)
    before = bo.ask(m.Recall())
    told = bo.do(m.Rename("Zed")).ask(m.Recall())
    assert (told.you, told.players[told.you].name) == (before.you, "Zed")
    assert told.players[told.you].award
    assert [each.award for each in told.players] == [each.award for each in before.players]


def test_someone_who_comes_back_has_their_row_but_not_their_old_secrets(table, pair):
    ada, bo = pair
    finish(table, ada, 2)
    row = bo.ask(m.Recall()).you
    bo.do(m.Leave())
    table.restart()
    bo = table.join("bo")
    told = bo.ask(m.Recall())
    assert (told.you, len(told.players), told.players[row].name) == (row, 4, "bo")
    assert told.players[row].award.kind != "newcomer"
    assert not [e for e in bo.ask(m.Replay(2)).events if isinstance(e, m.Gave) and e.cards]
    assert bo.say(m.Review(2)).reason == "not_your_hand"


def test_a_hand_counts_for_ones_record_unless_most_of_it_was_auto_or_helped(table):
    ada = table.join("Ada")
    finish(table, ada)
    place = ada.view.order.index(0)
    ada.do(m.Auto(on=True))
    finish(table, ada, 2)
    ada.do(m.Auto(on=False))
    table.run_to_ask(ada, m.PlayAsk)
    while ada.view.phase != "over":
        ada.do(m.Hint(ada.view.ask.id)).do(ada.sprouts_move())
        table.run_until(lambda: ada.view.ask)
    tallies = [hand.tally for hand in ada.ask(m.Recall(tally=True)).hands]
    assert tallies == [m.Tally("scout", place == 0, (3 - place) / 3), None, None]


def test_alone_the_next_hand_waits_for_a_tap_whoever_is_loser(table):
    ada = table.join("Ada").do(m.Configure(timer=5))
    table.run_until(lambda: ada.view.phase == "over" and ada.view.order[-1] != 0)
    hand_no, loser = ada.view.hand_no, ada.view.order[-1]
    table.wait(3600)
    assert (ada.view.hand_no, ada.view.asked, ada.view.ask.kind) == (hand_no, (0,), "deal")
    assert ada.do(m.Auto(on=True)).view.asked == (loser,)
    assert ada.do(m.Auto(on=False)).do(ada.sprouts_move()).view.dealer == loser


@pytest.mark.parametrize(
    ("evening", "whole", "told"),
    [
        ("ABC", True, ("first", 0)),
        ("ABC CAB", True, ("comeback", 0)),
        ("BAC ABC ABC", True, ("reign", 2)),
        ("ABC ABC ABC BAC", True, ("toppled", 3)),
        ("ABC BAC ABC", True, ("again", 2)),
        ("ABC BAC", True, ("debut", 0)),
        ("ABC BCA CAB", True, ("everyone", 0)),
        ("ABC", False, ("won", 0)),
        ("ABC BAC", False, ("won", 0)),
        ("ABC ABC", False, ("won", 0)),
        ("BAC ABC ABC", False, ("reign", 2)),
        ("ABC CAB", False, ("comeback", 0)),
    ],
)
def test_a_headline_says_no_more_than_the_kept_hands_support(evening, whole, told):
    assert list(headlines(evening.split(), whole=whole))[-1] == m.Headline(*told)


def doings(*placings, **deeds):
    done = Deeds(**dict.fromkeys(("piles", "jokers", "biggest_set", "revolutions"), 0) | deeds)
    return Performance([Placing(n, *each) for n, each in enumerate(placings, 1)], [done])


def test_being_loser_at_five_seats_and_then_at_four_is_no_climb():
    evening = {"A": doings(("loser", 4, 0), ("loser", 3, 0))}
    assert awards(evening, [["A"]], whole=True) == {"A": m.Award("hands", 2)}


def test_a_tie_for_president_of_the_evening_goes_to_the_latest():
    won, lost = ("president", 0, 2), ("neutral", 1, 1)
    assert president_of({"A": doings(lost, won), "B": doings(won, lost)}) == "A"
    assert president_of({"A": doings(lost, lost, won), "B": doings(won, won, lost)}) == "B"


def test_an_award_is_repeated_only_where_nothing_else_is_true():
    hand = ("neutral", 1, 1)
    evening = {"A": doings(hand, jokers=2, piles=1), "B": doings(hand, jokers=1), "C": doings(hand)}
    given = awards(evening, ["ABC"], whole=True)
    assert [given[key].kind for key in "ABC"] == ["piles", "jokers", "hands"]


@pytest.mark.parametrize("replaced", [0, 7])
def test_no_answer_about_500_hands_among_the_longest_names_passes_a_limit(replaced):
    packed, seats = long_evening(500, replaced)
    story = story_of(packed, seats, (), 1)

    numbers, wanted = [], m.Recall()
    while wanted:
        told = results(story, wanted, seats, seats[-1], 1)
        assert len(JSON.dump(told)) < UNREAD_BYTES / 2
        assert told.players[told.you].award
        numbers[:0] = [each.hand_no for each in told.hands]
        wanted = told.earlier and m.Recall(before=numbers[0])
    assert numbers == list(range(1, 501))
    (new,) = results(story, m.Recall(after=499), seats, None, 1).hands
    assert (new.hand_no, len(results(story, m.Recall(most=3), seats, None, 1).hands)) == (500, 3)
