"""How long a bot or Auto waits before it moves, so that people can follow the game and react."""

from typing import Final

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

from .person import Person
from .seating import SeatedBot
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


class Pauses:
    """Times are by the table's clock."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._moved_at = 0.0
        self._after_a_person = False
        self._skipped_hand = 0
        self._top_seq = 0
        self._completable_since: float | None = None
        """When the top play was made, if for all that a spectator knows it could be completed."""

    def moved(self, *, by_a_person: bool) -> None:
        self._moved_at, self._after_a_person = self._state.clock.now, by_a_person

    def skip_to_the_result(self) -> None:
        self._skipped_hand = self._state.game.hand_no

    def stop_skipping(self) -> None:
        self._skipped_hand = 0

    def follow(self) -> None:
        """Notice a new top play, or a new evening."""
        game = self._state.game
        if game.hand is None:
            self.stop_skipping()  # A new evening may use that hand's number again.
        if game.top_seq != self._top_seq:
            is_open = game.hand and game.hand.may_be_completed
            self._top_seq = game.top_seq
            self._completable_since = self._state.clock.now if is_open else None

    @property
    def hold(self) -> float | None:
        """For how long the people must be left to take back the last move, or to complete four."""
        left = self._held_until() - self._state.clock.now
        return round(left, 2) if left > 0 else None

    def when_to_make(self, move: Move, player: Person | SeatedBot) -> float:
        hand = self._state.game.hand
        if hand and type(move) is Play and hand.is_completion(move.cards):
            return self.when_a_bot_completes()
        since = max(self._moved_at, player.since if isinstance(player, Person) else 0.0)
        return max(since + self._pause(move), self._held_until())

    def when_a_bot_completes(self) -> float:
        return (self._completable_since or 0.0) + _A_BOT_COMPLETES * self._reaction_pace()

    def _held_until(self) -> float:
        state, until = self._state, 0.0
        if self._after_a_person and state.settings.hints and len(state.seating.people) > 1:
            until = self._moved_at + _TIME_TO_TAKE_BACK * self._reaction_pace()
        if self._completable_since is not None and state.game.hand and state.game.hand.pile:
            until = max(until, self._completable_since + _TIME_TO_COMPLETE * self._reaction_pace())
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
