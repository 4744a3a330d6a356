"""🌱 Sprout: always the lowest cards."""

from collections.abc import Sequence

from president_protocol.cards import JOKER
from president_protocol.messages import Event, Option, PlayAsk, View
from president_protocol.player import Bot

from ._holding import Holding


class Sprout(Bot):
    """Leads all of its lowest rank, follows as cheaply as it can, and never chooses to pass."""

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        mine = Holding(view, ask)
        plays = mine.plays
        if mine.must_end_plain():
            plays = mine.high(plays) or plays
        elif (wild := mine.wild_plays) and (not plays or plays[0].rank == JOKER):
            return wild[0]  # These are lower cards than the joker alone.
        lowest = [play for play in plays if play.rank == plays[0].rank]
        if not lowest:
            return None
        return lowest[0] if view.pile else lowest[-1]
