"""`president` with deals that are soon played, for hands that a browser plays from end to end."""

import runpy
from itertools import chain, islice
from random import Random

from president_protocol.cards import PACK, by_rank
from president_rules import draw
from president_server.table import dealing


def bunched(titles, _random):
    """Shuffle whole ranks, so that each seat holds only a few sets.

    The same titles get the same deal, so no test depends on luck for who goes out first.
    """
    random = Random(repr(titles))
    ranks, seats = list(by_rank(PACK).values()), len(titles)
    cards = chain(*random.sample(ranks, len(ranks)))
    deck = list(PACK)
    for seat in range(seats):
        deck[seat::seats] = islice(cards, len(deck[seat::seats]))
    return tuple(deck), draw(titles, random)[1]


if __name__ == "__main__":
    dealing.draw = bunched
    runpy.run_module("president_server", run_name="__main__")
