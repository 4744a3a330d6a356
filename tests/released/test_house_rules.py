"""A client that knows only version 1.0's fields and events, at tables with house rules."""

from typing import get_args

import msgspec
import pytest

from president_protocol import messages as m
from president_protocol.codec import JSON
from president_rules import PRESETS
from tests.released.samples import messages as released
from tests.released.test_messages import tags
from tests.support.offline import Client, OfflineTable

RULES = get_args(m.RuleName)
BOOKS = {name: (name,) for name in RULES} | {name: rules.names for name, rules in PRESETS.items()}


class OldClient(Client):
    def sprouts_move(self):
        """Make the first play on offer, from what version 1.0's classes can read of the update."""
        update = msgspec.json.decode(JSON.encode(self.latest[m.Update]))
        for key in update.keys() & {"events", "history"}:
            update[key] = [
                event for event in update[key] or () if event["type"] in tags(released.Event)
            ]
        view = msgspec.convert(update, released.Update).view
        match view.ask:
            case released.DealAsk(id=ask):
                move = released.Deal(ask)
            case released.GiveAsk(id=ask, count=count):
                move = released.Give(ask, view.hand[:count])
            case released.PlayAsk(id=ask, plays=(play, *_)):
                move = released.Play(ask, [c for c in view.hand if c[0] == play.rank][: play.count])
            case released.PlayAsk(id=ask):
                move = released.Pass(ask)
        return JSON.decode_client(msgspec.json.encode(move).decode())


@pytest.mark.parametrize("rules", [*BOOKS.values(), RULES], ids=[*BOOKS, "all"])
def test_it_plays_two_hands_and_no_move_is_refused(rules):
    table = OfflineTable(seats=4, rules=rules)
    ada, _ = [table.connect(OldClient).do(m.Join(name)) for name in ("Ada", "Bo")]
    table.run_until(lambda: (ada.view.hand_no, ada.view.phase) == (2, "over"))
    assert (ada.view.all_rules, sorted(ada.view.order)) == (rules, [0, 1, 2, 3])
