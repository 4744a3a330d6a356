"""What has changed at the table that is not a move."""

from collections.abc import Iterator
from typing import Final

from president_protocol.messages import Roster

from . import house
from .cast import hand_name, titles_at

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
    if new.host_name and _host_key(old) not in (None, _host_key(new)):
        who = "You are" if new.host_name == me else f"{new.host_name} is"
        lent = f" until {new.lent_by} is back" if new.lent_by else ""
        yield f"{who} now the host{lent}."
    if me and me in new.joining and any(seat.name == me for seat in old.seats):
        yield "You sit out this hand."
    if old.paused != new.paused:
        yield "The game is paused." if new.paused else "The game goes on."
    yield from _settings(old, new)


def _comings_and_goings(old: Roster, new: Roster, me: str | None) -> Iterator[str]:
    before, after = ({person.key: person for person in each.people} for each in (old, new))
    gone = (person.name for key, person in before.items() if key not in after)
    yield from (f"{name} left." for name in gone if name != me)
    for key, person in after.items():
        if person.name == me:
            continue
        if key not in before:
            yield f"{person.name} joined."
        elif before[key].connected != person.connected:
            yield f"{person.name} is {'back' if person.connected else 'offline'}."


def _host_key(roster: Roster) -> str | None:
    return next((each.key for each in roster.people if each.name == roster.host_name), None)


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
        last = f"{hand_name(new.last_hand, new)} is the last hand."
        yield last if new.last_hand else "The evening goes on."
    if old.title_names != new.title_names:
        yield f"The titles are now: {', '.join(titles_at(new).values())}."
    if old.hints != new.hints:
        yield f"Hints are {'on' if new.hints else 'off'}."
    if old.timer != new.timer:
        yield f"Auto now moves after {new.timer} seconds." if new.timer else "The timer is off."
