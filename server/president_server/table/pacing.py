"""What a table does next if nobody speaks, and when."""

from typing import Final, Literal

from attrs import define
from msgspec import Struct

from president_protocol.messages import (
    Cleared,
    Deal,
    Dealt,
    Discarded,
    Gave,
    Give,
    Move,
    Pass,
    Play,
)

from .output import Question
from .person import Person
from .state import State

# Pauses, in units of `State.pace`: the time to make each move, and to take in what came before it.
_THINKING: Final = {Play: 1.0, Pass: 0.5, Give: 1.5, Deal: 1.0}
_READING: Final[dict[type, float]] = {Dealt: 1.5, Gave: 1.0, Discarded: 1.0, Cleared: 1.0}
_READING_THE_RESULT: Final = 7.0
_HURRY: Final = 0.35

# These are for people's reactions, so they are in units of `--pace`, whatever the table's speed.
_TIME_TO_TAKE_BACK: Final = 2.0
_TIME_TO_COMPLETE: Final = 1.5
_A_BOT_COMPLETES: Final = 1.4


class Alarm(Struct, frozen=True, order=True):
    """At `time` on the table's clock, `seat`'s bot moves, or its person is given up on."""

    time: float
    kind: Literal["complete", "move", "timer", "cover", "idle", "replace_host"]
    seat: int = 0


@define
class _Wait:
    """For the answer to one ask."""

    since: float
    is_put: bool = False
    plan: Move | None = None
    """A bot's answer, once the question has been put and that has come."""
    timer: int = 0
    left: float = 0.0
    """What is left of that timer, while it stands still."""
    ends: float | None = None
    """When it runs out, while it runs."""

    def time(self, timer: int, now: float, *, running: bool) -> None:
        if timer != self.timer:
            self.timer, self.left, self.ends = timer, timer, None
        if running and timer and self.ends is None:
            self.ends = now + self.left
        elif not running and self.ends is not None:
            self.left, self.ends = self.ends - now, None


class Pacing:
    def __init__(self, state: State) -> None:
        self._state = state
        self._moved_at = 0.0
        self._after_a_person = False
        self._waits: dict[int, _Wait] = {}
        self._skipped_hand = 0
        self._top_seq = 0
        self._open_since: float | None = None
        """When the top play was made, if for all that a spectator knows it could be completed."""

    def moved(self, *, by_a_person: bool) -> None:
        self._moved_at, self._after_a_person = self._state.clock.now, by_a_person

    def skip_to_the_result(self) -> None:
        self._skipped_hand = self._state.game.hand_no

    def follow(self) -> None:
        """Start the clock for each new ask, and put each bot's question once."""
        state, earlier, self._waits = self._state, self._waits, {}
        now, timer, game = state.clock.now, state.settings.timer, state.game
        if game.hand is None:
            self._skipped_hand = 0  # A new evening may use that number again.
        if game.top_seq != self._top_seq:
            is_open = game.hand and game.hand.may_be_completed
            self._top_seq, self._open_since = game.top_seq, now if is_open else None
        for seat, ask in game.chances.items():
            self._waits[ask] = wait = earlier.get(ask) or _Wait(now)
            if state.is_automatic(seat, ask) and not wait.is_put and state.clock.running:
                self._put_question(seat, ask, wait)
        for seat, ask in state.asks.items():
            self._waits[ask] = wait = earlier.get(ask) or _Wait(now)
            automatic = state.is_automatic(seat, ask)
            if automatic and not wait.is_put and state.clock.running:
                self._put_question(seat, ask, wait)
            if timer or wait.timer:
                wait.time(timer, now, running=not automatic and self._is_timed(seat))

    def answered(self, move: Move) -> None:
        if wait := self._waits.get(move.ask):
            wait.plan = move

    def plan(self, seat: int) -> Move:
        state = self._state
        plan = self._waits[state.asks.get(seat) or state.game.chances[seat]].plan
        assert plan is not None
        return plan

    def asked_at(self, ask: int) -> float:
        return self._waits[ask].since

    def timer_left(self, ask: int) -> float | None:
        ends = self._waits[ask].ends
        return None if ends is None else ends - self._state.clock.now

    def ask_again(self, timer_left: float | None) -> None:
        """The open ask takes the place of one that was taken back, and has the rest of its time."""
        state, (ask,) = self._state, self._state.asks.values()
        self._skipped_hand = 0
        if timer_left is not None:
            self._waits[ask] = _Wait(state.clock.now, timer=state.settings.timer, left=timer_left)

    @property
    def timer_ends(self) -> float | None:
        """When the turn timer runs out, if it is running."""
        if not (self._state.settings.timer and self._state.clock.running):
            return None
        return min((w.ends for w in self._waits.values() if w.ends is not None), default=None)

    @property
    def hold(self) -> float | None:
        """For how long the people must be left to take back the last move, or to complete four."""
        left = self._held_until() - self._state.clock.now
        return round(left, 2) if left > 0 else None

    def next_alarm(self) -> Alarm | None:
        state = self._state
        if not state.clock.running:
            return None
        alarms: list[Alarm] = []
        for seat, ask in state.asks.items():
            alarms += self._alarms_for(seat, ask)
        for seat, ask in state.game.chances.items():
            if isinstance(self._waits[ask].plan, Play) and state.is_automatic(seat, ask):
                alarms.append(Alarm(self._when_a_bot_completes(), "complete", seat))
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

    def _put_question(self, seat: int, ask: int, wait: _Wait) -> None:
        state, wait.is_put = self._state, True
        if state.game.is_on:
            state.output.questions.append(Question(state.level, state.game.question(seat)))
        else:
            wait.plan = Deal(ask)

    def _alarms_for(self, seat: int, ask: int) -> list[Alarm]:
        state, wait = self._state, self._waits[ask]
        player = state.seating.seats[seat]
        if state.is_automatic(seat, ask):
            return [Alarm(self._when_to_make(wait.plan, player), "move", seat)] if wait.plan else []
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

    def _when_to_make(self, move: Move, player: object) -> float:
        hand = self._state.game.hand
        if hand and type(move) is Play and hand.is_completion(move.cards):
            return self._when_a_bot_completes()
        since = max(self._moved_at, player.since if isinstance(player, Person) else 0.0)
        return max(since + self._pause(move), self._held_until())

    def _when_a_bot_completes(self) -> float:
        return (self._open_since or 0.0) + _A_BOT_COMPLETES * self._reaction_pace()

    def _held_until(self) -> float:
        state, until = self._state, 0.0
        if self._after_a_person and state.settings.hints and len(state.seating.people) > 1:
            until = self._moved_at + _TIME_TO_TAKE_BACK * self._reaction_pace()
        if self._open_since is not None and state.game.hand and state.game.hand.pile:
            until = max(until, self._open_since + _TIME_TO_COMPLETE * self._reaction_pace())
        return until

    def _reaction_pace(self) -> float:
        state = self._state
        return 0 if state.game.hand_no == self._skipped_hand else state.environment.pace

    def _pause(self, move: Move) -> float:
        state, hand = self._state, self._state.game.hand
        units = _THINKING[type(move)]
        if hand is None:
            return units * state.pace
        if hand.phase == "over":
            return (units + _READING_THE_RESULT) * state.pace
        if hand.number == self._skipped_hand:
            return 0
        units += _READING.get(type(hand.events[-1]), 0.0)
        if not state.people_hold_cards() and state.seating.seated:
            units *= _HURRY
        return units * state.pace
