"""The present hand, with its moves and its asks numbered."""

from collections.abc import Iterator

from attrs import evolve
from msgspec import Struct

from president_protocol.messages import MAX_SEATS, Pass, Phase, Update
from president_rules import Hand

from ..storage.moves import Gap, SavedMove, read_moves
from ..storage.saved import Opening, SavedDeal, SavedHandover


class Checkpoint(Struct, frozen=True):
    """A moment of the present hand, to go back to."""

    seq: int
    moves: str
    hand: Hand
    top_seq: int


class Game:
    """A table's cards. The same methods play a live hand and restore a saved one."""

    def __init__(self, opening: Opening | None = None) -> None:
        self.opening = opening
        self.seq = opening.seq if opening else 0
        self.deal: SavedDeal | None = None
        self.moves = ""
        self.hand: Hand | None = None
        self.phase: Phase = "waiting"
        self.is_on = False
        """Whether cards are in play."""
        self.asks: dict[int, int] = {}
        """The id of each seat's open ask. Asks are numbered in order, one for each `seq`."""
        self.top_seq = 0
        """The `seq` of the latest move other than a pass. Each chance's id is made from it."""
        self.chances: dict[int, int] = {}
        """The id of each seat's optional ask, to complete four out of turn. These are secret."""

    @property
    def hand_no(self) -> int:
        return self.hand.number if self.hand else 0

    @property
    def first_hand(self) -> int:
        """The number with which this evening began, or will begin."""
        begun = self.deal or self.opening
        return begun.first_hand if begun else 1

    @property
    def next_hand_no(self) -> int:
        return self.hand.number + 1 if self.hand else self.first_hand

    def start(self, deal: SavedDeal) -> None:
        hand, self.opening = self._hold(deal.dealt()), None
        self.deal, self.seq, self.moves = deal, deal.seq, ""
        self.top_seq, self.chances = deal.seq, {}
        self.asks = {seat: deal.seq + n for n, seat in enumerate(hand.asked, 1)}

    def next_evening(self) -> "Game":
        """A hand in play is dropped, and the next one takes its number. Asks keep counting up."""
        first_hand = self.hand_no if self.is_on else self.next_hand_no
        return Game(Opening(max(self.seq + 1, *self.asks.values()), first_hand))

    def make(self, move: SavedMove) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        assert self.hand is not None
        hand = self._hold(self.hand.apply(move.seat, move.move))
        self.seq += 1
        self.moves += move.spelled()
        if type(move.move) is not Pass:
            self.top_seq = self.seq
        if hand.phase == "exchange":
            self.asks = {seat: self.asks[seat] for seat in hand.asked}
        else:
            self._ask(hand)

    def checkpoint(self) -> Checkpoint:
        assert self.hand is not None
        return Checkpoint(self.seq, self.moves, self.hand, self.top_seq)

    def chance_id(self, seat: int) -> int:
        """The id with which this seat could complete four, if it had the cards.

        It is negative, so that a chance uses up none of the ids that other seats see.
        """
        return -(self.top_seq * MAX_SEATS + seat)

    def is_chance(self, seat: int, ask_id: int) -> bool:
        """Whether this is the id of a chance that is still open, on the seat's turn or not."""
        return (
            ask_id == self.chance_id(seat)
            and self.hand is not None
            and self.hand.can_complete(seat)
        )

    def racing(self) -> set[tuple[int, int]]:
        """Under `completion`, each seat that could make the next move, with its ask's id."""
        if not (self.hand and self.hand.rules.completion and self.hand.phase == "play"):
            return set()
        able = filter(self.hand.can_complete, range(len(self.hand.held)))
        return {*self.asks.items(), *((seat, self.chance_id(seat)) for seat in able)}

    def hand_over(self, seat: int, bot: str) -> None:
        """From here on, a bot plays the cards of someone who has left."""
        if self.deal and self.hand and self.is_on:
            handover = SavedHandover(seat, len(self.hand.events), bot)
            self.deal = evolve(self.deal, handovers=(*self.deal.handovers, handover))

    def take_back(self, to: Checkpoint) -> None:
        """Undo the moves since then. `seq` still rises, so no ask's id is used twice."""
        assert self.deal is not None
        gap = Gap(self.seq + 1 - to.seq)
        self.seq, self.moves, self.top_seq = to.seq, to.moves, to.top_seq
        self._hold(to.hand)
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
        return self.hand.update(seat, self.asks.get(seat) or self.chances[seat], self.seq)

    def _hold(self, hand: Hand) -> Hand:
        self.hand, self.phase, self.is_on = hand, hand.phase, hand.phase != "over"
        return hand

    def _skip(self, gap: Gap) -> None:
        assert self.hand is not None
        self.seq += gap.seqs
        self.moves += gap.spelled()
        self._ask(self.hand)

    def _ask(self, hand: Hand) -> None:
        self.asks = {hand.asked[0]: self.seq + 1}
        if hand.rules.completion:
            self.chances = {seat: self.chance_id(seat) for seat in hand.completers}
