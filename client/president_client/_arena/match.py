"""Who plays whom on which deals, cut into batches that can be played in any order."""

import random
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from random import Random
from time import perf_counter
from typing import Final

from attrs import field, frozen
from msgspec import Struct

from president_protocol.player import Bot, BotError, answer
from president_rules import Hand, Rules, deal, draw, next_seats, titles_for

from .._cli.failure import failure
from .turns import Turn

BATCH: Final = 25
CHAIN: Final = 250
"""Hands in a batch, without the exchange and with it. No result depends on who plays a batch."""


class Crash(Exception):
    """A bot failed. It is reported as text, since a traceback cannot leave its process."""

    def __init__(self, text: str, hand: int | None = None) -> None:
        super().__init__(text, hand)
        self.text, self.hand = text, hand


class Step(Struct, frozen=True, gc=False):
    """A hand after its deal, or after the move that `seat` took so many seconds to choose."""

    hand: Hand
    one: int
    """The seat of the bot that is measured. A house rule may move it from hand to hand."""
    seat: int | None = None
    seconds: float = 0


@frozen
class Match:
    """One bot, at first in seat 0, among others that are all alike. Each is given as its maker."""

    one: Callable[[], Bot]
    among: Callable[[], Bot]
    seats: int = 4
    seed: int = 0
    exchange: bool = False
    rules: Rules = field(factory=Rules)

    def batches(self, hands: int) -> Iterator["Batch"]:
        """The deals follow from the seed alone, so every bot meets the same ones."""
        shuffler, size = Random(self.seed), CHAIN if self.exchange else BATCH
        untitled, titled = (None,) * self.seats, titles_for(range(self.seats))
        for first in range(1, hands + 1, size):
            numbers = range(first, min(first + size, hands + 1))
            yield Batch(self, numbers, copy(shuffler))
            for number in numbers:
                draw(titled if self.exchange and number > first else untitled, shuffler)


@frozen
class Batch:
    match: Match
    numbers: range
    shuffler: Random

    def play(self) -> Iterator[tuple[int, Step]]:
        """Yield each deal and each move, with its hand's number in the run. Raises `Crash`."""
        match, shuffler = self.match, copy(self.shuffler)
        bots, one = [match.one(), *(match.among() for _ in range(match.seats - 1))], 0
        after: Hand | int = match.seats
        for number in self.numbers:
            # So that a bot which uses `random` repeats too.
            random.seed(f"{match.seed} {number}")
            dealt = deal(after, shuffler, match.rules)
            try:
                for step in _steps(dealt, bots, one):
                    yield number, step
            except BotError as error:
                # A bot counts hands from its table's first, and `--show` from the run's.
                text = failure(error).replace(
                    f", in hand {dealt.number}, ", f", in hand {number}, "
                )
                raise Crash(text, number) from None
            if match.exchange:
                after, seats = step.hand, next_seats(step.hand.order, match.rules)
                bots, one = [bots[seat] for seat in seats], seats.index(one)


def play_hand(hand: Hand, bots: Sequence[Bot]) -> Hand:
    """Play a hand to its end. Raises `BotError`."""
    for step in _steps(hand, bots, 0):
        hand = step.hand
    return hand


def _steps(hand: Hand, bots: Sequence[Bot], one: int) -> Iterator[Step]:
    yield Step(hand, one)
    turn = Turn.first(hand)
    while turn.hand.phase != "over":
        seat = turn.seat
        update, began = turn.hand.update(seat), perf_counter()
        move = answer(bots[seat], update)
        seconds = perf_counter() - began
        turn = turn.after(move)
        yield Step(turn.hand, one, seat, seconds)
