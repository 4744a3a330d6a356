import pytest
from attrs import fields_dict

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
    ("typed", "advice"),
    [("two_clears", "mean twos_clear"), ("scum, daifugou", "mean daifugo"), ("poker", "gentle")],
)
def test_anything_else_gets_advice(typed, advice):
    with pytest.raises(ValueError, match=advice):
        read_rules(typed)
