"""Every way in which a table says no. Pages word each from its code, its reason and its params."""

from typing import Final

from president_protocol.messages import MAX_PEOPLE, Error

from ..limits import NAME_CHARACTERS


class Refused(Exception):
    """The peer's fault, as opposed to ours. Raised only before anything has changed."""

    def __init__(self, error: Error) -> None:
        super().__init__(error.message)
        self.error = error


def _not_possible(reason: str, message: str, **params: int) -> Error:
    return Error("not_possible", message, reason, {**params} or None)


# Coming and going

NAME_BLANK: Final = Error("bad_name", "Type a name first.", "blank")
NAME_CONTROL: Final = Error("bad_name", "Choose a name without control characters.", "control")
NAME_TOO_LONG: Final = Error(
    "bad_name",
    f"Choose a name of at most {NAME_CHARACTERS} characters.",
    "too_long",
    {"max": NAME_CHARACTERS},
)
NAME_TAKEN: Final = Error("bad_name", "Someone at this table has a name like that.", "taken")
NAME_OF_A_LEAVER: Final = Error("bad_name", "Someone who played here has a name like that.", "left")
TITLE_TAKEN: Final = Error("bad_name", "Another title has a name like that.", "same_title")
BAD_TOKEN: Final = Error("bad_token", "That place is no longer yours. Join again.")
BOTS_ONLY: Final = Error(
    "table_full", "Only bots play at this table. You can watch it.", "bots_only"
)
FULL: Final = Error(
    "table_full",
    f"This table has {MAX_PEOPLE} people already. You can watch it.",
    "people",
    {"max": MAX_PEOPLE},
)
CROWDED: Final = Error(
    "table_full", "Too many people are watching this table. Try again later.", "spectators"
)
LOCKED: Final = Error("table_locked", "This table is locked. Ask its host to unlock it.")
ALREADY_HERE: Final = _not_possible("already_here", "You are at this table already.")
HAS_PLACE: Final = _not_possible("has_place", "You have a place at this table. Leave it to watch.")
NO_SUCH_PERSON: Final = _not_possible("no_such_person", "Nobody of that name is at this table.")
REPLACED: Final = Error("replaced", "Your seat is now open in another window.")
REMOVED: Final = Error("removed", "The host has removed you from this table.")
CLOSED: Final = Error("no_table", "This table has been closed.", "closed")


def namesake(names: list[str]) -> Error:
    message = "Someone here has that name. Ask for their place, or join without `ask_first`."
    return Error("namesake", message, names=tuple(names))


# Claims

NOT_WATCHING: Final = _not_possible("not_watching", "Only a spectator can ask for a place back.")
NO_CLAIM: Final = _not_possible("no_claim", "Nobody is asking for that place now.")
CLAIM_DENIED: Final = Error(
    "claim_refused", "The host said no. You can join under your own name.", "denied"
)
CLAIM_VOID: Final = Error("claim_refused", "That place is no longer free to take.", "void")
NOT_OFFLINE: Final = Error(
    "claim_refused", "Nobody of that name is offline at this table.", "not_offline"
)
CLAIM_CONTESTED: Final = Error(
    "claim_refused", "Someone else is asking for that place. Ask the host.", "contested"
)

# Moves and controls

NOT_SEATED: Final = Error("not_seated", "You need a seat at this table to do that.")
NOT_HOST: Final = Error("not_host", "Only the host can do that.")
BORROWED: Final = Error(
    "not_host", "You only stand in for the host, and cannot do that.", "borrowed"
)
TOO_LATE: Final = _not_possible("too_late", "It is too late to take that move back.")
PAUSED: Final = Error("paused", "The game is paused. Resume it first.")
NOT_IDLE: Final = _not_possible("not_idle", "That seat has not kept the table waiting.")
ALREADY_DEALT: Final = _not_possible(
    "already_dealt", "That can be done only before the first deal."
)
NOBODY_HERE: Final = _not_possible("nobody_here", "Nobody has joined this table yet.")
BAD_ORDER: Final = _not_possible("bad_order", "List each of the table's seats exactly once.")
NOT_THAT_HAND: Final = _not_possible("not_that_hand", "Only this hand or the next can be the last.")
NOT_OVER: Final = _not_possible("not_over", "That can be done only between hands.")
STILL_PLAYING: Final = _not_possible(
    "still_playing", "A hand can be skipped only once bots alone are playing it."
)
STALE_ASK: Final = Error("stale_ask", "The table is not waiting for that move from you.")
TIMED_OUT: Final = Error("stale_ask", "Time ran out, so Auto made that move.", "timed_out")
TAKEN_BY_AUTO: Final = Error("stale_ask", "Auto has made that move.", "auto")


def overtaken_by(name: str) -> Error:
    return Error("stale_ask", "Another player was quicker.", "quicker", {"name": name})


# Reactions, finished hands and the coach

TOO_MANY_REACTIONS: Final = Error("too_often", "Wait a moment before reacting again.", "reactions")
TOO_MANY_OLD_HANDS: Final = Error(
    "too_often", "Wait a moment before asking for more old hands.", "old_hands"
)
NOT_KEPT: Final = _not_possible("not_kept", "That hand is not over, or is no longer kept.")
NOT_YOUR_HAND: Final = _not_possible("not_your_hand", "You did not play in that hand.")
NOT_YOUR_MOVE: Final = _not_possible("not_your_move", "That was not one of your moves.")
HINTS_OFF: Final = _not_possible("hints_off", "The host has switched hints off.")
