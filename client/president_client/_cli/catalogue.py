"""The pages' English sentences, so that a rule is worded in one place."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any


def english(key: str, values: Mapping[str, str] | None = None) -> str | None:
    """Return the sentence at a dotted key, if there is one.

    A title that it names and that is not among `values` goes by its usual name.
    """
    found: Any = _catalogue()
    for part in key.split("."):
        found = found.get(part) if isinstance(found, dict) else None
    if not isinstance(found, str):
        return None

    def value(name: re.Match[str]) -> str:
        return (values or {}).get(name[1]) or english(f"titles.{name[1]}.name") or ""

    # A terminal may have only ASCII.
    return re.sub(r"\{\{(\w+)\}\}", value, found.replace("\u2019", "'"))


@cache
def _catalogue() -> Any:
    return json.loads(files("president_client").joinpath("web/locales/en.json").read_bytes())
