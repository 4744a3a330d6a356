"""The house's bots, from the gentlest to the strongest. `docs/bots.md` says how each plays."""

from ._ace import Ace
from ._scout import Scout
from ._shark import Shark
from ._sprout import Sprout

__all__ = ["Ace", "Scout", "Shark", "Sprout"]
