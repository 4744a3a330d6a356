"""All that the Shark knows: its seat's view, and what it remembers of this hand."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Final, NamedTuple

import numpy as np

from president_protocol.cards import Card
from president_protocol.messages import (
    ONE_PACK_SEATS,
    Cleared,
    Event,
    Gave,
    GiveAsk,
    Passed,
    Played,
    Revolution,
    Title,
    View,
)
from president_rules import Rules, ranks

from .laws import Laws, laws_of, number_of
from .moves import ANYTHING, CHEAPER, PASS, PLAIN, TURNED_MOVE, Array, turned, with_larger

STANDING: Final[dict[Title | None, int]] = {
    "president": 2,
    "vice_president": 1,
    "neutral": 0,
    None: 0,
    "vice_loser": -1,
    "loser": -2,
}
"""How far each title is from the middle. Partners in the exchange have opposite standings."""


class Sight(NamedTuple):
    """A row for each decision: one at a table, and thousands at once in training.

    Cards are counts by rank, in the order in force. Seats run clockwise from the one that decides,
    padded to eight.
    """

    laws: Laws
    reversed: Array
    hand: Array
    unseen: Array
    """The cards that are in the other hands, or were put aside with a fallen President's."""
    received: Array
    """The cards that came in the exchange."""
    given: Array
    """The cards that went in the exchange, and that the partner must still hold."""
    owed: Array
    """How many cards are still to be given back. While there are any, a move gives one."""
    top: Array
    run: Array
    """How many cards of the top play's rank lie together on top of the pile."""
    seats: Array
    first_open: Array
    """Whether nobody has taken first place yet."""
    counts: Array
    passed: Array
    on_top: Array
    standing: Array
    plausible: Array
    """The moves that each seat may still have, if it has always played as low as it could."""
    surprises: Array
    """How often each seat has shown that it does not."""


def sight_of(view: View, history: Sequence[Event]) -> Sight:
    """Return the one row for a seat that is asked to play or give."""
    me, seats, order = view.seat, len(view.counts), view.ranks
    assert me is not None

    def from_my_seat(values: Sequence[int], dtype: type[np.generic]) -> Array:
        return np.array([[*values[me:], *values[:me], *[0] * (ONE_PACK_SEATS - seats)]], dtype)

    def tally(cards: Iterable[Card]) -> Array:
        held = "".join([card[0] for card in cards])
        return np.array([[held.count(rank) for rank in order]], np.uint8)

    plays = [event for event in history if type(event) is Played]
    gifts = [event for event in history if type(event) is Gave]
    laws, hand = laws_of(Rules.of(view.rules)), tally(view.hand)
    plausible, surprises = _read_rivals(seats, history, laws)
    top = view.pile[-1] if view.pile else None
    alike = takewhile(lambda entry: top and entry.cards[0][0] == top.cards[0][0], view.pile[::-1])
    run = "".join([entry.cards[0][0] * len(entry.cards) for entry in alike])
    return Sight(
        laws=laws,
        reversed=np.array([view.reversed]),
        hand=hand,
        unseen=laws.pack - hand - tally([card for play in plays for card in play.cards]),
        received=tally([card for gift in gifts if gift.to == me for card in gift.cards or ()]),
        given=tally(_still_with_partner(me, gifts, plays)),
        owed=np.array([view.ask.count if isinstance(view.ask, GiveAsk) else 0], np.uint8),
        top=np.array([_as_plain(top.cards, order) if top else PASS]),
        run=np.array([len(run)], np.uint8),
        seats=np.array([seats]),
        first_open=np.array([not view.order]),
        counts=from_my_seat(view.counts, np.uint8),
        passed=from_my_seat(view.passed, np.bool_),
        on_top=from_my_seat([bool(top and top.seat == seat) for seat in range(seats)], np.bool_),
        standing=from_my_seat([STANDING[title] for title in view.titles], np.int8),
        plausible=from_my_seat(plausible, np.uint64),
        surprises=from_my_seat(surprises, np.uint8),
    )


def _as_plain(cards: Sequence[Card], order: str) -> int:
    return int(PLAIN[number_of(cards, order)])


def _still_with_partner(me: int, gifts: list[Gave], plays: list[Played]) -> list[str]:
    given: list[str] = []
    partner = None
    events: list[Gave | Played] = [*gifts, *plays]
    for event in events:
        if type(event) is Gave and event.seat == me:
            partner = event.to
            given += [card[0] for card in event.cards or ()]
        elif event.seat == partner:
            for card in event.cards or ():
                if card[0] in given:
                    given.remove(card[0])
    return given


def _read_rivals(seats: int, history: Sequence[Event], laws: Laws) -> tuple[list[int], list[int]]:
    plausible, surprises, top, order = [ANYTHING] * seats, [0] * seats, PASS, ranks()
    for event in history:
        if type(event) is Passed:
            plausible[event.seat] &= ~with_larger(laws.beats.item(top))
        elif type(event) is Played:
            move = _as_plain(event.cards, order)
            surprises[event.seat] += not plausible[event.seat] >> move & 1
            plausible[event.seat] &= ~with_larger(laws.beats.item(top) & CHEAPER.item(move))
            top = move
        elif type(event) is Revolution:
            plausible, top = [turned(bits) for bits in plausible], TURNED_MOVE.item(top)
            order = event.ranks
        elif type(event) is Cleared:
            top = PASS
    return plausible, surprises
