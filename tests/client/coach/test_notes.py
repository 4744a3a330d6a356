"""The coach's notes come back from a client, which may have done anything to them."""

import json
from typing import get_args

import pytest

from president_client._coach.grades import REMEMBERED_HANDS
from president_client._coach.habits import Kind, Notes
from president_protocol.messages import MAX_NOTES


@pytest.mark.parametrize(
    "hands",
    [
        [[1, {"passing": [2**64, 1]}]],
        [[1, {"passing": [-1, 1]}]],
        [[2**64, {}]],
        [[1, {"passing": [1, 1e300]}]],
        [[1, {"passing": [1, 1e-7]}]],
        [[1, {}]] * (REMEMBERED_HANDS + 1),
    ],
)
def test_notes_that_we_could_not_have_written_begin_again(hands):
    assert Notes.read(json.dumps({"hands": hands, "named": "passing"})) == Notes()


def test_the_longest_notes_can_be_sent_back():
    hand = [2**32 - 1, dict.fromkeys(get_args(Kind), (999, 998.99))]
    longest = {"hands": [hand] * REMEMBERED_HANDS, "named": "splitting", "gone": "splitting"}
    notes = Notes.read(json.dumps(longest))
    assert notes.hands
    assert len(str(notes)) <= MAX_NOTES
