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
    Gave,
    Offer,
    Option,
    Played,
    Revolution,
    Skipped,
)
from president_rules import (
    BadRecord,
    Hand,
    IllegalMove,
    Rules,
    deal,
    draw,
    pack,
    read_record,
    record,
    replay,
    sample,
)

every_size = pytest.mark.parametrize("seats", range(3, 9))


def played_out(hand, random):
    """The hand before each move, and at its end."""
    steps = [hand]
    while hand.phase != "over":
        assert len(steps) < 54 * 8, "the hand did not end"
        seat = random.choice(hand.asked)
        ask = hand.view(seat).ask
        if hand.phase == "exchange":
            hand = hand.give(seat, random.sample(hand.held[seat], ask.count))
        else:
            hand = hand.play(random.choice([*ask.offers, *ask.offers[-1:], *[None] * ask.can_pass]))
        steps.append(hand)
    return steps


def games(seats, count):
    random, last = Random(seats), seats
    for number in range(count):
        share = random.choice((0, 0.3, 0.6, 1))
        rules = Rules.of(name for name in fields_dict(Rules) if random.random() < share)
        steps = played_out(deal(last if number % 3 else seats, random, rules), random)
        last = steps[-1]
        yield steps


def assert_whole(hand):
    played = [event.cards for event in hand.events if isinstance(event, Played)]
    assert in_order(chain(*hand.held, *played, hand.aside)) == pack(hand.rules)


@every_size
def test_every_hand_ends_ranks_every_seat_and_loses_no_card(seats):
    for steps in games(seats, 60):
        for hand in steps[:-1]:
            assert_whole(hand)
            assert hand.asked
            assert all(hand.held[seat] and not hand.passed[seat] for seat in hand.asked)
        assert_whole(steps[-1])
        assert sorted(steps[-1].order) == list(range(seats))


def tried(hand, cards):
    """The offer that these cards turn out to be when they are played, or why they are none."""
    try:
        caused = hand.play(cards).events[len(hand.events) :]
    except IllegalMove as fault:
        return fault.reason
    by = {type(event): event for event in caused}
    rank, jokers = cards[0][0], sum(card[0] == "X" for card in cards)
    # A pile also clears when nobody is left to ask, and then the event names no rule.
    cleared = by.get(Cleared) and (by[Cleared].reason or (rank == "X" and "joker"))
    fell = [e.reason for e in caused if isinstance(e, Demoted) and e.seat == hand.turn]
    return Offer(
        rank,
        len(cards),
        jokers if rank != "X" else 0,
        cleared or None,
        by[Revolution].reason if Revolution in by else None,
        by[Skipped].reason if Skipped in by else None,
        fell[0] if fell else None,
    )


@every_size
def test_every_legal_play_is_offered_with_what_it_does_and_nothing_else_is(seats):
    random = Random(seats)
    for steps in games(seats, 24):
        playing = [hand for hand in steps if hand.phase == "play"]
        for hand in (playing[0], *random.sample(playing, 6), *playing[-3:]):
            held, ask = hand.held[hand.turn], hand.ask(hand.turn)
            found = {}
            for rank in {card[0] for card in held}:
                usable = [card for card in held if card[0] in (rank, "X")]
                sets = chain(*(combinations(usable, size) for size in range(1, 7)))
                found[rank] = {tried(hand, cards) for cards in sets if cards[0][0] == rank}
            legal = {offer for each in found.values() for offer in each if type(offer) is Offer}
            assert sorted(ask.offers, key=repr) == sorted(legal, key=repr)
            assert ask.plays == tuple(Option(o.rank, o.count) for o in ask.offers if not o.jokers)
            order = [hand.view().ranks.index(offer.rank) for offer in ask.offers]
            assert order == sorted(order)
            why = {rank: barred.reason for barred in ask.barred for rank in barred.ranks}
            assert why.keys() == found.keys() - {offer.rank for offer in legal}
            assert all(reason in found[rank] for rank, reason in why.items())


@every_size
def test_a_sampled_deal_gives_the_seat_the_same_messages_and_plays_on(seats):
    """So nothing that a seat is sent depends on a card that it cannot see."""
    random, differed = Random(0), 0
    for steps in games(seats, 18):
        for hand in (*steps[:3], *random.sample(steps[:-1], 8), steps[-2]):
            for seat in (None, *range(seats)):
                twin = sample(hand.view(seat), hand.history(seat), random)
                assert (twin.view(seat), twin.history(seat)) == (
                    hand.view(seat),
                    hand.history(seat),
                )
                assert_whole(twin)
                differed += twin.held != hand.held
        assert replay(record(played_out(twin, random)[-1]))[-1].phase == "over"
    assert differed > 500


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
    for steps in games(seats, 18):
        end = steps[-1]
        for seat in (None, *range(seats)):
            kept = record(end, seat=seat)
            assert kept.hands == next(step for step in steps if step.phase == "play").held
            assert read_record(msgspec.json.encode(kept)) == kept
            again = replay(kept)
            assert replace(again[-1], events=()) == replace(end, events=())
            assert all(len(a.events) < len(b.events) for a, b in pairwise(again))
            for event in kept.events:
                if isinstance(event, Gave):
                    assert bool(event.cards) == (seat in (event.seat, event.to))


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
        (lambda r: {"rules": ("runs",)}, "'runs' is not one of"),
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
