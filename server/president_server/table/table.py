"""One table, with no await and no clock: an input and the time go in, an `Output` comes out."""

from typing import Final, Self

from president_protocol.messages import (
    Claim,
    Create,
    Deal,
    Error,
    Give,
    Join,
    Leave,
    Move,
    Pass,
    Play,
    Query,
    React,
    Reacted,
    Rename,
    TableRequest,
    Watch,
)
from president_rules import IllegalMove, Rules

from ..storage.saved import (
    FinishedHand,
    SavedDeal,
    SavedMove,
    SavedTable,
    Settings,
    Setup,
    encode,
    read_deal,
    read_setup,
)
from . import arrivals, controls, queries, refusals
from .guests import Guest
from .output import Link, Output, answering
from .pacing import Alarm, Pacing
from .refusals import Refused
from .seating import Person
from .state import State
from .supplies import Supplies
from .updates import Updates

_DEFAULT_SEATS: Final = {"sprout": 3, "scout": 4, "ace": 5, "shark": 5}
_WANTED: Final = {
    "waiting": ((Deal,), "Deal the cards first."),
    "exchange": ((Give,), "Choose the cards to give back."),
    "play": ((Play, Pass), "It is your turn to play or pass."),
    "over": ((Deal,), "Deal the cards first."),
}


class Table:
    """The caller carries out each output, and calls `wake` at the `deadline`."""

    def __init__(
        self,
        code: str,
        supplies: Supplies,
        setup: Setup,
        deal: SavedDeal | None = None,
        moves: str = "",
    ) -> None:
        """Everyone starts offline."""
        self.state = state = State(code, supplies, setup)
        if deal:
            state.game.restore(deal, moves)
            if not len(deal.titles) == len(deal.seats) == len(setup.seats):
                raise ValueError("the deal does not fit the seats")
        state.settle()
        self._setup = encode(state.setup())
        self._deal = encode(deal) if deal else b""
        self._pacing = Pacing(state)
        self._updates = Updates(state, self._pacing)

    @classmethod
    def create(cls, code: str, supplies: Supplies, wanted: Create) -> Self:
        settings = Settings(
            wanted.level,
            wanted.seats or _DEFAULT_SEATS[wanted.level],
            Rules.of(wanted.rules or ()).names,
            wanted.speed or "normal",
            bool(wanted.bots_only),
        )
        return cls(code, supplies, Setup(settings))

    @classmethod
    def restore(cls, supplies: Supplies, saved: SavedTable) -> Self:
        deal = read_deal(saved.deal) if saved.deal else None
        return cls(saved.code, supplies, read_setup(saved.setup), deal, saved.moves)

    def saved(self, used: int) -> SavedTable:
        state = self.state
        return SavedTable(
            state.code, used, state.game.phase, self._setup, self._deal, state.game.moves
        )

    # Inputs

    def receive(self, link: Link, request: TableRequest, now: float) -> Output:
        state = self.state
        state.clock.advance(now)
        guest = state.guests.at(link)
        try:
            if isinstance(request, (Play, Pass, Give, Deal)):
                self._move(self._asked_seat(guest, request), request, automatic=False)
            else:
                seq = state.game.seq
                self._steer(guest, request)
                if guest.person:
                    guest.person.hear(state.clock.now)
                if state.game.seq == seq:
                    self._announce()
                else:
                    self._announce_deal()
        except Refused as refusal:
            state.output.send(link, answering(request.ref, refusal.error))
        except IllegalMove as fault:
            error = Error("illegal_move", str(fault), fault.reason, fault.params or None)
            state.output.send(link, answering(request.ref, error))
        return self._take_output()

    def disconnect(self, link: Link, now: float) -> Output:
        self.state.clock.advance(now)
        arrivals.disconnect(self.state, link)
        self._announce()
        return self._take_output()

    def answered(self, move: Move) -> None:
        """Take a bot's answer to a `Question`. It is made in its time, if its ask is still open."""
        self._pacing.answered(move)

    def deadline(self) -> float | None:
        """When to call `wake`, or None while only another input can change anything."""
        alarm = self._pacing.next_alarm()
        return None if alarm is None else self.state.clock.when(alarm.time)

    def wake(self, now: float) -> Output:
        """Do the one thing that is most overdue. Waking early does nothing."""
        self.state.clock.advance(now)
        alarm = self._pacing.next_alarm()
        if alarm and self.state.clock.when(alarm.time) <= now:
            self._ring(alarm)
        return self._take_output()

    # What they lead to

    def _take_output(self) -> Output:
        output, self.state.output = self.state.output, Output()
        return output

    def _ring(self, alarm: Alarm) -> None:
        state = self.state
        if alarm.kind == "move":
            self._move(alarm.seat, self._pacing.plan(alarm.seat), automatic=True)
            return
        person = state.seating.seats[alarm.seat]
        assert isinstance(person, Person)
        if alarm.kind == "cover":
            person.set_auto("covering", state.clock.now)
        elif alarm.kind == "idle":
            person.find_idle(state.asks[alarm.seat])
        elif alarm.kind == "timer":
            person.leave_to_auto(state.asks[alarm.seat])
        else:
            state.pass_on_host()
        self._announce()

    def _steer(self, guest: Guest, request: TableRequest) -> None:
        assert not isinstance(request, Move)
        state = self.state
        match request:
            case Join():
                arrivals.join(state, guest, request)
            case Watch():
                arrivals.watch(state, guest, request)
            case Claim():
                arrivals.claim(state, guest, request)
            case Leave():
                arrivals.leave(state, guest)
            case Rename(name):
                arrivals.rename(state, guest, name)
            case React(emoji):
                self._react(guest, emoji)
            case _ if isinstance(request, Query):
                state.output.errand = queries.errand(state, guest, request)
            case _:
                controls.apply(state, self._pacing, guest, request)

    def _react(self, guest: Guest, emoji: str) -> None:
        state = self.state
        reacted = Reacted(controls.seat_of(state, guest), emoji)
        if not guest.reactions.spend(state.clock.outside):
            raise Refused(refusals.TOO_MANY_REACTIONS)
        for other in state.guests:
            state.output.send(other.link, reacted)

    def _asked_seat(self, guest: Guest, move: Move) -> int:
        state = self.state
        seat = controls.seat_of(state, guest)
        if state.asks.get(seat) != move.ask or state.is_automatic(seat, move.ask):
            raise Refused(refusals.STALE_ASK)
        if state.settings.paused:
            raise Refused(refusals.PAUSED)
        return seat

    def _move(self, seat: int, move: Move, *, automatic: bool) -> None:
        """The one path for every move, whether a person, a bot or Auto made it."""
        state, game = self.state, self.state.game
        kinds, wanted = _WANTED[game.phase]
        if not isinstance(move, kinds):
            raise IllegalMove("wrong_kind", wanted)
        if isinstance(move, Deal):
            state.deal()
            self._announce_deal()
            return
        assert game.hand is not None
        assert game.deal is not None
        if isinstance(move, Play) and not move.cards:  # In a record, that would be a pass.
            raise IllegalMove("no_cards", "Choose at least one card to play.")
        was_idle, since = state.is_idle(seat), len(game.hand.events)
        game.make(SavedMove(seat, automatic, () if isinstance(move, Pass) else move.cards))
        if game.hand.phase == "over":
            state.output.finished = FinishedHand.of(game.deal, game.moves, game.hand)
        # Only these moves can change the roster, and the rest are too many to compare it for.
        if was_idle or not game.hand.held[seat]:
            self._updates.roster()
        self._announce_move(since)

    def _announce_deal(self) -> None:
        self._deal = encode(self.state.game.deal)
        self._announce_people()
        self._announce_move(since=0)

    def _announce_move(self, since: int) -> None:
        self.state.output.changed = True
        self._pacing.moved()
        self._pacing.follow()
        self._updates.move(since)

    def _announce_people(self) -> None:
        self.state.settle()
        if (setup := encode(self.state.setup())) != self._setup:
            self._setup, self.state.output.changed = setup, True
        self._updates.roster()

    def _announce(self) -> None:
        self._announce_people()
        self._pacing.follow()
        self._updates.views()
