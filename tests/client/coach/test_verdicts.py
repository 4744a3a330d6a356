"""A hand as a whole: a demotion, credit, habits and puzzles."""

import re
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from president_client._coach import MILD, advice, review, verdict
from president_client._coach.habits import Notes
from president_client.bots import Shark, Sprout
from president_protocol.messages import MAX_NOTES, Habit, Judgement
from president_protocol.player import answer
from president_rules import Rules, deal, sample
from tests.client.bots.situations import BOOKS
from tests.client.coach import teaching
from tests.client.coach.outcomes import plays_in
from tests.support.sweeps import swept


def played(seed, rules=None, bot=None):
    """The end of a hand among Sprouts, and each of seat 0's positions with its cards."""
    hand, moves, bots = deal(4, Random(seed), rules), [], [bot or Sprout(), *[Sprout()] * 3]
    while hand.phase != "over":
        move = answer(bots[hand.turn], hand.update(hand.turn))
        if hand.turn == 0:
            moves.append((hand, getattr(move, "cards", ())))
        hand = hand.apply(hand.turn, move)
    return hand, moves


def judged(end, moves, notes=None, helped=False):
    chosen = [(hand.update(0, seq=len(hand.events)), cards, helped) for hand, cards in moves]
    return verdict(end.update(0), chosen[0][0], chosen, notes)


class Hoarder(Sprout):
    def play(self, view, ask, history):
        return ask.plays[0] if ask.plays else None


def test_a_demotion_is_told_and_the_move_that_led_to_it_comes_first():
    hands = [played(seed, Rules(clean_finish=True), Hoarder()) for seed in range(40)]
    fallen = [judged(end, moves) for end, moves in hands if 0 in end.demoted]
    assert {told.demoted for told in fallen} == {"clean_finish"}
    assert "well" not in {told.grade for told in fallen}
    firsts = [told.moves[told.moments[0]].reason for told in fallen if told.moments]
    blamed = [told for told in fallen if "stranded" in {move.reason for move in told.moves}]
    assert firsts.count("stranded") == len(blamed) > len(fallen) / 2
    assert judged(*next(hand for hand in hands if 0 not in hand[0].demoted)).demoted is None


def test_nobody_who_came_last_is_told_that_they_played_well():
    hands = (played(seed, bot=Shark()) for seed in range(200))
    grades = (judged(end, moves).grade for end, moves in hands if end.order[-1] == 0)
    assert next(grades) == "sound"


def test_following_hints_earns_no_praise_and_tells_nothing_of_habits():
    hand = played(0, bot=Shark())
    own, helped = judged(*hand, ""), judged(*hand, "", helped=True)
    assert (own.grade, len(Notes.read(own.notes).hands)) == ("well", 1)
    assert (helped.grade, Notes.read(helped.notes).hands) == ("helped", ())


@pytest.mark.parametrize(
    "habit", [teaching.spending, *swept([teaching.splitting, teaching.passing])]
)
def test_a_planted_habit_is_named_within_ten_hands_in_four_runs_of_five(habit):
    def is_named(seed):
        return any(told and told.kind == habit.__name__ for told in teaching.run(habit, seed))

    assert sum(map(is_named, range(5))) >= 4


def test_a_shark_has_no_habit():
    assert not any(teaching.run(teaching.slipping, 0, lapse=0))


def lapses(reason, count=1, cost=0.3, **more):
    return [Judgement(0, ("9C",), (), cost, reason, grade="little", **more)] * count


def habits(*hands):
    notes, told = Notes(), []
    for key, moves in enumerate(hands):
        notes = Notes.read(str(notes.with_hand(key, moves)))
        told.append(notes.habit)
    return told


def test_a_habit_takes_several_hands_and_is_said_once_to_have_gone():
    split = lapses("split")
    assert habits(split * 9, split) == [None, None]
    assert not any(habits(*[lapses("split", helped=True)] * 9))
    told = habits(split, split, split * 2, *[[]] * 6, split)
    assert told[1:4] == [None, Habit("splitting", 4, 3), Habit("splitting", 4, 4)]
    assert told[-3:] == [Habit("splitting", 4, 8), Habit("splitting", 0, 6, gone=True), None]


def test_a_named_habit_gives_way_only_to_a_far_costlier_one():
    def after(cost):
        both = lapses("split", 2) + lapses("spent_high", 2, cost)
        return habits(*[lapses("split", 2)] * 3, *[both] * 3)[-1].kind

    assert (after(0.7), after(1.0)) == ("splitting", "spending")


def test_notes_fit_their_message_and_spoiled_ones_begin_again():
    reasons = "split", "spent_high", "shed", "go_out", "gave_high"
    worst = [move for reason in reasons for move in lapses(reason, 19, 1.23)]
    worst += [replace(move, cards=()) for move in worst]
    notes = Notes()
    for key in range(30):
        notes = notes.with_hand(2**32 - key, worst)
    assert len(str(notes)) <= MAX_NOTES
    for spoiled in "", "{", '{"version":2}', '{"named":"luck"}', '{"x":' + "[" * 1990, "\ud800":
        assert Notes.read(spoiled) == Notes()


def test_a_hand_is_noted_once_and_only_for_someone_who_keeps_notes():
    hand = next(hand for seed in range(20) if judged(*(hand := played(seed)), "").puzzles)
    first = judged(*hand, "")
    assert judged(*hand, first.notes) == replace(first, puzzles=())
    assert judged(*hand) == replace(first, notes=None, puzzles=())


@pytest.mark.parametrize("rules", [BOOKS["daifugo"], *swept([BOOKS["effects"]])])
def test_a_puzzle_judges_every_move_as_a_review_would_from_what_the_seat_could_see(rules):
    as_good = 0
    for seed in range(12):
        end, moves = played(seed, rules)
        told = judged(end, moves, "")
        twins = [(sample(h.view(0), h.history(0), Random(0)), cards) for h, cards in moves]
        assert [advice(h.update(0)) for h, _ in twins] == [advice(h.update(0)) for h, _ in moves]
        for puzzle in told.puzzles:
            hand, made = next(move for move in moves if move[0].view(0) == puzzle.view)
            hidden = {card for held in (*hand.held[1:], hand.undealt) for card in held}
            assert hidden.isdisjoint(re.findall(r'"(\w\w)"', json.encode(puzzle).decode()))
            solves = {reply.cards: reply.solves for reply in puzzle.replies}
            assert list(solves) == plays_in(hand) + [()] * bool(hand.pile)
            assert (solves[puzzle.best], solves[made]) == (True, False)
            for reply in puzzle.replies:
                [move] = review([(hand.update(0), reply.cards)])
                assert reply.solves == (move.cost < MILD) or reply.reason in ("stranded", "demoted")
            as_good += sum(solves.values()) - 1
    assert as_good
