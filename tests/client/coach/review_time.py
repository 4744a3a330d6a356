"""Times verdicts on a Sprout's hands. Run `python -m tests.client.coach.review_time`."""

import time
from collections import defaultdict
from random import Random
from statistics import median

from president_client._coach import verdict
from president_client.bots import Sprout
from president_rules import PRESETS, Rules
from tests.client.bots.situations import asks

HANDS = 30


def milliseconds(moments):
    started = time.thread_time()
    verdict(moments[-1][0], moments[0][0], moments, notes="")
    return 1000 * (time.thread_time() - started)


def main():
    for name, rules in ({"none": Rules()} | PRESETS).items():
        # With three seats, each has the most cards and so the most moves.
        moments = defaultdict(list)
        for hand, seat, move in asks([Sprout()] * 3, HANDS, Random(0), rules):
            update = hand.update(seat, seq=len(hand.events))
            moments[hand.number, seat].append((update, getattr(move, "cards", ()), False))
        first, *rest = map(milliseconds, moments.values())
        print(f"{name}: first {first:.0f} ms, median {median(rest):.0f}, most {max(rest):.0f}")


if __name__ == "__main__":
    main()
