"""Keeps Python's garbage collector from stopping every table at once.

A pass takes time for each object that it looks at, and thousands of connections are millions of
objects. So whatever outlives one pass is set aside, and looked at again only once enough
connections have closed to make that worth its while: they are what leaves cycles behind.
"""

import gc
from typing import Final

_NEW_OBJECTS: Final = 10_000
_CLOSINGS: Final = 2000


def collect_in_small_steps() -> None:
    gc.set_threshold(_NEW_OBJECTS)
    gc.callbacks.append(lambda phase, _: gc.freeze() if phase == "stop" else None)
    gc.freeze()


class Sweeper:
    def __init__(self) -> None:
        self._closed = 0

    def closed(self, still_open: int) -> None:
        self._closed += 1
        if self._closed > _CLOSINGS + still_open:
            self._closed = 0
            gc.unfreeze()
            gc.collect()
