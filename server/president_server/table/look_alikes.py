"""Unicode's list of the letters that can be taken for each other."""

import json
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def plainest() -> dict[int, str]:
    """For `str.translate`: one stand-in for all the characters that are confusable together.

    It takes a tenth of a second, so a server has a thread call it when a name first needs it.
    """
    data = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    # The hook keeps only what is needed, and lets the event loop run while this is read.
    twins: dict[str, list[str]] = json.loads(data, object_hook=_bare)
    # The data links each character only to the model of its kind, and the model to all of them.
    best = {text: min([text, *near], key=_plainness) for text, near in twins.items()}
    return {
        ord(text): min((best.get(twin, twin) for twin in (text, *near)), key=_plainness)
        for text, near in twins.items()
        if len(text) == 1
    }


def _bare(entry: dict[str, Any]) -> Any:
    """Letters that are written from right to left are wrapped in marks, which no name has."""
    if isinstance(entry.get("c"), str):
        return entry["c"].strip("\u200e")
    return {text.strip("\u200e"): near for text, near in entry.items()}


def _plainness(text: str) -> tuple[int, str]:
    return len(text), text
