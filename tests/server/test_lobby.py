"""Tables coming and going, the list of them, and a disk that is slow."""

import asyncio
from typing import get_args

import pytest
from websockets.exceptions import ConnectionClosed

from president_protocol.messages import RuleName
from president_server.lobby import runner
from tests.support.inside import at_rest, server_inside, stuck_disk
from tests.support.wire import (
    PATIENCE,
    Wire,
    create,
    hand_over,
    join,
    simplest_move,
    watch,
)


async def listed(port):
    return {table["code"] for table in (await (await Wire.open(port)).receive())["tables"]}


async def test_the_host_or_the_owner_closes_a_table_for_good(start_host):
    host = start_host()
    first, second, kept = [await create(host.port) for _ in range(3)]
    ada, bo = await join(host.port, first, "Ada"), await join(host.port, first, "Bo")
    await asyncio.gather(ada.play_until(hand_over(1)), bo.play_until(hand_over(1)))
    assert await bo.refused("close") == "not_host"
    owner = await watch(host.port, second, key=host.owner_key)
    for closer, told in ((ada, bo), (owner, owner)):
        await closer.send("close")
        assert (await told.next("error")).items() >= {
            "code": "no_table",
            "reason": "closed",
        }.items()
        with pytest.raises(ConnectionClosed):
            await told.receive()
    host.kill()
    host.start()
    assert await listed(host.port) == {kept}


async def test_only_tables_in_use_are_run_and_only_so_many_hands_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "KEPT_HANDS", 3)
    async with server_inside(tmp_path) as server:
        code = await create(server.port)
        ada = await join(server.port, code, "Ada")
        await ada.play_until(lambda view: view["hand_no"] == 6 and view["ask"])
        await ada.close()
        await at_rest(server)
        back = await join(server.port, code, "", token=ada.token)
        assert back.view == ada.view
        await back.send("recall")
        assert [hand["hand_no"] for hand in (await back.next("results"))["hands"]] == [3, 4, 5]
        await back.send("close")
        await at_rest(server)
        assert server.journal.hands(code) == ()


async def test_a_reader_of_changes_is_sent_only_those(start_host):
    host = start_host()
    old = await create(host.port)
    whole, brief = await Wire.open(host.port), await Wire.open(host.port, "?changes")
    assert await whole.receive() == await brief.receive()
    new = await create(host.port)
    changed = await brief.receive()
    assert ([table["code"] for table in changed["tables"]], changed["gone"]) == ([new], [])
    assert len((await whole.receive())["tables"]) == 2
    await (await watch(host.port, old, key=host.owner_key)).send("close")
    assert (await brief.next("changed", lambda message: message["gone"]))["gone"] == [old]


async def test_a_code_is_read_in_any_case_and_width(host):
    code = await create(host.port)
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    assert (await watch(host.port, wide)).latest["welcome"]["code"] == code


async def test_a_hand_whose_end_is_still_being_saved_is_found_by_the_next_request(tmp_path):
    async with server_inside(tmp_path) as server:
        code = await create(server.port)
        people = [await join(server.port, code, name) for name in ("Ada", "Bo", "Cy")]
        while True:
            for person in people:
                await person.settle()
            (mover,) = (person for person in people if person.view["ask"])
            view = mover.view
            if view["order"] and simplest_move(view).get("cards") == view["hand"]:
                break
            await mover.answer()
            await mover.settle()
        bystander = await Wire.open(server.port)
        with stuck_disk(server.journal) as commit_begun:
            await mover.answer()
            await mover.send("replay", hand_no=1)
            await commit_begun()
            await bystander.settle()
        assert (await mover.next("record"))["events"][-1]["order"] == mover.view["order"]


async def test_the_server_stops_while_tables_are_being_made(start_host):
    host = start_host()
    lobbies = [await Wire.open(host.port) for _ in range(3)]
    for lobby in lobbies * 50:
        await lobby.send("create", level="ace")
    await lobbies[0].next("created")
    host.process.terminate()
    host.wait()
    assert "Traceback" not in host.output


async def test_slow_answers_keep_their_place_and_second_tries_do_not_pile_up(start_host):
    host = start_host()
    code = await create(host.port)
    ada = await join(host.port, code, "Ada")
    await ada.send("configure", last_hand=1)
    await ada.play_until(hand_over(1))
    moves = [m for m in ada.received if m.get("events") and m["events"][0].get("seat") == 0]
    for kind, fields in (("replay", {"hand_no": 1}), ("recall", {}), ("ping", {})):
        await ada.send(kind, **fields)
    assert [(await ada.receive())["type"] for _ in range(3)] == ["record", "results", "pong"]

    tries = []
    for _ in range(2):
        await ada.send("retry", hand_no=1, seq=moves[1]["seq"])
        retried = await ada.next("retried")
        tries.append(await join(host.port, retried["code"], "", token=retried["token"]))
    assert (await tries[0].next("error"))["reason"] == "closed"
    assert (tries[1].roster["retry_of"], await listed(host.port)) == (code, {code})
    await tries[1].play_until(hand_over(1))

    await tries[1].send("retry", hand_no=1, seq=moves[1]["seq"])
    retried = await tries[1].next("retried")
    assert (await tries[1].next("error"))["reason"] == "closed"
    third = await join(host.port, retried["code"], "", token=retried["token"])
    assert third.roster["retry_of"] == code


async def test_a_client_that_knows_no_house_rule_plays_legally_under_each(host):
    async def play(rules):
        ada = await join(host.port, await create(host.port, seats=4, rules=rules), "Ada")
        await ada.play_until(hand_over(2))
        assert ada.view["rules"] == rules
        await ada.close()

    names = list(get_args(RuleName))
    await asyncio.gather(play(names), *(play([name]) for name in names))
    lobby = await Wire.open(host.port)
    assert await lobby.refused("create", level="ace", rules=["points"]) == "bad_message"


async def test_each_answer_and_error_has_the_ref_of_its_request(host):
    lobby = await Wire.open(host.port)
    await lobby.send("create", level="sprout", ref=1)
    created = await lobby.next("created")
    ada = await join(host.port, created["code"], "Ada")
    await ada.play_until(hand_over(1))
    seq = next(
        e["seq"] for e in ada.received if e.get("events") and e["events"][0].get("seat") == 0
    )
    asked = {
        "pong": ("ping", {}),
        "results": ("recall", {}),
        "record": ("replay", {"hand_no": 1}),
        "verdict": ("review", {"hand_no": 1}),
        "retried": ("retry", {"hand_no": 1, "seq": seq}),
    }
    for ref, (answer, (kind, fields)) in enumerate(asked.items()):
        await ada.send(kind, ref=ref, **fields)
        assert (await ada.next(answer))["ref"] == ref
    for kind, fields in (("replay", {"hand_no": 9}), ("pass", {"ask": 0}), ("play", {}), ("x", {})):
        await ada.send(kind, ref=7, **fields)
        assert (await ada.next("error"))["ref"] == 7
    await ada.send("recall")
    assert (created["ref"], "ref" in await ada.next("results")) == (1, False)


async def test_a_blank_title_is_refused_when_a_table_is_made(host):
    lobby = await Wire.open(host.port)
    assert await lobby.refused("create", level="ace", title_names={"loser": ""}) == "bad_name"


async def test_a_reload_by_the_only_person_leaves_the_timer_as_it_was(tmp_path):
    async with server_inside(tmp_path) as server:
        code = await create(server.port)
        ada = await join(server.port, code, "Ada")
        await ada.send("configure", timer=600)
        await ada.play_until(lambda view: view["turn"] == 0)
        table = server.lobby.runners[code].table
        await ada.close()
        async with asyncio.timeout(PATIENCE):
            while table.state.guests:
                await asyncio.sleep(0.01)
        await join(server.port, code, "", token=ada.token)
        assert server.lobby.runners[code].table is table


async def practice_of(server, code, ada):
    await ada.play_until(hand_over(1))
    await ada.send("review", hand_no=1)
    await ada.send("retry", hand_no=1, seq=(await ada.next("verdict"))["moves"][0]["seq"])
    retried = await ada.next("retried")
    return await join(server.port, retried["code"], "", token=retried["token"])


async def test_a_practice_can_be_begun_again_on_a_full_server(tmp_path):
    async with server_inside(tmp_path, max_tables=2) as server:
        code = await create(server.port)
        first = await practice_of(server, code, await join(server.port, code, "Ada"))
        assert (await practice_of(server, code, first)).roster["retry_of"] == code


async def test_a_closed_tables_code_is_not_drawn_again_while_its_practice_lasts(tmp_path):
    async with server_inside(tmp_path) as server:
        code = await create(server.port)
        ada = await join(server.port, code, "Ada")
        await practice_of(server, code, ada)
        assert await ada.refused("close") == "no_table"
    async with server_inside(tmp_path) as server:  # Its seed would draw the same code first.
        assert await create(server.port) != code
