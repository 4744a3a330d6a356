"""Hints, reviews, and when to suggest gentler rules. The coach sees only one seat's messages."""

from itertools import islice
from typing import Final

from msgspec.structs import replace

from president_protocol.messages import Advice, Review, Update, Verdict

from ..storage.moves import AUTOMATIC, HELPED
from ..storage.saved import Identity
from .environment import Environment
from .game import Game
from .output import Archive
from .past_hands import own_hand
from .story import Story

_LOSSES_RUNNING: Final = 3


def advice(environment: Environment, update: Update, _: Archive) -> Advice:
    return environment.coach().advice(update)


def verdict(environment: Environment, wanted: Review, me: Identity, archive: Archive) -> Verdict:
    finished, seat = own_hand(archive, wanted.hand_no, me)
    game, copied = Game(), finished.deal.copied
    # A practice begins with moves that were copied from the real hand, and are not judged again.
    moves = islice(game.replay(finished.deal, finished.moves), copied, None)
    # A completion out of turn is not judged, since the table had not asked that seat to move.
    mine = [(game.question(seat), m) for m in moves if m.seat == seat and seat in game.asks]
    # A move is known by the `seq` of the update that told of it, which is one past its ask's.
    chosen = [
        (replace(ask, seq=ask.seq + 1), move.cards, move.by == HELPED)
        for ask, move in mine
        if move.by != AUTOMATIC
    ]
    first = mine[0][0] if mine else None
    notes = wanted.notes if copied is None else None
    assert game.hand is not None
    told = environment.coach().verdict(game.hand.update(seat), first, chosen, notes)
    return replace(told, bad_deal=False) if copied else told


def suggestions(story: Story, me: Identity) -> dict[int, str]:
    """The hands after which a beginner, who has never been President here, might try Gentle."""
    found, losses = {}, 0
    for told in story.hands:
        title = told.titles[told.keys.index(me.key)] if me.key in told.keys else None
        if title == "president":
            break
        losses = losses + 1 if title == "loser" and not told.hand.deal.rules else 0
        if losses >= _LOSSES_RUNNING:
            found[told.hand.deal.hand_no] = "gentle"
    return found
