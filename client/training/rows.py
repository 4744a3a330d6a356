"""Cutting and joining records of arrays, or of such records, that have a row for each item."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

import numpy as np

from president_client.bots._brain import Array
from president_client.bots._brain.features import Features

Record = TypeVar("Record", bound=tuple[Any, ...])


def picked(record: Record, rows: Array) -> Record:
    """Return a copy of these rows alone."""
    if isinstance(record, Features):
        widths = record.widths[rows]
        shift = starts(record)[rows] + widths - widths.cumsum()
        moves = np.arange(widths.sum()) + shift.repeat(widths)
        situations, rules = record.situations[rows], record.rules[rows]
        return cast(Record, Features(situations, rules, record.moves[moves], widths))
    return type(record)(
        *(picked(field, rows) if isinstance(field, tuple) else field[rows] for field in record)
    )


def joined(parts: Sequence[Record]) -> Record:
    """Put the rows of each part after those of the one before."""
    return type(parts[0])(
        *(
            joined(fields) if isinstance(fields[0], tuple) else np.concatenate(fields)
            for fields in zip(*parts, strict=True)
        )
    )


def starts(features: Features) -> Array:
    """Return the row of each decision's first move."""
    first: Array = features.widths.cumsum() - features.widths
    return first
