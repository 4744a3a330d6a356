"""What can usefully be typed now, and why some cards cannot be."""

from collections.abc import Iterator, Sequence
from typing import Final

from president_protocol.messages import Barred, DealAsk, GiveAsk, Option, PlayAsk

from .._cli.catalogue import sentence
from . import house
from .table import Table
from .text import listed, row, typed_form

_MOST_LISTED: Final = 12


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
        yield table.why_no_seat
    elif table.name in table.roster.sitting_out:
        yield "You sit out the next hand."
    if table.undo:
        yield "For a few seconds after your move, `back` takes it back."


def _prompts_with_no_cards(table: Table) -> Iterator[str]:
    view, roster = table.view, table.roster
    if roster.retry_of and roster.finale:
        yield f"Type `review`, or `quit` to go back to table {roster.retry_of}."
    elif roster.long_empty and table.may("afresh"):
        yield "Nobody has played here for a while: type `new evening` to begin one."
    elif roster.finale:
        yield f"Type `play on`{', or `new evening` to start with no titles' * table.may('afresh')}."
    elif view.phase == "over":
        yield "To look back, type `review`, `replay` or `grid`."
    elif table.may("hurry"):
        yield "Only bots are left: type `skip` to see the result."


def _how_to_answer(table: Table) -> str | None:
    match table.view.ask:
        case DealAsk():
            return "Type `deal`."
        case GiveAsk(count=count):
            lowest = sorted(table.view.hand, key=lambda card: table.view.ranks.index(card[0]))
            example = typed_form(lowest[:count], table.suits)
            return f"Type any that you choose, such as `{example}`."
        case PlayAsk(plays=plays, optional=True):
            return f"Type {_to_type(plays[0], table)} before anyone plays, or let it go."
        case PlayAsk(plays=plays) if plays and not table.view.pile:
            return _how_to_lead(plays, table)
        case PlayAsk(plays=plays, can_pass=can_pass):
            choices = [_to_type(play, table) for play in _with_fewest_jokers(plays)]
            shown = choices[:_MOST_LISTED] + ["another play"] * (len(choices) > _MOST_LISTED)
            return f"Type {listed(shown + ['`pass`'] * can_pass, 'or')}."
    return None


def _how_to_lead(plays: Sequence[Option], table: Table) -> str:
    sets = [play for play in plays if not play.run]
    kinds = {
        "one or more cards of a rank": sets,
        "a run": [play for play in plays if play.run],
        "with a wild joker": [play for play in sets if play.jokers],
    }
    examples = (
        f"{kind}, such as {_to_type(min(some, key=lambda p: (p.jokers, -p.count)), table)}"
        for kind, some in kinds.items()
        if some
    )
    return f"Type {', or '.join(examples)}."


def _to_type(play: Option, table: Table) -> str:
    return f"`{typed_form(play.cards, table.suits)}`"


def _with_fewest_jokers(plays: Sequence[Option]) -> list[Option]:
    """Those that waste no joker. The others can be typed too, but would bury these in a list."""
    fewest = {play.rank: play.jokers for play in sorted(plays, key=lambda play: -play.jokers)}
    return [play for play in plays if play.jokers == fewest[play.rank]]


def _why_not(barred: Barred, table: Table) -> str:
    if call := barred.call:
        why = sentence(f"house.barred.{call.rule}") or house.call_out(call, "", table.titles)
    else:
        why = sentence(f"errors.illegal_move.{barred.reason}", {"count": barred.count})
    return f"Not {row(barred.ranks)}: {why or sentence('errors.illegal_move.general')}"
