"""The coach judges by what a seat could know, and its costs are the ones that were measured."""

import subprocess
import sys
from itertools import permutations
from random import Random
from statistics import correlation, fmean

import numpy as np
import pytest

from president_client._coach import MILD, costs, outlook, review
from president_client._coach.consequences import choice_for
from president_client.bots import Scout, Shark, Sprout
from president_protocol.cards import by_rank
from president_protocol.messages import Judgement
from president_protocol.player import answer
from president_rules import Rules, deal, sample
from tests.client.bots.endings import endings, holders, winner
from tests.client.bots.situations import BOOKS, asks, position
from tests.client.coach.honesty import forks_in, real_cost
from tests.client.coach.outcomes import plays_in
from tests.support.sweeps import swept

EACH_BOOK = pytest.mark.parametrize(
    "rules", swept(BOOKS.values(), but=[BOOKS["usual"], BOOKS["daifugo"]]), ids=BOOKS
)


def cards_of(move):
    return getattr(move, "cards", ())


@EACH_BOOK
def test_reshuffling_the_unseen_cards_changes_no_hint_and_no_cost(rules):
    random, reshuffled, verdicts = Random(0), 0, []
    for hand, seat, move in asks([Sprout()] * 4, 1, random, rules):
        twin = sample(hand.view(seat), hand.history(seat), random)
        real, other = hand.update(seat), twin.update(seat)
        verdict = review([(real, cards_of(move))])
        assert (verdict, outlook(real)) == (review([(other, cards_of(move))]), outlook(other))
        reshuffled += twin.held != hand.held
        verdicts += verdict
    assert reshuffled > 20
    assert any(judgement.cost >= MILD for judgement in verdicts)


@EACH_BOOK
def test_best_is_the_hint_and_a_cost_is_for_differing_from_it(rules):
    for hand, seat, move in asks([Sprout()] * 3, 1, Random(1), rules):
        update = hand.update(seat, seq=7)
        hint = cards_of(answer(Shark(), update))
        for judgement in review([(update, cards_of(move))]):
            assert (judgement.seq, judgement.cards, judgement.best) == (7, cards_of(move), hint)
            assert judgement.cost >= (MILD if judgement.reason else 0)
            assert review([(update, hint)]) == (Judgement(7, hint, hint, 0),)


def test_suits_cost_nothing():
    def other_suits():
        for hand, seat, move in asks([Shark()] * 3, 2, Random(0)):
            cards = cards_of(move)
            if cards and (others := by_rank(hand.held[seat])[cards[0][0]][len(cards) :]):
                yield hand.update(seat), (others[0], *cards[1:])

    verdict = review(list(other_suits()))
    assert verdict
    assert all(move.cards != move.best and move.cost == 0 for move in verdict)


def test_a_move_that_had_no_choice_is_not_judged():
    forced_pass, last_card = position("34", on="K"), position("3")
    assert review([(forced_pass.update(0), ()), (last_card.update(0), last_card.held[0])]) == ()


def test_passing_instead_of_going_out_is_a_mistake():
    verdict = review(
        [
            (hand.update(seat), ())
            for hand, seat, move in asks([Sprout()] * 4, 10, Random(0))
            if hand.pile and cards_of(move) == hand.held[seat]
        ]
    )
    assert fmean(move.cost for move in verdict) > 0.3
    assert {move.reason for move in verdict if move.cost >= MILD} == {"go_out"}


def test_the_outlook_is_a_place_and_follows_the_deal():
    random = Random(0)
    hands = [deal(4, random) for _ in range(60)]
    outlooks = [outlook(hand.update(hand.turn)) for hand in hands]
    high_cards = [sum(card[0] in "2X" for card in hand.held[hand.turn]) for hand in hands]
    assert 1 <= min(outlooks) < 2.5 < max(outlooks) <= 4
    assert correlation(outlooks, high_cards) < -0.5


def test_the_shipped_coach_tells_the_truth_about_the_shipped_shark():
    forks = forks_in(Rules(), 25, Random(5))
    mistakes = [fork for fork in forks if fork.said >= 2 * MILD]
    said, real = fmean(fork.said for fork in mistakes), fmean(map(real_cost, mistakes))
    assert real == pytest.approx(said, abs=0.25)


def test_in_an_ending_that_can_be_worked_out_a_move_costs_a_place_or_nothing():
    costs = []
    for hand in endings(Scout(), 25):
        seat, both, solved = hand.turn, holders(hand), {}
        for cards in plays_in(hand):
            throws = winner(hand, both, solved) == seat != winner(hand.play(cards), both, solved)
            costs += [(move.cost, throws) for move in review([(hand.update(seat), cards)])]
    assert set(costs) == {(0, False), (1, True)}


def test_a_run_is_judged_as_the_engine_read_it():
    hand = position("3C5H6HKDX", rules="runs wild_jokers")
    for cards in permutations(("5H", "6H", "X2")):
        assert choice_for(cards, hand.view(0)).run == hand.play(cards).pile[-1].run


def test_a_chance_to_complete_is_not_judged():
    hand = position("3666", on="6", rules="completion", turn=1)
    assert review([(hand.update(0), ())]) == ()


def test_the_weights_are_small_and_are_for_one_version_of_the_features(tmp_path):
    assert costs.WEIGHTS.stat().st_size < 500_000
    with np.load(costs.WEIGHTS) as shipped:
        np.savez(tmp_path / "old.npz", **{**shipped, "features": 1})
    with pytest.raises(ValueError, match="Train again"):
        costs.Coach.load(tmp_path / "old.npz")


def test_the_server_starts_without_the_coach():
    program = """if True:
        import sys, president_server.cli.main, president_server.cli.serve, president_client.bots
        print("president_client._coach" in sys.modules, "numpy" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False"] * 2
