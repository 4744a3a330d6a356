"""One person at a table: what is saved of them, and whether they are there."""

from typing import Final, Self

from attrs import Factory, define, fields_dict

from president_protocol.messages import AutoMode, Error

from ..storage.saved import Identity, SavedPerson
from .refusals import TIMED_OUT

_SAVED: Final = tuple(fields_dict(SavedPerson))
_REMEMBERED_ASKS: Final = 16


@define(eq=False)
class Person:
    """Times are by the table's clock. The first fields are saved: see `SavedPerson`."""

    id: int
    name: str
    token_hash: str
    attempt_hash: str | None = None
    auto: AutoMode | None = None
    last_auto_ask: int | None = None
    row: int = 0
    program: bool = False
    run: int = 0
    sat_out: bool = False
    hinted_ask: int | None = None
    hand_hidden: bool = False
    previous_hand: int = 0
    absent: bool = False

    # The rest describes the present connection, and is not saved.
    online: bool = False
    awaited: bool = False
    """They have not been back since the table stood empty, so nothing is played for them."""
    since: float = 0.0
    """When they last came, went, or had the seat change hands."""
    active_at: float = 0.0
    """When they last did anything."""
    waited_for: float = 0.0
    """How long the table has waited since then, on asks that the turn timer ended."""
    idle: bool = False
    """Whether the table has waited so long for them that others may hand their seat to Auto."""
    missed: dict[int, Error] = Factory(dict)
    """Their latest asks that Auto took or a rival overtook, and what a late answer is told."""

    @classmethod
    def restored(cls, saved: SavedPerson) -> Self:
        return cls(*[getattr(saved, name) for name in _SAVED])

    def saved(self) -> SavedPerson:
        return SavedPerson(*[getattr(self, name) for name in _SAVED])

    @property
    def identity(self) -> Identity:
        return Identity(self.id, self.name, self.row)

    @property
    def auto_mode(self) -> AutoMode | None:
        """Why Auto has their seat, if it has."""
        return "covering" if self.hand_hidden else self.auto

    def set_token(self, token_hash: str, attempt_hash: str | None) -> None:
        self.token_hash, self.attempt_hash = token_hash, attempt_hash

    def arrive(self, now: float) -> None:
        self.online, self.awaited = True, False
        if self.absent:
            self.absent = self.sat_out = False
        self.set_auto("chosen" if self.auto == "chosen" else None, now)

    def begin_evening(self) -> None:
        self.auto, self.run, self.previous_hand = None, 0, 0
        self.sat_out = self.absent = False

    def drop(self, now: float) -> None:
        self.online, self.since = False, now
        self.note_activity(now)

    def note_activity(self, now: float) -> None:
        self.active_at, self.waited_for, self.idle = now, 0.0, False

    def set_auto(self, mode: AutoMode | None, now: float) -> None:
        self.auto = mode
        if self.online:
            self.since = now
        self.note_activity(now)

    def cover(self, now: float) -> None:
        self.awaited = False
        self.set_auto(self.auto or "covering", now)

    def end_cover(self) -> None:
        if self.auto == "covering":
            self.auto = None

    def time_out(self, ask_id: int, waited: float) -> None:
        self.last_auto_ask = ask_id
        self.waited_for += waited
        self.miss(ask_id, TIMED_OUT)

    def miss(self, ask_id: int, why: Error) -> None:
        self.missed.setdefault(ask_id, why)
        if len(self.missed) > _REMEMBERED_ASKS:
            del self.missed[next(iter(self.missed))]

    def is_played_for(self, ask_id: int) -> bool:
        """Whether Auto is to answer this ask."""
        return not self.awaited and (self.auto_mode is not None or self.last_auto_ask == ask_id)
