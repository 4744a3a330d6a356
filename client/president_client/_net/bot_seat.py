"""A bot in a seat across the network."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from time import monotonic
from typing import Final

from msgspec.structs import replace

from president_protocol.messages import (
    Ask,
    Auto,
    Deal,
    Dealt,
    Error,
    Event,
    Give,
    Leave,
    Move,
    Pass,
    Play,
    PlayAsk,
    Roster,
    ServerMessage,
    Update,
    Welcome,
)
from president_protocol.player import Bot, BotError, answer

from .connection import Connection, Dropped
from .tasks import until_one_ends

_PACES: Final = {Play: 1.0, Pass: 0.5, Give: 1.5, Deal: 8.0}
"""As long as the table's own bots take. A deal sweeps a result off everyone's screen."""

_SHARE_OF_A_HOLD: Final = 0.8
"""A completion leaves people most of the time that the table gives them, and still comes in it."""


async def seat_bot(
    url: str,
    bot: Bot,
    name: str,
    *,
    deal: bool = False,
    on_message: Callable[[ServerMessage | Dropped], object] | None = None,
) -> None:
    """Play `bot` at the table whose page is `url` until cancelled, then give the seat back.

    The bot thinks in a thread, one question at a time, so a slow one holds up nothing else on the
    event loop. `on_message` sees each message before the bot does. Raises `BotError` or
    `TableError`.

    It makes a table's first deal only with `deal`, or if it finds nobody there, not even a screen
    that shows the invitation.
    """
    async with Connection(url, name, program=True) as connection:
        seat = _Seat(connection, deals_first=deal)
        try:
            await until_one_ends(seat.listen(on_message), seat.play(bot))
        finally:
            await connection.send(Leave())


class _Seat:
    """Turns the stream into what a bot in the server gets: each ask once, with its history."""

    def __init__(self, connection: Connection, *, deals_first: bool) -> None:
        self._deals_first = deals_first
        self._connection = connection
        self._roster: Roster | None = None
        self._update: Update | None = None
        self._history: list[Event] = []
        self._answered: int | None = None
        self._last_move: Move | None = None
        self._heard = asyncio.Event()

    async def listen(self, on_message: Callable[[ServerMessage | Dropped], object] | None) -> None:
        async for message in self._connection:
            if on_message is not None:
                on_message(message)
            self._hear(message)
            self._heard.set()
            if isinstance(message, Roster) and self._is_covered():
                await self._connection.send(Auto(on=False))

    async def play(self, bot: Bot) -> None:
        while True:
            if (ask := self._open_ask()) is None:
                await self._until_the_ask_is_not(None)
                continue
            assert self._update is not None
            asked_at, hold = monotonic(), self._update.hold or 0
            move = await _think(bot, replace(self._update, events=(), history=tuple(self._history)))
            if isinstance(ask, PlayAsk) and (ask.optional or _is_completion(move, ask)):
                seconds = _SHARE_OF_A_HOLD * hold if isinstance(move, Play) else 0
            else:
                seconds = self._seconds_for(move, hold)
            # The table may be paused meanwhile, or move on, and then the next ask must not wait.
            pause = asyncio.sleep(asked_at + seconds - monotonic())
            await until_one_ends(pause, self._until_the_ask_is_not(ask))
            if self._open_ask() == ask:
                self._answered, self._last_move = ask.id, move
                await self._connection.send(move)

    async def _until_the_ask_is_not(self, ask: Ask | None) -> None:
        while self._open_ask() == ask:
            self._heard.clear()
            await self._heard.wait()

    def _hear(self, message: ServerMessage | Dropped) -> None:
        match message:
            case Welcome() | Dropped():
                self._update = self._answered = None
            case Roster():
                if self._roster is None and not message.watchers:
                    self._deals_first |= all(person.program for person in message.people)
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

    def _open_ask(self) -> Ask | None:
        """Our ask, unless it has been answered or an answer would be refused."""
        ask = self._update.view.ask if self._update else None
        if self._update and self._update.view.phase == "waiting" and not self._deals_first:
            return None
        paused = self._roster is not None and self._roster.paused
        return None if ask is None or ask.id == self._answered or paused else ask

    def _is_covered(self) -> bool:
        if self._roster is None or self._update is None:
            return False
        mine = self._update.view.seat
        return any(n == mine and s.auto == "covering" for n, s in enumerate(self._roster.seats))

    def _seconds_for(self, move: Move, hold: float) -> float:
        """How long a move should seem to take, so that anyone else here can follow the game."""
        if (roster := self._roster) is None:
            return 0
        seated = sum(seat.connected and not seat.bot for seat in roster.seats)
        if seated + len(set(roster.joining) - set(roster.away)) + roster.watchers < 2:
            return 0
        seconds = max(_PACES[type(move)] * roster.pace, hold)
        # The turn timer would have Auto choose instead, which matters to any move but a deal.
        return (
            min(seconds, roster.timer / 2) if roster.timer and type(move) is not Deal else seconds
        )

    def _remember(self, update: Update) -> None:
        if update.history is not None:
            self._history = list(update.history)
            return
        for event in update.events:
            if isinstance(event, Dealt):
                self._history.clear()
            self._history.append(event)


def _is_completion(move: Move, ask: PlayAsk) -> bool:
    completions = (play.cards for play in ask.plays if play.clears == "completion")
    return isinstance(move, Play) and move.cards in completions


async def _think(bot: Bot, update: Update) -> Move:
    # Not `asyncio.to_thread`: a program waits for those threads as it ends, so Ctrl-C could not
    # stop a bot that is lost in thought.
    thought: Future[Move] = Future()
    thought.set_running_or_notify_cancel()

    def think() -> None:
        try:
            thought.set_result(answer(bot, update))
        except BaseException as error:
            thought.set_exception(error)

    Thread(target=think, daemon=True).start()
    return await asyncio.wrap_future(thought)
