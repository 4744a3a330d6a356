"""The table as a picture: the seats, the pile, your hand, and what happens now."""

from collections.abc import Iterable, Iterator
from typing import Final

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from president_protocol.cards import JOKER, Card, by_rank
from president_protocol.messages import PlayAsk, Roster

from .._cli.catalogue import ordinal
from . import house, words
from .cast import titles_at
from .prompts import prompts
from .table import Table
from .text import face, in_ascii, listed, plain

TITLE_STYLES: Final = {"president": "bold yellow", "vice_president": "yellow", "loser": "magenta"}
_ROOM_FOR_COLUMNS: Final = 60


def board(table: Table, width: int, *, symbols: bool, online: bool) -> RenderableType:
    """`symbols` says whether the output can show more than ASCII."""
    view = table.view
    parts: list[RenderableType] = [
        Text(),
        Rule(_heading(table), align="left", style="green", characters="─" if symbols else "-"),
        _seats(table, width, symbols),
        *(Text(plain(note if symbols else in_ascii(note)), "dim") for note in _notes(table)),
        Text(),
    ]
    if view.phase == "play":
        parts += (Text(state, "bold magenta") for state in house.in_force(view, table.titles))
    if view.pile:
        top = view.pile[-1]
        by = plain(f"  from {table.cast.who(top.seat, 'you')}")
        parts.append(_labelled("Pile", Text.assemble(faces(top.cards, symbols, table.suits), by)))
    elif view.phase == "play":
        parts.append(_labelled("Pile", Text("empty", "dim")))
    if view.hand:
        parts.append(_labelled("Hand", _hand(table, symbols)))
    if view.pile or view.hand or view.phase == "play":
        parts.append(Text())
    if not online:
        return Group(*parts, Text("No connection: trying again.", "bold red"))
    now = words.now(table) if symbols else in_ascii(words.now(table))
    parts.append(Text(plain(now), "bold green" if view.ask else "bold"))
    return Group(*parts, *map(sentence, prompts(table)))


def sentence(text: str, style: str = "") -> Text:
    """Plain text, with what is to be typed picked out."""
    line = Text(plain(text), style)
    line.highlight_regex("`[^`]+`", "cyan")
    return line


def _heading(table: Table) -> Text:
    roster = table.roster
    facts = [f"{roster.name} ({table.code})" if roster.name else f"Table {table.code}"]
    facts += [table.cast.hand.lower()] if table.view.hand_no else []
    facts.append(f"{roster.level.title()} bots")
    facts += ["last hand"] if 0 < roster.last_hand == table.view.hand_no else []
    facts += [roster.speed] if roster.speed != "normal" else []
    facts += [f"{roster.timer} s a move"] if roster.timer else []
    facts += ["locked"] if roster.locked else []
    facts += [f"{roster.watchers} watching"] if roster.watchers else []
    return Text(plain(", ".join(facts)), "bold")


def _seats(table: Table, width: int, symbols: bool) -> Grid:
    view = table.view
    grid = Grid.grid(padding=(0, 2 if width >= _ROOM_FOR_COLUMNS else 1))
    for number, seat in enumerate(table.roster.seats):
        asked = number in view.asked
        style = "bold green" if asked else "bold" if number == view.seat else ""
        label = Text(f"{'>' if asked else ' '} {number + 1}", style, no_wrap=True)
        name = Text(plain(seat.name), style)
        name.truncate(max(12, width // 3), overflow="ellipsis" if symbols else "crop")
        held = view.counts[number]
        count = Text(f"{held} card{'s' * (held > 1)}" if held else "")
        badges = list(_badges(table, number))
        if width >= _ROOM_FOR_COLUMNS:
            grid.add_row(Text(" ").join([label, name]), count, Text(", ").join(badges))
        else:
            grid.add_row(label, Text(", ").join(filter(None, [name, count, *badges])))
    for column in grid.columns:
        column.overflow = "fold"
    return grid


def _badges(table: Table, number: int) -> Iterator[Text]:
    view, seat = table.view, table.roster.seats[number]
    title = view.titles[number] or ""
    place = ordinal(view.order.index(number) + 1) if number in view.order else None
    demoted = view.phase == "play" and not place and not view.counts[number]
    credited = table.cast.credited[number]
    badges = [
        (number == view.seat, "you", "bold"),
        (seat.bot, "bot", "dim"),
        (seat.program, "program", "dim"),
        (number == table.roster.host, "host", "dim"),
        (title, table.titles.get(title, ""), TITLE_STYLES.get(title, "")),
        (view.phase == "play" and place, f"out {place}", "green"),
        (demoted, "demoted", "red"),
        ((place or demoted) and credited != seat.name, f"{credited}'s place", "dim"),
        (view.phase == "play" and view.counts[number] and view.passed[number], "passed", "blue"),
        (seat.auto, "Auto", "cyan"),
        (not seat.bot and not seat.connected, "offline", "red"),
    ]
    return (Text(plain(word), style) for applies, word, style in badges if applies)


def _notes(table: Table) -> Iterator[str]:
    roster = table.roster
    if roster.rules:
        yield f"Playing {house.named(roster.rules)}. Type `rules` to read them."
    if roster.next_rules is not None:
        yield f"From the next deal: {house.named(roster.next_rules)}."
    if roster.last_hand > table.view.hand_no:
        yield "The next hand is the last."
    yield from _people(roster)
    if roster.next_seats:
        yield f"From the next deal: {roster.next_seats} seats."
    if roster.next_level:
        yield f"From the next deal: {roster.next_level.title()} bots."


def _people(roster: Roster) -> Iterator[str]:
    if roster.lent_by and roster.host_name:
        yield f"{roster.host_name} stands in as host for {roster.lent_by}."
    elif roster.host_name in roster.joining:
        yield f"{roster.host_name} is the host."
    if roster.coming_in:
        coming = listed(_with_title(name, roster) for name in roster.coming_in)
        yield f"Joining at the next deal: {coming}."
    absent = [person.name for person in roster.people if person.absent]
    if waiting := [name for name in roster.joining if name not in (*roster.coming_in, *absent)]:
        yield f"On the bench: {listed(waiting)}."
    if roster.sitting_out:
        yield f"Sitting out the next hand: {listed(roster.sitting_out)}."
    if roster.next_order:
        yield f"From the next deal: {', '.join(roster.seats[n].name for n in roster.next_order)}."


def _with_title(name: str, roster: Roster) -> str:
    title = (roster.next_titles or {}).get(name)
    return f"{name} as {titles_at(roster)[title]}" if title else name


def _labelled(label: str, content: RenderableType) -> Grid:
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_row(Text(label, "dim"), content)
    return grid


def _hand(table: Table, symbols: bool) -> Text:
    ask = table.view.ask
    held, groups = by_rank(table.view.hand), []
    for rank in filter(held.__contains__, table.view.ranks):
        groups.append(group := faces(held[rank], symbols, table.suits))
        if isinstance(ask, PlayAsk) and any(rank in barred.ranks for barred in ask.barred):
            group.stylize("dim not bold")
    return Text("  ").join(groups)


def faces(cards: Iterable[Card], symbols: bool, suits: bool) -> Text:
    """A letter stands in for a symbol only where `suits` matter, since `7s` reads as a plural."""
    row = []
    for card in cards:
        colour = "magenta" if card[0] == JOKER else "red" if card[1] in "DH" else ""
        shown = face(card, suits=True) if symbols else in_ascii(face(card, suits))
        row.append(Text(shown, f"bold {colour}"))
    return Text(" ").join(row)
