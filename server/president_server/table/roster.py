"""Who is at a table, its settings, and what each connection may do there."""

from collections.abc import Iterator

from msgspec.structs import replace

from president_protocol.messages import Member, Roster, RosterSeat
from president_rules import Rules
from president_rules._exchange import swaps

from ..storage.finished import credited
from . import powers
from .arrivals import closed_door
from .dealing import next_reseating, next_titles
from .guests import Guest
from .output import Link
from .past_hands import handovers
from .person import Person
from .state import State


def rosters(state: State) -> Iterator[tuple[Link, Roster]]:
    shared, available, coverable = _shared(state), powers.available(state), powers.coverable(state)
    claimed = [guest.claim for guest in state.guests if guest.claim]
    # Allowing the host's place ends a borrower's say, so they are offered that one last.
    claimed.sort(key=lambda person: person is state.seating.holder)
    alike: dict[object, Roster] = {}  # Most guests may do the same things, and share one.
    for guest in state.guests:
        roles = powers.roles(state, guest)
        may = tuple([name for name, who in available if who in roles])
        own = {
            "may": may,
            "may_cover": _may_cover(state, guest, coverable) if "cover" in may else (),
            "may_admit": tuple([p.name for p in claimed if powers.may_admit(state, guest, p)]),
            "may_remove": _may_remove(state, guest) if "remove" in may else (),
        }
        yield guest.link, alike.setdefault(tuple(own.values()), replace(shared, **own))


def _may_cover(state: State, guest: Guest, coverable: tuple[int, ...]) -> tuple[int, ...]:
    if not (guest.person or state.game.hand):
        return ()  # That would be to take over as host, and the owner's screen can just `start`.
    return tuple([seat for seat in coverable if state.seating.seats[seat] is not guest.person])


def _may_remove(state: State, guest: Guest) -> tuple[str, ...]:
    others = (person for person in state.seating.people if person is not guest.person)
    return tuple([person.name for person in others if powers.may_remove(state, guest, person)])


def _shared(state: State) -> Roster:
    """What everyone is told."""
    seating, settings, deal = state.seating, state.settings, state.game.deal
    in_force = deal or settings
    roster = Roster(
        level=in_force.level,
        host=seating.seat_of(seating.host),
        watchers=state.guests.spectators,
        joining=tuple(p.name for p in sorted(seating.bench, key=lambda person: person.absent)),
        seats=tuple(
            RosterSeat(p.name, False, p.auto_mode, p.online, p.idle, p.program)
            if isinstance(p, Person)
            else RosterSeat(p.name, bot=True, auto=None, connected=True)
            for p in seating.seats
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
            if isinstance(player, Person) and (player.awaited or state.empty_since is not None)
        ),
        away=tuple(person.name for person in seating.people if not person.online),
        hints=settings.hints,
        timer=settings.timer,
        last_hand=settings.last_hand,
        finale=state.finale,
        retry_of=state.origin.code if state.origin else None,
        first_hand=state.game.first_hand,
        swaps=swaps(Rules.of(settings.rules)),
        pass_is_final=not Rules.of(in_force.rules).open_pass,
        suits_matter=Rules.of(in_force.rules).suits_matter,
        door=closed_door(state),
        people=tuple([_member(state, person) for person in seating.people]),
        deserted=bool(seating.people) and not any(person.online for person in seating.people),
        name=settings.name,
        long_empty=state.abandoned_hand is not None,
        crowded=_is_crowded(state),
        host_name=seating.host.name if seating.host else None,
        lent_by=seating.lender.name if seating.lender and seating.host else None,
        next_order=seating.next_order or None,
        title_names=settings.title_names,
    )
    return _with_the_next_deal(state, _with_the_hand(state, roster))


def _member(state: State, person: Person) -> Member:
    game, seat = state.game, state.seating.seat_of(person)
    # Seats change hands only at a deal, so whoever has one was dealt the present hand.
    played_before = person.run > 1 or person.previous_hand == game.hand_no - 1
    missed = seat is None if game.phase == "over" else not played_before
    key, hidden = person.identity.key, person.hand_hidden
    return Member(
        key, person.name, seat, person.online, person.program, hidden, missed, person.absent
    )


def _is_crowded(state: State) -> bool:
    """Whether one more person would mean that someone sits out."""
    people = len(state.seating.attending)
    return state.seats_for(people + 1) <= people


def _with_the_hand(state: State, roster: Roster) -> Roster:
    deal, hand = state.game.deal, state.game.hand
    if not (deal and hand):
        return roster
    latest = {who.key: who.name for who in state.seating.latest_names()}
    dealt = [latest.get(who.key, who.name) for who in deal.seats]
    names = tuple([latest.get(who.key, who.name) for who in credited(deal, hand.events)])
    return replace(roster, credited=names, handovers=handovers(deal, dealt))


def _with_the_next_deal(state: State, roster: Roster) -> Roster:
    change = next_reseating(state)
    is_reseated = change.taken or change.size != len(state.seating.seats)
    if is_reseated and state.game.phase == "over" and not state.finale:
        players = dict(enumerate(state.seating.seats)) | change.taken
        titles = next_titles(state, change).items()
        named = {players[seat].name: title for seat, title in titles if seat in players}
        roster = replace(roster, next_titles=named)
    coming_in = tuple([person.name for person in change.taken.values()])
    # Who sits out depends on how the hand ends.
    out = () if state.game.is_on else tuple([person.name for person in change.out])
    return replace(roster, coming_in=coming_in, sitting_out=out)
