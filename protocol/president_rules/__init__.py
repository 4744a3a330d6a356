"""The rules of President, with no I/O. `docs/python.md` shows these names in use.

A hand is a value: a move returns the next `Hand`, and leaves the last one as it was.
"""

from ._deal import deal, draw
from ._exchange import Debt, exchanges, next_seats, titles_for
from ._hand import Hand
from ._house import PRESETS, Rules
from ._pack import pack
from ._plays import IllegalMove, ranks, trump
from ._positions import positions
from ._questions import answers_to, clearing, demotes, legal_plays, reverses, skips
from ._record import BadRecord, read_record, record, replay
from ._sample import sample

__all__ = [
    "PRESETS",
    "BadRecord",
    "Debt",
    "Hand",
    "IllegalMove",
    "Rules",
    "answers_to",
    "clearing",
    "deal",
    "demotes",
    "draw",
    "exchanges",
    "legal_plays",
    "next_seats",
    "pack",
    "positions",
    "ranks",
    "read_record",
    "record",
    "replay",
    "reverses",
    "sample",
    "skips",
    "titles_for",
    "trump",
]
