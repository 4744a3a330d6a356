"""Titles, and what they decide: who swaps cards with whom, and who leads."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from attrs import frozen

from president_protocol.messages import Call, Cards, Title

from ._house import USUAL, Rules
from ._pack import leading_cards, undealt_count
from ._plays import OPENING

_PAIRS: Final[tuple[tuple[Title, Title, int], ...]] = (
    ("president", "loser", 2),
    ("vice_president", "vice_loser", 1),
)
_LIGHT_PAIRS: Final[tuple[tuple[Title, Title, int], ...]] = (("president", "loser", 1),)


@frozen
class Debt:
    """`seat` owes `count` cards of its choice to the seat `to`.

    In the exchange, it has had that seat's best. In play a `rule` asks for them, and a discard is
    owed to its own seat.
    """

    seat: int
    to: int
    count: int
    rule: str | None = None


def titles_for(order: Sequence[int]) -> tuple[Title, ...]:
    """Return each seat's title, given the seats from first place to last."""
    ladder: list[Title] = ["neutral"] * len(order)
    ladder[0], ladder[-1] = "president", "loser"
    if len(order) > 3:
        ladder[1], ladder[-2] = "vice_president", "vice_loser"
    return tuple(ladder[order.index(seat)] for seat in range(len(order)))


def exchanges(titles: Sequence[Title | None], rules: Rules = USUAL) -> tuple[Debt, ...]:
    """Return the pairs that swap cards in a hand that begins with these titles."""
    return tuple(
        Debt(titles.index(upper), titles.index(lower), count)
        for upper, lower, count in (_LIGHT_PAIRS if rules.light_exchange else _PAIRS)
        if upper in titles
    )


@lru_cache(maxsize=256)
def swaps(rules: Rules) -> dict[Title, int]:
    """How many cards each title hands over in the exchange."""
    pairs = _LIGHT_PAIRS if rules.light_exchange else _PAIRS
    return {title: count for upper, lower, count in pairs for title in (upper, lower)}


def next_seats(order: Sequence[int], rules: Rules = USUAL) -> tuple[int, ...]:
    """Return, for each seat of the hand after one that ended in `order`, who now sits there."""
    return tuple(order) if rules.seats_by_title else tuple(range(len(order)))


def deal_calls(titles: Sequence[Title | None], rules: Rules) -> tuple[Call, ...]:
    """The house rules that shape the deal of a hand with these titles."""
    later = ("seats_by_title", "light_exchange", "lowest_back") if "president" in titles else ()
    even = ("even_deal",) if undealt_count(rules, len(titles)) else ()
    return tuple(Call(rule) for rule in (*even, *later) if rule in rules.names)


def first_leader(
    held: Sequence[Cards], dealer: int, titles: Sequence[Title | None], rules: Rules
) -> tuple[int, Call | None]:
    """The seat that leads first, and the house rule that says so."""
    if "president" in titles:
        if rules.loser_leads:
            return _led_by(Call("loser_leads"), titles.index("loser"))
        if rules.president_leads:
            return _led_by(Call("president_leads"), titles.index("president"))
        return (titles.index("president") + 1) % len(held), None
    from_the_left = [(dealer + step + 1) % len(held) for step in range(len(held))]
    if leading := leading_cards(rules):
        rule, cards = leading
        for seat in from_the_left:
            if not cards.isdisjoint(held[seat]):
                return _led_by(OPENING if rules.three_opens else Call(rule), seat)
    return from_the_left[0], None


def _led_by(call: Call, seat: int) -> tuple[int, Call]:
    return seat, Call(call.rule, seat, call.rank)
