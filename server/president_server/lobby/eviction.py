"""Which saved table may be deleted when a full server needs room for a new one."""

from ..limits import DEALT_TABLE_SECONDS, NEW_TABLE_SECONDS, UNDEALT_TABLE_SECONDS, USE_SECONDS
from ..storage.saved import SavedTable, Setup, read_deal_summary


def eviction_rank(saved: SavedTable, setup: Setup, now: float) -> int | None:
    """Tables with a lower rank are deleted first, and those with None never are."""
    unused_seconds = now - saved.used
    if abs(unused_seconds) < NEW_TABLE_SECONDS or _has_been_shared(saved, setup):
        return None
    unused_seconds -= USE_SECONDS  # It may have been used for so long since its use was saved.
    if not (saved.deal or setup.opening):
        return 1 if not setup.people or unused_seconds > UNDEALT_TABLE_SECONDS else None
    if setup.origin or setup.settings.bots_only:
        return 2
    return 3 if unused_seconds > DEALT_TABLE_SECONDS else None


def _has_been_shared(saved: SavedTable, setup: Setup) -> bool:
    """Whether a hand has been finished here, and two people have sat here, now or ever."""
    # Ids are never reused, but a practice's begin at its person's id at the real table.
    people = len(setup.people) + len(setup.leavers) if setup.origin else setup.last_id
    if people < 2 or not saved.deal:
        return people >= 2 and setup.opening is not None and setup.opening.first_hand > 1
    return saved.phase not in ("exchange", "play") or read_deal_summary(saved.deal).hand_no > 1
