"""A desktop of the test's own, which notes when a browser asks it to keep the screen on."""

import asyncio
import itertools
import shutil
import subprocess
from contextlib import asynccontextmanager

from jeepney import HeaderFields, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.asyncio import open_dbus_connection

from tests.support.webkit import display
from tests.support.wire import PATIENCE

# With no service folders, this bus can start nothing by itself.
BUS = """<busconfig>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""


def missing_program():
    return next((name for name in ("Xvfb", "dbus-daemon") if not shutil.which(name)), None)


class ScreenSaver:
    """Stands in for `org.freedesktop.ScreenSaver`."""

    def __init__(self, environment):
        self.environment = environment
        self._calls = asyncio.Queue()

    async def next_call(self):
        """`Inhibit` or `UnInhibit`."""
        return await asyncio.wait_for(self._calls.get(), PATIENCE)

    def has_news(self):
        return not self._calls.empty()

    async def serve(self, bus):
        cookies = itertools.count(1)
        while True:
            call = await bus.receive()
            member = call.header.fields.get(HeaderFields.member)
            if member == "GetActive":
                await bus.send(new_method_return(call, "b", (False,)))
            elif member in ("Inhibit", "UnInhibit"):
                answer = ("u", (next(cookies),)) if member == "Inhibit" else ()
                await bus.send(new_method_return(call, *answer))
                self._calls.put_nowait(member)


@asynccontextmanager
async def screen_saver(folder):
    """Yield the stand-in. A browser finds it, and a display, through its `environment`."""
    (folder / "bus.conf").write_text(BUS)
    command = ["dbus-daemon", "--config-file", folder / "bus.conf", "--nofork", "--print-address"]
    with (
        display() as screen,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon,
    ):
        try:
            address = daemon.stdout.readline().strip()
            saver = ScreenSaver({"DISPLAY": screen, "DBUS_SESSION_BUS_ADDRESS": address})
            async with await open_dbus_connection(address) as bus:
                await bus.send(message_bus.RequestName("org.freedesktop.ScreenSaver"))
                serving = asyncio.create_task(saver.serve(bus))
                try:
                    yield saver
                finally:
                    serving.cancel()
        finally:
            daemon.terminate()
