import json
import random
import re
import signal
import subprocess
import sys
from contextlib import nullcontext
from unittest.mock import Mock

import pytest

from president_client._arena import Match, Result, measure
from president_client._arena.match import CHAIN
from president_client.bots import Sprout
from president_protocol.messages import Gave
from president_rules import PRESETS
from president_server.cli.main import main
from tests.support.host import PRESIDENT, run_president
from tests.support.terminal import Piped, Terminal, environment

BOTS = """
import os, random, time
from president_client import Option
from president_client.bots import Sprout

class Moody(Sprout):
    moves = 0
    def play(self, view, ask, history):
        self.moves += 1
        return random.choice(ask.plays[: 1 + self.moves % 3]) if ask.plays else None

class Clumsy(Sprout):
    def play(self, view, ask, history):
        return stumble() if view.hand == ("X2",) else super().play(view, ask, history)

def stumble():
    raise KeyError("oops")

class Cheat(Sprout):
    def play(self, view, ask, history):
        return Option("X", 3, ())

class Miser(Sprout):
    def give(self, view, ask, history):
        return []

class Fatal(Sprout):
    def play(self, view, ask, history):
        os._exit(3)

class Dreamer(Sprout):
    def play(self, view, ask, history):
        print("Hmm", flush=True)
        time.sleep(100)
"""


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, beside `mine.py`. Returns the status, output and errors."""
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    state = random.getstate()
    yield lambda line: (main(["arena", "--jobs=1", *line.split()]), *capsys.readouterr())
    random.setstate(state)
    sys.modules.pop("mine", None)


def witnessed(hands, **terms):
    asked = []

    class Witness(Sprout):
        def play(self, view, ask, history):
            asked.append((view, history))
            return super().play(view, ask, history)

    measure(Match(Witness, Sprout, seats=5, **terms), hands, jobs=1)
    return asked


def test_independent_hands_are_all_first_hands_with_any_dealer():
    views = [view for view, _ in witnessed(40)]
    assert {(view.hand_no, view.titles) for view in views} == {(1, (None,) * 5)}
    assert {view.dealer for view in views} == set(range(5))


def test_chained_hands_have_an_exchange_that_only_its_pair_sees():
    asked = witnessed(10, exchange=True)
    assert {view.hand_no for view, _ in asked} == set(range(1, 11))
    gifts = [event for _, history in asked for event in history if isinstance(event, Gave)]
    seen = {(0 in (gift.seat, gift.to), gift.cards is not None) for gift in gifts}
    assert seen == {(True, True), (False, False)}


def test_every_hand_has_the_rules():
    asked = witnessed(3, exchange=True, rules=PRESETS["scum"])
    assert {view.rules for view, _ in asked} == {PRESETS["scum"].names}


def test_a_bot_moves_with_its_title_and_is_measured_where_it_sits():
    views = [view for view, _ in witnessed(12, exchange=True, rules=PRESETS["classic"])]
    seats = list({view.hand_no: view.seat for view in views}.values())
    match = Match(Sprout, Sprout, seats=5, exchange=True, rules=PRESETS["classic"])
    assert seats == [0, *(round(4 * place) for place in measure(match, 11, jobs=1).places)]
    assert len(set(seats)) > 1


def test_each_chance_to_complete_is_offered_once_to_each_seat_that_has_it():
    offers = []

    class Shy(Sprout):
        def complete(self, view, ask, history):
            plays = sum(event.type == "played" for event in history)
            offers.append((view.hand_no, plays, view.seat))
            assert view.seat not in view.asked

    measure(Match(Shy, Shy, seats=12, exchange=True, rules=PRESETS["french"]), 2, jobs=1)
    assert len(set(offers)) == len(offers) > len({offer[:2] for offer in offers}) > 20


def test_a_hand_that_is_shown_tells_of_runs_gifts_and_discards(arena):
    shown = arena("scout scout --rules runs,sevens_pass,tens_discard,jack_back --show 3")[1]
    for deed in r"plays the run \w{3,}: ", r"gives \w\w to \d", "discards ", "turns the order":
        assert re.search(deed, shown)


def test_the_measured_seat_has_no_advantage():
    result = Result.of(measure(Match(Sprout, Sprout), 500, jobs=1).places)
    assert result.mean_place == pytest.approx(0.5, abs=result.interval)


@pytest.mark.parametrize(
    ("flags", "place", "rate"),
    [("--seats 5 --seed 2", 0.49, 0.22), ("--exchange --seed 3", 0.5067, 0.24)],
)
def test_a_seed_gives_the_deals_that_it_gave_in_version_1(arena, flags, place, rate):
    result = json.loads(arena(f"sprout sprout --hands 100 --json {flags}")[1])
    assert (round(result["mean_place"], 4), result["president_rate"]) == (place, rate)


@pytest.mark.parametrize("flags", ["--hands 60", f"--hands {CHAIN + 5} --exchange --seats 8"])
def test_a_seed_repeats_on_any_number_of_cores_even_for_a_bot_with_luck_and_a_memory(arena, flags):
    line = f"mine:Moody sprout --json {flags}"
    assert arena(line) == arena(f"{line} --jobs 2")


def test_one_hand_gives_strict_json(arena):
    result = json.loads(arena("ace sprout --hands 1 --json")[1], parse_constant=pytest.fail)
    assert list(result) == ["mean_place", "interval", "president_rate", "hands"]
    assert (result["interval"], result["hands"]) == (1, 1)


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("ace sprout --hands 150", "ace places better than par."),
        ("sprout ace --hands 150", "sprout places worse than par."),
        ("ace sprout --hands 2", "Too close to call."),
        ("ace sprout --hands 150 --compare sprout", "ace places better than sprout."),
        ("ace sprout --hands 20 --compare ace", "Too close to call."),
    ],
)
def test_the_readable_result_has_the_time_and_ends_in_a_verdict(arena, line, verdict):
    status, out, err = arena(f"{line} --seats 3 --exchange")
    assert (status, err) == (0, "")
    assert "hands chained by the exchange" in out
    mean, most = map(float, re.search(r"([\d.]+) ms per move, and ([\d.]+) ms", out).groups())
    assert 0 < mean <= most
    assert out.splitlines()[-1].startswith(verdict)


def test_a_comparison_is_each_bots_own_run_on_the_same_deals(arena):
    ace, scout, both = (
        json.loads(arena(f"{line} --hands 40 --json")[1])
        for line in ("ace sprout", "scout sprout", "ace sprout --compare scout")
    )
    assert both.pop("difference")["mean"] == pytest.approx(ace["mean_place"] - scout["mean_place"])
    assert both == ace | {"compare": scout}


@pytest.mark.parametrize(
    "flags", ["", "--exchange --rules daifugo", "--exchange --rules seats_by_title"]
)
def test_a_hand_that_is_shown_is_the_one_that_was_counted(arena, flags):
    line = f"mine:Moody sprout {flags}"
    before, after = (json.loads(arena(f"{line} --hands {n} --json")[1]) for n in (29, 30))
    place = round(3 * (30 * after["mean_place"] - 29 * before["mean_place"]))
    shown = arena(f"{line} --show 30")[1]
    assert shown.strip().splitlines()[-4:][place].split()[1] == "mine:Moody"
    hands = re.findall(r"holds ((?:\w\w\b ?)+)", shown)
    assert len(set(" ".join(hands).split())) == (52 if "daifugo" in flags else 54)
    assert "plays" in shown


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_crash_shows_the_bots_own_traceback_and_how_to_see_the_hand(arena, jobs):
    status, out, err = arena(f"mine:Clumsy sprout --jobs {jobs}")
    assert (status, out) == (1, "")
    assert re.findall(r'File ".*(mine.py)", line (\d+)|File', err) == [
        ("mine.py", "14"),
        ("mine.py", "17"),
    ]
    assert "Clumsy raised KeyError('oops') when asked to play" in err
    status, out, again = arena(f"mine:Clumsy sprout {re.search(r'--show [0-9]+', err)[0]}")
    assert status == 1
    assert re.search(r"0 mine:Clumsy .*  X2\n", out)
    assert err.startswith(again)
    assert (
        re.findall(r"(?:in hand|--show|Hand) (\d+)", err + out) == [out.split()[1]] * 3 != ["1"] * 3
    )


@pytest.mark.parametrize(("windows", "processes"), [(True, 61), (False, 64)])
def test_windows_gets_no_more_processes_than_it_can_wait_for(monkeypatch, windows, processes):
    workers = Mock(return_value=nullcontext(lambda *_: ()))
    monkeypatch.setattr("president_client._arena.workers._is_windows", lambda: windows)
    monkeypatch.setattr(sys.modules[measure.__module__], "workers", workers)
    measure(Match(Sprout, Sprout), 2000, jobs=64)
    workers.assert_called_once_with(processes)


def test_a_file_that_does_not_load_shows_its_line(arena, tmp_path):
    (tmp_path / "typo.py").write_text("x = 1\ndef play(:\n")
    status, _, err = arena("typo:Mine sprout")
    assert status == 1
    assert 'typo.py", line 2' in err
    assert "importlib" not in err


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("ace mine:Cheat", r"Cheat played Option\(rank='X', count=3.*holding"),
        ("ace mine:Miser --exchange", r"Miser gave \[\]"),
        ("ace mine:Fatal --jobs 2", "process died"),
        ("ace ace --rules revolushun", "Did you mean revolution?"),
    ],
)
def test_any_other_failure_is_named(arena, line, complaint):
    status, _, err = arena(line)
    assert status == 1
    assert re.match(f"president: .*{complaint}", err)


def test_the_command_spawns_its_workers(tmp_path):
    result = run_president("arena", "sprout", "sprout", "--hands", 50, "--jobs", 2, "--json")
    assert (json.loads(result.stdout)["hands"], result.stderr) == (50, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_no_worker_outlives_the_command(arena, how):
    command = [*PRESIDENT, "arena", "mine:Dreamer", "sprout", "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"Hmm" in process.stdout.readline()
        process.send_signal(getattr(signal, how))
        # The pipes end only when all who share them have.
        assert b"Traceback" not in process.communicate(timeout=30)[1]


async def test_the_command_names_an_unknown_bot_in_one_line(tmp_path):
    command = await Piped.start("arena", "whale", "sprout", env=environment(tmp_path))
    assert await command.status() == 1
    (line,) = command.text.splitlines()
    assert "'whale'" in line


async def test_a_terminal_gets_a_progress_bar_that_makes_way_for_the_result(tmp_path):
    arguments = "arena", "ace", "sprout", "--hands", "50"
    terminal = await Terminal.start(*arguments, env=environment(tmp_path))
    assert await terminal.status() == 0
    assert b"Playing" in terminal.raw
    assert "Playing" not in terminal.text
    assert "Mean place" in terminal.text
