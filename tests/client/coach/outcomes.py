"""What the engine makes of a move, against which the coach's reasons are checked."""

from collections import Counter

from msgspec.structs import replace

from president_client.bots._brain.features import RULES
from president_protocol.messages import Cleared, Demoted, Finished, Played, Revolution
from president_rules import Rules, ranks
from president_rules._effects import cleared
from tests.client.bots.situations import BOOKS


def books(random, mixes):
    """The presets, and mixes of rules, among which the rare reasons have their chance."""
    wild = Rules(wild_jokers=True, revolution=True, clean_finish=True)
    mixed = (Rules.of(rule for rule in RULES if random.random() < 0.5) for _ in range(mixes))
    return [wild, wild, wild, *BOOKS.values(), *mixed]


def plays_in(hand):
    return [play.cards for play in hand.plays()]


class Outcome:
    """A move, made by the engine with every card face up."""

    def __init__(self, hand, seat, cards):
        self.before, self.seat, self.cards = hand, seat, cards
        self.after = hand.give(seat, cards) if hand.debts else hand.play(cards or None)
        self.after = self.after if hand.debts else settled(self.after)
        self.news = self.after.events[len(hand.events) :]
        self.kept = tuple(card for card in hand.held[seat] if card not in cards)
        self.ranks = Counter(card[0] for card in cards)
        self.held = Counter(card[0] for card in hand.held[seat])
        self.left = self.held - self.ranks
        self.order = lasting_order(hand)
        self.height = min(map(self.order.index, self.ranks), default=-1)
        self.extra = len(self.kept) - len(self.after.held[seat])

    def leads_next(self):
        """Play on to the next lead. Nobody may have had a play to make."""
        hand = self.after
        while hand.pile and hand.phase == "play" and not (hand.plays() or hand.completers):
            hand = hand.play(None)
        won = [e.winner for e in hand.events[len(self.before.events) :] if isinstance(e, Cleared)]
        return hand if won == [self.seat] == [hand.turn] else None

    def cards_that_go(self):
        """Those of the rivals' cards that any of them could put on it, before another play."""
        hand, cards = self.after, set()
        while hand.pile and hand.phase == "play" and hand.turn != self.seat:
            asks = (hand.ask(seat) for seat in (hand.turn, *hand.completers))
            cards |= {card for ask in asks for play in ask.plays for card in play.cards}
            hand = hand.play(None)
        return cards

    def singles_that_go(self):
        """Those of the other seats' cards that the next seat could play alone, if it had them."""
        hand = self.after
        if not hand.pile or hand.phase != "play":
            return set()
        others = (cards for seat, cards in enumerate(self.before.held) if seat != self.seat)
        free = replace(hand, situation=replace(hand.situation, must_match=False))
        return {c for cards in others for c in cards if holding(free, hand.turn, (c,)).plays()}

    def gains_by_revolution(self):
        """How many more of the cards that are left rose than fell."""
        assert "revolution" in [event.reason for event in self.caused(Revolution)]
        after = lasting_order(self.after)
        return sum(sign(after.index(r) - self.order.index(r)) for r in self.left.elements())

    def caused(self, kind):
        return [event for event in self.news if isinstance(event, kind)]

    def is_a_run(self):
        return any(event.run for event in self.caused(Played))

    def locks(self):
        """A skip may clear the pile at once, so this looks at the suits that lay on it."""
        top = self.before.pile[-1].cards if self.before.pile else ()
        is_alike = sorted(card[1] for card in top) == sorted(card[1] for card in self.cards)
        return self.before.rules.suit_lock and is_alike and not self.before.view().lock

    def breaks_a_run(self):
        runs = self._lead_with(self.before.held[self.seat], self.before).plays()
        return any(p.run and set() < set(p.cards) & set(self.cards) < set(p.cards) for p in runs)

    def rests_on(self, rule):
        """Whether the house rule that a reason names, if it names one, had its say."""
        if rule == "jack_back":
            return self.before.situation.turned
        if rule == "revolution":
            return self.order != ranks()
        return rule is None or [event.reason for event in self.caused(Cleared)] == [rule]

    def is_stranded(self):
        def demotes(cards):
            return not finishes(self._lead_with(cards, hand), self.seat, cards)

        is_turned = lasting_order(self.after) != ranks()
        hand = replace(
            self.before, situation=replace(self.before.situation, reversed=is_turned, turned=False)
        )
        plays = self._lead_with(self.kept, hand).plays()
        is_in = len(self.kept) > self.extra
        return is_in and all(demotes(p.cards) and not p.gives + p.discards for p in plays)

    def falls(self):
        return self.is_stranded() or any(e.seat == self.seat for e in self.caused(Demoted))

    def uses_high(self):
        return max(map(self.order.index, self.ranks), default=-1) >= 9

    def splits(self):
        return {rank for rank in self.ranks if self.left[rank] and rank in self.order[:-2]}

    def _lead_with(self, cards, hand):
        lead = {"phase": "play", "pile": (), "debts": (), "situation": cleared(hand.situation)}
        return holding(replace(hand, turn=self.seat, **lead), self.seat, cards)


def holding(hand, seat, cards):
    return replace(hand, held=(*hand.held[:seat], cards, *hand.held[seat + 1 :]))


def settled(hand):
    """Give or discard the best cards, which do a rival the most good."""
    while hand.debts:
        hand = hand.give(hand.turn, hand.held[hand.turn][-hand.debts[0].count :])
    return hand


def lasting_order(hand):
    return ranks(hand.reversed ^ hand.situation.turned)


def sign(number):
    return (number > 0) - (number < 0)


def finishes(hand, seat, cards):
    news = settled(hand.play(cards)).events[len(hand.events) :]
    return any(isinstance(event, Finished) and event.seat == seat for event in news)
