"""One sitting at a table: messages go to the listener, and typed lines go to the server."""

import asyncio
from contextlib import suppress
from itertools import count
from typing import Final, TypeVar

from msgspec.structs import replace

from president_protocol.messages import (
    Answer,
    Claim,
    ClientMessage,
    Close,
    Hall,
    Leave,
    Ping,
    Pong,
    Retried,
    ServerMessage,
    TableRequest,
    Welcome,
)

from .._net.connection import Connection, Dropped
from .._net.errors import TableError
from .._net.tasks import until_one_ends
from . import commands, evening, house
from .listener import Listener
from .queries import Queries
from .screens import Screen
from .table import Table
from .text import folded
from .tokens import SavedSeat, Secret
from .typed_cards import Unclear

_Answer = TypeVar("_Answer", bound=Answer)

_SECONDS_FOR_REPLY: Final = 15.0
_NOT_SENT: Final = "That was not sent: there is no connection."


class Session:
    """`name` is the one that was asked for, under which the token is `saved`."""

    def __init__(
        self, connection: Connection, screen: Screen, saved: SavedSeat | None, name: str | None
    ) -> None:
        self.name = name
        self._connection = connection
        self._screen = screen
        self._saved = saved
        self._listener = Listener(screen)
        self._queries = Queries(screen, self._ask)
        self._refs = count(1)
        self._questions: dict[int, asyncio.Future[ServerMessage | Dropped]] = {}
        self._unconfirmed: TableRequest | None = None
        self._closing = False

    @property
    def began(self) -> bool:
        return self._listener.welcome is not None

    @property
    def practice(self) -> Retried | None:
        """The table of their own that the person has gone to, if that is why this ended."""
        return self._queries.practice

    async def run(self) -> None:
        """Return when the person has gone, or raise `TableError`."""
        # A spectator in a pipeline has nothing to say, and should outlast its empty input.
        reads = self._screen.is_live or self.name is not None or self._saved is None
        try:
            async with self._connection:
                await until_one_ends(self._listen(), *([self._read_commands()] if reads else []))
        except TableError as error:
            if not (self._closing and error.code == "no_table"):
                raise
            self._forget()
            self._screen.say("You have closed the table.")
        finally:
            self._screen.show(None, online=True)

    async def _listen(self) -> None:
        async for message in self._connection:
            if isinstance(message, Welcome):
                self._keep(message)
            arriving = self._listener.table is None
            self._listener.hear(message)
            if arriving and self._listener.table:
                for name in filter(self._asked_to_be, self._listener.table.roster.away):
                    self._screen.say(
                        f"{name} is offline here. If that is you, type `claim {name}`."
                    )
            for ref, reply in self._questions.items():
                is_ours = isinstance(message, Answer) and message.ref == ref
                if (is_ours or isinstance(message, Dropped)) and not reply.done():
                    reply.set_result(message)
            if self._listener.wants_grid():
                await self._connection.send(evening.RECENT)
            if self._listener.wants_crown():
                await self._connection.send(Hall(most=1))

    def _keep(self, welcome: Welcome) -> None:
        if welcome.token is None:
            self.name = None
            self._forget()
        elif self._saved:
            self.name = self.name or welcome.name or ""
            self._saved.keep(self.name, Secret(token=welcome.token))

    def _forget(self) -> None:
        if self._saved:
            self._saved.forget()

    def _asked_to_be(self, name: str) -> bool:
        return self.name is not None and folded(self.name) == folded(name)

    async def _read_commands(self) -> None:
        await self._listener.ready.wait()
        while (line := await self._screen.next_line()) is not None:
            assert self._listener.table is not None
            try:
                if await self._do(line, self._listener.table):
                    return
            except Unclear as unclear:
                if isinstance(unclear, commands.NeedsConfirmation):
                    self._unconfirmed = unclear.request
                if str(unclear):
                    self._screen.say(str(unclear), "yellow")

    async def _do(self, line: str, table: Table) -> bool:
        """Act on one line, and say whether it ends the sitting."""
        text = folded(line)
        unconfirmed, self._unconfirmed = self._unconfirmed, None
        if text in ("quit", "exit"):
            return True
        if unconfirmed and text in ("yes", "y"):
            return await self._send(unconfirmed)
        if (unconfirmed and text in ("no", "n")) or self._do_locally(text, table):
            return False
        if await self._queries.do(text, table):
            return self.practice is not None
        return await self._send(commands.request(line, table))

    def _do_locally(self, text: str, table: Table) -> bool:
        """Act on a line that needs no server, and say whether it was one."""
        if not text:
            self._screen.redraw()
        elif text in ("help", "h", "?"):
            self._screen.say_all(commands.HELP)
        elif text == "rules":
            rules, coming = table.roster.rules, table.roster.next_rules
            self._screen.say_all(house.whole_game(rules, coming, table.view.ranks, table.titles))
        elif text in ("bell", "bell on", "bell off"):
            self._screen.rings = not self._screen.rings if text == "bell" else text == "bell on"
            self._screen.say(f"The bell is {'on' if self._screen.rings else 'off'}.")
        else:
            return False
        return True

    async def _send(self, request: TableRequest) -> bool:
        self._closing = isinstance(request, Close)
        if isinstance(request, Claim) and self._asked_to_be(request.name):
            # They were seated as "Ada 2" for want of a token, and only a spectator may claim.
            await self._connection.send(Leave())
        if not await self._connection.send(request):
            raise Unclear(_NOT_SENT)
        if isinstance(request, Leave):
            self._forget()
            self._screen.say("You have left the table.")
            return True
        if isinstance(request, Claim):
            self._screen.say(f"Asking the host to let you carry on as {request.name}.")
        # Let a line's result be shown before the next line, or the end of the input, counts.
        with suppress(Unclear):
            await self._ask(Ping(), Pong)
        return False

    async def _ask(self, request: ClientMessage, kind: type[_Answer]) -> _Answer:
        """Send a request and wait for its answer. The listener shows any refusal."""
        ref = next(self._refs)
        self._questions[ref] = asyncio.get_running_loop().create_future()
        try:
            if not await self._connection.send(replace(request, ref=ref)):
                raise Unclear(_NOT_SENT)
            async with asyncio.timeout(_SECONDS_FOR_REPLY):
                reply = await self._questions[ref]
        except TimeoutError:
            raise Unclear("The server has not answered.") from None
        finally:
            del self._questions[ref]
        if not isinstance(reply, kind):
            raise Unclear
        return reply
