"""The game again, for thousands of hands at once. A test holds it equal to the engine."""

from typing import Final, NamedTuple, Self

import numpy as np

from president_client.bots._brain.laws import Laws
from president_client.bots._brain.moves import (
    ANYTHING,
    BIT,
    CHEAPER,
    COUNT,
    JOKER_RANK,
    JOKERS,
    MOVES,
    PASS,
    PLAIN,
    RANK,
    TURNED_MOVE,
    TURNED_RANK,
    Array,
    as_bits,
    as_flags,
    turned,
    with_larger,
)
from president_client.bots._brain.sight import STANDING, Sight
from president_protocol.messages import ONE_PACK_SEATS

from .rows import picked

SEATS: Final = np.arange(ONE_PACK_SEATS)
_WILD: Final = slice(PASS + 1, None)


class Tables(NamedTuple):
    """Each array has a row for each table. Methods act, in place, on the tables that `at` lists.

    A seat that a table lacks is one with no cards. Cards go down in the exchange one move each.
    `Sight` says what the fields of the same names hold.
    """

    laws: Laws
    seats: Array
    standing: Array
    partner: Array
    leader: Array
    held: Array
    counts: Array
    unplayed: Array
    received: Array
    given: Array
    owed: Array
    turn: Array
    must_open_low: Array
    """Whether the play to come has to be of the lowest rank."""
    top: Array
    top_seat: Array
    run: Array
    reversed: Array
    passed: Array
    plausible: Array
    surprises: Array
    best: Array
    worst: Array
    """The places that are still free run from `best` to `worst`. The President's is 0."""
    place: Array

    @classmethod
    def start(cls, laws: Laws, held: Array, standing: Array, leader: Array) -> Self:
        """Begin with the cards as dealt, by table, seat and rank, and send the best ones up."""
        size, counts = len(held), held.sum(axis=2, dtype=np.uint8)
        seats = (counts > 0).sum(axis=1)
        swaps = np.take_along_axis(laws.swaps, np.abs(standing), axis=1)
        tables = cls(
            laws=laws,
            seats=seats,
            standing=standing,
            partner=(standing[:, :, None] == -standing[:, None, :]).argmax(axis=2),
            leader=leader,
            held=held,
            counts=counts,
            unplayed=laws.pack.copy(),
            received=np.zeros_like(held),
            given=np.zeros_like(held),
            owed=swaps * (standing > 0),
            turn=leader.copy(),
            must_open_low=laws.on("three_opens") & ~standing.any(axis=1),
            top=np.full(size, PASS),
            top_seat=np.full(size, -1),
            run=np.zeros(size, np.uint8),
            reversed=np.zeros(size, np.bool_),
            passed=np.zeros(standing.shape, np.bool_),
            plausible=np.full(standing.shape, ANYTHING, np.uint64),
            surprises=np.zeros(standing.shape, np.uint8),
            best=np.zeros_like(seats),
            worst=seats - 1,
            place=np.zeros(standing.shape, np.int8),
        )
        for loser in (STANDING["loser"], STANDING["vice_loser"]):
            for sent in range(swaps.max()):
                at, seat = np.nonzero((standing == loser) & (swaps > sent))
                tables._hand_over(at, seat, JOKER_RANK - (held[at, seat, ::-1] > 0).argmax(axis=1))
        tables._ask_for_debts(np.arange(size))
        while len(at := np.flatnonzero(laws.on("lowest_back") & tables.owed.any(axis=1))):
            tables._give(at, tables.offered(at).argmax(axis=1))
        return tables

    def unfinished(self) -> Array:
        return np.flatnonzero(self.best < self.worst)

    def offered(self, at: Array) -> Array:
        """Flag the moves that the seat in turn may make."""
        seat, top = self.turn[at], self.top[at]
        hand, beats = self.held[at, seat], self.laws.beats[at, top]
        offered = np.zeros((len(at), len(MOVES)), np.bool_)
        offered[:, :PASS] = as_flags(as_bits(hand) & beats)
        offered[:, PASS] = top != PASS
        wild = np.flatnonzero(self.laws.on("wild_jokers")[at] & (hand[:, JOKER_RANK] > 0))
        offered[wild, _WILD] = (
            (beats[wild, None] & BIT[_WILD] > 0)
            & (hand[wild][:, RANK[_WILD]] >= COUNT[_WILD] - JOKERS[_WILD])
            & (hand[wild, JOKER_RANK, None] >= JOKERS[_WILD])
        )
        offered[self.must_open_low[at]] &= RANK == 0
        offered[self.owed[at, seat] > 0] &= COUNT == 1
        return offered

    def move(self, at: Array, moves: Array) -> None:
        """Make one offered move at each table."""
        gives = self.owed[at, self.turn[at]] > 0
        if gives.any():
            self._give(at[gives], moves[gives])
            at, moves = at[~gives], moves[~gives]
        self._note_what_it_shows(at, moves)
        plays = moves != PASS
        self.passed[at, self.turn[at]] = ~plays
        clears, skips = np.zeros((2, len(at)), np.bool_)
        clears[plays], skips[plays] = self._play(at[plays], moves[plays])
        self._move_on(at, clears, skips)

    def clockwise(self, at: Array) -> tuple[Array, Array]:
        """Return each table's seats, starting with the one in turn, and which of them exist."""
        seats = self.seats[at, None]
        return (self.turn[at, None] + SEATS) % seats, seats > SEATS

    def sight(self, at: Array) -> Sight:
        """Return what the seat in turn knows."""
        me, (seats, exists) = self.turn[at], self.clockwise(at)
        around = at[:, None], seats
        return Sight(
            laws=picked(self.laws, at),
            reversed=self.reversed[at],
            hand=self.held[at, me],
            unseen=self.unplayed[at] - self.held[at, me],
            received=self.received[at, me],
            given=self.given[at, me],
            owed=self.owed[at, me],
            top=self.top[at],
            run=self.run[at],
            seats=self.seats[at],
            first_open=self.best[at] == 0,
            counts=self.counts[around] * exists,
            passed=self.passed[around] & exists,
            on_top=(seats == self.top_seat[at, None]) & exists,
            standing=self.standing[around] * exists,
            plausible=self.plausible[around] * exists,
            surprises=self.surprises[around] * exists,
        )

    def _give(self, at: Array, moves: Array) -> None:
        self._hand_over(at, self.turn[at], RANK[moves])
        self.owed[at, self.turn[at]] -= 1
        self._ask_for_debts(at)

    def _ask_for_debts(self, at: Array) -> None:
        owing = (self.owed[at] > 0) * self.standing[at]
        self.turn[at] = np.where(owing.any(axis=1), owing.argmax(axis=1), self.leader[at])

    def _hand_over(self, at: Array, seat: Array, rank: Array) -> None:
        partner = self.partner[at, seat]
        self._part_with(at, seat, rank, np.ones(len(at), np.uint8))
        self.given[at, seat, rank] += 1
        self.received[at, partner, rank] += 1
        self.held[at, partner, rank] += 1
        self.counts[at, partner] += 1

    def _part_with(self, at: Array, seat: Array, rank: Array, count: Array) -> None:
        self.held[at, seat, rank] -= count
        self.counts[at, seat] -= count
        known = at, self.partner[at, seat], rank
        self.given[known] -= np.minimum(self.given[known], count * (self.standing[at, seat] != 0))

    def _note_what_it_shows(self, at: Array, moves: Array) -> None:
        who = at, self.turn[at]
        self.surprises[who] += BIT[moves] & ~self.plausible[who] > 0
        self.plausible[who] &= ~with_larger(self.laws.beats[at, self.top[at]] & CHEAPER[moves])

    def _play(self, at: Array, moves: Array) -> tuple[Array, Array]:
        """Put cards on the pile. Say where that clears it, and where it skips a seat."""
        laws, seat, rank, played = self.laws, self.turn[at], RANK[moves], BIT[moves]
        under = self.run[at] * (RANK[self.top[at]] == rank)
        clears = laws.clears[at, 1 * self.reversed[at], under] & played > 0
        jokers = JOKERS[moves]
        self._put_down(at, seat, rank, COUNT[moves] - jokers)
        if (wild := jokers > 0).any():
            self._put_down(at[wild], seat[wild], np.full(wild.sum(), JOKER_RANK), jokers[wild])
        self.top[at], self.top_seat[at], self.run[at] = PLAIN[moves], seat, under + COUNT[moves]
        self.must_open_low[at] = False
        self.passed[at[laws.on("open_pass")[at]]] = False
        if (out := self.counts[at, seat] == 0).any():
            demoted = laws.demotes[at] & (played | BIT[4 * JOKER_RANK] * wild) > 0
            self._go_out(at[out], seat[out], demoted[out])
        if (revolts := laws.revolts[at] & played > 0).any():
            self._revolt(at[revolts])
        return clears, laws.skips[at] & (under > 0)

    def _put_down(self, at: Array, seat: Array, rank: Array, count: Array) -> None:
        self._part_with(at, seat, rank, count)
        self.unplayed[at, rank] -= count

    def _go_out(self, at: Array, seat: Array, demoted: Array) -> None:
        self._demote(at[demoted], seat[demoted])
        home = at[~demoted]
        self.place[home, seat[~demoted]] = self.best[home]
        self.best[home] += 1

        home = home[self.laws.on("president_falls")[home] & (self.best[home] < self.worst[home])]
        rows, president = np.nonzero(
            (self.standing[home] == STANDING["president"])
            & (self.counts[home] > 0)
            & (self.best[home, None] == 1)
        )
        self._demote(home[rows], president)

        over = at[self.best[at] == self.worst[at]]
        self.place[over, self.counts[over].argmax(axis=1)] = self.best[over]

    def _demote(self, at: Array, seat: Array) -> None:
        self.place[at, seat] = self.worst[at]
        self.worst[at] -= 1
        self.held[at, seat] = self.counts[at, seat] = 0

    def _revolt(self, at: Array) -> None:
        self.reversed[at] ^= True
        self.top[at] = TURNED_MOVE[self.top[at]]
        self.plausible[at] = turned(self.plausible[at])
        for cards in (self.held, self.unplayed, self.received, self.given):
            cards[at] = cards[at][..., TURNED_RANK]

    def _move_on(self, at: Array, clears: Array, skips: Array) -> None:
        # Seats are taken in order from the one on top, since the turn may not go past it.
        circle = (self.top_seat[at, None] + SEATS) % ONE_PACK_SEATS
        so_far = (self.turn[at] - self.top_seat[at]) % ONE_PACK_SEATS
        holding = self.counts[at[:, None], circle] > 0
        waiting = holding & ~self.passed[at[:, None], circle] & (so_far[:, None] < SEATS)
        rows = np.arange(len(at))
        waiting[rows, waiting.argmax(axis=1)] &= ~skips
        clears = clears | ~waiting.any(axis=1)
        self.turn[at] = circle[rows, np.where(clears[:, None], holding, waiting).argmax(axis=1)]
        at = at[clears]
        self.top[at], self.top_seat[at], self.run[at], self.passed[at] = PASS, -1, 0, False
