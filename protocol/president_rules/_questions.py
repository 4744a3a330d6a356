"""Questions about a play that a bot can ask with no `Hand`, answered by the same code."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from president_protocol.cards import Card, in_order
from president_protocol.messages import ONE_PACK_SEATS, Option, PileEntry, View

from ._effects import after, demotion, with_effects
from ._house import USUAL, Rules
from ._listing import plays_for
from ._plays import Situation, as_play


def legal_plays(
    cards: Iterable[Card], top: Option | None, rules: Rules = USUAL, reversed: bool = False
) -> tuple[Option, ...]:
    """Return the plays that `cards` could make on `top`, weakest first."""
    cards = in_order(cards)
    two_packs = any(len(card) > 2 for card in cards)
    return plays_for(cards, _on([top] if top else [], rules, reversed, two_packs))


def answers_to(play: Option, view: View, cards: Iterable[Card]) -> tuple[Option, ...]:
    """Return what `cards` could put on one of this view's plays, at any rival's turn."""
    pile = [as_play(entry.cards, entry.run) for entry in view.pile]
    before = _on(pile, Rules.of(view.rules), view.reversed, len(view.counts) > ONE_PACK_SEATS)
    before = replace(before, suits=view.lock or before.suits, locked=bool(view.lock))
    return plays_for(in_order(cards), replace(after(play, before), must_match=False))


def clearing(
    play: Option, pile: Sequence[PileEntry] = (), rules: Rules = USUAL, reversed: bool = False
) -> str | None:
    """Say why `play` would clear `pile` at once, if it would: `joker`, or a rule's name."""
    beneath = [as_play(entry.cards, entry.run) for entry in pile]
    return with_effects(play, _on(beneath, rules, reversed)).clears


def reverses(play: Option, rules: Rules) -> bool:
    """Whether this play is a revolution."""
    return with_effects(play, _on([], rules)).reverses == "revolution"


def skips(play: Option, top: Option | None, rules: Rules) -> bool:
    """Whether this play on `top` costs the next seat its turn."""
    return bool(with_effects(play, _on([top] if top else [], rules)).skips)


def demotes(last_play: Option, rules: Rules, reversed: bool) -> bool:
    """Whether a seat that goes out on this play is demoted for it."""
    return bool(demotion(last_play, rules, reversed))


def _on(
    pile: Sequence[Option], rules: Rules, reversed: bool = False, two_packs: bool = False
) -> Situation:
    """The situation on these plays. The order is given, so whatever they set off is left out."""
    situation = Situation(rules.in_force, two_packs, reversed)
    for play in pile:
        situation = after(as_play(play.cards, play.run), situation)
    return situation
