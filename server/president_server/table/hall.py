"""The hall of Presidents: a page of a table's past evenings."""

from president_protocol.messages import Evening, Evenings, Hall

from ..limits import HALL_EVENINGS, HALL_PLAYERS
from ..storage.finished import SavedEvening
from ..storage.saved import Identity
from .output import Archive
from .story import read_story


def page(wanted: Hall, known: tuple[Identity, ...], archive: Archive) -> Evenings:
    """`known` has the latest names."""
    most = min(wanted.most or HALL_EVENINGS, HALL_EVENINGS)
    found, oldest = archive.evenings(wanted.before or 2**53, most + 1), archive.oldest_hand()
    evenings = [
        _evening(each, known, oldest) for each in SavedEvening.unpack_readable(found[:most])
    ]
    return Evenings(tuple(evenings), earlier=bool(evenings) and len(found) > most)


def _evening(saved: SavedEvening, known: tuple[Identity, ...], oldest_hand: int | None) -> Evening:
    deals = [hand.deal for hand in saved.hands]
    first, last = deals[0].first_hand, deals[-1].hand_no
    story = read_story(saved.hands, saved.people, known, first)
    played = {key for told in story.hands for key in told.keys}
    players = [p for p in story.players.values() if p.key in played and not p.bot]
    assert story.president is not None
    listed = dict.fromkeys([story.players[story.president], *players])
    return Evening(
        first,
        last,
        next((deal.date for deal in deals if deal.date), None),
        tuple(listed)[:HALL_PLAYERS],
        kept=oldest_hand is not None and oldest_hand <= last,
        partial=not story.is_whole,
    )
