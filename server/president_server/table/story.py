"""What a table's finished hands say: who has been what, the headlines, and the awards."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from president_protocol.messages import Headline, Player, Title
from president_rules import titles_for

from ..storage.finished import FinishedHand
from ..storage.saved import BOT, Identity
from .awards import Performance, Placing, awards, president_of
from .headlines import headlines


class StoryHand(NamedTuple):
    hand: FinishedHand
    keys: tuple[str, ...]
    """Per seat, the player whom its place belongs to."""
    titles: tuple[Title, ...]
    headline: Headline


class Story(NamedTuple):
    hands: Sequence[StoryHand]
    players: Mapping[str, Player]
    """Everyone who has a place in a kept hand or is here now, by key, as they first appeared."""
    president: str | None
    is_whole: bool
    """Whether every hand of this evening is still kept."""


# When a hand ends, every screen at its table asks at once.
@lru_cache(maxsize=4)
def story_of(
    packed: tuple[bytes, ...],
    here: tuple[Identity, ...],
    known: tuple[Identity, ...],
    first_hand: int,
) -> Story:
    return read_story(FinishedHand.unpack_readable(packed), here, known, first_hand)


def read_story(
    finished: Sequence[FinishedHand],
    here: Sequence[Identity],
    known: Sequence[Identity],
    first_hand: int,
) -> Story:
    """`known` has the latest names. The awards are for the evening that began with `first_hand`."""
    hands = list(_story_hands(finished))
    identities = [s for each in hands for s in each.hand.credited or each.hand.deal.seats]
    latest = {who.key: who for who in (*identities, *here)}
    latest |= {who.key: who for who in known if who.key in latest}

    tonight = [each for each in hands if each.hand.deal.hand_no >= first_hand]
    is_whole = not tonight or tonight[-1].hand.deal.hand_no == first_hand + len(tonight) - 1
    evening, present = _performances(tonight), [who.key for who in here]
    # In this evening's own order, so that the hall breaks each tie as the finale did.
    due = [latest[key] for key in dict.fromkeys([*(k for t in tonight for k in t.keys), *present])]
    # Those who are here have the first pick of the awards, then those who left, and then bots.
    tiers = [
        [s.key for s in due if s.key in present],
        [s.key for s in due if s.key not in present and s.id != BOT],
        [s.key for s in due if s.id == BOT],
    ]
    given = awards(evening, tiers, whole=is_whole)
    players = {key: Player(s.name, s.id == BOT, given.get(key), key) for key, s in latest.items()}
    return Story(hands, players, president_of(evening), is_whole)


def _story_hands(hands: Sequence[FinishedHand]) -> Iterator[StoryHand]:
    for first, of_one_evening in groupby(hands, lambda hand: hand.deal.first_hand):
        evening = list(of_one_evening)
        keys = [tuple([s.key for s in hand.credited or hand.deal.seats]) for hand in evening]
        rankings = (
            [own[seat] for seat in hand.order] for hand, own in zip(evening, keys, strict=True)
        )
        said = headlines(rankings, whole=evening[-1].deal.hand_no == first + len(evening) - 1)
        yield from map(StoryHand, evening, keys, (titles_for(hand.order) for hand in evening), said)


def _performances(hands: Sequence[StoryHand]) -> dict[str, Performance]:
    evening: dict[str, Performance] = defaultdict(Performance)
    for hand, keys, titles, _ in hands:
        for ahead, seat in enumerate(hand.order):
            placing = Placing(hand.deal.hand_no, titles[seat], ahead, len(keys) - 1 - ahead)
            evening[keys[seat]].placings.append(placing)
        for doer, deeds in zip(hand.doers(), hand.deeds, strict=True):
            evening[doer.key].deeds.append(deeds)
    return evening
