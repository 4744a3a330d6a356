"""Times the Shark's moves. Run `python -m tests.client.bots.move_time`."""

import time
from random import Random
from statistics import median, quantiles

from president_client.bots import Shark
from tests.client.bots.situations import BOOKS, asks

HANDS = 20


class Timed(Shark):
    def __init__(self):
        super().__init__()
        self.crowded, self.duels = [], []

    def play(self, view, ask, history):
        started = time.thread_time()
        play = super().play(view, ask, history)
        times = self.duels if sum(map(bool, view.counts)) == 2 else self.crowded
        times.append(1000 * (time.thread_time() - started))
        return play


def main():
    for name, rules in BOOKS.items():
        shark = Timed()
        for seats in (3, 4, 5, 12):
            list(asks([shark] * seats, HANDS, Random(0), rules))
        print(
            f"{name}: median {median(shark.crowded):.2f} ms,",
            f"99th percentile {quantiles(shark.crowded, n=100)[98]:.2f} ms;",
            f"between two seats, {max(shark.duels):.0f} ms at most",
        )


if __name__ == "__main__":
    main()
