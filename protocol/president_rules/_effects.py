"""What a legal play sets off. An ask shows what is decided here, and the move carries it out."""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from president_protocol.cards import JOKER
from president_protocol.messages import Call, Cards, Option

from . import _plays as plays
from ._house import Rules
from ._plays import FOUR, Situation

_RUN_FOR_A_REVOLUTION: Final = 5


def with_effects(play: Option, situation: Situation) -> Option:
    """Add all that a play does, as if its seat and its rivals all had plenty of cards left."""
    rules = situation.rules
    if plays.completes(play, situation):
        return replace(play, clears="completion")
    active = _active_ranks(play, rules)
    clears = _clears(play, active, situation)
    is_big = len(active) >= (_RUN_FOR_A_REVOLUTION if play.run else FOUR)
    revolution = "revolution" if rules.revolution and is_big else None
    # These last only as long as the pile.
    jack_back = "jack_back" if rules.jack_back and "J" in active and not clears else None
    may_lock = situation.suits and not (clears or situation.locked)
    locks = may_lock and situation.suits == _suits_to_lock(play)
    by_match = rules.match_skips and plays.matches(play, situation) and not clears
    by_fives = active.count("5") if rules.fives_skip and not clears else 0
    return replace(
        play,
        clears=clears,
        reverses=revolution or jack_back,
        reverses_again=revolution and jack_back,
        locks="suit_lock" if locks else None,
        skips="match_skips" if by_match else "fives_skip" if by_fives else None,
        seats_skipped=by_match + by_fives,
        gives=active.count("7") if rules.sevens_pass else 0,
        discards=active.count("T") if rules.tens_discard else 0,
    )


def _active_ranks(play: Option, rules: Rules) -> str:
    """The ranks in it that can set off an effect."""
    return "" if play.run and rules.quiet_runs else plays.ranks_of(play)


def _clears(play: Option, active: str, situation: Situation) -> str | None:
    rules = situation.rules
    if plays.beats_a_joker(play, situation):
        return "spade_three"
    if play.rank == JOKER:
        return None if rules.plain_jokers else "joker"
    if rules.twos_clear and not play.run and play.rank == plays.trump(situation.reversed):
        return "twos_clear"
    if rules.eights_clear and "8" in active:
        return "eights_clear"
    return "four_clears" if _stacked(play, situation) >= FOUR else None


def _stacked(play: Option, situation: Situation) -> int:
    if play.run or play.rank == JOKER or not situation.rules.four_clears:
        return 0
    return play.count + (situation.stacked if situation.top[:1] == play.rank else 0)


def _suits_to_lock(play: Option) -> str:
    return "" if play.jokers else plays.suits_of(play)


def demotion(play: Option, rules: Rules, reversed: bool) -> str | None:
    """The rule by which a seat that goes out on this play is demoted."""
    if not (rules.clean_finish or rules.strict_finish):
        return None
    is_high = play.jokers or play.rank == JOKER or plays.trump(reversed) in plays.ranks_of(play)
    if rules.clean_finish and is_high:
        return "clean_finish"
    on_eights = rules.eights_clear and "8" in _active_ranks(play, rules)
    if rules.strict_finish and (is_high or on_eights or plays.is_spade_three(play, rules)):
        return "strict_finish"
    return None


def turns(play: Option) -> tuple[str, ...]:
    """The rules by which it turns the order round, one after the other."""
    return tuple(filter(None, (play.reverses, play.reverses_again)))


def skip_reasons(play: Option) -> list[str]:
    """The rule by which each seat misses its turn. A match accounts for only one."""
    return [play.skips, *["fives_skip"] * (play.seats_skipped - 1)] if play.skips else []


def after(play: Option, situation: Situation) -> Situation:
    """The situation once this play, with its effects, lies on the pile."""
    rules, rules_that_turn = situation.rules, turns(play)
    suits = _suits_to_lock(play) if rules.suit_lock else ""
    return Situation(
        rules,
        situation.two_packs,
        reversed=situation.reversed ^ (len(rules_that_turn) == 1),
        turned=situation.turned ^ ("jack_back" in rules_that_turn),
        top=plays.ranks_of(play),
        stacked=_stacked(play, situation),
        suits=situation.suits if situation.locked else suits,
        locked=situation.locked or bool(play.locks),
        must_match=rules.match_or_pass and plays.matches(play, situation),
    )


@lru_cache(maxsize=4096)
def cleared(situation: Situation) -> Situation:
    reversed = situation.reversed ^ situation.turned
    return _interned(Situation(situation.rules, situation.two_packs, reversed))


class Outcome(Struct, frozen=True, gc=False):
    """A legal play, and what follows from it on the pile."""

    play: Option
    situation: Situation
    calls: tuple[Call, ...]
    """The house rules that shaped it, except those that have an event of their own."""
    lasting_calls: tuple[Call, ...]
    """More of them, which matter only if the pile is not then cleared."""
    is_plain: bool
    """Whether it does nothing more than lie on the pile."""


@lru_cache(maxsize=8192)
def outcome(cards: Cards, situation: Situation) -> Outcome:
    """Judge these cards as a play, or raise `IllegalMove`."""
    bare = plays.read(cards, situation)
    play = with_effects(bare, situation)
    then = _interned(after(play, situation))
    lasting = _lasting_calls(play, situation, then)
    return Outcome(play, then, _calls(play, situation), lasting, play == bare and not lasting)


def _calls(play: Option, situation: Situation) -> tuple[Call, ...]:
    calls = [Call("runs")] if play.run else []
    if play.jokers:
        first = next(at for at, card in enumerate(play.cards) if card[0] == JOKER)
        calls.append(Call("wild_jokers", rank=plays.ranks_of(play)[first]))
    if len(situation.top) > 1 and (counted := plays.rule_of_count(play, situation)):
        calls.append(counted)
    return tuple(calls)


def _lasting_calls(play: Option, before: Situation, then: Situation) -> tuple[Call, ...]:
    calls = [Call("suit_lock", suits=then.suits)] if play.locks else []
    # A skip already tells of its match.
    if plays.matches(play, before) and play.skips != "match_skips":
        calls.append(Call("match_or_pass" if then.must_match else "match"))
    return tuple(calls)


@lru_cache(maxsize=4096)
def _interned(situation: Situation) -> Situation:
    """One object for equal situations, which the caches then find without comparing."""
    return situation
