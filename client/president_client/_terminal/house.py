"""House rules in words, which are the pages' own."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import fields_dict

from president_protocol.messages import Call
from president_rules import PRESETS, Rules

from .._cli.catalogue import english
from .text import listed, rank_label, spoken

Titles = Mapping[str, str]
"""What a table calls each title."""


def suits_matter(rules: Sequence[str]) -> bool:
    """Whether cards are named with their suits. A later server may know more rules."""
    return Rules.of(rule for rule in rules if rule in fields_dict(Rules)).suits_matter


def suits_named(suits: str) -> str:
    return listed(english(f"cards.suit.{suit}") or suit for suit in dict.fromkeys(suits))


def name_of(rule: str, titles: Titles) -> str:
    return english(f"house.rules.{rule}.name", titles) or rule


def line_of(rule: str, titles: Titles) -> str:
    return english(f"house.rules.{rule}.line", titles) or "This terminal is too old to say more."


def call_out(call: Call, who: str | None, titles: Titles) -> str:
    """What a rule has just done. `who` is the name that it speaks of, or None for our own."""
    values = {**titles, "name": who or "you", "card": spoken([call.rank]) if call.rank else ""}
    values["suits"] = suits_named(call.suits) if call.suits else ""
    key = f"house.calls.{call.rule}"
    keys = [*([f"{key}_you"] if who is None else []), f"{key}.{call.rank}", key]
    said = next(filter(None, (english(each, values) for each in keys)), name_of(call.rule, titles))
    return said if said.endswith("!") else f"{said}."


def called(rules: Sequence[str]) -> str:
    """Such as "Scum rules", or "the house rules match and revolution"."""
    for name, preset in PRESETS.items():
        if set(preset.names) == set(rules):
            return f"{english(f'house.presets.{name}.name')} rules"
    if not rules:
        return "the usual rules"
    return f"the house rule{'s' * (len(rules) > 1)} {listed(rules)}"


def explained(rules: Sequence[str], titles: Titles) -> Iterator[str]:
    return (f"`{rule}`: {line_of(rule, titles)}" for rule in rules)


def changes(old: Sequence[str], new: Sequence[str], titles: Titles) -> str:
    """Such as "Revolution off, Open pass on"."""
    gone = [f"{name_of(rule, titles)} off" for rule in old if rule not in new]
    return ", ".join(gone + [f"{name_of(rule, titles)} on" for rule in new if rule not in old])


def whole_game(
    rules: Sequence[str], coming: Sequence[str] | None, ranks: str, titles: Titles
) -> Iterator[str]:
    yield f"From low to high: {' '.join(map(rank_label, ranks))}."
    yield "Unless a house rule below says otherwise:"
    yield (
        "Be first to get rid of your cards. Lead any number of one rank; follow with as many of a"
        " higher rank, or pass until the pile is cleared."
    )
    yield "2s are trumps: any number of them beat any lower rank. One joker beats anything."
    yield (
        "After each hand the {loser} gives the {president} their two best cards, and gets any two"
        " back. The {vice_loser} and the {vice_president} swap one."
    ).format_map(titles)
    yield f"This table plays {called(rules)}."
    yield from explained(rules, titles)
    if coming is not None:
        yield f"From the next deal: {called(coming)}."
        yield from explained(coming, titles)
    yield (
        f"The host can type {listed([f'`rules {name}`' for name in (*PRESETS, 'none')], 'or')},"
        f" or `rules` and any of {', '.join(fields_dict(Rules))}. A minus before one switches it"
        " off."
    )
