"""Text that is safe to print, and cards as people read and say them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final

from president_protocol.cards import JOKER, Card, by_rank
from president_protocol.messages import Offer

SUITS: Final = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
COUNTS: Final = ("one", "two", "three", "four")
RANK_WORDS: Final = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", JOKER: "joker"}

# Control codes, line breaks, marks that reorder a line, and halves of a character.
_UNSAFE: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """Make someone else's text unable to do anything to a terminal but show."""
    return _UNSAFE.sub("?", text)


def folded(line: str) -> str:
    """A command, whatever its letter case, its width, and the marks that were pasted around it."""
    return " ".join(unicodedata.normalize("NFKC", line).casefold().split()).strip("`").rstrip(".!")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final


def rank_label(rank: str) -> str:
    """A rank as it is printed on a card, which is also a way to type it."""
    return {"T": "10", JOKER: "joker"}.get(rank, rank)


def ranks_in(offer: Offer) -> str:
    """The rank of each of its cards, which is all that the words for cards need."""
    return offer.rank * (offer.count - offer.jokers) + JOKER * offer.jokers


def typed_form(cards: Sequence[Card]) -> str:
    """The shortest line that can mean only these ranks, such as `77` or `3, K`."""
    return ("" if len(by_rank(cards)) == 1 else ", ").join(rank_label(card[0]) for card in cards)


def row(cards: Sequence[Card]) -> str:
    return " ".join(rank_label(card[0]) for card in cards)


def rank_word(rank: str) -> str:
    return RANK_WORDS.get(rank) or rank_label(rank)


def spoken(cards: Sequence[Card]) -> str:
    """Such as "two 9s", or "a king and an ace"."""
    return listed(_so_many(rank, len(group)) for rank, group in by_rank(cards).items())


def _so_many(rank: str, count: int) -> str:
    if count == 1:
        return f"{'an' if rank in '8A' else 'a'} {rank_word(rank)}"
    return f"{COUNTS[count - 1]} {rank_word(rank)}s"
