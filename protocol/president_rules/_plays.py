"""One play: what it beats, and what it does to the pile and to the seat that makes it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from president_protocol.cards import JOKER, PACK, RANKS, Card
from president_protocol.messages import Call, Cards, Offer, Option, Params, PileEntry

from ._house import USUAL, Rules

_REVERSED: Final = RANKS[-2::-1] + JOKER
_NO_JOKERS: Final = tuple(card for card in PACK if card[0] != JOKER)
OPENING: Final = Call("three_opens", rank="3")
MOST_AT_ONCE: Final = 4


class IllegalMove(Exception):
    """A move against the rules. The text is for people, and `reason` and `params` for programs."""

    def __init__(
        self, reason: str, message: str, *, call: Call | None = None, **params: int
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.call = call
        """The house rule but for which the move would be legal."""
        self.params: Params = {**params}


def pack(rules: Rules = USUAL) -> Cards:
    """The cards that are dealt, from low to high."""
    return _NO_JOKERS if rules.no_jokers else PACK


def ranks(reversed: bool = False) -> str:
    """Every rank from weak to strong, in the usual order or in a revolution's."""
    return _REVERSED if reversed else RANKS


def trump(reversed: bool = False) -> str:
    """The highest rank below the joker."""
    return ranks(reversed)[-2]


def legal_plays(
    cards: Iterable[Card], top: Option | None, rules: Rules = USUAL, reversed: bool = False
) -> tuple[Option, ...]:
    """Return the plays, with no wild joker, that `cards` could make on `top`, weakest first."""
    held = "".join([card[0] for card in cards])
    plays: tuple[Option, ...] = ()
    for rank, by_number_held in _allowed(top, rules, reversed):
        if rank in held:
            plays += by_number_held[held.count(rank)]
    return plays


@lru_cache(maxsize=4096)
def _allowed(
    top: Option | None, rules: Rules, reversed: bool
) -> list[tuple[str, list[tuple[Option, ...]]]]:
    """For each rank that can go on `top`, the plays of a seat that holds none to four of it."""
    allowed = []
    for rank in ranks(reversed):
        options = (Option(rank, count) for count in range(1, 5))
        if legal := [play for play in options if not fault(play, top, rules, reversed)]:
            allowed.append((rank, [tuple(p for p in legal if p.count <= n) for n in range(5)]))
    return allowed


def play_of(cards: Cards, rules: Rules) -> Option:
    """What these cards, from low to high, are as one play. Raises `IllegalMove`."""
    rank = cards[0][0]
    if cards[-1][0] == rank:
        return Option(rank, len(cards))
    if not rules.wild_jokers:
        raise IllegalMove("mixed_ranks", "Play cards of one rank only. A joker is not wild.")
    if any(card[0] not in (rank, JOKER) for card in cards):
        raise IllegalMove("mixed_ranks", "Play cards of one rank only, with or without jokers.")
    if len(cards) > MOST_AT_ONCE:
        raise IllegalMove("too_many", "Play four cards at most.", max=MOST_AT_ONCE)
    return Offer(rank, len(cards), jokers=sum(card[0] == JOKER for card in cards))


def wild_in(play: Option) -> int:
    """How many jokers stand for this play's rank."""
    return play.jokers if isinstance(play, Offer) else 0


def fault(
    play: Option, top: Option | None, rules: Rules, reversed: bool, opening: bool = False
) -> IllegalMove | None:
    """Say why a play is illegal, if it is. Both offering plays and judging them ask here.

    It is the `opening` if it is the first play of a first hand.
    """
    if opening and rules.three_opens and play.rank != OPENING.rank:
        return IllegalMove("must_open", "The first play must be of 3s.", call=OPENING)
    if play.rank == JOKER and play.count > 1:
        return IllegalMove("joker_alone", "A joker is played alone.")
    if top is None:
        return None
    order = ranks(reversed)
    rise = order.index(play.rank) - order.index(top.rank)
    if rise < 0 or (rise == 0 and not can_match(rules)):
        return IllegalMove("too_low", "Play a higher rank than the top of the pile, or pass.")
    counted = _counted(play, top, rules, reversed)
    any_count = rise and play.rank in (JOKER, trump(reversed)) and not counted
    if play.count != top.count and not any_count:
        wanted = "one card" if top.count == 1 else f"{top.count} cards"
        message = f"Play {wanted}, to match the top of the pile."
        return IllegalMove("wrong_count", message, call=counted, count=top.count)
    return None


def can_match(rules: Rules) -> bool:
    """Whether a play may equal the top one."""
    return rules.match or rules.match_skips


def calls(play: Option, top: Option | None, rules: Rules, reversed: bool) -> tuple[Call, ...]:
    """The house rules that shaped a legal play, and that no event of their own will tell of."""
    counted = top and top.count > 1 and _counted(play, top, rules, reversed)
    wild = (Call("wild_jokers", rank=play.rank),) if wild_in(play) else ()
    return (*wild, counted) if counted else wild


def _counted(play: Option, top: Option, rules: Rules, reversed: bool) -> Call | None:
    """The rule that holds these trumps to the top play's count."""
    held_to_it = rules.twos_match and play.rank == trump(reversed) != top.rank
    return Call("twos_match", rank=play.rank) if held_to_it else None


def clearing(
    play: Option, pile: Sequence[PileEntry] = (), rules: Rules = USUAL, reversed: bool = False
) -> str | None:
    """Say why `play` would clear `pile` at once, if it would: `joker`, or a rule's name."""
    return clears(play, on_top(pile, play.rank) if rules.four_clears else 0, rules, reversed)


def on_top(pile: Sequence[PileEntry], rank: str) -> int:
    """How many cards of this rank lie together on top of the pile."""
    count = 0
    for entry in pile[::-1]:
        if entry.cards and entry.cards[0][0] != rank:
            break
        count += len(entry.cards)
    return count


def clears(play: Option, under: int, rules: Rules, reversed: bool) -> str | None:
    """As `clearing`, for a play that lands on `under` cards of its own rank."""
    if play.rank == JOKER:
        return "joker"
    if rules.twos_clear and play.rank == trump(reversed):
        return "twos_clear"
    if rules.eights_clear and play.rank == "8":
        return "eights_clear"
    if rules.four_clears and under + play.count >= 4:
        return "four_clears"
    return None


def reverses(play: Option, rules: Rules) -> bool:
    """Whether this play is a revolution."""
    return rules.revolution and play.count == 4


def skips(play: Option, top: Option | None, rules: Rules) -> bool:
    """Whether this play on `top` costs the next seat its turn."""
    return rules.match_skips and top is not None and play.rank == top.rank


def demotes(last_play: Option, rules: Rules, reversed: bool) -> bool:
    """Whether a seat that goes out on this play is demoted for it."""
    unclean = last_play.rank in (trump(reversed), JOKER) or wild_in(last_play) > 0
    return rules.clean_finish and unclean
