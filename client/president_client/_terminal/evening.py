"""The evening so far: the grid of titles, and the awards that end it."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Final

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from president_protocol.messages import Evenings, Player, Recall, Result, Results, Roster

from .._cli.catalogue import english, sentence
from .board import TITLE_STYLES
from .cast import titles_at
from .house import Titles
from .screens import Screen
from .text import plain

RECENT: Final = Recall(most=100)
"""More hands than a terminal has columns for."""


def show(results: Results, roster: Roster, screen: Screen) -> None:
    """This evening, and its awards if it is over."""
    titles, first = titles_at(roster), results.first_hand
    if hands := [hand for hand in results.hands if hand.hand_no >= first]:
        screen.add(grid(hands, first, results, titles, screen.width))
        screen.say(_headline(hands[-1], results, titles))
    else:
        screen.say("No hand has finished yet.")
    if len(hands) < len(results.hands):
        screen.say("For the hands before this evening, type `grid earlier`.", "dim")
    for line in _awards(results, titles) if roster.finale else ():
        screen.say(line, "bold")


def show_earlier(results: Results, roster: Roster, screen: Screen) -> None:
    if results.hands:
        screen.add(grid(results.hands, 1, results, titles_at(roster), screen.width))
    else:
        screen.say("No hand is kept from before this evening.")


def show_hall(hall: Evenings, roster: Roster, screen: Screen) -> None:
    """The latest comes last, where a terminal's reader is looking."""
    screen.say(sentence("hall.title" if hall.evenings else "hall.empty"), "bold")
    for past in hall.evenings[::-1]:
        when = str(date.fromtimestamp(past.date)) if past.date else english("hall.undated")
        hands = sentence("hall.hands", {"count": past.last_hand - past.first_hand + 1})
        screen.say(f"{when}: {hands}", "cyan")
        screen.say_all(list(_award_lines(past.players, 0, titles_at(roster))))
    if hall.earlier:
        screen.say("For the evenings before these, type `hall earlier`.", "dim")


def grid(
    hands: Sequence[Result], first: int, results: Results, titles: Titles, width: int
) -> RenderableType:
    """A row for each player, and a column for each of the latest hands that fit.

    The hand whose `hand_no` is `first` counts as 1.
    """
    names = [Text(plain(player.name), no_wrap=True) for player in results.players]
    for name in names:
        name.truncate(max(8, width // 4), overflow="crop")
    marks, room = _marks(titles), width - max(4, *(name.cell_len for name in names))
    column = max(2, len(str(hands[-1].hand_no)), *map(cell_len, marks.values()))
    shown = hands[-max(1, room // (1 + column)) :]
    table = Grid.grid(padding=(0, 1))
    numbers = (hand.hand_no - first + 1 for hand in shown)
    table.add_row("Hand", *(f"{number:<2}" for number in numbers), style="dim")
    for player, name in enumerate(names):
        if player == results.you or any(player in hand.players for hand in shown):
            name.stylize("bold" if player == results.you else "")
            held = (_title(hand, player) for hand in shown)
            table.add_row(name, *(Text(marks.get(t, ""), TITLE_STYLES.get(t, "")) for t in held))
    key = ", ".join(f"{marks[title]} {plain(name)}" for title, name in titles.items())
    return Group(Text(), table, Text(key, "dim"))


def _awards(results: Results, titles: Titles) -> Iterator[str]:
    yield sentence("finale.title")
    if results.partial:
        yield "Its first hands are no longer kept, and do not count below."
    yield from _award_lines(results.players, results.president, titles)


def _award_lines(players: Sequence[Player], president: int | None, titles: Titles) -> Iterator[str]:
    for row, player in sorted(enumerate(players), key=lambda p: p[0] != president):
        if (award := player.award) and (name := english(f"awards.{award.kind}.name")):
            crown = row == president and english("finale.president", titles)
            line = sentence(f"awards.{award.kind}.line", {**titles, "count": award.count})
            yield f"{crown or name}: {player.name}. {line}"


def _headline(last: Result, results: Results, titles: Titles) -> str:
    kind, count = (last.headline.kind, last.headline.count) if last.headline else ("", 0)
    winner = last.players[last.order[0]]
    values = {**titles, "name": results.players[winner].name, "count": count}
    whom = "you" if winner == results.you else None
    told = sentence(f"evening.story.{kind}", values, context=whom)
    return told or sentence("results.president", values, context=whom)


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
