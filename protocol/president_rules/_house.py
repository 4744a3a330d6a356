"""Which house rules are on. `docs/house-rules.md` says what each one does."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Final, Literal, Self, TypeAlias, get_args

from attrs import field, fields_dict, frozen

from president_protocol.messages import RuleName

_FIRST_THIRTEEN: Final = get_args(RuleName)[:13]

Group: TypeAlias = Literal["pack", "lead", "beating", "clearing", "exchange", "finishing"]


def _rule(group: Group, choice: str | None = None) -> bool:
    """A rule's flag. The picker lists it under `group`, and as one `choice` with its rivals."""
    return field(default=False, metadata={"group": group, "choice": choice})


@frozen(kw_only=True, cache_hash=True, repr=False)
class Rules:
    """Any combination may be on. `Rules()` is the game of `docs/president-spec.md`."""

    match: bool = _rule("beating", choice="matching")
    match_skips: bool = _rule("beating", choice="matching")
    four_clears: bool = _rule("clearing")
    twos_clear: bool = _rule("clearing")
    eights_clear: bool = _rule("clearing")
    twos_match: bool = _rule("beating")
    revolution: bool = _rule("beating")
    open_pass: bool = _rule("beating")
    three_leads: bool = _rule("lead", choice="opening")
    loser_leads: bool = _rule("lead", choice="leader")
    light_exchange: bool = _rule("exchange")
    clean_finish: bool = _rule("finishing")
    president_falls: bool = _rule("finishing")
    no_jokers: bool = _rule("pack", choice="jokers")
    three_opens: bool = _rule("lead", choice="opening")
    wild_jokers: bool = _rule("pack", choice="jokers")
    president_leads: bool = _rule("lead", choice="leader")
    lowest_back: bool = _rule("exchange")
    seats_by_title: bool = _rule("finishing")

    @classmethod
    def of(cls, names: Iterable[str]) -> Self:
        """Switch on the rules with these names, or raise `ValueError`."""
        wanted, known = dict.fromkeys(names, True), fields_dict(cls)
        if unknown := [name for name in wanted if name not in known]:
            raise ValueError(f"{unknown[0]!r} is not one of the house rules: {', '.join(known)}.")
        return cls(**wanted)

    @cached_property
    def names(self) -> tuple[RuleName, ...]:
        """The rules that are on, as the wire lists them."""
        return tuple(name for name in get_args(RuleName) if getattr(self, name))

    @cached_property
    def in_a_view(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """`names`, as a view's `rules` and its `more_rules`."""
        first = sum(name in _FIRST_THIRTEEN for name in self.names)
        return self.names[:first], self.names[first:]

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}=True' for name in self.names)})"


USUAL: Final = Rules()

PRESETS: Final[Mapping[str, Rules]] = {
    "gentle": Rules(light_exchange=True, loser_leads=True),
    "scum": Rules(
        match_skips=True, four_clears=True, twos_clear=True, three_leads=True, clean_finish=True
    ),
    "daifugo": Rules(
        revolution=True,
        eights_clear=True,
        twos_match=True,
        three_leads=True,
        loser_leads=True,
        clean_finish=True,
        president_falls=True,
    ),
    "classic": Rules(
        no_jokers=True,
        twos_match=True,
        open_pass=True,
        president_leads=True,
        light_exchange=True,
        seats_by_title=True,
    ),
}
