"""The coach judges by what a seat could know, and its costs are the ones that were measured."""

import subprocess
import sys
from random import Random
from statistics import correlation, fmean

import numpy as np
import pytest

from client.training.forks import Players, fork
from client.training.sparring import Habits
from president_client._coach import MILD, costs, outlook, review
from president_client.bots import Shark, Sprout
from president_client.bots._brain import network
from president_protocol.cards import by_rank
from president_protocol.messages import ONE_PACK_SEATS, Judgement
from president_protocol.player import answer
from president_rules import Rules, deal, sample
from tests.client.bots.situations import TRAINED, asks, position
from tests.client.coach.honesty import judged, said
from tests.client.training.test_tables import twins

_BOOKS = {"usual": Rules(), **TRAINED, "wild": Rules(wild_jokers=True)}
BOOKS = pytest.mark.parametrize("rules", _BOOKS.values(), ids=_BOOKS)


def cards_of(move):
    return getattr(move, "cards", ())


@pytest.fixture(scope="module")
def judges():
    return costs.Coach.load(costs.WEIGHTS), network.Network.load(network.WEIGHTS)


@BOOKS
def test_reshuffling_the_unseen_cards_changes_no_hint_and_no_cost(rules):
    random, reshuffled, verdicts = Random(0), 0, []
    for hand, seat, move in asks([Sprout()] * 4, 2, random, rules):
        twin = sample(hand.view(seat), hand.history(seat), random)
        real, other = hand.update(seat), twin.update(seat)
        verdict = review([(real, cards_of(move))])
        assert (verdict, outlook(real)) == (review([(other, cards_of(move))]), outlook(other))
        reshuffled += twin.held != hand.held
        verdicts += verdict
    assert reshuffled > 50
    assert any(judgement.cost >= MILD for judgement in verdicts)


@BOOKS
def test_best_is_the_hint_and_a_cost_is_for_differing_from_it(rules):
    for hand, seat, move in asks([Sprout()] * 3, 2, Random(1), rules):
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


@BOOKS
def test_a_fork_is_what_the_engine_finds_and_is_judged_as_in_a_review(rules, judges):
    def place(hand, seat):
        while hand.phase != "over":
            hand = hand.apply(hand.turn, answer(Shark(), hand.update(hand.turn)))
        return hand.order.index(seat)

    hand, fast = twins((None,) * 3, rules, Random(0))
    none, real, reviewed = np.zeros(1, int), [], []
    players = Players(np.arange(ONE_PACK_SEATS)[None] == 0, Habits(none, none), slips=none)
    forks = fork(judges[1], fast, players, np.random.default_rng(0))
    while hand.phase != "over":
        seat, update = hand.turn, hand.update(hand.turn)
        hint = answer(Shark(), update)
        move = answer(Sprout(), update) if seat else hint
        if move != hint:
            real.append(place(hand.apply(seat, move), seat) - place(hand.apply(seat, hint), seat))
            reviewed.append(review([(update, cards_of(move))])[0].cost)
        hand = hand.apply(seat, move)
    assert forks.cost.tolist() == real != []
    assert said(judges[0], forks).tolist() == pytest.approx(reviewed, abs=0.006)


def test_the_shipped_coach_tells_the_truth_about_the_shipped_shark(judges):
    claimed, real, _ = judged(*judges, Rules(), 1, np.random.default_rng(5))
    mistakes = claimed >= MILD
    assert real[mistakes].mean() == pytest.approx(claimed[mistakes].mean(), rel=0.3)
    assert real[~mistakes].mean() < 0.1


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
