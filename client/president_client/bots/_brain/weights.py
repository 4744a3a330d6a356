"""Files of weights. Each names the version of its features, and the house rules that it knows."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Final, TypeAlias

import numpy as np

from .features import VERSION
from .laws import RULES
from .moves import Array

Stack: TypeAlias = list[Array]
"""Layers with a ReLU between each and the next. A layer's last row is its bias."""

_READ_SITUATIONS: Final = ("situation0", "prospect0")
"""The layers that have a row for each rule, just before the bias."""


def save_stacks(path: Path, stacks: Mapping[str, Stack]) -> None:
    layers: dict[str, Any] = {
        f"{name}{depth}": layer.astype(np.float16)
        for name, stack in stacks.items()
        for depth, layer in enumerate(stack)
    }
    with path.open("wb") as file:
        np.savez_compressed(file, features=VERSION, rules=RULES, **layers)


def load_stacks(path: Path) -> dict[str, Stack]:
    """Read a file, and give no weight to any input that it was trained without."""
    with np.load(path, allow_pickle=False) as file:
        arrays = dict(file)
    version = arrays.pop("features", None)
    if version != VERSION:
        raise ValueError(f"{path} is not for version {VERSION} of the features. Train again.")
    known = arrays.pop("rules").tolist()
    stacks: dict[str, Stack] = {}
    for key, layer in sorted(arrays.items()):
        fitted = _for_our_rules(layer, known) if key in _READ_SITUATIONS else layer
        stacks.setdefault(key[:-1], []).append(fitted.astype(np.float32))
    return stacks


def _for_our_rules(layer: Array, known: Sequence[str]) -> Array:
    first = len(layer) - 1 - len(known)
    rows, nothing = dict(zip(known, layer[first:-1], strict=True)), np.zeros_like(layer[-1])
    return np.vstack([layer[:first], *(rows.get(rule, nothing) for rule in RULES), layer[-1]])
