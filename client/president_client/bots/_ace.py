"""🏆 Ace: keeps a joker in reserve, and plays against whoever is close to going out."""

from collections.abc import Sequence
from typing import Final

from president_protocol.cards import Card, by_rank, strength
from president_protocol.messages import Event, GiveAsk, Option, PlayAsk, View
from president_protocol.player import Bot

from ._duel import duel
from ._holding import Holding
from ._solving import keep_the_win

RESERVE: Final = dict(zip(map(strength, "QKA2X"), (2, 2, 2, 1, 0), strict=True))
"""Strong cards, each kept until no more than this many low sets lack a high card to buy their lead.

They are named by the usual order here. In a revolution, the same strengths are other ranks.
"""

LOWEST_TO_SPLIT: Final = strength("J")

CROWD: Final = 5
"""Among this many rivals, the one place saved by stopping someone is not worth a high card."""

ENDING: Final = 7
"""A single rival with more cards than this is too far from home to be raced."""

SET_WORTH: Final = 8
"""In the exchange, being one of a set is worth this many ranks."""


class Ace(Bot):
    """Saves its high cards for one run home, unless a rival is about to go out.

    It remembers nothing until a single rival is left, with few cards. Then it counts them.
    """

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        mine, rivals = Holding(view, ask), _rivals(view)
        usual = mine.wild_way_out() or _by_habit(view, mine, mine.plays, rivals)
        if len(rivals) > 1:
            return usual
        moves = (*sorted(ask.plays, key=lambda play: play.jokers > 0), None)
        others = [move for move in moves if move != usual and (move or ask.can_pass)]
        return keep_the_win(view, history, [usual, *others])

    def give(self, view: View, ask: GiveAsk, history: Sequence[Event]) -> Sequence[Card]:
        held = by_rank(view.hand)

        def worth(card: Card) -> int:
            return strength(card) + SET_WORTH * (len(held[card[0]]) > 1)

        return sorted(view.hand, key=worth)[: ask.count]


def _by_habit(
    view: View, mine: Holding, plays: list[Option], rivals: dict[int, int]
) -> Option | None:
    if mine.must_end_plain():
        plays = mine.high(plays)
    if not plays or (len(mine.sets) == 1 and mine.is_whole(plays[-1])):
        return plays[-1] if plays else None
    if len(rivals) == 1:
        ((seat, cards),) = rivals.items()
        if cards <= ENDING or len(mine.sets) <= 2:
            return duel(mine, plays, cards, unopposed=view.passed[seat])
    return _follow(view, mine, plays, rivals) if view.pile else _lead(mine, plays, rivals)


def _lead(mine: Holding, plays: list[Option], rivals: dict[int, int]) -> Option:
    sets = [play for play in plays if play.rank in mine.plain and mine.is_whole(play)]
    if len(sets) <= 1 and (high := mine.high(plays)):
        return high[0]  # Each one keeps the lead, and the last set then goes out unopposed.
    if 1 in rivals.values():
        # A last card cannot go on a pair. With only singles, the lowest can wait to be the last.
        return next((play for play in sets if play.count > 1), sets[:2][-1])
    return sets[0]


def _follow(
    view: View, mine: Holding, plays: list[Option], rivals: dict[int, int]
) -> Option | None:
    for play in plays:
        if play.rank in mine.plain and play.clears:
            return play  # A house rule gives it the lead without a high card.
    top_seat = view.pile[-1].seat
    danger = len(rivals) < CROWD and (1 in rivals.values() or rivals.get(top_seat) == 2)
    last_word = all(view.passed[seat] for seat in rivals if seat != top_seat)
    unpaid = sum(mine.strength(rank) not in RESERVE for rank in mine.sets) - mine.high_cards

    def affordable(play: Option) -> bool:
        ready = unpaid - mine.haste <= RESERVE.get(mine.strength(play.rank), unpaid)
        if play.rank not in mine.plain:
            return ready
        fits = mine.is_whole(play) or mine.strength(play.rank) >= LOWEST_TO_SPLIT
        return fits and (ready or last_word)

    def is_second_best(play: Option) -> bool:
        return play.rank not in mine.plain or not mine.is_whole(play)

    return min(plays if danger else filter(affordable, plays), key=is_second_best, default=None)


def _rivals(view: View) -> dict[int, int]:
    """How many cards each other seat holds, if it is still playing."""
    return {seat: count for seat, count in enumerate(view.counts) if count and seat != view.seat}
