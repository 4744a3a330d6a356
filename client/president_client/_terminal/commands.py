"""From a typed line to the message that it asks for. The server says whether it is allowed."""

import re
from collections.abc import Callable, Sequence
from typing import Final, TypeVar, get_args

import msgspec

from president_protocol.cards import TWO_PACKS
from president_protocol.messages import (
    MAX_SEATS,
    MAX_TIMER,
    MIN_SEATS,
    Admit,
    Arrange,
    Ask,
    Auto,
    Claim,
    Close,
    Configure,
    Continue,
    Cover,
    Deal,
    Emoji,
    Give,
    GiveAsk,
    Hurry,
    Join,
    Leave,
    Level,
    Pass,
    Pause,
    Play,
    React,
    Remove,
    Rename,
    Shift,
    Speed,
    TableRequest,
    TakeBack,
    Title,
)

from .._cli.typed_rules import read_rules
from .table import Table
from .text import folded, listed
from .typed_cards import Unclear, choose

HELP: Final = (
    "`7 7`, `77`, `10`, `t`, `jj`, `joker`: play, give or discard these cards.",
    "`7h`, `4 5 6h`, `4-6h`, `4h x 6h`: where suits matter, add c, d, h or s.",
    "`rules`: the order of the cards, and how this table plays.",
    "`pass` or `p`, `deal`: the other moves. `hint`: what the Shark would do.",
    "`back`: take back your play or pass, within a few seconds.",
    "`auto`: let a bot play for you, or take over again.",
    "`pause`, `resume`: stop the game for everyone, and go on. `skip`: hurry the last bots.",
    "`cover`: hand to Auto the seat of someone who has wandered off.",
    "`grid`: the titles so far. `review`, `replay`, `save`: the last hand, or add its number.",
    "`grid earlier`, `replay earlier 3`: the same for past evenings. `hall`: who won them.",
    f"{listed(f'`{word}`' for word in get_args(Emoji))}: react.",
    "`name NAME`: change your name. `bell off`: no sound on your turn.",
    "`quit`: go, and keep your seat. `leave`: go, and give it to a bot.",
    "Watching: `join NAME`, or `claim NAME` to carry on in an offline seat.",
    "The host: `seats 5`, `level ace`, `speed fast`, `rules scum`, `timer 30`, `hints off`,"
    " `title loser NAME`, `order 2 1 3`, `move NAME up`, `lock`, `unlock`, `remove NAME`,"
    " `allow` or `deny` for a claim, `last hand`, `play on`, `new evening`, `table NAME`, `close`.",
)


class NeedsConfirmation(Unclear):
    """A request that cannot be taken back, and so waits for a `yes`."""

    def __init__(self, warning: str, request: TableRequest) -> None:
        super().__init__(f"{warning} Type `yes` to go ahead.")
        self.request = request


_Choice = TypeVar("_Choice")

_BARE: Final[dict[str, Callable[[Table], TableRequest]]] = {
    "pass": lambda table: Pass(open_ask(table).id),
    "p": lambda table: Pass(open_ask(table).id),
    "deal": lambda table: Deal(open_ask(table).id),
    # With no move on offer, the server says why.
    **dict.fromkeys(
        ("back", "take back", "undo"), lambda table: TakeBack(table.undo.ask if table.undo else 0)
    ),
    "auto": lambda table: Auto(on=not (table.me and table.me.auto)),
    "auto on": lambda table: Auto(on=True),
    "auto off": lambda table: Auto(on=False),
    "pause": lambda table: Pause(on=True),
    "resume": lambda table: Pause(on=False),
    "lock": lambda table: Configure(locked=True),
    "unlock": lambda table: Configure(locked=False),
    "leave": lambda table: Leave(),
    "skip": lambda table: Hurry(),
    "last hand": lambda table: Configure(last_hand=_coming_hand(table)),
    "play on": lambda table: Continue() if table.roster.finale else Configure(last_hand=0),
    **dict.fromkeys(("new evening", "afresh"), lambda table: _new_evening(table)),
    "close": lambda table: _close(table),
}

_WITH_MORE: Final[dict[str, Callable[[str, Table], TableRequest]]] = {
    "play": lambda rest, table: _cards(rest, table),
    "give": lambda rest, table: _cards(rest, table),
    "discard": lambda rest, table: _cards(rest, table),
    "join": lambda rest, table: Join(rest),
    "claim": lambda rest, table: Claim(_one_of(rest, table.roster.away, "Nobody is offline.")),
    "cover": lambda rest, table: _cover(rest, table),
    "allow": lambda rest, table: _admit(rest, table, allow=True),
    "deny": lambda rest, table: _admit(rest, table, allow=False),
    "remove": lambda rest, table: _remove(rest, table),
    "seats": lambda rest, table: Configure(seats=_one_of(rest, range(MIN_SEATS, MAX_SEATS + 1))),
    "level": lambda rest, table: Configure(level=_one_of(rest, get_args(Level))),
    "speed": lambda rest, table: Configure(speed=_one_of(rest, get_args(Speed))),
    "rules": lambda rest, table: _rules(rest),
    "hints": lambda rest, table: Configure(hints=_one_of(rest, ("on", "off")) == "on"),
    "timer": lambda rest, table: _timer(rest),
    "name": lambda rest, table: _rename(rest),
    "rename": lambda rest, table: _rename(rest),
    "table": lambda rest, table: Configure(name=rest),
    "react": lambda rest, table: React(_one_of(rest, get_args(Emoji))),
    "order": lambda rest, table: _arrange(rest, table),
    "move": lambda rest, table: _shift(rest, table),
    "title": lambda rest, table: _title(rest, table),
}


def request(line: str, table: Table) -> TableRequest:
    """Return the message for a line, or raise `Unclear`."""
    if bare := _BARE.get(folded(line)):
        return bare(table)
    verb, _, rest = " ".join(line.split()).partition(" ")
    if with_more := _WITH_MORE.get(folded(verb)):
        return with_more(rest, table)
    if folded(line) in get_args(Emoji):
        return _WITH_MORE["react"](line, table)
    return _cards(line.strip(), table)


def open_ask(table: Table) -> Ask:
    if table.view.ask is not None:
        return table.view.ask
    if table.me is None:
        raise Unclear(table.why_no_seat)
    if table.me.auto:
        raise Unclear("Auto is playing for you: type `auto` to take over.")
    raise Unclear("It is not your turn.")


def _cards(text: str, table: Table) -> Play | Give:
    if not text:
        raise Unclear("Name the cards, such as `7 7`.")
    if table.view.ask is None:
        # A line that is not cards at all is more likely a mistyped command than a move.
        choose(text, TWO_PACKS, None)
    ask = open_ask(table)
    cards, play = choose(text, table.view.hand, ask, table.suits)
    if play and play.demotes:
        raise NeedsConfirmation("Going out on that demotes you.", Play(ask.id, cards))
    return (Give if isinstance(ask, GiveAsk) else Play)(ask.id, cards)


def _new_evening(table: Table) -> TableRequest:
    if not table.may("afresh"):
        raise Unclear("Only the host can do that, between hands or while someone is not back.")
    raise NeedsConfirmation(
        "Everyone's title will go, and any unfinished hand.", Continue(afresh=True)
    )


def _close(table: Table) -> TableRequest:
    if not table.may("close"):
        raise Unclear("Only the host can do that, and not someone who stands in for them.")
    raise NeedsConfirmation("This deletes the table and all its hands.", Close())


def _coming_hand(table: Table) -> int:
    return table.view.hand_no + (table.view.phase == "over") or table.roster.first_hand


def _rules(typed: str) -> Configure:
    try:
        return msgspec.convert({"rules": read_rules(typed).names}, Configure)
    except ValueError as error:
        raise Unclear(str(error)) from None


def _timer(typed: str) -> Configure:
    text = "0" if folded(typed) == "off" else folded(typed)
    seconds = re.fullmatch(r"([0-9]{1,3}) ?(?:s|secs?|seconds?)?", text)
    if not seconds or int(seconds[1]) > MAX_TIMER:
        raise Unclear(f"Follow that with the seconds for a move, up to {MAX_TIMER}, or off.")
    return Configure(timer=int(seconds[1]))


def _rename(typed: str) -> Rename:
    if not typed:
        raise Unclear("Follow that with your new name.")
    return Rename(typed)


def _one_of(typed: str, choices: Sequence[_Choice], if_none: str = "") -> _Choice:
    """Find a choice by its start, in any letter case. An only choice need not be typed."""
    if not choices:
        raise Unclear(if_none)
    spelt = {folded(str(choice)): choice for choice in choices}
    if exact := [choice for choice in choices if choice == typed]:
        return exact[0]
    if folded(typed) in spelt:
        return spelt[folded(typed)]
    begun = [choice for text, choice in spelt.items() if text.startswith(folded(typed))]
    if len(begun) != 1:
        raise Unclear(f"Follow that with {listed(map(str, choices), 'or')}.")
    return begun[0]


def _cover(typed: str, table: Table) -> Cover:
    choices = table.coverable if typed else table.holding_up or table.coverable
    name = _one_of(typed, choices, "Nobody is offline, or has kept the table waiting for long.")
    return Cover(table.cast.names.index(name), take_over=table.view.phase == "waiting" or None)


def _admit(typed: str, table: Table, *, allow: bool) -> Admit:
    claims = table.roster.may_admit or table.roster.claims
    return Admit(_one_of(typed, claims, "Nobody is claiming a seat."), allow)


def _remove(typed: str, table: Table) -> Remove:
    others = [person.name for person in table.roster.people if person.name != table.name]
    if others and not typed:
        raise Unclear(f"Follow that with {listed(others, 'or')}.")
    return Remove(_one_of(typed, others, "There is nobody to remove."))


def _shift(typed: str, table: Table) -> Shift:
    name, _, way = typed.rpartition(" ")
    if not name or folded(way) not in ("up", "down"):
        raise Unclear("Follow that with a name, and then up or down.")
    return Shift(_one_of(name, table.cast.names), -1 if folded(way) == "up" else 1)


def _title(typed: str, table: Table) -> Configure:
    """The title comes first, by its usual name. With nothing after it, it goes back to that."""
    for title in get_args(Title):
        spelt = title.replace("_", "[ _-]?")
        if found := re.fullmatch(rf"{spelt}(?:(?: ?[:=] ?| )(.*))?", typed, re.IGNORECASE):
            others = {
                each: name for each, name in table.roster.title_names.items() if each != title
            }
            return Configure(title_names=others | {title: found[1]} if found[1] else others)
    titles = listed((title.replace("_", "-") for title in get_args(Title)), "or")
    raise Unclear(f"Follow that with {titles}, and then its new name.")


def _arrange(typed: str, table: Table) -> Arrange:
    numbers = [str(seat + 1) for seat in range(len(table.roster.seats))]
    # Below ten seats, the numbers need nothing between them.
    order = re.findall(r"[^ ,]" if len(numbers[-1]) == 1 else r"[^ ,]+", folded(typed))
    if sorted(order) != sorted(numbers):
        example = " ".join(reversed(numbers))
        raise Unclear(f"Give every seat's number once, such as `order {example}`.")
    return Arrange(tuple(map(numbers.index, order)))
