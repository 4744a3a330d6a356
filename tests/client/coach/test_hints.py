"""A hint says why, and what it says holds against the real cards."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from president_client._coach import advice
from president_client._coach.merits import OF_GIFTS, OF_PASSES, OF_PLAYS, merit_of
from president_client.bots import Scout, Sprout
from president_protocol.messages import Demoted, Played, Skipped
from president_rules import pack, ranks
from tests.client.bots.situations import asks, position
from tests.client.coach.outcomes import Outcome, books, finishes, plays_in
from tests.client.coach.teaching import BOOKS, hints


@pytest.mark.parametrize("rules", BOOKS.values(), ids=BOOKS)
def test_most_hints_at_a_real_choice_have_a_reason(rules):
    reasons = [hint.reason for hint in hints(rules, 4, Random(0))]
    assert len(reasons) > 100
    assert reasons.count(None) < 0.3 * len(reasons)


def test_a_forced_move_needs_no_reason():
    assert advice(position("34", on="K").update(0)).reason is None
    assert advice(position("3").update(0)).reason is None


def check_way_out(move, others, rank, count):
    lead = move.leads_next()
    return move.left == {rank: count} and finishes(lead, move.seat, lead.held[move.seat])


def check_last_card(move, others, seat):
    def singles_that_go(outcome):
        if not outcome.after.pile:
            return 0
        top, order = outcome.after.top, ranks(outcome.after.reversed)
        return len(order) - order.index(top.rank) if top.count == 1 else 2

    is_harder = singles_that_go(move) <= singles_that_go(others[0])
    return len(move.before.held[seat]) == 1 and is_harder


def check_hard_to_beat(move, others, count):
    """No rival can answer with any card but so many that the seat has not seen."""
    hand, playable = move.after, set()
    while hand.pile and hand.turn != move.seat:
        playable |= {play[0] for play in plays_in(hand)}
        hand = hand.play(None)
    played = {c for e in move.before.events if isinstance(e, Played) for c in e.cards}
    unseen = set(pack(hand.rules)) - played - set(move.before.held[move.seat])
    return count >= sum(card[0] in {first[0] for first in playable} for card in unseen)


def is_whole(move):
    return not move.left[move.cards[0][0]]


def keeps(move, rank, count):
    return move.left[rank] == move.held[rank] == count > 1


CHECKS = {
    "go_out": lambda move, others: finishes(move.before, move.seat, move.cards),
    "way_out": check_way_out,
    "not_last": lambda move, others, rank: (
        move.before.rules.clean_finish and rank in move.order[-2:] and not move.caused(Demoted)
    ),
    "revolution": lambda move, others: move.gains_by_revolution() > 0,
    "clears": lambda move, others: not move.after.pile and move.leads_next(),
    "sure_lead": lambda move, others: move.leads_next(),
    "last_card": check_last_card,
    "strong_first": lambda move, others, rank, count: (
        move.left == {rank: count} and move.order.index(rank) < move.height
    ),
    "skips": lambda move, others: move.caused(Skipped),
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
    "hard_to_beat": check_hard_to_beat,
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
    """Two that are too rare to be left to chance, and then those of whole hands."""
    yield position("345KKKK", rules="revolution"), 0
    yield position("992", on="88", rules="clean_finish twos_match"), 0
    for rules in books(Random(1), 8):
        bots = [Sprout(), Scout(), *[Sprout()] * random.randint(1, 3)]
        yield from ((hand, seat) for hand, seat, _ in asks(bots, 3, random, rules))


def test_whatever_is_said_for_any_move_holds_against_the_real_cards():
    random, given = Random(0), Counter()
    every = list(positions(random))
    for hand, seat in every:
        view, history = hand.view(seat), hand.history(seat)
        if hand.debts:
            plays, moves = [], list(combinations(view.hand, view.ask.count))[::7]
        else:
            plays = [Outcome(hand, seat, cards) for cards in plays_in(hand)]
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
