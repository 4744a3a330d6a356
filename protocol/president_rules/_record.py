"""A finished hand as a `Record`, and back."""

import json
from collections.abc import Sequence
from itertools import chain, takewhile
from typing import Final

import msgspec
from msgspec.structs import replace

from president_protocol.cards import in_order
from president_protocol.messages import (
    MAX_SEATS,
    MIN_SEATS,
    Cards,
    Dealt,
    Demoted,
    Discarded,
    Event,
    Gave,
    Pass,
    Passed,
    Play,
    Played,
    Record,
)

from ._exchange import exchanges, first_leader, titles_for
from ._hand import Hand
from ._house import Rules
from ._pack import pack, undealt_count
from ._plays import IllegalMove

_LONGEST: Final = 1 << 20
_EXPLANATIONS: Final = {"calls": (), "back_in": (), "ranks": ""}
"""Fields of events that follow from the others, and that the oldest downloads lack."""


class BadRecord(ValueError):
    """This is not the record of a hand. The text says why, in one line."""


def record(hand: Hand, names: Sequence[str] = (), seat: int | None = None) -> Record:
    """Return a finished hand's record, in which only the exchange of other seats is secret."""
    if hand.phase != "over":
        raise ValueError("Only a finished hand has a record.")
    hands = [list(cards) for cards in hand.held]
    for event in reversed(hand.events):
        if isinstance(event, Played | Discarded):
            hands[event.seat] += event.cards
        elif isinstance(event, Demoted) and event.reason == "president_falls":
            hands[event.seat] += hand.aside
        elif isinstance(event, Gave) and event.reason:
            if event.cards is None:
                raise ValueError("A hand that was sampled after a secret gift has no record.")
            hands[event.seat] += event.cards
            hands[event.to] = [card for card in hands[event.to] if card not in event.cards]
    seen = zip(hand.events, hand.history(seat), strict=True)
    return Record(
        hand_no=hand.number,
        rules=hand.rules.names,
        names=tuple(names),
        titles=hand.titles,
        dealer=hand.dealer,
        hands=tuple(map(in_order, hands)),
        events=tuple([e if isinstance(e, Gave) and e.reason else own for e, own in seen]),
        undealt=hand.undealt,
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
        while hands[-1].phase != "over" and len(hands[-1].events) < len(record.events):
            hands.append(_after(hands[-1], record.events[len(hands[-1].events)]))
    except (IllegalMove, ValueError) as error:
        raise BadRecord(f"This hand does not replay. {error}") from None
    if record.hand_no < 1:
        raise BadRecord(f"Hands are numbered from 1, and this one is {record.hand_no}.")
    if not all(0 <= at < len(record.events) for at in record.automatic):
        raise BadRecord("This hand's `automatic` lists moves that it does not have.")
    caused, recorded = (map(_bare, each.events[len(opening) :]) for each in (hands[-1], record))
    if hands[-1].phase != "over" or list(caused) != list(recorded):
        raise BadRecord("This hand does not replay. Its events are not those that its moves cause.")
    return hands


def _after(hand: Hand, event: Event) -> Hand:
    """Make the move that this event tells of."""
    if isinstance(event, Gave | Discarded):
        return hand.give(event.seat, event.cards or ())
    if isinstance(event, Played):
        return hand.apply(event.seat, Play(0, event.cards))
    if isinstance(event, Passed) and event.seat == hand.turn:
        return hand.apply(event.seat, Pass(0))
    raise ValueError("Its events are not those that its moves cause.")


def _bare(event: Event) -> Event:
    return replace(event, **{k: v for k, v in _EXPLANATIONS.items() if hasattr(event, k)})


def _opening(record: Record, gifts: list[Gave]) -> tuple[Hand, list[Gave]]:
    """Undo the gifts that were chosen and can be seen. Return that hand, and those gifts."""
    seats, titles, rules = len(record.hands), record.titles, Rules.of(record.rules)
    is_whole = in_order(chain(*record.hands, record.undealt)) == pack(rules, seats)
    if not (is_whole and all(record.hands) and len(record.undealt) == undealt_count(rules, seats)):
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
    hand = Hand._dealt(record.hand_no, record.dealer, titles, rules, tuple(held))
    hand = replace(
        hand,
        debts=tuple(debt for seat, debt in debts.items() if seat in [g.seat for g in chosen]),
        undealt=record.undealt,
    )._with_history((*hand.events, *(gift for gift in gifts if gift not in chosen)))
    leader, _ = first_leader(held, record.dealer, titles, rules)
    return hand if chosen else hand._led_by(leader), chosen
