"""The rules of President, with no I/O. `docs/rules-api.md` shows these names in use.

A hand is a value: a move returns the next `Hand`, and leaves the last one as it was.
"""

from ._exchange import Debt, exchanges, next_seats, titles_for
from ._hand import Hand, deal, draw
from ._house import PRESETS, Rules
from ._plays import IllegalMove, clearing, demotes, legal_plays, pack, ranks, reverses, skips, trump
from ._record import BadRecord, read_record, record, replay
from ._sample import sample

__all__ = [
    "PRESETS",
    "BadRecord",
    "Debt",
    "Hand",
    "IllegalMove",
    "Rules",
    "clearing",
    "deal",
    "demotes",
    "draw",
    "exchanges",
    "legal_plays",
    "next_seats",
    "pack",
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
