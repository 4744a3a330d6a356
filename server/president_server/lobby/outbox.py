"""Save first, then send. All that a table says leaves through here, in order."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from math import inf
from typing import Final, Protocol

from attrs import Factory, define

from ..faults import log_fault
from ..storage.errors import StorageError
from ..storage.journal import Change, Journal
from ..table.output import Output

_log: Final = logging.getLogger(__name__)

_QUIET_SECONDS: Final = 600


class Sender(Protocol):
    code: str

    def deliver(self, output: Output) -> None:
        """All that this output depends on is on the disk."""

    def not_saved(self) -> None:
        """The disk is as it was, and all that this sender had waiting has been dropped."""


@define
class _Batch:
    changes: dict[str, Change] = Factory(dict)
    held: list[tuple[Sender, Output]] = Factory(list)


@define(eq=False)
class _Marker:
    """A stand-in sender, by which `catch_up` learns when a table's earlier outputs have gone."""

    code: str
    reached: asyncio.Event = Factory(asyncio.Event)

    def deliver(self, output: Output) -> None:
        self.reached.set()

    def not_saved(self) -> None:
        self.reached.set()


class Outbox:
    """What gathers during one commit shares the next.

    An output waits only for its own table's changes. Commits run in a thread, so that a slow disk
    delays no table that has nothing to save.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "saving")
        self._writing = _Batch()
        self._next = _Batch()
        self._busy = False
        self._quiet_until = -inf

    def is_saving(self, code: str) -> bool:
        return code in self._next.changes or code in self._writing.changes

    def post(self, sender: Sender, output: Output, change: Change | None = None) -> None:
        code = sender.code
        if change:
            if earlier := self._next.changes.get(code):
                change.finished[:0] = earlier.finished
                change.ended_evenings[:0] = earlier.ended_evenings
            self._next.changes[code] = change
            if not self._busy:
                self._busy = True
                self._loop.call_soon(self._gather)
        if code in self._next.changes:
            self._next.held.append((sender, output))
        elif code in self._writing.changes:
            self._writing.held.append((sender, output))
        else:
            sender.deliver(output)

    async def catch_up(self, code: str) -> None:
        """Wait until this table's changes so far are on the disk, or have been dropped."""
        marker = _Marker(code)
        self.post(marker, Output())
        await marker.reached.wait()

    def close(self) -> None:
        """Finish the commit that is under way. Nobody has been shown what comes after it."""
        self._next = _Batch()
        self._thread.shutdown()

    def _gather(self, tables_before: int = 0) -> None:
        """A commit costs as much as several moves, so it waits while more tables keep joining."""
        tables = len(self._next.changes)
        if tables > tables_before:
            self._loop.call_soon(self._gather, tables)
        elif tables:
            self._writing, self._next = self._next, _Batch()
            self._thread.submit(self._commit, self._writing.changes)
        else:
            self._busy = False

    def _commit(self, changes: dict[str, Change]) -> None:
        """This alone runs in the other thread."""
        fault = None
        try:
            self._journal.commit(changes)
        except Exception as error:
            fault = error
        self._loop.call_soon_threadsafe(self._finish, fault)

    def _finish(self, fault: Exception | None) -> None:
        batch, self._writing = self._writing, _Batch()
        self._busy = bool(self._next.changes)
        if self._busy:
            self._loop.call_soon(self._gather)
        if fault:
            self._report(fault)
            for code in batch.changes:  # What came later was built on what is lost.
                self._next.changes.pop(code, None)
            lost = batch.held + [held for held in self._next.held if held[0].code in batch.changes]
            self._next.held = [
                held for held in self._next.held if held[0].code not in batch.changes
            ]
            for sender in dict.fromkeys(sender for sender, _ in lost):
                sender.not_saved()
        else:
            for sender, output in batch.held:
                sender.deliver(output)

    def _report(self, fault: Exception) -> None:
        if not isinstance(fault, StorageError):
            log_fault("Saving failed, and those tables are back at their last save.", fault)
        elif self._loop.time() > self._quiet_until:
            # A full disk fails again with each reconnection, and one line says all there is.
            _log.error("%s Nothing is lost: tables wait until saving works.", fault)
            self._quiet_until = self._loop.time() + _QUIET_SECONDS
