"""The pages' catalogues of sentences, and which of them a browser wants."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, Final

from websockets.datastructures import Headers

ENGLISH: Final = "en"
COOKIE: Final = "president.language"

_CHOSEN: Final = re.compile(rf"(?:^|;)\s*{re.escape(COOKIE)}=([\w-]+)")
_WANTED: Final = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*[Qq]\s*=\s*(\d(?:\.\d*)?|\.\d+))?")
_LONGEST_LIST: Final = 500


class Languages:
    """Each catalogue is i18next JSON, under its language's tag: `en`, `pt-BR`."""

    def __init__(self, catalogues: Mapping[str, bytes]) -> None:
        self._catalogues = catalogues

    def __contains__(self, tag: str) -> bool:
        return tag in self._catalogues

    def sentences(self, tag: str) -> dict[str, str]:
        """Return a catalogue by dotted keys, with English for whatever it has yet to translate.

        Each language's name for itself is added, as `languages.TAG`.
        """
        read = {each: dict(_flat(json.loads(text))) for each, text in self._catalogues.items()}
        names = {f"languages.{each}": own.get("language.name", each) for each, own in read.items()}
        return read[ENGLISH] | read[tag] | names

    def wanted(self, headers: Headers) -> str:
        """Return the language that was chosen on this device, or else its browser's favourite."""
        offers = _WANTED.findall(",".join(headers.get_all("Accept-Language"))[:_LONGEST_LIST])
        weighed = [(float(weight or 1), tag) for tag, weight in offers]
        weighed.sort(key=lambda offer: -offer[0])
        chosen = _CHOSEN.findall(";".join(headers.get_all("Cookie")))[:1]
        for tag in chosen + [tag for weight, tag in weighed if weight]:
            # Another country's variety is better than another language.
            akin = [have for have in self._catalogues if _primary(have) == _primary(tag)]
            if akin:
                return max(akin, key=lambda have: (have.lower() == tag.lower(), "-" not in have))
        return ENGLISH


def _primary(tag: str) -> str:
    return tag.lower().partition("-")[0]


def _flat(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
