"""From what one seat has seen to a whole hand that it could be sitting in."""

from collections.abc import Iterator, Sequence
from random import Random

from president_protocol.cards import Card, in_order
from president_protocol.messages import Cards, Demoted, Event, Gave, Played, View

from ._exchange import LEADING_CARD, exchanges, leads_for_a_card
from ._hand import Hand
from ._house import Rules
from ._plays import pack


def sample(view: View, history: Sequence[Event], random: Random) -> Hand:
    """Deal the cards that this seat cannot see, in a way that agrees with all that it has seen.

    The hand that comes back gives the seat the same view and history, and can be played on.
    How the others have chosen to play is not taken as a clue to what they hold.
    """
    if view.phase not in ("exchange", "play") or view.dealer is None:
        raise ValueError("Only a hand that is being played can be sampled.")
    rules, seats = Rules.of(view.all_rules), range(len(view.counts))
    cards = pack(rules)
    debts = exchanges(view.titles, rules)
    plays = [event for event in history if isinstance(event, Played)]
    gifts = [event for event in history if isinstance(event, Gave)]

    known = {card: gift.to for gift in gifts for card in gift.cards or ()}
    if leads_for_a_card(rules) and not debts:
        known[LEADING_CARD] = plays[0].seat if plays else view.asked[0]
    seen = {*view.hand, *(card for play in plays for card in play.cards)}
    held: list[list[Card]] = [
        [card for card in known if known[card] == seat and card not in seen] for seat in seats
    ]
    if view.seat is not None:
        held[view.seat] += view.hand
    unseen = [card for card in cards if card not in seen and card not in known]
    random.shuffle(unseen)

    # A fallen President's cards are dealt too, since they are not in anyone else's hand.
    demoted = [event for event in history if isinstance(event, Demoted)]
    fallen = next((event.seat for event in demoted if event.reason == "president_falls"), None)
    counts = list(view.counts)
    if fallen is not None:
        counts[fallen] = len(cards) - sum(counts) - sum(len(play.cards) for play in plays)

    def fill(seat: int, choices: list[Card]) -> None:
        for card in choices[: counts[seat] - len(held[seat])]:
            held[seat].append(card)
            unseen.remove(card)

    for giver, kept in _kept_by_givers(gifts, rules, len(debts)):
        fill(giver, [card for card in unseen if card in kept])
    random.shuffle(unseen)
    for seat in seats:
        fill(seat, unseen)

    return Hand(
        view.hand_no,
        view.dealer,
        view.titles,
        tuple(() if seat == fallen else in_order(held[seat]) for seat in seats),
        view.passed,
        view.phase,
        turn=view.turn,
        debts=tuple(debt for debt in debts if view.phase == "exchange" and debt.seat in view.asked),
        pile=view.pile,
        order=view.order,
        rules=rules,
        reversed=view.reversed,
        demoted=tuple(event.seat for event in demoted),
        aside=() if fallen is None else in_order(held[fallen]),
        events=tuple(history),
    )


def _kept_by_givers(gifts: list[Gave], rules: Rules, pairs: int) -> Iterator[tuple[int, Cards]]:
    """For each seen gift that had to be its giver's best or lowest, what they may have kept."""
    cards = pack(rules)
    for index, gift in enumerate(gifts):
        if gift.cards and index < pairs:
            yield gift.seat, cards[: cards.index(gift.cards[0])]
        elif gift.cards and rules.lowest_back:
            yield gift.seat, cards[cards.index(gift.cards[-1]) :]
