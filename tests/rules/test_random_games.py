"""What holds at every step of seeded random games, under random house rules."""

from itertools import chain, combinations, pairwise
from random import Random

import msgspec
import pytest
from attrs import fields_dict
from msgspec.structs import replace

from president_protocol.cards import PACK, in_order
from president_protocol.messages import (
    Cleared,
    Demoted,
    Discarded,
    Gave,
    GiveAsk,
    Play,
    Played,
    Revolution,
    Skipped,
)
from president_rules import (
    BadRecord,
    Hand,
    Rules,
    deal,
    draw,
    pack,
    positions,
    read_record,
    record,
    replay,
    sample,
)
from tests.support.positions import position, reason
from tests.support.sweeps import swept

every_size = pytest.mark.parametrize("seats", swept([3, 4, 5, 6, 8, 9, 12], but=[3, 5, 12]))


def played_out(hand, random):
    """The hand before each move, and at its end."""
    steps = [hand]
    while hand.phase != "over":
        assert len(steps) < 106 * 12, "the hand did not end"
        seat = random.choice(hand.asked + hand.completers)
        ask = hand.ask(seat)
        if isinstance(ask, GiveAsk):
            hand = hand.give(seat, random.sample(hand.held[seat], ask.count))
        elif ask.optional:
            hand = hand.apply(seat, Play(0, random.choice(ask.plays).cards))
        else:
            hand = hand.play(random.choice([*ask.plays, *ask.plays[-1:], *[None] * ask.can_pass]))
        steps.append(hand)
    return steps


def games(seats, count):
    random, last = Random(seats), seats
    for number in range(count):
        share = random.choice((0, 0.2, 0.3, 0.6, 0.6, 1))
        rules = Rules.of(name for name in fields_dict(Rules) if random.random() < share)
        steps = played_out(deal(last if number % 3 else seats, random, rules), random)
        last = steps[-1]
        yield steps


def assert_whole(hand):
    played = [event.cards for event in hand.events if isinstance(event, Played | Discarded)]
    everywhere = chain(*hand.held, *played, hand.aside, hand.undealt)
    assert in_order(everywhere) == pack(hand.rules, len(hand.held))


@every_size
def test_every_hand_ends_ranks_every_seat_and_loses_no_card(seats):
    for steps in games(seats, 150 // seats):
        for hand in steps[:-1]:
            assert_whole(hand)
            assert hand.asked
            assert all(hand.held[seat] and not hand.passed[seat] for seat in hand.asked)
            assert hand.may_be_completed or not any(map(hand.can_complete, range(seats)))
        assert_whole(steps[-1])
        assert sorted(steps[-1].order) == list(range(seats))


def set_off(hand, cards):
    """What is seen to happen when these cards are played, with every debt paid."""
    seat, then = hand.turn, hand.play(cards)
    while then.debts:
        then = then.give(seat, then.held[seat][: then.debts[0].count])
    caused = then.events[len(hand.events) :]

    def all_of(kind):
        return [event for event in caused if type(event) is kind]

    return {
        "run": caused[0].run,
        "turns": [event.reason for event in all_of(Revolution)],
        "skipped": len(all_of(Skipped)),
        "gives": sum(event.count for event in all_of(Gave)),
        "discards": sum(len(event.cards) for event in all_of(Discarded)),
        "demotes": [event.reason for event in all_of(Demoted) if event.seat == seat],
        # A pile also clears when nobody is left to ask, and then the event names no rule.
        "clears": [event.reason for event in all_of(Cleared) if event.reason],
    }


def promised(play):
    return {
        "run": play.run,
        "turns": [rule for rule in (play.reverses, play.reverses_again) if rule],
        "skipped": play.seats_skipped,
        "gives": play.gives,
        "discards": play.discards,
        "demotes": [play.demotes] * bool(play.demotes),
        "clears": [play.clears] * (play.clears not in (None, "joker")),
    }


def assert_listed_as_trying_every_subset_allows(hand):
    held, ask = hand.held[hand.turn], hand.ask(hand.turn)
    first_alike = {card: group[0] for group in ask.alike for card in group}

    def kind(cards):
        return in_order(first_alike.get(card, card) for card in cards)

    subsets = chain(*(combinations(held, size) for size in range(1, len(held) + 1)))
    legal = [cards for cards in subsets if not reason(hand.play, cards)]
    assert {kind(play.cards) for play in ask.plays} == set(map(kind, legal))
    assert len(set(ask.plays)) == len(ask.plays)
    for play in ask.plays:
        assert set_off(hand, play.cards) == promised(play)
    order = [hand.view().ranks.index(play.rank) for play in ask.plays]
    assert order == sorted(order)
    barred = {rank for each in ask.barred for rank in each.ranks}
    assert barred == {card[0] for card in held} - {card[0] for cards in legal for card in cards}


@every_size
def test_every_legal_play_is_listed_with_what_it_does_and_nothing_else_is(seats):
    random = Random(seats)
    for steps in games(seats, 160 // seats):
        small = [
            h for h in steps if h.turn is not None and len(h.held[h.turn]) <= 8 and not h.debts
        ]
        for hand in (*random.sample(small, min(6, len(small))), *small[-2:]):
            assert_listed_as_trying_every_subset_allows(hand)


@pytest.mark.parametrize("top", ["", "3D 4D 5D", "4D 5D 6D 7D", "KD AD 2D", "3D 3H 3S", "2D"])
@pytest.mark.parametrize("reversed", [False, True])
def test_so_is_every_run_with_its_jokers(top, reversed):
    rules = "runs wild_jokers revolution jack_back fives_skip sevens_pass tens_discard eights_clear"
    for cards in ("5C 6C 7C 9C 7H X1 X2", "TS JS KS AS 2S X1", "3C 4C 8C X1 X2"):
        hand = position(cards, "QH", "9D", top=top, rules=rules, reversed=reversed)
        assert_listed_as_trying_every_subset_allows(hand)


@every_size
def test_a_sampled_deal_gives_the_seat_the_same_messages_and_plays_on(seats):
    """So nothing that a seat is sent depends on a card that it cannot see."""
    random, differed = Random(0), 0
    for steps in games(seats, 12):
        for hand in (*steps[:3], *random.sample(steps[:-1], 8), steps[-2]):
            for seat in (None, *random.sample(range(seats), 3)):
                twin = sample(hand.view(seat), hand.history(seat), random)
                assert (twin.view(seat), twin.history(seat)) == (
                    hand.view(seat),
                    hand.history(seat),
                )
                assert_whole(twin)
                assert twin.may_be_completed == hand.may_be_completed
                differed += twin.held != hand.held
        assert_whole(end := played_out(twin, random)[-1])
        if not end.rules.sevens_pass:
            assert replay(record(end))[-1].order == end.order
    assert differed > 300


def test_a_sample_keeps_to_what_the_exchange_has_shown():
    random = Random(1)
    for steps in games(4, 30):
        hand = next(step for step in steps if step.phase == "play")
        if "president" in hand.titles and not hand.rules.lowest_back:
            me, loser = hand.titles.index("president"), hand.titles.index("loser")
            up, down = (event.cards for event in hand.history(me) if getattr(event, "cards", None))
            theirs = set(sample(hand.view(me), hand.history(me), random).held[loser])
            assert set(down) <= theirs
            assert theirs - set(down) <= set(PACK[: PACK.index(up[0])])


def test_a_sample_leaves_a_president_nothing_lower_than_what_had_to_go_down():
    random, titles = Random(3), ("president", "neutral", "loser")
    for _ in range(20):
        hand = Hand.from_deck(*draw(titles, random), titles, Rules(lowest_back=True))
        theirs = sample(hand.view(2), hand.history(2), random).held[0]
        assert PACK.index(theirs[0]) > PACK.index(hand.history(2)[-1].cards[-1])


def test_a_sample_leaves_the_three_of_clubs_with_the_seat_that_led_for_it():
    random = Random(2)
    for _ in range(20):
        hand = deal(5, random, Rules(three_leads=True))
        assert "3C" in sample(hand.view(), hand.history(), random).held[hand.turn]


@every_size
def test_every_record_replays_to_its_own_end(seats):
    for steps in games(seats, 72 // seats):
        end = steps[-1]
        for seat in (None, *end.order[:2]):
            kept = record(end, seat=seat)
            assert kept.hands == next(step for step in steps if step.phase == "play").held
            assert read_record(msgspec.json.encode(kept)) == kept
            again = replay(kept)
            assert replace(again[-1], events=()) == replace(end, events=())
            assert all(len(a.events) < len(b.events) for a, b in pairwise(again))
            for event in kept.events:
                if isinstance(event, Gave):
                    assert bool(event.cards) == (
                        seat in (event.seat, event.to) or bool(event.reason)
                    )


@every_size
def test_a_records_positions_are_those_of_its_hand(seats):
    for steps in games(seats, 6):
        shown, playing = {}, [step for step in steps if step.phase != "exchange"]
        for changes, hand in zip(positions(record(steps[-1])), playing, strict=True):
            shown |= msgspec.to_builtins(changes)
            assert shown["events"] == len(hand.events)
            assert (shown["hands"], shown["turn"]) == (hand.held, hand.turn)
            assert (shown["ranks"], shown["lock"]) == (hand.view().ranks, hand.view().lock)
        assert sorted(range(seats), key=shown["places"].__getitem__) == list(hand.order)


@every_size
def test_nobody_else_is_shown_a_hidden_card(seats):
    for steps in games(seats, 6):
        for hand in steps[:-1:5]:
            told = msgspec.json.encode([hand.view(), hand.history()]).decode()
            assert not [c for c in chain(*hand.held, hand.undealt, hand.aside) if f'"{c}"' in told]


@pytest.fixture(scope="module")
def kept():
    random = Random(4)
    end = played_out(deal(played_out(deal(4, random), random)[-1], random), random)[-1]
    return record(end, seat=end.titles.index("president"))


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda r: {"events": r.events[:-1]}, "not those that its moves cause"),
        (lambda r: {"hands": r.hands[::-1]}, "does not go with its hands"),
        (lambda r: {"hands": r.hands[1:]}, "not the whole pack"),
        (lambda r: {"dealer": 9}, "do not agree"),
        (lambda r: {"titles": ("president",) * 4}, "not those of one table"),
        (lambda r: {"titles": (None,) * 4}, "does not go with its titles"),
        (lambda r: {"rules": ("points",)}, "'points' is not one of"),
        (lambda r: {"names": 7}, "names"),
        (lambda r: {"names": ("Ada", "Bo")}, "2 names for 4 seats"),
        (lambda r: {"hand_no": 0}, "numbered from 1"),
        (lambda r: {"automatic": (999,)}, "moves that it does not have"),
    ],
)
def test_a_spoiled_record_is_refused_with_the_cause(kept, spoil, why):
    with pytest.raises(BadRecord, match=why):
        read_record(msgspec.json.encode(replace(kept, **spoil(kept))))


def test_a_file_is_read_as_an_editor_saves_it_and_nothing_else_is(kept):
    text = msgspec.json.format(msgspec.json.encode(kept).decode()).replace("\n", "\r\n")
    for saved in (text.encode("utf-8-sig"), text.encode("utf-16"), f"\ufeff{text}"):
        assert read_record(saved) == kept
    for data in (b"\xe9", "", "[" * 99_999, " " * 2**21, '{"type": "pong"}'):
        with pytest.raises(BadRecord, match="not a hand's record"):
            read_record(data)
