"""The most that a table can have to tell."""

from random import Random
from typing import get_args

from attrs import evolve

from president_protocol.messages import RuleName
from president_server.storage.finished import FinishedHand
from president_server.storage.saved import Identity
from tests.support.offline import OfflineTable


def long_evening(hands, replaced):
    """Kept hands among eight longest names, so many of them new each hand; and the last eight."""
    table, random, packed = OfflineTable(seats=8, pace=0, rules=get_args(RuleName)), Random(0), []
    ada = table.join("Ada")
    table.run_until(lambda: ada.view.phase == "over")
    hand = FinishedHand.unpack(table.journal.hands("KQRB")[0])
    for number in range(1, hands + 1):
        ids = [n + (n <= replaced) * 8 * number for n in range(1, 9)]
        seats = tuple(Identity(each, "👨‍👩‍👧" * 19 + f"{each:05}") for each in ids)
        deal, order = evolve(hand.deal, hand_no=number, seats=seats), random.sample(range(8), 8)
        packed.append(evolve(hand, deal=deal, order=tuple(order)).packed())
    return tuple(packed), seats
