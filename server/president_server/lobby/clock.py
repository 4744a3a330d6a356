"""The time that a running table is told, and the timer that wakes it."""

import asyncio
from collections.abc import Callable


class SavingClock:
    """The event loop's time, less all that the table has spent waiting for the disk.

    Players are told nothing until it is saved, so that wait must not use up a turn or a take-back.
    """

    def __init__(self, wake: Callable[[float], object]) -> None:
        self._wake = wake
        self._loop = asyncio.get_running_loop()
        self._lost = 0.0
        self._stopped_at: float | None = None
        self._deadline: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = 0.0

    def now(self) -> float:
        return (self._loop.time() if self._stopped_at is None else self._stopped_at) - self._lost

    def stop(self) -> None:
        if self._stopped_at is None:
            self._stopped_at = self._loop.time()

    def start(self) -> None:
        if self._stopped_at is not None:
            self._lost += self._loop.time() - self._stopped_at
            self._stopped_at = None
            self.wake_by(self._deadline)

    def wake_by(self, deadline: float | None) -> None:
        """Call `wake` with the time, at this deadline or before it. None cancels that."""
        self._deadline = deadline
        if deadline is None:
            self._cancel_timer()
        # Most moves only put the deadline off. Waking early is harmless, and costs less than
        # setting a timer for each of them.
        elif self._stopped_at is None and (
            self._timer is None or deadline + self._lost < self._timer_due
        ):
            self._cancel_timer()
            self._timer_due = deadline + self._lost
            self._timer = self._loop.call_at(self._timer_due, self._ring)

    def _ring(self) -> None:
        self._timer = None
        if self._stopped_at is None:
            # A loop may fire a timer a tick early, and the table would then ask for the same one.
            self._wake(max(self._loop.time(), self._timer_due) - self._lost)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
