"""Tells each guest what has changed. This is the only way from the live hand into a message.

Changes are found by comparing with what was last told, so no control has to remember to announce
itself, and one that changes nothing costs no message.
"""

from msgspec.structs import replace

from president_protocol.cards import RANKS
from president_protocol.messages import DealAsk, Gave, Roster, TookBack, Update, View

from .guests import Guest
from .output import Link
from .pacing import Pacing
from .roster import rosters
from .state import State
from .takeback import TakeBacks


class Updates:
    def __init__(self, state: State, pacing: Pacing, take_backs: TakeBacks) -> None:
        self._state = state
        self._pacing = pacing
        self._take_backs = take_backs
        self._rosters: dict[Link, Roster] = {}
        self._views: dict[Link, View] = {}
        self._timer_ends: float | None = None

    def roster(self) -> None:
        """Send each roster that has changed, and one to those who were just welcomed."""
        state, welcomed = self._state, self._state.output.welcomed
        told, self._rosters = self._rosters, dict(rosters(state))
        for link, roster in self._rosters.items():
            if link in welcomed or roster != told[link]:
                state.output.send(link, roster)

    def views(self) -> None:
        """Catch up those who were just welcomed, and update what has changed with no move."""
        state, shared, welcomed = self._state, self._shared(), self._state.output.welcomed
        hand, told, timer_ends = state.game.hand, self._views, self._timer_ends
        countdown, (mover, undo) = self._countdown(), self._take_backs.offer() or (None, None)
        self._views = {guest.link: self._view(shared, guest) for guest in state.guests}
        for guest in state.guests:
            link, view, history = guest.link, self._views[guest.link], None
            if link in welcomed or view.hand_no < told[link].hand_no:
                history = hand.history(view.seat) if hand else ()
            elif view == told[link] and timer_ends == self._timer_ends:
                continue
            own = undo if guest.person is mover else None
            hold = self._pacing.pauses.hold if view.ask else None
            state.output.send(link, Update(state.game.seq, (), view, history, countdown, own, hold))

    def move(self, since: int) -> None:
        """Tell everyone of the hand's events from index `since` on."""
        state, shared, countdown = self._state, self._shared(), self._countdown()
        hand, seq, sends = state.game.hand, state.game.seq, state.output.sends
        assert hand is not None
        events, (mover, undo) = hand.history(None, since), self._take_backs.offer() or (None, None)
        secret = Gave in map(type, events)
        for guest in state.guests:
            self._views[guest.link] = view = self._view(shared, guest)
            seen = hand.history(view.seat, since) if secret else events
            own = undo if guest.person is mover else None
            hold = self._pacing.pauses.hold if view.ask else None
            sends.append((guest.link, Update(seq, seen, view, None, countdown, own, hold)))

    def took_back(self, seat: int) -> None:
        state, shared, countdown = self._state, self._shared(), self._countdown()
        hand, events = state.game.hand, (TookBack(seat),)
        assert hand is not None
        for guest in state.guests:
            self._views[guest.link] = view = self._view(shared, guest)
            history, hold = hand.history(view.seat), self._pacing.pauses.hold if view.ask else None
            update = Update(state.game.seq, events, view, history, countdown, hold=hold)
            state.output.send(guest.link, update)

    def _countdown(self) -> float | None:
        self._timer_ends = ends = self._pacing.timer_ends
        return None if ends is None else round(max(0.0, ends - self._state.clock.now), 1)

    def _shared(self) -> View:
        """What everyone may see. It is built once, and each seat's own part is added to it."""
        state = self._state
        if hand := state.game.hand:
            return (
                hand.view() if state.game.is_on else replace(hand.view(), asked=tuple(state.asks))
            )
        seats = len(state.seating.seats)
        return View(
            phase="waiting",
            hand_no=0,
            seat=None,
            hand=(),
            pile=(),
            counts=(0,) * seats,
            passed=(False,) * seats,
            order=(),
            titles=(None,) * seats,
            dealer=None,
            turn=None,
            ask=None,
            asked=tuple(state.asks),
            rules=state.settings.rules,
            reversed=False,
            ranks=RANKS,
        )

    def _view(self, shared: View, guest: Guest) -> View:
        state = self._state
        seat, hand = state.seating.seat_shown_to(guest.person), state.game.hand
        if seat is None:
            return shared
        held = hand.held[seat] if hand else ()
        ask_id = state.asks[seat] if seat in shared.asked else state.game.chances.get(seat)
        if ask_id is None or state.is_automatic(seat, ask_id):
            return replace(shared, seat=seat, hand=held)
        ask = hand.ask(seat, ask_id) if hand and state.game.is_on else DealAsk(ask_id)
        return replace(shared, seat=seat, hand=held, ask=ask)
