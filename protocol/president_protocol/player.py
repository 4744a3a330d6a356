"""What a bot is: an update in, a move out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from .cards import Card
from .messages import (
    Deal,
    DealAsk,
    Event,
    Give,
    GiveAsk,
    Move,
    Option,
    Pass,
    Play,
    PlayAsk,
    Update,
    View,
)

__all__ = ["Bot", "BotError", "answer"]


class Bot(ABC):
    """A way to play a seat.

    Each question comes with `history`, this hand's events as the seat saw them. So a bot needs no
    memory of its own, and plays the same after a restart or when it takes over in mid-hand.
    """

    @abstractmethod
    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        """Return one of `ask.plays`, or None to pass."""

    def give(self, view: View, ask: GiveAsk, history: Sequence[Event]) -> Sequence[Card]:
        """Return `ask.count` cards of `view.hand` to give or discard. By default, the weakest."""
        return sorted(view.hand, key=lambda card: view.ranks.index(card[0]))[: ask.count]

    def complete(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        """Return one of `ask.plays` to complete four out of turn, or None to let the chance go."""
        return next((play for play in ask.plays if not play.demotes), None)


class BotError(Exception):
    """A bot raised, or chose a move that it was not offered. The text names the move."""


def answer(bot: Bot, update: Update) -> Move:
    """Return the bot's move for an update that has an ask and its `history`.

    The server's bots, Auto, the arena and networked bots all come through here.
    """
    view, ask, history = update.view, update.view.ask, update.history or ()
    if ask is None:
        raise ValueError("This update asks for nothing.")
    if isinstance(ask, DealAsk):
        return Deal(ask.id)
    try:
        if isinstance(ask, GiveAsk):
            return _give(view, ask, bot.give(view, ask, history))
        return _play(ask, (bot.complete if ask.optional else bot.play)(view, ask, history))
    except _NotOffered as fault:
        raise BotError(f"{type(bot).__name__} {fault}, {_situation(view)}.") from None
    except Exception as error:
        raise BotError(
            f"{type(bot).__name__} raised {error!r} when asked to {ask.kind}, {_situation(view)}."
        ) from error


class _NotOffered(Exception):
    pass


def _play(ask: PlayAsk, choice: Option | None) -> Move:
    if choice is None:
        if not ask.can_pass:
            raise _NotOffered("passed, which the leader may not do")
        return Pass(ask.id)
    if choice not in ask.plays:
        raise _NotOffered(f"played {choice!r}, which is not one of ask.plays")
    return Play(ask.id, choice.cards)


def _give(view: View, ask: GiveAsk, choice: Sequence[Card]) -> Move:
    chosen = list(choice) if isinstance(choice, Sequence) else []
    cards = tuple(card for card in view.hand if card in chosen)
    if not len(cards) == len(chosen) == ask.count:
        raise _NotOffered(f"gave {choice!r}, which is not a list of {ask.count} of its cards")
    return Give(ask.id, cards)


def _situation(view: View) -> str:
    top = " ".join(view.pile[-1].cards) if view.pile else "nothing"
    return f"in hand {view.hand_no}, holding {' '.join(view.hand)} with {top} on the pile"
