import pytest
from attrs import evolve, fields_dict

from president_client._cli.typed_rules import read_rules
from president_rules import PRESETS, Rules


@pytest.mark.parametrize("name", fields_dict(Rules))
def test_each_rule_is_read_however_its_words_are_joined(name):
    for typed in (name, name.upper(), name.replace("_", "-"), f" {name.replace('_', ' ')}."):
        assert read_rules(typed).names == (name,)


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("gentle", PRESETS["gentle"]),
        ("Scum", PRESETS["scum"]),
        *((name, PRESETS["french"]) for name in ("French", "Président", "PRE\u0301SIDENT")),
        ("Président leads", Rules(president_leads=True)),
        ("daifugo -runs", evolve(PRESETS["daifugo"], quiet_runs=False)),
        ("scum -four_clears", evolve(PRESETS["scum"], completion=False)),
        *((name, PRESETS["daifugo"]) for name in ("Daifugō", "DAIFUGO\u0304", "\uff44aifugo")),
        *((name, Rules()) for name in ("", "none", "This house")),
        ("gentle + 8s clear", Rules(light_exchange=True, loser_leads=True, eights_clear=True)),
        ("match, twos_match,", Rules(match=True, twos_match=True)),
        ("match twos match", Rules(match=True, twos_match=True)),
        ("revolution and open-pass", Rules(revolution=True, open_pass=True)),
    ],
)
def test_presets_and_lists(typed, rules):
    assert read_rules(typed) == rules


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("eights_clear", ["8's clear", "8\u2019s clear", "8 clears", "eight clears", "8s-clear"]),
        ("four_clears", ["4s clear", "4's clear", "fours clear", "Four of a kind clears"]),
        ("three_leads", ["3s lead", "threes lead", "3 of clubs leads"]),
        ("one_joker", ["1 joker", "One joker"]),
        ("spade_three", ["spade 3", "3 of spades"]),
        ("fives_skip", ["5s skip", "5 skips"]),
        ("sevens_pass", ["7's pass", "seven pass"]),
        ("tens_discard", ["10s discard"]),
        ("match_or_pass", ["Match or pass"]),
        ("completion", ["Completing four"]),
        ("twos_match", ["2's match", "2s match the count"]),
    ],
)
def test_a_rule_is_read_in_figures_in_either_number_and_as_the_pages_name_it(name, spellings):
    assert {read_rules(typed).names for typed in spellings} == {(name,)}


@pytest.mark.parametrize(
    "off", [" -", ",-", " \u2212", " \u2013", " --", " !", " without ", ", no ", " but not "]
)
def test_a_rule_is_switched_off(off):
    assert read_rules(f"daifugo{off}revolution") == evolve(PRESETS["daifugo"], revolution=False)


def test_a_minus_holds_wherever_it_stands_and_for_one_name():
    assert read_rules("-loser_leads gentle match") == Rules(match=True, light_exchange=True)
    assert read_rules("gentle without loser leads + match") == read_rules("light exchange, match")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("twos_claer", "mean twos_clear"),
        ("8's clera", "mean eights_clear"),
        ("scum, daifugou", "mean daifugo"),
        ("revolushun match", "mean revolution"),
        ("poker", "'poker' is not a house rule. The presets are gentle"),
        ("daifugo-revolution", "Should revolution be on or off"),
        ("daifugo - revolution", "Should revolution be on or off"),
        ("daifugo without revolution and 8s clear", "Should eights_clear be on or off"),
        ("daifugo revolution off", "A minus before one"),
        ("daifugo without", "'without' is not"),
        ("match " * 200, "at most 1,000 characters"),
    ],
)
def test_anything_else_gets_advice(typed, advice):
    with pytest.raises(ValueError, match=advice):
        read_rules(typed)


def test_jokers_wild_is_never_taken_for_no_jokers():
    assert read_rules("Jokers wild") == read_rules("wild_jokers")
    for typed in ("jokers wlid", "jokers", "joker's wilder"):
        with pytest.raises(ValueError, match="is not a house rule") as refusal:
            read_rules(typed)
        assert "Did you mean no_jokers" not in str(refusal.value)
