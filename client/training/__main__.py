"""The command that trains the Shark, or the coach."""

import argparse
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Final

HANDS: Final = {"shark": 600_000, "coach": 140_000}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m client.training",
        description="Train the Shark by self-play, or a coach for it, under every house rule.",
    )
    usual = ", ".join(f"{hands:,} for the {pupil}" for pupil, hands in HANDS.items())
    parser.add_argument("pupil", nargs="?", choices=HANDS, default="shark", help="whom to train")
    parser.add_argument("--hands", type=int, help=f"how many hands to learn from ({usual})")
    parser.add_argument("--seed", type=int, default=0, help="for the first weights and the deals")
    parser.add_argument("--out", type=Path, help="a file to write in place of the shipped weights")
    parser.add_argument("--fresh", action="store_true", help="start the Shark from random weights")
    return parser


def main() -> None:
    # The matrices are small, so numpy's and PyTorch's pools of threads would only fight each other.
    # They read these as they load, which is why the imports wait until here.
    for library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"

    import numpy as np

    from president_client._coach import costs
    from president_client.bots._brain import network

    parser = _parser()
    options = parser.parse_args()
    is_coach = options.pupil == "coach"
    hands = HANDS[options.pupil] if options.hands is None else options.hands
    out = options.out or (costs.WEIGHTS if is_coach else network.WEIGHTS)
    if hands < 1 or options.seed < 0:
        parser.error("--hands must be at least 1, and --seed at least 0")
    if is_coach and options.fresh:
        parser.error("the coach always starts from the Shark, so it takes no --fresh")
    if out.is_dir() or not os.access(out.parent, os.W_OK):
        parser.error(f"cannot write to {out}")
    if not find_spec("torch"):
        parser.error('training needs PyTorch: pip install --editable ".[train]"')

    from . import coach, shark

    random = np.random.default_rng(options.seed)
    if is_coach:
        coach.run(hands, random, out)
    else:
        shark.run(hands, random, out, fresh=options.fresh)
    print(f"Wrote {out} ({out.stat().st_size / 1000:.0f} KB).")


if __name__ == "__main__":
    main()
