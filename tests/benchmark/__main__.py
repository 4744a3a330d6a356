"""Load a real `president host`, and compare: `python -m tests.benchmark [ROW ...]`."""

import argparse
import gc
import time

import uvloop

from president_server.net.listener import allow_open_files
from tests.benchmark import beside_the_floor, engine, growth, phone, waits

PARTS = engine, beside_the_floor, growth, waits, phone
ROWS = {row.__name__: row for part in PARTS for row in part.ROWS}

parser = argparse.ArgumentParser(
    description=__doc__,
    epilog="rows:\n"
    + "\n".join(f"  {n:10}{row.__doc__.splitlines()[0]}" for n, row in ROWS.items()),
    formatter_class=argparse.RawDescriptionHelpFormatter,
)
parser.add_argument("rows", nargs="*", metavar="ROW", help="(default: all)")
parser.add_argument("--rounds", type=int, default=3, help="more take longer (default: 3)")
arguments = parser.parse_args()
if unknown := set(arguments.rows) - set(ROWS):
    parser.error(f"no such row: {', '.join(unknown)}")
if arguments.rounds < 1:
    parser.error("--rounds must be at least 1")
allow_open_files(10_000)
gc.disable()  # A pause of the load's would be blamed on the server.
for name in arguments.rows or ROWS:
    print(f"{name}: {ROWS[name].__doc__.splitlines()[0]}", flush=True)
    began = time.monotonic()
    uvloop.run(ROWS[name](arguments.rounds))
    gc.collect()
    print(f"  ({time.monotonic() - began:.0f} s)")
