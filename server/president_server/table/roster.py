"""Who is at a table, its settings, and what each connection may do there."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from president_protocol.messages import MAX_SEATS, MIN_SEATS, Roster, RosterSeat, Title
from president_rules import exchanges, titles_for

from ..storage.saved import rules_named
from . import powers
from .arrivals import closed_door
from .output import Link
from .seating import Person
from .state import State


def rosters(state: State) -> Iterator[tuple[Link, Roster]]:
    shared, of_use, coverable = _shared(state), powers.of_use(state), powers.coverable(state)
    for guest in state.guests:
        roles, seat = powers.roles(state, guest), state.seating.seat_of(guest.person)
        may = tuple([name for name, who in of_use if who in roles])
        may_cover = tuple([other for other in coverable if other != seat and "cover" in may])
        may_admit = shared.claims if "admit" in may else ()
        yield guest.link, replace(shared, may=may, may_cover=may_cover, may_admit=may_admit)


def _shared(state: State) -> Roster:
    """What everyone is told."""
    seating, settings, deal = state.seating, state.settings, state.game.deal
    in_force = deal or settings
    names = {person.id: person.name for person in seating.people}
    return Roster(
        level=in_force.level,
        host=seating.seat_of(seating.host),
        watchers=state.guests.spectators,
        joining=tuple(person.name for person in seating.joining),
        seats=tuple(
            RosterSeat(player.name, False, player.auto, player.online, state.is_idle(seat))
            if isinstance(player, Person)
            else RosterSeat(player.name, bot=True, auto=None, connected=True)
            for seat, player in enumerate(seating.seats)
        ),
        speed=settings.speed,
        pace=state.pace,
        bots_only=settings.bots_only,
        locked=settings.locked,
        paused=settings.paused,
        claims=tuple(guest.claim.name for guest in state.guests if guest.claim),
        next_level=None if settings.level == in_force.level else settings.level,
        next_seats=None if state.next_size == len(seating.seats) else state.next_size,
        rules=in_force.rules,
        next_rules=None if settings.rules == in_force.rules else settings.rules,
        awaited=tuple(
            seat
            for seat, player in enumerate(seating.seats)
            if isinstance(player, Person) and player.awaited and not player.auto
        ),
        away=tuple(person.name for person in seating.people if not person.online),
        played_by=tuple(names.get(s.id, s.name) for s in deal.seats) if deal else (),
        hints=settings.hints,
        timer=settings.timer,
        last_hand=settings.last_hand,
        finale=state.finale,
        retry_of=state.origin.code if state.origin else None,
        first_hand=deal.first_hand if deal else 1,
        least_seats=max(MIN_SEATS, len(seating.people)),
        swaps=_swaps(settings.rules),
        pass_is_final=not rules_named(in_force.rules).open_pass,
        door=closed_door(state),
    )


@cache
def _swaps(rules: tuple[str, ...]) -> dict[Title, int]:
    """How many cards each title hands over at a deal under these rules."""
    titles = titles_for(range(MAX_SEATS))
    debts = exchanges(titles, rules_named(rules))
    return {titles[seat]: debt.count for debt in debts for seat in (debt.seat, debt.to)}
