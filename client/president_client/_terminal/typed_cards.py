"""From cards as people type them to cards in the hand.

A line is read twice: as English (`2 3s` is two 3s), and as a row of cards (a 2 and a spade).
Where those differ and the ask does not rule one out, the person is asked.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from president_protocol.cards import JOKER, RANKS, Card, by_rank, in_order
from president_protocol.messages import Ask, Cards, GiveAsk, Offer, PlayAsk

from .text import COUNTS, RANK_WORDS, SUITS, folded, listed, rank_word, ranks_in, spoken, typed_form

_NUMBERS: Final = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS: Final = {
    **{word: rank for rank, word in RANK_WORDS.items()},
    **dict(zip(_NUMBERS, "23456789T", strict=True)),
    "10": "T",
    **{rank.lower(): rank for rank in RANKS},
}
_SUITS: Final = {spelling: suit for suit in SUITS for spelling in (suit.lower(), SUITS[suit])}
_COUNTS: Final = {
    **{spelling: n for n, word in enumerate(COUNTS, 1) for spelling in (word, str(n))},
    **dict.fromkeys(("a", "an"), 1),
    **dict.fromkeys(("a pair of", "pair of", "both"), 2),
}

# Words come before letters in `_RANKS`, so that "joker" is not read as a jack and a mistake.
_RANK: Final = "|".join(_RANKS)
_PLURAL: Final = r"(?:'s|e?s)\b"
_GAP: Final = r"[\s,+&.`\ufe0f]+|and\b"
# "kings" is never the king of spades, though "ks" may be.
_ONE: Final = (
    rf"(?P<rank>(?>{_RANK}))(?!(?<=[a-z]{{3}}){_PLURAL})"
    rf"(?:(?P<suit>[{''.join(_SUITS)}])| of (?P<of_suit>[cdhs])(?:lub|iamond|eart|pade)s\b)?"
)
_IN_WORDS: Final = (
    rf"an |one |(?:two|three|four) (?!(?:{'|'.join(_NUMBERS)})\b)|(?:a )?pair of |both "
    "|(?<=and )a (?=joker)"
)
_IN_BRIEF: Final = rf"1 |[2-4] (?=(?:{_RANK}){_PLURAL})|[1-4] ?[x\xd7] ?|a (?=\d|[b-z]\w\w)"
_AS_CARDS, _AS_ENGLISH = (
    re.compile(rf"{_GAP}|(?P<count>{count})(?P<of>(?>{_RANK}))(?:{_PLURAL}|\b)(?! of)|{_ONE}")
    for count in (_IN_WORDS, f"{_IN_WORDS}|{_IN_BRIEF}")
)
_UNCOUNTED: Final = re.compile(rf"(?P<all>all )?(?:my |the )?(?P<rank>{_RANK}){_PLURAL}")
_LONGEST: Final = 200


class Unclear(Exception):
    """A line cannot be acted on. The text says why, to the person who typed it."""


class _Wanted(NamedTuple):
    rank: str
    suit: str | None = None


def choose(line: str, hand: Sequence[Card], ask: Ask | None) -> Cards:
    """Return the cards that a line means, or raise `Unclear`. The server may still refuse them."""
    text = folded(line[:_LONGEST]).replace("\u2019", "'")
    english = _uncounted(text, hand) or _scan(_AS_ENGLISH, text)
    readings = english + _scan(_AS_CARDS, text)
    if not readings or len(line) > _LONGEST:
        word = next((w for w in text.split() if not _scan(_AS_CARDS, w) and w not in _COUNTS), text)
        raise Unclear(
            f'Could not read "{word[:30]}". Type cards such as `7 7` or `joker`, or `help`.'
        )
    possible: dict[str, Cards] = {}  # Suits never matter, so readings are told apart by rank.
    for wanted in readings:
        with suppress(Unclear):
            if _answers(cards := _pick(wanted, hand), ask):
                possible.setdefault(typed_form(cards), cards)
    if not possible:
        return _pick(readings[0], hand)
    (first, *others), meant = possible.values(), {card.rank for card in readings[0]}
    # Nor is a reading safe that is possible only because the plain English is not.
    if others or set(by_rank(first)) != meant:
        raise _question(possible.values())
    return first


def _scan(grammar: re.Pattern[str], text: str) -> list[list[_Wanted]]:
    """Return the one reading that this grammar gives, if it gives any."""
    wanted: list[_Wanted] = []
    at = 0
    while match := grammar.match(text, at):
        if match["count"]:
            wanted += [_Wanted(_RANKS[match["of"]])] * _COUNTS[match["count"].strip(" x\xd7")]
        elif match["rank"]:
            rank, suit = _RANKS[match["rank"]], _SUITS.get(match["suit"] or match["of_suit"])
            wanted.append(_Wanted(rank, None if rank == JOKER else suit))
        at = match.end()
    return [wanted] if wanted and at == len(text) else []


def _uncounted(text: str, hand: Sequence[Card]) -> list[list[_Wanted]]:
    """`kings` is any number of them above one."""
    if not (match := _UNCOUNTED.fullmatch(text)):
        return []
    rank = _RANKS[match["rank"]]
    held = len(by_rank(hand).get(rank, ()))
    counts = [max(held, 1)] if match["all"] else range(2, max(held, 2) + 1)
    return [[_Wanted(rank)] * count for count in counts]


def _answers(cards: Cards, ask: Ask | None) -> bool:
    if isinstance(ask, GiveAsk):
        return len(cards) == ask.count
    return isinstance(ask, PlayAsk) and offer_for(cards, ask) is not None


def offer_for(cards: Cards, ask: PlayAsk) -> Offer | None:
    typed = "".join(card[0] for card in cards)
    return next((offer for offer in ask.offers if ranks_in(offer) == typed), None)


def _question(readings: Iterable[Cards]) -> Unclear:
    choices = (f"{spoken(cards)} (type `{typed_form(cards)}`)" for cards in readings)
    return Unclear(f"Do you mean {listed(choices, 'or')}?")


def _pick(wanted: Sequence[_Wanted], hand: Sequence[Card]) -> Cards:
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
    return in_order(picked)
