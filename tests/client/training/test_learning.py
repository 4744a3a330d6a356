import re
import runpy
import sys
from contextlib import contextmanager
from random import Random
from unittest.mock import DEFAULT, Mock, patch

import numpy as np
import pytest

from client.training import runs
from client.training.dealing import deal_part
from client.training.selfplay import chances_of, play
from client.training.tables import described
from president_client._arena import play_hand
from president_client._coach.costs import Coach
from president_client.bots import Shark
from president_client.bots._brain.network import WEIGHTS, Network
from president_client.bots._brain.weights import save_stacks
from president_rules import Rules, deal
from tests.support.sweeps import swept


@pytest.fixture
def learning(monkeypatch):
    """Rounds are two hands under the usual rules."""
    pytest.importorskip("torch", reason="needs PyTorch, from the `train` extra")
    from client.training import learning

    monkeypatch.setattr(runs, "ROUND_HANDS", 2)
    monkeypatch.setattr(runs, "PARTS", (Rules(),))
    return learning


@pytest.fixture
def command(monkeypatch):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["training", "--jobs=1", *map(str, arguments)])
        monkeypatch.setattr("os.environ", {})
        runpy.run_module("client.training", run_name="__main__")

    return run


def test_a_step_changes_the_network_that_plays_and_favours_the_choices_that_paid(learning):
    from client.training.descent import Descent
    from client.training.rows import starts

    model, random = learning.new_model(np.random.default_rng(0)), Random(0)
    choices = play(model, deal_part(Rules(), 12, random), random).choices
    descent, features = Descent(model.policy), choices.features
    paid = np.where(choices.chosen == 0, 1, -1).astype(np.float32)
    for _ in range(3):
        scores = descent.scores(model.policy, features)
        assert scores.tolist() == pytest.approx(model.policy.scores(features), abs=1e-4)
        descent.step(learning.policy_loss(scores, choices, paid, curiosity=0), rate=0.02)
    chances = chances_of(model.policy.scores(features), features)
    change = chances[starts(features) + choices.chosen] - choices.chance
    assert change[paid > 0].mean() > 0 > change[paid < 0].mean()


@contextmanager
def stopped_after(rounds):
    """As by Ctrl-C, in the round after these."""
    deal = Mock(wraps=deal_part, side_effect=[*[DEFAULT] * rounds, KeyboardInterrupt])
    with patch.object(runs, "deal_part", deal), pytest.raises(SystemExit, match="goes on"):
        yield


@pytest.mark.parametrize("flags", [[], *swept([["--fresh"]])])
def test_a_run_that_stops_goes_on_to_the_same_weights_and_they_play(
    learning, command, tmp_path, flags
):
    out, again = tmp_path / "weights.npz", tmp_path / "again.npz"
    command("--hands", 6, "--out", out, *flags)
    with stopped_after(2):
        command("--hands", 6, "--out", again, *flags)
    command("--hands", 6, "--out", again, *flags)
    assert sorted(tmp_path.iterdir()) == [again, out]
    for ours, repeated, shipped in zip(*map(Network.load, (out, again, WEIGHTS)), strict=True):
        assert all(map(np.array_equal, ours, repeated))
        assert [layer.shape for layer in ours] == [layer.shape for layer in shipped]
    assert sorted(play_hand(deal(3, Random(0)), [Shark(out)] * 3).order) == [0, 1, 2]


def test_the_command_trains_a_coach_and_goes_on_after_a_stop(learning, command, capsys, tmp_path):
    with stopped_after(1):
        command("coach", "--hands", 4, "--out", tmp_path / "coach.npz")
    capsys.readouterr()
    command("coach", "--hands", 4, "--out", tmp_path / "coach.npz")
    assert re.findall(r"Round \d of \d", capsys.readouterr().out) == ["Round 2 of 2"]
    worth, _ = Coach.load(tmp_path / "coach.npz")
    start, _ = Coach.load(sys.modules["client.training.coach"].START)
    assert 0 < np.abs(worth.move[0] - start.move[0]).max() < 0.1


def test_a_refresher_brings_a_shark_nearer_to_the_first_under_the_usual_rules(
    learning, command, tmp_path
):
    from client.training.refresher import FIRST

    strayed, out = tmp_path / "strayed.npz", tmp_path / "out.npz"
    save_stacks(strayed, learning.new_model(np.random.default_rng(0)).policy._asdict())
    command("refresher", "--hands", 8, "--start", strayed, "--out", out)
    features = described([table.decision() for table in deal_part(Rules(), 30, Random(0))])
    first, before, after = (
        chances_of(Network.load(path).scores(features), features) for path in (FIRST, strayed, out)
    )
    assert first @ np.log(after) > first @ np.log(before)


def test_a_refresher_learns_an_experts_rules_from_it(learning, command, tmp_path):
    from client.training.refresher import FIRST

    expert, out, rules = tmp_path / "expert.npz", tmp_path / "out.npz", Rules(completion=True)
    command("--fresh", "--rules", "completion", "--hands", 2, "--out", expert)
    flags = "--rules", "completion", "--expert", expert, "--start", FIRST
    command("refresher", "--hands", 8, *flags, "--out", out)
    features = described([table.decision() for table in deal_part(rules, 30, Random(0))])
    taught, before, after = (
        chances_of(Network.load(path).scores(features), features) for path in (expert, FIRST, out)
    )
    assert taught @ np.log(after) > taught @ np.log(before)


@pytest.mark.parametrize(
    ("flags", "cause"), [("--rules scumm", "scumm"), ("refresher --expert a.npz", "--rules")]
)
def test_the_command_names_a_wrong_flag(command, capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        command(*flags.split())
    assert cause in capsys.readouterr().err.splitlines()[-1]


def test_the_command_finds_out_before_training_that_it_cannot_save(command, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        command("--out", tmp_path / "missing" / "weights.npz")
    assert "cannot write" in capsys.readouterr().err


def test_the_command_says_how_to_get_pytorch(command, monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(SystemExit, match="2"):
        command("--out", tmp_path / "weights.npz")
    assert '".[train]"' in capsys.readouterr().err
