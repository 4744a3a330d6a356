"""A refresher for a trained Shark, since learning new rules wears away some of what it knew.

It imitates whoever plays each hand's rules best: an expert in them, the first Shark, or itself.
"""

from functools import partial
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import numpy as np
import torch

from president_client.bots._brain import Array
from president_client.bots._brain.features import RULES, Features
from president_client.bots._brain.network import Network
from president_client.bots._brain.weights import save_stacks
from president_protocol.messages import ONE_PACK_SEATS
from president_rules import Rules

from .descent import Descent, log_chances
from .forks import follow, steps
from .rows import joined, picked
from .runs import Run
from .selfplay import chances_of
from .tables import Table

FIRST: Final = Path(__file__).with_name("start.npz")
MASTERED: Final = frozenset(RULES[: RULES.index("one_joker")])
"""The rules that it was trained under, with one pack."""

PASSES: Final = 2
BATCH: Final = 2048
RATE: Final = 0.004


class Lessons(NamedTuple):
    features: Features
    teacher: Array
    """For each decision, 0 for itself, 1 for the first Shark and 2 for the expert."""


def train(run: Run) -> None:
    assert run.start
    teachers = [Network.load(file) for file in (run.start, FIRST, run.expert) if file]
    first, pupil, state = run.kept("model") or (0, Network.load(run.start), None)
    descent, expertise = Descent(pupil), run.rules if run.expert else None
    if state:
        descent.optimiser.load_state_dict(state)
    for number, parts in run.play(first, partial(_lessons, pupil, expertise)):
        lessons, luck = joined(parts), run.luck(number)
        count = len(lessons.teacher)
        order = np.concatenate([luck.permutation(count) for _ in range(PASSES)])
        for rows in np.array_split(order, PASSES * max(1, count // BATCH)):
            features, teacher = picked(lessons, rows)
            scores = [each.scores(features) for each in teachers]
            taught = chances_of(np.choose(teacher.repeat(features.widths), scores), features)
            logs = log_chances(descent.scores(pupil, features), features)
            loss = -(torch.from_numpy(taught) * logs).sum() / len(rows)
            descent.step(loss, RATE * (1 - number / run.rounds))
        run.keep("model", (number + 1, pupil, descent.optimiser.state_dict()))
    save_stacks(run.out, pupil._asdict())


def _lessons(pupil: Network, expertise: Rules | None, tables: list[Table], _: Random) -> Lessons:
    hand, seen = tables[0].turn.hand, []
    for at, decisions, features, hints in steps(pupil, tables):
        seen.append(features)
        follow(tables, at, decisions, hints)
    is_mastered = MASTERED.issuperset(hand.rules.names) and len(hand.held) <= ONE_PACK_SEATS
    teacher = 2 if hand.rules == expertise else int(is_mastered)
    features = joined(seen)
    return Lessons(features, np.full(len(features.widths), teacher))
