"""The house's bots, one file for each level."""

from collections.abc import Callable, Mapping
from typing import Final

from president_protocol.player import Bot

from .sprout import Sprout

LEVELS: Final[Mapping[str, Callable[[], Bot]]] = dict.fromkeys(
    ("sprout", "scout", "ace", "shark"), Sprout
)
