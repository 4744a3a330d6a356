"""A quick guard on the order of the levels. `ladder.py` takes the full measurements."""

import pytest

from tests.client.bots.ladder import RUNGS, measure


@pytest.mark.parametrize(("lower", "upper"), RUNGS)
def test_each_level_beats_the_one_below(lower, upper):
    result = measure(upper, lower, seats=3, hands=500)
    assert result.mean_place + result.interval < 0.5


@pytest.mark.parametrize(("lower", "upper"), RUNGS)
def test_each_level_loses_to_the_one_above(lower, upper):
    assert measure(lower, upper, seats=4, hands=100, exchange=True).mean_place > 0.5
