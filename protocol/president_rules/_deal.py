"""Shuffling, and going from one hand to the next."""

from collections.abc import Sequence
from random import Random

from president_protocol.messages import Cards, Title

from ._exchange import next_seats, titles_for
from ._hand import Hand
from ._house import USUAL, Rules
from ._pack import whole_pack
from ._plays import IllegalMove


def draw(titles: Sequence[Title | None], random: Random) -> tuple[Cards, int]:
    """Return a shuffled deck and its dealer, who is the Loser or else is drawn by lot."""
    dealer = titles.index("loser") if "loser" in titles else random.randrange(len(titles))
    cards = whole_pack(len(titles))
    return tuple(random.sample(cards, len(cards))), dealer


def deal(after: Hand | int, random: Random, rules: Rules | None = None) -> Hand:
    """Deal a first hand to so many seats, or the hand that follows a finished one.

    That keeps its rules, unless others are given. `next_seats` says who then sits where.
    """
    if isinstance(after, int):
        untitled = (None,) * after
        return Hand.from_deck(*draw(untitled, random), untitled, rules or USUAL)
    if after.phase != "over":
        raise IllegalMove("wrong_kind", "This hand is not over yet.")
    rules, won = rules or after.rules, titles_for(after.order)
    titles = tuple(won[seat] for seat in next_seats(after.order, rules))
    return Hand.from_deck(*draw(titles, random), titles, rules, after.number + 1)
