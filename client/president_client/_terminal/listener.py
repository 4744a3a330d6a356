"""Puts what the server says on the screen, and keeps the picture of the table."""

import asyncio
import math
import time
from typing import Final

from attrs import evolve
from msgspec import UNSET
from msgspec.structs import replace

from president_protocol.messages import (
    Cheered,
    Dealt,
    Demoted,
    Discarded,
    Ended,
    Error,
    Evenings,
    Finished,
    Gave,
    News,
    Passed,
    PlayAsk,
    Reacted,
    Renamed,
    Results,
    Revolution,
    Roster,
    ServerMessage,
    TookBack,
    Update,
    Welcome,
)

from .._cli.catalogue import sentence
from .._net.connection import Dropped
from . import evening, house, news, words
from .cast import titles_at
from .screens import Screen
from .table import Table

_RECENT_EVENTS: Final = 5
_SECONDS_BETWEEN_GRIDS: Final = 10
_STYLES: Final = {
    Dealt: "bold",
    Gave: "cyan",
    Discarded: "cyan",
    Passed: "dim",
    Finished: "green",
    Demoted: "red",
    Revolution: "bold magenta",
    TookBack: "yellow",
    Ended: "bold",
}


class Listener:
    def __init__(self, screen: Screen) -> None:
        self.welcome: Welcome | None = None
        self.table: Table | None = None
        self.ready = asyncio.Event()
        self._screen = screen
        self._roster: Roster | None = None
        self._seq: int | None = None
        self._online = True
        self._rung_for: int | None = None
        self._grid_for: tuple[int, bool] | None = None
        self._grid_at = -math.inf
        self._crown_for = 1

    def hear(self, message: ServerMessage | Dropped) -> None:  # noqa: C901
        say = self._screen.say
        match message:
            case Dropped():
                self._online = False
                say("Lost the connection. Reconnecting...", "red")
            case Welcome():
                self._welcomed(message)
            case Roster():
                self._seats_changed(message)
            case Update():
                self._updated(message)
            case Renamed():
                self._renamed(message)
            case News():
                self._tell(message)
            case Reacted() | Cheered():
                self._reacted(message)
            case Results() if message.ref is UNSET and self._roster:
                evening.show(message, self._roster, self._screen)
            case Evenings(evenings=(last, *_)) if message.ref is UNSET:
                crown = sentence("hall.crown", {"name": last.players[0].name})
                say(f"{crown} Type `hall` for past evenings.", "bold")
            case Error():
                say(message.message, "yellow")
        if self.table:
            self._screen.show(self.table, online=self._online)
            self.ready.set()

    def wants_grid(self) -> bool:
        """True once after each hand but a first, unless hands fly by, and once at the finale."""
        if self.table is None or self.table.view.phase != "over":
            return False
        moment = hand_no, finale = self.table.view.hand_no, self.table.roster.finale
        is_due = time.monotonic() - self._grid_at > _SECONDS_BETWEEN_GRIDS
        is_due &= hand_no > self.table.roster.first_hand
        if moment == self._grid_for or not (finale or is_due) or self.table.roster.retry_of:
            return False
        self._grid_for, self._grid_at = moment, time.monotonic()
        return True

    def wants_crown(self) -> bool:
        """True once in the waiting room of each evening but the first."""
        if self.table is None or self.table.view.phase != "waiting":
            return False
        told, self._crown_for = self._crown_for, self.table.roster.first_hand
        return told != self._crown_for

    def _welcomed(self, welcome: Welcome) -> None:
        if not self._online:
            self._online = True
            self._screen.say("Reconnected.", "green")
        if welcome.token and (self.welcome is None or self.welcome.token != welcome.token):
            self._screen.say(f"You are {welcome.name}. Type `help` at any time.")
        self.welcome = welcome

    def _seats_changed(self, roster: Roster) -> None:
        if self.welcome is None:
            return
        if self._roster is None and roster.rules:
            self._screen.say(f"This table plays {house.named(roster.rules)}.", "blue")
            for rule in house.explained(roster.rules, titles_at(roster)):
                self._screen.say(rule, "blue")
        self._roster = roster
        if self.table and not _is_for_the_next_hand(roster, self.table):
            self.table = evolve(self.table, name=self.welcome.name, roster=roster)

    def _tell(self, told: News) -> None:
        me = self.welcome.name if self.welcome else None
        if self._roster and told.kind == "rules":
            for change in news.rule_changes(told.was, self._roster):
                self._screen.say(change, "blue")
        elif self._roster and (words := news.in_words(told, self._roster, me)):
            self._screen.say(words, "blue")

    def _renamed(self, renamed: Renamed) -> None:
        if self.welcome is None:
            return
        if renamed.old == self.welcome.name:
            self.welcome = replace(self.welcome, name=renamed.name)
            self._screen.say(f"You are now {renamed.name}.", "blue")
        else:
            self._screen.say(f"{renamed.old} is now {renamed.name}.", "blue")

    def _updated(self, update: Update) -> None:
        if self.welcome is None or self._roster is None:
            return
        code, name = self.welcome.code, self.welcome.name
        self.table = Table(code, name, self._roster, update.view, update.undo)
        events, first = update.events, None
        if update.history and not events and update.seq != self._seq:
            self._screen.say("Lately:", "dim")
            first = max(0, len(update.history) - _RECENT_EVENTS)
            events = update.history[first:]
        self._seq = update.seq
        for event, said in words.narrate(events, self.table.cast, first):
            self._screen.say(said, _STYLES.get(type(event), ""))
        ask = update.view.ask
        # A bell for a chance to complete four would tell the room who holds the cards.
        is_secret = isinstance(ask, PlayAsk) and ask.optional
        if ask and not is_secret and ask.id != self._rung_for and update.view.hand_no:
            self._rung_for = ask.id
            self._screen.ring()

    def _reacted(self, reaction: Reacted | Cheered) -> None:
        if self.table and reaction.emoji in news.REACTIONS:
            names = self.table.cast.names
            name = reaction.name if isinstance(reaction, Cheered) else names[reaction.seat]
            who = "You" if name == self.table.name else name
            self._screen.say(f"{who} {news.REACTIONS[reaction.emoji]}.", "dim")


def _is_for_the_next_hand(roster: Roster, table: Table) -> bool:
    """Whether its seats have changed with a deal, whose view is still to come."""
    if len(roster.seats) != len(table.view.counts):
        return True
    here = {*roster.joining, *(seat.name for seat in roster.seats)}
    seats = zip(table.cast.names, roster.seats, strict=True)
    return table.view.phase == "over" and any(old in here and old != new.name for old, new in seats)
