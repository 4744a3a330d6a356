"""An award for each player of an evening. Two get the same one only if no other fits."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from heapq import nlargest
from itertools import groupby, pairwise
from typing import Final, NamedTuple, TypeAlias

from attrs import Factory, define

from president_protocol.messages import Award, Title

from ..storage.finished import Deeds


class Placing(NamedTuple):
    hand_no: int
    title: Title
    ahead: int
    behind: int
    """How many finished ahead of them, and behind."""


@define
class Performance:
    """One player's evening. Someone who left in mid-hand has deeds in it, but no place."""

    placings: list[Placing] = Factory(list)
    deeds: list[Deeds] = Factory(list)


def _steps(own: Performance) -> list[tuple[Placing, Placing]]:
    return [(a, b) for a, b in pairwise(own.placings) if b.hand_no == a.hand_no + 1]


def _comebacks(own: Performance) -> int:
    return sum((a.title, b.title) == ("loser", "president") for a, b in _steps(own))


def _presidencies(own: Performance) -> list[int]:
    return [hand.hand_no for hand in own.placings if hand.title == "president"]


def _longest_reign(own: Performance) -> int:
    runs = groupby(number - index for index, number in enumerate(_presidencies(own)))
    return max((len(list(run)) for _, run in runs), default=0)


def _never_last(own: Performance) -> int:
    return 0 if any(hand.title == "loser" for hand in own.placings) else len(own.placings)


def _climbs(own: Performance) -> int:
    """The grid shows titles, so it takes a higher one. A seat more or fewer makes no climb."""
    return sum(
        b.title != a.title and b.ahead < a.ahead and b.behind > a.behind for a, b in _steps(own)
    )


# Each kind, from the rarest: how it is counted, and the least count that is worth a mention. An
# award says only what its count says, so it is true whoever gets it, and none is for doing badly.
_KINDS: Final[dict[str, tuple[Callable[[Performance], int], int]]] = {
    "comeback": (_comebacks, 1),
    "reign": (_longest_reign, 3),
    "president": (lambda own: len(_presidencies(own)), 1),
    "revolutions": (lambda own: sum(hand.revolutions for hand in own.deeds), 1),
    "steady": (_never_last, 3),
    "climbs": (_climbs, 1),
    "big_set": (lambda own: max((hand.biggest_set for hand in own.deeds), default=0), 3),
    "jokers": (lambda own: sum(hand.jokers for hand in own.deeds), 1),
    "piles": (lambda own: sum(hand.piles for hand in own.deeds), 1),
    "hands": (lambda own: len(own.placings), 1),
}

_Earned: TypeAlias = Mapping[str, Mapping[str, int]]
"""For each kind, the count of each player of whom it is true."""


def president_of(evening: Mapping[str, Performance]) -> str | None:
    """Who was President most often. A tie goes to the latest."""
    wins = [(len(won), won[-1], key) for key, own in evening.items() if (won := _presidencies(own))]
    return max(wins)[-1] if wins else None


def awards(
    evening: Mapping[str, Performance], tiers: Sequence[Sequence[str]], *, whole: bool
) -> dict[str, Award]:
    """An award for each player in `tiers`. The first tier has the first pick of the kinds."""
    given: dict[str, Award] = {}
    if president := president_of(evening):
        given[president] = Award("president", len(_presidencies(evening[president])))
    # "Never the Loser" cannot be said of an evening whose first hands are no longer kept.
    kinds = {kind: how for kind, how in _KINDS.items() if whole or kind != "steady"}
    for tier in tiers:
        waiting = [key for key in tier if key not in given]
        earned = {
            kind: {key: n for key in waiting if (n := count(evening[key])) >= least}
            for kind, (count, least) in kinds.items()
        }
        used = Counter(award.kind for award in given.values())
        picks = _matched({kind: counts for kind, counts in earned.items() if not used[kind]})
        used.update(picks.values())
        for key in waiting:
            if key not in picks and (true := [kind for kind in earned if key in earned[kind]]):
                picks[key] = min(true, key=used.__getitem__)
                used[picks[key]] += 1
            kind = picks.get(key)
            given[key] = Award(kind, earned[kind][key]) if kind else Award("newcomer", 0)
    return given


def _matched(earned: _Earned) -> dict[str, str]:
    """Give out as many kinds as can be, the rarest first, each to whoever has most of it."""
    best = {kind: nlargest(len(earned), by, by.__getitem__) for kind, by in earned.items()}
    picks: dict[str, str] = {}

    def place(kind: str, asked: set[str]) -> bool:
        """Find this kind a player, if need be by finding another for that player's kind."""
        for key in sorted(best[kind], key=picks.__contains__):
            if key not in asked:
                asked.add(key)
                if key not in picks or place(picks[key], asked):
                    picks[key] = kind
                    return True
        return False

    for kind in earned:
        place(kind, set())
    return picks
