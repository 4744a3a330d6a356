"""Each fact that the rule book declares is found again by playing."""

from random import Random
from typing import get_args

import pytest

from president_protocol.messages import Cleared, Demoted, Gave, Revolution, RuleName, Skipped
from president_rules import PRESETS, Hand, Rules, deal, draw, titles_for
from president_rules._book import facts_of
from tests.support.positions import after, position, reason

NAMES = get_args(RuleName)
TITLES = titles_for(range(5))
RULE_SETS = [Rules(), *PRESETS.values(), *(Rules.of([name]) for name in NAMES)]
RULE_SETS += [Rules.of(Random(seed).sample(NAMES, 4 + seed)) for seed in range(30)]
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=range(len(RULE_SETS)))


def holding(rules, cards, top=""):
    titles = ("neutral", "president", "loser")
    return position(cards, "QC QD", "KC KD", top=top, rules=" ".join(rules.names), titles=titles)


def is_legal(rules, cards, top=""):
    return reason(holding(rules, f"{cards} 3H", top).play, cards.split()) is None


def brings(kind, hand, cards):
    return reason(hand.play, cards.split()) is None and kind in map(type, after(hand, cards)[1])


def sets_off(kind, rules, cards, top=""):
    return brings(kind, holding(rules, f"{cards} 3H", top), cards)


@each_rule_set
def test_the_facts_of_play(rules):
    facts = facts_of(rules)
    for play, top, verdict in ((c.play, c.top, c.verdict) for c in facts.contests.values()):
        assert is_legal(rules, " ".join(play), " ".join(top)) == (verdict != "fails"), (play, top)
    assert facts.trumps_clear == sets_off(Cleared, rules, "2C")
    assert bool(facts.trumps_counted) != is_legal(rules, "2C", "4C 4D")
    has_a_joker = "X1" in facts.pack
    assert bool(facts.jokers_counted) == (has_a_joker and not is_legal(rules, "X1", "4C 4D"))
    assert bool(facts.reverses) == sets_off(Revolution, rules, "6C 6D 6H 6S")
    assert facts.match_skips == sets_off(Skipped, rules, "6C", "6D")
    assert facts.skips == (facts.match_skips or sets_off(Skipped, rules, "5C"))

    assert bool(facts.runs) == is_legal(rules, "7C 8C 9C")
    loud = Rules.of([*rules.names, "revolution"])
    assert facts.runs_have_effects == sets_off(Revolution, loud, "JH QH KH AH 2H")
    threes = holding(rules, "3C 3S").plays()
    assert facts.suits_matter == (sum(play.count == 1 for play in threes) == 2)

    passed, _ = after(holding(rules, "4C 4D", "3S"), "pass", "QC")
    assert facts.pass_is_final == passed.passed[0]
    assert facts.out_on_anything == (after(holding(rules, "2C"), "2C")[0].order[:1] == (0,))
    lasts = (brings(Demoted, holding(rules, card), card) for card in ("4C", "2C"))
    assert facts.demotes == any(lasts)


@each_rule_set
def test_the_facts_of_the_deal(rules):
    facts, first = facts_of(rules), deal(5, Random(1), rules)
    assert sorted(facts.pack) == sorted(sum(first.held, first.undealt))
    assert bool(facts.undealt) == bool(first.undealt)

    later = Hand.from_deck(*draw(TITLES, Random(1)), TITLES, rules, 2)
    assert facts.chooses_gift == bool(later.debts)
    for debt in later.debts:
        later = later.give(debt.seat, later.held[debt.seat][: debt.count])
    assert facts.swaps == {TITLES[e.seat]: e.count for e in later.events if type(e) is Gave}
    for hand, rule in (first, facts.first_leader), (later, facts.later_leader):
        called = [call.rule for call in hand.events[-1].calls if call.seat == hand.turn]
        assert called == ([rule] if rule else [])
