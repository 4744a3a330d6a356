"""A quick guard on the order of the levels. `ladder.py` takes the full measurements."""

from random import Random

import pytest

from president_client._arena import play_hand
from president_client.bots import Ace, Shark, Sprout
from president_rules import PRESETS, deal
from tests.client.bots.ladder import RUNGS, from_every_seat, measure
from tests.client.bots.situations import BOOKS
from tests.support.sweeps import swept


@pytest.mark.parametrize(("upper", "lower"), RUNGS)
def test_each_level_beats_the_one_below(upper, lower):
    place, interval = measure(upper, lower, 3, 50 if upper is Shark else 150)
    assert place + interval < 0.5


@pytest.mark.parametrize("book", ["effects", *swept(["daifugo"])])
@pytest.mark.parametrize(("upper", "lower"), RUNGS[:2])
def test_it_does_so_with_runs_and_with_cards_that_do_things(upper, lower, book):
    place, interval = measure(upper, lower, 3, 150, BOOKS[book])
    assert place + interval < 0.5


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_from_every_seat_ends_as_it_would_in_the_arena(preset):
    hand, random = 4, Random(0)
    for _ in range(5):
        dealt = deal(hand, random, PRESETS[preset])
        places = []
        for me in range(4):
            hand = play_hand(dealt, [Ace() if seat == me else Sprout() for seat in range(4)])
            places.append(hand.order.index(me))
        assert list(from_every_seat(Ace(), Sprout(), dealt)) == places
