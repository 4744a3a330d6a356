"""What a set of rules comes to, found by playing small positions rather than by reading flags."""

from functools import lru_cache
from random import Random
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from president_protocol.cards import in_order
from president_protocol.messages import Cards, Dealt, Demoted, Gave, Option, Title

from ._exchange import exchanges, titles_for
from ._hand import Hand, deal, draw
from ._house import Rules
from ._plays import IllegalMove, clearing, trump

Verdict: TypeAlias = Literal["beats", "matches", "fails"]

_TITLES: Final = titles_for(range(5))
_SPARE: Final = ("3D", "3H", "3S")
_CONTESTS: Final = {
    "single": ("8H", "7S"),
    "pair": ("QC QD", "7S 7H"),
    "same": ("7D", "7S"),
    "too_few": ("AS", "7S 7H"),
    "too_many": ("8H 8C", "7S"),
    "two_trumps": ("2C 2H", "KS KD"),
    "one_trump": ("2H", "KS KD KC"),
    "on_trumps": ("2C 2D", "2H"),
    "joker": ("X1", "AS AH"),
    "on_joker": ("X2", "X1"),
    "wild": ("QC X1", "7S 7H"),
}


class Contest(Struct, frozen=True):
    play: Cards
    top: Cards
    verdict: Verdict


class Facts(Struct, frozen=True):
    """A fact that is text names the house rule behind it, and is None in the usual game."""

    pack: Cards
    """From low to high."""
    contests: dict[str, Contest]
    """Examples of one play on another, of those that the pack can make."""
    trumps_clear: bool
    trumps_counted: str | None
    reverses: str | None
    skips: bool
    pass_is_final: bool
    first_leader: str | None
    later_leader: str | None
    swaps: dict[Title, int]
    chooses_gift: bool
    """Whether the higher title picks the cards that go back."""
    out_on_anything: bool
    demotes: bool


@lru_cache(maxsize=256)
def facts_of(rules: Rules) -> Facts:
    first = deal(len(_TITLES), Random(0), rules)
    later = Hand.from_deck(*draw(_TITLES, Random(0)), _TITLES, rules)
    pack = in_order(card for held in first.held for card in held)
    examples = {name: [tuple(each.split()) for each in pair] for name, pair in _CONTESTS.items()}
    out_on_anything = not any(_demotes(_position(rules, (card,)).play([card])) for card in pack)
    return Facts(
        pack=pack,
        contests={
            name: Contest(play, top, _verdict(rules, play, top))
            for name, (play, top) in examples.items()
            if {*play, *top} <= set(pack)
        },
        trumps_clear=clearing(Option(trump(), 1), (), rules) is not None,
        trumps_counted=_bar(rules, *examples["one_trump"]),
        reverses=_position(rules, ("6C", "6D", "6H", "6S")).offers()[-1].reverses,
        skips=any(offer.skips for offer in _facing(rules, *examples["same"]).offers()),
        pass_is_final=_pass_is_final(rules),
        first_leader=_lead_rule(first),
        later_leader=_lead_rule(later),
        swaps={
            _TITLES[seat]: debt.count
            for debt in exchanges(_TITLES, rules)
            for seat in (debt.seat, debt.to)
        },
        chooses_gift=later.phase == "exchange",
        out_on_anything=out_on_anything,
        demotes=not out_on_anything or _demotes(_position(rules, ("6C",)).play(["6C"])),
    )


def _position(rules: Rules, *held: Cards) -> Hand:
    """A later hand of three, with the Loser to lead. Seats that are not given hold one low card."""
    spares = tuple((card,) for card in _SPARE[len(held) :])
    return Hand(
        number=2,
        dealer=0,
        titles=("loser", "neutral", "president"),
        held=held + spares,
        passed=(False,) * 3,
        phase="play",
        turn=0,
        rules=rules,
    )


def _facing(rules: Rules, play: Cards, top: Cards) -> Hand:
    """`top` has just been led, and the next seat holds `play`. Neither would go out."""
    return _position(rules, in_order((_SPARE[0], *top)), in_order((_SPARE[1], *play))).play(top)


def _verdict(rules: Rules, play: Cards, top: Cards) -> Verdict:
    try:
        # If the top play has cleared the pile, it is its own seat's turn, which lacks these cards.
        _facing(rules, play, top).play(play)
    except IllegalMove:
        return "fails"
    return "matches" if play[0][0] == top[0][0] else "beats"


def _bar(rules: Rules, play: Cards, top: Cards) -> str | None:
    """The house rule but for which `play` could follow `top`."""
    try:
        _facing(rules, play, top).play(play)
    except IllegalMove as refusal:
        return refusal.call.rule if refusal.call else None
    return None


def _pass_is_final(rules: Rules) -> bool:
    hand = _position(rules, ("4C", "4D"), ("4H",), ("KC", "KD"))
    return hand.play(["4C"]).play(None).play(["KC"]).passed[1]


def _lead_rule(hand: Hand) -> str | None:
    """The house rule that gives a seat the first lead, once any exchange is over."""
    for debt in hand.debts:
        hand = hand.give(debt.seat, hand.held[debt.seat][: debt.count])
    calls = (call for e in hand.events if isinstance(e, Dealt | Gave) for call in e.calls)
    return next((call.rule for call in calls if call.seat is not None), None)


def _demotes(hand: Hand) -> bool:
    return any(isinstance(event, Demoted) for event in hand.events)
