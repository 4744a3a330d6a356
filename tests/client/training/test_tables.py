"""The trainer sees what a Shark at a table sees, and its forks cost what the engine says."""

from random import Random

import numpy as np
import pytest

from client.training import forks
from client.training.dealing import PARTS, deal_part, dealt
from client.training.tables import Table, described
from president_client._arena import play_hand
from president_client._arena.turns import Turn
from president_client.bots import Scout, Shark, Sprout
from president_client.bots._brain import choosing
from president_client.bots._brain.network import WEIGHTS, Network
from president_rules import Rules
from tests.client.bots.ladder import moved
from tests.client.bots.situations import BOOKS, EFFECTS
from tests.support.sweeps import swept

EVERYTHING = Rules.of([*BOOKS["daifugo"].names, *EFFECTS.names, "completion", "match_or_pass"])


@pytest.mark.parametrize("rules", [Rules(), EVERYTHING], ids=["usual", "everything"])
def test_each_row_of_a_batch_is_what_that_seat_alone_could_know(rules):
    random = Random(0)
    tables = [Table.at(dealt(rules, seats, True, random)) for seats in (3, 4, 9)]
    while decisions := [table.decision() for table in tables if not table.is_over]:
        alone = [
            choosing.described(choices, view, table.turn.hand.history(seat), table.picked)
            for table, seat, view, choices in decisions
        ]
        for together, *parts in zip(described(decisions), *alone, strict=True):
            assert np.array_equal(together, np.concatenate(parts))
        tables = [each.table.after(random.choice(each.choices)) for each in decisions]


@pytest.mark.parametrize("rules", [*BOOKS.values(), EVERYTHING], ids=[*BOOKS, "everything"])
def test_a_bot_plays_in_training_as_it_does_in_the_arena(rules):
    hand = dealt(rules, 4, True, Random(0))
    table = Table.at(hand)
    while not table.is_over:
        decision = table.decision()
        table = decision.table.after(decision.choice_of(Scout()))
    assert table.turn.hand.order == play_hand(hand, [Scout()] * 4).order


@pytest.mark.parametrize("book", ["daifugo", *swept(["usual", "french"])])
def test_a_fork_costs_what_playing_out_both_of_its_sides_would(book, monkeypatch):
    monkeypatch.setattr(forks, "BOTS", [Sprout()])
    monkeypatch.setattr(forks, "SLIPS", [0])
    monkeypatch.setattr(choosing, "FEW", 0)  # The trainer works out no endings.

    def place(turn, seat):
        while seat not in turn.hand.order:
            turn = moved(turn, Shark())
        return turn.hand.order.index(seat)

    turn, real = Turn.first(hand := dealt(BOOKS[book], 3, False, Random(0))), []
    while turn.hand.phase != "over":
        made, hint = moved(turn, Sprout()), moved(turn, Shark())
        if made != hint:
            real.append(place(made, turn.seat) - place(hint, turn.seat))
        turn = made
    assert forks.forks_of(Network.load(WEIGHTS), [Table.at(hand)], Random(0)).cost.tolist() == real
    assert len(real) > 5


def test_the_parts_of_a_run_have_every_size_of_table_with_and_without_titles():
    random = Random(0)
    hands = [t.turn.hand for rules in 3 * PARTS for t in deal_part(rules, 8, random)]
    assert {len(hand.held) for hand in hands} == set(range(3, 13))
    assert {any(hand.titles) for hand in hands} == {False, True}
