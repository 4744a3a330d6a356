"""Cards as the wire spells them: a rank, then a suit."""

from collections.abc import Iterable
from typing import Final, TypeAlias

__all__ = [
    "JOKER",
    "PACK",
    "RANKS",
    "SUITS",
    "TWO",
    "TWO_PACKS",
    "Card",
    "by_rank",
    "in_order",
    "strength",
]

Card: TypeAlias = str
"""Such as `3C` or `TH`, and `3Cb` for its twin in a second pack. The jokers are `X1` and `X2`."""

RANKS: Final = "3456789TJQKA2X"
"""Every rank, from low to high."""

SUITS: Final = "CDHS"
TWO: Final = "2"
JOKER: Final = "X"

PACK: Final[tuple[Card, ...]] = (
    *(rank + suit for rank in RANKS[:-1] for suit in SUITS),
    "X1",
    "X2",
)
"""All 54 cards, from low to high."""

TWO_PACKS: Final[tuple[Card, ...]] = (
    *(card + twin for card in PACK[:-2] for twin in ("", "b")),
    *PACK[-2:],
)
"""All 106 cards, from low to high. The second pack brings no jokers."""

_POSITION: Final = {card: position for position, card in enumerate(TWO_PACKS)}


def strength(card_or_rank: str) -> int:
    """Return 0 for a 3, rising to 13 for a joker."""
    return RANKS.index(card_or_rank[0])


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sort cards from low to high. Suits break ties only so that the order is repeatable."""
    return tuple(sorted(cards, key=_POSITION.__getitem__))


def by_rank(cards: Iterable[Card]) -> dict[str, list[Card]]:
    """Group cards by rank, keeping their order."""
    groups: dict[str, list[Card]] = {}
    for card in cards:
        groups.setdefault(card[0], []).append(card)
    return groups
