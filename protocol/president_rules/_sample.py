"""From what one seat has seen to a whole hand that it could be sitting in.

Each card that a seat holds is a *slot*: the set of cards that it could be. History is followed from
the deal. A card that is shown uses up a slot, and a secret gift moves some. The slots that remain
are then filled at random.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, filterfalse
from random import Random
from typing import Final, TypeAlias

from msgspec.structs import replace

from president_protocol.cards import Card, in_order
from president_protocol.messages import (
    Cards,
    Cleared,
    Dealt,
    Demoted,
    Discarded,
    Event,
    Gave,
    Passed,
    Played,
    Revolution,
    View,
)

from ._effects import after, with_effects
from ._exchange import exchanges
from ._hand import Hand
from ._house import Rules
from ._pack import leading_cards, may_stay_undealt, pack, undealt_count
from ._plays import as_play

_Slot: TypeAlias = frozenset[Card]
_Slots: TypeAlias = list[list[_Slot]]
"""Each seat's, with the narrowest first."""
_Moved: TypeAlias = Played | Discarded | Gave

_MOVES: Final = (Played, Discarded, Gave)

_TRIES: Final = 50
"""Filling can come to a dead end, when two slots that overlap want the same few cards."""


def sample(view: View, history: Sequence[Event], random: Random) -> Hand:
    """Deal the cards that this seat cannot see, in a way that agrees with all that it has seen.

    The hand that comes back gives the seat the same view and history, and can be played on.
    How the others have chosen to play is not taken as a clue to what they hold.
    """
    if view.phase not in ("exchange", "play") or view.dealer is None:
        raise ValueError("Only a hand that is being played can be sampled.")
    rules, seats = Rules.of(view.rules), len(view.counts)
    demoted = [event for event in history if type(event) is Demoted]
    fallen = next((event.seat for event in demoted if event.reason == "president_falls"), None)
    *held, undealt = _hidden_cards(view, history, rules, fallen, random)
    in_play = tuple([() if seat == fallen else held[seat] for seat in range(seats)])
    hand = replace(
        Hand._dealt(view.hand_no, view.dealer, view.titles, rules, in_play),
        passed=view.passed,
        order=view.order,
        demoted=tuple([event.seat for event in demoted]),
        aside=() if fallen is None else held[fallen],
        undealt=undealt,
    )._with_history(tuple(history))
    if view.turn is None:
        debts = exchanges(view.titles, rules)
        return replace(hand, debts=tuple([debt for debt in debts if debt.seat in view.asked]))
    if Played not in map(type, history):
        hand = hand._led_by(view.turn)
    return _with_the_pile(replace(hand, phase="play", turn=view.turn, pile=view.pile), view)


def _with_the_pile(hand: Hand, view: View) -> Hand:
    """Work out the situation by judging the pile's plays again, and any debt of the last."""
    recent = _since_the_last(Cleared, hand.events)
    turns = sum(type(event) is Revolution for event in recent)
    situation, play = replace(hand.situation, reversed=view.reversed ^ (turns % 2 == 1)), None
    for entry in hand.pile:
        play = with_effects(as_play(entry.cards, entry.run, situation.reversed), situation)
        situation = after(play, situation)
    since_the_play = _since_the_last(Played, recent)
    if Passed in map(type, since_the_play):
        situation = replace(situation, must_match=False)
    hand = replace(hand, situation=situation)
    if not (play and (play.gives or play.discards) and hand.pile[-1].seat == hand.turn):
        return hand
    seat, gifts = hand.pile[-1].seat, [e for e in since_the_play if type(e) is Gave]
    # Its effects were fitted to the cards that its seat had then, of which only the number counts.
    then = hand.held[seat] + play.cards + play.cards[:1] * sum(gift.count for gift in gifts)
    held = (*hand.held[:seat], then, *hand.held[seat + 1 :])
    play = replace(hand, held=held)._fit_effects(seat, play)
    return replace(hand, debts=hand._debts_for(seat, play)[len(gifts) :], unfinished=play)


def _since_the_last(kind: type, events: Sequence[Event]) -> Sequence[Event]:
    for at in range(len(events), 0, -1):
        if type(events[at - 1]) is kind:
            return events[at:]
    return events


def _hidden_cards(
    view: View, history: Sequence[Event], rules: Rules, fallen: int | None, random: Random
) -> list[Cards]:
    """Each seat's cards, a fallen President's included, and then those that were not dealt."""
    seats, cards = len(view.counts), pack(rules, len(view.counts))
    moved = [event for event in history if isinstance(event, _MOVES)]
    gone = {card for event in moved if type(event) is not Gave for card in event.cards or ()}
    spare = undealt_count(rules, seats)
    undealt = [frozenset(c for c in cards if may_stay_undealt(c, rules))] * spare if spare else []
    counts = list(view.counts)
    if fallen is not None:
        counts[fallen] = len(cards) - len(gone) - sum(counts) - spare
    unseen = list(filterfalse(gone.union(view.hand).__contains__, cards))
    dealt = _slots_at_the_deal(view, history, moved, counts, rules)
    for slots in _follow(dealt, moved, rules, random):
        if view.seat is not None and view.seat != fallen:
            slots[view.seat] = []
        for _ in range(_TRIES):
            if held := _fill([*slots, undealt], unseen, random):
                if view.seat is not None:
                    held[view.seat] += view.hand
                return [in_order(own) for own in held]
    raise ValueError("No deal agrees with this view and history.")


def _slots_at_the_deal(
    view: View, history: Sequence[Event], moved: Sequence[_Moved], counts: list[int], rules: Rules
) -> _Slots:
    seats, anything = len(counts), frozenset(pack(rules, len(counts)))
    for event in moved:
        counts[event.seat] += event.count if type(event) is Gave else len(event.cards or ())
        if type(event) is Gave:
            counts[event.to] -= event.count
    slots = [[anything] * count for count in counts]
    calls = history[0].calls if history and type(history[0]) is Dealt else ()
    leader = next((call.seat for call in calls if call.seat is not None), None)
    if leader is not None and view.dealer is not None and (leading := leading_cards(rules)):
        # The leader has the card, and nobody nearer the dealer's left has its twin.
        slots[leader][0], seat = anything & leading[1], view.dealer
        while len(slots[leader][0]) > 1 and (seat := (seat + 1) % seats) != leader:
            slots[seat] = [anything - leading[1]] * counts[seat]
    return slots


def _follow(
    slots: _Slots, moved: Sequence[_Moved], rules: Rules, random: Random
) -> Iterator[_Slots]:
    """Yield the slots after these events, once for each way in which secret gifts could go."""
    for at, event in enumerate(moved):
        own = slots[event.seat]
        if type(event) is Gave and event.cards is None:
            for gift in _secret_gifts(own, event.count, random):
                then = [list(each) for each in slots]
                for slot in gift:
                    then[event.seat].remove(slot)
                then[event.to] = sorted([*then[event.to], *gift], key=len)
                yield from _follow(then, moved[at + 1 :], rules, random)
            return
        for card in event.cards or ():
            for narrowest in own:
                if card in narrowest:
                    own.remove(narrowest)
                    break
            else:
                return
        if type(event) is Gave and event.cards:
            slots[event.to][:0] = [frozenset([card]) for card in event.cards]
            _narrow_to_what_was_kept(own, event, rules, pack(rules, len(slots)))
    yield slots


def _secret_gifts(own: list[_Slot], count: int, random: Random) -> list[tuple[_Slot, ...]]:
    few = [slot for slot, times in Counter(own).items() for _ in range(min(times, count))]
    gifts = list(dict.fromkeys(combinations(few, count)))
    random.shuffle(gifts)
    return gifts


def _narrow_to_what_was_kept(own: list[_Slot], gift: Gave, rules: Rules, cards: Cards) -> None:
    """A gift that had to be its giver's best, or lowest, says something of their other cards."""
    assert gift.cards
    if gift.up:
        kept = frozenset(cards[: cards.index(gift.cards[0])])
    elif rules.lowest_back and not gift.reason:
        kept = frozenset(cards[cards.index(gift.cards[-1]) :])
    else:
        return
    narrowed = {slot: slot & kept for slot in set(own)}
    own[:] = [narrowed[slot] for slot in own]


def _fill(slots: _Slots, unseen: list[Card], random: Random) -> list[list[Card]] | None:
    held: list[list[Card]] = [[] for _ in slots]
    wanted = Counter((slot, seat) for seat, own in enumerate(slots) for slot in own)
    for slot, seat in sorted(wanted, key=lambda each: len(each[0])):
        choices = [card for card in unseen if card in slot]
        if len(choices) < wanted[slot, seat]:
            return None
        held[seat] += (chosen := random.sample(choices, wanted[slot, seat]))
        unseen = list(filterfalse(set(chosen).__contains__, unseen))
    return held
