"""A test in the place of the server, at the far end of one of a page's sockets.

Playwright's `route_web_socket` does the same, but can never be taken out of a tab again.
"""

import asyncio
import json
from contextlib import suppress
from itertools import count
from pathlib import Path

from playwright.async_api import Error

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")
_NAMES = (f"standIn{number}" for number in count())


class StandIn:
    """It accepts each connection to its path, and talks to the latest. Other sockets are real."""

    def __init__(self, page, receive):
        self._page = page
        self._receive = receive
        self._name = next(_NAMES)
        self._socket = None
        self._on_their_way = set()

    async def listen(self, path):
        await self._page.expose_function(self._name, self._heard)
        await self._page.add_init_script(f"({SCRIPT})(...{json.dumps([self._name, path])})")

    def send(self, frame):
        self._tell("message", frame)

    async def close(self):
        await self._tell("close")

    def _heard(self, kind, value):
        if kind == "open":
            self._socket = value
            self._tell("open")
        else:
            self._receive(value)

    def _tell(self, kind, frame=None):
        async def deliver(event):
            # As on a network, what is sent to a page that has gone is lost.
            with suppress(Error):
                await self._page.evaluate(f"(it) => window.{self._name}Hears?.(...it)", event)

        task = asyncio.create_task(deliver([self._socket, kind, frame]))
        self._on_their_way.add(task)
        task.add_done_callback(self._on_their_way.discard)
        return task
