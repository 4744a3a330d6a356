"""Text that is safe to print, and cards as people read and say them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final

from president_protocol.cards import JOKER, Card, by_rank

SUITS: Final = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
COUNTS: Final = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_WORDS: Final = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", JOKER: "joker"}

_ASCII: Final = str.maketrans("♣♦♥♠ōé", "cdhsoe")

# Control codes, line breaks, marks that reorder a line, and halves of a character.
_UNSAFE: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """Make someone else's text unable to do anything to a terminal but show."""
    return _UNSAFE.sub("?", text)


def in_ascii(text: str) -> str:
    """Our own suits and accents as the letters that are typed for them."""
    return text.translate(_ASCII)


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


def face(card: Card, suits: bool = False) -> str:
    return rank_label(card[0]) + (SUITS[card[1]] if suits and card[0] != JOKER else "")


def row(cards: Sequence[Card], suits: bool = False) -> str:
    return " ".join(face(card, suits) for card in cards)


def typed_form(cards: Sequence[Card], suits: bool = False) -> str:
    """A short line that can mean only these cards, such as `77`, `3, K` or `4h 5h 6h`."""
    if suits:
        return in_ascii(row(cards, suits))
    return ("" if len(by_rank(cards)) == 1 else ", ").join(map(face, cards))


def rank_word(rank: str) -> str:
    return RANK_WORDS.get(rank) or rank_label(rank)


def spoken(cards: Sequence[Card], suits: bool = False) -> str:
    """Such as "two 9s" or "a king and an ace", and "4♥ 5♥ joker" where `suits` matter."""
    if suits and any(card[0] != JOKER for card in cards):
        return row(cards, suits)
    return listed(_so_many(rank, len(group)) for rank, group in by_rank(cards).items())


def _so_many(rank: str, count: int) -> str:
    if count == 1:
        return f"{'an' if rank in '8A' else 'a'} {rank_word(rank)}"
    return f"{COUNTS[count - 1]} {rank_word(rank)}s"
