"""Commands that ask the server a question: hints, and looking back at finished hands."""

import re
from collections.abc import Awaitable
from pathlib import Path
from typing import Final, Protocol, TypeVar

from msgspec.structs import replace

from president_protocol.codec import JSON
from president_protocol.messages import (
    Advice,
    Answer,
    ClientMessage,
    Evenings,
    GiveAsk,
    Hall,
    Hint,
    Record,
    Replay,
    Results,
    Retried,
    Retry,
    Review,
    Verdict,
)
from president_rules import BadRecord

from .._cli.catalogue import sentence
from . import evening, house, review, words
from .cast import Cast
from .commands import open_ask
from .screens import Screen
from .table import Table
from .text import row, typed_form
from .typed_cards import Unclear

_Answer = TypeVar("_Answer", bound=Answer)

_COMMAND: Final = re.compile(
    r"(hint|hall|grid|titles|replay|save|review|retry)( earlier)?(?: (?:hand )?([0-9]{1,9}))?"
)


class _Ask(Protocol):
    def __call__(self, request: ClientMessage, kind: type[_Answer]) -> Awaitable[_Answer]: ...


class Queries:
    def __init__(self, screen: Screen, ask: _Ask) -> None:
        self.practice: Retried | None = None
        self._screen = screen
        self._ask = ask
        self._moments: list[Retry] = []
        self._notes = ""
        self._oldest_evening: int | None = None

    async def do(self, text: str, table: Table) -> bool:
        """Return whether the line was one of these commands. Raises `Unclear`."""
        if not (command := _COMMAND.fullmatch(text)):
            return False
        verb, earlier = command[1], bool(command[2])
        number = int(command[3]) if command[3] else None
        if verb == "hint":
            await self._hint(table)
        elif verb == "hall":
            await self._hall(table, earlier=earlier)
        elif verb in ("grid", "titles"):
            before = table.roster.first_hand if earlier else None
            results = await self._ask(replace(evening.RECENT, before=before), Results)
            (evening.show_earlier if earlier else evening.show)(results, table.roster, self._screen)
        elif verb == "retry":
            await self._retry(1 if number is None else number)
        else:
            hand_no = _finished(table, number, earlier=earlier)
            record = await self._ask(Replay(hand_no, positions=verb == "replay" or None), Record)
            cast = Cast.of(record, table.roster)
            if verb == "replay":
                self._replay(record, cast)
            elif verb == "save":
                self._save(record, table.code)
            else:
                await self._review(record, cast)
        return True

    async def _hall(self, table: Table, *, earlier: bool) -> None:
        hall = await self._ask(Hall(self._oldest_evening if earlier else None), Evenings)
        self._oldest_evening = hall.evenings[-1].first_hand if hall.earlier else None
        evening.show_hall(hall, table.roster, self._screen)

    async def _hint(self, table: Table) -> None:
        ask = open_ask(table)
        if table.view.phase in ("waiting", "over"):
            raise Unclear("No hint is needed: type `deal`.")
        advice = await self._ask(Hint(ask.id), Advice)
        if cards := advice.cards:
            verb = "give" if isinstance(ask, GiveAsk) else "play"
            verb = "discard" if isinstance(ask, GiveAsk) and ask.rule and ask.to is None else verb
            hint = sentence(f"hint.{verb}", {"cards": table.cast.cards(cards)})
            self._screen.say(f"{hint} Type `{typed_form(cards, table.suits)}`.", "green")
        else:
            self._screen.say(f"{sentence('hint.pass')} Type `pass`.", "green")
        names = [seat.name for seat in table.roster.seats]
        if reason := review.why("hint", advice, names, table.titles, table.suits):
            self._screen.say(reason, "green")

    def _replay(self, record: Record, cast: Cast) -> None:
        say, story = self._screen.say, [said for _, said in words.narrate(record.events, cast, 0)]
        opening = record.positions[0].events if record.positions else 0
        say(f"{cast.hand}, under {house.named(record.rules)}:", "bold")
        self._screen.say_all(story[:opening])
        for name, cards in zip(cast.at(opening).names, record.hands, strict=True):
            say(f"{name} held {row(cards, cast.suits)}.", "cyan")
        if record.undealt:
            say(f"Not dealt: {row(record.undealt, cast.suits)}.", "cyan")
        self._screen.say_all(story[opening:])

    def _save(self, record: Record, code: str) -> None:
        # The code is the server's word, so it is let nowhere near a path as it stands.
        path = Path(f"president-{re.sub('[^A-Z]', '', code)}-hand-{record.hand_no}.json")
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(f"{JSON.encode(record)!s}\n")
        except OSError as error:
            raise Unclear(f"Cannot save {path}: {error.strerror}.") from None
        self._screen.say(f"Saved {path.absolute()}")

    async def _review(self, record: Record, cast: Cast) -> None:
        verdict = await self._ask(Review(record.hand_no, self._notes), Verdict)
        self._notes = verdict.notes or self._notes
        try:
            self._screen.say_all(list(review.narrate(record, verdict, cast)))
        except BadRecord as error:
            raise Unclear(str(error)) from None
        self._moments = [Retry(record.hand_no, move.seq) for move, _ in review.moments(verdict)]

    async def _retry(self, number: int) -> None:
        if not 1 <= number <= len(self._moments):
            raise Unclear("Type `review`, and then `retry` with the number of one of its moments.")
        self.practice = await self._ask(self._moments[number - 1], Retried)


def _finished(table: Table, number: int | None, *, earlier: bool) -> int:
    """The `hand_no` of the hand that the screen calls by this number, or else of the latest."""
    first, is_on = table.roster.first_hand, table.view.phase in ("exchange", "play")
    latest = first - 1 if earlier or not table.view.hand_no else table.view.hand_no - is_on
    if number is None and not latest:
        raise Unclear(f"No hand {'came before this evening' if earlier else 'has finished yet'}.")
    if number == 0:
        raise Unclear("Hands count from 1.")
    return latest if number is None else number if earlier else number + first - 1
