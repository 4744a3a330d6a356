"""What the engine has told a seat, for bots that may sit at an older or a later server's table."""

from functools import lru_cache

from attrs import fields_dict

from president_protocol.cards import RANKS
from president_protocol.messages import Offer, Option, PlayAsk, View
from president_rules import Rules, ranks


def rules_in(view: View) -> Rules:
    """The rules in force that this engine has. What any other does, only the offers can tell."""
    return _known(view.all_rules)


def knows_every_rule(view: View) -> bool:
    return set(rules_in(view).names) == set(view.all_rules)


def order_in(view: View) -> str:
    """The ranks from weak to strong. A view that was given none has the default, even reversed."""
    return ranks(view.reversed) if view.ranks == RANKS else view.ranks


def wild_plays(ask: PlayAsk) -> list[Offer]:
    """The plays that need a wild joker, which `ask.plays` leaves out."""
    return [offer for offer in ask.offers if offer.jokers]


def offer_for(play: Option, ask: PlayAsk) -> Offer | None:
    """What one of `ask.plays` would set off, unless the ask came without offers."""
    plain = (offer for offer in ask.offers if not offer.jokers)
    return next((o for o in plain if o.rank == play.rank and o.count == play.count), None)


@lru_cache(maxsize=256)
def _known(names: tuple[str, ...]) -> Rules:
    return Rules.of(name for name in names if name in fields_dict(Rules))
