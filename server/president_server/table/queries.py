"""Requests that change nothing, and take a while: finished hands, and the coach.

Each is checked here and now, and becomes an `Errand` that is run off the event loop. No errand is
given the live hand: only one seat's update, or hands that are over.
"""

from functools import partial

from attrs import evolve
from msgspec.structs import replace

from president_protocol.messages import (
    Advice,
    Give,
    Hint,
    Play,
    Query,
    Recall,
    Record,
    Replay,
    Review,
    Update,
    Verdict,
)
from president_protocol.player import answer
from president_rules import record

from ..secrets import digest, new_secret
from ..storage.saved import (
    BOT,
    FinishedHand,
    Origin,
    SavedPerson,
    Settings,
    Setup,
    Sitter,
    read_moves,
)
from . import refusals
from .evening import results
from .game import Game
from .guests import Guest
from .output import Archive, Errand, Practice
from .refusals import Refused
from .seating import bot_name
from .state import State
from .supplies import Supplies


def errand(state: State, guest: Guest, query: Query) -> Errand:
    if isinstance(query, Hint):
        return partial(_advice, state.supplies, _open_ask(state, guest, query.ask))
    if guest.link not in state.guests:
        raise Refused(refusals.NOT_SEATED)
    if not guest.old_hands.spend(state.clock.outside):
        raise Refused(refusals.TOO_MANY_OLD_HANDS)
    me = Sitter(guest.person.id, guest.person.name) if guest.person else None
    if isinstance(query, Recall):
        people = tuple(Sitter(person.id, person.name) for person in state.seating.people)
        first_hand = state.game.deal.first_hand if state.game.deal else 1
        return lambda archive: results(archive(None), people, first_hand, me)
    if isinstance(query, Replay):
        return partial(_record, query.hand_no, me)
    if me is None:
        raise Refused(refusals.NOT_YOUR_HAND)
    if isinstance(query, Review):
        return partial(_verdict, state.supplies, query.hand_no, me)
    # To a friend who has been let in to someone's practice, that is the real table.
    origin = state.origin
    if origin is None or origin.person != me.id:
        origin = Origin(state.code, me.id)
    token = new_secret(state.supplies.random)
    return partial(_practice, query.hand_no, query.seq, me, state.settings, origin, token)


def _open_ask(state: State, guest: Guest, ask_id: int) -> Update:
    if not state.settings.hints:
        raise Refused(refusals.HINTS_OFF)
    seat = state.seating.seat_of(guest.person)
    if seat is None or state.asks.get(seat) != ask_id or state.is_automatic(seat, ask_id):
        raise Refused(refusals.STALE_ASK)
    if state.game.phase not in ("exchange", "play"):
        raise Refused(refusals.STALE_ASK)
    return state.game.question(seat)


def _advice(supplies: Supplies, update: Update, _: Archive) -> Advice:
    move = answer(supplies.bot("shark"), update)
    return Advice(move.ask, move.cards if isinstance(move, Play | Give) else ())


def _kept(archive: Archive, hand_no: int, me: Sitter | None) -> tuple[FinishedHand, int | None]:
    """Return a finished hand, and the seat that `me` had in it."""
    found = archive(hand_no)
    if not found:
        raise Refused(refusals.NOT_KEPT)
    kept = FinishedHand.unpack(found[0])
    ids = [sitter.id for sitter in kept.deal.seats]
    return kept, ids.index(me.id) if me and me.id in ids else None


def _own(archive: Archive, hand_no: int, me: Sitter) -> tuple[FinishedHand, int]:
    kept, seat = _kept(archive, hand_no, me)
    if seat is None:
        raise Refused(refusals.NOT_YOUR_HAND)
    return kept, seat


def _record(hand_no: int, me: Sitter | None, archive: Archive) -> Record:
    kept, seat = _kept(archive, hand_no, me)
    game = Game()
    moves = game.replay(kept.deal, kept.moves)
    automatic = tuple(len(game.hand.events) for move in moves if move.automatic and game.hand)
    assert game.hand is not None
    names = [sitter.name for sitter in kept.deal.seats]
    return replace(record(game.hand, names, seat), automatic=automatic)


def _verdict(supplies: Supplies, hand_no: int, me: Sitter, archive: Archive) -> Verdict:
    kept, seat = _own(archive, hand_no, me)
    game, coach = Game(), supplies.coach()
    mine = [(game.question(seat), m) for m in game.replay(kept.deal, kept.moves) if m.seat == seat]
    # A move is known by the `seq` of the update that told of it, which is one past its ask's.
    moments = [(replace(ask, seq=ask.seq + 1), m.cards) for ask, m in mine if not m.automatic]
    outlook = round(coach.outlook(mine[0][0]), 2) if mine else None
    moves, at = coach.review(moments), {ask.seq: len(ask.history or ()) for ask, _ in moments}
    bad_deal = outlook is not None and coach.is_bad_deal(outlook, len(kept.deal.seats))
    indexes = tuple(at[move.seq] for move in moves)
    return Verdict(hand_no, moves, seat, indexes, outlook, coach.grade_of_hand(moves), bad_deal)


def _practice(
    hand_no: int, seq: int, me: Sitter, now: Settings, origin: Origin, token: str, archive: Archive
) -> Practice:
    kept, seat = _own(archive, hand_no, me)
    deal, moves = kept.deal, list(read_moves(kept.moves))
    index = seq - deal.seq - 1
    if not (0 <= index < len(moves) and moves[index].seat == seat):
        raise Refused(refusals.NOT_YOUR_MOVE)
    # If the other pair chose again, the difference from the replay would show what they had given.
    gifts = moves[: len(deal.dealt().debts)]
    made = moves[:index] if index >= len(gifts) else [gift for gift in gifts if gift.seat != seat]

    seats = list(deal.seats)
    seats[seat] = me
    for other, sitter in enumerate(seats):
        if other != seat and (sitter.id != BOT or sitter.name == me.name):
            seats[other] = Sitter(BOT, bot_name([sitter.name for sitter in seats]))
    settings = Settings(
        deal.level, len(seats), deal.rules, now.speed, locked=True, last_hand=hand_no
    )
    person = SavedPerson(me.id, me.name, digest(token))
    setup = Setup(settings, tuple(seats), (person,), me.id, me.id, origin)
    deal = evolve(deal, seats=setup.seats, first_hand=hand_no)
    return Practice(setup, deal, "".join(move.spelled() for move in made), token)
