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
)
from president_rules import Rules

from . import arrivals, powers, refusals
from .guests import Guest
from .pacing import Pacing
from .refusals import Refused
from .seating import Person
from .state import State


def apply(state: State, pacing: Pacing, guest: Guest, control: Control) -> None:  # noqa: C901
    powers.check(state, guest, control)
    match control:
        case Auto(on):
            _switch_auto(state, guest, on=on)
        case Pause(on):
            state.configure(paused=on)
        case Cover(seat):
            _cover(state, seat)
        case Configure():
            _configure(state, control)
        case Arrange(order):
            _arrange(state, order)
        case Remove(name):
            arrivals.remove(state, name)
        case Admit(name, allow):
            arrivals.admit(state, name, allow=allow)
        case Continue(afresh):
            _continue(state, afresh=bool(afresh))
        case Hurry():
            if not powers.can_hurry(state):
                raise Refused(refusals.STILL_PLAYING)
            pacing.skip_to_the_result()
        case Close():
            state.output.closed = True
        case _:
            assert_never(control)


def seat_of(state: State, guest: Guest) -> int:
    """Return the guest's seat, or refuse what they asked."""
    seat = state.seating.seat_of(guest.person)
    if seat is None:
        raise Refused(refusals.NOT_SEATED)
    return seat


def _switch_auto(state: State, guest: Guest, *, on: bool) -> None:
    seat, person = seat_of(state, guest), guest.person
    assert person is not None
    wanted: AutoMode | None = "chosen" if on else None
    if person.auto == wanted:
        return
    if person.auto == "chosen":
        person.leave_to_auto(state.asks.get(seat))
    person.set_auto(wanted, person.since if person.auto == "chosen" else state.clock.now)


def _cover(state: State, seat: int) -> None:
    if seat not in powers.coverable(state):
        raise Refused(refusals.NOT_IDLE)
    player = state.seating.seats[seat]
    assert isinstance(player, Person)
    if state.game.hand:
        player.set_auto("covering", state.clock.now)
    else:
        # There are no cards for Auto to play yet. All that is wanted is someone who will deal.
        state.pass_on_host()


def _configure(state: State, wanted: Configure) -> None:
    people, hand_no = len(state.seating.people), state.game.hand_no
    if wanted.seats is not None and wanted.seats < people:
        raise Refused(refusals.too_few_seats(people))
    if wanted.last_hand not in (None, 0, hand_no, hand_no + 1):
        raise Refused(refusals.NOT_THAT_HAND)
    changes = {name: value for name, value in asdict(wanted).items() if value is not None}
    changes.pop("ref", None)
    if wanted.rules is not None:
        changes["rules"] = Rules.of(wanted.rules).names
    state.configure(**changes)


def _arrange(state: State, order: tuple[int, ...]) -> None:
    if state.game.hand:
        raise Refused(refusals.ALREADY_DEALT)
    if sorted(order) != list(range(len(state.seating.seats))):
        raise Refused(refusals.BAD_ORDER)
    state.seating.arrange(order)


def _continue(state: State, *, afresh: bool) -> None:
    if state.game.phase != "over":
        raise Refused(refusals.NOT_OVER)
    if afresh and state.settings.paused:
        raise Refused(refusals.PAUSED)
    if afresh:
        state.deal(afresh=True)
    elif state.finale:
        state.configure(last_hand=0)
