"""The `president` command as a person runs it: on a pseudo-terminal, or through pipes."""

import asyncio
import os
import subprocess
from contextlib import suppress

import msgpack
import pyte
import pytest

from president_client._terminal.table import Table
from president_protocol.codec import MSGPACK
from tests.support.host import PRESIDENT
from tests.support.peers import roster, update
from tests.support.wire import PATIENCE


def table(seats=None, **view):
    """What Ada's terminal knows, from a `roster` and changes to the view in `update`."""
    frames = map(msgpack.packb, (seats or roster(), update(**view)))
    known_roster, known_update = map(MSGPACK.decode_server, frames)
    return Table("KQTB", "Ada", known_roster, known_update.view)


def environment(home, **changes):
    """Keeps saved seats under `home`, and leaves out the tester's own taste in colour."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")
    }
    homes = dict.fromkeys(("HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(home))
    return kept | homes | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | changes


class _Command:
    """All that a process has written is in `raw`."""

    def __init__(self):
        self.raw = b""
        self._changed = asyncio.Event()

    def _wrote(self, data):
        self.raw += data
        self._changed.set()

    async def until(self, done):
        try:
            async with asyncio.timeout(PATIENCE):
                while not done():
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            pytest.fail(f"Gave up waiting, with this on show:\n{self.text}")

    async def shows(self, *texts):
        await self.until(lambda: all(text in self.text for text in texts))

    async def status(self):
        """Wait for the end, which may never bring a traceback."""
        async with asyncio.timeout(PATIENCE):
            status = await self.process.wait()
            await self._reader
        assert b"Traceback" not in self.raw, self.raw.decode(errors="replace")
        return status

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.status()


class Piped(_Command):
    @classmethod
    async def start(cls, *arguments, env, cwd=None):
        self = cls()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = await asyncio.create_subprocess_exec(
            *PRESIDENT, *arguments, env=env, cwd=cwd, **pipes
        )
        self._reader = asyncio.create_task(self._read())
        return self

    async def _read(self):
        while data := await self.process.stdout.read(65536):
            self._wrote(data)

    @property
    def text(self):
        return self.raw.decode(errors="replace")

    def type(self, keys):
        self.process.stdin.write(keys.encode())


class Terminal(_Command):
    """`text` is what the screen shows now."""

    @classmethod
    async def start(cls, *arguments, env, columns=80, rows=40):
        termios = pytest.importorskip("termios", reason="This system has no pseudo-terminals.")
        self = cls()
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self._keyboard, device = os.openpty()
        termios.tcsetwinsize(device, (rows, columns))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), device)
        self.process = await asyncio.create_subprocess_exec(
            *PRESIDENT, *arguments, env=env, start_new_session=True, **streams
        )
        os.close(device)
        self._reader = asyncio.get_running_loop().create_future()
        self._reader.get_loop().add_reader(self._keyboard, self._read)
        return self

    def _read(self):
        data = b""
        with suppress(OSError):  # Linux's way of saying that the other end has closed.
            data = os.read(self._keyboard, 65536)
        if data:
            self._stream.feed(data)
            self._wrote(data)
        else:
            self._reader.get_loop().remove_reader(self._keyboard)
            os.close(self._keyboard)
            self._reader.set_result(None)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def type(self, keys):
        os.write(self._keyboard, keys.replace("\n", "\r").encode())
