"""The rule book: all that the picker, the rules page and the card need to know of the rules."""

from functools import cache
from typing import Final, Literal, get_args

from msgspec import Struct

from president_protocol.messages import Cards, Option, Title

from ._exchange import swaps
from ._house import BRINGS, GROUP, PRESETS, Group, Rules
from ._pack import leading_cards, pack
from ._questions import legal_plays

_CHOICES: Final = {
    "matching": ("match", "match_or_pass", "match_skips"),
    "opening": ("queen_leads", "diamond_leads", "three_leads", "three_opens"),
    "leader": ("president_leads", "loser_leads"),
    "jokers": ("one_joker", "no_jokers"),
    "joker_strength": ("plain_jokers", "spade_three"),
    "runs": ("runs", "quiet_runs"),
    "four": ("four_clears", "completion"),
    "finish": ("clean_finish", "strict_finish"),
}
"""Rules that the picker offers as one choice. Each includes or prevails over those before it."""

_EXAMPLES: Final = {
    "single": ("8H", "7S"),
    "pair": ("QC QD", "7S 7H"),
    "same": ("7D", "7S"),
    "too_few": ("AS", "7S 7H"),
    "too_many": ("8C 8H", "7S"),
    "two_trumps": ("2C 2H", "KS KD"),
    "one_trump": ("2H", "KS KD KC"),
    "on_trumps": ("2C 2D", "2H"),
    "joker": ("X1", "AS AH"),
    "on_joker": ("X2", "X1"),
    "wild": ("QC X1", "7S 7H"),
    "joker_on_one": ("X1", "2H"),
    "three_on_joker": ("3S", "X1"),
    "run": ("5H 6H 7H", "4S 5S 6S"),
    "long_run": ("9D TD JD QD", "4S 5S 6S"),
    "set_on_run": ("KC KD KH", "4S 5S 6S"),
}


class Contest(Struct, frozen=True):
    play: Cards
    top: Cards
    verdict: Literal["beats", "matches", "fails"]


class Facts(Struct, frozen=True):
    """A fact that is text names the house rule behind it, and is None in the usual game."""

    pack: Cards
    """From low to high."""
    contests: dict[str, Contest]
    """Examples of one play on another, of those that this game can have."""
    undealt: str | None
    """The rule by which some cards are not dealt."""
    jokers_counted: str | None
    runs: str | None
    runs_have_effects: bool
    trumps_clear: bool
    trumps_counted: str | None
    reverses: str | None
    match_skips: bool
    skips: bool
    """Whether any play makes a seat miss its turn."""
    pass_is_final: bool
    first_leader: str | None
    later_leader: str | None
    swaps: dict[Title, int]
    chooses_gift: bool
    """Whether the higher title picks the cards that go back."""
    out_on_anything: bool
    demotes: bool
    suits_matter: bool


class Setting(Struct, frozen=True):
    """One rule to switch, or a `choice` among rivals, of which the last that is on prevails."""

    choice: str | None
    rules: tuple[str, ...]


class Book(Struct, frozen=True):
    rules: tuple[str, ...]
    """Those that are on."""
    in_force: dict[Group, tuple[str, ...]]
    """The same by group, less any that a rival leaves nothing to do."""
    facts: Facts
    groups: dict[Group, list[Setting]]
    """Every rule that there is."""
    brings: dict[str, str]
    """The rule that each includes, if any."""
    presets: dict[str, tuple[str, ...]]


def book_for(rules: Rules) -> Book:
    def prevailing(setting: Setting) -> list[str]:
        return [name for name in setting.rules if getattr(rules.in_force, name)][-1:]

    return Book(
        rules=rules.names,
        in_force={
            group: tuple(name for setting in settings for name in prevailing(setting))
            for group, settings in _groups().items()
        },
        facts=facts_of(rules),
        groups=_groups(),
        brings={name: brought for name, brought in BRINGS.items() if brought},
        presets={"usual": (), **{name: preset.names for name, preset in PRESETS.items()}},
    )


def facts_of(rules: Rules) -> Facts:
    on, cards = rules.in_force, pack(rules)
    examples = {name: [tuple(each.split()) for each in pair] for name, pair in _EXAMPLES.items()}

    def first_on(*names: str) -> str | None:
        return next((name for name in names if name in on.names), None)

    leading = leading_cards(rules)
    return Facts(
        pack=cards,
        contests={
            name: _contest(play, top, rules)
            for name, (play, top) in examples.items()
            if {*play, *top} <= set(cards) and _as_a_play(top, None, rules)
        },
        undealt=first_on("even_deal"),
        jokers_counted=None if on.no_jokers else first_on("plain_jokers"),
        runs=first_on("quiet_runs", "runs"),
        runs_have_effects=on.runs and not on.quiet_runs,
        trumps_clear=on.twos_clear,
        trumps_counted=first_on("twos_match"),
        reverses=first_on("revolution"),
        match_skips=on.match_skips,
        skips=on.match_skips or on.fives_skip,
        pass_is_final=not on.open_pass,
        first_leader=first_on("three_opens") or (leading[0] if leading else None),
        later_leader=first_on("loser_leads", "president_leads"),
        swaps=swaps(rules),
        chooses_gift=not on.lowest_back,
        out_on_anything=not on.clean_finish,
        demotes=on.clean_finish or on.president_falls,
        suits_matter=on.suits_matter,
    )


def _contest(play: Cards, top: Cards, rules: Rules) -> Contest:
    if not _as_a_play(play, _as_a_play(top, None, rules), rules):
        return Contest(play, top, "fails")
    return Contest(play, top, "matches" if play[0][0] == top[0][0] else "beats")


def _as_a_play(cards: Cards, top: Option | None, rules: Rules) -> Option | None:
    """The legal play that uses all of these cards, if there is one."""
    return next((play for play in legal_plays(cards, top, rules) if play.count == len(cards)), None)


@cache
def _groups() -> dict[Group, list[Setting]]:
    choices = {name: Setting(key, rivals) for key, rivals in _CHOICES.items() for name in rivals}
    groups: dict[Group, list[Setting]] = {group: [] for group in get_args(Group)}
    for name, group in GROUP.items():
        if (setting := choices.get(name, Setting(None, (name,)))) not in groups[group]:
            groups[group].append(setting)
    return groups
