"""The order in which bots move when nothing races: any that can complete four go first."""

from msgspec import Struct

from president_protocol.messages import Move, Pass
from president_rules import Hand


class Turn(Struct, frozen=True, gc=False):
    hand: Hand
    seat: int
    completers: tuple[int, ...]
    """The seats that have yet to be offered this chance to complete. Each is offered it once."""

    @staticmethod
    def first(hand: Hand) -> "Turn":
        return Turn(hand, hand.asked[0], ())

    def after(self, move: Move) -> "Turn":
        hand = self.hand.apply(self.seat, move)
        completers = self.completers[1:] if type(move) is Pass else hand.completers
        return Turn(hand, (completers or hand.asked)[0], completers)
