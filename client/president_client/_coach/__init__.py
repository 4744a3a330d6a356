"""The coach, which judges a seat's moves from its view and history alone. See `docs/bots.md`.

Importing this loads numpy. The weights are read at the first question.
"""

from .costs import outlook
from .grades import MILD
from .judging import advice, review
from .verdicts import verdict

__all__ = ["MILD", "advice", "outlook", "review", "verdict"]
