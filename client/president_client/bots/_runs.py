"""Which runs are worth keeping: those that empty a hand in fewer plays than its sets would."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from president_protocol.messages import Cards, Option
from president_rules import Rules, legal_plays, ranks

from ._bits import as_bytes, bits_of


@lru_cache(maxsize=4096)
def runs_in(hand: Cards, rules: Rules, reversed: bool) -> Mapping[int, Option]:
    """Each run by its bits, shortest first. Trumps and jokers are worth more by themselves."""
    high = ranks(reversed)[-2:]
    plays = legal_plays([card for card in hand if card[0] not in high], None, rules, reversed)
    runs = sorted([play for play in plays if play.run], key=lambda run: run.count)
    return {bits_of(run.cards): run for run in runs}


def worth_keeping(cards: int, runs: Iterable[int]) -> list[int]:
    """Take out the run that uses up the most ranks, for as long as one uses up two."""
    best, most = 0, as_bytes(cards).count(0) + 1
    for run in runs:
        if run & cards == run and (empty := as_bytes(cards ^ run).count(0)) > most:
            best, most = run, empty
    return [best, *worth_keeping(cards ^ best, runs)] if best else []
