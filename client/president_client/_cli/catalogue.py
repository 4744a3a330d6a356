"""The pages' English sentences, so that the game is worded in one place."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Final

_ORDINAL_FORMS: Final = {1: "one", 2: "two", 3: "few"}
# A terminal may have only ASCII.
_PLAIN_MARKS: Final = str.maketrans("\u2019\u201c\u201d", '\'""')


def english(
    key: str, values: Mapping[str, object] | None = None, *, context: str | None = None
) -> str | None:
    """Return the sentence at a dotted key, if there is one.

    As on the pages, a `count` among the `values` picks a plural form, and `context` a variant such
    as `played_you`. A title that is not among the values goes by its usual name.
    """
    values = values or {}
    form = "one" if values.get("count") == 1 else "other"
    stems = [f"{key}_{context}", key] if context else [key]
    found = next(filter(None, (_at(k) for stem in stems for k in (f"{stem}_{form}", stem))), None)
    if found is None:
        return None

    def value(name: re.Match[str]) -> str:
        return str(values.get(name[1]) or _at(f"titles.{name[1]}.name") or "")

    return re.sub(r"\{\{(\w+)\}\}", value, re.sub("</?b>", "", found).translate(_PLAIN_MARKS))


def sentence(
    key: str, values: Mapping[str, object] | None = None, *, context: str | None = None
) -> str:
    """The same with a full stop, or nothing for a key that only a later server could name."""
    said = english(key, values, context=context) or ""
    return said if not said or said.endswith((".", "!", "?")) else f"{said}."


def ordinal(place: int) -> str:
    """From "1st" to "12th"."""
    return english(f"place_ordinal_{_ORDINAL_FORMS.get(place, 'other')}", {"count": place}) or ""


def _at(key: str) -> str | None:
    found: Any = _catalogue()
    for part in key.split("."):
        found = found.get(part) if isinstance(found, dict) else None
    return found if isinstance(found, str) else None


@cache
def _catalogue() -> Any:
    return json.loads(files("president_client").joinpath("web/locales/en.json").read_bytes())
