"""One finished hand, from the archive."""

from collections.abc import Sequence

from msgspec.structs import replace

from president_protocol.messages import Handover, Record, Replay
from president_rules import positions, record

from ..storage.finished import FinishedHand
from ..storage.moves import AUTOMATIC
from ..storage.saved import Identity, SavedDeal
from . import refusals
from .game import Game
from .output import Archive
from .refusals import Refused


def own_hand(archive: Archive, hand_no: int, me: Identity) -> tuple[FinishedHand, int]:
    """Return a finished hand, and the seat that `me` was dealt in it."""
    hand, seat = _hand(archive, hand_no, me)
    if seat is None:
        raise Refused(refusals.NOT_YOUR_HAND)
    return hand, seat


def record_of(wanted: Replay, me: Identity | None, archive: Archive) -> Record:
    finished, seat = _hand(archive, wanted.hand_no, me)
    game = Game()
    moves = game.replay(finished.deal, finished.moves)
    automatic = tuple(len(game.hand.events) for move in moves if move.by == AUTOMATIC and game.hand)
    assert game.hand is not None
    names = [who.name for who in finished.deal.seats]
    told = record(game.hand, names, seat)
    credited = tuple([who.name for who in finished.credited or finished.deal.seats])
    left = handovers(finished.deal, names)
    told = replace(told, automatic=automatic, handovers=left, credited=credited)
    return replace(told, positions=positions(told)) if wanted.positions else told


def handovers(deal: SavedDeal, names: Sequence[str]) -> tuple[Handover, ...]:
    return tuple([Handover(h.seat, h.at, names[h.seat], h.bot) for h in deal.handovers])


def _hand(archive: Archive, hand_no: int, me: Identity | None) -> tuple[FinishedHand, int | None]:
    found = archive.hands(hand_no)
    if not found:
        raise Refused(refusals.NOT_KEPT)
    hand = FinishedHand.unpack(found[0])
    # By id and not by row, or anyone who took a leaver's name would see their exchange.
    ids = [who.id for who in hand.deal.seats]
    return hand, ids.index(me.id) if me and me.id in ids else None
