"""The trainer's fast rules, sight and Sprout are the real ones, move for move."""

from random import Random

import numpy as np
import pytest
from attrs import evolve

from client.training.dealing import deal, deal_round, dealt, laws_for
from client.training.rows import joined, picked
from client.training.sparring import Habits, cheapest_moves
from president_client.bots import Sprout
from president_client.bots._brain.choosing import after_giving, numbered_gifts, numbered_plays
from president_client.bots._brain.laws import RULES, laws_of, move_number
from president_client.bots._brain.moves import COUNT
from president_client.bots._brain.sight import STANDING, Sight, sight_of
from president_protocol.cards import PACK
from president_protocol.messages import ONE_PACK_SEATS, GiveAsk
from president_rules import Hand, Rules, draw, titles_for
from tests.client.bots.situations import TRAINED

ONLY = np.array([0])
NO_HABITS = Habits(np.array([0]), np.array([0]))


def twins(titles, rules, random):
    """Deal one deck to the engine and to a fast table."""
    deck, dealer = draw(titles, random)
    standing = np.zeros((1, ONE_PACK_SEATS), np.int8)
    standing[0, : len(titles)] = [STANDING[title] for title in titles]
    seats, decks = np.array([len(titles)]), np.array([[PACK.index(card) for card in deck]])
    fast = dealt(laws_of(rules), seats, standing, np.array([dealer]), decks)
    return Hand.from_deck(deck, dealer, titles, rules), fast


def mirrored_move(fast, choices, sprouts_move, view, history, random):
    """Check the fast table against a seat's view, and make a random move on it."""
    assert fast.turn[0] == view.seat
    offered = fast.offered(ONLY)
    assert list(np.flatnonzero(offered)) == list(choices)
    assert cheapest_moves(fast, ONLY, offered, NO_HABITS)[0] == sprouts_move
    sights = fast.sight(ONLY), sight_of(view, history)
    for name, ours, real in list(zip(Sight._fields, *sights, strict=True))[1:]:
        assert (name, ours.dtype, ours.tolist()) == (name, real.dtype, real.tolist())
    # Chance alone would seldom play a four, or keep a trump to the end.
    fours = [move for move in choices if COUNT[move] == 4]
    move = random.choice(fours or [*choices, *[sprouts_move] * len(choices)])
    fast.move(ONLY, np.array([move]))
    return choices[move]


def play_both(titles, rules, random):
    hand, fast = twins(titles, rules, random)
    while hand.phase != "over":
        seat = hand.asked[0]
        view, history = hand.view(seat), hand.history(seat)
        if hand.phase == "play":
            choices, lowest = numbered_plays(view, view.ask), Sprout().play(view, view.ask, history)
            number = list(choices)[list(choices.values()).index(lowest)]
            hand = hand.play(mirrored_move(fast, choices, number, view, history, random))
            continue
        cards = []
        for _ in range(view.ask.count):
            (lowest,) = Sprout().give(view, GiveAsk(0, 1), history)
            number = move_number(lowest[0], 1, view.ranks)
            cards.append(mirrored_move(fast, numbered_gifts(view), number, view, history, random))
            view, history = after_giving(view, history, cards[-1])
        hand = hand.give(seat, cards)
    assert not fast.unfinished().size
    assert list(fast.place[0, : len(titles)].argsort()) == list(hand.order)
    return hand


@pytest.mark.parametrize(
    "rules", [Rules(), *TRAINED.values(), *(Rules.of([rule]) for rule in RULES)], ids=repr
)
def test_the_fast_table_follows_the_engine_under_each_rule_and_preset(rules):
    random = Random(repr(rules))
    first = play_both((None,) * random.randint(3, 5), rules, random)
    play_both(titles_for(first.order), rules, random)


def test_the_fast_table_follows_the_engine_under_random_combinations():
    random = Random(0)
    for _ in range(30):
        rules = Rules.of(rule for rule in RULES if random.random() < 0.5)
        first = play_both((None,) * random.randint(3, 8), rules, random)
        play_both(titles_for(first.order), rules, random)


def test_the_fast_table_follows_the_engine_through_all_that_a_play_can_set_off():
    random, seen = Random(0), set()
    rules = Rules.of(TRAINED["scum"].names + TRAINED["daifugo"].names)
    for _ in range(8):
        first = play_both((None,) * random.randint(3, 5), rules, random)
        events = first.events + play_both(titles_for(first.order), rules, random).events
        seen |= {getattr(event, "reason", None) or event.type for event in events}
    assert seen >= {"revolution", "match_skips", "clean_finish", "president_falls"}
    assert seen >= {"four_clears", "twos_clear", "eights_clear"}


@pytest.mark.parametrize("more", [TRAINED["scum"], TRAINED["daifugo"], Rules(match=True)], ids=repr)
def test_the_fast_table_follows_the_engine_where_wild_jokers_meet_other_rules(more):
    random, rules = Random(0), evolve(more, wild_jokers=True)
    hands = [play_both((None,) * 3, rules, random) for _ in range(5)]
    played = [event.cards for hand in hands for event in hand.events if event.type == "played"]
    assert any(cards[0][0] != cards[-1][0] for cards in played)


def test_tables_played_together_end_as_they_do_alone():
    def played_out(tables):
        habits = Habits(np.full(len(tables.seats), 4), np.full(len(tables.seats), 8))
        while len(at := tables.unfinished()):
            tables.move(at, cheapest_moves(tables, at, tables.offered(at), habits))
        return tables

    tables = deal_round(30, np.random.default_rng(0))
    alone = joined([played_out(picked(tables, row)) for row in np.arange(30)[:, None]])
    assert played_out(tables).place.tolist() == alone.place.tolist()


@pytest.mark.parametrize("seats", range(3, 9))
def test_titles_drawn_by_lot_are_those_of_a_real_table(seats):
    laws, exchange = laws_for([Rules()], np.zeros(20, int)), np.arange(20) % 2 == 0
    tables = deal(laws, np.full(20, seats), exchange, np.random.default_rng(0))
    assert (tables.held.sum(axis=1) == laws.pack).all()
    assert not tables.standing[~exchange].any()
    for standing in tables.standing[exchange]:
        assert sorted(standing[:seats]) == sorted(map(STANDING.get, titles_for(range(seats))))
