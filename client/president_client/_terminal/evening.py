"""The evening so far: the grid of titles, and the awards that end it."""

import re
from collections.abc import Iterator
from typing import Final

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from president_protocol.messages import Award, Result, Results

from .board import TITLE_STYLES
from .house import Titles
from .text import counted, plain

_HEADLINES: Final = {
    "first": "{name} is the evening's first {president}.",
    "comeback": "{name} has gone from {loser} to {president}.",
    "reign": "{name} is {president} {count} hands running.",
    "toppled": "{name} has ended a reign of {count} hands.",
    "again": "{name} has been {president} {count} times.",
    "everyone": "With {name}, everyone has been {president}.",
    "debut": "{name} is {president} for the first time.",
}
_AWARDS: Final = {
    "comeback": ("went from {loser} to {president} {}", "time"),
    "reign": ("was {president} {} running", "hand"),
    "president": ("was {president} {}", "time"),
    "revolutions": ("made {}", "revolution"),
    "steady": ("played {} and was never last", "hand"),
    "climbs": ("climbed the ladder {}", "time"),
    "big_set": ("played {} at once", "card"),
    "jokers": ("played {}", "joker"),
    "piles": ("won {}", "pile"),
    "hands": ("played {}", "hand"),
}


def grid(results: Results, titles: Titles, width: int) -> RenderableType:
    """A row for each player, and a column for each of this evening's latest hands that fit."""
    hands = [hand for hand in results.hands if hand.hand_no >= results.first_hand]
    if not hands:
        return Text("No hand has finished yet.")
    names = [Text(plain(player.name), no_wrap=True) for player in results.players]
    for name in names:
        name.truncate(max(8, width // 4), overflow="crop")
    marks, room = _marks(titles), width - max(4, *(name.cell_len for name in names))
    column = max(2, len(str(hands[-1].hand_no)), *map(cell_len, marks.values()))
    shown = hands[-max(1, room // (1 + column)) :]
    table = Grid.grid(padding=(0, 1))
    numbers = (hand.hand_no - results.first_hand + 1 for hand in shown)
    table.add_row("Hand", *(f"{number:<2}" for number in numbers), style="dim")
    for player, name in enumerate(names):
        if player == results.you or any(player in hand.players for hand in shown):
            name.stylize("bold" if player == results.you else "")
            held = (_title(hand, player) for hand in shown)
            table.add_row(name, *(Text(marks.get(t, ""), TITLE_STYLES.get(t, "")) for t in held))
    key = ", ".join(f"{marks[title]} {plain(name)}" for title, name in titles.items())
    return Group(Text(), table, Text(key, "dim"), Text(plain(_headline(results, titles))))


def awards(results: Results, titles: Titles) -> Iterator[str]:
    yield "That was the evening."
    for player in results.players:
        if player.award:
            yield f"{player.name} {_earned(player.award, titles)}."


def _headline(results: Results, titles: Titles) -> str:
    last = results.hands[-1]
    kind, count = (last.headline.kind, last.headline.count) if last.headline else ("", 0)
    name = results.players[last.players[last.order[0]]].name
    return _HEADLINES.get(kind, "{name} is {president}.").format(name=name, count=count, **titles)


def _earned(award: Award, titles: Titles) -> str:
    if award.kind not in _AWARDS:
        return "joined the table"
    deed, noun = _AWARDS[award.kind]
    amount = "once" if (award.count, noun) == (1, "time") else counted(award.count, noun)
    return deed.format(amount, **titles)


def _title(hand: Result, player: int) -> str:
    return dict(zip(hand.players, hand.titles, strict=False)).get(player, "")


def _marks(titles: Titles) -> dict[str, str]:
    """The titles' initials or, where those cannot be told apart, their rungs from the top."""
    marks = {
        title: "".join(re.findall(r"\b\w", name)[:2]).upper() for title, name in titles.items()
    }
    if len(set(marks.values()) - {""}) < len(marks):
        return {title: str(rung) for rung, title in enumerate(titles, 1)}
    return marks
