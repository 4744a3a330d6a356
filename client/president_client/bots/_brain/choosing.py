"""From an ask to the move that a network likes best."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from president_protocol.cards import Card
from president_protocol.messages import ONE_PACK_SEATS, Event, Gave, GiveAsk, Option, PlayAsk, View

from .features import Features, features_of
from .laws import RULES, move_number
from .moves import MOVES, PASS
from .network import WEIGHTS, Network, on_one_thread
from .sight import STANDING, sight_of


@cache
def network_in(weights: Path | None) -> Network:
    return Network.load(weights or WEIGHTS)


def is_trained_for(view: View) -> bool:
    return len(view.counts) <= ONE_PACK_SEATS and set(view.rules) <= set(RULES)


def best_play(
    network: Network, view: View, ask: PlayAsk, history: Sequence[Event]
) -> Option | None:
    choices = numbered_plays(view, ask)
    return choices[_best(network, list(choices), view, history)]


def best_gift(network: Network, view: View, ask: GiveAsk, history: Sequence[Event]) -> list[Card]:
    """Choose one card at a time, each as if the ones before had already gone."""
    cards: list[Card] = []
    for _ in range(ask.count):
        choices = numbered_gifts(view)
        cards.append(choices[_best(network, list(choices), view, history)])
        view, history = after_giving(view, history, cards[-1])
    return cards


def numbered_plays(view: View, ask: PlayAsk) -> dict[int, Option | None]:
    """What may be played, by rising number."""
    order = view.ranks
    plays: dict[int, Option | None] = {PASS: None} if ask.can_pass else {}
    plays |= {move_number(o.rank, o.count, order, o.jokers): o for o in ask.plays}
    return {move: plays[move] for move in sorted(plays)}


def numbered_gifts(view: View) -> dict[int, Card]:
    """A card of each rank that may be given, by rising number."""
    return {move_number(card[0], 1, view.ranks): card for card in view.hand}


def described(moves: Sequence[int], view: View, history: Sequence[Event]) -> Features:
    """The features of one decision, among moves that rise."""
    offered = np.zeros((1, len(MOVES)), np.bool_)
    offered[0, moves] = True
    return features_of(sight_of(view, history), offered)


def after_giving(view: View, history: Sequence[Event], card: Card) -> tuple[View, Sequence[Event]]:
    """Return the view and the history that there would be if one owed card went down alone."""
    ask, me, standings = view.ask, view.seat, [STANDING[title] for title in view.titles]
    assert isinstance(ask, GiveAsk)
    assert me is not None
    partner = standings.index(-standings[me])
    counts = [n + (seat == partner) - (seat == me) for seat, n in enumerate(view.counts)]
    after = replace(
        view,
        hand=tuple(held for held in view.hand if held != card),
        counts=tuple(counts),
        ask=replace(ask, count=ask.count - 1),
    )
    return after, (*history, Gave(me, partner, 1, (card,)))


def _best(network: Network, moves: list[int], view: View, history: Sequence[Event]) -> int:
    if len(moves) == 1:
        return moves[0]
    return moves[network.scores(described(moves, view, history), on_one_thread).argmax()]
