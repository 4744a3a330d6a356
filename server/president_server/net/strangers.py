"""Connections that have yet to show a pass, and which of them makes way for a new one."""

from asyncio import Transport

from ..limits import STRANGER_BYTES


class Strangers:
    """A guest is one too, until its request has been read.

    The oldest from the busiest address makes way, so a crowd only ever pushes out its own.
    """

    def __init__(self) -> None:
        self._addresses: dict[Transport, str] = {}
        self._bytes: dict[str, dict[Transport, int]] = {}
        """By address and then oldest first, how much each has sent."""

    def __len__(self) -> int:
        return len(self._addresses)

    def add(self, transport: Transport) -> None:
        # One that was reset as it arrived has no address.
        address, *_ = transport.get_extra_info("peername") or [""]
        self._addresses[transport] = address
        self._bytes.setdefault(address, {})[transport] = 0

    def discard(self, transport: Transport) -> None:
        if (address := self._addresses.pop(transport, None)) is not None:
            del self._bytes[address][transport]
            if not self._bytes[address]:
                del self._bytes[address]

    def next_to_go(self) -> Transport:
        busiest = max(self._bytes.values(), key=len)
        return next(iter(busiest))

    def may_send(self, transport: Transport, size: int) -> bool:
        """Count these bytes, and return whether its request could still be a browser's."""
        if (address := self._addresses.get(transport)) is None:
            return True
        self._bytes[address][transport] += size
        return self._bytes[address][transport] <= STRANGER_BYTES
