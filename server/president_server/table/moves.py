"""The one path for every move, whether a person, a bot or Auto made it."""

from typing import Final

from president_protocol.messages import Deal, Give, Move, Pass, Play
from president_rules import IllegalMove

from ..storage.finished import FinishedHand
from ..storage.moves import AUTOMATIC, HELPED, PERSON, Chooser, SavedMove, ends_in_a_gap
from . import dealing, refusals
from .game import Mark
from .guests import Guest
from .pacing import Pacing
from .person import Person
from .refusals import Refused
from .state import State
from .takeback import Undoing

_WANTED: Final = {
    "waiting": ((Deal,), "Deal the cards first."),
    "exchange": ((Give,), "Choose the cards to give back."),
    "play": ((Play, Pass), "It is your turn to play or pass."),
    "over": ((Deal,), "Deal the cards first."),
}


def asked_seat(state: State, guest: Guest, move: Move) -> int:
    """Return the guest's seat, if this move is for it to make now."""
    person = guest.person
    if person is None or (seat := state.seating.seat_shown_to(person)) is None:
        raise Refused(refusals.NOT_SEATED)
    if state.asks.get(seat) != move.ask or person.is_played_for(move.ask):
        raise Refused(refusals.stale_ask(person.missed.get(move.ask)))
    if state.settings.paused:
        raise Refused(refusals.PAUSED)
    return seat


def make(
    state: State, pacing: Pacing, undoing: Undoing, seat: int, move: Move, *, automatic: bool
) -> None:
    """Make the move, or raise `IllegalMove` and change nothing."""
    game, player = state.game, state.seating.seats[seat]
    kinds, wanted = _WANTED[game.phase]
    if not isinstance(move, kinds):
        raise IllegalMove("wrong_kind", wanted)
    if isinstance(move, Deal):
        dealing.deal(state)
        return
    assert game.hand is not None
    assert game.deal is not None
    if isinstance(move, Play) and not move.cards:  # Once saved, that would be a pass.
        raise IllegalMove("no_cards", "Choose at least one card to play.")

    before, is_again = Mark(game.seq, game.moves, game.hand), ends_in_a_gap(game.moves)
    by: Chooser = AUTOMATIC
    if isinstance(player, Person) and not automatic:
        by = HELPED if is_again or player.hinted_ask == move.ask else PERSON
    game.make(SavedMove(seat, by, () if isinstance(move, Pass) else move.cards))
    if game.hand.phase == "over":
        state.output.finished = FinishedHand.of(game.deal, game.moves, game.hand)
    if isinstance(player, Person):
        if automatic:
            player.miss(move.ask, "auto")
        if automatic or is_again or isinstance(move, Give):
            undoing.forbid()
        else:
            undoing.allow(player, move.ask, before, pacing.timer_left(move.ask))
