"""A finished hand as a `Record`, and back."""

import json
from collections.abc import Sequence
from itertools import chain, takewhile
from typing import Final

import msgspec

from president_protocol.cards import in_order
from president_protocol.messages import (
    MAX_SEATS,
    MIN_SEATS,
    Cards,
    Dealt,
    Demoted,
    Gave,
    Passed,
    Played,
    Record,
)

from ._exchange import deal_calls, exchanges, first_leader, titles_for
from ._hand import Hand
from ._house import Rules
from ._plays import IllegalMove, pack

_LONGEST: Final = 1 << 20


class BadRecord(ValueError):
    """This is not the record of a hand. The text says why, in one line."""


def record(hand: Hand, names: Sequence[str] = (), seat: int | None = None) -> Record:
    """Return a finished hand's record, in which only the exchange of `seat` shows its cards."""
    if hand.phase != "over":
        raise ValueError("Only a finished hand has a record.")
    hands = [list(cards) for cards in hand.held]
    for event in hand.events:
        if isinstance(event, Played):
            hands[event.seat] += event.cards
        elif isinstance(event, Demoted) and event.reason == "president_falls":
            hands[event.seat] += hand.aside
    return Record(
        hand_no=hand.number,
        rules=hand.rules.names,
        names=tuple(names),
        titles=hand.titles,
        dealer=hand.dealer,
        hands=tuple(map(in_order, hands)),
        events=hand.history(seat),
    )


def read_record(data: str | bytes) -> Record:
    """Read a downloaded hand, and check that it replays. Raises `BadRecord`."""
    if len(data) > _LONGEST:
        raise BadRecord("This is not a hand's record: it is over 1 MB.")
    try:
        parsed = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
        found = msgspec.convert(parsed, Record)
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise BadRecord(f"This is not a hand's record in JSON: {error}.") from None
    replay(found)
    return found


def replay(record: Record) -> list[Hand]:
    """Return the hand as it stood before each move, and then at its end. Raises `BadRecord`.

    An exchange that the record keeps secret has been made before the first of them.
    """
    opening = tuple(takewhile(lambda event: isinstance(event, Dealt | Gave), record.events))
    try:
        start, gifts = _opening(record, [event for event in opening if isinstance(event, Gave)])
        hands = [start]
        for gift in gifts:
            hands.append(hands[-1].give(gift.seat, gift.cards or ()))
        for event in record.events:
            if isinstance(event, Played | Passed):
                hands.append(hands[-1].play(event.cards if isinstance(event, Played) else None))
    except (IllegalMove, ValueError) as error:
        raise BadRecord(f"This hand does not replay. {error}") from None
    if record.hand_no < 1:
        raise BadRecord(f"Hands are numbered from 1, and this one is {record.hand_no}.")
    if not all(0 <= at < len(record.events) for at in record.automatic):
        raise BadRecord("This hand's `automatic` lists moves that it does not have.")
    end = hands[-1]
    if end.phase != "over" or end.events[len(opening) :] != record.events[len(opening) :]:
        raise BadRecord("This hand does not replay. Its events are not those that its moves cause.")
    return hands


def _opening(record: Record, gifts: list[Gave]) -> tuple[Hand, list[Gave]]:
    """Undo the gifts that were chosen and can be seen. Return that hand, and those gifts."""
    seats, titles, rules = len(record.hands), record.titles, Rules.of(record.rules)
    if in_order(chain(*record.hands)) != pack(rules) or not all(record.hands):
        raise ValueError("Its hands are not the whole pack.")
    if not (MIN_SEATS <= seats == len(titles) <= MAX_SEATS and 0 <= record.dealer < seats):
        raise ValueError("Its seats, titles and dealer do not agree.")
    if len(record.names) not in (0, seats):
        raise ValueError(f"It has {len(record.names)} names for {seats} seats.")
    ranked = [title for title in titles if title != "neutral"]
    ladders = [
        [t for t in titles_for(range(size)) if t != "neutral"] for size in (MIN_SEATS, seats)
    ]
    if set(titles) != {None} and not any(sorted(map(str, ranked)) == sorted(x) for x in ladders):
        raise ValueError("Its titles are not those of one table.")
    debts = {debt.seat: debt for debt in exchanges(titles, rules)}
    swaps = [(d.seat, d.to, d.count) for d in debts.values()]
    swaps += [(to, seat, count) for seat, to, count in swaps]
    if sorted((gift.seat, gift.to, gift.count) for gift in gifts) != sorted(swaps):
        raise ValueError("Its exchange does not go with its titles.")

    chosen = [gift for gift in gifts if gift.seat in debts and gift.cards and not rules.lowest_back]
    held: list[Cards] = list(map(in_order, record.hands))
    for gift in chosen:
        cards = gift.cards or ()
        if not set(cards) <= set(held[gift.to]):
            raise ValueError("Its exchange does not go with its hands.")
        held[gift.seat] = in_order(held[gift.seat] + cards)
        held[gift.to] = tuple(card for card in held[gift.to] if card not in cards)
    dealt = Dealt(record.hand_no, record.dealer, deal_calls(titles, rules))
    hand = Hand(
        record.hand_no,
        record.dealer,
        titles,
        tuple(held),
        (False,) * seats,
        "exchange" if chosen else "play",
        turn=None if chosen else first_leader(held, record.dealer, titles, rules)[0],
        debts=tuple(debt for seat, debt in debts.items() if seat in [g.seat for g in chosen]),
        rules=rules,
        events=(dealt, *(gift for gift in gifts if gift not in chosen)),
    )
    return hand, chosen
