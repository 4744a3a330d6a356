"""A bound on everything, each far above real use. `docs/hosting.md` states them for hosts."""

from typing import Final, NamedTuple

from president_protocol.messages import MAX_SEATS, Limits

FRAME_BYTES: Final = 16 * 1024
UNREAD_BYTES: Final = 512 * 1024
RESULTS_HANDS_BYTES: Final = 224 * 1024
RESULTS_PLAYERS_BYTES: Final = 24 * 1024
"""Together they keep one `results` to half of what a connection may leave unread."""
HELLO_SECONDS: Final = 10
SILENT_SECONDS: Final = 10
"""After so long a connection is pinged, and it has as long again to answer."""
STRANGERS: Final = 2000
"""Connections that the gate has not admitted."""
STRANGER_BYTES: Final = 96 * 1024
OWED_ANSWERS: Final = 100
"""A connection that waits for more slow answers than this is not read until it has them."""
SCREEN_CODE_SECONDS: Final = 300
TICKET_SECONDS: Final = 120
"""Time for a browser to start, on a slow computer."""
SPECTATORS: Final = 100
LISTED_TABLES: Final = 1000

NAME_CHARACTERS: Final = 20
NAME_CODE_POINTS: Final = 100
TOLD_TO_CLIENTS: Final = Limits(NAME_CHARACTERS, NAME_CODE_POINTS, MAX_SEATS)

KEPT_HANDS: Final = 500
KEPT_HANDS_OF_BOTS: Final = 20
REMEMBERED_LEAVERS: Final = 64
HALL_EVENINGS: Final = 10
HALL_PLAYERS: Final = 32
"""The most evenings in one answer, and the most awards for each."""
LONG_EMPTY_SECONDS: Final = 3 * 3600
"""Whoever comes to a table that has stood empty so long has probably come for a new evening."""

TAKE_BACK_SECONDS: Final = 5

DEALT_TABLE_SECONDS: Final = 30 * 24 * 3600
UNDEALT_TABLE_SECONDS: Final = 24 * 3600
"""In a full server, a table with people makes way only once it has been unused for this long."""
NEW_TABLE_SECONDS: Final = 60
"""A new table makes way for no other until its maker has had this long to sit down."""
USE_SECONDS: Final = 3600
"""A use that changes nothing is saved only this long after the last one."""


class Rate(NamedTuple):
    per_second: float
    burst: int


IDLE_MESSAGES: Final = Rate(50, 500)
REACTIONS: Final = Rate(0.5, 4)
OLD_HANDS: Final = Rate(4, 40)
SCREEN_CODES: Final = Rate(10, 20)


class TokenBucket:
    """What is left of one `Rate`."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._at = -float("inf")

    def spend(self, now: float) -> bool:
        """Return whether one more is within the limit, and count it if so."""
        self._left = min(self._left + (now - self._at) * self._rate.per_second, self._rate.burst)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
