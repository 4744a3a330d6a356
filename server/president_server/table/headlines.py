"""The most notable thing to say of each hand's President. None is at anyone's expense."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Final

from president_protocol.messages import Headline

_LONG_REIGN: Final = 3


def headlines(rankings: Iterable[Sequence[Hashable]], *, whole: bool) -> Iterator[Headline]:
    """One for each hand of an evening, given its players from first place to last.

    Unless the evening is `whole`, some of its hands are lost, and nothing is said that needs them.
    """
    wins: Counter[Hashable] = Counter()
    last: Sequence[Hashable] = ()
    reign, is_counted = 0, whole
    for ranking in rankings:
        president = ranking[0]
        wins[president] += 1
        if not last:
            yield Headline("first" if whole else "won")
        elif president == last[-1]:
            yield Headline("comeback")
        elif president == last[0]:
            yield Headline("reign", reign + 1) if is_counted else Headline("won")
        elif reign >= _LONG_REIGN and is_counted:
            yield Headline("toppled", reign)
        elif not whole:
            yield Headline("won")
        elif wins[president] > 1:
            yield Headline("again", wins[president])
        else:
            yield Headline("everyone" if all(wins[each] for each in ranking) else "debut")
        if last and president != last[0]:
            reign, is_counted = 0, True
        last, reign = ranking, reign + 1
