"""The Shark's network and what it reads. Importing this loads numpy."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
