"""All the tables of one server: making them, running those in use, and letting them go."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import Final

from president_protocol.messages import (
    Answer,
    Create,
    Created,
    Error,
    Listing,
    Retried,
)

from ..faults import log_fault
from ..storage.journal import Journal, TableArchive
from ..storage.saved import (
    Origin,
    SavedTable,
    Setup,
    read_deal_summary,
    read_setup,
    read_setup_origin,
)
from ..table import look_alikes
from ..table.environment import Environment
from ..table.output import Job, Practice
from ..table.refusals import NOT_KEPT, Refused
from ..table.table import Table
from .codes import MOST_TABLES, new_code
from .eviction import eviction_rank
from .listing import TableList
from .outbox import Outbox
from .runner import SERVER_FAULT, Runner, Shared

_log: Final = logging.getLogger(__name__)

_FULL: Final = Error(
    "server_full", "This server has no room for another table. Join one instead.", "tables"
)


class Lobby:
    def __init__(self, environment: Environment, journal: Journal, max_tables: int) -> None:
        self.environment = environment
        self.runners: dict[str, Runner] = {}
        """The tables that have a connection or just had one, or a change on its way to the disk."""
        self.list = TableList(list(journal.tables), self._listing)
        self._journal = journal
        self._max_tables = min(max_tables, MOST_TABLES)
        self._shared = Shared(
            Outbox(journal), ThreadPoolExecutor(1, "bots"), self.list.touch, self._forget
        )
        # Apart from the bots', so that no number of reviews and replays holds up a game.
        self._jobs = ThreadPoolExecutor(1, "jobs")
        # Their rows stay as they are, in case they can be mended, so their codes are not free.
        self._unreadable: set[str] = set()

    @property
    def size(self) -> int:
        saved = self._journal.tables
        new = sum(code not in saved for code in self.runners)
        going = sum(r.stopped and code in saved for code, r in self.runners.items())
        return len(saved) + new - going - len(self._unreadable)

    @property
    def is_full(self) -> bool:
        return self.size >= self._max_tables

    async def runner(self, code: str) -> Runner | None:
        """Return the table with this code, running, if there is one."""
        while (runner := self.runners.get(code)) and runner.stopped:
            await asyncio.sleep(0.01)  # It has failed or been closed, and the disk has yet to say.
        saved = self._journal.tables.get(code)
        if not runner and saved and not saved.setup.isascii():
            await self.ready_for_any_name()
            if code in self.runners:
                return await self.runner(code)
        return runner or self._restore(code)

    async def ready_for_any_name(self) -> None:
        """Load what names beyond ASCII are compared by, without holding up any table."""
        if not look_alikes.plainest.cache_info().currsize:
            await asyncio.to_thread(look_alikes.plainest)

    async def create(self, wanted: Create) -> Created | Error:
        made = await self._add(lambda code: Table.create(code, self.environment, wanted))
        return made if isinstance(made, Error) else Created(made)

    async def run_job(self, code: str, job: Job) -> Answer:
        # A hand that has just ended is told of ahead of this answer, so it must be found too.
        await self._shared.outbox.catch_up(code)
        archive = TableArchive(self._journal, code)
        try:
            answer = await asyncio.get_running_loop().run_in_executor(self._jobs, job, archive)
            return await self._practise(code, answer) if isinstance(answer, Practice) else answer
        except Refused as refusal:
            return refusal.error
        except Exception as error:
            log_fault(f"A request at table {code} could not be answered.", error)
            return NOT_KEPT

    def close(self) -> None:
        for runner in self.runners.values():
            runner.stop()
        self._shared.outbox.close()
        for threads in (self._shared.thinking, self._jobs):
            threads.shutdown(cancel_futures=True)

    async def _add(
        self, make: Callable[[str], Table], *, replaces_one: bool = False
    ) -> str | Error:
        # A practice names its real table by code, even after that has been closed.
        taken = {*self._journal.tables, *self.runners}
        taken |= {origin.code for code, origin in self._practices.items() if code in taken}
        if (code := new_code(self.environment.random, taken)) is None:
            return _FULL
        try:
            table = make(code)
        except Refused as refusal:
            return refusal.error
        if self.is_full and not replaces_one:
            self._evict_one()
            if self.is_full:
                return _FULL
        self._practices.pop(code, None)
        if table.state.origin:
            self._practices[code] = table.state.origin
        return code if await self._run(table, used=0).save_new() else SERVER_FAULT

    @cached_property
    def _practices(self) -> dict[str, Origin]:
        """The real table of each practice. Some of these may have gone since."""
        found = {}
        for saved in list(self._journal.tables.values()):
            with suppress(ValueError):  # It is reported when it is listed or opened.
                if origin := read_setup_origin(saved.setup).origin:
                    found[saved.code] = origin
        return found

    async def _practise(self, asked_at: str, practice: Practice) -> Retried | Error:
        """One person has one practice for each real table, so they do not pile up."""
        earlier = [code for code, real in self._practices.items() if real == practice.setup.origin]
        for code in earlier:
            if code != asked_at:
                self._delete(code)
        made = await self._add(
            lambda code: Table(
                code, self.environment, practice.setup, practice.deal, practice.moves
            ),
            replaces_one=asked_at in earlier,
        )
        if isinstance(made, Error):
            return made
        if asked_at in earlier:
            # The answer goes by way of that table, so it closes only once that has been posted.
            asyncio.get_running_loop().call_soon(self._delete, asked_at)
        return Retried(made, practice.token)

    def _run(self, table: Table, used: int) -> Runner:
        self.runners[table.state.code] = runner = Runner(table, used, self._shared)
        return runner

    def _forget(self, runner: Runner) -> None:
        if self.runners.get(runner.code) is runner:
            del self.runners[runner.code]

    def _restore(self, code: str) -> Runner | None:
        saved = self._journal.tables.get(code)
        if saved is None or code in self._unreadable:
            return None
        try:
            return self._run(Table.restore(self.environment, saved), saved.used)
        except Exception as error:  # A spoiled row can break a replay in any way.
            self._skip(code, error)
            return None

    def _setup(self, saved: SavedTable) -> Setup | None:
        try:
            return None if saved.code in self._unreadable else read_setup(saved.setup)
        except ValueError as error:
            self._skip(saved.code, error)
            return None

    def _skip(self, code: str, error: Exception) -> None:
        # The error's text may quote a card, so only its kind is logged.
        _log.error("Table %r cannot be read (%s), and is skipped.", code, type(error).__name__)
        self._unreadable.add(code)
        self.list.touch(code)

    def _listing(self, code: str) -> Listing | None:
        saved, runner = self._journal.tables.get(code), self.runners.get(code)
        setup = self._setup(saved) if saved else None
        if saved is None or setup is None or setup.origin:
            return None
        try:
            level = (read_deal_summary(saved.deal) if saved.deal else setup.settings).level
        except ValueError as error:
            self._skip(code, error)
            return None
        return Listing(
            code=code,
            level=level,
            seats=len(setup.seats),
            people=len(setup.people),
            phase=saved.phase,
            online=len(runner.table.state.guests) if runner else 0,
            present=sum(p.online for p in runner.table.state.seating.people) if runner else 0,
            name=setup.settings.name,
            bots_only=setup.settings.bots_only,
            locked=setup.settings.locked,
            names=tuple(person.name for person in setup.people),
            used=saved.used // 60 * 60,  # To the minute, or every move would change the list.
        )

    def _evict_one(self) -> None:
        """Delete the table that will be missed least, if there is one that may go."""
        now = time.time()
        candidates = []
        for saved in list(self._journal.tables.values()):
            if saved.code not in self.runners and (setup := self._setup(saved)):
                with suppress(ValueError):  # It is reported when it is listed or opened.
                    if rank := eviction_rank(saved, setup, now):
                        candidates.append((rank, saved.used, saved.code))
        if candidates:
            self._delete(min(candidates)[-1])

    def _delete(self, code: str) -> None:
        if (runner := self.runners.get(code) or self._restore(code)) and not runner.stopped:
            runner.close()
