"""Each reason has an example, and holds against the real cards wherever it is given."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from president_client._coach.reasons import FOR_GIFTS, FOR_TURNS, reason_for
from president_client.bots import Scout, Sprout
from president_protocol.cards import PACK, by_rank
from president_protocol.messages import Played, Skipped
from tests.client.bots.situations import asks, exchange, position
from tests.client.coach.outcomes import Outcome, books, finishes, plays_in

NAMES = {reason.__name__ for reason in (*FOR_TURNS, *FOR_GIFTS)}


def reason(hand, made, best, gone=""):
    """`made` and `best` are written in ranks, and every card of the ranks in `gone` was played."""
    history = [Played(1, (card,)) for card in PACK if card[0] in gone and card not in hand.held[0]]

    def cards(written):
        held = by_rank(hand.held[0])
        return tuple(held[rank].pop() for rank in written)

    return reason_for(cards(made), cards(best), hand.view(0), history)


def of(rank, count):
    return {"rank": rank, "count": count}


EIGHTS, FOURS, TURNED = ({"rule": r} for r in ("eights_clear", "four_clears", "revolution"))
EXAMPLES = [
    (position("99", on="55"), "", "99", "go_out", of("9", 2)),
    (position("44X"), "44", "X", "way_out", of("4", 2)),
    (position("448", rules="eights_clear"), "44", "8", "way_out", of("4", 2) | EIGHTS),
    (position("3489", on="7", rules="eights_clear"), "9", "8", "clears", EIGHTS),
    (position("359K", on="5 5 5", rules="match four_clears"), "9", "5", "clears", FOURS),
    (position("359", on="5", rules="match_skips"), "9", "5", "skips", None),
    (position("5X", rules="wild_jokers clean_finish"), "5X", "X", "demoted", None),
    (position("34599X", on="88", rules="wild_jokers"), "9X", "99", "spent_high", {"rank": "X"}),
    (position("334T", on="6"), "", "T", "passed", None),
    (position("552", rules="clean_finish"), "55", "2", "stranded", None),
    (position("44446KKA", rules="revolution"), "4444", "6", "revolution", None),
    (position("334KKKK", rules="revolution"), "4", "KKKK", "missed_revolution", None),
    (position("6Q", on="5", rivals=(9, 1, 9)), "6", "Q", "last_card", {"seat": 2}),
    (position("3599", rivals=(1, 9)), "3", "99", "last_card", {"seat": 1}),
    (position("3422", on="KK"), "22", "2", "fewer", of("2", 1)),
    (position("5A"), "5", "A", "strong_first", of("5", 1)),
    (position("3999J", on="7"), "9", "J", "split", of("9", 3)),
    (position("345A", on="K"), "A", "", "spent_high", {"rank": "A"}),
    (position("34QQA", on="J"), "Q", "", "spent_high", {"rank": "Q"}),
    (position("9TJ3", on="5", reversed=True), "3", "", "spent_high", {"rank": "3"} | TURNED),
    (position("45K", on="A", reversed=True), "", "K", "shed", of("K", 1) | TURNED),
    (position("345X", on="2"), "", "X", "sure_lead", None),
    (position("36K", on="5"), "", "6", "shed", of("6", 1)),
    (position("6H7H8H9C", on="5D", rules="runs"), "6", "9", "broke_run", None),
    (position("4C6H7H8H", rules="runs"), "4", "678", "run", {"count": 3}),
    (position("39TK", on="5", rules="tens_discard"), "9", "T", "sheds_more", {"count": 1}),
    (position("3C9CTH", on="5H", rules="suit_lock"), "9", "T", "locks", None),
    (position("3459", on="4", rules="fives_skip"), "9", "5", "skips", None),
    (exchange("3456A"), "3A", "34", "gave_high", {"rank": "A"}),
    (exchange("33469"), "34", "46", "split", of("3", 2)),
    (exchange("33469"), "33", "46", "lone_cards", None),
]


@pytest.mark.parametrize(("hand", "made", "best", "name", "params"), EXAMPLES)
def test_an_example(hand, made, best, name, params):
    assert reason(hand, made, best) == (name, params)


def test_every_reason_has_an_example_and_a_check():
    assert {example[3] for example in EXAMPLES} == NAMES == set(CHECKS)


def test_a_play_is_unbeatable_only_once_the_cards_above_it_are_seen_to_have_gone():
    assert reason(position("34A", on="K"), "", "A", gone="2") == ("passed", None)
    assert reason(position("34A", on="K"), "", "A", gone="2X") == ("sure_lead", None)
    assert reason(position("34A", on="K", rules="match"), "", "A", gone="2X")[0] == "passed"
    assert reason(position("34AA", on="KK"), "", "AA", gone="2X")[0] == "sure_lead"


def test_a_lock_keeps_other_suits_off_a_play():
    hand = position("3C4CAH2H", on="9H KH", rules="suit_lock no_jokers")
    assert reason(hand, "", "A") == ("sure_lead", None)


def test_a_play_that_could_be_completed_is_not_unbeatable():
    table = {"on": "K", "rivals": (9, 9), "passed": (1, 2), "rules": "completion"}
    assert reason(position("34A", **table), "", "A") == ("passed", None)
    assert reason(position("34A", **table), "", "A", gone="A") == ("sure_lead", None)


def test_cards_that_a_jack_makes_high_for_one_pile_are_still_low():
    said = reason(position("39K", on="J", rules="jack_back"), "", "3")
    assert said == ("shed", of("3", 1) | {"rule": "jack_back"})


def test_nothing_is_said_that_the_cards_do_not_show():
    assert reason(position("357K"), "3", "5") is None
    assert reason(position("334T", on="6"), "T", "") is None, "a ten is not a high card"
    assert reason(position("3449K"), "4", "9") == ("split", of("4", 2))
    assert reason(position("34499K"), "4", "9") is None, "the hint splits a set too"
    assert reason(position("22", on="5", rules="clean_finish"), "2", "22") != ("go_out", of("2", 2))
    assert reason(position("36Q", on="5", rivals=(1, 9), passed=(1,)), "6", "Q") is None


def check_way_out(made, best, rank, count):
    lead = best.leads_next()
    return best.left == {rank: count} and finishes(lead, best.seat, lead.held[best.seat])


def check_last_card(made, best, seat):
    is_last = len(made.before.held[seat]) == len(made.cards) == 1
    return is_last and (best.singles_that_go() <= made.singles_that_go() or best.leads_next())


CHECKS = {
    "go_out": lambda made, best, rank, count: (
        len(best.cards) == count and finishes(best.before, best.seat, best.cards)
    ),
    "way_out": check_way_out,
    "demoted": lambda made, best: made.falls() and not made.left and not best.falls(),
    "stranded": lambda made, best: made.is_stranded() and not best.falls(),
    "clears": lambda made, best: best.leads_next() is not None and not best.after.pile,
    "skips": lambda made, best: best.caused(Skipped) and not made.caused(Skipped),
    "broke_run": lambda made, best: made.breaks_a_run(),
    "run": lambda made, best, count: best.is_a_run() and len(best.cards) == count > len(made.cards),
    "sheds_more": lambda made, best, count: best.extra == count and not made.extra,
    "locks": lambda made, best: best.locks(),
    "passed": lambda made, best: not made.cards and not best.splits(),
    "revolution": lambda made, best: made.gains_by_revolution() < 0,
    "missed_revolution": lambda made, best: best.gains_by_revolution() > 0,
    "last_card": check_last_card,
    "fewer": lambda made, best, rank, count: (
        best.ranks == {rank: count} and made.ranks[rank] > count and rank == made.order[-2]
    ),
    "strong_first": lambda made, best, rank, count: (
        made.ranks[rank] >= count and best.left == {rank: count} and best.height > made.height
    ),
    "split": lambda made, best, rank, count: (
        rank in made.splits() and made.held[rank] == count and not best.splits()
    ),
    "spent_high": lambda made, best, rank: (
        made.ranks[rank] and best.left[rank] == best.held[rank] and rank in made.order[9:]
    ),
    "sure_lead": lambda made, best: best.leads_next() is not None,
    "shed": lambda made, best, rank, count: (
        best.ranks[rank] == best.held[rank] == made.left[rank] == count and best.height < 6
    ),
    "gave_high": lambda made, best, rank: (
        rank in made.order[-3:] and made.ranks[rank] > best.ranks[rank] == 0
    ),
    "lone_cards": lambda made, best: (
        len(made.ranks) == 1 and all(best.held[rank] == 1 for rank in best.ranks)
    ),
}


def some_moves(hand, seat, random):
    if hand.debts:
        moves = list(combinations(hand.held[seat], hand.ask(seat).count))
        return [moves[0], *random.choices(moves, k=5)]
    moves = plays_in(hand) + [()] * bool(hand.pile)
    fours = [move for move in moves if len(move) == 4]
    return fours[:2] + random.sample(moves, min(3, len(moves)))


def test_every_reason_that_is_given_holds_against_the_real_cards():
    random, given = Random(0), Counter()
    for rules in books(Random(0), 8):
        for hand, seat, _ in asks(
            [Sprout(), Scout(), *[Sprout()] * random.randint(1, 3)], 3, random, rules
        ):
            if seat not in hand.asked:
                continue
            view, history = hand.view(seat), hand.history(seat)
            outcomes = [Outcome(hand, seat, cards) for cards in some_moves(hand, seat, random)]
            for made, best in permutations(outcomes, 2):
                if made.cards != best.cards and (
                    found := reason_for(made.cards, best.cards, view, history)
                ):
                    name, params = found[0], dict(found[1] or {})
                    case = name, made.cards, best.cards, view
                    assert best.rests_on(params.pop("rule", None)), case
                    assert CHECKS[name](made, best, **params), case
                    given[name] += 1
    assert set(given) == NAMES
