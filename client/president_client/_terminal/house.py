"""House rules in words, which are the pages' own."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from attrs import fields_dict

from president_protocol.messages import Call, View
from president_rules import PRESETS, Rules

from .._cli.catalogue import english, sentence
from .text import listed, rank_label, spoken

Titles = Mapping[str, str]
"""What a table calls each title."""

_MOST_NAMED: Final = 4
_USUAL_GAME: Final = (
    *("front.aim", "playing.lead", "playing.follow", "playing.pass", "specials.twosAny"),
    *("specials.joker", "exchange.up", "exchange.down", "exchange.vices"),
)


def suits_matter(rules: Sequence[str]) -> bool:
    """Whether cards are named with their suits. A later server may know more rules."""
    return Rules.of(rule for rule in rules if rule in fields_dict(Rules)).suits_matter


def name_of(rule: str, titles: Titles) -> str:
    return english(f"house.rules.{rule}.name", titles) or rule


def line_of(rule: str, titles: Titles) -> str:
    return english(f"house.rules.{rule}.line", titles) or "This terminal is too old to say more."


def call_out(call: Call, who: str | None, titles: Titles, context: str | None = None) -> str:
    """What a rule has just done. `who` is the name that it speaks of, or None for our own."""
    suits = [english(f"cards.suit.{suit}") or suit for suit in dict.fromkeys(call.suits or "")]
    values = {
        "name": who,
        "card": call.rank and spoken(call.rank),
        "suits": suits and listed(suits),
    }
    key, context = f"house.calls.{call.rule}", "you" if who is None else context
    keys = (f"{key}.{call.rank}", key, f"house.rules.{call.rule}.name")
    said = (sentence(each, {**titles, **values}, context=context) for each in keys)
    return next(filter(None, said), f"{call.rule}.")


def in_force(view: View, titles: Titles) -> Iterator[str]:
    """What lasts beyond the play that caused it."""
    if view.turned:
        yield sentence("events.turned" if view.reversed else "events.turnedBack")
    elif view.reversed:
        yield sentence("house.reversed")
    if view.lock:
        yield call_out(Call("suit_lock", suits=view.lock), "", titles)


def named(rules: Sequence[str]) -> str:
    """Such as "Scum rules", or "the house rules match and revolution"."""
    for name, preset in PRESETS.items():
        if set(preset.names) == set(rules):
            return f"{english(f'house.presets.{name}.name')} rules"
    if len(rules) > _MOST_NAMED:
        return f"a mix of {len(rules)} house rules"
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
    yield from (sentence(f"card.{key}", {**titles, "count": 2}) for key in _USUAL_GAME)
    yield f"This table plays {named(rules)}."
    yield from explained(rules, titles)
    if coming is not None:
        yield f"From the next deal: {named(coming)}."
        yield from explained(coming, titles)
    yield (
        f"The host can type {listed([f'`rules {name}`' for name in (*PRESETS, 'none')], 'or')},"
        f" or `rules` and any of {', '.join(fields_dict(Rules))}. A minus before one switches it"
        " off."
    )
