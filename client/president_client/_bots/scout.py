"""🧭 Scout: keeps its 2s for the moments that matter."""

from collections.abc import Sequence
from typing import Final

from president_protocol.cards import TWO, by_rank
from president_protocol.messages import Event, Option, PlayAsk, View
from president_protocol.player import Bot

HOME_STRETCH: Final = 7
"""With this many cards or fewer, the lead is worth a 2."""


class Scout(Bot):
    """Plays its lowest whole set, and passes rather than spend a 2 early."""

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        held = by_rank(view.hand)
        for option in ask.plays:
            if option.rank == TWO:
                if len(view.hand) <= HOME_STRETCH:
                    return option
            elif option.count == len(held[option.rank]):
                return option
        return None if ask.can_pass else ask.plays[0]
