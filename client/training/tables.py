"""Many hands of the real engine, played in step so that the network runs in batches."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from president_client._arena.turns import Turn
from president_client.bots._brain import Array
from president_client.bots._brain.features import Features, features_of
from president_client.bots._brain.laws import laws_of
from president_client.bots._brain.memory import Memory
from president_client.bots._brain.sight import Choice, choices_in, kinds_of, sight_of
from president_protocol.messages import Cards, Give, GiveAsk, Pass, Play, PlayAsk, View
from president_protocol.player import Bot
from president_rules import Hand


class Table(NamedTuple):
    """Like a hand it is a value, so to fork one is to make two moves from it."""

    turn: Turn
    memory: Memory
    picked: Cards = ()
    """The cards that have been chosen so far for a gift or a discard."""

    @classmethod
    def at(cls, hand: Hand) -> Self:
        return cls(Turn.first(hand), Memory.blank(hand.rules.in_force, len(hand.held)))

    @property
    def is_over(self) -> bool:
        return self.turn.hand.phase == "over"

    def after(self, choice: Choice) -> "Table":
        """Make this choice, and then every move in which there is none."""
        turn, cards = self.turn, choice.cards if choice else ()
        if not turn.hand.debts:
            turn = turn.after(Play(0, cards) if cards else Pass(0))
        elif len(picked := self.picked + cards) < turn.hand.debts[0].count:
            return Table(turn, self.memory, picked)
        else:
            turn = turn.after(Give(0, picked))
        while (hand := turn.hand).phase == "play" and not (hand.debts or turn.completers):
            if len(plays := hand.plays()) + bool(hand.pile) > 1:
                break
            turn = turn.after(Play(0, plays[0].cards) if plays else Pass(0))
        return Table(turn, self.memory)

    def decision(self) -> "Decision":
        view = self.turn.hand.view(seat := self.turn.seat)
        table = Table(self.turn, self.memory.after(self.turn.hand.events), self.picked)
        return Decision(table, seat, view, choices_in(view, self.picked))


class Decision(NamedTuple):
    table: Table
    seat: int
    view: View
    choices: list[Choice]

    def choice_of(self, bot: Bot) -> Choice:
        """Ask a bot that needs no history."""
        view, ask = self.view, self.view.ask
        if isinstance(ask, PlayAsk):
            return (bot.complete if ask.optional else bot.play)(view, ask, ())
        assert isinstance(ask, GiveAsk)
        wanted = kinds_of(bot.give(view, ask, ()), view)
        for kind in kinds_of(self.table.picked, view):
            wanted.remove(kind if kind in wanted else wanted[-1])
        return next(c for c in self.choices if c and kinds_of(c.cards, view) == wanted[:1])


def described(decisions: Sequence[Decision]) -> Features:
    """They must be under the same rules."""
    sights = [sight_of(d.view, d.table.memory, d.choices, d.table.picked) for d in decisions]
    return features_of(laws_of(decisions[0].table.memory.rules), sights)


def best_of(scores: Array, widths: Array) -> Array:
    """For each decision, the position among its own choices of the one that scores highest."""
    rows = np.full((len(widths), widths.max()), -np.inf, scores.dtype)
    rows[np.arange(widths.max()) < widths[:, None]] = scores
    best: Array = rows.argmax(axis=1)
    return best
