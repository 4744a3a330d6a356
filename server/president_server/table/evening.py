"""The evening so far, from its finished hands: the grid of titles, and an award for everyone."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Final, NamedTuple, TypeAlias

from msgspec.structs import replace

from president_protocol.messages import Award, Headline, Player, Result, Results, Title
from president_rules import titles_for

from ..storage.saved import BOT, Deeds, FinishedHand, Sitter
from .headlines import headlines

_Who: TypeAlias = int | str
"""A person's id, or a bot's name."""


class _Played(NamedTuple):
    """One hand of one player's."""

    hand_no: int
    place: int
    title: Title
    deeds: Deeds


def _steps(hands: Sequence[_Played]) -> list[tuple[_Played, _Played]]:
    return [(a, b) for a, b in pairwise(hands) if b.hand_no == a.hand_no + 1]


def _comebacks(hands: Sequence[_Played]) -> int:
    return sum((a.title, b.title) == ("loser", "president") for a, b in _steps(hands))


def _longest_reign(hands: Sequence[_Played]) -> int:
    reigns = [hand.hand_no for hand in hands if hand.title == "president"]
    runs = groupby(number - index for index, number in enumerate(reigns))
    return max((len(list(run)) for _, run in runs), default=0)


def _never_last(hands: Sequence[_Played]) -> int:
    return 0 if any(hand.title == "loser" for hand in hands) else len(hands)


# Each kind, from the rarest: how it is counted, and the least count that is worth a mention. An
# award says only what its count says, so it is true whoever gets it, and none is for doing badly.
_AWARDS: Final[dict[str, tuple[Callable[[Sequence[_Played]], int], int]]] = {
    "comeback": (_comebacks, 1),
    "reign": (_longest_reign, 3),
    "president": (lambda hands: sum(hand.title == "president" for hand in hands), 1),
    "revolutions": (lambda hands: sum(hand.deeds.revolutions for hand in hands), 1),
    "steady": (_never_last, 3),
    "climbs": (lambda hands: sum(b.place < a.place for a, b in _steps(hands)), 1),
    "big_set": (lambda hands: max(hand.deeds.biggest_set for hand in hands), 3),
    "jokers": (lambda hands: sum(hand.deeds.jokers for hand in hands), 1),
    "piles": (lambda hands: sum(hand.deeds.piles for hand in hands), 1),
}


def results(
    packed: tuple[bytes, ...], people: tuple[Sitter, ...], first_hand: int, me: Sitter | None
) -> Results:
    """`people` are those at the table now. Anyone else goes by the last name they played under."""
    everyones, rows = _results(packed, people, first_hand)
    return replace(everyones, you=rows[me.id] if me else None)


# When a hand ends, every screen at its table asks at once.
@lru_cache(maxsize=4)
def _results(
    packed: tuple[bytes, ...], people: tuple[Sitter, ...], first_hand: int
) -> tuple[Results, Mapping[_Who, int]]:
    hands = [FinishedHand.unpack(hand) for hand in packed]
    sitters = [*(sitter for hand in hands for sitter in hand.deal.seats), *people]
    latest = {_who(sitter): sitter for sitter in sitters}
    rows = {who: row for row, who in enumerate(latest)}

    told: list[Headline] = []
    for first, of_one in groupby(hands, lambda hand: hand.deal.first_hand):
        evening = list(of_one)
        rankings = ([_who(hand.deal.seats[seat]) for seat in hand.order] for hand in evening)
        told += headlines(rankings, whole=evening[0].deal.hand_no == first)

    listed = []
    played: dict[_Who, list[_Played]] = {person.id: [] for person in people}
    for hand, headline in zip(hands, told, strict=True):
        deal, titles = hand.deal, titles_for(hand.order)
        names = tuple(sitter.name for sitter in deal.seats)
        players = tuple(rows[_who(sitter)] for sitter in deal.seats)
        listed.append(
            Result(deal.hand_no, names, hand.order, deal.rules, titles, players, headline)
        )
        for place, seat in enumerate(hand.order if deal.hand_no >= first_hand else ()):
            entry = _Played(deal.hand_no, place, titles[seat], hand.deeds[seat])
            played.setdefault(_who(deal.seats[seat]), []).append(entry)

    # People and bots are judged apart, so that no bot takes the best thing to say of a person.
    awards = _awards({who: own for who, own in played.items() if isinstance(who, int)})
    awards |= _awards({who: own for who, own in played.items() if isinstance(who, str)})
    grid = tuple(Player(s.name, s.id == BOT, awards.get(who)) for who, s in latest.items())
    return Results(tuple(listed), grid, first_hand=first_hand), rows


def _who(sitter: Sitter) -> _Who:
    return sitter.name if sitter.id == BOT else sitter.id


def _awards(played: Mapping[_Who, Sequence[_Played]]) -> dict[_Who, Award]:
    """Give each kind to whoever has most of it, and repeat kinds only if someone still has none."""
    counts = {
        kind: {who: n for who, hands in played.items() if hands and (n := count(hands)) >= least}
        for kind, (count, least) in _AWARDS.items()
    }
    given: dict[_Who, Award] = {}
    for _ in played:
        for kind, earned in counts.items():
            if waiting := [who for who in earned if who not in given]:
                best = max(waiting, key=earned.__getitem__)
                given[best] = Award(kind, earned[best])
    for who, hands in played.items():
        given.setdefault(who, Award("hands", len(hands)) if hands else Award("newcomer", 0))
    return given
