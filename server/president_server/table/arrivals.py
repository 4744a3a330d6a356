"""Coming and going: how a connection becomes a spectator or a person, and stops being one."""

from president_protocol.messages import (
    MAX_PEOPLE,
    MAX_SEATS,
    Claim,
    Error,
    Join,
    Renamed,
    Watch,
    Welcome,
)

from ..limits import SPECTATORS, TOLD_TO_CLIENTS
from ..secrets import digest, new_secret
from . import names, powers, refusals
from .guests import Guest
from .output import Link, answering
from .person import Person
from .refusals import Refused
from .state import State


def join(state: State, guest: Guest, message: Join) -> None:
    token, attempt = message.token, message.attempt and digest(message.attempt)
    person = _returning(state, token, attempt)
    if guest.person not in (None, person):
        raise Refused(refusals.ALREADY_HERE)
    if token is None:
        token = new_secret(state.environment.random)
        if person:
            person.set_token(digest(token), attempt)
    if person is None:
        name = names.checked(message.name)
        if message.ask_first:
            _check_for_namesakes(state, name)
        _check_room_for_newcomer(state)
        person = state.seating.add(name, digest(token), attempt, program=bool(message.program))
        if state.game.hand is None and (host := state.seating.host) and host.online:
            # A host who is waiting for friends to arrive is not idle.
            host.note_activity(state.clock.now)
    _seat(state, guest, person, token, owner=_is_owners(state, message.key))


def watch(state: State, guest: Guest, message: Watch) -> None:
    if guest.person:
        raise Refused(refusals.HAS_PLACE)
    owner = _is_owners(state, message.key)
    if not (owner or guest.link in state.guests or state.guests.spectators < SPECTATORS):
        raise Refused(refusals.CROWDED)
    _welcome(state, guest, None, None, owner=owner)


def leave(state: State, guest: Guest) -> None:
    if guest.person is None:
        raise Refused(refusals.NOT_SEATED)
    _vacate(state, guest.person)
    _welcome(state, guest, None, None)


def disconnect(state: State, link: Link) -> None:
    guest = state.guests.drop(link)
    if guest and guest.person:
        guest.person.drop(state.clock.now)


def rename(state: State, guest: Guest, typed: str) -> None:
    if guest.person is None:
        raise Refused(refusals.NOT_SEATED)
    name = names.checked(typed)
    if any(names.alike(name, other) for other in state.seating.names(but=guest.person)):
        raise Refused(refusals.NAME_TAKEN)
    if any(names.alike(name, leaver.name) for leaver in state.seating.leavers):
        raise Refused(refusals.NAME_OF_A_LEAVER)
    renamed, guest.person.name = Renamed(guest.person.name, name), name
    for told in [guest] if renamed.old == name else state.guests:
        state.output.send(told.link, renamed)


def remove(state: State, guest: Guest, name: str) -> None:
    person = state.seating.named(name)
    if person is None:
        raise Refused(refusals.NO_SUCH_PERSON)
    if not powers.may_remove(state, guest, person):
        raise Refused(refusals.BORROWED)
    _dismiss(state, person, refusals.REMOVED)
    _vacate(state, person)


def claim(state: State, guest: Guest, message: Claim) -> None:
    if guest.person or guest.link not in state.guests:
        raise Refused(refusals.NOT_WATCHING)
    person = state.seating.named(message.name)
    if person is None or (person.online and not message.connected):
        raise Refused(refusals.NOT_OFFLINE)
    attempt = message.attempt and digest(message.attempt)
    if (rival := state.guests.who_claims(person)) and rival is not guest:
        # The same attempt is the same phone, whose old socket has yet to be found dead.
        if not attempt or attempt != rival.claim_attempt:
            raise Refused(refusals.CLAIM_CONTESTED)
        state.guests.set_claim(rival, None)
    state.guests.set_claim(guest, person, attempt, message.ref)


def admit(state: State, judge: Guest, name: str, *, allow: bool) -> None:
    person = state.seating.named(name)
    if not powers.may_admit(state, judge, person):
        raise Refused(refusals.NO_CLAIM if powers.is_host(state, judge) else refusals.NOT_HOST)
    guest = state.guests.who_claims(person)
    if person is None or guest is None:
        raise Refused(refusals.NO_CLAIM)
    if allow:
        _limit_the_claimant(state, judge, person)
        token = new_secret(state.environment.random)
        person.set_token(digest(token), guest.claim_attempt)
        _seat(state, guest, person, token)
    else:
        _refuse_claim(state, person, refusals.CLAIM_DENIED)


def closed_door(state: State) -> Error | None:
    """What a newcomer would be told, if they could not join."""
    if state.settings.bots_only:
        return refusals.BOTS_ONLY
    if state.settings.locked:
        return refusals.LOCKED
    return refusals.FULL if len(state.seating.people) >= MAX_PEOPLE else None


def _limit_the_claimant(state: State, judge: Guest, person: Person) -> None:
    """Hide the hand from a claimant, and only lend them the host's role, if they may be a cheat.

    A host could be allowing a claim from their own second tab. The owner is trusted, and a person's
    own device passes on just what it had.
    """
    seating = state.seating
    if judge.person is person and not judge.owner:
        return
    is_being_played = state.game.is_on and person in seating.seats
    person.hand_hidden = not judge.owner and (is_being_played or person.hand_hidden)
    if person is seating.holder:
        seating.host_unproven = not judge.owner


def _returning(state: State, token: str | None, attempt_hash: str | None) -> Person | None:
    people = state.seating.people
    if token is None:
        return next((p for p in people if attempt_hash and p.attempt_hash == attempt_hash), None)
    token_hash = digest(token)
    for person in people:
        if person.token_hash == token_hash:
            return person
    raise Refused(refusals.BAD_TOKEN)


def _check_for_namesakes(state: State, name: str) -> None:
    if found := [p.name for p in state.seating.people if names.could_be(name, p.name)]:
        raise Refused(refusals.namesake(found))


def _check_room_for_newcomer(state: State) -> None:
    if error := closed_door(state):
        raise Refused(error)
    # Whoever leaves may always stay to watch, so this is what bounds the spectators.
    if state.guests.spectators > SPECTATORS + MAX_SEATS:
        raise Refused(refusals.CROWDED)


def _is_owners(state: State, key: str | None) -> bool:
    return key is not None and digest(key) == state.environment.owner_hash


def _seat(state: State, guest: Guest, person: Person, token: str, *, owner: bool = False) -> None:
    state.guests.set_claim(guest, None)
    _refuse_claim(state, person, refusals.CLAIM_VOID)
    if guest.person is not person:
        _dismiss(state, person, refusals.REPLACED)
    person.arrive(state.clock.now)
    if person is state.seating.lender:
        state.pass_on_host(to=person)
    _welcome(state, guest, person, token, owner=owner)


def _vacate(state: State, person: Person) -> None:
    _refuse_claim(state, person, refusals.CLAIM_VOID)
    seating, was_host = state.seating, person is state.seating.host
    seat = seating.seat_of(person)
    seating.remove(person, has_a_row=state.game.next_hand_no > 1)
    if seat is not None:
        state.game.hand_over(seat, seating.seats[seat].name)
    if was_host and seating.host and not seating.host.online:
        state.pass_on_host()  # It went back to a lender who is offline, so lend it again.
    if not seating.seated and seating.host not in seating.bench:
        state.configure(locked=False, paused=False)  # Whoever set these has gone.


def _dismiss(state: State, person: Person, error: Error) -> None:
    if guest := state.guests.who_is(person):
        state.guests.drop(guest.link)
        state.output.hang_up(guest.link, error)


def _welcome(
    state: State, guest: Guest, person: Person | None, token: str | None, *, owner: bool = False
) -> None:
    state.guests.let_in(guest, person, owner=owner)
    state.settle()  # Before the first deal, this is what gives a newcomer a seat to be told of.
    seat, name = state.seating.seat_of(person), person.name if person else None
    welcome = Welcome(state.code, seat, token, name, guest.owner, TOLD_TO_CLIENTS)
    state.output.send(guest.link, welcome)


def _refuse_claim(state: State, person: Person, error: Error) -> None:
    if guest := state.guests.who_claims(person):
        state.output.send(guest.link, answering(guest.claim_ref, error))
        state.guests.set_claim(guest, None)
