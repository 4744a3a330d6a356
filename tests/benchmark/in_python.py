"""Work that needs no server. This file also runs on the last release's packages."""

import runpy
import sys
import time
from pathlib import Path
from random import Random

from president_client._arena import play_hand
from president_client.bots import Ace, Sprout
from president_rules import PRESETS, deal

HANDS = 2000
"""As many as `president arena` plays."""


def random_play(preset=None):
    """Moves a second at four seats, listing each mover's plays."""
    random, moves, began = Random(0), 0, time.process_time()
    for _ in range(HANDS):
        hand = deal(4, random, PRESETS.get(preset))
        while hand.phase != "over":
            plays = hand.plays()
            choice = random.randrange(len(plays) + bool(hand.pile))
            hand, moves = hand.play(plays[choice] if choice < len(plays) else None), moves + 1
    return moves / (time.process_time() - began)


def arena(bot, among):
    """Hands a second, among three others."""
    search = runpy.run_path(str(Path(__file__).parents[1] / "released/examples/search.py"))
    first, hands = (Ace(), HANDS) if bot == "Ace" else (search["Search"](), 20)
    other = Ace() if among == "Ace" else Sprout()
    random, began = Random(0), time.process_time()
    for _ in range(hands):
        play_hand(deal(4, random), [first, *[other] * 3])
    return hands / (time.process_time() - began)


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]))
