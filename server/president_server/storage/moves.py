"""A hand's moves, as they are saved: a word for each, such as `2p:3C3D`."""

import re
from collections.abc import Iterator
from typing import Final, Literal, NamedTuple, TypeAlias, cast

from msgspec import Struct

from president_protocol.messages import Cards, Give, Pass, Play

Chooser: TypeAlias = Literal["p", "h", "a"]
PERSON: Final = "p"
HELPED: Final = "h"
"""A person, after a hint or a take-back."""
AUTOMATIC: Final = "a"
"""A bot or Auto."""

_SIGNS: Final = {Play: ":", Pass: "-", Give: ">"}
_WORD: Final = re.compile(r"(\d+)([pha])([-:>])(.*)")
_CARD: Final = re.compile("..b?")


class SavedMove(Struct, frozen=True):
    seat: int
    by: Chooser
    move: Play | Pass | Give
    """Its `ask` is not saved."""

    @property
    def cards(self) -> Cards:
        return () if isinstance(self.move, Pass) else self.move.cards

    def spelled(self) -> str:
        return f"{self.seat}{self.by}{_SIGNS[type(self.move)]}{''.join(self.cards)} "


class Gap(NamedTuple):
    """All that is left of a take-back: how many numbers of `seq` it and the moves undone used."""

    seqs: int

    def spelled(self) -> str:
        return f"+{self.seqs} "


def read_moves(moves: str) -> Iterator[SavedMove | Gap]:
    for word in moves.split():
        if match := _WORD.fullmatch(word):
            seat, by, sign, cards = match.groups()
            kind = Give if sign == _SIGNS[Give] else Play
            move = Pass(0) if sign == _SIGNS[Pass] else kind(0, tuple(_CARD.findall(cards)))
            yield SavedMove(int(seat), cast(Chooser, by), move)
        else:
            yield Gap(int(word))


def ends_in_a_gap(moves: str) -> bool:
    return moves[moves.rfind(" ", 0, -1) + 1 :].startswith("+")
