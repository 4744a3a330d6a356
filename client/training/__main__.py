"""The command that trains the Shark, or the coach."""

import argparse
import os
import shutil
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from .runs import Run

HANDS: Final = {"shark": 96_000, "refresher": 19_200, "coach": 8_000}
START: Final = Path(__file__).with_name("start.npz")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m client.training",
        description="Train the Shark by self-play, or a coach for it, under every house rule. "
        "After a stop, the same command goes on from its last round.",
    )
    usual = ", ".join(f"{hands:,} for the {pupil}" for pupil, hands in HANDS.items())
    parser.add_argument("pupil", nargs="?", choices=HANDS, default="shark", help="what to train")
    parser.add_argument("--hands", type=int, help=f"how many hands to learn from ({usual})")
    parser.add_argument("--seed", type=int, default=0, help="for the first weights and the deals")
    parser.add_argument("--out", type=Path, help="a file to write in place of the shipped weights")
    parser.add_argument("--jobs", type=int, help="how many processes play (one for each core)")
    parser.add_argument("--rules", metavar="NAMES", help="play only these house rules, or a preset")
    expert = "for the refresher: a Shark to imitate under --rules, while it plays the others too"
    parser.add_argument("--expert", type=Path, help=expert)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--start", type=Path, help="the Shark to improve, or to train a coach for")
    start.add_argument("--fresh", action="store_true", help="start the Shark from random weights")
    return parser


def _run(parser: argparse.ArgumentParser) -> "Run":
    """The run that the command line asks for. What would fail later is refused now."""
    from president_client._cli.typed_rules import read_rules
    from president_client._coach import costs
    from president_client.bots._brain import network

    from .runs import Run

    options = parser.parse_args()
    is_new, is_coach = options.pupil == "shark", options.pupil == "coach"
    hands = HANDS[options.pupil] if options.hands is None else options.hands
    out = options.out or (costs.WEIGHTS if is_coach else network.WEIGHTS)
    start = None if options.fresh else options.start or (START if is_new else network.WEIGHTS)
    if hands < 1 or options.seed < 0 or (options.jobs is not None and options.jobs < 1):
        parser.error("--hands and --jobs must be at least 1, and --seed at least 0")
    if options.fresh and not is_new:
        parser.error(f"the {options.pupil} needs a trained Shark, so it takes no --fresh")
    if options.expert and not (options.rules and options.pupil == "refresher"):
        parser.error("--expert is for the refresher, with the --rules that it was trained under")
    if missing := [file for file in (start, options.expert) if file and not file.is_file()]:
        parser.error(f"there is no file {missing[0]}")
    if out.is_dir() or not os.access(out.parent, os.W_OK):
        parser.error(f"cannot write to {out}")
    try:
        rules = read_rules(options.rules) if options.rules else None
    except ValueError as error:
        parser.error(str(error))
    if not find_spec("torch"):
        parser.error('training needs PyTorch: pip install --editable ".[train]"')
    return Run(options.pupil, hands, options.seed, start, out, options.jobs, rules, options.expert)


def main() -> None:
    # The matrices are small, so numpy's and PyTorch's pools of threads would only fight each other.
    # They read these as they load, which is why the imports wait until `_run`.
    for library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"

    run = _run(_parser())
    try:
        import_module(f"{__package__}.{run.pupil}").train(run)
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
    shutil.rmtree(run.folder)
    print(f"Wrote {run.out} ({run.out.stat().st_size / 1000:.0f} KB).")


if __name__ == "__main__":
    main()
