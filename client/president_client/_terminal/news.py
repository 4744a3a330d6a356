"""What has changed at the table that is not a move."""

from collections.abc import Iterator, Sequence
from typing import Final

from president_protocol.messages import News, Roster

from .._cli.catalogue import english
from . import house
from .cast import titles_at

REACTIONS: Final = {
    "clap": "clapped",
    "laugh": "laughed",
    "wow": 'said "Wow!"',
    "sad": "sighed",
    "fire": 'said "On fire!"',
    "heart": "sent a heart",
}
_OF_OTHERS: Final = {
    "joined": "{} joined.",
    "left": "{} left.",
    "offline": "{} is offline.",
    "back": "{} is back.",
}
_IN_THE_CATALOGUE: Final = {
    "host": "notices.host",
    "host_lent": "notices.hostLent",
    "host_again": "notices.hostAgain",
    "timed_out": "errors.stale_ask.timed_out",
    "last_hand": "evening.last.this",
    "last_hand_next": "evening.last.next",
    "last_hand_off": "evening.last.off",
}


def in_words(news: News, roster: Roster, me: str | None) -> str | None:
    is_mine = me is not None and news.name == me
    if key := _IN_THE_CATALOGUE.get(news.kind):
        values = {"name": news.name or "", "lender": news.other or ""}
        return (is_mine and english(f"{key}_you", values)) or english(key, values)
    if news.kind in _OF_OTHERS:
        return None if is_mine else _OF_OTHERS[news.kind].format(news.name)
    timer = f"Auto now moves after {roster.timer} seconds." if roster.timer else "The timer is off."
    return {
        "sits_out": "You sit out this hand." if is_mine else None,
        "paused": "The game is paused.",
        "resumed": "The game goes on.",
        "title_names": f"The titles are now: {', '.join(titles_at(roster).values())}.",
        "hints": f"Hints are {'on' if roster.hints else 'off'}.",
        "timer": timer,
        "name": f"The table is now called {roster.name}." if roster.name else None,
    }.get(news.kind)


def rule_changes(was: Sequence[str], roster: Roster) -> Iterator[str]:
    coming = roster.rules if roster.next_rules is None else roster.next_rules
    titles, is_dealt = titles_at(roster), bool(roster.credited)
    if is_dealt and roster.next_rules is None:
        yield f"The change is called off: this table keeps {house.named(coming)}."
        return
    when = "This table now plays" if roster.next_rules is None else "The next deal brings"
    yield f"{when} {house.named(coming)}: {house.changes(was, coming, titles)}."
    yield from house.explained([rule for rule in coming if rule not in was], titles)
