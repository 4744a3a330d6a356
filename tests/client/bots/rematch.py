"""The shipped Shark among those of de46832. Run `python -m tests.client.bots.rematch`."""

from pathlib import Path

import numpy as np

from client.training.dealing import deal, laws_for
from client.training.forks import sharks_moves
from client.training.rows import picked
from president_client.bots._brain.network import WEIGHTS, Network
from president_rules import PRESETS, Rules
from tests.client.bots.ladder import print_heading, print_row

RELEASED = Path(__file__).parents[2] / "released/samples/de46832/shark.npz"
DEALS = {"none": 2000, "classic": 500, "wild_jokers": 500}
SEATS = (3, 4, 5)
SEED = 1_000_003


def measure(one, among, rules, seats, deals):
    """Return the mean place from every seat of each deal, and its 95% interval."""
    random, laws = np.random.default_rng(SEED), laws_for([rules], np.zeros(deals, int))
    dealt = deal(laws, np.full(deals, seats), np.arange(deals) % 2 == 1, random)
    tables, mine = picked(dealt, np.arange(deals).repeat(seats)), np.tile(np.arange(seats), deals)
    while len(at := tables.unfinished()):
        is_mine = tables.turn[at] == mine[at]
        for network, these in ((one, at[is_mine]), (among, at[~is_mine])):
            if len(these):
                tables.move(these, sharks_moves(network, tables, these))
    places = tables.place[np.arange(len(mine)), mine].reshape(deals, seats).mean(axis=1)
    return places.mean() / (seats - 1), 1.96 * places.std() / (seats - 1) / np.sqrt(deals)


def main():
    sharks = Network.load(WEIGHTS), Network.load(RELEASED)
    print_heading("Among the released Sharks:", "rules", *(f"{n} seats" for n in SEATS))
    for name, deals in DEALS.items():
        rules = PRESETS.get(name) or Rules.of({name} - {"none"})
        figures = (measure(*sharks, rules, seats, deals) for seats in SEATS)
        print_row(name, *(f"{place:.3f} ±{interval:.3f}" for place, interval in figures))


if __name__ == "__main__":
    main()
