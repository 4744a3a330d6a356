"""What a table does next if nobody speaks, and when."""

from typing import Final, Literal, NamedTuple

from president_protocol.messages import Cleared, Deal, Dealt, Gave, Give, Move, Pass, Play

from .game import FIRST_ASK
from .output import Question
from .seating import Person
from .state import State

# Pauses, in units of `State.pace`: the time to make each move, and to take in what came before it.
_THINKING: Final = {Play: 1.0, Pass: 0.5, Give: 1.5, Deal: 1.0}
_READING: Final[dict[type, float]] = {Dealt: 1.5, Gave: 1.0, Cleared: 1.0}
_READING_THE_RESULT: Final = 7.0
_HURRY: Final = 0.35


class Alarm(NamedTuple):
    """At `time` on the table's clock, `seat`'s bot moves, or its person is given up on."""

    time: float
    kind: Literal["move", "timer", "cover", "idle", "replace_host"]
    seat: int


class Pacing:
    def __init__(self, state: State) -> None:
        self._state = state
        self._moved_at = 0.0
        self._asked_at: dict[int, float] = {}
        self._plans: dict[int, Move | None] = {}
        """For each ask that a bot has been given, its answer once that has come."""
        self._timed: dict[tuple[int, int], float] = {}
        """When the turn timer runs out, for each ask and length of timer."""
        self._skipped_hand = 0

    def moved(self) -> None:
        self._moved_at = self._state.clock.now

    def skip_to_the_result(self) -> None:
        self._skipped_hand = self._state.game.hand_no

    def follow(self) -> None:
        """Start the clock for each new ask, and put each bot's question once."""
        state = self._state
        asks, now = state.asks, state.clock.now
        if self._plans:
            self._plans = {ask: plan for ask, plan in self._plans.items() if ask in asks.values()}
        asked_at, timed = {}, {}
        for seat, ask in asks.items():
            asked_at[ask] = self._asked_at.get(ask, now)
            if state.is_automatic(seat, ask):
                if ask not in self._plans and state.clock.running:
                    self._put_question(seat, ask)
            elif (timer := state.settings.timer) and ask != FIRST_ASK:
                player = state.seating.seats[seat]
                if isinstance(player, Person) and not player.awaited:
                    timed[ask, timer] = self._timed.get((ask, timer), now + timer)
        self._asked_at, self._timed = asked_at, timed

    def answered(self, move: Move) -> None:
        if move.ask in self._plans:
            self._plans[move.ask] = move

    def plan(self, seat: int) -> Move:
        plan = self._plans[self._state.asks[seat]]
        assert plan is not None
        return plan

    @property
    def timer_ends(self) -> float | None:
        """When the turn timer runs out, if it is running."""
        return min(self._timed.values()) if self._timed and self._state.clock.running else None

    def next_alarm(self) -> Alarm | None:
        state = self._state
        if not state.clock.running:
            return None
        alarms: list[Alarm] = []
        for seat, ask in state.asks.items():
            alarms += self._alarms_for(seat, ask)
        host = state.seating.host
        if host and not host.online and state.seating.heir():
            seat = state.seating.seats.index(host)
            alarms.append(Alarm(host.since + state.supplies.away, "replace_host", seat))
        return min(alarms) if alarms else None

    def _put_question(self, seat: int, ask: int) -> None:
        state = self._state
        if state.game.phase in ("waiting", "over"):
            self._plans[ask] = Deal(ask)
        else:
            self._plans[ask] = None
            state.output.questions.append(Question(state.level, state.game.question(seat)))

    def _alarms_for(self, seat: int, ask: int) -> list[Alarm]:
        state = self._state
        player = state.seating.seats[seat]
        if state.is_automatic(seat, ask):
            since = max(self._moved_at, player.since if isinstance(player, Person) else 0.0)
            plan = self._plans.get(ask)
            return [Alarm(since + self._pause(plan), "move", seat)] if plan else []
        assert isinstance(player, Person)
        alarms = []
        if timer_ends := self._timed.get((ask, state.settings.timer)):
            alarms.append(Alarm(timer_ends, "timer", seat))
        if player.idle_ask != ask:
            # Nobody's evening should start because the host's phone has locked.
            covered = not (player.online or player.awaited or ask == FIRST_ASK)
            time = max(self._asked_at[ask], player.heard) + state.supplies.away
            alarms.append(Alarm(time, "cover" if covered else "idle", seat))
        return alarms

    def _pause(self, move: Move) -> float:
        state, hand = self._state, self._state.game.hand
        units = _THINKING[type(move)]
        if hand and hand.phase == "over":
            units += _READING_THE_RESULT
        elif hand and hand.number == self._skipped_hand:
            units = 0
        elif hand:
            units += _READING.get(type(hand.events[-1]), 0.0)
            if not state.people_hold_cards() and state.seating.seated:
                units *= _HURRY
        return units * state.pace
