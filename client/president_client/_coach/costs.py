"""What a move costs and what a deal promises, by the coach's two networks."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple, Self

from president_protocol.messages import Cards, Event, GiveAsk, PlayAsk, Update, View

from ..bots._brain.choosing import (
    after_giving,
    described,
    network_in,
    numbered_gifts,
    numbered_plays,
)
from ..bots._brain.features import Features
from ..bots._brain.laws import number_of
from ..bots._brain.moves import Array
from ..bots._brain.network import Network, as_input, on_one_thread, run_stack
from ..bots._brain.weights import Stack, load_stacks, save_stacks

WEIGHTS: Final = Path(__file__).with_name("coach.npz")

PLACES_PER_POINT: Final = 0.03
"""The worth of a point of score. At this rate the Shark's own scores are a fair start."""


class Coach(NamedTuple):
    worth: Network
    """Shaped like the Shark's, but tuned so that a gap between two scores is a gap in places."""
    prospect: Stack
    """From a seat's first situation to its place among Sharks: 0 is the first, and 1 the last."""

    @classmethod
    def load(cls, path: Path) -> Self:
        stacks = load_stacks(path)
        prospect = stacks.pop("prospect")
        return cls(Network(**stacks), prospect)

    def save(self, path: Path) -> None:
        save_stacks(path, {**self.worth._asdict(), "prospect": self.prospect})


@cache
def _shipped() -> Coach:
    return Coach.load(WEIGHTS)


def cost_of(cards: Cards, view: View, history: Sequence[Event]) -> float:
    """Return the places that playing or giving `cards` loses on average against the Shark's move.

    It is never below 0: where the coach prefers the move to the hint, it has no fault to find.
    """
    if isinstance(view.ask, GiveAsk):
        return max(0.0, sum(_gift_costs(cards, view, history)))
    return costs_of_plays([cards], view, history)[0]


def costs_of_plays(plays: Sequence[Cards], view: View, history: Sequence[Event]) -> list[float]:
    """As `cost_of`, for many plays at the price of one."""
    moves, _, costs = _weighed(view, history)
    return [max(0.0, costs[moves.index(number_of(cards, view.ranks))]) for cards in plays]


def outlook(update: Update) -> float:
    """Return the place, from 1, that a Shark among Sharks could expect at this first ask."""
    _, features = _choice(update.view, update.history or ())
    share = run_stack(_shipped().prospect, as_input(features.situations), on_one_thread).clip(0, 1)
    return 1 + float(share.item()) * (len(update.view.counts) - 1)


def _gift_costs(cards: Cards, view: View, history: Sequence[Event]) -> Iterator[float]:
    """The networks give one card at a time, so take these in the order that the Shark would."""
    owed = list(cards)
    while owed:
        moves = [number_of([card], view.ranks) for card in owed]
        move, cost = _favourite(moves, view, history)
        yield cost
        view, history = after_giving(view, history, owed.pop(moves.index(move)))


def _favourite(among: list[int], view: View, history: Sequence[Event]) -> tuple[int, float]:
    """Return the one of these moves that the Shark likes best, and its cost."""
    moves, liking, costs = _weighed(view, history)
    chosen = max(map(moves.index, among), key=lambda index: liking.item(index))
    return moves[chosen], costs[chosen]


def _weighed(view: View, history: Sequence[Event]) -> tuple[list[int], Array, list[float]]:
    """Return the moves on offer, how the Shark likes each, and what each costs."""
    moves, features = _choice(view, history)
    liking: Array = network_in(None).scores(features, on_one_thread)
    worth = _shipped().worth.scores(features, on_one_thread)
    return moves, liking, [PLACES_PER_POINT * float(gap) for gap in worth[liking.argmax()] - worth]


def _choice(view: View, history: Sequence[Event]) -> tuple[list[int], Features]:
    ask = view.ask
    moves = list(numbered_plays(view, ask) if isinstance(ask, PlayAsk) else numbered_gifts(view))
    return moves, described(moves, view, history)
