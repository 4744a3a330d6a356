"""The one path for every move, whether a person, a bot or Auto made it."""

from typing import Final

from president_protocol.messages import Deal, Discarded, Gave, Move, Play
from president_rules import IllegalMove

from ..storage.finished import FinishedHand
from ..storage.moves import AUTOMATIC, HELPED, PERSON, Chooser, SavedMove, ends_in_a_gap
from . import dealing, refusals
from .guests import Guest
from .pacing import Pacing
from .person import Person
from .refusals import Refused
from .state import State
from .takeback import TakeBacks

_SHOWS_CARDS: Final = frozenset([Gave, Discarded])
"""A move that causes one of these cannot be taken back, since their cards have been seen."""


def asked_seat(state: State, guest: Guest, move: Move) -> int:
    """Return the guest's seat, if this move is for it to make now."""
    person = guest.person
    if person is None or (seat := state.seating.seat_shown_to(person)) is None:
        raise Refused(refusals.NOT_SEATED)
    is_open = state.asks.get(seat) == move.ask or state.game.is_chance(seat, move.ask)
    if not is_open or person.is_played_for(move.ask):
        raise Refused(person.missed.get(move.ask, refusals.STALE_ASK))
    if state.settings.paused:
        raise Refused(refusals.PAUSED)
    return seat


def make(
    state: State, pacing: Pacing, take_backs: TakeBacks, seat: int, move: Move, *, automatic: bool
) -> None:
    """Make the move, or raise `IllegalMove` and change nothing."""
    game, player = state.game, state.seating.seats[seat]
    if game.is_on == isinstance(move, Deal):
        raise IllegalMove("wrong_kind", "That is not the move that you are asked for.")
    if isinstance(move, Deal):
        dealing.deal(state)
        return
    before, is_chance = game.checkpoint(), move.ask != game.asks.get(seat)
    if is_chance and isinstance(move, Play):
        # This raises unless the cards complete four. Once the turn has reached the seat, the hand
        # would take any play, though a chance's id is good only for that one.
        before.hand.complete(seat, move.cards)

    by: Chooser = AUTOMATIC
    follows_a_take_back = not is_chance and ends_in_a_gap(game.moves)
    if isinstance(player, Person) and not automatic:
        by = HELPED if follows_a_take_back or player.hinted_ask == move.ask else PERSON
    racing = game.racing()
    game.make(SavedMove(seat, by, move))
    assert game.hand is not None
    assert game.deal is not None
    if racing:
        _note_who_was_quicker(state, seat, racing - game.racing())
    if game.hand.phase == "over":
        state.output.finished = FinishedHand.of(game.deal, game.moves, game.hand)
    if isinstance(player, Person):
        if automatic:
            player.miss(move.ask, refusals.TAKEN_BY_AUTO)
        caused = map(type, game.hand.events[len(before.hand.events) :])
        if automatic or follows_a_take_back or is_chance or _SHOWS_CARDS.intersection(caused):
            take_backs.forbid()
        else:
            take_backs.allow(player, move.ask, before, pacing.timer_left(move.ask))


def _note_who_was_quicker(state: State, mover: int, ended: set[tuple[int, int]]) -> None:
    """A move has `ended` these seats' asks. If their answers still come, they are told by whom."""
    seats = state.seating.seats
    for seat, ask in ended:
        if seat != mover and isinstance(rival := seats[seat], Person):
            rival.miss(ask, refusals.overtaken_by(seats[mover].name))
