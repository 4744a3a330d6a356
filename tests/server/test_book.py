"""The rule book, as the pages fetch it."""

import json
from typing import get_args
from urllib.request import ProxyHandler, build_opener

import pytest

from president_protocol.messages import RuleName
from president_rules import PRESETS


def book(host, rules):
    with build_opener(ProxyHandler({})).open(
        f"http://127.0.0.1:{host.port}/book?{rules}"
    ) as answer:
        return json.load(answer)


@pytest.mark.parametrize(
    ("query", "rules", "unknown"),
    [
        ("", (), []),
        ("rules=usual,", (), []),
        ("rules=scum", PRESETS["scum"].names, []),
        ("rules=Daifug%C5%8D", PRESETS["daifugo"].names, []),
        ("rules=gentle+match", ("match", *PRESETS["gentle"].names), []),
        ("rules=Open%20pass,%20match-skips&rules=open_pass", ("match_skips", "open_pass"), []),
        ("rules=match,points,%FF", ("match",), ["points", "\ufffd"]),
        ("rules=daifugo%20-revolution", (), ["daifugo -revolution"]),
        ("rules=" + ",".join(["x" * 500] * 10), (), ["x" * 40] * 5),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_an_address_names_rules_or_presets(host, query, rules, unknown):
    answer = book(host, query)
    assert (tuple(answer["rules"]), answer["unknown"]) == (rules, unknown)


def test_every_rule_is_offered_once_and_of_rivals_only_one_is_in_force(host):
    answer = book(host, f"rules={','.join(get_args(RuleName))}")
    offered = [
        rule for group in answer["groups"].values() for each in group for rule in each["rules"]
    ]
    assert sorted(offered) == sorted(get_args(RuleName))
    in_force = {rule for group in answer["in_force"].values() for rule in group}
    assert set(offered) - in_force == {
        *("one_joker", "wild_jokers", "plain_jokers"),
        *("three_leads", "diamond_leads", "queen_leads", "president_leads"),
        *("match", "match_or_pass", "runs", "four_clears", "clean_finish"),
    }
