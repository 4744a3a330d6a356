"""🏆 Ace: keeps a joker in reserve, and plays against whoever is close to going out."""

from collections.abc import Sequence
from typing import Final

from president_protocol.cards import Card, strength
from president_protocol.messages import Event, GiveAsk, Option, PlayAsk, View

from ._duel import duel
from ._holding import Holding
from ._scout import Scout
from ._solving import Ending

RESERVE: Final = dict(zip(map(strength, "QKA2X"), (2, 2, 2, 1, 0), strict=True))
"""Strong cards, each kept until at most this many low groups lack a high card to buy their lead.

They are named by the usual order here. In a revolution, the same strengths are other ranks.
"""

LOWEST_TO_SPLIT: Final = strength("J")

CROWD: Final = 5
"""Among this many rivals, the one place saved by stopping someone is not worth a high card."""

ENDING: Final = 7
"""A single rival with more cards than this is too far from home to be raced."""

SET_WORTH: Final = 8
"""In a gift, being one of a set or a run is worth this many ranks."""

FEW: Final = 12
EFFORT: Final = 20_000
"""The most cards that it works out an ending for, in both hands, and the most moves it tries."""


class Ace(Scout):
    """Saves its high cards for one run home, unless a rival is about to go out.

    It remembers nothing until a single rival is left, with few cards. Then it counts them.
    """

    def play(self, view: View, ask: PlayAsk, history: Sequence[Event]) -> Option | None:
        if not ask.plays:
            return None
        mine, rivals = Holding(view), _rivals(view)
        usual = mine.way_out(ask) or _by_habit(view, ask, mine, rivals)
        has_choice = len(ask.plays) + ask.can_pass > 1
        if has_choice and (ending := Ending.of(view, history, FEW, EFFORT)):
            plays = sorted(ask.plays, key=lambda play: play.jokers > 0)
            return ending.first_to_win([usual, *plays, *[None] * ask.can_pass])
        return usual

    def give(self, view: View, ask: GiveAsk, history: Sequence[Event]) -> Sequence[Card]:
        mine = Holding(view)
        return mine.least_wanted(
            ask, lambda card: mine.strength(card[0]) + SET_WORTH * mine.is_grouped(card)
        )


def _by_habit(view: View, ask: PlayAsk, mine: Holding, rivals: dict[int, int]) -> Option | None:
    plays = mine.sparing_the_last(mine.plays(ask), ask)
    if not plays or plays[-1].count == len(view.hand):
        return plays[-1] if plays else None
    if len(rivals) == 1:
        ((seat, cards),) = rivals.items()
        if cards <= ENDING or len(mine.groups()) <= 2:
            return duel(mine, plays, cards, unopposed=view.passed[seat])
    return _follow(view, mine, plays, rivals) if view.pile else _lead(mine, plays, rivals)


def _lead(mine: Holding, plays: list[Option], rivals: dict[int, int]) -> Option:
    groups = [play for play in plays if mine.is_plain(play) and mine.is_whole(play)]
    if len(groups) <= 1 and (high := mine.high(plays)):
        return high[0]  # Each one keeps the lead, and the last group then goes out unopposed.
    if groups and 1 in rivals.values():
        # A last card cannot go on a pair. With only singles, the lowest can wait to be the last.
        return next((play for play in groups if play.count > 1), groups[:2][-1])
    return (groups or plays)[0]


def _follow(
    view: View, mine: Holding, plays: list[Option], rivals: dict[int, int]
) -> Option | None:
    for play in plays:
        if (play.clears or play.gives or play.discards) and mine.is_plain(play):
            return play  # A house rule gives it the lead, or sheds more, without a high card.
    top_seat = view.pile[-1].seat
    danger = len(rivals) < CROWD and (1 in rivals.values() or rivals.get(top_seat) == 2)
    last_word = all(view.passed[seat] for seat in rivals if seat != top_seat)
    unpaid = mine.groups_below(min(RESERVE)) - mine.high_cards - mine.haste

    def affordable(play: Option) -> bool:
        ready = unpaid <= RESERVE.get(mine.strength(play.rank), unpaid)
        if not mine.is_plain(play):
            return ready
        fits = mine.is_whole(play) or mine.strength(play.rank) >= LOWEST_TO_SPLIT
        return fits and (ready or last_word)

    def is_second_best(play: Option) -> bool:
        return not (mine.is_plain(play) and mine.is_whole(play))

    return min(plays if danger else filter(affordable, plays), key=is_second_best, default=None)


def _rivals(view: View) -> dict[int, int]:
    """How many cards each other seat holds, if it is still playing."""
    return {seat: count for seat, count in enumerate(view.counts) if count and seat != view.seat}
