"""Who plays each seat, who waits for one, and who is host. Only this file changes any of that."""

from collections.abc import Sequence
from typing import Final

from attrs import define

from president_protocol.messages import AutoMode

from ..storage.saved import BOT, Origin, SavedPerson, Settings, Setup, Sitter
from . import names

# One for each seat, with different initials so that their avatars differ.
_BOT_NAMES: Final = ("Acorn", "Biscuit", "Comet", "Domino", "Ember", "Fig", "Gizmo", "Hopper")


@define(eq=False)
class Person:
    """Times are by the table's clock."""

    id: int
    name: str
    token_hash: str
    attempt_hash: str | None = None
    auto: AutoMode | None = None
    last_auto_ask: int | None = None
    """An ask that Auto answers although it is off: it was switched off, or the timer ran out."""

    # The rest describes the present connection, and is not saved.
    online: bool = False
    awaited: bool = False
    """They have not been back since the table stood empty, so the clock does not give them up."""
    since: float = 0.0
    """When they last came, went, or had the seat change hands."""
    heard: float = 0.0
    """When they last did anything."""
    idle_ask: int | None = None
    """The last ask that they left unanswered for too long."""

    def issue(self, token_hash: str, attempt_hash: str | None) -> None:
        self.token_hash, self.attempt_hash = token_hash, attempt_hash

    def arrive(self, now: float) -> None:
        self.online, self.awaited = True, False
        self.set_auto("chosen" if self.auto == "chosen" else None, now)

    def drop(self, now: float) -> None:
        self.online, self.since = False, now
        self.hear(now)

    def hear(self, now: float) -> None:
        self.heard, self.idle_ask = now, None

    def set_auto(self, mode: AutoMode | None, now: float) -> None:
        self.auto = mode
        if self.online:
            self.since = now
        self.hear(now)

    def leave_to_auto(self, ask_id: int | None) -> None:
        self.last_auto_ask = ask_id

    def find_idle(self, ask_id: int) -> None:
        self.idle_ask = ask_id

    def is_played_for(self, ask_id: int) -> bool:
        return self.auto is not None or self.last_auto_ask == ask_id


@define(eq=False)
class SeatedBot:
    name: str
    id: int = BOT


class Seating:
    def __init__(self, setup: Setup) -> None:
        people = {
            p.id: Person(p.id, p.name, p.token_hash, p.attempt_hash, p.auto, p.last_auto_ask)
            for p in setup.people
        }
        self.people = list(people.values())
        """In order of arrival, whether seated or not."""
        self.seats: list[Person | SeatedBot] = [
            SeatedBot(sitter.name) if sitter.id == BOT else people[sitter.id]
            for sitter in setup.seats
        ]
        self.host = None if setup.host is None else people[setup.host]
        self._last_id = setup.last_id

    def setup(self, settings: Settings, origin: Origin | None) -> Setup:
        people = tuple(
            SavedPerson(p.id, p.name, p.token_hash, p.attempt_hash, p.auto, p.last_auto_ask)
            for p in self.people
        )
        host = self.host.id if self.host else None
        return Setup(settings, self.sitters(), people, host, self._last_id, origin)

    def sitters(self) -> tuple[Sitter, ...]:
        return tuple(Sitter(player.id, player.name) for player in self.seats)

    @property
    def seated(self) -> list[Person]:
        return [person for person in self.people if person in self.seats]

    @property
    def joining(self) -> list[Person]:
        return [person for person in self.people if person not in self.seats]

    def seat_of(self, person: Person | None) -> int | None:
        return self.seats.index(person) if person is not None and person in self.seats else None

    def named(self, name: str) -> Person | None:
        # A table saved by an earlier release may have two names that count as alike.
        exact = [person for person in self.people if person.name == name]
        return next((p for p in exact or self.people if names.alike(p.name, name)), None)

    def names(self, but: Person | None = None) -> list[str]:
        return [player.name for player in (*self.seats, *self.people) if player is not but]

    def heir(self) -> Person | None:
        """The person who would be host next: of those who are present, the first to have sat."""
        present = (p for p in self.seated if p.online and p.auto != "covering")
        return next((person for person in present if person is not self.host), None)

    def add(self, name: str, token_hash: str, attempt_hash: str | None) -> Person:
        """Add someone who will be seated by the next `reseat`."""
        self._last_id += 1
        person = Person(self._last_id, names.distinct(name, self.names()), token_hash, attempt_hash)
        self.people.append(person)
        return person

    def rename(self, person: Person, name: str) -> None:
        person.name = name

    def remove(self, person: Person) -> None:
        self.people.remove(person)
        if (seat := self.seat_of(person)) is not None:
            self.seats[seat] = SeatedBot(bot_name(self.names()))
        if self.host is person:
            self.host = None

    def make_host(self, person: Person) -> None:
        self.host = person

    def arrange(self, order: Sequence[int]) -> None:
        self.seats = [self.seats[seat] for seat in order]

    def await_everyone(self) -> None:
        """Nobody seated is here. The first back must not find Auto playing the others' cards."""
        for person in self.people:
            person.awaited = not person.online  # Only one who waits for the deal can be online.
            if person.auto == "covering":
                person.auto = None

    def reseat(self, size: int) -> list[int]:
        """Seat those who wait, and add or drop bots. No cards may be in play.

        Return the numbers that the seats which are still there used to have.
        """
        kept = list(range(len(self.seats)))
        for person in self.joining:
            if bots := self._bot_seats():
                self.seats[bots[0]] = person
            else:
                self.seats.append(person)
        while len(self.seats) > size:
            seat = self._bot_seats()[-1]
            del self.seats[seat], kept[seat]
        while len(self.seats) < size:
            self.seats.append(SeatedBot(bot_name(self.names())))
        return kept

    def _bot_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if isinstance(player, SeatedBot)]


def bot_name(taken: Sequence[str]) -> str:
    free = (name for name in _BOT_NAMES if not any(names.alike(name, other) for other in taken))
    return next(free, None) or names.distinct("Bot", taken)
