"""The only way from hidden state into a message.

A view is built from named fields, never by taking secrets out of the whole state, so a new
secret stays hidden until someone writes it down here. `seat` is None for a spectator.
"""

from collections.abc import Iterable

from president_protocol.messages import (
    Ask,
    DealAsk,
    Event,
    Gave,
    GiveAsk,
    PlayAsk,
    Update,
    View,
)

from ._game import FIRST_ASK, Game
from ._rules import Hand, legal_plays


def waiting_view(seats: int, host: int | None, seat: int | None, *, answers: bool) -> View:
    """The view before the first deal, which `host` is asked for."""
    return View(
        phase="waiting",
        hand_no=0,
        seat=seat,
        hand=(),
        pile=(),
        counts=(0,) * seats,
        passed=(False,) * seats,
        order=(),
        titles=(None,) * seats,
        dealer=None,
        turn=None,
        ask=DealAsk(FIRST_ASK) if answers and seat is not None and seat == host else None,
        asked=() if host is None else (host,),
    )


def view(game: Game, seat: int | None, *, answers: bool = True) -> View:
    """The view of a game that has been dealt. Only the one who `answers` is shown the ask."""
    hand, asks = game.hand, game.asks
    assert hand is not None
    return View(
        phase=hand.phase,
        hand_no=hand.number,
        seat=seat,
        hand=() if seat is None else hand.held[seat],
        pile=hand.pile,
        counts=tuple(map(len, hand.held)),
        passed=hand.passed,
        order=hand.order,
        titles=hand.titles,
        dealer=hand.dealer,
        turn=hand.turn,
        ask=_ask(hand, seat, asks[seat]) if answers and seat is not None and seat in asks else None,
        asked=tuple(asks),
    )


def update(game: Game, events: Iterable[Event], seen: View) -> Update:
    """The update that tells the holder of a view what has just happened."""
    return Update(game.seq, _as_seen(events, seen.seat), seen)


def catch_up(game: Game, seen: View) -> Update:
    """The update for someone who has just arrived, and for a bot that is asked to move."""
    return Update(game.seq, (), seen, _as_seen(game.history, seen.seat))


def _ask(hand: Hand, seat: int, ask_id: int) -> Ask:
    if hand.phase == "play":
        return PlayAsk(ask_id, legal_plays(hand, seat), can_pass=bool(hand.pile))
    if hand.phase == "exchange":
        return GiveAsk(ask_id, next(debt.cards for debt in hand.debts if debt.seat == seat))
    return DealAsk(ask_id)


def _as_seen(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    """Everything is done in the open, except that only its two seats see an exchange."""
    return tuple(
        [
            Gave(event.seat, event.to, event.count, cards=None)
            if type(event) is Gave and seat not in (event.seat, event.to)
            else event
            for event in events
        ]
    )
