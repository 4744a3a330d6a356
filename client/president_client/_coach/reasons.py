"""Why the hint was better, where that can be shown from the cards that the seat could see.

Each function here states one fact about the two moves, and returns the values that its sentence
names, or None if it does not hold. Its name is the `reason` on the wire.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeAlias, TypeVarTuple

from president_protocol.messages import Cards, Event, GiveAsk, Params, View

from .consequences import HIGH, LOW, Gift, Move, Turn, turn_of

Fact: TypeAlias = Params | None
Reason: TypeAlias = tuple[str, Params | None]
_About = TypeVarTuple("_About")


def reason_for(cards: Cards, best: Cards, view: View, history: Sequence[Event]) -> Reason | None:
    """Return the first reason that holds against `cards`, and its params."""
    if isinstance(view.ask, GiveAsk):
        return first_of(FOR_GIFTS, Gift(cards, view), Gift(best, view))
    return first_of(FOR_TURNS, turn_of(cards, view, history), turn_of(best, view, history))


def first_of(reasons: Iterable[Callable[[*_About], Fact]], *about: *_About) -> Reason | None:
    facts = ((reason.__name__, reason(*about)) for reason in reasons)
    return next(((name, fact or None) for name, fact in facts if fact is not None), None)


def a_set(rank: str, count: int) -> Params:
    return {"rank": rank, "count": count}


def demoted(made: Turn, best: Turn) -> Fact:
    """The move went out on cards that demote, and the hint did not."""
    return {} if made.play.demotes and not best.falls else None


def stranded(made: Turn, best: Turn) -> Fact:
    """Going out on any of the cards that are left would demote."""
    return {} if made.is_stranded and not best.falls else None


def go_out(made: Turn, best: Turn) -> Fact:
    """The hint got rid of the whole hand."""
    return (
        a_set(best.rank, best.count)
        if best.goes_out and not (best.play.demotes or made.goes_out)
        else None
    )


def way_out(made: Turn, best: Turn) -> Fact:
    """Nobody could beat the hint, and one more play would then have been the last."""
    if best.last_set and best.keeps_lead and not (made.goes_out or made.has_sure_way_out):
        return a_set(*best.last_set) | best.clearing_rule
    return None


def revolution(made: Turn, best: Turn) -> Fact:
    """The move was a revolution, when most of the other cards were strong."""
    is_alone = made.revolts and not best.revolts
    return {} if is_alone and made.share_left(HIGH) > 0.5 else None


def missed_revolution(made: Turn, best: Turn) -> Fact:
    """The hint was a revolution, when most of the other cards were weak."""
    is_alone = best.revolts and not made.revolts
    return {} if is_alone and best.share_left(LOW) > 0.5 else None


def last_card(made: Turn, best: Turn) -> Fact:
    """A rival's last card could go on the move more easily than on the hint."""
    seat = best.last_card_seat
    if seat is not None and made.count == 1 and best.count and not made.goes_out:
        is_easier = best.cards_that_go(alone=True) < made.cards_that_go(alone=True)
        return {"seat": seat} if is_easier and not made.play.gives else None
    return None


def fewer(made: Turn, best: Turn) -> Fact:
    """The move spent more trumps than the hint did."""
    more = made.spent[made.trump] > best.count and not best.play.jokers
    if made.rank == best.rank == made.trump and more and made.view.pile:
        return a_set(best.rank, best.count)
    return None


def strong_first(made: Turn, best: Turn) -> Fact:
    """Of two last sets, the weaker went first."""
    is_swap = list(best.left) == [made.rank] and list(made.left) == [best.rank]
    is_safer = is_swap and made.strength < best.strength and len(best.answers) < len(made.answers)
    if is_safer and best.last_set:
        return a_set(*best.last_set) | (best.clearing_rule or best.ordering_rule)
    return None


def clears(made: Turn, best: Turn) -> Fact:
    """By a house rule, the hint would have cleared the pile."""
    is_alone = best.clearing_rule and not made.keeps_lead
    return best.clearing_rule if is_alone and not (best.goes_out or made.goes_out) else None


def spent_high(made: Turn, best: Turn) -> Fact:
    """The move used one of the five highest ranks, and the hint used nothing as high."""
    highest = max(map(best.order.index, best.spent), default=-1)
    if (
        not made.goes_out
        and made.precious
        and made.order.index(rank := made.precious[-1]) > highest
    ):
        return {"rank": rank} | (made.ordering_rule if rank != made.order[-1] else {})
    return None


def split(made: Move, best: Move) -> Fact:
    """The move broke up a set, and the hint broke up none."""
    return a_set(*made.splits[0]) if made.splits and not best.splits else None


def broke_run(made: Move, best: Move) -> Fact:
    """The move broke up a run, and the hint broke up none."""
    return {} if made.breaks_a_run and not best.breaks_a_run else None


def run(made: Turn, best: Turn) -> Fact:
    """The hint was a run, of more cards than the move."""
    return {"count": best.count} if best.play.run and best.count > made.count + made.extra else None


def sheds_more(made: Turn, best: Turn) -> Fact:
    """The hint would have let the seat give or discard so many cards, and the move none."""
    return {"count": best.extra} if best.extra and not made.extra else None


def locks(made: Turn, best: Turn) -> Fact:
    """The hint would have locked the pile to its suits."""
    return {} if best.play.locks and not made.play.locks else None


def sure_lead(made: Turn, best: Turn) -> Fact:
    """Nobody could beat the hint."""
    return {} if best.keeps_lead and not (made.goes_out or made.keeps_lead) else None


def skips(made: Turn, best: Turn) -> Fact:
    """The hint would have cost the next player their turn."""
    return {} if best.play.skips and not made.play.skips else None


def shed(made: Move, best: Move) -> Fact:
    """The hint got rid of a whole weak set, where the move passed or used higher cards."""
    if best.is_whole and best.strength in LOW and (not made.cards or made.strength > best.strength):
        rank = best.order[best.strength]
        return a_set(rank, best.spent[rank]) | best.ordering_rule
    return None


def passed(made: Turn, best: Turn) -> Fact:
    """The move was a pass, and the hint broke up no set."""
    return {} if not made.count and not best.splits else None


def gave_high(made: Gift, best: Gift) -> Fact:
    """The gift had a card of the three highest ranks, and the hint kept them all."""
    return {"rank": made.high[0]} | made.ordering_rule if made.high and not best.high else None


def lone_cards(made: Gift, best: Gift) -> Fact:
    """The gift was a pair, and the hint was two cards that had no partner."""
    return {} if 2 in made.spent.values() and best.is_lone else None


# The surest come first.
FOR_TURNS: Final[Sequence[Callable[[Turn, Turn], Fact]]] = (
    demoted,
    stranded,
    go_out,
    way_out,
    revolution,
    missed_revolution,
    last_card,
    fewer,
    strong_first,
    clears,
    broke_run,
    spent_high,
    run,
    split,
    sure_lead,
    sheds_more,
    skips,
    locks,
    shed,
    passed,
)
FOR_GIFTS: Final[Sequence[Callable[[Gift, Gift], Fact]]] = (
    gave_high,
    broke_run,
    split,
    lone_cards,
    shed,
)
