"""All that a table knows, each part with one owner, and the questions that span those parts."""

from typing import Any, Final

from attrs import evolve

from president_protocol.messages import Level, Title
from president_rules import draw, next_seats, titles_for

from ..storage.saved import SavedDeal, Setup, rules_named
from .game import FIRST_ASK, Game
from .guests import Guests
from .output import Output
from .seating import Person, Seating
from .supplies import Supplies

_SPEEDS: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.5}


class Clock:
    """A table's own time, which stops while it stands still. Each input says what time it is."""

    def __init__(self) -> None:
        self.running = False
        self.outside = 0.0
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
    def __init__(self, code: str, supplies: Supplies, setup: Setup) -> None:
        self.code = code
        self.supplies = supplies
        self.origin = setup.origin
        self.settings = setup.settings
        self.seating = Seating(setup)
        self.game = Game()
        self.guests = Guests()
        self.clock = Clock()
        self.output = Output()
        """What the present input has caused so far."""

    def setup(self) -> Setup:
        return self.seating.setup(self.settings, self.origin)

    @property
    def level(self) -> Level:
        """The one in force."""
        return (self.game.deal or self.settings).level

    @property
    def pace(self) -> float:
        """The seconds that a bot takes over a play. Every other pause is a multiple of it."""
        return self.supplies.pace * _SPEEDS[self.settings.speed]

    @property
    def next_size(self) -> int:
        return max(self.settings.seats, len(self.seating.people))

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
            return {} if hand.phase == "over" and self.finale else self.game.asks
        dealer = 0 if self.settings.bots_only else self.seating.seat_of(self.seating.host)
        return {} if dealer is None else {dealer: FIRST_ASK}

    def is_automatic(self, seat: int, ask_id: int) -> bool:
        """Whether a bot or Auto, rather than a person, is to answer this ask."""
        player = self.seating.seats[seat]
        return not isinstance(player, Person) or player.is_played_for(ask_id)

    def is_idle(self, seat: int) -> bool:
        player = self.seating.seats[seat]
        if not isinstance(player, Person) or player.idle_ask is None:
            return False
        return player.idle_ask == self.asks.get(seat)

    def people_hold_cards(self) -> bool:
        held = self.game.hand.held if self.game.hand else ()
        return any(
            cards and type(p) is Person for cards, p in zip(held, self.seating.seats, strict=False)
        )

    def configure(self, **changes: Any) -> None:
        self.settings = evolve(self.settings, **changes)

    def reseat(self) -> list[int]:
        if self.next_size != self.settings.seats:
            self.configure(seats=self.next_size)
        return self.seating.reseat(self.next_size)

    def deal(self, *, afresh: bool = False) -> None:
        """Bring in the changes that wait for a deal, and deal."""
        game, settings, kept = self.game, self.settings, self.reseat()
        number = first_hand = game.hand_no + 1
        titles: tuple[Title | None, ...] = (None,) * len(self.seating.seats)
        if game.hand and game.deal and not afresh:
            order = [kept.index(seat) for seat in game.hand.order if seat in kept]
            titles, first_hand = self._seat_by(order), game.deal.first_hand
        seats = self.seating.sitters()
        deck, dealer = draw(titles, self.supplies.random)
        if settings.last_hand < number:
            self.configure(last_hand=0)
        level, rules = settings.level, settings.rules
        game.start(
            SavedDeal(game.seq + 1, number, first_hand, level, rules, seats, titles, dealer, deck)
        )

    def _seat_by(self, order: list[int]) -> tuple[Title, ...]:
        """Put the seats where the last hand's `order` has them go, and return their titles."""
        added = range(len(order), len(self.seating.seats))
        neutral: tuple[Title, ...] = ("neutral",)
        titles = titles_for(order) + neutral * len(added)
        below = [seat for seat in order if titles[seat] in ("vice_loser", "loser")]
        ranking = [*order[: -len(below)], *added, *below]
        seats = next_seats(ranking, rules_named(self.settings.rules))
        self.seating.arrange(seats)
        return tuple(titles[seat] for seat in seats)

    def pass_on_host(self) -> None:
        if heir := self.seating.heir():
            self.seating.make_host(heir)
            if self.game.hand is None:
                heir.hear(self.clock.now)  # The ask for the first deal is new to them.

    def settle(self) -> None:
        """Draw the consequences of people coming, going and changing settings."""
        seating = self.seating
        if self.game.hand is None:
            self.reseat()
        if self._needs_another_host():
            self.pass_on_host()
        seated = seating.seated
        attended = any(person.online for person in seated) if seated else bool(self.guests)
        if not attended:
            seating.await_everyone()
        self.clock.running = attended and not self.settings.paused

    def _needs_another_host(self) -> bool:
        """Whether something waits on the host that no amount of time would resolve."""
        host = self.seating.host
        if host is None:
            return True
        return self.settings.paused and not host.online and any(g.claim for g in self.guests)
