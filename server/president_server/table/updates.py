"""Tells each guest what has changed. This is the only way from the live hand into a message.

Changes are found by comparing with what was last told, so no control has to remember to announce
itself, and one that changes nothing costs no message.
"""

from msgspec.structs import replace

from president_protocol.cards import RANKS
from president_protocol.messages import Ask, DealAsk, Events, Roster, TookBack, Update, View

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
        state, hand, welcomed = self._state, self._state.game.hand, self._state.output.welcomed
        told, timer_ends = self._views, self._timer_ends
        for link, update in self._updates(()):
            view = update.view
            if link in welcomed or view.hand_no < told[link].hand_no:
                history = hand.history(view.seat) if hand else ()
                state.output.send(link, replace(update, history=history))
            elif view != told[link] or timer_ends != self._timer_ends:
                state.output.send(link, update)

    def move(self, since: int) -> None:
        """Tell everyone of the hand's events from index `since` on."""
        hand, output = self._state.game.hand, self._state.output
        assert hand is not None
        updates = self._updates(hand.history(None, since))
        if since < hand.public_from:
            updates = [
                (link, replace(update, events=hand.history(update.view.seat, since)))
                for link, update in updates
            ]
        output.sends += updates

    def took_back(self, seat: int) -> None:
        hand, output = self._state.game.hand, self._state.output
        assert hand is not None
        for link, update in self._updates((TookBack(seat),)):
            output.send(link, replace(update, history=hand.history(update.view.seat)))

    def _updates(self, events: Events) -> list[tuple[Link, Update]]:
        """An update for each guest, with events that anyone may see."""
        state, shared, countdown = self._state, self._shared(), self._countdown()
        seq, held = state.game.seq, state.game.hand and state.game.hand.held
        seats, asks = state.seating.shown_seats(), self._asks()
        mover, undo = self._take_backs.offer() or (None, None)
        self._views, updates = {}, []
        for guest in state.guests:
            view, hold = shared, None
            if (seat := seats.get(guest.person)) is not None:
                view = replace(view, seat=seat, hand=held[seat] if held else (), ask=asks.get(seat))
                hold = self._pacing.pauses.hold if view.ask else None
            own = undo if guest.person is mover else None
            self._views[guest.link] = view
            updates.append((guest.link, Update(seq, events, view, None, countdown, own, hold)))
        return updates

    def _asks(self) -> dict[int, Ask | None]:
        """Those that people are to answer, by seat."""
        state, asks = self._state, {}
        hand = state.game.hand if state.game.is_on else None
        for seat, ask_id in (state.game.chances | state.asks).items():
            if not state.is_automatic(seat, ask_id):
                asks[seat] = hand.ask(seat, ask_id) if hand else DealAsk(ask_id)
        return asks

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
