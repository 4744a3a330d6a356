"""A table of one's own, at a moment of a finished hand, with bots in the other seats."""

from attrs import evolve

from president_protocol.messages import Retry

from ..secrets import digest
from ..storage.saved import BOT, Identity, Origin, SavedPerson, Settings, Setup
from . import refusals
from .game import Game
from .output import Archive, Practice
from .past_hands import own_hand
from .refusals import Refused
from .seating import bot_name


def from_a_move(
    wanted: Retry, me: Identity, real: Settings, origin: Origin, token: str, archive: Archive
) -> Practice:
    finished, seat = own_hand(archive, wanted.hand_no, me)
    game, deal = Game(), finished.deal
    moves = {}
    for move in game.replay(deal, finished.moves):
        moves[game.seq + 1] = move
    if wanted.seq not in moves or moves[wanted.seq].seat != seat:
        raise Refused(refusals.NOT_YOUR_MOVE)
    made = [move for seq, move in moves.items() if seq < wanted.seq]
    # If the other pair chose again, the difference from the replay would show what they had given.
    gifts = list(moves.values())[: len(deal.dealt().debts)]
    if len(made) < len(gifts):
        made = [gift for gift in gifts if gift.seat != seat]

    seats = list(deal.seats)
    seats[seat] = me
    for other, who in enumerate(seats):
        if other != seat and (who.id != BOT or who.name == me.name):
            seats[other] = Identity(BOT, bot_name([who.name for who in seats]))
    settings = Settings(
        deal.level,
        len(seats),
        deal.rules,
        real.speed,
        locked=True,
        hints=real.hints,
        last_hand=deal.hand_no,
        title_names=real.title_names,
    )
    person = SavedPerson(me.id, me.name, digest(token), row=me.row)
    setup = Setup(settings, tuple(seats), (person,), me.id, me.id, origin)
    deal = evolve(deal, seats=setup.seats, first_hand=deal.hand_no, handovers=(), copied=len(made))
    return Practice(setup, deal, "".join(move.spelled() for move in made), token)
