"""Times verdicts on a Sprout's hands. Run `python -m tests.client.coach.review_time`."""

import time
from collections import defaultdict
from random import Random
from statistics import median

from president_client._coach import verdict
from president_client.bots import Sprout
from tests.client.bots.situations import BOOKS, asks

HANDS = 30


def milliseconds(end, seat, moments):
    started = time.thread_time()
    verdict(end.update(seat), moments[0][0], moments, notes="")
    return 1000 * (time.thread_time() - started)


def main():
    for name, rules in BOOKS.items():
        # With three seats, each has the most cards and so the most moves.
        moments, ends = defaultdict(list), {}
        for hand, seat, move in asks([Sprout()] * 3, HANDS, Random(0), rules):
            update = hand.update(seat, seq=len(hand.events))
            moments[hand.number, seat].append((update, getattr(move, "cards", ()), False))
            ends[hand.number] = hand.apply(seat, move)
        first, *rest = (milliseconds(ends[n], seat, own) for (n, seat), own in moments.items())
        print(f"{name}: first {first:.0f} ms, median {median(rest):.0f}, most {max(rest):.0f}")


if __name__ == "__main__":
    main()
