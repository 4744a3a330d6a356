"""The order in which bots move when nothing races: any that can complete four go first."""

from msgspec import Struct

from president_protocol.messages import Move, Pass
from president_rules import Hand


class Turn(Struct, frozen=True, gc=False):
    hand: Hand
    completers: tuple[int, ...] = ()
    """The seats that have yet to be offered this chance to complete. Each is offered it once."""

    @property
    def seat(self) -> int:
        return (self.completers or self.hand.asked)[0]

    def after(self, move: Move) -> "Turn":
        hand = self.hand.apply(self.seat, move)
        return Turn(hand, self.completers[1:] if type(move) is Pass else hand.completers)
