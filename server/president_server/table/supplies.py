"""What every table of one server is handed, since a table may not reach for any of it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

from attrs import frozen

from president_protocol.messages import (
    Cards,
    Event,
    Judgement,
    Level,
    Move,
    Option,
    PlayAsk,
    Update,
    View,
)
from president_protocol.player import Bot, answer

from ..faults import log_fault
from .output import Question


class Coach(Protocol):
    """Like a bot, it is given only one seat's messages."""

    def review(self, moments: Sequence[tuple[Update, Cards]]) -> tuple[Judgement, ...]: ...

    def outlook(self, update: Update) -> float: ...

    def grade_of_hand(self, moves: Sequence[Judgement]) -> str: ...

    def is_bad_deal(self, outlook: float, seats: int) -> bool: ...


@frozen
class Supplies:
    bot: Callable[[Level], Bot]
    coach: Callable[[], Coach]
    random: Random
    owner_hash: str
    pace: float
    away: float

    def think(self, question: Question) -> Move:
        try:
            return answer(self.bot(question.level), question.update)
        except Exception as error:
            log_fault("A bot failed, and makes a simple move.", error)
            return answer(_Understudy(), question.update)


class _Understudy(Bot):
    """Keeps a game going when the real bot cannot."""

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        return ask.plays[0] if ask.plays else None
