"""Which tables are played in training, and the deal at each."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from president_client.bots._brain.laws import RULES, Laws, laws_of
from president_client.bots._brain.moves import JOKER_RANK, PASS, RANK, Array
from president_protocol.messages import ONE_PACK_SEATS
from president_rules import PRESETS, Rules

from .rows import joined, picked
from .tables import SEATS, Tables

SEAT_SHARES: Final = {3: 0.26, 4: 0.26, 5: 0.26, 6: 0.10, 7: 0.06, 8: 0.06}
EXCHANGE_SHARE: Final = 0.5

FAVOURITES: Final = {
    Rules(): 0.26,
    PRESETS["gentle"]: 0.04,
    Rules(match_skips=True, four_clears=True, twos_clear=True, clean_finish=True): 0.10,
    Rules(revolution=True, eights_clear=True, clean_finish=True, president_falls=True): 0.10,
    PRESETS["classic"]: 0.12,
    Rules(wild_jokers=True): 0.10,
}
SINGLE_SHARE: Final = 0.08
MIXES: Final = 8
"""The other tables share this many random combinations, which are drawn anew for each round."""


def deal_round(hands: int, random: np.random.Generator) -> Tables:
    """Deal at tables of every size, under all sorts of rules."""
    mixes = [
        Rules.of([rule for rule in RULES if random.random() < density])
        for density in random.uniform(0.15, 0.7, MIXES)
    ]
    books = [*FAVOURITES, *(Rules.of([rule]) for rule in RULES), *mixes]
    shares = [*FAVOURITES.values(), *[SINGLE_SHARE / len(RULES)] * len(RULES)]
    shares += [(1 - sum(shares)) / MIXES] * MIXES
    return deal(
        laws_for(books, random.choice(len(books), hands, p=shares)),
        random.choice(list(SEAT_SHARES), hands, p=list(SEAT_SHARES.values())),
        random.random(hands) < EXCHANGE_SHARE,
        random,
    )


def laws_for(books: Sequence[Rules], chosen: Array) -> Laws:
    """Give each table the rules of the book that it has chosen."""
    return picked(joined([laws_of(book) for book in books]), chosen)


def deal(laws: Laws, seats: Array, exchange: Array, random: np.random.Generator) -> Tables:
    """Deal a hand at each table. Those with an `exchange` draw their titles by lot."""
    tables = np.arange(len(seats))
    lots = np.where(seats[:, None] > SEATS, random.random((len(seats), ONE_PACK_SEATS)), 1)
    order = np.where((laws.on("seats_by_title") & exchange)[:, None], SEATS, lots.argsort(axis=1))
    president, dealer = order[:, 0], order[tables, seats - 1]

    standing = np.zeros(order.shape, np.int8)
    standing[tables, order[:, 1]], standing[tables, order[tables, seats - 2]] = 1, -1
    standing[seats == 3] = 0
    standing[tables, president], standing[tables, dealer] = 2, -2
    standing[~exchange] = 0

    decks = random.permuted(np.tile(np.arange(PASS), (len(seats), 1)), axis=1)
    return dealt(laws, seats, standing, dealer, decks)


def dealt(laws: Laws, seats: Array, standing: Array, dealer: Array, decks: Array) -> Tables:
    """Deal each deck, whose cards are positions in the full pack, less any that its rules omit."""
    tables = np.arange(len(seats))
    in_pack = decks < laws.pack.sum(axis=1, keepdims=True)
    takers = (dealer[:, None] + in_pack.cumsum(axis=1)) % seats[:, None]
    held = np.zeros((len(seats), ONE_PACK_SEATS, JOKER_RANK + 1), np.uint8)
    np.add.at(held, (tables[:, None], takers, RANK[decks]), in_pack)

    by_three = laws.on("three_leads") | laws.on("three_opens")
    first = np.where(by_three, takers[decks == 0], (dealer + 1) % seats)
    president = standing.argmax(axis=1)
    later = np.where(laws.on("president_leads"), president, (president + 1) % seats)
    later = np.where(laws.on("loser_leads"), standing.argmin(axis=1), later)
    return Tables.start(laws, held, standing, np.where(standing.any(axis=1), later, first))
