"""Puts what the server says on the screen, and keeps the picture of the table."""

import asyncio
import math
import time
from typing import Final

from attrs import evolve
from msgspec.structs import replace

from president_protocol.messages import (
    Dealt,
    Demoted,
    Ended,
    Error,
    Finished,
    Gave,
    Passed,
    Reacted,
    Renamed,
    Results,
    Revolution,
    Roster,
    ServerMessage,
    Update,
    Welcome,
)

from .._net.connection import Dropped
from . import evening, house, news, words
from .screens import Screen
from .table import Table, titles_at

_RECENT_EVENTS: Final = 5
_SECONDS_BETWEEN_GRIDS: Final = 10
_STYLES: Final = {
    Dealt: "bold",
    Gave: "cyan",
    Passed: "dim",
    Finished: "green",
    Demoted: "red",
    Revolution: "bold magenta",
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

    def hear(self, message: ServerMessage | Dropped) -> None:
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
            case Reacted() if self.table and message.emoji in news.REACTIONS:
                say(f"{self.table.who(message.seat)} {news.REACTIONS[message.emoji]}.", "dim")
            case Results():
                self._recalled(message)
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
        is_due = hand_no > 1 and time.monotonic() - self._grid_at > _SECONDS_BETWEEN_GRIDS
        if moment == self._grid_for or not (finale or is_due) or self.table.roster.retry_of:
            return False
        self._grid_for, self._grid_at = moment, time.monotonic()
        return True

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
        if self._roster:
            for change in news.roster_changes(self._roster, roster, self.welcome.name):
                self._screen.say(change, "blue")
        elif roster.rules:
            self._screen.say(f"This table plays {house.called(roster.rules)}.", "blue")
            for rule in house.explained(roster.rules, titles_at(roster)):
                self._screen.say(rule, "blue")
        self._roster = roster
        # When the number of seats changes, the view that fits this roster is still to come.
        if self.table and len(roster.seats) == len(self.table.view.counts):
            self.table = evolve(self.table, name=self.welcome.name, roster=roster)

    def _renamed(self, renamed: Renamed) -> None:
        if self.welcome is None or self._roster is None:
            return
        self._roster = news.after_renaming(self._roster, renamed)
        if renamed.old == self.welcome.name:
            self.welcome = replace(self.welcome, name=renamed.name)
            self._screen.say(f"You are now {renamed.name}.", "blue")
        else:
            self._screen.say(f"{renamed.old} is now {renamed.name}.", "blue")

    def _updated(self, update: Update) -> None:
        if self.welcome is None or self._roster is None:
            return
        self.table = table = Table(self.welcome.code, self.welcome.name, self._roster, update.view)
        events = update.events
        if update.history and update.seq != self._seq:
            self._screen.say("Lately:", "dim")
            events = update.history[-_RECENT_EVENTS:]
        self._seq = update.seq
        for event, sentence in words.told(events, table):
            self._screen.say(sentence, _STYLES.get(type(event), ""))
        if (ask := update.view.ask) and ask.id != self._rung_for and update.view.hand_no:
            self._rung_for = ask.id
            self._screen.ring()

    def _recalled(self, results: Results) -> None:
        if self._roster is None:
            return
        titles = titles_at(self._roster)
        self._screen.add(evening.grid(results, titles, self._screen.width))
        for line in evening.awards(results, titles) if self._roster.finale else ():
            self._screen.say(line, "bold")
