"""The rule book as JSON, for the rules in an address: `/book?rules=scum,open_pass`."""

import unicodedata
from typing import Final
from urllib.parse import parse_qs

import msgspec
from websockets.http11 import Request, Response

from president_rules import Rules
from president_rules._book import book_for

from .responses import json_response

_MOST_UNKNOWN: Final = 5
_LONGEST_UNKNOWN: Final = 40


def book(request: Request) -> Response:
    """What names no rule or preset is left out, and comes back as `unknown`."""
    usual = book_for(Rules())
    every = (rule for group in usual.groups.values() for each in group for rule in each.rules)
    meanings = {rule: (rule,) for rule in every} | usual.presets
    names: list[str] = []
    unknown: list[str] = []
    typed = ",".join(parse_qs(request.path.partition("?")[2]).get("rules", []))
    for piece in filter(None, map(str.strip, typed.split(","))):
        # A plus sign arrives as a space, which may also stand for a name's underscore.
        words = _words(piece)
        found = ["_".join(words)] if "_".join(words) in meanings else words
        if found and all(word in meanings for word in found):
            names += (name for word in found for name in meanings[word])
        else:
            unknown.append(piece[:_LONGEST_UNKNOWN])
    answer = msgspec.to_builtins(book_for(Rules.of(names))) | {"unknown": unknown[:_MOST_UNKNOWN]}
    return json_response(request, answer)


def _words(typed: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", typed).casefold()
    return "".join(c for c in letters if not unicodedata.combining(c)).replace("-", "_").split()
