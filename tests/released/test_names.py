"""The public names, arguments, flags and routes of version 1.0, and the messages of de46832."""

import inspect
import json
import urllib.request
from importlib import import_module
from pkgutil import resolve_name

import pytest
from msgspec import Struct
from msgspec.structs import fields

from president_protocol import messages
from president_server.cli.flags import parser
from tests.released.samples import messages as released
from tests.released.samples.de46832 import messages as de46832
from tests.support import wire

NAMES = {
    "president_client": "Bot BotError Connection Dropped Event GiveAsk Option PlayAsk TableError"
    " View seat_bot",
    "president_protocol.cards": "JOKER PACK RANKS TWO Card by_rank in_order strength",
    "president_protocol.codec": "CODECS JSON MSGPACK BadMessage Codec",
    "president_protocol.player": "Bot BotError answer",
    "president_protocol.messages": "MIN_SEATS MAX_SEATS Level Speed Phase Title AutoMode Cards"
    " SeatCount SeatNumber AskId Move Control TableRequest ClientMessage Event Events Ask"
    " ServerMessage",
}
CALLS = {
    "president_client:Connection": ("url name", "token"),
    "president_client:Connection.send": ("self message", ""),
    "president_client:seat_bot": ("url bot name", "on_message"),
    "president_client:TableError": ("code message", ""),
    "president_client:Bot.play": ("self view ask history", ""),
    "president_client:Bot.give": ("self view ask history", ""),
    "president_protocol.cards:strength": ("card_or_rank", ""),
    "president_protocol.cards:in_order": ("cards", ""),
    "president_protocol.cards:by_rank": ("cards", ""),
    "president_protocol.codec:Codec": ("name frame_type dump load", ""),
    "president_protocol.codec:Codec.encode": ("self message", ""),
    "president_protocol.codec:Codec.decode_client": ("self frame", ""),
    "president_protocol.codec:Codec.decode_server": ("self frame", ""),
    "president_protocol.player:answer": ("bot update", ""),
}
CLASSES = [
    cls
    for module in (released, de46832)
    for name, cls in vars(module).items()
    if inspect.isclass(cls) and issubclass(cls, Struct) and cls is not Struct and name[0] != "_"
]


@pytest.mark.parametrize("module", NAMES)
def test_every_name_is_still_there(module):
    assert set(NAMES[module].split()) <= set(dir(import_module(module)))


@pytest.mark.parametrize("name", CALLS)
def test_every_call_still_binds_by_position_and_by_name(name):
    signature = inspect.signature(resolve_name(name))
    ordered, named = (words.split() for words in CALLS[name])
    by_position = signature.bind(*ordered, **{word: word for word in named})
    by_name = signature.bind(**{word: word for word in ordered + named})
    assert by_position.arguments == by_name.arguments


@pytest.mark.parametrize("old", CLASSES, ids=lambda cls: cls.__name__)
def test_a_message_keeps_its_fields_in_order_and_any_new_one_is_optional(old):
    before, now = fields(old), fields(getattr(messages, old.__name__))
    kept, added = now[: len(before)], now[len(before) :]
    assert [(f.name, f.default) for f in kept] == [(f.name, f.default) for f in before]
    assert not any(field.required for field in added)


@pytest.mark.parametrize("name", ["Phase", "Title", "AutoMode"])
def test_no_value_is_added_that_would_make_a_released_client_drop_a_message(name):
    assert getattr(messages, name) == getattr(released, name)


@pytest.mark.parametrize(
    "line",
    [
        "host --bind ::1 --port 0 --data d --pace 0 --away 1 --max-tables 1 --max-connections 1",
        "host --no-open",
        "join URL --name Ada",
        "watch URL",
        "bot URL --level shark --name Jaws",
        "bot URL --strategy mybot:Tidy",
        "arena ace mybot:Tidy --seats 8 --hands 1 --seed -1 --exchange --json",
        "arena ace sprout --rules scum --compare scout --show 3 --jobs 2",
    ],
)
def test_every_command_line_still_parses(line):
    assert parser().parse_args(line.split()).command == line.split()[0]


async def test_every_route_is_still_served(host):
    table = f"/t/{await wire.create(host.port)}"
    get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    pages = dict.fromkeys(["/", "/rules", "/card", table, f"{table}/watch"], "text/html")
    for path, kind in (pages | {f"{table}/qr.svg": "image/svg+xml"}).items():
        with get(host.url + path) as response:
            assert response.headers.get_content_type() == kind
    with get(f"{host.url}{table}/invite") as invite, get(f"{host.url}/healthz") as health:
        assert json.load(invite).keys() >= {"url", "others", "reachable"}
        assert health.read() == b"ok\n"
