"""People's and titles' names: kept as typed, within bounds, and different from each other."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import count, islice
from typing import Final, get_args

import regex
from msgspec.structs import replace

from president_protocol.messages import MAX_PEOPLE, Title, TitleNames

from ..limits import NAME_CHARACTERS, NAME_CODE_POINTS
from . import refusals
from .look_alikes import plainest
from .refusals import Refused

_CHARACTER: Final = regex.compile(r"\X")
# Line breaks and direction overrides act on the text around a name, just as escape codes do.
_CONTROL: Final = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
# These are kept, since emoji and some scripts need them, but they cannot tell two names apart.
_INVISIBLE: Final = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")


def checked(typed: str) -> str:
    """Return the trimmed name, or refuse it."""
    name = typed.strip()
    if len(name) > NAME_CODE_POINTS or len(_CHARACTER.findall(name)) > NAME_CHARACTERS:
        raise Refused(refusals.NAME_TOO_LONG)
    if _CONTROL.search(name):
        raise Refused(refusals.NAME_CONTROL)
    if not _visible(name):
        raise Refused(refusals.NAME_BLANK)
    return name


def checked_titles(typed: Mapping[Title, str]) -> TitleNames:
    """Return the titles' trimmed names, or refuse them and say which is at fault."""
    named: TitleNames = {}
    for title, name in typed.items():
        try:
            named[title] = name = checked(name)
            is_taken = any(alike(name, other) for each, other in named.items() if each != title)
            if is_taken or _usual_title(name) not in (None, title):
                raise Refused(refusals.TITLE_TAKEN)
        except Refused as refusal:
            params = {**(refusal.error.params or {}), "title": title}
            raise Refused(replace(refusal.error, params=params)) from None
    return named


def _usual_title(name: str) -> Title | None:
    """The title that goes by this name at any other table."""
    spelt = regex.sub(r"[\s\p{Pd}]+", "_", _visible(_unaccented(name)))
    titles: tuple[Title, ...] = get_args(Title)
    return next((title for title in titles if alike(spelt, title)), None)


def could_be(typed: str, name: str) -> bool:
    """Whether someone who types this may be the one who is called that, or was numbered from it."""
    bare = _unaccented(name)
    return any(
        alike(each, name) or alike(_unaccented(each), bare)
        for each in islice(_numbered(typed), MAX_PEOPLE)
    )


def _unaccented(name: str) -> str:
    """Whoever types their name again may well leave its accents out."""
    return regex.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))


def alike(one: str, other: str) -> bool:
    """Whether a reader would take two names to be the same."""
    one, other = _visible(one), _visible(other)
    if one.casefold() == other.casefold():
        return True
    # Unicode also counts l, I and 1 as alike, but "Ian" and "lan" are names that people tell apart.
    return not (one + other).isascii() and _shape(one).casefold() == _shape(other).casefold()


def distinct(name: str, others: Collection[str]) -> str:
    """Return `name`, with a number if one of `others` looks the same."""
    return next(free for free in _numbered(name) if not any(alike(free, each) for each in others))


def _numbered(name: str) -> Iterator[str]:
    """The name, and then the name with each number. A long one loses its end to make room."""
    yield name
    characters = _CHARACTER.findall(name)
    for number in count(2):
        room = len(f" {number}")
        del characters[NAME_CHARACTERS - room :]
        while len(characters) > 1 and len("".join(characters)) > NAME_CODE_POINTS - room:
            characters.pop()
        yield f"{''.join(characters).rstrip()} {number}"


@lru_cache(maxsize=256)
def _visible(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).split())


def _shape(name: str) -> str:
    return unicodedata.normalize("NFD", name).translate(plainest())
