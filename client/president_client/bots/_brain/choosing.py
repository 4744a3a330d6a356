"""From an ask to the move that a network likes best, unless the ending can be worked out."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Final

import numpy as np
from msgspec.structs import replace

from president_protocol.messages import Cards, Event, GiveAsk, PlayAsk, View
from president_rules import Rules

from .._solving import Ending
from . import Array
from .features import Features, features_of
from .laws import laws_of
from .memory import Memory
from .network import WEIGHTS, Network, on_one_thread
from .sight import Choice, choices_in, sight_of

FEW: Final = 14
EFFORT: Final = 2500
"""The most cards that it works out an ending for, in both hands, and the most moves it tries."""


@cache
def network_in(weights: Path | None) -> Network:
    return Network.load(weights or WEIGHTS)


def ending_in(view: View, history: Sequence[Event]) -> Ending | None:
    return Ending.of(view, history, FEW, EFFORT)


def best_play(network: Network, view: View, ask: PlayAsk, history: Sequence[Event]) -> Choice:
    view = replace(view, ask=ask)  # A bot that asks for a second opinion may narrow the plays.
    if len(choices := choices_in(view)) == 1:
        return choices[0]
    choices = _best_first(network, choices, view, history)
    ending = ending_in(view, history)
    return ending.first_to_win(choices) if ending else choices[0]


def best_gift(network: Network, view: View, ask: GiveAsk, history: Sequence[Event]) -> Cards:
    """Choose one card at a time, each as if the ones before had already gone."""
    picked: Cards = ()
    for _ in range(ask.count):
        best = _best_first(network, choices_in(view, picked), view, history, picked)[0]
        assert best is not None
        picked += best.cards
    ending = ending_in(view, history)
    return ending.first_to_win([picked, *combinations(view.hand, ask.count)]) if ending else picked


def described(
    choices: Sequence[Choice], view: View, history: Sequence[Event], picked: Cards = ()
) -> Features:
    rules = Rules.of(view.rules).in_force
    memory = Memory.blank(rules, len(view.counts)).after(history)
    return features_of(laws_of(rules), [sight_of(view, memory, choices, picked)])


def _best_first(
    network: Network,
    choices: list[Choice],
    view: View,
    history: Sequence[Event],
    picked: Cards = (),
) -> list[Choice]:
    scores: Array = network.scores(described(choices, view, history, picked), on_one_thread)
    return [choices[index] for index in np.argsort(-scores, kind="stable")]
