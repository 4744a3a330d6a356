"""Puts a bot in a position that is written out in ranks, and reads its answer the same way."""

import re

from msgspec.structs import replace

from president_client._arena.turns import Turn
from president_protocol.cards import PACK, by_rank, in_order
from president_protocol.messages import Pass, PileEntry
from president_protocol.player import answer
from president_rules import PRESETS, Debt, Hand, Rules, deal
from president_rules._effects import outcome

EFFECTS = Rules(jack_back=True, fives_skip=True, sevens_pass=True, tens_discard=True)
BOOKS = {"usual": Rules(), **PRESETS, "effects": EFFECTS}


def position(hand, on="", *, rivals=(9, 9, 9), passed=(), rules="", reversed=False, turn=0):
    """Seat 0 holds `hand`, and the last seat has played `on`. `rivals` are the others' counts.

    Cards are ranks, or ranks with suits: `459` or `4H5H9C`. A space parts one play from the next.
    """
    seats, cards = 1 + len(rivals), by_rank(PACK)
    plays = [_take(play, cards) for play in on.split()]
    held = (_take(hand, cards), *(PACK[:count] for count in rivals))
    start = Hand._dealt(1, 0, (None,) * seats, Rules.of(rules.split()), held)
    situation, pile = replace(start.situation, reversed=reversed), ()
    for play in plays:
        made = outcome(play, situation)
        situation, pile = made.situation, (*pile, PileEntry(seats - 1, play, made.play.run))
    flags = tuple(seat in passed for seat in range(seats))
    return replace(start, passed=flags, phase="play", turn=turn, pile=pile, situation=situation)


def exchange(hand, count=2, rules=""):
    """Seat 0 is the President, and has `count` cards to give back."""
    held = (_take(hand, by_rank(PACK)), PACK[:9], PACK[:9])
    start = Hand._dealt(2, 2, ("president", "neutral", "loser"), Rules.of(rules.split()), held)
    return replace(start, debts=(Debt(0, 2, count),))


def plays(bot, hand, *pile, **table):
    return _answer(bot, position(hand, *pile, **table), hand)


def gives(bot, hand, *count, **table):
    return _answer(bot, exchange(hand, *count, **table), hand)


def asks(bots, hands, random, rules=None):
    """Play a chain of hands as the arena does, and yield the hand, seat and move at each ask."""
    hand = len(bots)
    for _ in range(hands):
        turn = Turn.first(hand := deal(hand, random, rules))
        while hand.phase != "over":
            move = answer(bots[turn.seat], hand.update(turn.seat, seq=len(hand.events)))
            yield hand, turn.seat, move
            hand = (turn := turn.after(move)).hand


def _take(written, cards):
    each = re.findall(r"\w[CDHS]?", written)
    return in_order(card if card[1:] else cards[card].pop() for card in each)


def _answer(bot, hand, like):
    move, letters = answer(bot, hand.update(0)), 2 if re.search("[CDHS]", like) else 1
    return "pass" if isinstance(move, Pass) else "".join(card[:letters] for card in move.cards)
