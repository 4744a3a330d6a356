"""🌱 Sprout: always the lowest cards."""

from collections.abc import Sequence

from president_protocol.cards import JOKER, Card
from president_protocol.messages import Event, GiveAsk, Option, PlayAsk, View
from president_protocol.player import Bot

from ._holding import Holding


class Sprout(Bot):
    """Leads its lowest rank's longest play, follows as cheaply as it can, and never holds back."""

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        if not ask.plays:
            return None
        mine = Holding(view)
        plays = mine.plays(ask)
        if mine.kept_for_last():
            plays = mine.sparing_the_last(plays, ask) or plays
        elif not plays or plays[0].rank == JOKER:
            # A wild joker goes with lower cards than the joker alone.
            plays = [play for play in ask.plays if play.jokers][:1] or plays
        if view.pile:
            return plays[0] if plays else None
        return [play for play in plays if play.rank == plays[0].rank][-1]

    def give(self, view: View, ask: GiveAsk, history: Sequence[Event]) -> Sequence[Card]:
        mine = Holding(view)
        return mine.least_wanted(ask, lambda card: mine.strength(card[0]))
