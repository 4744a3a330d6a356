"""Why the hint was better, where that can be shown from the cards that the seat could see.

Each function here states one fact about the two moves, and returns the values that its sentence
names, or None if it does not hold. Its name is the `reason` on the wire.
"""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from president_protocol.cards import JOKER
from president_protocol.messages import Cards, Event, GiveAsk, Params, View

from .consequences import HIGH, LOW, Gift, Turn

Fact: TypeAlias = Params | None


def reason_for(
    cards: Cards, best: Cards, view: View, history: Sequence[Event]
) -> tuple[str, Params | None] | None:
    """Return the first reason that holds against `cards`, and its params."""
    if isinstance(view.ask, GiveAsk):
        gifts = Gift(cards, view), Gift(best, view)
        facts = ((reason.__name__, reason(*gifts)) for reason in FOR_GIFTS)
    else:
        turns = Turn(cards, view, history), Turn(best, view, history)
        facts = ((reason.__name__, reason(*turns)) for reason in FOR_TURNS)
    return next(((name, fact or None) for name, fact in facts if fact is not None), None)


def _set(rank: str, count: int) -> Params:
    return {"rank": rank, "count": count}


def go_out(made: Turn, best: Turn) -> Fact:
    """The hint was the whole hand."""
    falls = best.demotes(JOKER if best.jokers else best.rank)
    return _set(best.rank, best.count) if not best.left and not falls else None


def way_out(made: Turn, best: Turn) -> Fact:
    """Nobody could beat the hint, and one more play would then have been the last."""
    if best.has_sure_way_out and made.left and not made.has_sure_way_out:
        return _set(*next(iter(best.left.items())))
    return None


def stranded(made: Turn, best: Turn) -> Fact:
    """Going out on any of the cards that are left would demote."""
    return {} if made.is_stranded and not best.is_stranded else None


def revolution(made: Turn, best: Turn) -> Fact:
    """The move was a revolution, when most of the other cards were strong."""
    return {} if made.reverses and not best.reverses and made.share_left(HIGH) > 0.5 else None


def missed_revolution(made: Turn, best: Turn) -> Fact:
    """The hint was a revolution, when most of the other cards were weak."""
    return {} if best.reverses and not made.reverses and best.share_left(LOW) > 0.5 else None


def last_card(made: Turn, best: Turn) -> Fact:
    """A rival's last card could go on the move more easily than on the hint."""
    view = made.view
    seats = [seat for seat in made.rivals_still_in if view.counts[seat] == 1]
    if seats and made.count == 1 and best.count and made.left:
        easy, hard = ({play for play in turn.answers if play.count == 1} for turn in (made, best))
        if hard < easy:
            return {"seat": seats[0]}
    return None


def fewer(made: Turn, best: Turn) -> Fact:
    """The move spent more trumps than the hint did."""
    more = made.count - made.jokers > best.count and not best.jokers
    if made.rank == best.rank == made.trump and more and made.view.pile:
        return _set(best.rank, best.count)
    return None


def strong_first(made: Turn, best: Turn) -> Fact:
    """Of two last sets, the weaker went first."""
    is_swap = list(best.left) == [made.rank] and list(made.left) == [best.rank]
    if is_swap and made.strength < best.strength and len(best.answers) < len(made.answers):
        return None if best.demotes(made.rank) else _set(made.rank, best.left[made.rank])
    return None


def spent_high(made: Turn, best: Turn) -> Fact:
    """The move used one of the five highest ranks, and the hint kept it."""
    is_kept = made.strength > best.strength and not (made.rank == JOKER and best.jokers)
    if made.left and is_kept and made.rank in made.order[-5:]:
        return {"rank": made.rank}
    return None


def split(made: Turn | Gift, best: Turn | Gift) -> Fact:
    """The move broke up a set, and the hint broke up none."""
    return _set(*made.splits[0]) if made.splits and not best.splits else None


def sure_lead(made: Turn, best: Turn) -> Fact:
    """Nobody could beat the hint."""
    return {} if best.keeps_lead and made.left and not made.keeps_lead else None


def shed(made: Turn, best: Turn) -> Fact:
    """The hint got rid of a whole weak set, where the move passed or played higher."""
    is_whole = best.count and best.rank not in best.left
    if is_whole and best.strength in LOW and (not made.count or made.strength > best.strength):
        return _set(best.rank, best.count - best.jokers)
    return None


def gave_high(made: Gift, best: Gift) -> Fact:
    """The gift had a card of the three highest ranks, and the hint kept them all."""
    high = [rank for rank in (JOKER, "2", "A") if rank in made.given]
    return {"rank": high[0]} if high and not best.given.keys() & {JOKER, "2", "A"} else None


def lone_cards(made: Gift, best: Gift) -> Fact:
    """The gift was a pair, and the hint was two cards that had no partner."""
    return {} if 2 in made.given.values() and best.is_lone else None


# The surest come first.
FOR_TURNS: Final[Sequence[Callable[[Turn, Turn], Fact]]] = (
    go_out,
    way_out,
    stranded,
    revolution,
    missed_revolution,
    last_card,
    fewer,
    strong_first,
    spent_high,
    split,
    sure_lead,
    shed,
)
FOR_GIFTS: Final[Sequence[Callable[[Gift, Gift], Fact]]] = (gave_high, split, lone_cards)
