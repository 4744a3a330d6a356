"""Undoing a mis-tap: which move can be taken back, and for how long."""

from msgspec import Struct

from president_protocol.messages import Undo

from ..limits import TAKE_BACK_SECONDS
from . import refusals
from .game import Checkpoint
from .person import Person
from .refusals import Refused
from .state import State


class UndoableMove(Struct, frozen=True):
    """A person's latest play or pass of their own."""

    person: Person
    ask: int
    before: Checkpoint
    ends: float
    """By the clock outside, so that a pause does not prolong it."""
    timer_left: float | None


class TakeBacks:
    def __init__(self, state: State) -> None:
        self._state = state
        self._latest: UndoableMove | None = None

    def allow(self, person: Person, ask: int, before: Checkpoint, timer_left: float | None) -> None:
        ends = self._state.clock.outside + TAKE_BACK_SECONDS
        self._latest = UndoableMove(person, ask, before, ends, timer_left)

    def forbid(self) -> None:
        self._latest = None

    def offer(self) -> tuple[Person, Undo] | None:
        """Who may take a move back now."""
        state, move = self._state, self._latest
        if move is None or not state.settings.hints or state.game.phase != "play":
            return None
        left, person = move.ends - state.clock.outside, move.person
        # With others there, nobody's card may be shown and then hidden again.
        in_time = state.game.seq == move.before.seq + 1 or state.seating.people == [person]
        if left <= 0 or not in_time or person.auto_mode or person not in state.seating.seats:
            return None
        # There may have been a deal since. After a new evening, its hand can have the same number.
        if state.game.deal and state.game.deal.seq > move.before.seq:
            return None
        return person, Undo(move.ask, round(left * 10) / 10)

    def use(self, person: Person | None, ask: int) -> UndoableMove:
        """Undo the move that answered this ask, or refuse."""
        state, move, offer = self._state, self._latest, self.offer()
        if not state.settings.hints:
            raise Refused(refusals.HINTS_OFF)
        if not (move and offer and (person, ask) == (move.person, move.ask)):
            raise Refused(refusals.TOO_LATE)
        if state.settings.paused:
            raise Refused(refusals.PAUSED)
        self._latest = None
        state.game.take_back(move.before)
        return move
