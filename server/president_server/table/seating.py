"""Who plays each seat, who is on the bench, and who is host. Only this file changes any of that."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from attrs import define

from ..limits import REMEMBERED_LEAVERS
from ..storage.saved import BOT, Identity, Opening, Origin, Settings, Setup
from . import names
from .person import Person

# One for each seat, with different initials so that their avatars differ.
_BOT_NAMES: Final = (
    *("Acorn", "Biscuit", "Comet", "Domino", "Ember", "Fig"),
    *("Gizmo", "Hopper", "Igloo", "Jelly", "Kite", "Lemon"),
)


@define(eq=False)
class SeatedBot:
    name: str
    id: int = BOT

    @property
    def identity(self) -> Identity:
        return Identity(BOT, self.name)


class Reseating(NamedTuple):
    """What a deal does to the seats."""

    size: int
    dropped: list[int]
    """The seats that are taken away."""
    taken: dict[int, Person]
    """The seat that each comes in to. Those past the last are new."""
    out: list[Person]
    """Those who lose their seats, in the order in which they join the line."""


class Seating:
    def __init__(self, setup: Setup) -> None:
        people = {saved.id: Person.restored(saved) for saved in setup.people}
        self.people = list(people.values())
        """In order of arrival, whether seated or not."""
        self.seats: list[Person | SeatedBot] = [
            SeatedBot(who.name) if who.id == BOT else people[who.id] for who in setup.seats
        ]
        line = dict.fromkeys([*(people[each] for each in setup.bench), *self.people])
        self.bench = [person for person in line if person not in self.seats]
        """Those with no seat, the next to come in first."""
        self.host = None if setup.host is None else people[setup.host]
        self.lender = None if setup.lender is None else people[setup.lender]
        """The real host, while `host` is someone who stands in for them."""
        self.host_unproven = setup.host_unproven
        self.leavers = setup.leavers
        self.next_order = setup.next_order
        self._last_id = setup.last_id

    def setup(self, settings: Settings, origin: Origin | None, opening: Opening | None) -> Setup:
        return Setup(
            settings,
            self.identities(),
            tuple([person.saved() for person in self.people]),
            self.host.id if self.host else None,
            self._last_id,
            origin,
            self.lender.id if self.lender else None,
            tuple([person.id for person in self.bench]),
            self.leavers,
            self.next_order,
            self.host_unproven,
            opening,
        )

    def identities(self) -> tuple[Identity, ...]:
        return tuple([player.identity for player in self.seats])

    @property
    def seated(self) -> list[Person]:
        return [person for person in self.people if person not in self.bench]

    @property
    def attending(self) -> list[Person]:
        """All but those who have not come this evening."""
        return [person for person in self.people if not person.absent]

    def seat_of(self, person: Person | None) -> int | None:
        return self.seats.index(person) if person is not None and person in self.seats else None

    def seat_shown_to(self, person: Person | None) -> int | None:
        """The seat whose cards and asks this person may have."""
        return self.shown_seats().get(person)

    def shown_seats(self) -> dict[Person | None, int]:
        """The same, for everyone who has one."""
        seats = enumerate(self.seats)
        return {who: seat for seat, who in seats if type(who) is Person and not who.hand_hidden}

    # Names

    def named(self, name: str) -> Person | None:
        # A table saved by an earlier release may have two names that count as alike.
        exact = [person for person in self.people if person.name == name]
        return next((p for p in exact or self.people if names.alike(p.name, name)), None)

    def names(self, but: Person | None = None) -> list[str]:
        return [player.name for player in (*self.seats, *self.bench) if player is not but]

    def latest_names(self) -> tuple[Identity, ...]:
        """Those who have left, and then those who are here, under their latest names."""
        return (*self.leavers, *(person.identity for person in self.people))

    # Coming and going

    def add(self, name: str, token_hash: str, attempt_hash: str | None, *, program: bool) -> Person:
        """Add someone to the bench. A leaver's name brings their row of results, but no secrets."""
        self._last_id += 1
        name = names.distinct(name, self.names())
        person = Person(self._last_id, name, token_hash, attempt_hash, program=program)
        if left := next((s for s in self.leavers[::-1] if names.alike(s.name, name)), None):
            person.row = left.row or left.id
            self.leavers = tuple(other for other in self.leavers if other is not left)
        self.people.append(person)
        self.bench.append(person)
        return person

    def remove(self, person: Person, *, has_a_row: bool) -> None:
        if (seat := self.seat_of(person)) is None:
            self.bench.remove(person)
        else:
            self.seats[seat] = self._new_bot()
        self.people.remove(person)
        if has_a_row:
            self.leavers = (*self.leavers, person.identity)[-REMEMBERED_LEAVERS:]
        if person is self.host:
            self.host, self.lender = self.lender, None
        elif person is self.lender:
            self.lender = None

    def await_everyone(self) -> None:
        """The table has stood empty. The first back must not find Auto playing for the others."""
        for person in self.people:
            person.awaited = not person.online
            person.end_cover()

    # The host

    @property
    def holder(self) -> Person | None:
        """The real host, whether or not someone stands in for them."""
        return self.lender or self.host

    def heir(self) -> Person | None:
        """Who would be host next, of those who are present."""
        present = (p for p in self._in_line_for_host() if p.online and p.auto != "covering")
        return next((person for person in present if person is not self.host), None)

    def lend_host(self, person: Person) -> None:
        """Have this person act as host. If there is no real host, they become that."""
        self.host, self.lender = person, None if self.holder is person else self.holder

    def keep_host_for_the_absent(self) -> None:
        """The host has left and nobody is here to follow them. A newcomer must only borrow it."""
        if self.holder is None and self.people:
            self.lender = self._in_line_for_host()[0]

    def take_host_from_a_program(self) -> None:
        """As soon as a person is at the table, they are the real host, and not a program."""
        if not (self.holder and self.holder.program):
            return
        if not (first := self._in_line_for_host()[0]).program:
            self.lender = first
            if first.online:
                self.lend_host(first)

    def _in_line_for_host(self) -> list[Person]:
        """The first to have sat, then the bench, and programs last."""
        return sorted((*self.seated, *self.bench), key=lambda person: person.program)

    # The seats

    def mark_the_absent(self) -> None:
        for person in self.people:
            if not person.online:
                person.absent = person.sat_out = True

    def arrange(self, order: Sequence[int]) -> None:
        self.seats = [self.seats[seat] for seat in order]

    def reseat(self, change: Reseating) -> list[int]:
        """No cards may be in play. Return the numbers that the remaining seats used to have."""
        remaining = [seat for seat in range(len(self.seats)) if seat not in change.dropped]
        players = dict(enumerate(self.seats)) | change.taken
        self.seats = [
            player for seat, player in sorted(players.items()) if seat not in change.dropped
        ]
        self.bench = [person for person in self.bench if person not in self.seats] + change.out
        for person in self.people:
            person.hand_hidden = False
        for person in change.taken.values():
            person.sat_out = False
        for person in change.out:
            person.run, person.sat_out = 0, True
            person.end_cover()
        while len(self.seats) < change.size:
            self.seats.append(self._new_bot())
        return remaining

    def _new_bot(self) -> SeatedBot:
        return SeatedBot(bot_name([*self.names(), *(leaver.name for leaver in self.leavers)]))


def bot_name(taken: Sequence[str]) -> str:
    free = (name for name in _BOT_NAMES if not any(names.alike(name, other) for other in taken))
    return next(free, None) or names.distinct("Bot", taken)
