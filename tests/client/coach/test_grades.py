"""What costs come to."""

from president_client._coach.grades import grade_of_hand, grade_of_move, is_bad_deal
from president_protocol.messages import Judgement


def graded(*costs):
    return grade_of_hand([Judgement(0, (), (), cost, grade=grade_of_move(cost)) for cost in costs])


def test_mild_moves_are_no_mistakes():
    hands = [graded(), graded(0, 0.14), graded(*[0.14] * 4), graded(0, 0.15)]
    assert hands == ["nothing", "well", "sound", "moments"]
    assert list(map(grade_of_move, [0.14, 0.15, 0.5, 0.9])) == [None, "little", "half", "places"]
    assert (is_bad_deal(3.5, 5), is_bad_deal(3.7, 5)) == (False, True)


def test_no_deal_is_bad_whose_outlook_would_be_told_as_the_middle_place():
    assert (is_bad_deal(2.4, 3), is_bad_deal(2.6, 3)) == (False, True)
