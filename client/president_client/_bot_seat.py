"""A bot in a seat across the network."""

import asyncio
from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from president_protocol.messages import (
    Auto,
    Deal,
    Dealt,
    Error,
    Event,
    Leave,
    Move,
    Roster,
    ServerMessage,
    Update,
    Welcome,
)
from president_protocol.player import Bot, BotError, answer

from ._connection import Connection, Dropped

_SECONDS_TO_READ: Final = 2.0


async def seat_bot(
    url: str,
    bot: Bot,
    name: str,
    *,
    on_message: Callable[[ServerMessage | Dropped], object] | None = None,
) -> None:
    """Play `bot` at the table whose page is `url` until cancelled, then give the seat back.

    `on_message` sees each message before the bot does. Raises `BotError` or `TableError`.
    """
    seat = _Seat(bot)
    async with Connection(url, name) as connection:
        try:
            async for message in connection:
                if on_message is not None:
                    on_message(message)
                seat.hear(message)
                if isinstance(message, Roster) and seat.is_covered():
                    await connection.send(Auto(on=False))
                if move := seat.move():
                    if isinstance(move, Deal) and seat.has_company():
                        # A deal sweeps the last hand's result off everyone's screen.
                        await asyncio.sleep(_SECONDS_TO_READ)
                    await connection.send(move)
        finally:
            await connection.send(Leave())


class _Seat:
    """Turns the stream into what a bot in the server gets: each ask once, with its history."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._roster: Roster | None = None
        self._update: Update | None = None
        self._history: list[Event] = []
        self._answered: int | None = None
        self._last_move: Move | None = None

    def hear(self, message: ServerMessage | Dropped) -> None:
        match message:
            case Welcome() | Dropped():
                self._update = self._answered = None
            case Roster():
                self._roster = message
            case Update():
                self._update = message
                self._remember(message)
                if message.view.ask is None:
                    self._answered = None  # Auto may hand the same ask back.
            case Error(code="paused"):
                self._answered = None
            case Error(code="illegal_move"):
                raise BotError(f"The table refused {self._last_move}: {message.message}")

    def move(self) -> Move | None:
        """Return the answer to the open ask, unless it has been given or would be refused."""
        update = self._update
        if update is None or update.view.ask is None or update.view.ask.id == self._answered:
            return None
        if self._roster and self._roster.paused:
            return None
        self._answered = update.view.ask.id
        self._last_move = answer(
            self._bot, replace(update, events=(), history=tuple(self._history))
        )
        return self._last_move

    def is_covered(self) -> bool:
        if self._roster is None or self._update is None:
            return False
        mine = self._update.view.seat
        return any(n == mine and s.auto == "covering" for n, s in enumerate(self._roster.seats))

    def has_company(self) -> bool:
        if self._roster is None:
            return False
        people = sum(seat.connected and not seat.bot for seat in self._roster.seats)
        return people + self._roster.watchers > 1

    def _remember(self, update: Update) -> None:
        if update.history is not None:
            self._history = list(update.history)
            return
        for event in update.events:
            if isinstance(event, Dealt):
                self._history.clear()
            self._history.append(event)
