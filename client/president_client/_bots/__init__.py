"""The house's bots, one file for each level, and the way to find anyone else's."""

from ._loading import LEVELS, UnknownBot, load

__all__ = ["LEVELS", "UnknownBot", "load"]
