"""From cards as people type them to cards in the hand. Whether they may be played is not asked."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from president_protocol.cards import JOKER, RANKS, Card

from .text import COUNTS, RANK_WORDS, SUITS, rank_word

_RANKS: Final = {
    **{word: rank for rank, word in RANK_WORDS.items()},
    "ten": "T",
    "10": "T",
    **{rank.lower(): rank for rank in RANKS},
}
_SUITS: Final = {spelling: suit for suit in SUITS for spelling in (suit.lower(), SUITS[suit])}

# Words come before letters in `_RANKS`, so that "joker" is not read as a jack and a mistake.
_RANK: Final = "|".join(_RANKS)
_CARDS: Final = re.compile(
    rf"(?P<count>{'|'.join(COUNTS)})\s+(?P<of>{_RANK})'?s?"
    rf"|(?P<rank>{_RANK})(?P<suit>[{''.join(_SUITS)}])?"
    r"|[\s,+\ufe0f]+"
)


class Unclear(Exception):
    """A line cannot be acted on. The text says why, to the person who typed it."""


class Wanted(NamedTuple):
    rank: str
    suit: str | None = None


def read_cards(line: str) -> list[Wanted]:
    """Read such as `7 7`, `77`, `1010`, `Jh, Js` or `two kings`."""
    text = line.lower()
    wanted: list[Wanted] = []
    at = 0
    while at < len(text) and (match := _CARDS.match(text, at)):
        if match["count"]:
            wanted += [Wanted(_RANKS[match["of"]])] * (COUNTS.index(match["count"]) + 1)
        elif match["rank"]:
            rank = _RANKS[match["rank"]]
            wanted.append(Wanted(rank, None if rank == JOKER else _SUITS.get(match["suit"])))
        at = match.end()
    if at < len(text) or not wanted:
        word = text[text.rfind(" ", 0, at) + 1 :].split(" ")[0][:30]
        raise Unclear(f'Could not read "{word}". Type cards such as `7 7` or `joker`, or `help`.')
    return wanted


def pick(wanted: Sequence[Wanted], hand: Sequence[Card]) -> tuple[Card, ...]:
    """Find the cards in the hand. Those named by suit choose first."""
    picked: list[Card] = []
    for rank, suit in sorted(wanted, key=lambda card: card.suit is None):
        held = [card for card in hand if card[0] == rank]
        free = [card for card in held if card not in picked]
        if not held:
            raise Unclear(f"You have no {rank_word(rank)}s.")
        if not free:
            plural = "s" * (len(held) > 1)
            raise Unclear(f"You have only {COUNTS[len(held) - 1]} {rank_word(rank)}{plural}.")
        fitting = [card for card in free if suit in (None, card[1])]
        if not fitting:
            raise Unclear(f"You have no such {rank_word(rank)}. You can leave the suits out.")
        picked.append(fitting[0])
    return tuple(picked)
