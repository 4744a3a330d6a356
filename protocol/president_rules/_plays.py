"""What play some cards make, and whether it may go on the pile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct

from president_protocol.cards import JOKER, RANKS, Card, in_order
from president_protocol.messages import Call, Cards, Option, Params

from ._house import Rules

_REVERSED: Final = RANKS[-2::-1] + JOKER
RUN_RANKS: Final = RANKS[:-1]
SHORTEST_RUN: Final = 3
FOUR: Final = 4
OPENING: Final = Call("three_opens", rank="3")


class IllegalMove(Exception):
    """A move against the rules. The text is for people, and `reason` and `params` for programs."""

    def __init__(
        self, reason: str, message: str, *, call: Call | None = None, **params: int
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.call = call
        """The house rule that forbids it, if the usual rules would not."""
        self.params: Params = {**params}


class Situation(Struct, frozen=True, cache_hash=True):
    """All that decides whether a play is legal and what it sets off, whoever makes it.

    It leaves out what the rules do not need, so a table meets the same few all evening, and the
    answers can be cached.
    """

    rules: Rules
    """As they are in force."""
    two_packs: bool = False
    reversed: bool = False
    turned: bool = False
    """Whether the order has been turned for this pile alone."""
    opening: bool = False
    """Whether the play must be of 3s."""
    top: str = ""
    """The rank that each card of the top play stands for, such as `77` or `456`."""
    stacked: int = 0
    """How many cards of one rank lie together on top, under `four_clears`."""
    suits: str = ""
    """Those that would lock the pile, or that it is locked to."""
    locked: bool = False
    must_match: bool = False

    @property
    def on_a_run(self) -> bool:
        return self.top[:1] != self.top[-1:]

    @property
    def on_a_set(self) -> bool:
        """Whether the top play is of one rank, and not just jokers."""
        return self.top[:1] == self.top[-1:] and self.top[:1] not in ("", JOKER)


def ranks(reversed: bool = False) -> str:
    """Every rank from weak to strong, in the usual order or in a revolution's."""
    return _REVERSED if reversed else RANKS


def trump(reversed: bool = False) -> str:
    """The highest rank below the joker."""
    return ranks(reversed)[-2]


def ranks_of(play: Option) -> str:
    """The rank that each card stands for."""
    return play.run or play.rank * play.count


def suits_of(play: Option) -> str:
    """A letter for each card but the jokers."""
    return "".join(sorted([card[1] for card in play.cards if card[0] != JOKER]))


def as_play(cards: Cards, run: str = "", reversed: bool = False) -> Option:
    """A set with its jokers last, or a run of these ranks, before its effects are known."""
    real = [card for card in cards if card[0] != JOKER] or list(cards)
    weakest = real[-1] if reversed else real[0]
    return Option(weakest[0], len(cards), cards, len(cards) - len(real), run)


def read(cards: Cards, situation: Situation) -> Option:
    """Return the legal play that these cards make, or raise `IllegalMove`."""
    if not cards:
        raise IllegalMove("no_cards", "Choose at least one card to play.")
    faults = []
    for play in _readings(cards, situation):
        if not (why := fault(play, situation)):
            return play
        faults.append(why)
    if faults:
        raise faults[0]
    if situation.rules.runs:
        raise IllegalMove("not_a_run", "Play cards of one rank, or three or more in a suit's row.")
    if situation.rules.wild_jokers:
        raise IllegalMove("mixed_ranks", "Play cards of one rank only, with or without jokers.")
    raise IllegalMove("mixed_ranks", "Play cards of one rank only. A joker is not wild.")


def _readings(cards: Cards, situation: Situation) -> Iterator[Option]:
    """Every play that the cards could be: a run as they lie first, and then the strongest."""
    rules, real = situation.rules, [card for card in cards if card[0] != JOKER]
    if 0 < len(real) < len(cards) and not rules.wild_jokers:
        return
    may_be_a_run = rules.runs and len(cards) >= SHORTEST_RUN and len({c[1] for c in real}) == 1
    if len({card[0] for card in real}) <= 1 and not reads_as_a_run(cards, situation):
        yield as_play(in_order(cards))
    elif may_be_a_run:
        runs = [as_play(*each, situation.reversed) for each in _runs_of(cards, real)]
        strongest_first = runs if situation.reversed else runs[::-1]
        yield from sorted(strongest_first, key=lambda run: run.cards != cards)


def reads_as_a_run(cards: Cards, situation: Situation) -> bool:
    """One card with two jokers could be either, and is a run only when it goes on one."""
    could_follow = len(cards) == SHORTEST_RUN and situation.on_a_run
    return could_follow and sum(card[0] != JOKER for card in cards) == 1


def _runs_of(cards: Cards, real: Sequence[Card]) -> Iterator[tuple[Cards, str]]:
    """Each way to lay these cards of one suit in a row, from the lowest up, and its ranks."""
    by_rank = {card[0]: card for card in real}
    for low in range(len(RUN_RANKS) - len(cards) + 1):
        run, jokers = RUN_RANKS[low : low + len(cards)], (c for c in cards if c[0] == JOKER)
        if sum(rank in by_rank for rank in run) == len(real):
            yield tuple([by_rank.get(rank) or next(jokers) for rank in run]), run


def fault(play: Option, situation: Situation) -> IllegalMove | None:
    """Say why a play is illegal, if it is. Both listing plays and judging them ask here."""
    if why := _fault_anywhere(play, situation):
        return why
    if not situation.top or completes(play, situation) or beats_a_joker(play, situation):
        return None
    if situation.must_match and not matches(play, situation):
        return IllegalMove("must_match", "Match the top play, or pass.", call=Call("match_or_pass"))
    why = _fault_of_run(play, situation) if play.run else _fault_of_set(play, situation)
    if not why and situation.locked and not Counter(suits_of(play)) <= Counter(situation.suits):
        call = Call("suit_lock", suits=situation.suits)
        return IllegalMove("locked", "Play the suits that the pile is locked to.", call=call)
    return why


def _fault_anywhere(play: Option, situation: Situation) -> IllegalMove | None:
    rules = situation.rules
    if play.count > FOUR and not (play.run or rules.plain_jokers or situation.two_packs):
        return IllegalMove("too_many", "Play four cards at most.", max=FOUR)
    if situation.opening and (play.run or play.rank != OPENING.rank):
        return IllegalMove("must_open", "The first play must be of 3s.", call=OPENING)
    if play.rank == JOKER and play.count > 1 and not rules.plain_jokers:
        return IllegalMove("joker_alone", "A joker is played alone.")
    return None


def _fault_of_run(play: Option, situation: Situation) -> IllegalMove | None:
    if not situation.on_a_run:
        return IllegalMove("needs_set", "A run goes only on a run.")
    if play.count != len(situation.top):
        return _wrong_count(situation)
    strength = ranks(situation.reversed).index
    return _too_low() if strength(play.run[0]) <= strength(situation.top[0]) else None


def _fault_of_set(play: Option, situation: Situation) -> IllegalMove | None:
    rules, top, order = situation.rules, situation.top, ranks(situation.reversed)
    counted = rule_of_count(play, situation)
    any_count = play.rank in order[-2:] and not counted
    if situation.on_a_run:
        if not any_count:
            return IllegalMove("needs_run", "Play a run as long as the top one.", count=len(top))
        return _too_low() if play.rank in top else None
    rise = order.index(play.rank) - order.index(top[0])
    if rise < 0 or (rise == 0 and (play.rank == JOKER or not rules.match)):
        return _too_low()
    if play.count != len(top) and not (any_count and rise):
        return _wrong_count(situation, counted)
    return None


def _too_low() -> IllegalMove:
    return IllegalMove("too_low", "Play a higher rank than the top of the pile, or pass.")


def _wrong_count(situation: Situation, call: Call | None = None) -> IllegalMove:
    count = len(situation.top)
    message = f"Play {so_many_cards(count)}, to match the top of the pile."
    return IllegalMove("wrong_count", message, call=call, count=count)


def so_many_cards(count: int) -> str:
    return "one card" if count == 1 else f"{count} cards"


def rule_of_count(play: Option, situation: Situation) -> Call | None:
    """The rule by which these trumps or jokers need as many cards as the top play has."""
    rules = situation.rules
    if play.rank == JOKER:
        return Call("plain_jokers", rank=JOKER) if rules.plain_jokers else None
    is_trump = not play.run and play.rank == trump(situation.reversed)
    if rules.twos_match and is_trump and set(situation.top) != {play.rank}:
        return Call("twos_match", rank=play.rank)
    return None


def matches(play: Option, situation: Situation) -> bool:
    return not play.run and ranks_of(play) == situation.top


def completes(play: Option, situation: Situation) -> bool:
    """Whether it is just the real cards that bring the top rank up to four."""
    is_four = situation.rules.completion and situation.stacked + play.count == FOUR
    on_its_rank = bool(situation.stacked) and play.rank == situation.top[0]
    return is_four and on_its_rank and not (play.jokers or play.run)


def is_spade_three(play: Option, rules: Rules) -> bool:
    return rules.spade_three and play.count == 1 and play.cards[0].startswith("3S")


def beats_a_joker(play: Option, situation: Situation) -> bool:
    return situation.top == JOKER and is_spade_three(play, situation.rules)
