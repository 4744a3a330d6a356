"""Commands that ask the server a question: hints, and looking back at finished hands."""

import re
from collections.abc import Awaitable
from pathlib import Path
from typing import Final, Protocol, TypeVar

from president_protocol.codec import JSON
from president_protocol.messages import (
    Advice,
    Answer,
    ClientMessage,
    Dealt,
    Gave,
    GiveAsk,
    Hint,
    Recall,
    Record,
    Replay,
    Results,
    Retried,
    Retry,
    Review,
    Verdict,
)
from president_rules import BadRecord

from . import house, review, words
from .commands import open_ask
from .screens import Screen
from .table import Table
from .text import row, spoken, typed_form
from .typed_cards import Unclear

_Answer = TypeVar("_Answer", bound=Answer)

_COMMAND: Final = re.compile(
    r"(hint|grid|titles|replay|save|review|retry)(?: (?:hand )?([0-9]{1,9}))?"
)


class _Ask(Protocol):
    def __call__(self, request: ClientMessage, kind: type[_Answer]) -> Awaitable[_Answer]: ...


class Study:
    def __init__(self, screen: Screen, ask: _Ask) -> None:
        self.second_try: Retried | None = None
        self._screen = screen
        self._ask = ask
        self._moments: list[Retry] = []

    async def do(self, text: str, table: Table) -> bool:
        """Return whether the line was one of these commands. Raises `Unclear`."""
        if not (command := _COMMAND.fullmatch(text)):
            return False
        verb, number = command[1], int(command[2]) if command[2] else None
        if verb == "hint":
            await self._hint(table)
        elif verb in ("grid", "titles"):
            await self._ask(Recall(), Results)  # The listener shows these, asked for or not.
        elif verb == "retry":
            await self._retry(1 if number is None else number)
        else:
            record = await self._ask(Replay(_finished(table, number)), Record)
            if verb == "replay":
                self._replay(record, table.titles)
            elif verb == "save":
                self._save(record, table.code)
            else:
                await self._review(record)
        return True

    async def _hint(self, table: Table) -> None:
        ask = open_ask(table)
        if table.view.phase in ("waiting", "over"):
            raise Unclear("No hint is needed: type `deal`.")
        cards = (await self._ask(Hint(ask.id), Advice)).cards
        if cards:
            verb = "give" if isinstance(ask, GiveAsk) else "play"
            self._screen.say(f"Hint: {verb} {spoken(cards)}. Type `{typed_form(cards)}`.", "green")
        else:
            self._screen.say("Hint: type `pass`.", "green")

    def _replay(self, record: Record, titles: house.Titles) -> None:
        say, cast = self._screen.say, _Cast(record, titles)
        say(f"Hand {record.hand_no}, under {house.called(record.rules)}:", "bold")
        gifts = [event for event in record.events if isinstance(event, Gave)]
        self._screen.say_all(said for _, said in words.told(gifts, cast))
        for name, cards in zip(record.names, record.hands, strict=True):
            say(f"{name} held {row(cards)}.", "cyan")
        moves = (event for event in record.events if not isinstance(event, Dealt | Gave))
        self._screen.say_all(said for _, said in words.told(moves, cast))

    def _save(self, record: Record, code: str) -> None:
        # The code is the server's word, so it is let nowhere near a path as it stands.
        path = Path(f"president-{re.sub('[^A-Z]', '', code)}-hand-{record.hand_no}.json")
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(f"{JSON.encode(record)!s}\n")
        except OSError as error:
            raise Unclear(f"Cannot save {path}: {error.strerror}.") from None
        self._screen.say(f"Saved {path.absolute()}")

    async def _review(self, record: Record) -> None:
        verdict = await self._ask(Review(record.hand_no), Verdict)
        try:
            self._screen.say_all(list(review.told(record, verdict)))
        except BadRecord as error:
            raise Unclear(str(error)) from None
        self._moments = [Retry(record.hand_no, move.seq) for move, _ in review.moments(verdict)]

    async def _retry(self, number: int) -> None:
        if not 1 <= number <= len(self._moments):
            raise Unclear("Type `review`, and then `retry` with the number of one of its moments.")
        self.second_try = await self._ask(self._moments[number - 1], Retried)


class _Cast:
    """Those who played a finished hand, by the names that they had."""

    def __init__(self, record: Record, titles: house.Titles) -> None:
        self._names, self.titles = record.names, titles
        self.by_lot = not any(record.titles)

    def who(self, seat: int, you: str = "") -> str:
        return self._names[seat]


def _finished(table: Table, number: int | None) -> int:
    latest = table.view.hand_no - (table.view.phase in ("exchange", "play"))
    if number is None and not latest:
        raise Unclear("No hand has finished yet.")
    return latest if number is None else number
