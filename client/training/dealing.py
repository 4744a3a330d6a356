"""Which tables are played in training, and the deal at each."""

from random import Random
from typing import Final

from president_client.bots._brain.features import RULES
from president_protocol.messages import MAX_SEATS, ONE_PACK_SEATS
from president_rules import PRESETS, Hand, Rules, draw, titles_for

from .tables import Table

_EFFECTS: Final = Rules(jack_back=True, fives_skip=True, sevens_pass=True, tens_discard=True)
PARTS: Final[tuple[Rules | None, ...]] = (
    *[Rules()] * 3,
    *[PRESETS["daifugo"]] * 3,
    *[PRESETS["scum"], PRESETS["french"], _EFFECTS] * 2,
    PRESETS["classic"],
    *[None] * 3,
)
"""The rules of each part of a round. None stands for a mix that is drawn by lot."""

SEAT_SHARES: Final = {3: 20, 4: 38, 5: 22, 6: 9, 7: 4, 8: 4}
TWO_PACK_SHARE: Final = 0.1
"""Of the parts. Their hands are about twice as long, so they have half as many."""
EXCHANGE_SHARE: Final = 0.4


def deal_part(rules: Rules | None, hands: int, random: Random) -> list[Table]:
    """Deal at tables of several sizes, all under the same rules."""
    rules = rules or _mix(random)
    if random.random() < TWO_PACK_SHARE:
        sizes = random.choices(range(ONE_PACK_SEATS + 1, MAX_SEATS + 1), k=-(-hands // 2))
    else:
        sizes = random.choices(list(SEAT_SHARES), list(SEAT_SHARES.values()), k=hands)
    return [Table.at(dealt(rules, n, random.random() < EXCHANGE_SHARE, random)) for n in sizes]


def dealt(rules: Rules, seats: int, exchange: bool, random: Random) -> Hand:
    """A hand with an `exchange` draws its titles by lot."""
    order = range(seats) if rules.seats_by_title else random.sample(range(seats), seats)
    titles = titles_for(order) if exchange else (None,) * seats
    return Hand.from_deck(*draw(titles, random), titles, rules)


def _mix(random: Random) -> Rules:
    """Half are a preset with a few more rules, as a house's own tend to be."""
    if random.random() < 0.5:
        base, share = random.choice(list(PRESETS.values())).names, 0.12
    else:
        base, share = (), random.uniform(0.05, 0.5)
    return Rules.of(rule for rule in RULES if rule in base or random.random() < share)
