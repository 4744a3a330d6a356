"""Gives a table in use its timer, its bots, its saving and its connections."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Final, NamedTuple

from president_protocol.messages import Error, Move, ServerMessage, TableRequest

from ..faults import log_fault
from ..limits import KEPT_HANDS, KEPT_HANDS_OF_BOTS, USE_SECONDS
from ..storage.journal import Change
from ..table.output import Job, Link, Output, Question
from ..table.refusals import CLOSED
from ..table.table import Table
from .clock import SavingClock
from .outbox import Outbox

SERVER_FAULT: Final = Error(
    "server_fault",
    "The host's computer could not save or carry out that change. Nothing before it is lost.",
)


class Shared(NamedTuple):
    """What all of a lobby's runners use."""

    outbox: Outbox
    thinking: Executor
    on_change: Callable[[str], None]
    on_unused: Callable[["Runner"], None]


class Runner:
    """Runs one `Table` object. If that fails, its clients come back to the saved one."""

    def __init__(self, table: Table, used: int, shared: Shared) -> None:
        self.table = table
        self.code = table.state.code
        self.links: set[Link] = set()
        """Every connection to this table, including those that have yet to say hello."""
        self.stopped = False
        self._used = used
        self._shared = shared
        self._loop = asyncio.get_running_loop()
        self._clock = SavingClock(self._wake)
        self._lingering: asyncio.TimerHandle | None = None
        self._saved: asyncio.Future[bool] | None = None

    def receive(self, link: Link, request: TableRequest) -> Job | None:
        """Hand the table a request, and return any work that its answer still needs."""
        output = self._step(self.table.receive, link, request, self._clock.now())
        return output.job if output else None

    def reply(self, link: Link, message: ServerMessage, *, close: bool = False) -> None:
        """Send a message behind all that the table has said so far."""
        self._shared.outbox.post(self, Output(sends=[(link, message)], closes=[link] * close))

    def disconnect(self, link: Link) -> None:
        self.links.discard(link)
        if not (self.links or self.stopped) and (seconds := self.table.reload_seconds):
            self._stop_lingering()
            self._lingering = self._loop.call_later(seconds, self._let_go)
        self._step(self.table.disconnect, link, self._clock.now())

    async def save_new(self) -> bool:
        """Save a table that has just been made, and return whether that worked."""
        self._saved = self._loop.create_future()
        self._post(Output(changed=True))
        return await self._saved

    def close(self) -> None:
        """Delete the table, and tell whoever is at it."""
        self.stop()
        self._shared.outbox.post(self, self._farewell(CLOSED), Change(None))

    def stop(self) -> None:
        self.stopped = True
        self._clock.wake_by(None)
        self._stop_lingering()

    # What the outbox calls

    def deliver(self, output: Output) -> None:
        for link, message in output.sends:
            try:
                link.send(message)
            except Exception as error:
                log_fault(f"A message at table {self.code} could not be sent.", error)
                link.close()  # It has missed something, and catches up by connecting again.
        for link in output.closes:
            link.close()
        if not self.stopped:
            for question in output.questions:
                self._shared.thinking.submit(self._think, question)
        if not self._shared.outbox.is_saving(self.code):
            self._clock.start()
        self._settle(saved=True)

    def not_saved(self) -> None:
        self.stop()
        for link in self.links:
            link.send(SERVER_FAULT)
            link.close()
        self._settle(saved=False)

    def _settle(self, *, saved: bool) -> None:
        self._shared.on_change(self.code)
        if self._saved and not self._saved.done():
            self._saved.set_result(saved)
        self._end_if_unused()

    # A table that has just lost its last connection is kept a while, in case that was a reload.

    def _let_go(self) -> None:
        self._lingering = None
        self._end_if_unused()

    def _stop_lingering(self) -> None:
        if self._lingering:
            self._lingering.cancel()
            self._lingering = None

    def _end_if_unused(self) -> None:
        is_unused = self.stopped or not (self.links or self._lingering)
        if is_unused and not self._shared.outbox.is_saving(self.code):
            self.stop()
            self._shared.on_unused(self)

    # Running the table

    def _step(self, step: Callable[..., Output], *arguments: object) -> Output | None:
        if self.stopped:
            return None
        try:
            output = step(*arguments)
            if output.closed:
                self.close()
                return None
            self._clock.wake_by(self.table.deadline())
            self._post(output)
        except Exception as error:
            log_fault(f"Table {self.code} failed, and is back at its last save.", error)
            self.stop()
            self._shared.outbox.post(self, self._farewell(SERVER_FAULT))
            return None
        return output

    def _farewell(self, why: Error) -> Output:
        return Output(sends=[(link, why) for link in self.links], closes=[*self.links])

    def _post(self, output: Output) -> None:
        post, now = self._shared.outbox.post, int(time.time())
        if output.changed:
            self._used = now
            change = Change(self.table.saved(now), ended_evenings=output.ended_evenings)
            if hand := output.finished:
                state = self.table.state
                few = state.settings.bots_only or state.origin
                kept = KEPT_HANDS_OF_BOTS if few else KEPT_HANDS
                change.finished.append((hand.deal.hand_no, hand.packed(), kept))
            self._clock.stop()
            post(self, output, change)
            return
        # A clock that was wrong may have left `used` in the future.
        is_use_worth_saving = self.links and abs(now - self._used) > USE_SECONDS
        post(self, output)
        if is_use_worth_saving:
            self._used = now
            self._clock.stop()
            post(self, Output(), Change(self.table.saved(now)))

    def _think(self, question: Question) -> None:
        """This alone runs in another thread."""
        self._loop.call_soon_threadsafe(
            self._answered, self.table.state.environment.think(question)
        )

    def _answered(self, move: Move) -> None:
        self.table.answered(move)
        self._wake(self._clock.now())

    def _wake(self, now: float) -> None:
        self._step(self.table.wake, now)
