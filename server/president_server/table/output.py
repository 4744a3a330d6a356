"""What a table answers with: what to save, what to send after that, and what to ask the bots."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from attrs import frozen
from msgspec import Struct
from msgspec.structs import replace

from president_protocol.messages import Answer, Error, Level, ServerMessage, Update, Welcome

from ..storage.finished import EndedEvening, FinishedHand
from ..storage.saved import SavedDeal, Setup


class Link(Protocol):
    """A connection. A table only names links; the outbox is what calls them."""

    def send(self, message: ServerMessage) -> None: ...

    def close(self) -> None: ...


@frozen
class Question:
    """A bot is to answer this update's ask. Its move comes back through `Table.answered`."""

    level: Level
    update: Update


@frozen
class Practice:
    """A new table to make, and the token of its one person."""

    setup: Setup
    deal: SavedDeal
    moves: str
    token: str


class Archive(Protocol):
    """Reads this table's past from the disk."""

    def hands(self, only: int | None = None) -> tuple[bytes, ...]:
        """All of its finished hands, or the one with a number."""

    def evenings(self, before: int, most: int) -> tuple[bytes, ...]:
        """Its past evenings that began before this hand, the latest first."""

    def oldest_hand(self) -> int | None: ...


Job: TypeAlias = Callable[[Archive], Answer | Practice]
"""Slow work for the sender of a request. It holds nothing that changes, so any thread may run it.
It may raise `Refused`."""


def answering(ref: int | None, answer: Answer) -> Answer:
    """Tie an answer to the request that had this `ref`."""
    return answer if ref is None else replace(answer, ref=ref)


class Output(Struct):
    changed: bool = False
    """Whether the table must be saved before any of this is sent."""
    finished: FinishedHand | None = None
    ended_evenings: list[EndedEvening] = []
    sends: list[tuple[Link, ServerMessage]] = []
    closes: list[Link] = []
    questions: list[Question] = []
    job: Job | None = None
    closed: bool = False
    """Whether the table is to be deleted."""

    @property
    def welcomed(self) -> list[Link]:
        """The connections that have just been let in, and so have yet to be told anything else."""
        return [link for link, message in self.sends if type(message) is Welcome]

    def send(self, link: Link, message: ServerMessage) -> None:
        self.sends.append((link, message))

    def hang_up(self, link: Link, error: Error) -> None:
        self.send(link, error)
        self.closes.append(link)
