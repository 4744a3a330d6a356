"""The two ways to show a table and read lines: on a terminal, and through pipes."""

import asyncio
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.output import create_output
from rich.console import Console, RenderableType

from .board import board, sentence
from .table import Table
from .text import in_ascii, plain


class Screen:
    """Only ever adds lines, and draws the table when there is something new to decide or note."""

    is_live = False

    def __init__(self, console: Console) -> None:
        self.rings = True
        self._console = console
        self._symbols = console.encoding.startswith("utf")
        self._table: Table | None = None
        self._online = True
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._reading: asyncio.Task[None] | None = None

    @property
    def width(self) -> int:
        return self._console.width

    def say(self, text: str, style: str = "") -> None:
        self._console.print(self._sentence(text, style), soft_wrap=True)

    def say_all(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.say(text)

    def add(self, picture: RenderableType) -> None:
        self._console.print(picture)

    def ring(self) -> None:
        if self.rings:
            self._console.bell()  # Nothing is written to a pipe.

    async def next_line(self) -> str | None:
        """Return None at the end of the input, and ever after."""
        if self._reading is None:
            self._reading = asyncio.create_task(self._read(self._lines.put_nowait))
            self._reading.add_done_callback(lambda _: self._lines.put_nowait(None))
        if (line := await self._lines.get()) is None:
            self._lines.put_nowait(None)
            return None
        return plain(" ".join(line.split()))

    async def aclose(self) -> None:
        if self._reading and not self._reading.cancel():
            self._reading.result()
        elif self._reading:
            await asyncio.wait([self._reading])

    def show(self, table: Table | None, *, online: bool) -> None:
        old, self._table, self._online = self._table, table, online
        if table and (
            old is None
            or old.roster != table.roster
            or (old.view.phase, old.view.seat) != (table.view.phase, table.view.seat)
            or table.view.ask not in (None, old.view.ask)
        ):
            self.redraw()

    def redraw(self) -> None:
        self._console.print(self._board())

    async def _read(self, typed: Callable[[str], None]) -> None:
        """Hand over each line, and return at the end of the input."""
        loop, ended = asyncio.get_running_loop(), asyncio.Event()

        def read_lines() -> None:
            with suppress(RuntimeError):  # The loop has closed.
                # Unbuffered, as Python cannot exit while a thread holds the lock of `sys.stdin`.
                with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stdin:
                    for line in stdin:
                        loop.call_soon_threadsafe(typed, line.decode(sys.stdin.encoding, "replace"))
                loop.call_soon_threadsafe(ended.set)

        if sys.stdin is not None:
            threading.Thread(target=read_lines, daemon=True).start()
            await ended.wait()

    def _board(self) -> RenderableType:
        if self._table is None:
            return ""
        return board(self._table, self._console.width, symbols=self._symbols, online=self._online)

    def _sentence(self, text: str, style: str) -> RenderableType:
        return sentence(text if self._symbols else in_ascii(text), style)


class LiveScreen(Screen):
    """Keeps the table and the half-typed line at the bottom, while events scroll by above."""

    is_live = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        output = create_output()
        # Asking where the cursor is brings a delay and a warning from terminals that do not say.
        output.enable_cpr = False  # type: ignore[attr-defined]
        self._prompt: PromptSession[str] = PromptSession(
            self._above_the_cursor, output=output, erase_when_done=True, reserve_space_for_menu=0
        )
        self._picture: tuple[object, ANSI] | None = None

    def say(self, text: str, style: str = "") -> None:
        self.add(self._sentence(text, style))

    def add(self, picture: RenderableType) -> None:
        if self._prompt.app.is_running:
            self._prompt.app.renderer.erase()
        self._console.print(picture)
        self.redraw()

    def show(self, table: Table | None, *, online: bool) -> None:
        self._table, self._online = table, online
        self.redraw()

    def redraw(self) -> None:
        self._prompt.app.invalidate()

    async def _read(self, typed: Callable[[str], None]) -> None:
        def accept(buffer: Buffer) -> bool:
            if buffer.text:
                self.say(f"> {buffer.text}", "dim")
            typed(buffer.text)
            return False

        # One prompt serves every line, so that keys typed between two lines are not echoed.
        self._prompt.default_buffer.accept_handler = accept
        with suppress(EOFError, KeyboardInterrupt):
            await self._prompt.prompt_async()

    def _above_the_cursor(self) -> ANSI:
        # The prompt asks for this several times for each key.
        state = (self._table, self._online, self._console.size)
        if self._picture is None or self._picture[0] != state:
            with self._console.capture() as capture:
                self._console.print(self._board())
            lines = [*capture.get().splitlines(), "> "]
            self._picture = (state, ANSI("\n".join(lines[-self._console.height :])))
        return self._picture[1]
