"""A hand's moves, as they are saved: a word for each."""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple, TypeAlias, cast

from msgspec import Struct

from president_protocol.messages import Cards
from president_rules import Hand

Chooser: TypeAlias = Literal["p", "h", "a"]
PERSON: Final = "p"
HELPED: Final = "h"
"""A person, after a hint or a take-back."""
AUTOMATIC: Final = "a"
"""A bot or Auto."""


class SavedMove(Struct, frozen=True):
    """A gift in the exchange, and afterwards a play or, with no cards, a pass."""

    seat: int
    by: Chooser
    cards: Cards

    def spelled(self) -> str:
        return f"{self.seat}{self.by}{''.join(self.cards)} "

    def made_in(self, hand: Hand) -> Hand:
        if hand.phase == "exchange":
            return hand.give(self.seat, self.cards)
        if hand.turn != self.seat:
            raise ValueError("a move is out of turn")
        return hand.play(self.cards or None)


class Gap(NamedTuple):
    """All that is left of a take-back: how many numbers of `seq` it and the moves undone used."""

    seqs: int

    def spelled(self) -> str:
        return f"+{self.seqs} "


def read_moves(moves: str) -> Iterator[SavedMove | Gap]:
    for word in moves.split():
        if word[0] == "+":
            yield Gap(int(word))
        else:
            cards = tuple([word[at : at + 2] for at in range(2, len(word), 2)])
            yield SavedMove(int(word[0]), cast(Chooser, word[1]), cards)


def ends_in_a_gap(moves: str) -> bool:
    return moves[moves.rfind(" ", 0, -1) + 1 :].startswith("+")
