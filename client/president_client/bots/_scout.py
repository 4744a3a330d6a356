"""🧭 Scout: keeps its trumps for the moments that matter."""

from collections.abc import Sequence

from president_protocol.cards import JOKER
from president_protocol.messages import Event, Option, PlayAsk, View
from president_protocol.player import Bot

from ._holding import Holding


class Scout(Bot):
    """Plays its lowest set that fits, and splits one only when none does.

    A trump or a joker buys the lead, and the lead sheds one set. So the moment for its trumps comes
    when they and its jokers can pay for every set but one. A joker that is worth a lead is wasted
    in a set, so it makes one wild only to go out.
    """

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        mine = Holding(view, ask)
        if way_out := mine.wild_way_out():
            return way_out
        high, plain = (
            mine.high(mine.plays),
            [play for play in mine.plays if play.rank in mine.plain],
        )

        if not mine.plain and JOKER not in mine.sets:
            return high[-1] if high else None
        if mine.must_end_plain() or (not view.pile and len(mine.plain) == 1 and high):
            return high[0] if high else None
        if plain:
            return min(plain, key=lambda play: not mine.is_whole(play))
        ready = len(mine.plain) <= mine.high_cards + 1 + mine.haste
        return high[0] if high and (ready or high[0].rank == JOKER) else None
