"""Undoing a mis-tap: which move can be taken back, and for how long."""

from msgspec import Struct

from president_protocol.messages import Undo

from ..limits import TAKE_BACK_SECONDS
from . import refusals
from .game import Mark
from .person import Person
from .refusals import Refused
from .state import State


class Chance(Struct, frozen=True):
    """A person's latest play or pass of their own."""

    person: Person
    ask: int
    before: Mark
    ends: float
    """By the clock outside, so that a pause does not prolong it."""
    timer_left: float | None


class Undoing:
    def __init__(self, state: State) -> None:
        self._state = state
        self._chance: Chance | None = None

    def allow(self, person: Person, ask: int, before: Mark, timer_left: float | None) -> None:
        ends = self._state.clock.outside + TAKE_BACK_SECONDS
        self._chance = Chance(person, ask, before, ends, timer_left)

    def forbid(self) -> None:
        self._chance = None

    def offer(self) -> tuple[Person, Undo] | None:
        """Who may take a move back now."""
        state, chance = self._state, self._chance
        if chance is None or not state.settings.hints or state.game.phase != "play":
            return None
        left, person = chance.ends - state.clock.outside, chance.person
        # With others there, nobody's card may be shown and then hidden again.
        in_time = state.game.seq == chance.before.seq + 1 or state.seating.people == [person]
        if left <= 0 or not in_time or person.auto_mode or person not in state.seating.seats:
            return None
        if chance.before.hand.number != state.game.hand_no:  # The next deal was that quick.
            return None
        return person, Undo(chance.ask, round(left * 10) / 10)

    def use(self, person: Person | None, ask: int) -> Chance:
        """Undo the move that answered this ask, or refuse."""
        state, chance, offer = self._state, self._chance, self.offer()
        if not state.settings.hints:
            raise Refused(refusals.HINTS_OFF)
        if not (chance and offer and (person, ask) == (chance.person, chance.ask)):
            raise Refused(refusals.TOO_LATE)
        if state.settings.paused:
            raise Refused(refusals.PAUSED)
        self._chance = None
        state.game.take_back(chance.before)
        return chance
