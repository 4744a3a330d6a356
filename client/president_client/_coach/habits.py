"""The one kind of mistake that keeps costing a player, from notes that their own device keeps."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Final, Literal, Self

import msgspec
from msgspec import Meta, Struct

from president_protocol.messages import Habit, Judgement

from .grades import GONE_HANDS, HABIT_HANDS, HABIT_MOVES, OUTWEIGHS, REMEMBERED_HANDS

Kind = Literal["spending", "splitting", "passing", "hoarding", "finishing", "giving"]

_KINDS: Final[dict[str | None, Kind]] = {
    "spent_high": "spending",
    "fewer": "spending",
    "split": "splitting",
    "broke_run": "splitting",
    "shed": "hoarding",
    "demoted": "finishing",
    "stranded": "finishing",
    "go_out": "finishing",
    "way_out": "finishing",
    "strong_first": "finishing",
    "gave_high": "giving",
    "lone_cards": "giving",
}


# Notes come from a client. Within these bounds, the longest that we can write still fit a `review`.
_Count = Annotated[int, Meta(ge=0, le=999)]
_Cost = Annotated[float, Meta(ge=0, le=999)]


class _Noted(Struct, frozen=True, array_like=True):
    """One hand."""

    key: Annotated[int, Meta(ge=0, lt=2**32)]
    lapses: dict[Kind, tuple[_Count, _Cost]]
    """How many moves of each kind were mistakes, and the places that they cost."""

    def __post_init__(self) -> None:
        if any(cost != round(cost, 2) for _, cost in self.lapses.values()):
            raise ValueError("a cost has more decimals than we write")


class Notes(Struct, frozen=True):
    """To a client this is only text, which it keeps and sends back."""

    version: Literal[1] = 1
    hands: Annotated[tuple[_Noted, ...], Meta(max_length=REMEMBERED_HANDS)] = ()
    named: Kind | None = None
    gone: Kind | None = None
    """The habit that the latest hand saw the end of."""

    @classmethod
    def read(cls, text: str) -> Self:
        """Notes that are empty or spoiled begin again, since a review must not fail for them."""
        try:
            return msgspec.json.decode(text, type=cls)
        except (ValueError, RecursionError):
            return cls()

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()

    def has(self, key: int) -> bool:
        return any(hand.key == key for hand in self.hands)

    def with_hand(self, key: int, moves: Sequence[Judgement]) -> "Notes":
        hands = (*self.hands, _Noted(key, _lapses_in(moves)))[-REMEMBERED_HANDS:]
        if self.named and _has_gone(self.named, hands):
            # Or the old lapses would name it again at the first slip.
            kept = ({k: v for k, v in hand.lapses.items() if k != self.named} for hand in hands)
            return Notes(1, tuple(map(_Noted, (hand.key for hand in hands), kept)), gone=self.named)

        costs: dict[Kind, float] = {}
        for hand in hands:
            for kind, (_, cost) in hand.lapses.items():
                if kind == self.named or _is_habit(kind, hands):
                    costs[kind] = costs.get(kind, 0) + cost * (
                        OUTWEIGHS if kind == self.named else 1
                    )
        return Notes(1, hands, max(costs, key=costs.__getitem__, default=None))

    @property
    def habit(self) -> Habit | None:
        if self.gone:
            return Habit(self.gone, 0, GONE_HANDS, gone=True)
        if self.named:
            return Habit(self.named, sum(_counts(self.named, self.hands)), len(self.hands))
        return None


def kind_of(move: Judgement) -> Kind | None:
    """The habit that a mistake made with no help would be a case of."""
    if not move.grade or move.helped:
        return None
    return _KINDS.get(move.reason) if move.cards else "passing"


def _lapses_in(moves: Sequence[Judgement]) -> dict[Kind, tuple[int, float]]:
    counts = Counter(kind for move in moves if (kind := kind_of(move)))
    return {
        kind: (count, round(sum(move.cost for move in moves if kind_of(move) == kind), 2))
        for kind, count in counts.items()
    }


def _counts(kind: Kind, hands: Sequence[_Noted]) -> list[int]:
    return [hand.lapses[kind][0] for hand in hands if kind in hand.lapses]


def _is_habit(kind: Kind, hands: Sequence[_Noted]) -> bool:
    counts = _counts(kind, hands)
    return sum(counts) >= HABIT_MOVES and len(counts) >= HABIT_HANDS and not _has_gone(kind, hands)


def _has_gone(kind: Kind, hands: Sequence[_Noted]) -> bool:
    return len(hands) >= GONE_HANDS and sum(_counts(kind, hands[-GONE_HANDS:])) <= 1
