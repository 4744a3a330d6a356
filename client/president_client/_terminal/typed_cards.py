"""From cards as people type them to cards in the hand.

A line is read twice: as English (`2 3s` is two 3s), and as a row of cards (a 2 and a spade). Each
reading is looked up among the ask's plays, and if more than one fits, the person is asked.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from president_protocol.cards import JOKER, RANKS, Card, by_rank, in_order
from president_protocol.messages import Ask, Cards, GiveAsk, Option, PlayAsk

from .text import COUNTS, RANK_WORDS, SUITS, folded, listed, rank_word, spoken, typed_form

_NUMBERS: Final = COUNTS[1:]
_RANKS: Final = {
    **{word: rank for rank, word in RANK_WORDS.items()},
    **dict(zip(_NUMBERS, "23456789T", strict=True)),
    "10": "T",
    **{rank.lower(): rank for rank in RANKS},
}
_SYMBOLS: Final = dict(zip([*SUITS.values(), *"♧♢♡♤"], [*SUITS] * 2, strict=True))
_SUITS: Final = {suit.lower(): suit for suit in SUITS} | _SYMBOLS
_COUNTS: Final = {
    **{spelling: n for n, word in enumerate(COUNTS, 1) for spelling in (word, str(n))},
    **dict.fromkeys(("a", "an"), 1),
    **dict.fromkeys(("a pair of", "pair of", "both"), 2),
}

# Words come before letters in `_RANKS`, so that "joker" is not read as a jack and a mistake.
_RANK: Final = "|".join(_RANKS)
_PLURAL: Final = r"(?:'s|e?s)\b"
_GAP: Final = r"[\s,+&.`\ufe0e\ufe0f]+|and\b|(?P<up_to>[-\u2010-\u2015\u2212~]|to\b)"
_SYMBOL: Final = f"[{''.join(_SYMBOLS)}]"
_SUIT: Final = (
    rf"[cdhs]|{_SYMBOL}| (?:of )?[cdhs](?:(?:lub|iamond|eart|pade)s?)?\b| {_SYMBOL}(?!\ufe0f?\w)"
)
# "kings" is never the king of spades, though "ks" may be. A symbol may also come first.
_ONE: Final = (
    rf"(?:(?P<before>{_SYMBOL})[\ufe0e\ufe0f]?)?(?P<rank>(?>{_RANK}))(?!(?<=[a-z]{{3}}){_PLURAL})"
    rf"(?(before)|(?P<suit>{_SUIT})?)"
)
_IN_WORDS: Final = (
    rf"an |one |(?:two|three|four) (?!(?:{'|'.join(_NUMBERS)})\b)|(?:a )?pair of |both "
    rf"|(?:five|six|seven|eight) (?=(?:{_RANK}){_PLURAL})|(?<=and )a (?=joker)"
)
_IN_BRIEF: Final = rf"1 |[2-4] (?=(?:{_RANK}){_PLURAL})|[1-8] ?[x\xd7] ?|a (?=\d|[b-z]\w\w)"
_AS_CARDS, _AS_ENGLISH = (
    re.compile(rf"{_GAP}|(?P<count>{count})(?P<of>(?>{_RANK}))(?:{_PLURAL}|\b)(?! of)|{_ONE}")
    for count in (_IN_WORDS, f"{_IN_WORDS}|{_IN_BRIEF}")
)
_UNCOUNTED: Final = re.compile(rf"(?P<all>all )?(?:my |the )?(?P<rank>{_RANK}){_PLURAL}")
_SPADE: Final = re.compile(r"(?:10|[2-9tjqka])s")
_LONGEST: Final = 200


class Unclear(Exception):
    """A line cannot be acted on. The text says why, to the person who typed it."""


class _Wanted(NamedTuple):
    rank: str
    suit: str | None = None


class Choice(NamedTuple):
    cards: Cards
    play: Option | None = None
    """The entry of `ask.plays` that they make, if any."""


def choose(line: str, hand: Sequence[Card], ask: Ask | None, suits: bool = False) -> Choice:
    """Return the cards that a line means, or raise `Unclear`. The server may still refuse them.

    Unless `suits` matter, any cards of the right ranks will do.
    """
    text = folded(line[:_LONGEST]).replace("\u2019", "'")
    english = _uncounted(text, hand) or _scan(_AS_ENGLISH, text)
    # Where suits matter, that is how the terminal itself writes a spade.
    readings = ([] if suits and _SPADE.fullmatch(text) else english) + _scan(_AS_CARDS, text)
    if not readings or len(line) > _LONGEST:
        word = next((w for w in text.split() if not _scan(_AS_CARDS, w) and w not in _COUNTS), text)
        raise Unclear(
            f'Could not read "{word[:30]}". Type cards such as `7 7` or `joker`, or `help`.'
        )
    possible: dict[str, Choice] = {}
    for wanted in readings:
        for choice in _answers(wanted, hand, ask, suits):
            possible.setdefault(typed_form(choice.cards, suits), choice)
    if not possible:
        return Choice(_pick(readings[0], hand, must_be_named=suits and isinstance(ask, GiveAsk)))
    (first, *others), meant = possible.values(), {card.rank for card in readings[0]}
    # Ask too if the only reading that can be played has other ranks than the English one, since
    # that may be a slip. Nobody types a run by accident.
    if others or not (set(by_rank(first.cards)) == meant or (first.play and first.play.run)):
        raise _question([choice.cards for choice in possible.values()], suits)
    return first


def _scan(grammar: re.Pattern[str], text: str) -> list[list[_Wanted]]:
    """Return the one reading that this grammar gives, if it gives any."""
    wanted: list[_Wanted] = []
    at, is_range = 0, False
    while match := grammar.match(text, at):
        if match["up_to"] and not wanted:
            return []
        if match["count"]:
            wanted += [_Wanted(_RANKS[match["of"]])] * _COUNTS[match["count"].strip(" x\xd7")]
        elif match["rank"]:
            rank, spelt = _RANKS[match["rank"]], match["before"] or match["suit"] or ""
            suit = _SUITS.get(spelt.removeprefix(" of").strip()[:1])
            wanted += map(_Wanted, _between(wanted[-1].rank, rank) if is_range else "")
            wanted.append(_Wanted(rank, None if rank == JOKER else suit))
        is_range = bool(match["up_to"]) or (is_range and not (match["count"] or match["rank"]))
        at = match.end()
    return [wanted] if wanted and at == len(text) and not is_range else []


def _between(one: str, other: str) -> str:
    """The ranks that `4-7` leaves unsaid."""
    low, high = sorted(map(RANKS.index, (one, other)))
    return "" if JOKER in (one, other) else RANKS[low + 1 : high]


def _uncounted(text: str, hand: Sequence[Card]) -> list[list[_Wanted]]:
    """`kings` is any number of them above one."""
    if not (match := _UNCOUNTED.fullmatch(text)):
        return []
    rank = _RANKS[match["rank"]]
    held = len(by_rank(hand).get(rank, ()))
    counts = [max(held, 1)] if match["all"] else range(2, max(held, 2) + 1)
    return [[_Wanted(rank)] * count for count in counts]


def _answers(
    wanted: Sequence[_Wanted], hand: Sequence[Card], ask: Ask | None, suits: bool
) -> Iterator[Choice]:
    """Each way in which these cards answer the ask."""
    if isinstance(ask, PlayAsk):
        yield from _plays(wanted, ask)
    elif isinstance(ask, GiveAsk) and len(wanted) == ask.count:
        with suppress(Unclear):
            yield Choice(_pick(wanted, hand, must_be_named=suits))


def _plays(wanted: Sequence[_Wanted], ask: PlayAsk) -> Iterable[Choice]:
    """Of those with the same cards: the one whose jokers lie as typed, or else the strongest."""
    typed = [card.rank for card in wanted]
    alike = {card: group for group in ask.alike for card in group}
    plays = [play for play in ask.plays if sorted(c[0] for c in play.cards) == sorted(typed)]
    found: dict[frozenset[Card], Choice] = {}
    for play in sorted(plays, key=lambda play: [card[0] for card in play.cards] == typed):
        if cards := _filled([alike.get(card, (card,)) for card in play.cards], wanted):
            found[frozenset(cards)] = Choice(cards, play)
    return found.values()


def _filled(places: Sequence[Cards], wanted: Sequence[_Wanted]) -> Cards | None:
    """A card for each place, from those that may lie there. Those named by suit choose first."""
    chosen: dict[int, Card] = {}
    for rank, suit in sorted(wanted, key=lambda card: card.suit is None):
        free = ((at, card) for at, cards in enumerate(places) if at not in chosen for card in cards)
        for at, card in free:
            if card[0] == rank and suit in (None, card[1]) and card not in chosen.values():
                chosen[at] = card
                break
        else:
            return None
    return tuple(chosen[at] for at in range(len(places)))


def _question(readings: Iterable[Cards], suits: bool) -> Unclear:
    choices = (
        f"`{typed_form(cards, suits)}`"
        if suits
        else f"{spoken(cards)} (type `{typed_form(cards)}`)"
        for cards in readings
    )
    return Unclear(f"Do you mean {listed(choices, 'or')}?")


def _pick(wanted: Sequence[_Wanted], hand: Sequence[Card], *, must_be_named: bool) -> Cards:
    """Find the cards in the hand. Those named by suit choose first, and the rest follow them."""
    picked: list[Card] = []
    unnamed = Counter(card.rank for card in wanted if card.suit is None)
    for rank, suit in sorted(wanted, key=lambda card: card.suit is None):
        held = [card for card in hand if card[0] == rank]
        free = [card for card in held if card not in picked]
        if not held:
            raise Unclear(f"You have no {rank_word(rank)}s.")
        if not free:
            plural = "s" * (len(held) > 1)
            raise Unclear(f"You have only {COUNTS[len(held) - 1]} {rank_word(rank)}{plural}.")
        fitting = [card for card in free if suit in (None, card[1])]
        kinds = dict.fromkeys(f"`{typed_form([card], suits=True)}`" for card in fitting)
        if not fitting:
            others = dict.fromkeys(f"`{typed_form([card], suits=True)}`" for card in free)
            raise Unclear(f"You have no such {rank_word(rank)}, only {listed(others)}.")
        if must_be_named and len(kinds) > 1 and len(fitting) > unnamed[rank]:
            raise Unclear(f"Which {rank_word(rank)}: {listed(kinds, 'or')}? Type the cards again.")
        unnamed[rank] -= suit is None
        picked.append(max(fitting, key=lambda card: any(card[1] == each[1] for each in picked)))
    return in_order(picked)
