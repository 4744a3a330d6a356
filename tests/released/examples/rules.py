from random import Random

from president_rules import PRESETS, deal, record, replay, sample

random = Random(1)
hand = deal(4, random, PRESETS["scum"])

seat = hand.turn
guess = sample(hand.view(seat), hand.history(seat), random)  # Other cards, the same view.
assert guess.view(seat) == hand.view(seat)

while hand.phase != "over":
    plays = hand.plays()
    hand = hand.play(plays[0] if plays else None)

assert replay(record(hand))[-1].order == hand.order
hand = deal(hand, random)  # The next hand, with its titles and its exchange.
