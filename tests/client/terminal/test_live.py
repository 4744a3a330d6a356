"""`president join` and `watch` on a pseudo-terminal."""

import re

from tests.support import peers, wire
from tests.support.peers import WELCOME, ScriptedServer, play_ask, roster, table_url, update
from tests.support.terminal import Terminal

OFFER = re.compile(r"\nType [^`\n]*`([^`\n]+)`.*\n>\Z")


async def test_a_hand_and_the_exchange_are_played_by_typing_what_the_screen_offers(host, run):
    code = await wire.create(host.port, seats=6)
    terminal = await run(Terminal, "join", f"127.0.0.1:{host.port}/t/{code.lower()}", rows=24)
    await terminal.shows("Your name")
    terminal.type("Ada\n")

    while b"dealt hand 2" not in terminal.raw or " back." in terminal.text:
        await terminal.until(lambda: OFFER.search(terminal.text))
        seen = len(terminal.raw)
        terminal.type(OFFER.search(terminal.text)[1] + "\n")
        # The offer stays on the screen until the move has been reported, and the table redrawn.
        done = re.compile(rb"(You (played|passed|gave)|dealt hand \d).*Table ", re.DOTALL)
        await terminal.until(lambda done=done, seen=seen: done.search(terminal.raw, seen))

    story = re.compile(rb"The hand is over. .*: President.* gave ", re.DOTALL)
    await terminal.until(lambda: story.search(terminal.raw))
    terminal.type("quit\n")
    assert await terminal.status() == 0
    assert terminal.text.endswith("Your seat is kept: join again as Ada to carry on.")


async def test_a_half_typed_line_outlasts_other_moves_and_a_lost_connection(run):
    async with ScriptedServer() as server:
        terminal = await run(Terminal, "join", server.url, "--name", "Ada")
        caller = await server.greet(WELCOME, roster(), update(turn=1, asked=[1]))
        await terminal.shows("Bo's turn.")
        assert any(
            cell.fg == "red" for row in terminal.screen.buffer.values() for cell in row.values()
        )
        terminal.type("banana\n1")
        await terminal.shows('Could not read "banana"', "> 1")

        play = {"seat": 1, "cards": ["9C", "9H"]}
        ours = update([{"type": "played", **play}], pile=[play], ask=play_ask(4, can_pass=True))
        await caller.send(ours)
        await terminal.shows("Bo played two 9s.", "Your turn: beat two 9s.")
        await caller.socket.close()
        await terminal.shows("Lost the connection.")
        caller = await server.greet(WELCOME, roster(), ours | {"events": []})
        await terminal.shows("Reconnected.")

        terminal.type("010\n")
        assert await caller.receive() == {"type": "play", "ask": 4, "cards": ["TD", "TS"]}
        await caller.send(await caller.receive() | {"type": "pong"})
        terminal.type("\x04")
        assert await terminal.status() == 0


async def test_it_rings_once_for_each_turn_until_told_not_to(run):
    async with ScriptedServer() as server:
        terminal = await run(Terminal, "join", server.url, "--name", "Ada")
        caller = await server.greet(WELCOME, roster(), update(turn=1, asked=[1]))
        await terminal.shows("Bo's turn")
        assert b"\a" not in terminal.raw
        await caller.send(update(ask=play_ask(-12) | {"optional": True}))  # This one is secret.
        await caller.send(*[update(ask=play_ask(n)) for n in (4, 4, 6)], peers.error("new", "One."))
        await terminal.shows("One.")
        terminal.type("bell off\n")
        await terminal.shows("The bell is off.")
        await caller.send(update(ask=play_ask(8)), peers.error("new", "Two."))
        await terminal.shows("Two.")
        assert terminal.raw.count(b"\a") == 2


async def test_hostile_text_is_only_shown_in_a_narrow_terminal_with_no_colour(run):
    names = ["[red]Ada[/]", "\x1b]0;title\x07\x1b[31m", "\u202e:smile:" + "🎉" * 20]
    async with ScriptedServer() as server:
        terminal = await run(Terminal, "watch", server.url, columns=32, env={"NO_COLOR": "1"})
        await server.greet(
            WELCOME | {"token": None, "name": None, "seat": None},
            roster(names, level="\x9b31mkraken"),
            update([{"type": "passed", "seat": seat} for seat in range(3)], seat=None, hand=[]),
            peers.error("new_code", "[bold]\x1b[2JGone\r\n"),
        )
        await terminal.shows("[red]Ada[/] passed.", "?:smile:", "[bold]?[2JGone??", "3 ?:smil")
        assert terminal.text.count("9 cards") == 2
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {cell.fg for cell in cells} == {"default"}
        assert terminal.screen.title == ""
        terminal.type("\x03")
        assert await terminal.status() == 0


async def test_a_spectator_follows_the_bots_and_can_pause_them(start_host, run):
    host = start_host("--pace", "0.05")
    code = await wire.create(host.port, bots_only=True)
    terminal = await run(Terminal, "watch", table_url(host.port, code) + "/watch")
    await terminal.shows(f"Table {code}", " played ")
    terminal.type("pause\n")
    await terminal.until(lambda: terminal.text.endswith("The game is paused.\n>"))
    assert not re.search(r"^Hand  ", terminal.text, re.MULTILINE)
