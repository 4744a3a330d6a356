"""Checks what a page says of the host, the dealer and the bench against what the server holds."""

import asyncio
import re
from collections import Counter

from tests.support.wire import PATIENCE


def names_in(text):
    return re.findall(r"\b(?:Ada|Bo|Cy|Dee|Eli)\b", text)


class Truth:
    """`wire` watches the table over a link that is never cut."""

    def __init__(self, wire):
        self.wire = wire
        self.first_moves = {}
        self.checked = Counter()
        self._reading = asyncio.Lock()

    def note_first_moves(self):
        """The `seq` of each player's first play in the hand that has just ended."""
        for update in self.wire.received:
            for event in update.get("events", ()):
                if event["type"] == "played":
                    name = self.wire.roster["seats"][event["seat"]]["name"]
                    self.first_moves.setdefault(name, update["seq"])

    async def denies(self, page):
        """The page's false sentences. One that is only behind the server is given time."""
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while True:
            said = await page.evaluate("monkey.says()")
            async with self._reading:
                await self.wire.settle()
            self.checked.update(["practice"] * said["practice"])
            false = set() if said["practice"] else set(self._false_of_now(said))
            if not false or asyncio.get_running_loop().time() > deadline:
                return false | set(self._false_news(said))

    def _false_of_now(self, said):
        roster, view, you = self.wire.roster, self.wire.view, said["you"]
        asked = [roster["seats"][seat]["name"] for seat in view["asked"]]
        won = zip((seat["name"] for seat in roster["seats"]), view["titles"], strict=True)
        titles = roster["next_titles"] or (dict(won) if view["phase"] == "over" else {})
        dealer = [name for name, title in titles.items() if title == "loser"]
        waiting = [name for name in roster["joining"] if name not in roster["coming_in"]]
        role = [name for name in (roster["host_name"], roster["lent_by"]) if name]
        claims = [
            ("host", r"\w+ is the host[^.]*", lambda text: names_in(text) == role),
            (
                "dealer",
                r"\w+ deals the next hand",
                lambda text: text.split()[:1] == dealer == asked,
            ),
            ("dealer", r"deals: that.s you", lambda _: [you] == dealer == asked),
            (
                "dealer",
                r"\w+ starts the next hand",
                lambda text: text.split()[:1] == asked != dealer,
            ),
            ("bench", r"Coming in: [^.]*", lambda text: names_in(text) == roster["coming_in"]),
            ("bench", r"On the bench: [^.]*", lambda text: set(names_in(text)) <= set(waiting)),
            ("bench", r"You sit out the next", lambda _: you in roster["sitting_out"]),
            ("bench", r"You.re in the next hand", lambda _: you in roster["coming_in"]),
            ("bench", r"You.re on the bench", lambda _: you in waiting),
            ("bench", r"Watch this one", lambda _: view["phase"] != "over"),
            ("bench", r"Waiting for the players to return", lambda _: roster["deserted"]),
        ]
        for kind, pattern, is_true in claims:
            for text in re.findall(pattern, said["text"]):
                self.checked[kind] += 1
                if not is_true(text):
                    yield f"{text} is false"

    def _false_news(self, said):
        """A page may miss a change of host, but those that it tells of came in that order."""
        changes = iter(self._changes_of_host(said["alone"]))
        for text in said["ofTheHost"]:
            self.checked["host"] += 1
            if text not in changes:
                yield f"{text} is no news"

    def _changes_of_host(self, you):
        rosters = [message for message in self.wire.received if message["type"] == "roster"]
        was = None, None
        for host, lender in ((each["host_name"], each["lent_by"]) for each in rosters):
            if was[0] and (host, lender) != was:
                who = "You are" if host == you else f"{host} is"
                until = f"until {'you are' if lender == you else f'{lender} is'} back"
                yield f"{who} the host {until if lender else 'again' if host == was[1] else 'now'}."
            was = host, lender
