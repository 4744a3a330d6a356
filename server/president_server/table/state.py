"""All that a table knows, each part with one owner, and the questions that span those parts."""

from math import inf
from typing import Any, Final

from attrs import evolve

from president_protocol.messages import ONE_PACK_SEATS, Level

from ..limits import LONG_EMPTY_SECONDS
from ..storage.saved import Setup
from . import bench
from .environment import Environment
from .game import Game
from .guests import Guests
from .output import Output
from .person import Person
from .seating import Reseating, Seating

_SPEEDS: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.5}


class Clock:
    """A table's own time, which stops while it stands still. Each input says what time it is."""

    def __init__(self) -> None:
        self.running = False
        self.outside = 0.0
        """The time that the latest input gave, which runs on while the table stands still."""
        self.now = 0.0
        self._stood_still = 0.0

    def advance(self, outside: float) -> None:
        if self.running:
            self.now = outside - self._stood_still
        else:
            self._stood_still = outside - self.now
        self.outside = outside

    def when(self, time: float) -> float:
        """When, outside, this clock will show `time` if it keeps running."""
        return time + self._stood_still


class State:
    def __init__(self, code: str, environment: Environment, setup: Setup) -> None:
        self.code = code
        self.environment = environment
        self.origin = setup.origin
        self.settings = setup.settings
        self.seating = Seating(setup)
        self.game = Game(setup.opening)
        self.guests = Guests()
        self.clock = Clock()
        self.output = Output()
        """What the present input has caused so far."""
        self.empty_since: float | None = -inf
        """When, outside, the last person went, while none is connected."""
        self.last_attended = environment.date()
        self.abandoned_hand: int | None = None
        """The hand at which it stood empty for hours, until its people have chosen to go on."""

    def setup(self) -> Setup:
        return self.seating.setup(self.settings, self.origin, self.game.opening)

    @property
    def level(self) -> Level:
        """The one in force."""
        return (self.game.deal or self.settings).level

    @property
    def pace(self) -> float:
        """The seconds that a bot takes over a play. Every other pause is a multiple of it."""
        return self.environment.pace * _SPEEDS[self.settings.speed]

    @property
    def next_size(self) -> int:
        return self.seats_for(len(self.seating.attending))

    def seats_for(self, people: int) -> int:
        """Each newcomer adds a seat, as far as one pack goes, unless the host chose fewer."""
        wanted = 0 if self.settings.few_seats else min(people, ONE_PACK_SEATS)
        return max(self.settings.seats, wanted)

    @property
    def finale(self) -> bool:
        """Whether the evening has ended, so that nobody is asked to deal."""
        if self.game.phase != "over":
            return False
        if self.settings.bots_only or self.seating.seated:
            return self.settings.last_hand == self.game.hand_no
        return not self.seating.people

    @property
    def asks(self) -> dict[int, int]:
        """The id of each seat's open ask."""
        if hand := self.game.hand:
            return self._asks_between_hands() if hand.phase == "over" else self.game.asks
        dealer = 0 if self.settings.bots_only else self.seating.seat_of(self.seating.host)
        return {} if dealer is None else {dealer: self.game.seq + 1}

    @property
    def is_anyone_awaited(self) -> bool:
        """Whether the game waits for someone who has not been back since the table stood empty."""
        return self.game.hand is not None and any(person.awaited for person in self.seating.seated)

    def is_automatic(self, seat: int, ask_id: int) -> bool:
        """Whether a bot or Auto, rather than a person, is to answer this ask."""
        player = self.seating.seats[seat]
        return not isinstance(player, Person) or player.is_played_for(ask_id)

    def people_hold_cards(self) -> bool:
        held = self.game.hand.held if self.game.hand else ()
        return any(
            cards and type(p) is Person for cards, p in zip(held, self.seating.seats, strict=False)
        )

    def configure(self, **changes: Any) -> None:
        self.settings = evolve(self.settings, **changes)

    def reseat(self, change: Reseating) -> list[int]:
        if change.size != self.settings.seats:
            self.configure(seats=change.size)
        return self.seating.reseat(change)

    def pass_on_host(self, to: Person | None = None) -> None:
        if heir := to or self.seating.heir():
            self.seating.lend_host(heir)
            if self.game.hand is None:
                heir.note_activity(self.clock.now)  # The ask for the first deal is new to them.

    def settle(self) -> None:
        """Bring the seats, the host and the clock up to date with the people and the settings."""
        seating = self.seating
        seating.take_host_from_a_program()
        if self.game.hand is None:
            self.reseat(bench.before_the_first_deal(seating, self.next_size))
        if len(seating.attending) > self.next_size:
            for person in seating.bench:
                person.sat_out = True
        self._follow_attendance()
        if self._needs_another_host():
            self.pass_on_host()
            seating.keep_host_for_the_absent()
        if self.game.opening and seating.host in seating.bench:
            self.reseat(bench.for_a_benched_host(seating))

    def _follow_attendance(self) -> None:
        """Stop the clock while nobody is here, and note how long the table has stood empty."""
        seating, game = self.seating, self.game
        attended = any(p.online for p in seating.people) if seating.people else bool(self.guests)
        # A reload empties a table for a moment, and must change nothing.
        if self.empty_since is not None:
            if self.clock.outside - self.empty_since >= self.environment.away_seconds:
                seating.await_everyone()
            is_long = self.environment.date() - self.last_attended >= LONG_EMPTY_SECONDS
            if is_long and seating.people and not self.origin:
                self.abandoned_hand = game.hand_no
            if attended:
                self.empty_since = None
        elif not attended:
            self.empty_since = self.clock.outside
            if self.abandoned_hand is None:
                self.last_attended = self.environment.date()
        is_at_the_same_result = game.phase == "over" and game.hand_no == self.abandoned_hand
        if not (is_at_the_same_result or self.is_anyone_awaited):
            self.abandoned_hand = None
        self.clock.running = attended and not self.settings.paused

    def _asks_between_hands(self) -> dict[int, int]:
        if self.finale:
            return {}
        seated = self.seating.seated
        # Someone who has played alone has time to read the result, and to wait for more friends.
        if len(seated) == 1 and seated[0].auto != "chosen":
            return {self.seating.seats.index(seated[0]): self.game.seq + 1}
        return self.game.asks

    def _needs_another_host(self) -> bool:
        """Whether to lend the role now, rather than wait the usual time for the host to return."""
        host = self.seating.host
        # Whoever is first back after hours must be able to begin the new evening.
        if host is None or (host.awaited and self.abandoned_hand is not None):
            return True
        # A claim needs a host, and a paused table's clock would never end that wait.
        return self.settings.paused and not host.online and any(g.claim for g in self.guests)
