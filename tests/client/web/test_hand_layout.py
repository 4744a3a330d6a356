"""Where the cards of a hand go, over seeded deals and the room that each screen leaves it."""

import random
from itertools import groupby, pairwise

import pytest

from president_protocol.cards import PACK
from tests.support import node

ROOMS = {
    "320x568": {"width": 304, "height": 163},
    "360x640": {"width": 344, "height": 201},
    "390x844": {"width": 374, "height": 240},
    "568x320": {"width": 336, "height": 212},
    "844x390": {"width": 426, "height": 282},
    "1280x720": {"width": 1204, "height": 183},
}
FINGER = 24


def hands(pack, most):
    """The sizes of each hand's sets."""
    rng = random.Random(1)
    for count in [*range(1, most + 1)] * 20:
        ranks = sorted(card[0] for card in rng.sample(pack, count))
        sizes = [len(list(cards)) for _, cards in groupby(ranks)]
        yield rng.sample(sizes, len(sizes))


def lay_out(all_sizes, room):
    """For each hand: its sizes, its layout, and its rows of spots."""
    calls = [[[[0] * size for size in sizes], room] for sizes in all_sizes]
    layouts = node.call_each("table/views/hand-layout.js", "layOut", calls)
    for sizes, layout in zip(all_sizes, layouts, strict=True):
        rows = [layout["spots"][:1]]
        for before, spot in pairwise(layout["spots"]):
            if spot["y"] - before["y"] > layout["width"] / 2:
                rows.append([])
            rows[-1].append(spot)
        assert sum(map(len, rows)) == sum(sizes)
        for row in rows:
            assert 0 <= row[0]["x"] <= row[-1]["x"] <= room["width"] - layout["width"], sizes
            steps = [right["x"] - left["x"] for left, right in pairwise(row)]
            assert all(step >= max(FINGER, layout["width"] * 0.34) for step in steps), sizes
        yield sizes, layout, rows


@pytest.mark.parametrize("screen", ROOMS)
def test_sets_stay_whole_and_apart_in_at_most_two_rows(screen):
    awkward = [[4, 4, 4, 4, 4], [4, 4, 1, 4, 4, 4], [1] * 8 + [4, 4, 4], [2] * 7 + [1] * 7]
    for sizes, _, rows in lay_out([*hands(list(PACK), 21), *awkward], ROOMS[screen]):
        assert len(rows) <= (3 if screen == "320x568" else 2), sizes
        assert sum(spot["startsGroup"] for row in rows for spot in row) == len(sizes)
        for row in rows:
            assert row[0]["startsGroup"], sizes
            steps = {True: [], False: []}
            for left, right in pairwise(row):
                steps[right["startsGroup"]].append(right["x"] - left["x"])
            assert min(steps[True], default=999) > max(steps[False], default=0), sizes


def test_a_group_is_split_only_if_no_row_could_hold_it():
    for sizes, _, rows in lay_out([[10, 8, 3], [7, 8, 6], [13, 8], [18, 3]], ROOMS["360x640"]):
        groups = sum(spot["startsGroup"] for row in rows for spot in row)
        assert groups == len(sizes) + (max(sizes) == 18)


def test_the_hand_gives_room_back_as_it_shrinks():
    full, few = (each for _, each, _ in lay_out([[2] * 9, [1] * 5], ROOMS["360x640"]))
    assert few["height"] < full["height"] <= ROOMS["360x640"]["height"]
