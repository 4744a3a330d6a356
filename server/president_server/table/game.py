"""The present hand, with its moves and its asks numbered."""

from collections.abc import Iterator
from typing import Final

from president_protocol.messages import Phase, Update
from president_rules import Hand

from ..storage.saved import SavedDeal, SavedMove, read_moves

FIRST_ASK: Final = 1
"""The id of the ask for the first deal. Who gets it is the table's business."""


class Game:
    """The hidden state of a table. It changes only by `start` and `make`, live and on restoring."""

    def __init__(self) -> None:
        self.seq = 0
        self.deal: SavedDeal | None = None
        self.moves = ""
        self.hand: Hand | None = None
        self.asks: dict[int, int] = {}
        """The id of each seat's open ask. Asks are numbered in order, one for each move."""

    @property
    def phase(self) -> Phase:
        return self.hand.phase if self.hand else "waiting"

    @property
    def hand_no(self) -> int:
        return self.hand.number if self.hand else 0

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

    def replay(self, deal: SavedDeal, moves: str) -> Iterator[SavedMove]:
        """Play a saved hand again, and yield each move just before it is made."""
        self.start(deal)
        for move in read_moves(moves):
            yield move
            self.make(move)

    def restore(self, deal: SavedDeal, moves: str) -> None:
        for _ in self.replay(deal, moves):
            pass

    def question(self, seat: int) -> Update:
        """All that a bot or the coach is given: what a person returning to this seat would get."""
        assert self.hand is not None
        return self.hand.update(seat, self.asks[seat], self.seq)
