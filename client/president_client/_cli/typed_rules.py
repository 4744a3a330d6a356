"""House rules as people type them."""

import re
import unicodedata
from difflib import get_close_matches
from typing import Final

from attrs import fields_dict

from president_rules import PRESETS, Rules

_MEANINGS: Final[dict[str, tuple[str, ...]]] = {
    **{name: (name,) for name in fields_dict(Rules)},
    **{name: rules.names for name, rules in PRESETS.items()},
    **dict.fromkeys(("none", "default", "this_house"), ()),
}
_FIGURES: Final = {"2s": "twos", "8s": "eights", "3": "three", "4": "four"}


def read_rules(text: str) -> Rules:
    """Read such as `scum`, `Daifugō` or `gentle, 8s clear`, or raise `ValueError`."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    names: list[str] = []
    for piece in re.split(r"[,;+]|\band\b", letters):
        words = [_FIGURES.get(word, word) for word in re.findall(r"[^\W_]+", piece)]
        while words:
            # A name is one word or two, and `match skips` is not `match`.
            length = 2 if "_".join(words[:2]) in _MEANINGS else 1
            name = "_".join(words[:length])
            if name not in _MEANINGS:
                raise ValueError(_unknown("_".join(words[:2])))
            names += _MEANINGS[name]
            del words[:length]
    return Rules.of(names)


def _unknown(name: str) -> str:
    guesses = get_close_matches(name, _MEANINGS, n=1)
    return (
        f"{name[:40]!r} is not a house rule. {f'Did you mean {guesses[0]}? ' if guesses else ''}"
        f"The presets are {', '.join(PRESETS)} and none. "
        f"The rules are {', '.join(fields_dict(Rules))}."
    )
