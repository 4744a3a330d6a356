"""Tells everyone what has happened to the people and the settings, so that no client must infer it.

A client misses rosters while it is away, and would take old changes for new. The table misses none.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from president_protocol.messages import News

from ..storage.saved import Settings
from .person import Person
from .seating import SeatedBot
from .state import State

_PLAIN_SETTINGS: Final = ("locked", "hints", "timer", "title_names", "name")


class _Snapshot(NamedTuple):
    online: dict[Person, bool]
    seats: tuple[Person | SeatedBot, ...]
    host: Person | None
    lender: Person | None
    settings: Settings
    is_dealt: bool


class Reporter:
    def __init__(self, state: State) -> None:
        self._state = state
        self._told = self._snapshot()

    def report(self) -> None:
        """Call this after the roster is sent, so that each name is known when it is heard."""
        state, old = self._state, self._told
        self._told = new = self._snapshot()
        if new == old:
            return
        arrived = state.output.welcomed
        # Someone who has just come has nothing to compare with, but may have just become the host.
        of_the_host = list(_host(old, new))
        everything = [*_people(old, new), *of_the_host, *_settings(old, new, state)]
        for guest in state.guests:
            for news in of_the_host if guest.link in arrived else everything:
                state.output.send(guest.link, news)

    def timed_out(self, person: Person) -> None:
        if guest := self._state.guests.who_is(person):
            self._state.output.send(guest.link, News("timed_out", person.name))

    def _snapshot(self) -> _Snapshot:
        state, seating = self._state, self._state.seating
        return _Snapshot(
            {person: person.online for person in seating.people},
            tuple(seating.seats),
            seating.host,
            seating.lender,
            state.settings,
            state.game.hand is not None,
        )


def _people(old: _Snapshot, new: _Snapshot) -> Iterator[News]:
    for person in old.online:
        if person not in new.online:
            has_a_bot = new.is_dealt and person in old.seats
            bot = new.seats[old.seats.index(person)].name if has_a_bot else None
            yield News("left", person.name, bot)
    for person, is_online in new.online.items():
        if person not in old.online:
            yield News("joined", person.name)
        elif is_online != old.online[person]:
            yield News("back" if is_online else "offline", person.name)
        if person in old.seats and person not in new.seats:
            yield News("sits_out", person.name)


def _host(old: _Snapshot, new: _Snapshot) -> Iterator[News]:
    if new.host is None or (new.host, new.lender) == (old.host, old.lender):
        return
    if new.lender:
        yield News("host_lent", new.host.name, new.lender.name)
    elif new.host is old.lender:
        yield News("host_again", new.host.name)
    elif old.host:  # It is no news that the first to sit is the host.
        yield News("host", new.host.name)


def _settings(old: _Snapshot, new: _Snapshot, state: State) -> Iterator[News]:
    was, now, hand_no, is_on = old.settings, new.settings, state.game.hand_no, state.game.is_on
    if was.paused != now.paused:
        yield News("paused" if now.paused else "resumed")
    if was.rules != now.rules:
        yield News("rules", was=was.rules)
    yield from (News(name) for name in _PLAIN_SETTINGS if getattr(was, name) != getattr(now, name))
    is_a_new_evening = old.is_dealt and not new.is_dealt
    if was.last_hand == now.last_hand or state.finale or is_a_new_evening:
        return
    if now.last_hand:
        yield News("last_hand_next" if now.last_hand > hand_no else "last_hand")
    elif was.last_hand > hand_no or (was.last_hand == hand_no and is_on):
        # Only a last hand that had yet to end is called off. Leaving the finale shows by itself.
        yield News("last_hand_off")
