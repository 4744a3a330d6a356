"""What can usefully be typed now, and why some cards cannot be."""

from collections.abc import Iterable, Iterator

from president_protocol.messages import Barred, DealAsk, GiveAsk, Offer, PlayAsk

from .._cli.catalogue import english
from . import house
from .table import Table
from .text import listed, ranks_in, row, typed_form
from .words import some_cards


def prompts(table: Table) -> Iterator[str]:
    """The most pressing comes last."""
    me = table.me
    if table.name is None:
        if away := table.roster.away:
            yield f"If you are {listed(away, 'or')}, type `claim` and your name to carry on."
        return
    yield from _about_us(table)
    for name in table.holding_up:
        why = "is not back yet" if name in table.awaited else "is taking a while"
        what = "take over as host" if table.view.phase == "waiting" else "hand that seat to Auto"
        yield f"{name} {why}: type `cover` to {what}."
    yield from _prompts_with_no_cards(table)
    for name in table.roster.may_admit:
        yield f"Someone asks to carry on as {name}: type `allow` or `deny`."
    if table.roster.paused:
        yield "Type `resume` to go on."
    elif me and me.auto:
        yield "Auto is playing for you: type `auto` to take over."
    elif hint := _how_to_answer(table):
        if isinstance(ask := table.view.ask, PlayAsk) and ask.plays and ask.barred:
            yield " ".join(_why_not(barred, table) for barred in ask.barred)
        yield hint


def _about_us(table: Table) -> Iterator[str]:
    if table.me is None:
        yield table.standing_by
    elif table.name in table.roster.sitting_out:
        yield "You sit out the next hand."
    if table.undo:
        yield "For a few seconds after your move, `back` takes it back."


def _prompts_with_no_cards(table: Table) -> Iterator[str]:
    view, roster = table.view, table.roster
    if roster.retry_of and roster.finale:
        yield f"Type `review`, or `quit` to go back to table {roster.retry_of}."
    elif roster.finale:
        yield f"Type `play on`{', or `afresh` to start with no titles' * table.may('afresh')}."
    elif view.phase == "over":
        yield "To look back, type `review`, `replay` or `grid`."
    elif table.may("hurry"):
        yield "Only bots are left: type `skip` to see the result."


def _how_to_answer(table: Table) -> str | None:
    match table.view.ask:
        case DealAsk():
            return "Type `deal`."
        case GiveAsk(count=count):
            lowest = typed_form(table.view.hand[:count])
            return f"Type any {some_cards(count)}, such as `{lowest}`."
        case PlayAsk(offers=offers) if offers and not table.view.pile:
            most = max(offers, key=lambda offer: (not offer.jokers, offer.count))
            wild = next((offer for offer in offers if offer.jokers), None)
            also = f", or with a wild joker, such as {_to_type(wild)}" if wild else ""
            return f"Type one or more cards of a rank, such as {_to_type(most)}{also}."
        case PlayAsk(offers=offers, can_pass=can_pass):
            choices = [_to_type(offer) for offer in offers if not _wastes_a_joker(offer, offers)]
            return f"Type {listed(choices + ['`pass`'] * can_pass, 'or')}."
    return None


def _to_type(offer: Offer) -> str:
    return f"`{typed_form(ranks_in(offer))}`"


def _wastes_a_joker(offer: Offer, offers: Iterable[Offer]) -> bool:
    """Such a play can still be typed, but listing them all would bury the rest."""
    return any(other.rank == offer.rank and other.jokers < offer.jokers for other in offers)


def _why_not(barred: Barred, table: Table) -> str:
    if (call := barred.call) and (said := english(f"house.barred.{call.rule}", table.titles)):
        why = f"{said}."
    elif call:
        why = house.call_out(call.rule, call.rank or "", "", table.titles)
    elif barred.count:
        why = f"It takes {some_cards(barred.count)} of a rank."
    else:
        why = "Too low." if barred.reason == "too_low" else "Not now."
    return f"Not {row(barred.ranks)}: {why}"
