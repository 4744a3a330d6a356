"""The cards that a table plays with, and how they go round."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from president_protocol.cards import JOKER, PACK, TWO_PACKS, Card, in_order
from president_protocol.messages import MAX_SEATS, MIN_SEATS, ONE_PACK_SEATS, Cards

from ._house import USUAL, Rules

_LEADING_CARDS: Final = {"three_leads": "3C", "diamond_leads": "3D", "queen_leads": "QH"}


def whole_pack(seats: int) -> Cards:
    """Every card that a table of this size may use, before the rules take any jokers out."""
    return TWO_PACKS if seats > ONE_PACK_SEATS else PACK


def pack(rules: Rules = USUAL, seats: int = MIN_SEATS) -> Cards:
    """The cards that are dealt, from low to high."""
    cards = whole_pack(seats)
    return cards[:-2] if rules.no_jokers else cards[:-1] if rules.one_joker else cards


@lru_cache(maxsize=256)
def leading_cards(rules: Rules) -> tuple[str, frozenset[Card]] | None:
    """The rule by which a card's holder leads a first hand, and that card with its twin."""
    for rule, card in _LEADING_CARDS.items():
        if rule in rules.in_force.names:
            return rule, frozenset(each for each in TWO_PACKS if each.startswith(card))
    return None


def undealt_count(rules: Rules, seats: int) -> int:
    return len(pack(rules, seats)) % seats if rules.even_deal else 0


def may_stay_undealt(card: Card, rules: Rules) -> bool:
    leading = leading_cards(rules)
    return card[0] != JOKER and not (leading and card in leading[1])


def deal_out(
    deck: Sequence[Card], dealer: int, seats: int, rules: Rules
) -> tuple[tuple[Cards, ...], Cards]:
    """Deal singly from the dealer's left. Return each seat's cards, and those left undealt."""
    cards = pack(rules, seats)
    left_out = whole_pack(seats)[len(cards) :]
    deck = [card for card in deck if card not in left_out] if left_out else deck
    if not MIN_SEATS <= seats <= MAX_SEATS or len(deck) != len(cards) or set(deck) != set(cards):
        raise ValueError(f"A deal is the whole pack, to {MIN_SEATS} to {MAX_SEATS} seats.")
    undealt: Cards = ()
    if spare := undealt_count(rules, seats):
        undealt = in_order([card for card in deck if may_stay_undealt(card, rules)][-spare:])
        deck = [card for card in deck if card not in undealt]
    held = (in_order(deck[(seat - dealer - 1) % seats :: seats]) for seat in range(seats))
    return tuple(held), undealt
