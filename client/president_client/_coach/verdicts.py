"""All that the coach has to say of one seat's hand."""

from collections.abc import Sequence
from zlib import crc32

from msgspec.structs import replace

from president_protocol.messages import Cards, Demoted, Judgement, Update, Verdict

from .costs import outlook
from .grades import PUZZLES_A_HAND, grade_of_hand, is_bad_deal, is_own, moments_in
from .habits import Notes, kind_of
from .judging import review
from .puzzles import is_puzzling, puzzle


def verdict(
    end: Update,
    first: Update | None,
    chosen: Sequence[tuple[Update, Cards, bool]],
    notes: str | None = None,
) -> Verdict:
    """Judge a hand from what its seat was told at the `end`, and at its `first` ask.

    `chosen` has each ask that the player answered, the cards, and whether they had help. With
    `notes`, the hand is added to them, once, and its puzzles are set.
    """
    seat, asks = end.view.seat, {update.seq: update for update, _, _ in chosen}
    assert seat is not None
    helped = {update.seq for update, _, is_helped in chosen if is_helped}
    judged = review([(update, cards) for update, cards, _ in chosen])
    moves = tuple(replace(move, helped=move.seq in helped) for move in judged)
    falls = (e.reason for e in end.history or () if isinstance(e, Demoted) and e.seat == seat)
    demoted, expected = next(falls, None), round(outlook(first), 2) if first else None
    told = Verdict(
        end.view.hand_no,
        moves,
        seat,
        at=tuple(len(asks[move.seq].history or ()) for move in moves),
        outlook=expected,
        grade=grade_of_hand(moves, bool(demoted) or end.view.order[-1] == seat),
        bad_deal=expected is not None and is_bad_deal(expected, len(end.view.counts)),
        moments=moments_in(moves, bool(demoted)),
        demoted=demoted,
    )
    return told if notes is None or first is None else _noted(told, Notes.read(notes), first, asks)


def _noted(told: Verdict, notes: Notes, first: Update, asks: dict[int, Update]) -> Verdict:
    key = crc32(repr((told.hand_no, first.view.hand)).encode())
    worst: list[Judgement] = []
    if is_own(told.moves) and not notes.has(key):
        notes = notes.with_hand(key, told.moves)
        mistakes = (told.moves[index] for index in told.moments)
        worst = [move for move in mistakes if is_puzzling(asks[move.seq], move)]
    return replace(
        told,
        moves=tuple(
            replace(move, habitual=True) if notes.named and kind_of(move) == notes.named else move
            for move in told.moves
        ),
        notes=str(notes),
        habit=notes.habit,
        puzzles=tuple(puzzle(asks[move.seq], move) for move in worst[:PUZZLES_A_HAND]),
    )
