"""Each of the house's three has the character that its page gives it."""

from random import Random
from typing import get_args

import pytest

from president_client.bots import Ace, Scout, Shark, Sprout
from president_protocol.messages import RuleName
from president_protocol.player import Bot, answer
from president_rules import PRESETS, Rules
from tests.client.bots.endings import ForgetfulAce, chances, endings
from tests.client.bots.situations import BOOKS, asks, gives, plays, position


class TestSprout:
    def test_leads_every_card_of_its_lowest_rank(self):
        assert plays(Sprout(), "4449K") == "444"
        assert plays(Sprout(), "22X") == "22"
        assert plays(Sprout(), "XX") == "X"

    def test_follows_with_the_fewest_cards_of_the_lowest_legal_rank(self):
        assert plays(Sprout(), "38889", on="7") == "8"
        assert plays(Sprout(), "3899K", on="77") == "99"
        assert plays(Sprout(), "3222", on="AA") == "2"

    def test_passes_only_when_it_cannot_play(self):
        assert plays(Sprout(), "3456789X", on="2") == "X"
        assert plays(Sprout(), "3456789", on="2") == "pass"

    def test_gives_back_its_lowest_cards(self):
        assert gives(Sprout(), "33357") == "33"


class TestScout:
    def test_keeps_its_twos_while_it_has_far_to_go(self):
        assert plays(Scout(), "345622", on="A") == "pass"

    def test_spends_a_two_once_its_trumps_pay_for_all_sets_but_one(self):
        assert plays(Scout(), "34522", on="A") == "2"
        assert plays(Scout(), "3452X", on="A") == "2"

    def test_keeps_no_joker_back(self):
        assert plays(Scout(), "345678X", on="A") == "X"
        assert plays(Scout(), "3456782X", on="2") == "X"

    def test_never_spends_a_joker_where_a_two_would_do(self):
        assert plays(Scout(), "3456782X", on="A") == "pass"
        jokers = [
            hand.plays()
            for hand, _, move in asks([Scout()] * 3, 40, Random(0))
            if move.type == "play" and move.cards[0][0] == "X"
        ]
        assert len(jokers) > 40
        assert not any(play.rank == "2" for offered in jokers for play in offered)

    def test_splits_a_set_only_when_none_fits(self):
        assert plays(Scout(), "388K", on="7") == "K"
        assert plays(Scout(), "388KK", on="7") == "8"

    def test_leads_its_lowest_set_whole(self):
        assert plays(Scout(), "44492") == "444"

    def test_cashes_its_trumps_before_its_last_set(self):
        assert plays(Scout(), "4422") == "2"

    def test_goes_out_when_it_can(self):
        assert plays(Scout(), "222", on="5") == "222"


class TestAce:
    def test_keeps_a_joker_in_reserve_for_longer_than_a_two(self):
        assert plays(Ace(), "3452X", on="A") == "2"
        assert plays(Ace(), "3452X", on="2") == "pass"

    def test_spends_the_joker_on_its_run_home(self):
        assert plays(Ace(), "342X", on="2") == "X"

    @pytest.mark.parametrize("rivals", [(1, 9, 9), (9, 9, 1), (9, 9, 2)])
    def test_spends_anything_against_whoever_is_close_to_going_out(self, rivals):
        assert plays(Ace(), "3456X", on="A") == "pass"
        assert plays(Ace(), "3456X", on="A", rivals=rivals) == "X"

    def test_leaves_that_to_others_in_a_crowd(self):
        assert plays(Ace(), "3456X", on="A", rivals=(1, 9, 9, 9)) == "X"
        assert plays(Ace(), "3456X", on="A", rivals=(1, 9, 9, 9, 9)) == "pass"

    def test_does_not_fear_a_seat_that_is_out(self):
        assert plays(Ace(), "3456X", on="A", rivals=(0, 9, 0)) == "pass"

    def test_leads_what_a_last_card_cannot_follow(self):
        assert plays(Ace(), "3599") == "3"
        assert plays(Ace(), "3599", rivals=(9, 1, 9)) == "99"

    def test_saves_its_lowest_single_from_a_last_card(self):
        assert plays(Ace(), "359", rivals=(9, 1, 9)) == "5"

    def test_saves_high_cards_unless_the_others_have_passed(self):
        assert plays(Ace(), "345K", on="9") == "pass"
        assert plays(Ace(), "345K", on="9", passed=(1, 2)) == "K"
        assert plays(Ace(), "34K", on="9") == "K"

    def test_splits_only_high_sets(self):
        assert plays(Ace(), "388", on="7") == "pass"
        assert plays(Ace(), "388JJ", on="7") == "J"

    def test_cashes_its_trumps_before_its_last_set(self):
        assert plays(Ace(), "4422") == "2"

    def test_goes_out_when_it_can(self):
        assert plays(Ace(), "222", on="5") == "222"

    def test_gives_back_low_lone_cards(self):
        assert gives(Ace(), "334468A2") == "68"
        assert gives(Ace(), "3355A2X", count=1) == "3"


class TestAceAgainstOneRival:
    def test_plays_its_best_against_a_last_card(self):
        assert plays(Ace(), "6Q", on="5", rivals=(0, 1)) == "Q"
        assert plays(Ace(), "7JQ", on="5", rivals=(1, 0)) in ("J", "Q")

    @pytest.mark.parametrize("rival", [1, 2, 3, 9])
    def test_splits_a_set_rather_than_give_up_the_lead(self, rival):
        assert plays(Ace(), "999", on="44", rivals=(0, rival)) == "99"

    def test_spends_a_joker_rather_than_give_up_the_lead(self):
        assert plays(Ace(), "3457X", on="2", rivals=(0, 3)) == "X"

    def test_leads_what_the_rival_has_too_few_cards_for(self):
        assert plays(Ace(), "4999", rivals=(0, 2)) == "999"

    def test_does_not_lead_a_low_pair_to_two_cards(self):
        assert plays(Ace(), "44T", rivals=(0, 2)) == "T"

    def test_sheds_its_weakest_once_the_rival_has_passed(self):
        assert plays(Ace(), "68Q", on="5", rivals=(1, 0), passed=(1,)) == "6"

    def test_spends_one_trump_at_a_time(self):
        assert plays(Ace(), "3522", on="A", rivals=(0, 3)) == "2"

    @pytest.mark.parametrize(
        "rules", [Rules(), PRESETS["classic"], Rules(revolution=True, clean_finish=True)], ids=repr
    )
    def test_throws_no_ending_that_was_won(self, rules):
        threw = [chance for hand in endings(Ace(), 60, rules) for chance in chances(Ace(), hand)]
        assert len(threw) > 40
        assert not any(threw)

    def test_throws_few_without_its_history(self):
        bot = ForgetfulAce()
        threw = [chance for hand in endings(bot, 200) for chance in chances(bot, hand)]
        assert len(threw) > 150
        assert 0 < sum(threw) / len(threw) < 0.07

    def test_does_not_guess_at_cards_that_a_fallen_president_leaves_in_doubt(self):
        in_doubt = [
            hand.update(seat)
            for hand, seat, _ in asks([Ace()] * 4, 30, Random(0), Rules(president_falls=True))
            if hand.aside
        ]
        assert len(in_doubt) > 30
        assert all(answer(Ace(), update) == answer(ForgetfulAce(), update) for update in in_doubt)


@pytest.mark.parametrize("level", [Sprout, Scout, Ace])
class TestUnderHouseRules:
    def test_a_revolution_turns_its_play_upside_down(self, level):
        mirror = str.maketrans("3456789TJQKA2", "2AKQJT9876543")
        for hand, seat, _ in asks([level()] * 4, 3, Random(0)):
            mine = "".join(card[0] for card in hand.held[seat])
            top = hand.top.rank * hand.top.count if hand.top else ""
            turned = mine.translate(mirror), top.translate(mirror)
            upside_down = plays(level(), *turned, rules="revolution", reversed=True)
            assert upside_down == plays(level(), mine, top).translate(mirror)

    def test_it_plays_its_high_cards_before_they_can_demote_it(self, level):
        assert plays(level(), "552", rules="clean_finish") == "2"
        assert plays(level(), "9X", on="4", rules="clean_finish") == "X"
        assert plays(level(), "39", on="K", rules="clean_finish revolution", reversed=True) == "3"

    def test_it_matches_the_top_play_where_it_may(self, level):
        assert plays(level(), "3779", on="77", rules="match") == "77"


@pytest.mark.parametrize("level", [Scout, Ace])
def test_it_passes_rather_than_be_left_with_trumps_alone(level):
    assert plays(level(), "992", on="44", rules="clean_finish twos_match") == "pass"


@pytest.mark.parametrize("level", [Scout, Ace])
def test_it_spends_a_trump_sooner_where_it_may_be_skipped(level):
    assert plays(level(), "345672", on="A", rules="match") == "pass"
    assert plays(level(), "345672", on="A", rules="match_skips") == "2"
    assert plays(level(), "34567892", on="A", rules="match_skips") == "pass"


def test_ace_takes_a_lead_that_a_house_rule_offers():
    assert plays(Ace(), "3688", on="5") == "6"
    assert plays(Ace(), "3688", on="5", rules="eights_clear") == "8"
    assert plays(Ace(), "345K", on="K K K", rules="match") == "pass"
    assert plays(Ace(), "345K", on="K K K", rules="match four_clears") == "K"


class Doubter(Bot):
    """Asks one bot with the history, and a new one without it."""

    def __init__(self, level):
        self.level, self.veteran = level, level()

    def play(self, view, ask, history):
        choice = self.veteran.play(view, ask, history)
        counts_cards = self.level is Ace and sum(map(bool, view.counts)) == 2
        assert counts_cards or choice == self.level().play(view, ask, ())
        return choice

    def give(self, view, ask, history):
        cards = self.veteran.give(view, ask, history)
        assert cards == self.level().give(view, ask, ())
        return cards


@pytest.mark.parametrize("level", [Sprout, Scout, Ace])
@pytest.mark.parametrize("seats", [3, 5, 12])
def test_moves_come_from_the_present_view_alone_but_for_aces_last_duel(level, seats):
    for rules in BOOKS.values():
        assert list(asks([Doubter(level)] * seats, 1 + (seats < 12), Random(seats), rules))


@pytest.mark.parametrize("level", [Scout, Ace])
def test_it_goes_out_with_a_wild_joker_unless_that_demotes(level):
    assert plays(level(), "99X", on="555", rules="wild_jokers") == "99X"
    assert plays(level(), "99X", on="555", rules="wild_jokers clean_finish") != "99X"


def test_only_sprout_would_sooner_make_a_joker_wild_than_play_it_alone():
    table = {"on": "55", "rules": "wild_jokers"}
    assert [plays(level(), "479X", **table) for level in (Sprout, Scout)] == ["7X", "X"]
    assert plays(Sprout(), "4799X", **table) == "99"


@pytest.mark.parametrize("level", [Sprout, Scout, Ace])
class TestWithSuitsAndEffects:
    def test_it_leads_a_run_and_follows_one(self, level):
        assert plays(level(), "4H5H6H9CKD", rules="runs") == "4H5H6H"
        assert plays(level(), "3C7H8H9HKD", on="4S5S6S", rules="runs") == "7H8H9H"

    def test_it_takes_the_suit_that_spares_its_run(self, level):
        assert plays(level(), "3C7C7S8C9C", on="5D", rules="runs") == "7S"

    def test_it_takes_the_suit_that_locks(self, level):
        assert plays(level(), "3CJCJH", on="5H", rules="suit_lock") == "JH"

    def test_it_beats_a_joker_with_the_three_of_spades(self, level):
        assert plays(level(), "3S5C9D", on="X", rules="spade_three") == "3S"

    def test_it_plays_its_eights_before_they_can_demote_it(self, level):
        assert plays(level(), "588", rules="strict_finish eights_clear") == "88"

    def test_it_sheds_its_threes_while_a_jack_makes_them_high(self, level):
        assert plays(level(), "39KA", on="J", rules="jack_back") == "3"

    def test_it_gives_what_is_lowest_once_the_pile_has_gone(self, level):
        hand = position("37K2", on="J", rules="jack_back sevens_pass")
        hand = hand.play([hand.held[0][1]])
        assert answer(level(), hand.update(0)).cards == hand.held[0][:1]

    def test_it_discards_a_trump_rather_than_be_left_with_it(self, level):
        hand = position("4T2", rules="tens_discard clean_finish")
        hand = hand.play([hand.held[0][1]])
        assert answer(level(), hand.update(0)).cards == hand.held[0][1:]

    def test_it_matches_when_nothing_else_will_do(self, level):
        assert plays(level(), "369", on="6 6", rules="match_or_pass") == "6"

    def test_it_completes_four_out_of_turn(self, level):
        assert plays(level(), "3666", on="6", rules="completion", turn=1) == "666"


@pytest.mark.parametrize("level", [Scout, Ace])
def test_it_keeps_a_run_whole_and_a_group_to_go_out_on(level):
    assert plays(level(), "6H7H8H9C", on="5D", rules="runs") == "9C"
    assert plays(level(), "6662", on="6", rules="completion clean_finish", turn=1) == "pass"
    assert plays(level(), "2T", on="4", rules="tens_discard clean_finish") == "T"


def test_ace_keeps_its_run_in_the_exchange():
    assert gives(Ace(), "3H4H5H7C9DKS", rules="runs") == "7C9D"


def test_every_level_plays_legally_under_any_rules_at_any_table():
    random = Random(0)
    for number in range(40):
        rules = Rules.of(name for name in get_args(RuleName) if random.random() < 0.4)
        bots = random.choices([Sprout(), Scout(), Ace()], k=random.randint(3, 12))
        bots[0] = bots[0] if number % 4 else Shark()
        assert list(asks(bots, 2, random, rules))
