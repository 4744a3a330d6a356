"""House rules as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import Final, NamedTuple

from attrs import fields_dict

from president_rules import PRESETS, Rules

from .catalogue import english

_NUMBERS: Final = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FIGURES: Final = {str(figure): word for figure, word in enumerate(_NUMBERS, 1)}
_DASHES: Final = "\\-\u2010-\u2015\u2212"
# A sign that stands at the start of a word is a minus. Any other dash is only a dash.
_TOKEN: Final = re.compile(rf"(?<![^\W_])(?P<minus>[{_DASHES}!~]+)(?=\w)|[^\W_]+|[,;+{_DASHES}]")
_MINUS, _DASH = "<minus>", "<dash>"
_BETWEEN: Final = (",", ";", "+", "and", "with", "plus", "but")
_WITHOUT: Final = ("without", "no", "not", "minus", "except")
# Without its accent, "president" could as well mean the usual game.
_FRENCH: Final = re.compile(rf"pre\u0301sident\b(?![ _{_DASHES}]+(?:lead|fall))")
_LONGEST: Final = 1000


class _Meaning(NamedTuple):
    name: str
    rules: tuple[str, ...]


def read_rules(text: str) -> Rules:
    """Read such as `scum`, `gentle, 8s clear` or `Daifugō -revolution`, or raise `ValueError`."""
    if len(text) > _LONGEST:
        raise ValueError(f"A list of house rules has at most {_LONGEST:,} characters.")
    words = list(_words(text))
    on: set[str] = set()
    off: set[str] = set()
    sign = last_sign = ""
    while words:
        if meaning := _take_name(words):
            if last_sign in _WITHOUT and not sign:
                raise ValueError(_on_or_off(meaning.name))
            (off if sign else on).update(meaning.rules)
            sign, last_sign = "", sign
        elif words[0] in (_MINUS, *_WITHOUT) and words[1:] and not sign:
            sign = words.pop(0)
        elif words[0] in _BETWEEN and not sign:
            last_sign = "" if words.pop(0) in ("+", "with", "plus") else last_sign
        elif words[0] == _DASH:
            following = _take_name(words[1:])
            raise ValueError(_on_or_off(following.name if following else "NAME"))
        else:
            raise ValueError(_unknown(words))
    # `daifugo -runs` means its `quiet_runs` too.
    return Rules.of(name for name in on if off.isdisjoint(Rules.of([name]).in_force.names))


def _words(text: str) -> Iterator[str]:
    letters = unicodedata.normalize("NFKD", re.sub("['\u2019`\u00b4]", "", text)).casefold()
    letters = _FRENCH.sub("french", letters)
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for token in _TOKEN.finditer(letters):
        yield _MINUS if token["minus"] else re.sub(f"[{_DASHES}]", _DASH, token[0])


def _stem(word: str) -> str:
    """So that `8s clear`, `eight clears` and `eights_clear` are all one."""
    single = word.removesuffix("s")
    return _FIGURES.get(single, single)


@cache
def _meanings() -> dict[tuple[str, ...], _Meaning]:
    """Each rule goes by its name on the wire, and by its name on the pages."""
    rules = {name: _Meaning(name, (name,)) for name in fields_dict(Rules)}
    known = {
        **{english(f"house.rules.{name}.name") or name: rule for name, rule in rules.items()},
        **rules,
        "jokers wild": rules["wild_jokers"],
        **{name: _Meaning(name, preset.names) for name, preset in PRESETS.items()},
        **dict.fromkeys(("none", "default", "usual", "this house"), _Meaning("none", ())),
    }
    return {tuple(map(_stem, _words(spelling))): meaning for spelling, meaning in known.items()}


def _take_name(words: list[str]) -> _Meaning | None:
    """Take the longest name off the front, since `match skips` is not `match`."""
    for length in range(min(len(words), 2 * max(map(len, _meanings()))), 0, -1):
        stems = tuple(_stem(word) for word in words[:length] if word != _DASH)
        if stems in _meanings() and _DASH not in (words[0], words[length - 1]):
            del words[:length]
            return _meanings()[stems]
    return None


def _on_or_off(name: str) -> str:
    return (
        f"Should {name} be on or off? Write `+{name}` for on, or `-{name}` after a space for off."
    )


def _unknown(words: list[str]) -> str:
    typed = [word for word in words[:2] if word.isalnum() and word not in _BETWEEN]
    # A guess must not be the opposite of what was meant, as `no_jokers` is of `jokers`.
    names = {
        "_".join(order): meaning.name
        for stems, meaning in _meanings().items()
        if stems[0] != "no" or "".join(words).startswith("no")
        for order in (stems[::-1], stems)
    }
    guesses = get_close_matches("_".join(map(_stem, typed)), names, n=1, cutoff=0.7)
    guesses = guesses or get_close_matches("".join(map(_stem, typed[:1])), names, n=1, cutoff=0.7)
    guess = f"Did you mean {names[guesses[0]]}? " if guesses else ""
    return (
        f"{' '.join(typed)[:40]!r} is not a house rule. {guess}"
        f"The presets are {', '.join(PRESETS)} and none. "
        f"The rules are {', '.join(fields_dict(Rules))}. A minus before one switches it off."
    )
