"""Which house rules are on. `docs/house-rules.md` says what each one does."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Final, Literal, TypeAlias, get_args

from attrs import field, fields_dict, frozen

from president_protocol.messages import RuleName

Group: TypeAlias = Literal[
    "pack", "lead", "beating", "suits", "clearing", "effects", "exchange", "finishing"
]


def _rule(group: Group, brings: RuleName | None = None, over: tuple[RuleName, ...] = ()) -> bool:
    """A rule's flag: its `group` in the picker, a rule it includes, and those it prevails over."""
    return field(default=False, metadata={"group": group, "brings": brings, "over": over})


# With slots, attrs would add a `__getattr__` for the cached properties, and slow every flag.
@frozen(kw_only=True, cache_hash=True, repr=False, slots=False)
class Rules:
    """Any combination may be on. `Rules()` is the game of `docs/president-spec.md`."""

    match: bool = _rule("beating")
    match_skips: bool = _rule("beating", brings="match", over=("match_or_pass",))
    four_clears: bool = _rule("clearing")
    twos_clear: bool = _rule("clearing")
    eights_clear: bool = _rule("clearing")
    twos_match: bool = _rule("beating")
    revolution: bool = _rule("beating")
    open_pass: bool = _rule("beating")
    three_leads: bool = _rule("lead", over=("diamond_leads", "queen_leads"))
    loser_leads: bool = _rule("lead", over=("president_leads",))
    light_exchange: bool = _rule("exchange")
    clean_finish: bool = _rule("finishing")
    president_falls: bool = _rule("finishing")
    no_jokers: bool = _rule("pack", over=("one_joker", "wild_jokers"))
    three_opens: bool = _rule("lead", brings="three_leads")
    wild_jokers: bool = _rule("pack")
    president_leads: bool = _rule("lead")
    lowest_back: bool = _rule("exchange")
    seats_by_title: bool = _rule("finishing")
    one_joker: bool = _rule("pack")
    plain_jokers: bool = _rule("pack")
    runs: bool = _rule("suits")
    quiet_runs: bool = _rule("suits", brings="runs")
    suit_lock: bool = _rule("suits")
    spade_three: bool = _rule("pack", brings="plain_jokers")
    jack_back: bool = _rule("effects")
    fives_skip: bool = _rule("effects")
    sevens_pass: bool = _rule("effects")
    tens_discard: bool = _rule("effects")
    strict_finish: bool = _rule("finishing", brings="clean_finish")
    even_deal: bool = _rule("pack")
    diamond_leads: bool = _rule("lead", over=("queen_leads",))
    match_or_pass: bool = _rule("beating", brings="match")
    completion: bool = _rule("clearing", brings="four_clears")
    queen_leads: bool = _rule("lead")

    @classmethod
    def of(cls, names: Iterable[str]) -> "Rules":
        """Switch on the rules with these names, or raise `ValueError`."""
        return _named(tuple(names))

    @cached_property
    def names(self) -> tuple[RuleName, ...]:
        """The rules that are on, as the wire lists them."""
        return tuple(name for name in get_args(RuleName) if getattr(self, name))

    @cached_property
    def in_force(self) -> "Rules":
        """These rules with those that they bring, and without those that they prevail over."""
        on = {*self.names, *filter(None, (BRINGS[name] for name in self.names))}
        return Rules.of(on - {beaten for name in on for beaten in PREVAILS_OVER[name]})

    @cached_property
    def suits_matter(self) -> bool:
        """Whether two cards of one rank can differ in what they do."""
        return self.runs or self.quiet_runs or self.suit_lock or self.spade_three

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}=True' for name in self.names)})"


@lru_cache(maxsize=1024)
def _named(names: tuple[str, ...]) -> Rules:
    """Bots ask at each move. One object keeps its cached properties, and is quick to compare."""
    if unknown := [name for name in names if name not in _FLAGS]:
        raise ValueError(f"{unknown[0]!r} is not one of the house rules: {', '.join(_FLAGS)}.")
    return Rules(**dict.fromkeys(names, True))


_FLAGS: Final = fields_dict(Rules)
GROUP: Final[Mapping[str, Group]] = {name: _FLAGS[name].metadata["group"] for name in _FLAGS}
BRINGS: Final[Mapping[str, str | None]] = {name: _FLAGS[name].metadata["brings"] for name in _FLAGS}
PREVAILS_OVER: Final[Mapping[str, tuple[str, ...]]] = {
    name: _FLAGS[name].metadata["over"] for name in _FLAGS
}

USUAL: Final = Rules()

PRESETS: Final[Mapping[str, Rules]] = {
    "gentle": Rules(light_exchange=True, loser_leads=True),
    "scum": Rules(
        match_skips=True, completion=True, twos_clear=True, three_leads=True, clean_finish=True
    ),
    "daifugo": Rules(
        wild_jokers=True,
        spade_three=True,
        twos_match=True,
        quiet_runs=True,
        suit_lock=True,
        revolution=True,
        eights_clear=True,
        strict_finish=True,
        president_falls=True,
        even_deal=True,
        diamond_leads=True,
        loser_leads=True,
    ),
    "classic": Rules(
        no_jokers=True,
        twos_match=True,
        open_pass=True,
        president_leads=True,
        light_exchange=True,
        seats_by_title=True,
    ),
    "french": Rules(
        no_jokers=True,
        twos_match=True,
        match_or_pass=True,
        completion=True,
        twos_clear=True,
        open_pass=True,
        clean_finish=True,
        queen_leads=True,
        loser_leads=True,
    ),
}
