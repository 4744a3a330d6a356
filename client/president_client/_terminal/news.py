"""What has changed at the table that is not a move."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from president_protocol.messages import Renamed, Roster, RosterSeat

from . import house
from .table import titles_at

REACTIONS: Final = {
    "clap": "clapped",
    "laugh": "laughed",
    "wow": 'said "Wow!"',
    "sad": "sighed",
    "fire": 'said "On fire!"',
    "heart": "sent a heart",
}


def roster_changes(old: Roster, new: Roster, me: str | None) -> Iterator[str]:
    yield from _comings_and_goings(old, new, me)
    if (host := _host(new)) and _host(old) not in (None, host):
        yield "You are now the host." if host == me else f"{host} is now the host."
    if old.paused != new.paused:
        yield "The game is paused." if new.paused else "The game goes on."
    yield from _settings(old, new)


def after_renaming(roster: Roster, renamed: Renamed) -> Roster:
    """So that the next roster does not seem to say that one person left and another joined."""

    def name(old: str) -> str:
        return renamed.name if old == renamed.old else old

    seats = tuple(replace(seat, name=name(seat.name)) for seat in roster.seats)
    return replace(roster, seats=seats, joining=tuple(map(name, roster.joining)))


def _comings_and_goings(old: Roster, new: Roster, me: str | None) -> Iterator[str]:
    before, after = _people(old), _people(new)
    yield from (f"{name} left." for name in before if name not in after and name != me)
    for name, seat in after.items():
        if name == me:
            continue
        if name not in before:
            yield f"{name} joined."
        elif seat and (was := before[name]) and was.connected != seat.connected:
            yield f"{name} is back." if seat.connected else f"{name} is offline."


def _rules(old: Roster, new: Roster) -> Iterator[str]:
    was, coming = (r.rules if r.next_rules is None else r.next_rules for r in (old, new))
    titles = titles_at(new)
    if was != coming == old.rules:
        yield f"The change is called off: this table keeps {house.called(coming)}."
    elif was != coming:
        when = "This table now plays" if new.next_rules is None else "The next deal brings"
        yield f"{when} {house.called(coming)}: {house.changes(was, coming, titles)}."
        yield from house.explained([rule for rule in coming if rule not in was], titles)
    elif old.rules != new.rules:
        yield f"This table now plays {house.called(new.rules)}."


def _settings(old: Roster, new: Roster) -> Iterator[str]:
    yield from _rules(old, new)
    if old.last_hand != new.last_hand:
        yield f"Hand {new.last_hand} is the last hand." if new.last_hand else "The evening goes on."
    if old.hints != new.hints:
        yield f"Hints are {'on' if new.hints else 'off'}."
    if old.timer != new.timer:
        yield f"Auto now moves after {new.timer} seconds." if new.timer else "The timer is off."


def _host(roster: Roster) -> str | None:
    return None if roster.host is None else roster.seats[roster.host].name


def _people(roster: Roster) -> dict[str, RosterSeat | None]:
    seated = {seat.name: seat for seat in roster.seats if not seat.bot}
    return seated | dict.fromkeys(roster.joining)
