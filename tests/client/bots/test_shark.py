import subprocess
import sys
from random import Random

import numpy as np
import pytest

from president_client.bots import Shark
from president_client.bots._bits import as_bytes, bits_of
from president_client.bots._brain import weights
from president_client.bots._brain.choosing import described
from president_client.bots._brain.memory import Memory
from president_client.bots._brain.network import WEIGHTS, Network
from president_client.bots._brain.sight import choices_in, sight_of
from president_protocol.codec import MSGPACK
from president_protocol.messages import Gave, Played
from president_protocol.player import answer
from president_rules import Rules, deal
from tests.client.bots.endings import chances, endings
from tests.client.bots.situations import BOOKS, asks, plays


def sharks_play(seats, hands, rules=None):
    return asks([Shark()] * seats, hands, Random(seats), rules)


@pytest.mark.parametrize(
    ("seats", "preset"), [(3, "effects"), (4, "scum"), (5, "daifugo"), (9, "french")]
)
def test_a_new_shark_that_is_sent_the_hand_so_far_makes_the_same_moves(seats, preset):
    for hand, seat, move in sharks_play(seats, 2, BOOKS[preset]):
        assert answer(Shark(), MSGPACK.decode_server(MSGPACK.encode(hand.update(seat)))) == move


def seen_by(view, history):
    memory = Memory.blank(Rules.of(view.rules).in_force, len(view.counts)).after(history)
    return sight_of(view, memory, choices_in(view)).seat


@pytest.mark.parametrize(("seats", "book"), [(3, "effects"), (4, "daifugo"), (10, "usual")])
def test_it_counts_the_cards_that_are_still_out(seats, book):
    for hand, seat, _ in sharks_play(seats, 2, BOOKS[book]):
        out = sum((*hand.held[:seat], *hand.held[seat + 1 :]), hand.aside + hand.undealt)
        assert seen_by(hand.view(seat), hand.history(seat)).unseen == as_bytes(bits_of(out))


def test_it_remembers_what_it_gave_until_the_partner_plays_it():
    hand, me = next((h, seat) for h, seat, _ in sharks_play(3, 2) if h.phase == "exchange")
    loser = hand.titles.index("loser")
    given = hand.held[loser][:2]
    history = [Gave(me, loser, 2, given), Played(loser, given[:1])]
    assert seen_by(hand.view(me), history).given == as_bytes(bits_of(given[1:]))


def test_its_inputs_are_alike_at_any_table():
    def widths(seats, rules):
        hand = deal(seats, Random(0), rules)
        view = hand.view(hand.turn)
        features = described(choices_in(view), view, hand.history(hand.turn))
        return features.situations.shape[1], features.moves.shape[1]

    assert len({widths(seats, rules) for seats in (3, 12) for rules in BOOKS.values()}) == 1


def test_a_rule_that_it_never_learned_adds_nothing(monkeypatch):
    before = Network.load(WEIGHTS)
    monkeypatch.setattr(weights, "RULES", ("later", *weights.RULES))
    after = Network.load(WEIGHTS)
    assert after.rules[0].tolist() == [[0] * before.rules[0].shape[1], *before.rules[0].tolist()]


def test_it_throws_no_ending_that_was_won():
    threw = [chance for hand in endings(Shark(), 15) for chance in chances(Shark(), hand)]
    assert len(threw) > 10
    assert not any(threw)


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
