"""How often each level throws a won ending. Run `python -m tests.client.bots.endings`."""

from random import Random

from msgspec.structs import replace

from president_client.bots import Ace, Scout, Shark, Sprout
from president_protocol.player import answer
from president_rules import deal
from tests.client.bots.ladder import print_heading, print_row

HANDS = {10: 1000, 14: 300}
"""How many to play for each size of ending, which is the cards that the last two seats hold."""


class ForgetfulAce(Ace):
    def play(self, view, ask, history):
        return super().play(view, ask, ())


def holders(hand):
    return [seat for seat, cards in enumerate(hand.held) if cards]


def winner(hand, both, solved):
    """Which of the last two seats places higher, if both play perfectly with the cards face up."""
    if hand.phase == "over":
        return min(both, key=hand.order.index)
    key = hand.held, hand.turn, hand.pile[-1:], hand.passed, hand.situation
    if key not in solved:
        moves, hand = (*hand.plays(), None) if hand.pile else hand.plays(), replace(hand, events=())
        wins = any(winner(hand.play(move), both, solved) == hand.turn for move in moves)
        solved[key] = hand.turn if wins else sum(both) - hand.turn
    return solved[key]


def endings(bot, hands, rules=None, size=10):
    """Yield the first position of this size or less, from hands at 3, 4 and 5 seats."""
    random = Random(0)
    for number in range(hands):
        hand = deal(3 + number % 3, random, rules)
        while len(holders(hand)) > 2 or sum(map(len, hand.held)) > size:
            hand = hand.apply(hand.turn, answer(bot, hand.update(hand.turn)))
            if hand.phase == "over":
                break
        else:
            yield hand


def chances(bot, hand):
    """Play an ending out. For each seat that had a forced win, say whether it threw one away."""
    both, solved, threw = holders(hand), {}, {}
    while hand.phase != "over":
        seat = hand.turn
        after = hand.apply(seat, answer(bot, hand.update(seat)))
        if winner(hand, both, solved) == seat:
            threw[seat] = threw.get(seat, False) or winner(after, both, solved) != seat
        hand = after
    return list(threw.values())


def cell(bot, size):
    threw = [lost for hand in endings(bot, HANDS[size], size=size) for lost in chances(bot, hand)]
    return f"{sum(threw) / len(threw):.1%} of {len(threw):,}"


def main():
    print_heading("Forced wins thrown:", "level", *(f"{size} cards" for size in HANDS))
    for bot in (Sprout(), Scout(), ForgetfulAce(), Ace(), Shark()):
        print_row(type(bot).__name__, *(cell(bot, size) for size in HANDS))


if __name__ == "__main__":
    main()
