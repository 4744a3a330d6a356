"""One table, with no await and no clock: an input and the time go in, an `Output` comes out."""

from typing import Final, Self

from president_protocol.messages import (
    Cheered,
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
    TakeBack,
    Watch,
)
from president_rules import IllegalMove, Rules

from ..storage.saved import SavedDeal, SavedTable, Settings, Setup, encode, read_deal, read_setup
from . import arrivals, controls, moves, names, queries, refusals
from .environment import Environment
from .guests import Guest
from .news import Reporter
from .output import Link, Output, answering
from .pacing import Alarm, Pacing
from .person import Person
from .refusals import Refused
from .state import State
from .takeback import TakeBacks
from .updates import Updates

_DEFAULT_SEATS: Final = {"sprout": 3, "scout": 4, "ace": 5, "shark": 5}


class Table:
    """The caller carries out each output, and calls `wake` at the `deadline`."""

    def __init__(
        self,
        code: str,
        environment: Environment,
        setup: Setup,
        deal: SavedDeal | None = None,
        moves: str = "",
        used: int = 0,
    ) -> None:
        """Everyone starts offline."""
        self.state = state = State(code, environment, setup)
        if deal:
            state.game.restore(deal, moves)
            state.last_attended = deal.date or used
            if not len(deal.titles) == len(deal.seats) == len(setup.seats):
                raise ValueError("the deal does not fit the seats")
        state.settle()
        self._setup = encode(state.setup())
        self._deal, self._encoded_deal = deal, encode(deal) if deal else b""
        self._pacing = Pacing(state)
        self._take_backs = TakeBacks(state)
        self._updates = Updates(state, self._pacing, self._take_backs)
        self._reporter = Reporter(state)

    @classmethod
    def create(cls, code: str, environment: Environment, wanted: Create) -> Self:
        """Raises `Refused`."""
        settings = Settings(
            wanted.level,
            wanted.seats or _DEFAULT_SEATS[wanted.level],
            Rules.of(wanted.rules or ()).names,
            wanted.speed or "normal",
            bool(wanted.bots_only),
            title_names=names.checked_titles(wanted.title_names or {}),
        )
        return cls(code, environment, Setup(settings))

    @classmethod
    def restore(cls, environment: Environment, saved: SavedTable) -> Self:
        deal = read_deal(saved.deal) if saved.deal else None
        return cls(saved.code, environment, read_setup(saved.setup), deal, saved.moves, saved.used)

    def saved(self, used: int) -> SavedTable:
        code, game = self.state.code, self.state.game
        if game.deal is not self._deal:
            self._deal, self._encoded_deal = game.deal, encode(game.deal) if game.deal else b""
        return SavedTable(code, used, game.phase, self._setup, self._encoded_deal, game.moves)

    @property
    def reload_seconds(self) -> float:
        """How long to keep it in memory with no connection, so that a reload changes nothing."""
        return (
            self.state.environment.away_seconds
            if self.state.game.hand and self.state.seating.people
            else 0
        )

    # Inputs

    def receive(self, link: Link, request: TableRequest, now: float) -> Output:
        state = self.state
        state.clock.advance(now)
        guest = state.guests.at(link)
        if guest.person and guest.person is state.seating.lender:
            state.pass_on_host(to=guest.person)
            self._announce()
        try:
            if isinstance(request, (Play, Pass, Give, Deal)):
                seat = moves.asked_seat(state, guest, request)
                # Passing on a chance to complete four does nothing, so nobody learns of it.
                if type(request) is not Pass or not state.game.is_chance(seat, request.ask):
                    self._move(seat, request, automatic=False)
            elif isinstance(request, TakeBack):
                self._take_back(guest, request.ask)
            else:
                seq = state.game.seq
                self._handle(guest, request)
                if guest.person:
                    guest.person.note_activity(state.clock.now)
                if state.game.seq == seq or state.game.hand is None:
                    self._announce()
                else:
                    self._announce_people()
                    self._announce_move(since=0)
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
        if alarm.kind in ("move", "complete"):
            self._move(alarm.seat, self._pacing.bots_move(alarm.seat), automatic=True)
            return
        person = state.seating.seats[alarm.seat]
        if alarm.kind == "replace_host" or not isinstance(person, Person):
            state.pass_on_host()
        elif alarm.kind == "cover":
            person.cover(state.clock.now)
        elif alarm.kind == "idle":
            person.idle = True
        else:
            ask = state.asks[alarm.seat]
            person.time_out(ask, alarm.time - max(self._pacing.asked_at(ask), person.active_at))
            self._reporter.timed_out(person)
        self._announce()

    def _handle(self, guest: Guest, request: TableRequest) -> None:
        assert not isinstance(request, Move | TakeBack)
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
                state.output.job = queries.job_for(state, guest, request)
            case _:
                controls.apply(state, self._pacing.pauses, guest, request)

    def _react(self, guest: Guest, emoji: str) -> None:
        state = self.state
        if guest.person is None:
            raise Refused(refusals.NOT_SEATED)
        seat = state.seating.seat_of(guest.person)
        reacted = Cheered(guest.person.name, emoji) if seat is None else Reacted(seat, emoji)
        if not guest.reactions.spend(state.clock.outside):
            raise Refused(refusals.TOO_MANY_REACTIONS)
        for other in state.guests:
            state.output.send(other.link, reacted)

    def _move(self, seat: int, move: Move, *, automatic: bool) -> None:
        state, before = self.state, self.state.game.hand
        player = state.seating.seats[seat]
        moves.make(state, self._pacing, self._take_backs, seat, move, automatic=automatic)
        was_idle = False
        if isinstance(player, Person) and not automatic:
            was_idle = player.idle
            player.note_activity(state.clock.now)
        if before is None or isinstance(move, Deal):
            self._announce_people()
            self._announce_move(since=0)
            return
        # Building rosters for every move would be slow, and only these moves can change one.
        is_out = state.game.hand and not state.game.hand.held[seat]
        if was_idle or state.output.finished or (is_out and not state.people_hold_cards()):
            self._updates.roster()
        self._announce_move(
            len(before.events), by_a_person=not (automatic or isinstance(move, Give))
        )

    def _take_back(self, guest: Guest, ask: int) -> None:
        state, seat = self.state, self.state.seating.seat_of(guest.person)
        if guest.person is None or seat is None:
            raise Refused(refusals.NOT_SEATED)
        self._pacing.ask_again(self._take_backs.use(guest.person, ask).timer_left)
        guest.person.note_activity(state.clock.now)
        state.output.changed = True
        self._updates.roster()
        self._pacing.pauses.moved(by_a_person=False)
        self._pacing.follow()
        self._updates.took_back(seat)

    def _announce_move(self, since: int, *, by_a_person: bool = False) -> None:
        self.state.output.changed = True
        self._pacing.pauses.moved(by_a_person=by_a_person)
        self._pacing.follow()
        self._updates.move(since)

    def _announce_people(self) -> None:
        self.state.settle()
        if (setup := encode(self.state.setup())) != self._setup:
            self._setup, self.state.output.changed = setup, True
        self._updates.roster()
        self._reporter.report()

    def _announce(self) -> None:
        self._announce_people()
        self._pacing.follow()
        self._updates.views()
