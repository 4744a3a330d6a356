"""A hint says why, and what it says holds against the real cards."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from president_client._coach import advice
from president_client._coach.merits import OF_GIFTS, OF_PASSES, OF_PLAYS, merit_of
from president_client.bots import Scout, Sprout
from president_protocol.messages import Skipped
from tests.client.bots.situations import BOOKS, asks, position
from tests.client.coach.outcomes import Outcome, books, finishes, plays_in
from tests.client.coach.teaching import hints
from tests.support.sweeps import swept


@pytest.mark.parametrize("book", swept(BOOKS, but=["usual", "daifugo"]))
def test_most_hints_at_a_real_choice_have_a_reason(book):
    reasons = [hint.reason for hint in hints(BOOKS[book], 4, Random(0))]
    assert len(reasons) > 100
    assert reasons.count(None) < 0.2 * len(reasons)


def test_a_forced_move_needs_no_reason():
    assert advice(position("34", on="K").update(0)).reason is None
    assert advice(position("3").update(0)).reason is None


def check_way_out(move, others, rank, count):
    lead = move.leads_next()
    return move.left == {rank: count} and finishes(lead, move.seat, lead.held[move.seat])


def check_last_card(move, others, seat):
    is_harder = len(move.singles_that_go()) <= len(others[0].singles_that_go())
    return len(move.after.held[seat]) == 1 and is_harder


def is_whole(move):
    return not move.left[move.cards[0][0]] and not move.is_a_run()


def keeps(move, rank, count):
    return move.left[rank] == move.held[rank] == count > 1


CHECKS = {
    "go_out": lambda move, others: finishes(move.before, move.seat, move.cards),
    "way_out": check_way_out,
    "not_last": lambda move, others, rank: (
        move.before.rules.in_force.clean_finish
        and rank in move.order[-2:] + "8" * move.before.rules.strict_finish
        and not move.falls()
    ),
    "revolution": lambda move, others: move.gains_by_revolution() > 0,
    "clears": lambda move, others: not move.after.pile and move.leads_next(),
    "sure_lead": lambda move, others: move.leads_next(),
    "last_card": check_last_card,
    "strong_first": lambda move, others, rank, count: (
        move.left == {rank: count} and move.order.index(rank) < move.height
    ),
    "skips": lambda move, others: move.caused(Skipped),
    "sheds_more": lambda move, others, count: move.extra == count,
    "run": lambda move, others, count: move.is_a_run() and len(move.cards) == count,
    "locks": lambda move, others: move.locks(),
    "keeps_run": lambda move, others: not move.splits() and any(o.breaks_a_run() for o in others),
    "saves_run": lambda move, others: (
        all(o.breaks_a_run() or o.splits() or o.uses_high() for o in others)
        and any(o.breaks_a_run() for o in others)
    ),
    "wild": lambda move, others, rank, count: (
        move.ranks["X"] and move.held[rank] < count == move.ranks[rank] + move.ranks["X"]
    ),
    "lowest": lambda move, others: all(move.order.index(r) > move.height for r in move.left),
    "cheapest": lambda move, others: (
        move.height <= min(o.height for o in others) and move.height < max(o.height for o in others)
    ),
    "keeps_sets": lambda move, others, rank, count: (
        keeps(move, rank, count) and rank in others[0].splits() and not move.splits()
    ),
    "shed": lambda move, others: is_whole(move) and move.height < 6,
    "hard_to_beat": lambda move, others, count: len(move.cards_that_go()) <= count,
    "many": lambda move, others, count: is_whole(move) and len(move.cards) == count > 1,
    "would_demote": lambda move, others: all(other.falls() for other in others),
    "saves_high": lambda move, others, rank: (
        move.order.index(rank) == min(max(map(move.order.index, o.ranks)) for o in others) >= 9
    ),
    "saves_sets": lambda move, others, rank, count: (
        keeps(move, rank, count) and all(o.splits() or o.uses_high() for o in others)
    ),
    "gives_lowest": lambda move, others: (
        max(map(move.order.index, move.ranks)) <= min(map(move.order.index, move.left))
    ),
    "gives_lone": lambda move, others: all(move.held[rank] == 1 for rank in move.ranks),
}


def positions(random):
    """Some that are too rare to be left to chance, and then those of whole hands."""
    yield position("345KKKK", rules="revolution"), 0
    yield position("992", on="88", rules="clean_finish twos_match"), 0
    yield position("4H5H6H9CKDKS", on="3C", rules="runs"), 0
    yield position("4H5H6H", on="3C", rules="runs"), 0
    for rules in books(Random(1), 8):
        bots = [Sprout(), Scout(), *[Sprout()] * random.randint(1, 3)]
        yield from (
            (hand, seat) for hand, seat, _ in asks(bots, 2, random, rules) if seat in hand.asked
        )


def test_whatever_is_said_for_any_move_holds_against_the_real_cards():
    random, given = Random(0), Counter()
    every = list(positions(random))
    for hand, seat in every:
        view, history = hand.view(seat), hand.history(seat)
        if hand.debts:
            plays, moves = [], list(combinations(view.hand, view.ask.count))[::7]
        else:
            plays = [Outcome(hand, seat, cards) for cards in plays_in(hand)]
            plays.sort(key=lambda play: play.height)
            moves = [play.cards for play in plays] + [()] * bool(hand.pile)
        for cards in {moves[0], moves[-1], *random.sample(moves, min(2, len(moves)))}:
            if found := merit_of(cards, view, history):
                name, params, move = found[0], dict(found[1] or {}), Outcome(hand, seat, cards)
                others = [play for play in plays if play.cards != cards]
                assert move.rests_on(params.pop("rule", None)), (name, cards, view)
                assert CHECKS[name](move, others, **params), (name, cards, view)
                given[name] += 1
    assert len(every) > 2000
    assert set(given) == {merit.__name__ for merit in (*OF_PLAYS, *OF_PASSES, *OF_GIFTS)}
