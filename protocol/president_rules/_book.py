"""The rule book: all that the picker, the rules page and the card need to know of the rules."""

from functools import cache
from typing import get_args

from attrs import fields
from msgspec import Struct

from ._facts import Facts, facts_of
from ._house import PRESETS, Group, Rules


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
    presets: dict[str, tuple[str, ...]]


def book_for(rules: Rules) -> Book:
    def prevailing(setting: Setting) -> list[str]:
        return [name for name in setting.rules if getattr(rules, name)][-1:]

    return Book(
        rules=rules.names,
        in_force={
            group: tuple(name for setting in settings for name in prevailing(setting))
            for group, settings in _groups().items()
        },
        facts=facts_of(rules),
        groups=_groups(),
        presets={"usual": (), **{name: preset.names for name, preset in PRESETS.items()}},
    )


@cache
def _groups() -> dict[Group, list[Setting]]:
    groups: dict[Group, dict[str, list[str]]] = {group: {} for group in get_args(Group)}
    for flag in fields(Rules):
        rivals = groups[flag.metadata["group"]].setdefault(flag.metadata["choice"] or flag.name, [])
        rivals.append(flag.name)
    return {
        group: [_setting(name, rivals) for name, rivals in settings.items()]
        for group, settings in groups.items()
    }


def _setting(choice: str, rivals: list[str]) -> Setting:
    """The rival that prevails is the one that does alone what they all do together."""
    together = facts_of(Rules.of(rivals))
    ranked = sorted(rivals, key=lambda name: facts_of(Rules.of([name])) == together)
    return Setting(choice if len(rivals) > 1 else None, tuple(ranked))
