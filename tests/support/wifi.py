"""A network that fails between a page and a real server."""

import asyncio
import contextlib

from tests.support.ports import kept_port


class WiFi:
    """A relay to the server that can go silent, closing nothing, as a radio link does."""

    def __init__(self, host):
        self._host = host
        self._live = set()
        self._writers = []
        self._to_pages = set()
        self._working = True
        self._held = contextlib.ExitStack()

    async def __aenter__(self):
        port = self._held.enter_context(kept_port())
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", port)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.hang_up()
        self._held.close()

    def cut(self):
        self._working = False
        self._live.clear()

    def go_deaf(self):
        """The server still hears the open connections, but its answers are lost."""
        self._live -= self._to_pages

    def hang_up(self):
        for writer in self._writers:
            writer.transport.abort()

    def mend(self):
        """New connections work. The old ones stay dead."""
        self._working = True

    async def _relay(self, from_page, to_page):
        if not self._working:
            to_page.close()
            return
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._host.port)
        self._writers += [to_page, to_server]
        self._to_pages.add(to_page)
        self._live |= {to_page, to_server}
        await asyncio.gather(self._pipe(from_page, to_server), self._pipe(from_server, to_page))

    async def _pipe(self, reader, writer):
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                if writer in self._live:
                    writer.write(data)
        if writer in self._live:
            writer.close()
