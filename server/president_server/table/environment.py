"""All that a table needs from outside itself: bots, the coach, randomness, the date and flags."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

from attrs import frozen

from president_protocol.messages import (
    Advice,
    Cards,
    Event,
    Level,
    Move,
    Option,
    PlayAsk,
    Update,
    Verdict,
    View,
)
from president_protocol.player import Bot, answer

from ..faults import log_fault
from .output import Question


class Coach(Protocol):
    """Like a bot, it is given only one seat's messages."""

    def advice(self, update: Update) -> Advice: ...

    def verdict(
        self,
        end: Update,
        first: Update | None,
        chosen: Sequence[tuple[Update, Cards, bool]],
        notes: str | None,
    ) -> Verdict: ...


@frozen
class Environment:
    bot: Callable[[Level], Bot]
    coach: Callable[[], Coach]
    random: Random
    owner_hash: str
    pace: float
    """`--pace`: the seconds that a bot takes over a play, at normal speed."""
    away_seconds: float
    """`--away`: how long a table waits for someone who has dropped."""
    date: Callable[[], float]
    """In Unix seconds. Nothing is timed by it, since it can jump."""

    def think(self, question: Question) -> Move:
        """Have a bot answer. Any thread may call this."""
        try:
            return answer(self.bot(question.level), question.update)
        except Exception as error:
            log_fault("A bot failed, and makes a simple move.", error)
            return answer(_FallbackBot(), question.update)


class _FallbackBot(Bot):
    """Keeps a game going when the real bot cannot."""

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        return ask.plays[0] if ask.plays else None
