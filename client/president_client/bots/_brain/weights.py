"""Files of weights. Each names the version of its features, and the house rules that it knows."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from . import Array
from .features import RULES, VERSION

Stack: TypeAlias = list[Array]
"""Layers with a ReLU between each and the next. A layer's last row is its bias."""


def save_stacks(path: Path, stacks: Mapping[str, Stack]) -> None:
    layers: dict[str, Any] = {
        f"{name}{depth}": layer.astype(np.float16)
        for name, stack in stacks.items()
        for depth, layer in enumerate(stack)
    }
    with path.open("wb") as file:
        np.savez_compressed(file, features=VERSION, known=RULES, **layers)


def load_stacks(path: Path) -> dict[str, Stack]:
    """Read a file. A rule that it was trained without adds nothing to a situation."""
    with np.load(path, allow_pickle=False) as file:
        arrays = dict(file)
    if arrays.pop("features", None) != VERSION:
        raise ValueError(f"{path} is not for version {VERSION} of the features. Train again.")
    *vectors, bias = arrays["rules0"]
    known = dict(zip(arrays.pop("known").tolist(), vectors, strict=True))
    arrays["rules0"] = np.array([*(known.get(rule, 0 * bias) for rule in RULES), bias])
    stacks: dict[str, Stack] = {}
    for key, layer in sorted(arrays.items()):
        stacks.setdefault(key[:-1], []).append(layer.astype(np.float32))
    return stacks
