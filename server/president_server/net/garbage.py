"""Runs Python's garbage collector when there is garbage, so that it seldom stops every table.

Only connections leave reference cycles, so we collect after a number of connections, and not after
a number of objects. What survives is frozen, or with thousands of connections each pass would take
most of a second. It is unfrozen once more of those connections have closed than are now open.
"""

import gc
from typing import Final

_CONNECTIONS_IN_A_PASS: Final = 250
_FEWEST_WORTH_A_FULL_PASS: Final = 1000
_OBJECTS_IN_A_PASS: Final = 1_000_000
"""In case anything else leaves cycles."""


def take_over_from_python() -> None:
    gc.freeze()
    gc.set_threshold(_OBJECTS_IN_A_PASS)


class Collector:
    def __init__(self) -> None:
        self._opened = 0
        self._closed_since_set_aside = 0

    def opened(self, now_open: int) -> int:
        """Return the number of the latest pass, to give to `closed`."""
        self._opened += 1
        if self._opened % _CONNECTIONS_IN_A_PASS == 0:
            if self._closed_since_set_aside > max(now_open, _FEWEST_WORTH_A_FULL_PASS):
                self._closed_since_set_aside = 0
                gc.unfreeze()
            gc.collect()
            gc.freeze()
        return self._opened // _CONNECTIONS_IN_A_PASS

    def closed(self, opened_after: int) -> None:
        self._closed_since_set_aside += opened_after < self._opened // _CONNECTIONS_IN_A_PASS
