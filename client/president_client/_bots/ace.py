"""🏆 Ace: keeps a joker in reserve, and plays against whoever is close to going out."""

from collections.abc import Sequence

from president_protocol.cards import JOKER, TWO, Card, by_rank, strength
from president_protocol.messages import Event, GiveAsk, Option, PlayAsk, View
from president_protocol.player import Bot


class Ace(Bot):
    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        held = by_rank(view.hand)
        threat = any(0 < n <= 2 for seat, n in enumerate(view.counts) if seat != view.seat)
        for option in ask.plays:
            if option.rank in (TWO, JOKER):
                if threat or len(view.hand) <= 7:
                    return option
            elif option.count == len(held[option.rank]) or (
                view.pile and strength(option.rank) > 9
            ):
                return option
        return None if ask.can_pass else ask.plays[0]

    def give(self, view: View, ask: GiveAsk, history: Sequence[Event]) -> Sequence[Card]:
        held = by_rank(view.hand)
        return sorted(view.hand, key=lambda c: strength(c) + 6 * (len(held[c[0]]) > 1))[: ask.count]
