"""The list of tables that the lobby's connections are shown. It shows only what has been saved."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from attrs import define
from msgspec.structs import replace

from president_protocol.codec import Codec
from president_protocol.messages import Changed, Listing, ServerMessage, Tables

from ..limits import LISTED_TABLES, TOLD_TO_CLIENTS


class Reader(Protocol):
    """A connection that can be sent bytes which were made for another of its codec."""

    codec: Codec

    def frame(self, message: ServerMessage) -> bytes: ...

    def write(self, frame: bytes) -> None: ...


@define
class _Interest:
    owner: bool
    only_changes: bool
    is_new: bool
    """Whether it came while the timer was running, so that its list is under a second old."""
    version: int


class TableList:
    """Costs nothing while nobody reads it. Then it costs the same for one reader as for many."""

    def __init__(self, codes: list[str], describe: Callable[[str], Listing | None]) -> None:
        self._describe = describe
        self._stale = set(codes)
        self._listings: dict[str, Listing] = {}
        self._version = 0
        # For the owner and for others: each change since the slowest reader's list, and when.
        self._changed: dict[bool, dict[str, int]] = {True: {}, False: {}}
        self._frames: dict[tuple[Codec, bool, int | None], bytes] = {}
        self._readers: dict[Reader, _Interest] = {}
        self._timer: asyncio.TimerHandle | None = None

    def subscribe(self, reader: Reader, *, owner: bool, only_changes: bool) -> None:
        self._refresh()
        self._readers[reader] = _Interest(owner, only_changes, bool(self._timer), self._version)
        reader.write(self._frame(reader, owner, None))

    def unsubscribe(self, reader: Reader) -> None:
        del self._readers[reader]

    def touch(self, code: str) -> None:
        """Note that this table's listing may have changed."""
        self._stale.add(code)
        self._start_timer()

    def _start_timer(self) -> None:
        if self._readers and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(1, self._tell)

    def _refresh(self) -> None:
        stale, self._stale, version = self._stale, set(), self._version + 1
        for code in stale:
            old, new = self._listings.pop(code, None), self._describe(code)
            if new:
                self._listings[code] = new
            for owner, changed in self._changed.items():
                if (old and _shown(old, owner)) != (new and _shown(new, owner)):
                    changed[code] = self._version = version
                    self._frames.clear()

    def _tell(self) -> None:
        self._timer = None
        self._refresh()
        newest = {owner: max(found.values(), default=0) for owner, found in self._changed.items()}
        for reader, interest in self._readers.items():
            if interest.is_new:
                interest.is_new = False
                self._start_timer()
                continue
            if interest.version < newest[interest.owner]:
                since = interest.version if interest.only_changes else None
                reader.write(self._frame(reader, interest.owner, since))
            interest.version = self._version
        oldest = min((each.version for each in self._readers.values()), default=self._version)
        for owner, found in self._changed.items():
            self._changed[owner] = {code: when for code, when in found.items() if when > oldest}

    def _frame(self, reader: Reader, owner: bool, since: int | None) -> bytes:
        """The whole list or, with `since`, what has changed after that version."""
        key = (reader.codec, owner, since)
        if key not in self._frames:
            if since is None:
                tables = self._latest_first(list(self._listings), owner)
                message: ServerMessage = Tables(tables, TOLD_TO_CLIENTS)
            else:
                codes = [code for code, when in self._changed[owner].items() if when > since]
                gone = tuple(code for code in codes if code not in self._listings)
                message = Changed(self._latest_first(codes, owner), gone)
            self._frames[key] = reader.frame(message)
        return self._frames[key]

    def _latest_first(self, codes: list[str], owner: bool) -> tuple[Listing, ...]:
        found = [self._listings[code] for code in codes if code in self._listings]
        found.sort(key=lambda listing: (-(listing.used or 0), listing.code))
        return tuple(_shown(listing, owner) for listing in found[:LISTED_TABLES])


def _shown(listing: Listing, owner: bool) -> Listing:
    return listing if owner else replace(listing, names=None, used=None)
