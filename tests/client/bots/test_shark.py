import subprocess
import sys
from random import Random

import numpy as np
import pytest

from president_client.bots import Shark
from president_client.bots._brain.network import WEIGHTS
from president_client.bots._brain.sight import sight_of
from president_protocol.cards import RANKS
from president_protocol.codec import MSGPACK
from president_protocol.messages import Gave, Played
from president_protocol.player import answer
from president_rules import Rules, ranks
from tests.client.bots.situations import TRAINED, asks, plays


def sharks_play(seats, hands, rules=None):
    return asks([Shark()] * seats, hands, Random(seats), rules)


@pytest.mark.parametrize(("seats", "preset"), [(3, ""), (4, "scum"), (5, "daifugo"), (8, "gentle")])
def test_a_new_shark_that_is_sent_the_hand_so_far_makes_the_same_moves(seats, preset):
    for hand, seat, move in sharks_play(seats, 2, TRAINED.get(preset)):
        assert answer(Shark(), MSGPACK.decode_server(MSGPACK.encode(hand.update(seat)))) == move


def test_it_counts_the_cards_that_are_still_out_by_the_order_in_force():
    orders = set()
    for hand, seat, _ in sharks_play(3, 6, Rules(revolution=True)):
        sight = sight_of(hand.view(seat), hand.history(seat))
        out = [card[0] for n, held in enumerate(hand.held) if n != seat for card in held]
        assert list(sight.unseen[0]) == [out.count(rank) for rank in ranks(hand.reversed)]
        orders.add(hand.reversed)
    assert orders == {False, True}


def test_it_remembers_what_it_gave_until_the_partner_plays_it():
    view = next(hand.view(seat) for hand, seat, _ in sharks_play(3, 2) if hand.phase == "exchange")
    me, loser, neutral = map(view.titles.index, ("president", "loser", "neutral"))
    history = [Gave(me, loser, 2, ("3C", "5C")), Played(loser, ("3C",)), Played(neutral, ("5D",))]
    assert list(sight_of(view, history).given[0]) == [rank == "5" for rank in RANKS]


def test_what_it_remembers_changes_its_moves():
    shark = Shark()
    asked = (hand.update(seat) for hand, seat, _ in sharks_play(4, 3) if hand.phase == "play")
    assert any(
        shark.play(update.view, update.view.ask, update.history)
        != shark.play(update.view, update.view.ask, ())
        for update in asked
    )


def test_it_goes_out_when_it_can():
    assert plays(Shark(), "99", on="55") == "99"
    assert plays(Shark(), "777") == "777"


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 500_000


def test_weights_for_other_features_are_refused(tmp_path):
    with np.load(WEIGHTS) as shipped:
        np.savez(tmp_path / "old.npz", **{**shipped, "features": 1})
    with pytest.raises(ValueError, match=r"old\.npz is not for version \d+ of the features"):
        Shark(tmp_path / "old.npz")


def test_numpy_is_loaded_only_when_a_shark_is_made_and_pytorch_never():
    program = """if True:
        import sys
        from president_client.bots import Ace, Scout, Shark, Sprout
        Sprout(), Scout(), Ace()
        print("numpy" in sys.modules)
        Shark()
        print("numpy" in sys.modules, "torch" in sys.modules)
    """
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.split() == ["False", "True", "False"]
