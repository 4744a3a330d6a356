"""Bots at the table of an older server, which explains nothing, and of a later one."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from president_client._coach import outlook, review
from president_client.bots import Ace, Scout, Shark, Sprout
from president_client.bots._brain.laws import RULES, move_number
from president_client.bots._brain.network import WEIGHTS, Network
from president_client.bots._brain.sight import sight_of
from president_protocol.cards import RANKS
from president_protocol.messages import PlayAsk, Revolution
from president_protocol.player import Bot, answer
from president_rules import PRESETS
from tests.client.bots.situations import asks, position

LEVELS = [Sprout, Scout, Ace, Shark]


class Lavish(Bot):
    """Plays as many cards as it can, and so makes revolutions."""

    def play(self, view, ask, history):
        return max(ask.plays, key=lambda play: play.count, default=None)


def unexplained(update):
    ask = update.view.ask
    if isinstance(ask, PlayAsk):
        ask = PlayAsk(ask.id, ask.plays, ask.can_pass, ask.demoting)
    history = [replace(e, ranks="") if isinstance(e, Revolution) else e for e in update.history]
    return replace(update, view=replace(update.view, ask=ask, ranks=RANKS), history=tuple(history))


def with_a_later_rule(update, clearing=""):
    ask = update.view.ask
    if isinstance(ask, PlayAsk):
        offers = [replace(o, clears="later") if o.rank == clearing else o for o in ask.offers]
        ask = replace(ask, offers=tuple(offers))
    return replace(update, view=replace(update.view, ask=ask, rules=(*update.view.rules, "later")))


@pytest.mark.parametrize("level", LEVELS)
def test_it_makes_the_same_moves_with_no_offers_and_no_order(level):
    bot, orders = level(), set()
    for preset in ("scum", "daifugo"):
        for hand, seat, _ in asks([Lavish()] * 3, 3, Random(2), PRESETS[preset]):
            assert answer(bot, unexplained(hand.update(seat))) == answer(bot, hand.update(seat))
            orders.add(hand.reversed)
    assert orders == {False, True}


@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_on_under_a_rule_that_this_engine_lacks(level):
    bot = level()
    for hand, seat, _ in asks([bot] * 3, 2, Random(0)):
        assert hand.apply(seat, answer(bot, with_a_later_rule(hand.update(seat)))) != hand


def test_the_coach_judges_the_same_under_a_rule_that_changes_nothing():
    hands = [(h, move) for h, seat, move in asks([Sprout()] * 3, 1, Random(0)) if seat == 0]
    usual = [(hand.update(0), getattr(move, "cards", ())) for hand, move in hands]
    later = [(with_a_later_rule(update), cards) for update, cards in usual]
    assert review(later) == review(usual) != ()
    assert outlook(later[0][0]) == outlook(usual[0][0])


def test_an_offer_tells_ace_and_the_shark_what_a_later_rule_does():
    update = position("46TK", on="5").update(0)
    told = with_a_later_rule(update, clearing="T")
    assert [answer(Ace(), each).cards[0][0] for each in (update, told)] == ["6", "T"]
    usual, later = (sight_of(each.view, ()).laws.clears.item(0, 0, 0) for each in (update, told))
    assert later ^ usual == 1 << move_number("T", 1, RANKS)


def test_weights_are_matched_to_the_rules_by_name(tmp_path):
    """These know two rules that the engine has, and one that it lacks."""
    shipped = Network.load(WEIGHTS)
    plain, bias = np.split(shipped.situation[0], [-1 - len(RULES), -1])[::2]
    rows = np.arange(1, 4)[:, None] * np.ones_like(bias)
    layers = {
        f"{name}{depth}": layer
        for name, stack in shipped._asdict().items()
        for depth, layer in enumerate(stack)
    }
    layers["situation0"] = np.vstack([plain, rows, bias])
    np.savez(tmp_path / "few.npz", features=3, rules=["revolution", "later", "match"], **layers)
    fitted = Network.load(tmp_path / "few.npz").situation[0][len(plain) : -1, 0]
    assert list(fitted) == [{"revolution": 1, "match": 3}.get(rule, 0) for rule in RULES]
