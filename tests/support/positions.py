"""Hands that are written out card by card."""

from msgspec.structs import replace

from president_protocol.cards import in_order
from president_protocol.messages import PileEntry
from president_rules import Hand, IllegalMove, Rules, _effects, _plays


def position(*hands, top="", dealer=1, rules="", titles=None, reversed=False, **more):
    """Seat 0 is to play. The last seat made the plays of `top`, which commas separate.

    Unlike `Hand.from_hands`, it allows seats that are out, and a hand that is under way.
    """
    held, titles = tuple(in_order(hand.split()) for hand in hands), titles or (None,) * len(hands)
    hand = Hand._dealt(1, dealer, titles, Rules.of(rules.split()), held)
    pile, situation = (), replace(hand.situation, reversed=reversed)
    for cards in filter(None, top.split(",")):
        play = next(_plays._readings(tuple(cards.split()), situation))
        play = replace(_effects.with_effects(play, situation), reverses=None, reverses_again=None)
        situation = _effects.after(play, situation)
        pile += (PileEntry(len(held) - 1, play.cards, play.run),)
    return replace(hand, phase="play", turn=0, pile=pile, situation=situation, events=(), **more)


def listed(plays):
    """Each play as its cards."""
    return [" ".join(play.cards) for play in plays]


def after(hand, *moves):
    """Make each move for whoever is to play. Return the hand, and the last move's events."""
    for move in moves:
        before, hand = hand, hand.play(None if move == "pass" else move.split())
    return hand, hand.events[len(before.events) :]


def reason(move, *arguments):
    try:
        move(*arguments)
    except IllegalMove as fault:
        return fault.reason
    return None
