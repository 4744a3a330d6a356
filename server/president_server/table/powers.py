"""What each connection may do. Requests are checked here, and pages are told from here."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple, TypeAlias

from president_protocol.messages import Configure, Continue, Control

from . import refusals
from .guests import Guest
from .refusals import Refused
from .seating import Person
from .state import State

_Who: TypeAlias = Literal["seated", "player", "present", "pacer", "host"]
"""Anyone with a seat; or the owner too; or anyone at a bots-only table too. The last two are the
host and the owner, with and without everyone at a bots-only table."""


class _Power(NamedTuple):
    who: _Who
    is_of_use: Callable[[State], bool] = lambda state: True
    """While it is not, pages are not told of it. The request's own check says why."""


def can_hurry(state: State) -> bool:
    return state.game.phase in ("exchange", "play") and not state.people_hold_cards()


def _is_real(state: State) -> bool:
    """A practice lasts for one hand, so there is nothing to run."""
    return state.origin is None


_POWERS: Final[dict[str, _Power]] = {
    "auto": _Power("seated"),
    "react": _Power("seated"),
    "hint": _Power("seated", lambda state: state.settings.hints),
    "cover": _Power("player"),
    "pause": _Power("present"),
    "hurry": _Power("present", can_hurry),
    "continue": _Power("present", lambda state: state.finale),
    "speed": _Power("pacer"),
    "configure": _Power("host", _is_real),
    "arrange": _Power("host", lambda state: state.game.hand is None),
    "remove": _Power("host", _is_real),
    "admit": _Power("host", _is_real),
    "afresh": _Power("host", lambda state: _is_real(state) and state.game.phase == "over"),
    "close": _Power("host", _is_real),
}


def of_use(state: State) -> list[tuple[str, _Who]]:
    """The powers that would do something now, and who has each."""
    return [(name, power.who) for name, power in _POWERS.items() if power.is_of_use(state)]


def roles(state: State, guest: Guest) -> set[_Who]:
    found: set[_Who] = set()
    if guest.person in state.seating.seats:
        found |= {"seated", "player", "present"}
    if guest.owner or (guest.person and guest.person is state.seating.host):
        found |= {"player", "present", "pacer", "host"}
    if state.settings.bots_only and guest.link in state.guests:
        found |= {"present", "pacer"}
    return found


def check(state: State, guest: Guest, control: Control) -> None:
    who = _POWERS[_needed_for(control)].who
    if who not in roles(state, guest):
        raise Refused(refusals.NOT_HOST if who in ("pacer", "host") else refusals.NOT_SEATED)


def coverable(state: State) -> tuple[int, ...]:
    """The seats that have kept the table waiting. Before the first deal, only the host's can."""
    return tuple(
        seat
        for seat, player in enumerate(state.seating.seats)
        if isinstance(player, Person) and not player.auto
        if player.awaited or state.is_idle(seat)
        if state.game.hand or player is state.seating.host
    )


def _needed_for(control: Control) -> str:
    if isinstance(control, Continue) and control.afresh:
        return "afresh"
    if isinstance(control, Configure) and control == Configure(
        speed=control.speed, ref=control.ref
    ):
        return "speed"
    return control.type
