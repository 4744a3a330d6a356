"""A client that checks every message it is sent against what it is entitled to."""

from msgspec import Struct
from msgspec.structs import astuple

from president_protocol import messages as m
from president_protocol.cards import TWO_PACKS
from president_server.table.output import Practice
from tests.support.offline import Client

CARDS = frozenset(TWO_PACKS)


def strings(message):
    """Every string in a message, wherever it is."""
    found, parts = set(), [message]
    for part in parts:  # The list grows as parts are opened.
        if isinstance(part, str):
            found.add(part)
        elif isinstance(part, tuple):
            parts += part
        elif isinstance(part, dict):
            parts += part.values()
        elif isinstance(part, Struct):
            parts += astuple(part)
    return found


class Witness(Client):
    previous = name = None
    is_owner = False

    def send(self, message):
        if isinstance(message, Practice):
            self.table.practise(message, self)
            return
        who, said = self.table.attendance, strings(message)
        assert not self.closed, "a message was sent to a closed connection"
        if isinstance(message, m.Update):
            self._check_order(message)
            self._check_cards(message, said)
        elif isinstance(message, m.Welcome):
            self.name, self.is_owner = message.name, message.owner
            self.table.welcomed(message)
        elif isinstance(message, m.Renamed) and message.old == self.name:
            self.name = message.name
        elif isinstance(message, m.Record):
            self.table.tally["records"] += 1
            self.table.chronicle.check_record(message, who.entitled(self.name))
        elif isinstance(message, m.Results):
            self.table.chronicle.check_results(
                message, who.rows.get(who.places.get(self.name)), who.names
            )
            self.table.tally.update(p.award.kind for p in message.players if p.award)
        elif isinstance(message, m.Evenings):
            self.table.tally["past evenings"] += len(message.evenings)
            self.table.chronicle.check_hall(message.evenings, who.names)
        elif isinstance(message, m.Roster) and who.role_in_doubt and not self.is_owner:
            assert "close" not in message.may, "a claim carried the host's role"
        self._check_secrets(message, said)
        self.previous = message if isinstance(message, m.Welcome | m.Update) else self.previous
        self.latest[type(message)] = message

    def _check_secrets(self, message, said):
        if isinstance(message, m.Advice | m.Verdict):
            assert self.table.attendance.entitled(self.name) is not None, "another's cards leaked"
        elif not isinstance(message, m.Update | m.Record):
            assert CARDS.isdisjoint(said), "a card leaked"
        if not isinstance(message, m.Welcome):
            assert self.table.tokens.isdisjoint(said), "a token leaked"

    def _check_order(self, update):
        if isinstance(self.previous, m.Welcome):
            assert update.history is not None, "no history after a welcome"
        elif update.view.hand_no < self.previous.view.hand_no:
            assert (update.seq > self.previous.seq, update.history) == (True, ())
        else:
            assert update.seq == self.previous.seq + bool(update.events), "an update was skipped"
        if update.history is not None and (hand := self.table.live.state.game.hand):
            assert update.history == hand.history(update.view.seat), "the history differs"
        assert len(update.view.counts) == len(self.roster.seats), "the roster came late"

    def _check_cards(self, update, said):
        hand, seat = self.table.live.state.game.hand, update.view.seat
        known = set()
        if seat is not None:
            name = self.name
            assert self.roster.seats[seat].name == name, "a view of someone else's seat"
            if hand:
                dealt_to = self.table.chronicle.present.places[seat]
                assert dealt_to == self.table.attendance.entitled(name), "another's cards leaked"
                known.update(hand.held[seat])
        for event in hand.events if hand else ():
            if isinstance(event, m.Played | m.Discarded) or (
                isinstance(event, m.Gave) and seat in (event.seat, event.to)
            ):
                known.update(event.cards)
        assert CARDS & said <= known, "a card leaked"
