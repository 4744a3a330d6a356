"""How a command reports the error that ends it."""

import traceback
from typing import Final

from president_protocol.player import BotError

from ..bots._loading import UnknownBot

# What calls a bot's code, and so comes before it in a traceback.
_CALLERS: Final = ("president_protocol.player", "president_client.bots._loading", "importlib")


def failure(error: Exception) -> str:
    """One line and, if someone's bot raised, its own part of the traceback before that."""
    cause = error.__cause__ if isinstance(error, BotError | UnknownBot) else None
    if cause is None:
        return f"president: {error}"
    frames = cause.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(_CALLERS):
        frames = frames.tb_next
    return f"{''.join(traceback.format_exception(type(cause), cause, frames))}president: {error}"
