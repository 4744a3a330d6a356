"""The protocol, over real sockets."""

import asyncio
import json
import re
import socket

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from president_protocol.cards import PACK
from tests.support.wire import Wire, create, hand_over, join, watch


def updates(wire):
    return [message for message in wire.received if message["type"] == "update"]


def check_secrecy(wire, everyone):
    """Each card in each frame is held by the seat, was played, or changed hands with it."""
    known = set()
    for message in wire.received:
        text = json.dumps(message)
        held = set()
        if message["type"] == "update":
            view = message["view"]
            held = set(view["hand"])
            assert len(held) == (0 if view["seat"] is None else view["counts"][view["seat"]])
            for event in message.get("history", []) + message["events"]:
                if event["type"] == "dealt":
                    known = set()
                elif event["type"] == "played" or (
                    event["type"] == "gave" and view["seat"] in (event["seat"], event["to"])
                ):
                    known.update(event["cards"])
        assert {card for card in PACK if f'"{card}"' in text} <= known | held
        assert not any(other.token in text for other in everyone if other.token and other != wire)


async def test_both_encodings_bots_and_auto_share_three_hands_and_no_frame_tells_a_secret(host):
    code = await create(host.port, "scout", seats=6)
    ada = await join(host.port, code, "Ada", "msgpack")
    bo = await join(host.port, code.lower(), "Bo", "json")
    cy = await join(host.port, code, "Cy", "json")
    tv = await watch(host.port, code, "msgpack", key=host.owner_key)
    await cy.send("auto", on=True)
    await cy.settle()

    def in_second_hand(view):
        return view["hand_no"] == 2 and view["turn"] in (0, 1)

    await asyncio.gather(*(wire.play_until(in_second_hand) for wire in (ada, bo)))
    late = await join(host.port, code, "Di")
    assert (late.view["seat"], late.view["hand"]) == (None, [])
    assert late.latest["update"]["history"][1]["type"] == "gave"
    everyone = [ada, bo, cy, tv, late]
    await asyncio.gather(*(wire.play_until(hand_over(3)) for wire in everyone))

    assert late.view["seat"] == 3
    assert not any(update["view"]["ask"] for update in updates(cy))
    moves = [[update for update in updates(wire) if update["events"]] for wire in everyone[:4]]
    for seen in moves:
        assert [update["seq"] for update in seen] == list(range(1, len(moves[0]) + 1))
    for same_move in zip(*moves, strict=True):
        hands = [card for update in same_move for card in update["view"]["hand"]]
        assert len(hands) == len(set(hands)), "no two connections are shown one card as theirs"
    for wire in everyone:
        check_secrecy(wire, everyone)
        await wire.close()


async def test_the_lobby_lists_tables_and_only_the_owner_sees_names(start_host):
    host = start_host()
    lobby, owner = await Wire.open(host.port), await Wire.open(host.port, encoding="msgpack")
    assert (await lobby.receive())["tables"] == []
    assert await lobby.refused("own", key="guess") == "bad_key"
    await owner.send("own", key=host.owner_key)
    code = await create(host.port, "ace")
    assert re.fullmatch("[B-DF-HJ-NP-TV-XZ]{4}", code)
    ada = await join(host.port, code, "Ada")

    def has_ada(message):
        return message["tables"] and message["tables"][0]["people"] == 1

    listed = {"code": code, "level": "ace", "seats": 5, "people": 1, "phase": "waiting"}
    listed |= {"online": 1, "bots_only": False, "locked": False, "names": None, "used": None}
    listed |= {"present": 1, "name": None}
    assert (await lobby.next("tables", has_ada))["tables"] == [listed]
    assert (await owner.next("tables", has_ada))["tables"][0]["names"] == ["Ada"]
    await ada.answer()
    await lobby.next("tables", lambda message: message["tables"][0]["phase"] == "play")


@pytest.mark.parametrize("encoding", ["json", "msgpack"])
async def test_bad_input_gets_its_error_and_the_connection_carries_on(host, encoding):
    wire = await Wire.open(host.port, await create(host.port), encoding)
    for frame in ("", b"\xc1", "{", b"\x90"):
        await wire.socket.send(frame)
        assert (await wire.receive())["code"] == "bad_message"
    assert await wire.refused("create", level="ace") == "bad_message"
    assert await wire.refused("pass", ask=1) == "not_seated"
    assert await wire.refused("join", name="x" * 5000) == "bad_name"
    assert await wire.refused("join", name="Ada", token="guess") == "bad_token"
    await wire.hello("join", name="Ada")
    assert await wire.refused("deal", ask=True) == "bad_message"
    assert await wire.refused("deal", ask=99) == "stale_ask"
    assert await wire.refused("pass", ask=wire.view["ask"]["id"]) == "illegal_move"
    await wire.play_until(hand_over(1))
    lobby = await Wire.open(host.port, encoding=encoding)
    assert await lobby.refused("join", name="Ada") == "bad_message"


async def test_a_double_tap_counts_once(host):
    ada = await join(host.port, await create(host.port), "Ada")
    await ada.play_until(lambda view: view["turn"] == 0)
    await ada.answer()
    await ada.answer()
    assert (await ada.next("error"))["code"] == "stale_ask"


async def test_a_wrong_code_and_a_replaced_seat_are_told_and_closed(host):
    code = await create(host.port)
    first = await join(host.port, code, "Ada")
    await join(host.port, code, "Ada", token=first.token)
    for wire, error in ((first, "replaced"), (await Wire.open(host.port, "AAAA"), "no_table")):
        assert (await wire.receive())["code"] == error
        with pytest.raises(ConnectionClosed):
            await wire.receive()


async def test_others_see_a_vanished_phone_go_offline_and_auto_cover_it(start_host):
    host = start_host("--away", 0.05)
    code = await create(host.port)
    ada, bo = await join(host.port, code, "Ada"), await join(host.port, code, "Bo")
    await ada.play_until(lambda view: view["turn"] == 1)
    bo.socket.transport.abort()
    await ada.next("roster", lambda roster: not roster["seats"][1]["connected"])
    await ada.play_until(hand_over(1))
    assert ada.roster["seats"][1]["auto"] == "covering"
    assert (await join(host.port, code, "", token=bo.token)).roster["seats"][1]["auto"] is None


@pytest.mark.parametrize("offer", [None, ["president.v2.json"]])
async def test_a_handshake_with_no_known_subprotocol_is_told_both(host, offer):
    with pytest.raises(InvalidStatus) as refusal:
        await connect(f"ws://127.0.0.1:{host.port}/ws", subprotocols=offer, proxy=None)
    response = refusal.value.response
    assert response.status_code == 400
    assert b"president.v1.msgpack or president.v1.json" in response.body


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://table.test:5454", True),
        ("http://TABLE.test:5454", True),
        ("http://table.test:8080", False),
        ("http://table.test", False),
        ("http://other.test:5454", False),
        ("null", False),
    ],
)
async def test_a_page_from_another_site_cannot_open_a_socket(host, origin, allowed):
    opening = connect(
        f"ws://table.test:5454/ws?pass={host.guests_pass}",
        sock=socket.create_connection(("127.0.0.1", host.port)),
        origin=origin,
        subprotocols=["president.v1.json"],
    )
    if allowed:
        async with opening as lobby:
            assert json.loads(await lobby.recv())["type"] == "tables"
            assert "Sec-WebSocket-Extensions" not in lobby.response.headers
    else:
        with pytest.raises(InvalidStatus, match="403"):
            await opening
