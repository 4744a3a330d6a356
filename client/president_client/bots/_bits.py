"""Cards as the bits of a number: a byte for each rank in the usual order, and two bits a suit."""

from functools import lru_cache
from typing import Final

from president_protocol.cards import RANKS, SUITS, TWO_PACKS, by_rank
from president_protocol.messages import Cards

_BIT: Final = {
    card: 1 << 8 * RANKS.index(rank) + bit
    for rank, cards in by_rank(TWO_PACKS).items()
    for bit, card in enumerate(cards)
}
ANY_SUIT: Final = 0xFF


@lru_cache(maxsize=8192)
def bits_of(cards: Cards) -> int:
    return sum(map(_BIT.__getitem__, cards))


def as_bytes(bits: int) -> bytes:
    return bits.to_bytes(len(RANKS), "little")


@lru_cache(maxsize=256)
def suit_bits(suits: str) -> int:
    """The byte for a rank's cards in these suits. No suits stand for any."""
    return sum({3 << 2 * SUITS.index(suit) for suit in suits}) or ANY_SUIT
