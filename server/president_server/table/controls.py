"""The requests that steer a table rather than play at it, and who may make each."""

from typing import assert_never

from msgspec.structs import asdict

from president_protocol.messages import (
    Admit,
    Arrange,
    Auto,
    AutoMode,
    Close,
    Configure,
    Continue,
    Control,
    Cover,
    Hurry,
    Pause,
    Remove,
    Shift,
    Start,
)
from president_rules import Rules

from . import arrivals, dealing, names, powers, refusals
from .guests import Guest
from .pauses import Pauses
from .person import Person
from .refusals import Refused
from .state import State


def apply(state: State, pauses: Pauses, guest: Guest, control: Control) -> None:  # noqa: C901
    powers.check(state, guest, control)
    match control:
        case Auto(on):
            _switch_auto(state, guest, on=on)
        case Pause(on):
            state.configure(paused=on)
        case Cover(seat, take_over):
            _cover(state, seat, guest.person if take_over else None)
        case Configure():
            _configure(state, control)
        case Arrange(order):
            _arrange(state, order)
        case Shift(name, by):
            _shift(state, name, by)
        case Start():
            _start(state)
        case Remove(name):
            arrivals.remove(state, guest, name)
        case Admit(name, allow):
            arrivals.admit(state, guest, name, allow=allow)
        case Continue(afresh):
            _continue(state, afresh=bool(afresh))
        case Hurry():
            if not powers.can_hurry(state):
                raise Refused(refusals.STILL_PLAYING)
            pauses.skip_to_the_result()
        case Close():
            state.output.closed = True
        case _:
            assert_never(control)


def _switch_auto(state: State, guest: Guest, *, on: bool) -> None:
    person = guest.person
    assert person is not None
    wanted: AutoMode | None = "chosen" if on else None
    if person.auto == wanted:
        return
    if person.auto == "chosen":
        person.last_auto_ask = state.asks.get(state.seating.seats.index(person))
    person.set_auto(wanted, person.since if person.auto == "chosen" else state.clock.now)


def _cover(state: State, seat: int, heir: Person | None) -> None:
    if seat not in powers.coverable(state):
        raise Refused(refusals.NOT_IDLE)
    player = state.seating.seats[seat]
    assert isinstance(player, Person)
    if state.game.hand:
        player.cover(state.clock.now)
    else:
        # There are no cards for Auto to play yet. All that is wanted is someone who will deal.
        state.pass_on_host(to=heir)


def _configure(state: State, wanted: Configure) -> None:
    if wanted.last_hand not in (None, 0, state.game.hand_no, state.game.next_hand_no):
        raise Refused(refusals.NOT_THAT_HAND)
    changes = {name: value for name, value in asdict(wanted).items() if value is not None}
    changes.pop("ref", None)
    if wanted.seats is not None:
        changes["few_seats"] = wanted.seats < len(state.seating.people)
    if wanted.rules is not None:
        changes["rules"] = Rules.of(wanted.rules).names
    if wanted.title_names is not None:
        changes["title_names"] = names.checked_titles(wanted.title_names)
    if wanted.name is not None:
        changes["name"] = names.checked(wanted.name) if wanted.name else None
    state.configure(**changes)


def _arrange(state: State, order: tuple[int, ...]) -> None:
    if state.game.hand:
        raise Refused(refusals.ALREADY_DEALT)
    if sorted(order) != list(range(len(state.seating.seats))):
        raise Refused(refusals.BAD_ORDER)
    state.seating.arrange(order)


def _shift(state: State, name: str, by: int) -> None:
    """Move a seat by one place. Unlike a whole order, quick presses add up on a slow link."""
    seating = state.seating
    order = list(seating.next_order or range(len(seating.seats)))
    in_order = [seating.seats[seat].name for seat in order]
    if name not in in_order:
        raise Refused(refusals.NO_SUCH_PERSON)
    at = in_order.index(name)
    order.insert(max(0, at + by), order.pop(at))
    if state.game.hand is None:
        seating.arrange(order)
    else:
        seating.next_order = () if order == sorted(order) else tuple(order)


def _start(state: State) -> None:
    if state.game.hand:
        raise Refused(refusals.ALREADY_DEALT)
    if not powers.can_start(state):
        raise Refused(refusals.NOBODY_HERE)
    if state.settings.paused:
        raise Refused(refusals.PAUSED)
    dealing.deal(state)


def _continue(state: State, *, afresh: bool) -> None:
    if not (powers.can_begin_an_evening(state) if afresh else state.game.phase == "over"):
        raise Refused(refusals.NOT_OVER)
    state.abandoned_hand = None
    if afresh:
        dealing.new_evening(state)
    elif state.finale:
        state.configure(last_hand=0)
