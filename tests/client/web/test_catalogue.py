"""The code and every catalogue name the same keys."""

import re
from collections import Counter
from pathlib import Path

import pytest

import president_rules
from president_protocol.messages import Error
from president_server.table import refusals
from tests.support import node
from tests.support.catalogue import ENGLISH, LANGUAGES, VARIANT, WEB, catalogue

# `too_many` is a reason for refusing a play, and no plural form.
FORM = re.compile(r"(?<!\.too)_(zero|one|two|few|many|other)$")
each_language = pytest.mark.parametrize("tag", LANGUAGES)

KEYS = {VARIANT.sub("", key) for key in ENGLISH}
SECTIONS = "|".join({key.partition(".")[0] for key in KEYS})


def keys_in_the_code():
    """Patterns for each key that is written out, and for each template such as `tips.${id}`."""
    found = set()
    for path in WEB.rglob("*.js"):
        source = path.read_text(encoding="utf-8")
        found |= set(re.findall(r'\b(?:t|rich)\(\s*"([^"]+)"', source))
        found |= set(re.findall(rf'"((?:{SECTIONS})(?:\.\w+)+)"', source))
        found |= set(re.findall(rf"`((?:{SECTIONS})\.[^`]+)`", source))
    for path in WEB.glob("*.html"):
        found |= set(re.findall(r"\{\{(\w+\.[\w.]+)\}\}", path.read_text(encoding="utf-8")))
    return {r"\w+".join(map(re.escape, re.split(r"\$\{.*?\}", key))) for key in found}


def test_every_key_in_the_code_has_a_sentence():
    missing = [used for used in keys_in_the_code() if not any(re.fullmatch(used, k) for k in KEYS)]
    assert missing == []


def test_every_sentence_is_used():
    used = re.compile("|".join(keys_in_the_code()))
    # The server reads a language's own name, for the list of languages.
    assert {key for key in KEYS if not used.fullmatch(key)} <= {"language.name"}


def test_every_reason_for_a_refusal_has_a_sentence():
    errors = [each for each in vars(refusals).values() if isinstance(each, Error)]
    keys = {f"errors.{error.code}.{error.reason or 'general'}" for error in errors}
    for path in Path(president_rules.__file__).parent.glob("*.py"):
        reasons = re.findall(r'IllegalMove\(\s*"(\w+)"', path.read_text(encoding="utf-8"))
        keys |= {f"errors.illegal_move.{reason}" for reason in reasons}
    assert "errors.illegal_move.too_many" in keys
    # A closed table has a whole screen instead.
    assert keys - KEYS == {"errors.no_table.closed"}


def test_a_tip_speaks_of_jokers_only_if_a_joker_brings_it():
    tips = {key: text for key, text in ENGLISH.items() if key.startswith("tips.")}
    about_jokers = {key.rpartition(".")[2] for key, text in tips.items() if "joker" in text}
    assert about_jokers == {"joker", "wild", "cleanFinishJoker", "spadeThree"}


def plural_forms(locale):
    """The forms that the language needs for counts, and for 1st, 2nd and so on."""
    return node.run(f"""console.log(JSON.stringify(["cardinal", "ordinal"].map((type) =>
        new Intl.PluralRules("{locale}", {{ type }}).resolvedOptions().pluralCategories)))""")


@each_language
def test_a_language_has_the_same_keys_with_the_plural_forms_that_it_needs(tag):
    sentences = catalogue(tag)
    cardinal, ordinal = plural_forms(sentences["language.locale"])
    wanted = {key for key in ENGLISH if not FORM.search(key)} | {
        FORM.sub(f"_{form}", key)
        for key in ENGLISH
        if FORM.search(key)
        for form in (ordinal if "_ordinal_" in key else cardinal)
    }
    assert sorted(wanted ^ sentences.keys()) == []


def slots(sentence):
    """Its values and marks. A count may be spelled out instead."""
    values = set(re.findall(r"\{\{(\w+)\}\}", sentence)) - {"count"}
    return values, Counter(re.findall(r"<(a|b)>[^<]*</\1>", sentence))


@each_language
def test_a_sentence_has_the_same_values_and_marks_as_the_english(tag):
    def is_wrong(key, sentence):
        english = ENGLISH.get(key) or ENGLISH[FORM.sub("_other", key)]
        counts, should = "{{count}}" in sentence, "{{count}}" in english
        return (
            slots(sentence) != slots(english)
            or re.search("[<>{}]", re.sub(r"</?[ab]>|\{\{\w+\}\}", "", sentence))
            or (should and not counts and not key.endswith("_one"))
            or (counts and not should and not FORM.search(key))
            or not sentence
        )

    assert [key for key, sentence in catalogue(tag).items() if is_wrong(key, sentence)] == []


@each_language
def test_each_court_card_has_a_letter_that_is_no_other_key(tag):
    letters = {catalogue(tag)[f"cards.letter.{rank}"] for rank in "JQKA"}
    assert len(letters - set("TXPIOHS")) == 4
