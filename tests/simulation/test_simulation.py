import pytest
from attrs import evolve

from president_protocol import messages as m
from president_rules import Hand
from president_server.table import arrivals, awards, queries, story
from president_server.table.game import Game
from president_server.table.pacing import Pacing
from president_server.table.seating import Seating
from president_server.table.state import State
from tests.simulation.chronicle import KIND
from tests.simulation.evening import CROWD, Evening, simulate
from tests.simulation.witness import Witness
from tests.support.sweeps import swept

STEPS = 8000


def test_a_quick_run_finds_nothing_and_tries_everything():
    expected = {"dealt", "gave", "skipped", "restarts", "went home", "renamed"}
    expected |= {"places taken back", "records", "newcomer", "practices"}
    expected |= {"took back", "too late", "sat out", "lent", "shut out", "past evenings", "absent"}
    expected |= {"stale_ask", "bad_token", "not_host", "not_possible"}
    assert expected <= set(+simulate(STEPS))


def test_at_a_party_of_twelve_exactly_one_of_two_racing_moves_is_made():
    table = Evening(1, bots_only=0)
    for name in CROWD[:12]:
        table.connect(Witness).do(m.Join(name))
    for _ in range(30):
        table.race()
        table.step()
    assert min(table.tally["races"], table.tally["two packs"]) > 5


def test_over_whole_evenings_every_award_is_true_and_everyone_gets_one():
    """The witnesses check each answer against the hands as they were played."""
    unseen = KIND - {"hands", "revolutions"}
    for seed in range(40):
        table = Evening(seed, bots_only=0)
        names = "ABCDEFGH"[: 1 + seed % 8]
        ada, *others = [table.connect(Witness).do(m.Join(name)) for name in names]
        ada.do(m.Configure(seats=max(4, len(names)), rules=("revolution", "president_falls")))
        for hand_no in range(1, 9):
            table.run_until(lambda n=hand_no, ada=ada: ada.view.hand_no == n + 1)
            if others and hand_no == 4:
                others[0].do(m.Leave())
                others[0].do(m.Join("Late")).do(m.Recall())
            ada.do(m.Recall())
        unseen -= set(table.tally)
        if seed >= 7 and not unseen:
            break
    assert not unseen


def show_the_exchange_to_all(patch):
    patch.setattr(Hand, "history", lambda hand, seat=None, since=0: hand.events[since:])


def seat_newcomers_in_mid_hand(patch):
    add = Seating.add

    def add_and_seat(self, *arguments, **options):
        person = add(self, *arguments, **options)
        if bots := [seat for seat, player in enumerate(self.seats) if not player.id]:
            self.seats[bots[0]] = self.bench.pop()
        return person

    patch.setattr(Seating, "add", add_and_seat)


def forget_to_save_the_lock(patch):
    def setup(state):
        return state.seating.setup(evolve(state.settings, locked=False), None, state.game.opening)

    patch.setattr(State, "setup", setup)


def never_cover_for_someone_who_dropped(patch):
    alarms_for = Pacing._alarms_for

    def no_cover(*arguments):
        return [alarm for alarm in alarms_for(*arguments) if alarm.kind != "cover"]

    patch.setattr(Pacing, "_alarms_for", no_cover)


def cover_those_who_have_yet_to_return(patch):
    patch.setattr(Seating, "await_everyone", lambda seating: None)


def flatter_everyone(patch):
    patch.setitem(awards._KINDS, "comeback", (lambda own: len(own.placings), 1))
    patch.setattr(queries, "story_of", story.story_of.__wrapped__)


def credit_a_leaver_with_the_bots_hand(patch):
    patch.setattr(Game, "hand_over", lambda *_: None)


def give_the_hosts_role_for_good(patch):
    patch.setattr(Seating, "lend_host", lambda seating, person: setattr(seating, "host", person))


def trust_whoever_allows_a_claim(patch):
    patch.setattr(arrivals, "_limit_the_claimant", lambda *_: None)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (show_the_exchange_to_all, "a card leaked"),
        (seat_newcomers_in_mid_hand, "another's cards leaked"),
        (cover_those_who_have_yet_to_return, "has yet to return"),
        (flatter_everyone, "an award is not true"),
        (credit_a_leaver_with_the_bots_hand, "a wrong mover|has two rows|share a row|wrong name"),
        (give_the_hosts_role_for_good, "the host's role was lost"),
        (trust_whoever_allows_a_claim, "another's cards leaked|a claim carried the host's role"),
        # These take many steps to show.
        *swept(
            [
                (forget_to_save_the_lock, "the restored table differs"),
                (never_cover_for_someone_who_dropped, "the table is stuck"),
            ]
        ),
    ],
)
def test_it_catches_a_planted_fault(plant, finding, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=finding):
        simulate(STEPS)
