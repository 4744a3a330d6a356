"""Keeps the computer from dozing off in mid-game: it gets no keys or clicks while phones play."""

import logging
import sys
import threading
from typing import Final

_log: Final = logging.getLogger(__name__)


class StayAwake:
    """Entered once for each connection. The computer may sleep again when the last has gone."""

    def __init__(self) -> None:
        self._connections = 0
        self._changed = threading.Condition()
        # The system can be slow to answer, so it is asked in a thread. Exiting undoes the request.
        self._thread = threading.Thread(target=self._hold, daemon=True)

    def __enter__(self) -> None:
        self._count(1)
        if self._thread.ident is None:
            self._thread.start()

    def __exit__(self, *exception: object) -> None:
        self._count(-1)

    def _count(self, change: int) -> None:
        with self._changed:
            self._connections += change
            if self._connections <= 1:
                self._changed.notify()

    def _wait(self, *, anyone: bool) -> None:
        with self._changed:
            self._changed.wait_for(lambda: bool(self._connections) == anyone)

    def _hold(self) -> None:
        try:
            from wakepy import keep

            # On battery, Windows's Modern Standby ends a request to run once the screen is dark.
            awake = keep.presenting if sys.platform == "win32" else keep.running
            while True:
                self._wait(anyone=True)
                with awake(on_fail="error"):
                    self._wait(anyone=False)
        except Exception as error:
            # That is usual where there is no desktop, and such a computer seldom sleeps.
            _log.info("Cannot keep this computer awake: %s", error)
