import asyncio
import threading
from contextlib import asynccontextmanager, suppress
from functools import partial
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from president_client import Bot, BotError, seat_bot
from president_client._net import bot_seat
from president_protocol.messages import Dealt, Played, Pong, Roster
from tests.support import peers, wire
from tests.support.peers import WELCOME, ScriptedServer, play_ask, table_url, update

roster = partial(peers.roster, pace=0)


class Diarist(Bot):
    """Plays its lowest, and keeps what it was told."""

    def __init__(self):
        self.asked = asyncio.Queue()
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._loop = asyncio.get_running_loop()

    def play(self, view, ask, history):
        self._loop.call_soon_threadsafe(self.asked.put_nowait, (view, history))
        assert self.may_answer.wait(wire.PATIENCE)
        return ask.plays[0] if ask.plays else None


@asynccontextmanager
async def seated(url, bot, **options):
    task = asyncio.create_task(seat_bot(url, bot, "Ada", **options))
    try:
        yield task
    finally:
        if task.cancel():
            with suppress(asyncio.CancelledError):
                await task


async def test_a_bot_alone_deals_and_is_told_this_hands_history_and_no_more(host):
    bot = Diarist()
    async with seated(table_url(host.port, await wire.create(host.port)), bot):
        view = None
        while view is None or view.hand_no < 3:
            view, history = await asyncio.wait_for(bot.asked.get(), wire.PATIENCE)
            assert [event for event in history if isinstance(event, Dealt)] == [history[0]]
            assert history[0].hand_no == view.hand_no
            played = sum(len(event.cards) for event in history if isinstance(event, Played))
            assert played + sum(view.counts) == 54


async def test_a_bot_that_is_first_at_a_watched_table_deals_only_if_it_is_told_to(host):
    code = await wire.create(host.port)
    screen = await wire.watch(host.port, code)
    async with seated(table_url(host.port, code), Diarist()):
        await screen.next("news")
        person = await wire.join(host.port, code, "Bo")
        assert (person.roster["host_name"], person.view["phase"]) == ("Bo", "waiting")
        await person.send("leave")
    async with seated(table_url(host.port, code), Diarist(), deal=True):
        await screen.next("update", lambda update: update["events"])
    await person.close()
    await screen.close()


async def test_a_bot_leaves_the_first_deal_to_a_person_and_gives_its_seat_back(host):
    code = await wire.create(host.port)
    person = await wire.join(host.port, code, "Bo")
    heard = asyncio.Queue()
    async with seated(table_url(host.port, code), Diarist(), on_message=heard.put_nowait):
        while not isinstance(message := await heard.get(), Roster):
            pass
        assert [seat.name for seat in message.seats if not seat.bot] == ["Bo", "Ada"]
        await person.settle()
        assert person.view["phase"] == "waiting"
        await person.play_until(wire.hand_over(1))
    await person.next("roster", lambda roster: roster["seats"][1]["bot"])
    await person.close()


async def test_an_ask_is_answered_once_and_again_after_a_pause_or_a_reconnection():
    bot, ask = Diarist(), update(ask=play_ask(4))
    move = {"type": "play", "ask": 4, "cards": ["7C"]}
    async with ScriptedServer() as server, seated(server.url, bot):
        caller = await server.greet(WELCOME, roster(), ask, ask, roster(watchers=1))
        assert await caller.receive() == move
        await caller.send(roster(paused=True), peers.error("paused"), ask, roster())
        assert await caller.receive() == move
        await caller.send(update(ask=play_ask(5)))
        assert (await caller.receive())["ask"] == 5
        await caller.socket.close()

        history = [{"type": "dealt", "hand_no": 1, "dealer": 2}]
        caller = await server.greet(
            WELCOME, roster(), update(ask=play_ask(5)) | {"history": history}
        )
        assert (await caller.receive())["ask"] == 5
    assert [bot.asked.get_nowait()[1] for _ in range(bot.asked.qsize())] == [
        (),
        (),
        (),
        (Dealt(1, 2),),
    ]


async def test_a_bot_takes_its_seat_back_from_auto_and_deals():
    covered = roster()
    covered["seats"][0]["auto"] = "covering"
    async with ScriptedServer() as server, seated(server.url, Diarist()):
        caller = await server.greet(WELCOME, roster(), update(), covered)
        assert await caller.receive() == {"type": "auto", "on": False}
        await caller.send(roster(), update(ask={"kind": "deal", "id": 9}))
        assert await caller.receive() == {"type": "deal", "ask": 9}


async def test_a_move_that_the_table_refuses_is_named_and_the_seat_given_back():
    async with ScriptedServer() as server, seated(server.url, Diarist()) as task:
        caller = await server.greet(WELCOME, roster(), update(ask=play_ask(4)))
        await caller.receive()
        await caller.send(peers.error("illegal_move", "Too low."))
        assert await caller.receive() == {"type": "leave"}
        with pytest.raises(BotError, match=r"7C.*Too low"):
            await task


async def test_a_bot_that_is_thinking_goes_on_listening_and_drops_an_answer_that_is_too_late():
    bot, heard = Diarist(), asyncio.Queue()
    bot.may_answer.clear()
    async with ScriptedServer() as server, seated(server.url, bot, on_message=heard.put_nowait):
        caller = await server.greet(WELCOME, roster(), update(ask=play_ask(4)))
        await bot.asked.get()
        await caller.send(*[update()] * 50, update(ask=play_ask(6)), {"type": "pong"})
        while not isinstance(await heard.get(), Pong):
            pass
        bot.may_answer.set()
        assert (await caller.receive())["ask"] == 6


async def test_a_bot_that_is_lost_in_thought_can_still_be_stopped():
    bot = Diarist()
    bot.may_answer.clear()
    async with ScriptedServer() as server:
        async with seated(server.url, bot):
            caller = await server.greet(WELCOME, roster(), update(ask=play_ask(4)))
            await bot.asked.get()
        assert await caller.receive() == {"type": "leave"}
    bot.may_answer.set()


async def test_waiting_to_take_one_chance_does_not_make_a_bot_miss_the_next():
    class Completer(Diarist):
        complete = Diarist.play

    first, second = (update(ask=play_ask(n) | {"optional": True}) for n in (-12, -24))
    bot = Completer()
    async with ScriptedServer() as server, seated(server.url, bot):
        caller = await server.greet(WELCOME, roster(), first | {"hold": 3600.0})
        await bot.asked.get()
        await caller.send(second)
        assert (await caller.receive())["ask"] == -24


DEAL, GIVE = {"kind": "deal", "id": 9}, {"kind": "give", "id": 9, "count": 1}
PLAY, PASS = play_ask(9), play_ask(9, can_pass=True) | {"plays": []}


@pytest.mark.parametrize(
    ("table", "ask", "seconds"),
    [
        (roster(pace=0.5), DEAL, 4),
        (roster(pace=2, timer=10), DEAL, 16),
        (roster(["Ada"], pace=1, watchers=1), DEAL, 8),
        (roster(["Ada"], pace=1), DEAL, 0),
        (roster(["Ada"], pace=1), PLAY, 0),
        (roster(pace=2), PLAY, 2),
        (roster(pace=2), PASS, 1),
        (roster(pace=2), GIVE, 3),
        (roster(pace=2, timer=1), PLAY, 0.5),
    ],
)
async def test_it_keeps_the_tables_pace_unless_it_is_alone(monkeypatch, table, ask, seconds):
    sleep, thought = AsyncMock(), 0.25
    monkeypatch.setattr(bot_seat, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    monkeypatch.setattr(bot_seat, "monotonic", iter([0, thought]).__next__)
    async with ScriptedServer() as server, seated(server.url, Diarist()):
        caller = await server.greet(WELCOME, table, update(ask=ask))
        assert (await caller.receive())["ask"] == 9
    sleep.assert_awaited_once_with(seconds - thought)


async def test_it_says_that_it_is_a_program_and_forgets_a_move_that_was_taken_back():
    bot, dealt = Diarist(), {"type": "dealt", "hand_no": 1, "dealer": 2}
    played, took_back = (
        {"type": "played", "seat": 2, "cards": ["4C"]},
        {"type": "took_back", "seat": 2},
    )
    async with ScriptedServer() as server, seated(server.url, bot):
        caller = await server.greet(WELCOME, roster(), update([dealt, played]))
        await caller.send(update([took_back]) | {"history": [dealt]}, update(ask=play_ask(4)))
        assert caller.hello["program"] is True
        assert (await bot.asked.get())[1] == (Dealt(1, 2),)
