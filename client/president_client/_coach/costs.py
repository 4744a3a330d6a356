"""What a move costs and what a deal promises, by the coach's two networks."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple, Self

from president_protocol.messages import Cards, Event, GiveAsk, Update, View

from ..bots._brain import Array
from ..bots._brain.choosing import described, ending_in, network_in
from ..bots._brain.network import Network, on_one_thread, run_stack
from ..bots._brain.sight import Choice, choices_in
from ..bots._brain.weights import Stack, load_stacks, save_stacks
from .consequences import choice_for

WEIGHTS: Final = Path(__file__).with_name("coach.npz")

PLACES_PER_POINT: Final = 0.03
"""The worth of a point of score."""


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


def costs_of(
    moves: Sequence[Cards], hint: Cards, view: View, history: Sequence[Event]
) -> list[float]:
    """Return the places that playing or giving each of these loses on average against the hint.

    None is below 0: where the coach prefers a move to the hint, it has no fault to find.
    """
    if isinstance(view.ask, GiveAsk):
        best, *worths = (sum(_gift_gaps(cards, view, history)) for cards in (hint, *moves))
    else:
        choices = choices_in(view)
        worth = _shipped().worth.scores(described(choices, view, history), on_one_thread)
        best, *worths = (worth.item(choices.index(choice_for(c, view))) for c in (hint, *moves))
    costs = [max(0.0, PLACES_PER_POINT * (best - worth)) for worth in worths]

    # An ending that can be worked out needs no guess. A move throws away one place, or none.
    if (ending := ending_in(view, history)) and (won := ending.wins(hint or None)) is not None:
        for index, cards in enumerate(moves):
            if (wins := ending.wins(cards or None)) is not None:
                costs[index] = float(won and not wins)
    return costs


def outlook(update: Update) -> float:
    """Return the place, from 1, that a Shark among Sharks could expect at this first ask."""
    view, coach = update.view, _shipped()
    features = described(choices_in(view)[:1], view, update.history or ())
    inputs = coach.worth.inputs(features, on_one_thread)
    share = run_stack(coach.prospect, inputs, on_one_thread).clip(0, 1)
    return 1 + float(share.item()) * (len(view.counts) - 1)


def _gift_gaps(cards: Cards, view: View, history: Sequence[Event]) -> Iterator[float]:
    """The networks give one card at a time, so take these in the order that the Shark would."""
    picked: Cards = ()
    while owed := [card for card in cards if card not in picked]:
        choices: list[Choice] = choices_in(view, picked)
        features = described(choices, view, history, picked)
        liking: Array = network_in(None).scores(features, on_one_thread)
        worth = _shipped().worth.scores(features, on_one_thread)
        at = {card: choices.index(choice_for((card,), view, picked)) for card in owed}
        picked += (max(owed, key=lambda card: liking.item(at[card])),)
        yield worth.item(at[picked[-1]]) - worth.item(liking.argmax())
