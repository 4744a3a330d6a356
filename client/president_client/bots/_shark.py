"""🦈 Shark: remembers this hand, and picks the move that a trained network likes best."""

from collections.abc import Sequence
from pathlib import Path

from president_protocol.cards import Card
from president_protocol.messages import Event, GiveAsk, Option, PlayAsk, View
from president_protocol.player import Bot


class Shark(Bot):
    """Its memory is `history`, read afresh for each move, so a restart takes nothing from it.

    `weights` is a file that the trainer wrote, to play with in place of the shipped one.
    """

    def __init__(self, weights: Path | None = None) -> None:
        # Imported here so that only a table with a Shark pays for loading numpy.
        from ._brain import choosing

        self._choosing, self._network = choosing, choosing.network_in(weights)

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        return self._choosing.best_play(self._network, view, ask, history)

    complete = play

    def give(self, view: View, ask: GiveAsk, history: Sequence[Event]) -> Sequence[Card]:
        return self._choosing.best_gift(self._network, view, ask, history)
