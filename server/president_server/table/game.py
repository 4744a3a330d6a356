"""The present hand, with its moves and its asks numbered."""

from collections.abc import Iterator
from typing import Final

from attrs import evolve
from msgspec import Struct

from president_protocol.messages import Phase, Update
from president_rules import Hand

from ..storage.moves import Gap, SavedMove, read_moves
from ..storage.saved import SavedDeal, SavedHandover

FIRST_ASK: Final = 1
"""The id of the ask for the first deal. Who gets it is the table's business."""


class Mark(Struct, frozen=True):
    """A moment of the present hand, to go back to."""

    seq: int
    moves: str
    hand: Hand


class Game:
    """The hidden state of a table, live and on restoring. Only this file changes it."""

    def __init__(self) -> None:
        self.seq = 0
        self.deal: SavedDeal | None = None
        self.moves = ""
        self.hand: Hand | None = None
        self.asks: dict[int, int] = {}
        """The id of each seat's open ask. Asks are numbered in order, one for each `seq`."""

    @property
    def phase(self) -> Phase:
        return self.hand.phase if self.hand else "waiting"

    @property
    def hand_no(self) -> int:
        return self.hand.number if self.hand else 0

    @property
    def is_on(self) -> bool:
        """Whether cards are in play."""
        return self.phase in ("exchange", "play")

    def start(self, deal: SavedDeal) -> None:
        self.hand = deal.dealt()
        self.deal, self.seq, self.moves = deal, deal.seq, ""
        self.asks = {seat: deal.seq + n for n, seat in enumerate(self.hand.asked, 1)}

    def make(self, move: SavedMove) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        assert self.hand is not None
        self.hand = hand = move.made_in(self.hand)
        self.seq += 1
        self.moves += move.spelled()
        if hand.phase == "exchange":
            self.asks = {seat: self.asks[seat] for seat in hand.asked}
        else:
            self.asks = {hand.asked[0]: self.seq + 1}

    def hand_over(self, seat: int, bot: str) -> None:
        """From here on, a bot plays the cards of someone who has left."""
        if self.deal and self.hand and self.is_on:
            handover = SavedHandover(seat, len(self.hand.events), bot)
            self.deal = evolve(self.deal, handovers=(*self.deal.handovers, handover))

    def take_back(self, to: Mark) -> None:
        """Undo the moves since then. `seq` still rises, so no ask's id is used twice."""
        assert self.deal is not None
        gap = Gap(self.seq + 1 - to.seq)
        self.seq, self.moves, self.hand = to.seq, to.moves, to.hand
        self._skip(gap)
        if self.deal.handovers:
            events = len(to.hand.events)
            earlier = (evolve(each, at=min(each.at, events)) for each in self.deal.handovers)
            self.deal = evolve(self.deal, handovers=tuple(earlier))

    def replay(self, deal: SavedDeal, moves: str) -> Iterator[SavedMove]:
        """Play a saved hand again, and yield each move just before it is made."""
        self.start(deal)
        for move in read_moves(moves):
            if isinstance(move, Gap):
                self._skip(move)
            else:
                yield move
                self.make(move)

    def restore(self, deal: SavedDeal, moves: str) -> None:
        for _ in self.replay(deal, moves):
            pass

    def question(self, seat: int) -> Update:
        """All that a bot or the coach is given: what a person returning to this seat would get."""
        assert self.hand is not None
        return self.hand.update(seat, self.asks[seat], self.seq)

    def _skip(self, gap: Gap) -> None:
        assert self.hand is not None
        self.seq += gap.seqs
        self.moves += gap.spelled()
        self.asks = {self.hand.asked[0]: self.seq + 1}
