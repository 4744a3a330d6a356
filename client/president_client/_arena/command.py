"""From the flags of `president arena` to what it prints."""

import json
import sys
from collections.abc import Sequence
from functools import partial
from typing import Final

from attrs import asdict
from rich.console import Console
from rich.progress import Progress

from .._cli.failure import failure
from .._cli.typed_rules import read_rules
from ..bots._loading import UnknownBot, load
from .match import Crash, Match
from .measure import Tally, measure
from .result import Difference, Result
from .transcript import transcript

PAR: Final = 0.5
_TOO_CLOSE: Final = "Too close to call. More --hands would narrow the interval."


def run(
    *,
    a: str,
    b: str,
    compare: str | None,
    seats: int,
    hands: int,
    seed: int,
    exchange: bool,
    rules: Sequence[str],
    jobs: int | None,
    as_json: bool,
    show: int | None,
) -> int:
    """Return the exit status."""
    try:
        terms = load(b), seats, seed, exchange, read_rules(",".join(rules))
        entrants = [(name, Match(load(name), *terms)) for name in (a, compare) if name is not None]
    except (UnknownBot, ValueError) as error:
        print(failure(error), file=sys.stderr)
        return 1
    try:
        if show is None:
            _report(entrants, b, hands, jobs, as_json)
        else:
            _show(entrants, b, show)
    except Crash as crash:
        print(crash.text, file=sys.stderr)
        if crash.hand not in (None, show):
            print(f"To see that hand, use --show {crash.hand}.", file=sys.stderr)
        return 1
    return 0


def _report(
    entrants: Sequence[tuple[str, Match]], among: str, hands: int, jobs: int | None, as_json: bool
) -> None:
    """Measure one bot, or two on the same deals. Each comes with its name."""
    # A bot's own printing must go where it would have gone.
    with Progress(
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    ) as bar:
        played = partial(bar.advance, bar.add_task("Playing", total=hands * len(entrants)))
        tallies = [measure(match, hands, jobs, played) for _, match in entrants]
    if as_json:
        print(json.dumps(_facts(tallies)))
        return
    names = [name for name, _ in entrants]
    for (name, match), tally in zip(entrants, tallies, strict=True):
        count = f"{hands:,} {'hand' if hands == 1 else 'hands'}"
        print(f"One {name} among {match.seats - 1} of {among}: {count} {_terms(match)}\n")
        print(_figures(tally, match.seats), end="\n\n")
    print(_comparison(tallies, *names) if names[1:] else _verdict(tallies[0], names[0]))


def _show(entrants: Sequence[tuple[str, Match]], among: str, number: int) -> None:
    """Print one hand of the run, as each entrant plays it."""
    for name, match in entrants:
        print(f"Hand {number} {_terms(match)}\n")
        # The batch is played from its start, for its titles and for whatever a bot remembers.
        *_, batch = match.batches(number)
        steps = (step for played, step in batch.play() if played == number)
        for line in transcript(steps, name, among):
            print(line, flush=True)
        print()


def _terms(match: Match) -> str:
    kind = "chained by the exchange" if match.exchange else "with no exchange"
    rules = f", rules {','.join(match.rules.names)}" if match.rules.names else ""
    return f"{kind}, seed {match.seed}{rules}"


def _facts(tallies: Sequence[Tally]) -> dict[str, object]:
    """No time is among them, so that a seed repeats them exactly."""
    facts = asdict(Result.of(tallies[0].places))
    if tallies[1:]:
        facts["compare"] = asdict(Result.of(tallies[1].places))
        facts["difference"] = asdict(Difference.of(tallies[0].places, tallies[1].places))
    return facts


def _figures(tally: Tally, seats: int) -> str:
    result, mean = Result.of(tally.places), tally.seconds / max(tally.moves, 1)
    return (
        f"  Mean place  {result.mean_place:.3f} +/- {result.interval:.3f} at 95% confidence"
        f"  (0 is President, 1 is Loser, par is {PAR})\n"
        f"  President   {result.president_rate:.1%} of hands  (par is {1 / seats:.1%})\n"
        f"  Time        {mean * 1000:,.3f} ms per move, and {tally.slowest * 1000:,.3f} ms at most"
    )


def _verdict(tally: Tally, name: str) -> str:
    result = Result.of(tally.places)
    if abs(result.mean_place - PAR) <= result.interval:
        return _TOO_CLOSE
    return f"{name} places {'better' if result.mean_place < PAR else 'worse'} than par."


def _comparison(tallies: Sequence[Tally], name: str, other: str) -> str:
    gap = Difference.of(tallies[0].places, tallies[1].places)
    verdict = f"{name} places {'better' if gap.mean < 0 else 'worse'} than {other}."
    return (
        f"On the same deals, {name} less {other} is {gap.mean:+.3f} +/- {gap.interval:.3f}.\n"
        f"{_TOO_CLOSE if abs(gap.mean) <= gap.interval else verdict}"
    )
