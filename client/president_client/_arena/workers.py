"""A `map` over several processes, which all end with their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, Final

_MOST_ON_WINDOWS: Final = 61
"""It cannot wait for more processes than this."""


def processes_for(jobs: int | None) -> int:
    """As many as were asked for, or one for each core."""
    wanted = jobs or _cores()
    return min(wanted, _MOST_ON_WINDOWS) if _is_windows() else wanted


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _is_windows() -> bool:
    return sys.platform == "win32"


@contextmanager
def workers(count: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """Yield a `map` that uses so many processes."""
    if count == 1:
        yield map
        return
    others = set(multiprocessing.active_children())
    # Windows and macOS can only spawn. Doing so everywhere makes a bot behave the same on all.
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(count, spawn, _become_worker) as pool:
        try:
            # Not `pool.map`: it cancels what is left, which the pool's own clearing up trips over.
            yield lambda job, items: (f.result() for f in [pool.submit(job, i) for i in items])
        except BaseException:
            # After a crash or Ctrl-C, a slow bot's batch is not worth waiting for.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _become_worker() -> None:
    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent acts on Ctrl-C.
    threading.Thread(target=end_with_the_parent, daemon=True).start()
