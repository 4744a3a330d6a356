"""Measures hints' reasons, and habits. Run `python -m tests.client.coach.teaching`."""

from collections import Counter
from random import Random
from statistics import median

from president_client._arena.turns import Turn
from president_client._coach import advice, verdict
from president_client._coach.judging import has_choice
from president_client.bots import Scout, Shark, Sprout
from president_protocol.cards import JOKER
from president_protocol.player import Bot, answer
from president_rules import deal
from tests.client.bots.situations import BOOKS, asks

HINTED_HANDS = 60
RUNS = 40
LAPSE = 0.5
"""How often a player with a habit gives in to it, where they can."""


def hints(rules, hands, random):
    """Yield the hint at each real choice, at 3 to 6 seats of mixed skill."""
    for seats in (3, 4, 5, 6):
        bots = [Sprout(), Shark(), Scout(), Sprout(), Shark(), Scout()][:seats]
        for hand, seat, _ in asks(bots, hands // 4, random, rules):
            if has_choice((update := hand.update(seat)).view):
                yield advice(update)


def spending(view, ask):
    """Plays a trump or a joker while more than four cards are left."""
    high = [play for play in ask.plays if play.rank in view.ranks[-2:]]
    return high[:1] if len(view.hand) > 4 else []


def splitting(view, ask):
    """Plays part of its lowest set that can go."""
    held = Counter(card[0] for card in view.hand)
    return [
        p
        for p in ask.plays
        if not p.run and p.count < held[p.rank] and p.rank not in (view.ranks[-2], JOKER)
    ]


def passing(view, ask):
    return [None] if ask.can_pass else []


def slipping(view, ask):
    """No habit: any play at all."""
    return Random(repr(view)).sample(ask.plays, len(ask.plays))


class Planted(Bot):
    """A Shark but for one `habit`, which lists the moves that it is tempted by."""

    def __init__(self, habit, random, lapse=LAPSE):
        self.shark, self.habit, self.random, self.lapse = Shark(), habit, random, lapse

    def play(self, view, ask, history):
        if (tempting := self.habit(view, ask)) and self.random.random() < self.lapse:
            return tempting[0]
        return self.shark.play(view, ask, history)

    def give(self, view, ask, history):
        return self.shark.give(view, ask, history)


def verdicts(players, random, rules=None, notes=""):
    """Seat 0 is each of `players` for one hand, among three Scouts, and reviews every hand."""
    hand = 4
    for player in players:
        turn, chosen = Turn.first(hand := deal(hand, random, rules)), []
        while hand.phase != "over":
            seat = turn.seat
            update = hand.update(seat, seq=len(hand.events))
            move = answer(Scout() if seat else player, update)
            if not seat:
                chosen.append((update, getattr(move, "cards", ()), False))
            hand = (turn := turn.after(move)).hand
        told = verdict(hand.update(0), chosen[0][0] if chosen else None, chosen, notes)
        notes = told.notes or notes
        yield told


def run(habit, seed, lapse=LAPSE, reformed=0):
    """The habit told after each of ten hands, and of any more that are then played like a Shark."""
    random, rules = Random(seed), list(BOOKS.values())[seed % len(BOOKS)]
    players = [Planted(habit, random, lapse)] * 10 + [Shark()] * reformed
    return (told.habit for told in verdicts(players, random, rules))


def main():
    for name, rules in BOOKS.items():
        reasons = Counter(hint.reason for hint in hints(rules, HINTED_HANDS, Random(1)))
        print(f"{name}: {1 - reasons[None] / reasons.total():.0%} of {reasons.total()} hints")
    for habit in (spending, splitting, passing):
        runs = [list(run(habit, seed, reformed=7)) for seed in range(100, 100 + RUNS)]
        kinds = [[told and told.kind for told in each[:10]] for each in runs]
        name = habit.__name__
        firsts = [each.index(name) + 1 for each in kinds if name in each]
        others = sum(bool(set(each) - {name, None}) for each in kinds)
        gone = sum(any(t and t.gone and t.kind == name for t in each[10:]) for each in runs)
        early = sum(any(t and t.gone for t in each[:10]) for each in runs)
        print(
            f"{name}: told in {len(firsts)} of {RUNS}, at hand {median(firsts)};",
            f"another in {others}; gone too soon in {early}, and after reforming in {gone}",
        )
    for lapse in (0, 0.05):
        told = sum(any(run(slipping, seed, lapse)) for seed in range(100, 100 + RUNS))
        print(f"a Shark that slips {lapse:.0%} of the time: told of a habit in {told} of {RUNS}")


if __name__ == "__main__":
    main()
