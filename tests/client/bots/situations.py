"""Puts a bot in a position that is written out in ranks, and reads its answer the same way."""

from msgspec.structs import replace

from president_protocol.cards import PACK, by_rank, in_order
from president_protocol.messages import Pass, PileEntry
from president_protocol.player import answer
from president_rules import PRESETS, Debt, Hand, Rules, deal
from president_rules._effects import after
from president_rules._plays import as_play

SKIPPING = Rules.of(["match_skips", "four_clears", "twos_clear", "three_leads", "clean_finish"])
TURNING = Rules.of(["twos_match", "revolution", "eights_clear", "clean_finish", "president_falls"])
TRAINED = {"gentle": PRESETS["gentle"], "scum": SKIPPING, "daifugo": TURNING}
TRAINED |= {"classic": PRESETS["classic"]}


def position(hand, on="", *, rivals=(9, 9, 9), passed=(), rules="", reversed=False):
    """Seat 0 holds `hand`, and the last seat has played `on`. `rivals` are the others' counts.

    A space in `on` parts one play from the next.
    """
    seats, cards = 1 + len(rivals), by_rank(PACK)
    pile = tuple(PileEntry(seats - 1, _take(play, cards)) for play in on.split())
    flags = tuple(seat in passed for seat in range(seats))
    held = (_take(hand, cards), *(PACK[:count] for count in rivals))
    start = Hand._dealt(1, 0, (None,) * seats, Rules.of(rules.split()), held)
    situation = replace(start.situation, reversed=reversed)
    for entry in pile:
        situation = after(as_play(entry.cards), situation)
    return replace(start, passed=flags, phase="play", turn=0, pile=pile, situation=situation)


def exchange(hand, count=2, rules=""):
    """Seat 0 is the President, and has `count` cards to give back."""
    held = (_take(hand, by_rank(PACK)), PACK[:9], PACK[:9])
    start = Hand._dealt(2, 2, ("president", "neutral", "loser"), Rules.of(rules.split()), held)
    return replace(start, debts=(Debt(0, 2, count),))


def plays(bot, *cards, **table):
    return _answer(bot, position(*cards, **table))


def gives(bot, *cards, **table):
    return _answer(bot, exchange(*cards, **table))


def asks(bots, hands, random, rules=None):
    """Play a chain of hands, and yield the hand, the seat and its move at each ask."""
    hand = len(bots)
    for _ in range(hands):
        hand = deal(hand, random, rules)
        while hand.phase != "over":
            seat = hand.asked[0]
            move = answer(bots[seat], hand.update(seat, seq=len(hand.events)))
            yield hand, seat, move
            hand = hand.apply(seat, move)


def _take(ranks, cards):
    return in_order(cards[rank].pop() for rank in ranks)


def _answer(bot, hand):
    move = answer(bot, hand.update(0))
    return "pass" if isinstance(move, Pass) else "".join(card[0] for card in move.cards)
