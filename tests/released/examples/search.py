import random

from president_client import Bot
from president_protocol.cards import by_rank
from president_rules import sample


class Search(Bot):
    """Guesses the hidden cards a few times, and tries its likeliest moves against each guess."""

    def play(self, view, ask, history):
        choices = tidiest_first(ask.plays, view.hand)[:3] + [None] * ask.can_pass
        if len(choices) == 1:
            return choices[0]
        deals = [sample(view, history, random) for _ in range(8)]
        return min(choices, key=lambda move: sum(place(d.play(move), view.seat) for d in deals))


def tidiest_first(plays, cards):
    """Put the plays that use up a rank before those that split one, and low before high."""
    held = by_rank(cards)
    return sorted(plays, key=lambda play: play.count < len(held[play.rank]))


def place(hand, seat):
    """Return where the seat finishes if, from here on, everyone makes their tidiest play."""
    while seat not in hand.order:
        plays = tidiest_first(hand.plays(), hand.held[hand.turn])
        hand = hand.play(plays[0] if plays else None)
    return hand.order.index(seat)
