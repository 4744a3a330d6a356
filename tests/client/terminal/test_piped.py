"""`president join`, `watch` and `bot` through pipes."""

import os
import signal

import pytest

from president_client import _terminal
from tests.support import peers, wire
from tests.support.peers import WELCOME, ScriptedServer, roster, table_url, update
from tests.support.terminal import Piped

STRATEGIES = """
from president_client import Bot, Option

class Cheat(Bot):
    def play(self, view, ask, history):
        return Option("3", 5, ())
"""


async def test_it_plays_where_only_ascii_can_be_shown_and_ends_with_its_input(host, run):
    url = table_url(host.port, await wire.create(host.port))
    player = await run(Piped, "join", url, "--name", "Zoë 🎉", env={"PYTHONIOENCODING": "ascii"})
    player.type("help\nDEAL\n")
    await player.shows("the order of the cards", "Your turn")
    player.type("auto\n")
    await player.shows("The hand is over.")
    player.process.stdin.close()
    assert await player.status() == 0
    assert "?" not in player.text.replace("Zo? ?", "")
    assert "\x1b" not in player.text


async def test_one_name_is_two_players_at_once_and_a_dead_terminal_gets_its_seat_back(host, run):
    code = await wire.create(host.port)
    command = (Piped, "join", table_url(host.port, code), "--name", "Ada")
    first = await run(*command)
    await first.shows("You are Ada.")
    second = await run(*command)
    await second.shows("You are Ada 2.")
    await second.kill()
    await first.shows("Ada 2 is offline.")
    third = await run(*command)
    await third.shows("You are Ada 2.")
    third.type("leave\n")
    assert await third.status() == 0
    await first.shows("Ada 2 is back.", "Ada 2 left.")


async def test_a_seat_is_claimed_by_name_from_a_host_in_another_terminal(host, run):
    code = await wire.create(host.port)
    url = table_url(host.port, code)
    ada = await run(Piped, "join", url, "--name", "Ada")
    await ada.shows("You are Ada.")
    await (await wire.join(host.port, code, "Bo")).close()
    await ada.shows("Bo is offline.")

    bo = await run(Piped, "join", url, "--name", "Bo")
    await bo.shows("If that is you, type `claim Bo`.")
    bo.type("claim bo\n")
    await ada.shows("Someone asks to carry on as Bo")
    ada.type("allow\n")
    await bo.shows("You are Bo.")
    ada.type("remove bo\n")
    assert await bo.status() == 1
    assert bo.text.splitlines()[-1] == "president: The host has removed you from this table."


async def test_a_stale_token_is_dropped_and_a_replaced_terminal_ends(run):
    async with ScriptedServer() as server:
        first = await run(Piped, "join", server.url, "--name", "Ada")
        first.process.stdin.close()
        await server.greet(WELCOME, roster(), update())
        assert await first.status() == 0

        second = await run(Piped, "join", server.url, "--name", "ada")
        assert (await server.greet(peers.error("bad_token"))).hello["token"] == WELCOME["token"]
        caller = await server.greet(WELCOME, roster(), update(), peers.error("replaced", "Moved."))
        assert "token" not in caller.hello
        assert await second.status() == 1
        assert second.text.splitlines()[-1] == "president: Moved."


async def test_an_answer_is_known_by_its_ref_and_another_error_does_not_end_the_wait(run):
    async with ScriptedServer() as server:
        ada = await run(Piped, "join", server.url, "--name", "Ada")
        caller = await server.greet(WELCOME, roster(), update(ask=peers.play_ask(4)))
        ada.type("hint\n")
        ref = (await caller.receive())["ref"]
        advice = {"type": "advice", "ask": 4, "cards": ["7C"], "ref": ref}
        await caller.send(peers.error("too_fast"), advice | {"cards": [], "ref": ref + 1}, advice)
        await ada.shows("Hint: play a 7.")


async def test_a_terminal_that_dies_before_its_welcome_asks_again_for_the_same_place(run):
    async with ScriptedServer() as server:
        hellos = []
        for _ in range(2):
            terminal = await run(Piped, "join", server.url, "--name", "Ada")
            hellos.append((await server.greet()).hello)
            await terminal.kill()
    assert hellos[0] == hellos[1]
    assert hellos[0]["attempt"]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process.")
async def test_a_bot_plays_a_spectator_outlasts_its_input_and_ctrl_c_ends_both(host, run):
    code = await wire.create(host.port)
    person = await wire.join(host.port, code, "Ada")
    spectator = await run(Piped, "watch", table_url(host.port, code))
    spectator.process.stdin.close()
    bot = await run(Piped, "bot", table_url(host.port, code), "--level", "scout")
    await bot.shows("Scout plays at table")
    await spectator.shows("Waiting for Ada to deal.")
    await person.play_until(wire.hand_over(1))
    await bot.shows("Hand 1: ")
    await spectator.shows("Scout played", "The hand is over.")
    for command in (spectator, bot):
        command.process.send_signal(signal.SIGINT)
        assert await command.status() == 0
    await person.next("roster", lambda roster: roster["seats"][1]["bot"])
    await person.close()


async def test_a_faulty_strategy_gets_one_line_and_loses_its_seat(host, run, tmp_path):
    (tmp_path / "mine.py").write_text(STRATEGIES)
    code = await wire.create(host.port)
    url = table_url(host.port, code)
    bot = await run(Piped, "bot", url, "--strategy", "mine:Cheat", cwd=tmp_path)
    assert await bot.status() == 1
    assert "Cheat played Option(rank='3', count=5" in bot.text.splitlines()[-1]
    spectator = await wire.watch(host.port, code)
    assert all(seat["bot"] for seat in spectator.roster["seats"])
    await spectator.close()


def test_a_bad_address_is_one_line(capsys):
    assert _terminal.join("KQTB", None) == _terminal.watch("KQTB") == 1
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 2)
