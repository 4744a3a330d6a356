"""Hints and reviews. The coach is handed one seat's messages, and nothing else."""

from itertools import islice

from msgspec.structs import replace

from president_protocol.messages import Advice, Give, Play, Update, Verdict
from president_protocol.player import answer

from ..storage.moves import AUTOMATIC, HELPED
from ..storage.saved import Sitter
from .game import Game
from .kept import own_hand
from .output import Archive
from .supplies import Supplies


def advice(supplies: Supplies, update: Update, _: Archive) -> Advice:
    move = answer(supplies.bot("shark"), update)
    return Advice(move.ask, move.cards if isinstance(move, Play | Give) else ())


def verdict(supplies: Supplies, hand_no: int, me: Sitter, archive: Archive) -> Verdict:
    kept, seat = own_hand(archive, hand_no, me)
    game, coach = Game(), supplies.coach()
    # A practice begins with moves that were copied from the real hand, and are not judged again.
    moves = islice(game.replay(kept.deal, kept.moves), kept.deal.copied, None)
    mine = [(game.question(seat), move) for move in moves if move.seat == seat]
    # A move is known by the `seq` of the update that told of it, which is one past its ask's.
    chosen = {ask.seq + 1: (ask, move) for ask, move in mine if move.by != AUTOMATIC}
    judged = coach.review([(replace(ask, seq=seq), m.cards) for seq, (ask, m) in chosen.items()])
    judged = tuple(replace(move, helped=chosen[move.seq][1].by == HELPED) for move in judged)
    at = tuple(len(chosen[move.seq][0].history or ()) for move in judged)
    outlook = round(coach.outlook(mine[0][0]), 2) if mine else None
    seats, is_whole = len(kept.deal.seats), not kept.deal.copied
    bad_deal = is_whole and outlook is not None and coach.is_bad_deal(outlook, seats)
    return Verdict(hand_no, judged, seat, at, outlook, coach.grade_of_hand(judged), bad_deal)
