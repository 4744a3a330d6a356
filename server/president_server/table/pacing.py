"""Whom a table is waiting for, and what it does next if no request comes."""

from typing import Literal

from msgspec import Struct

from president_protocol.messages import Deal, Move, Play

from .output import Question
from .pauses import Pauses
from .person import Person
from .state import State


class Alarm(Struct, frozen=True, order=True):
    """At `time` on the table's clock, `seat`'s bot moves, or its person is given up on."""

    time: float
    kind: Literal["complete", "move", "timer", "cover", "idle", "replace_host"]
    seat: int = 0


class _Wait(Struct):
    """For the answer to one ask."""

    since: float
    bot_was_asked: bool = False
    bots_move: Move | None = None
    """Once the bot has answered."""
    timer: int = 0
    """The turn timer's setting, in seconds."""
    left: float = 0.0
    """What is left of that timer, while it stands still."""
    ends: float | None = None
    """When it runs out, while it runs."""

    def set_timer(self, timer: int, now: float, *, running: bool) -> None:
        if timer != self.timer:
            self.timer, self.left, self.ends = timer, timer, None
        if running and timer and self.ends is None:
            self.ends = now + self.left
        elif not running and self.ends is not None:
            self.left, self.ends = self.ends - now, None


class Pacing:
    def __init__(self, state: State) -> None:
        self._state = state
        self._waits: dict[int, _Wait] = {}
        """By the id of each open ask."""
        self.pauses = Pauses(state)

    def follow(self) -> None:
        """Start the clock for each new ask, and ask each bot for its move once."""
        state, earlier, self._waits = self._state, self._waits, {}
        now, timer = state.clock.now, state.settings.timer
        self.pauses.follow()
        for seat, ask in (*state.game.chances.items(), *state.asks.items()):
            self._waits[ask] = wait = earlier.get(ask) or _Wait(now)
            automatic = state.is_automatic(seat, ask)
            if automatic and not wait.bot_was_asked and state.clock.running:
                self._ask_the_bot(seat, ask, wait)
            if (timer or wait.timer) and seat not in state.game.chances:
                wait.set_timer(timer, now, running=not automatic and self._is_timed(seat))

    def answered(self, move: Move) -> None:
        if wait := self._waits.get(move.ask):
            wait.bots_move = move

    def bots_move(self, seat: int) -> Move:
        state = self._state
        move = self._waits[state.asks.get(seat) or state.game.chances[seat]].bots_move
        assert move is not None
        return move

    def asked_at(self, ask: int) -> float:
        return self._waits[ask].since

    def timer_left(self, ask: int) -> float | None:
        ends = self._waits[ask].ends
        return None if ends is None else ends - self._state.clock.now

    def ask_again(self, timer_left: float | None) -> None:
        """The open ask takes the place of one that was taken back, and has the rest of its time."""
        state, (ask,) = self._state, self._state.asks.values()
        self.pauses.stop_skipping()
        if timer_left is not None:
            self._waits[ask] = _Wait(state.clock.now, timer=state.settings.timer, left=timer_left)

    @property
    def timer_ends(self) -> float | None:
        """When the turn timer runs out, if it is running."""
        if not (self._state.settings.timer and self._state.clock.running):
            return None
        return min((w.ends for w in self._waits.values() if w.ends is not None), default=None)

    def next_alarm(self) -> Alarm | None:
        state = self._state
        if not state.clock.running:
            return None
        alarms: list[Alarm] = []
        for seat, ask in state.asks.items():
            alarms += self._alarms_for(seat, ask)
        for seat, ask in state.game.chances.items():
            if isinstance(self._waits[ask].bots_move, Play) and state.is_automatic(seat, ask):
                alarms.append(Alarm(self.pauses.when_a_bot_completes(), "complete", seat))
        host = state.seating.host
        if host and not host.online and state.seating.heir():
            alarms.append(Alarm(host.since + state.environment.away_seconds, "replace_host"))
        return min(alarms) if alarms else None

    def _is_timed(self, seat: int) -> bool:
        state = self._state
        player = state.seating.seats[seat]
        at_their_own_pace = state.game.phase == "over" and len(state.seating.people) == 1
        is_there = isinstance(player, Person) and not player.awaited
        return is_there and state.game.hand is not None and not at_their_own_pace

    def _ask_the_bot(self, seat: int, ask: int, wait: _Wait) -> None:
        state, wait.bot_was_asked = self._state, True
        if state.game.is_on:
            state.output.questions.append(Question(state.level, state.game.question(seat)))
        else:
            wait.bots_move = Deal(ask)

    def _alarms_for(self, seat: int, ask: int) -> list[Alarm]:
        state, wait = self._state, self._waits[ask]
        player = state.seating.seats[seat]
        if state.is_automatic(seat, ask):
            move = wait.bots_move
            return [Alarm(self.pauses.when_to_make(move, player), "move", seat)] if move else []
        assert isinstance(player, Person)
        alarms = [] if wait.ends is None else [Alarm(wait.ends, "timer", seat)]
        # Nobody's evening should start because the host's phone has locked.
        covered = not (player.online or player.awaited or state.game.hand is None)
        if covered or not player.idle:
            time = (
                max(wait.since, player.active_at)
                + state.environment.away_seconds
                - player.waited_for
            )
            alarms.append(Alarm(time, "cover" if covered else "idle", seat))
        return alarms
