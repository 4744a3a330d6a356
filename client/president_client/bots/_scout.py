"""🧭 Scout: keeps its trumps for the moments that matter."""

from collections.abc import Sequence

from president_protocol.cards import JOKER, TWO, strength
from president_protocol.messages import Event, Option, PlayAsk, View

from ._holding import Holding
from ._sprout import Sprout


class Scout(Sprout):
    """Plays its lowest group that fits, and splits one only when none does.

    A trump or a joker buys the lead, and the lead sheds one group. So the moment for its trumps
    comes when they and its jokers can pay for every group but one.
    """

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        if not ask.plays:
            return None
        mine = Holding(view)
        if way_out := mine.way_out(ask):
            return way_out
        plays = mine.sparing_the_last(mine.plays(ask), ask)
        high, plain = mine.high(plays), list(filter(mine.is_plain, plays))
        to_shed = mine.groups_below(strength(TWO))

        if not to_shed and view.hand[-1][0] != JOKER:
            return high[-1] if high else None
        if high and not view.pile and to_shed == 1:
            return high[0]
        if plain:
            return min(plain, key=lambda play: not mine.is_whole(play))
        ready = to_shed <= mine.high_cards + 1 + mine.haste or not ask.can_pass
        return high[0] if high and (ready or high[0].rank == JOKER) else None

    def complete(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        plays = Holding(view).sparing_the_last(list(ask.plays), ask)
        return next((play for play in plays if not play.demotes), None)
