"""What each connection may do. Requests are checked here, and pages are told from here."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from president_protocol.messages import Admit, Configure, Continue, Control
from president_rules import Rules

from . import refusals
from .guests import Guest
from .person import Person
from .refusals import Refused
from .state import State

_Who: TypeAlias = Literal["seated", "person", "player", "present", "pacer", "host", "holder"]
"""The roles that a connection can have.

- `person`: it has a place, in a seat or on the bench. `seated`: it may also see that seat's cards.
- `host`: the host, anyone who has borrowed that role, or the owner. `holder`: not a borrower.
- `player`: a person or the owner. `present`: the same, or anyone watching a table of bots.
- `pacer`: the host, or anyone watching a table of bots.
"""


class _Power(NamedTuple):
    who: _Who
    is_available: Callable[[State], bool] = lambda state: True
    """Whether to list it in `roster.may` now. A request is refused by its own check, with why."""


def can_hurry(state: State) -> bool:
    return state.game.is_on and not state.people_hold_cards()


def can_start(state: State) -> bool:
    """A later evening is dealt only to those who have come."""
    is_first = state.game.opening is None
    return state.game.hand is None and any(is_first or p.online for p in state.seating.people)


def can_begin_an_evening(state: State) -> bool:
    """Between hands, or in a hand that is waiting for someone who has not come back."""
    return _is_real(state) and (state.game.phase == "over" or state.is_anyone_awaited)


def _is_real(state: State) -> bool:
    """Whether it is not a practice, which lasts for one hand and so needs no host's controls."""
    return state.origin is None


def _has_a_say_in_the_order(state: State) -> bool:
    by_title = state.game.hand and Rules.of(state.settings.rules).seats_by_title
    return _is_real(state) and not by_title


_POWERS: Final[dict[str, _Power]] = {
    "auto": _Power("seated"),
    "react": _Power("person"),
    "hint": _Power("seated", lambda state: state.settings.hints),
    "cover": _Power("player"),
    "pause": _Power("present"),
    "hurry": _Power("present", can_hurry),
    "continue": _Power("present", lambda state: state.finale),
    "speed": _Power("pacer"),
    "configure": _Power("host", _is_real),
    "arrange": _Power("host", lambda state: state.game.hand is None),
    "shift": _Power("host", _has_a_say_in_the_order),
    "start": _Power("host", can_start),
    "remove": _Power("host", _is_real),
    "afresh": _Power("host", can_begin_an_evening),
    "close": _Power("holder", _is_real),
}


def available(state: State) -> list[tuple[str, _Who]]:
    """The powers that would do something now, and who has each."""
    return [(name, power.who) for name, power in _POWERS.items() if power.is_available(state)]


def is_host(state: State, guest: Guest) -> bool:
    return guest.owner or (guest.person is not None and guest.person is state.seating.host)


def roles(state: State, guest: Guest) -> set[_Who]:
    found: set[_Who] = {"person", "player", "present"} if guest.person else set()
    if state.seating.seat_shown_to(guest.person) is not None:
        found.add("seated")
    if is_host(state, guest):
        found |= {"player", "present", "pacer", "host"}
        if guest.owner or not (state.seating.lender or state.seating.host_unproven):
            found.add("holder")
    if state.settings.bots_only and guest.link in state.guests:
        found |= {"present", "pacer"}
    return found


def check(state: State, guest: Guest, control: Control) -> None:
    if isinstance(control, Admit):
        return  # That depends on whose place it is: see `may_admit`.
    who, has = _POWERS[_needed_for(control)].who, roles(state, guest)
    if who in has:
        return
    if who in ("pacer", "host", "holder"):
        raise Refused(refusals.BORROWED if "host" in has else refusals.NOT_HOST)
    raise Refused(refusals.NOT_SEATED)


def may_admit(state: State, guest: Guest, person: Person | None) -> bool:
    """The place of someone who is connected is theirs alone to give."""
    return guest.person is person if person and person.online else is_host(state, guest)


def may_remove(state: State, guest: Guest, person: Person) -> bool:
    return guest.owner or person is not state.seating.lender


def coverable(state: State) -> tuple[int, ...]:
    """The seats whose people are away. Before the first deal, only the host's can be covered."""
    return tuple(
        seat
        for seat, player in enumerate(state.seating.seats)
        if isinstance(player, Person) and (player.awaited or not player.auto_mode)
        if player.idle or not player.online
        if state.game.hand or player is state.seating.host
    )


def _needed_for(control: Control) -> str:
    if isinstance(control, Continue) and control.afresh:
        return "afresh"
    if isinstance(control, Configure) and replace(control, speed=None, ref=None) == Configure():
        return "speed"
    return control.type
