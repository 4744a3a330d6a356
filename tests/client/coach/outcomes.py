"""What the engine makes of a move, against which the coach's reasons are checked."""

from collections import Counter

from president_client.bots._brain.laws import RULES
from president_protocol.messages import Cleared, Demoted, Finished, Revolution
from president_rules import Rules, ranks
from tests.client.bots.situations import TRAINED


def books(random, mixes):
    """The presets, and mixes of rules, among which the rare reasons have their chance."""
    wild = Rules(wild_jokers=True, revolution=True, clean_finish=True)
    mixed = (Rules.of(rule for rule in RULES if random.random() < 0.5) for _ in range(mixes))
    return [Rules(), wild, wild, wild, *TRAINED.values(), *mixed]


def plays_in(hand):
    """The cards of each play that is on offer."""
    return [play.cards for play in hand.plays()]


class Outcome:
    """A move, made by the engine with every card face up."""

    def __init__(self, hand, seat, cards):
        self.before, self.seat, self.cards = hand, seat, cards
        self.after = hand.give(seat, cards) if hand.debts else hand.play(cards or None)
        self.news = self.after.events[len(hand.events) :]
        self.ranks = Counter(card[0] for card in cards)
        self.held = Counter(card[0] for card in hand.held[seat])
        self.left = self.held - self.ranks
        self.order = ranks(hand.reversed)
        self.height = self.order.index(cards[0][0]) if cards else -1

    def leads_next(self):
        """Play on to the next lead. Nobody may have had a play to make."""
        hand = self.after
        while hand.pile and not hand.plays():
            hand = hand.play(None)
        won = [e.winner for e in hand.events[len(self.before.events) :] if isinstance(e, Cleared)]
        return hand if won == [self.seat] == [hand.turn] else None

    def gains_by_revolution(self):
        """How many more of the cards that are left rose than fell."""
        assert any(isinstance(event, Revolution) for event in self.news)
        after = ranks(self.after.reversed)
        return sum(sign(after.index(r) - self.order.index(r)) for r in self.left.elements())

    def caused(self, kind):
        return [event for event in self.news if isinstance(event, kind)]

    def cleared_by(self, rule):
        return [event.reason for event in self.caused(Cleared)] == [rule]

    def rests_on(self, rule):
        """Whether the house rule that a reason names, if it names one, had its say."""
        if rule == "revolution":
            return self.before.reversed
        return rule is None or self.cleared_by(rule)

    def is_stranded(self):
        unclean = set(ranks(self.after.reversed)[-2:])
        return self.before.rules.clean_finish and bool(self.left) and set(self.left) <= unclean

    def falls(self):
        return self.is_stranded() or any(e.seat == self.seat for e in self.caused(Demoted))

    def uses_high(self):
        return max(map(self.order.index, self.ranks), default=-1) >= 9

    def splits(self):
        return {rank for rank in self.ranks if self.left[rank] and rank in self.order[:-2]}


def sign(number):
    return (number > 0) - (number < 0)


def finishes(hand, seat, cards):
    news = hand.play(cards).events[len(hand.events) :]
    return any(isinstance(event, Finished) and event.seat == seat for event in news)
