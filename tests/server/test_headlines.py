"""What is said of each hand's President."""

import pytest

from president_protocol.messages import Headline
from president_server.table.headlines import headlines

# Each hand's players from first to last, and what is said after the final one.
HEADLINES = {
    "012": Headline("first"),
    "012 201": Headline("comeback"),
    "012 021 012": Headline("reign", 3),
    "012 102 021 012": Headline("reign", 2),
    "012 012 012 102": Headline("toppled", 3),
    "012 012 102": Headline("debut"),
    "012 102 012": Headline("again", 2),
    "012 120 210": Headline("everyone"),
    # A newcomer inherits the Loser's seat, but not its story.
    "012 301": Headline("debut"),
}


@pytest.mark.parametrize("evening", HEADLINES)
def test_the_headline_is_the_rarest_thing_that_is_true(evening):
    assert list(headlines(evening.split(), whole=True))[-1] == HEADLINES[evening]
