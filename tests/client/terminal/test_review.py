"""The coach in the terminal."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from president_client._coach import merits, reasons
from president_client._coach.grades import grade_of_hand, grade_of_move, moments_in
from president_client._net.address import socket_url
from president_client._terminal import review, tokens
from president_client._terminal.cast import Cast
from president_client._terminal.text import row
from president_protocol import messages as m
from tests.support import wire
from tests.support.offline import OfflineTable
from tests.support.terminal import Piped, table


@pytest.fixture(scope="module")
def played():
    """A hand in which Ada gave cards back: its record, her verdict, and what she held when."""
    offline = OfflineTable("sprout", seats=5)
    ada = offline.join("Ada")
    offline.run_to_ask(ada, m.GiveAsk)
    offline.run_until(lambda: ada.view.phase == "over")
    held = {u.seq + 1: u.view.hand for u in ada.inbox if isinstance(u, m.Update)}
    return ada.ask(m.Replay(ada.view.hand_no)), ada.ask(m.Review(ada.view.hand_no)), held


def narrate(record, verdict):
    return review.narrate(record, verdict, Cast.of(record, table().roster))


def costing(verdict, *costs, **fields):
    priced = zip(verdict.moves, costs, strict=False)
    moves = tuple(replace(move, cost=c, grade=grade_of_move(c), **fields) for move, c in priced)
    grade, moments = grade_of_hand(moves), moments_in(moves)
    return replace(verdict, moves=moves, grade=grade, moments=moments, bad_deal=False)


def test_the_three_costliest_moves_come_first_with_the_cards_then_held(played):
    record, verdict, held = played
    lines = list(narrate(record, costing(verdict, 0.5, 0.2, 2.1, 0.9, reason=None)))
    for number, (index, size) in enumerate([(2, "2 places"), (3, "one place"), (0, "half a")]):
        scene, deed, cost = lines[1 + 3 * number :][:3]
        assert scene.endswith(f"Your cards: {row(held[verdict.moves[index].seq])}.")
        assert size in cost
    assert scene.startswith("3. It was the exchange.")
    assert "You gave" in deed
    assert len(lines) == 11


@pytest.mark.parametrize(
    ("costs", "bad_deal", "said"),
    [
        ((), False, "Nothing to look at"),
        ((0.14, 0.1), False, "You played well!"),
        ((0.14,) * 4, False, "No big mistakes"),
        ((0,), True, "The deal was against you"),
    ],
)
def test_a_hand_with_no_mistake_is_summed_up(played, costs, bad_deal, said):
    record, verdict, _ = played
    assert said in " ".join(narrate(record, replace(costing(verdict, *costs), bad_deal=bad_deal)))


def test_each_of_the_coachs_reasons_has_a_sentence_and_an_unknown_one_has_none(played):
    record, verdict, _ = played

    def explained(reason):
        params = {"rank": "9", "count": 3, "seat": 0}
        return list(narrate(record, costing(verdict, 1, reason=reason, params=params)))[4:-1]

    assert all(explained(reason.__name__) for reason in (*reasons.FOR_TURNS, *reasons.FOR_GIFTS))
    assert explained("split")[0].startswith("   Your move split up three 9s.")
    assert explained("luck") == []


def test_a_hint_says_why_and_names_the_rule():
    def why(reason, cards=("8C",), **params):
        return review.why("hint", m.Advice(1, cards, reason, params), ["Ada", "Bo"], {})

    for merit in (*merits.OF_PLAYS, *merits.OF_PASSES, *merits.OF_GIFTS):
        assert why(merit.__name__, rank="9", count=2).endswith(".")
    assert why("clears", rule="eights_clear") == "8s clear the pile. You lead next."
    assert why("saves_high", (), rank="4", rule="revolution") == (
        "Revolution: 3s are high. Playing would cost you a 4 or better."
    )
    assert why("last_card", seat=1).startswith("Bo has one card left.")
    assert why("hard_to_beat", count=1) == "Only one unseen card could go on it."
    assert why(None) == ""


def test_a_demotion_comes_first_and_a_habit_is_named(played):
    record, verdict, _ = played
    verdict = replace(costing(verdict, 1), demoted="clean_finish", habit=m.Habit("splitting", 4, 3))
    _, demoted, habit, *_ = narrate(record, verdict)
    assert demoted.startswith("Clean finish: Go out on 2s")
    assert habit.startswith("Your habit: splitting sets. It cost you 4 times in the last 3 hands")


async def test_a_moment_is_tried_again_and_the_first_table_is_as_it_was(
    host, run, tmp_path, monkeypatch
):
    code = await wire.create(host.port, "shark")
    player, costs = await wire.join(host.port, code, "Ada"), []
    while max(costs, default=0) < 0.15:
        await player.play_until(wire.hand_over(player.view["hand_no"] + 1))
        await player.send("review", hand_no=(hand_no := player.view["hand_no"]))
        costs = [move["cost"] for move in (await player.next("verdict"))["moves"]]
    await player.send("pause", on=True)
    await player.settle()
    await player.close()
    for name in ("HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    with closing(tokens.SavedSeat(socket_url(url := f"{host.url}/t/{code}"))) as saved:
        saved.keep("Ada", tokens.Secret(player.token))

    ada = await run(Piped, "join", url, "--name", "Ada")
    ada.type(f"retry\nreview {hand_no}\nretry 9\nretry 1\nauto\n")
    await ada.shows("Your cards: ", "This table is your own.", "That was practice")
    assert ada.text.count("Type `review`, and then `retry`") == 2
    ada.type("quit\nquit\n")
    assert await ada.status() == 0
    assert "The game is paused." in ada.text.partition(f"Back at table {code}.")[2]
    again = await wire.join(host.port, code, "", token=player.token)
    assert again.view == player.view
    await again.close()
