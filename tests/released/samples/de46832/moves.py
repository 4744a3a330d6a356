"""Run against that release, this wrote `moves.json`: a digest of what each level played."""

import json
from hashlib import sha256
from pathlib import Path
from random import Random

from president_client.bots import Ace, Scout, Shark, Sprout
from president_protocol.player import answer
from president_rules import PRESETS, deal

BOOKS = ("none", "gentle", "scum", "daifugo")
LEVELS = {
    "sprout": Sprout,
    "scout": Scout,
    "ace": Ace,
    "shark": lambda: Shark(Path(__file__).with_name("shark.npz")),
}


def digest(level, book):
    bot, moves = LEVELS[level](), []
    for seats in (3, 4, 5, 8):
        hand, random = seats, Random(seats)
        for _ in range(2):
            hand = deal(hand, random, PRESETS.get(book))
            while hand.phase != "over":
                move = answer(bot, hand.update(hand.asked[0]))
                moves.append("".join(getattr(move, "cards", "-")))
                hand = hand.apply(hand.asked[0], move)
    return sha256(" ".join(moves).encode()).hexdigest()[:16]


if __name__ == "__main__":
    print(json.dumps({level: {b: digest(level, b) for b in BOOKS} for level in LEVELS}, indent=2))
