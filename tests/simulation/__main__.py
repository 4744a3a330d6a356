"""A long run of the simulation: `python -m tests.simulation --steps 1000000`."""

import argparse

from tests.simulation.evening import simulate

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=1_000_000)
parser.add_argument("--seed", type=int, default=0)
arguments = parser.parse_args()
for what, times in sorted(simulate(arguments.steps, arguments.seed).items()):
    print(f"{times:>9,}  {what}")
