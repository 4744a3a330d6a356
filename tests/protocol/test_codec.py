import json
import tracemalloc
from string import printable

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from president_protocol import messages as m
from president_protocol.cards import PACK
from president_protocol.codec import JSON, MSGPACK, BadMessage

DUMPS = {JSON: json.dumps, MSGPACK: msgpack.packb}
both = pytest.mark.parametrize("codec", DUMPS, ids=["json", "msgpack"])

REQUESTS = [
    m.Create("shark", 8, bots_only=True, speed="fast"),
    m.Create("sprout"),
    m.Own("key"),
    m.Ping(),
    m.Join("Zoë 🦊 <b>", "token", "key"),
    m.Watch(),
    m.Claim("Ada"),
    m.Leave(),
    m.Deal(1),
    m.Play(2, ("7C", "7H")),
    m.Pass(3),
    m.Give(4, ("X1",)),
    m.Auto(on=True),
    m.Pause(on=False),
    m.Cover(7),
    m.Configure(3, "ace", "slow", locked=True),
    m.Arrange((2, 0, 1)),
    m.Remove("Bo"),
    m.Admit("Cy", allow=True),
    m.Configure(rules=("match", "revolution"), hints=False, timer=30, last_hand=4),
    m.Join("Ada", attempt="a" * 22),
    m.Rename("Di"),
    m.Close(),
    m.Continue(afresh=True),
    m.Hall(before=9, most=1),
    m.Hurry(),
    m.React("clap"),
    m.Recall(),
    m.Replay(3),
    m.Hint(5),
    m.Review(3),
    m.Retry(3, 41),
    m.TakeBack(2, ref=6),
    m.Shift("Bo", -1),
    m.Start(),
    m.Configure(title_names={"loser": "Scullion"}),
]
VIEW = m.View(
    phase="play",
    hand_no=2,
    seat=0,
    hand=("3C", "X2"),
    pile=(m.PileEntry(2, ("9D",)),),
    counts=(2, 5, 0),
    passed=(False, True, False),
    order=(2,),
    titles=("loser", "neutral", "president"),
    dealer=0,
    turn=0,
    ask=m.PlayAsk(9, (m.Option("X", 1, ("X2",)),), can_pass=True),
    asked=(0,),
    rules=(),
    reversed=False,
    ranks="3456789TJQKA2X",
)
EVENTS = (
    m.Dealt(2, 0),
    m.Gave(0, 2, 2, None),
    m.Played(2, ("9D",)),
    m.Discarded(2, ("4Cb",)),
    m.Passed(1),
    m.Finished(2, 1),
    m.Cleared(2, 0),
    m.Revolution(2, reversed=True),
    m.Skipped(0),
    m.Demoted(1, 3, "clean_finish"),
    m.Ended((2, 1, 0)),
    m.TookBack(1),
)
REPLIES = [
    m.Tables((m.Listing("KQRB", "ace", 5, 2, "over", names=("Ada",), used=60),)),
    m.Created("KQRB"),
    m.Welcome("KQRB", None, None),
    m.Roster("ace", None, 1, ("Bo",), (m.RosterSeat("Ada", False, "covering", False),)),
    m.Update(8, EVENTS, VIEW, history=EVENTS),
    m.Error("illegal_move", "No.", "too_low"),
    m.Pong(),
    m.Changed((m.Listing("KQRB", "ace", 5, 2, "over"),), gone=("BRQK",)),
    m.Renamed("Ada", "Di"),
    m.Evenings((m.Evening(1, 8, None, (m.Player("Ada", bot=False),), kept=True),)),
    m.News("host_lent", "Bo", "Di"),
    m.Reacted(1, "clap"),
    m.Cheered("Di", "clap"),
    m.Pong(ref=6),
    m.Results(
        (m.Result(2, ("Ada", "Bo", "Cy"), (2, 1, 0), ("match",)),),
        (m.Player("Ada", False, m.Award("piles", 3)),),
    ),
    m.Record(2, (), ("Ada", "Bo", "Cy"), (None,) * 3, 0, (("3C",), ("4C",), ("9D",)), EVENTS),
    m.Advice(9, ()),
    m.Verdict(2, (m.Judgement(8, ("9D",), (), 0.25, "split", {"rank": "9", "count": 3}),)),
    m.Retried("BRQK", "token"),
]


def plain(message):
    return json.loads(JSON.encode(message))


def test_the_samples_cover_every_message():
    assert {type(message) for message in REQUESTS} == set(m.ClientMessage.__args__)
    assert {type(message) for message in REPLIES} == set(m.ServerMessage.__args__)
    assert {type(event) for event in EVENTS} == set(m.Event.__args__)


@both
def test_every_message_survives_a_round_trip(codec):
    assert [codec.decode_client(codec.encode(message)) for message in REQUESTS] == REQUESTS
    assert [codec.decode_server(codec.encode(message)) for message in REPLIES] == REPLIES


def test_both_encodings_carry_the_same_maps():
    for message in REQUESTS + REPLIES:
        assert msgpack.unpackb(MSGPACK.encode(message)) == plain(message)


def test_null_is_sent_where_the_protocol_says_null_and_optional_fields_are_left_out():
    assert plain(m.Error("no_table", "No.")) == {
        "type": "error",
        "code": "no_table",
        "message": "No.",
    }
    assert plain(m.Welcome("KQRB", None, None))["token"] is None
    update = plain(m.Update(8, EVENTS, VIEW))
    assert "history" not in update
    assert update["events"][1] == {"type": "gave", "seat": 0, "to": 2, "count": 2, "cards": None}
    assert update["view"]["ask"] == {
        "kind": "play",
        "id": 9,
        "plays": [{"rank": "X", "count": 1, "cards": ["X2"]}],
        "can_pass": True,
    }


def test_secrets_stay_out_of_reprs():
    assert "hush" not in repr(
        [m.Join("A", "hush", "hush"), m.Welcome("K", 0, "hush"), m.Own("hush")]
    )


@both
@pytest.mark.parametrize(
    "data",
    [
        None,
        [],
        {},
        {"type": "shuffle"},
        {"type": ["ping"]},
        {"type": "pass"},
        *({"type": "pass", "ask": ask} for ask in ("1", True, 1.0, None, [1], 2**53)),
        *({"type": "auto", "on": on} for on in (1, "true", None)),
        *({"type": "play", "ask": 1, "cards": cards} for cards in ("3C", ["3c"], [3], [["3C"]])),
        *({"type": "create", "level": "ace", "seats": seats} for seats in (2, 13, "4", True)),
        {"type": "create", "level": "wizard"},
        {"type": "join", "name": 7},
        {"type": "join", "name": "Ada", "token": 7},
        {"type": "ping", "padding": [0] * 257},
        {"type": "ping", "padding": json.loads("[" * 16 + "]" * 16)},
    ],
    ids=lambda data: str(data)[:60],
)
def test_nothing_is_coerced(codec, data):
    with pytest.raises(BadMessage):
        codec.decode_client(DUMPS[codec](data))


@pytest.mark.parametrize(
    ("codec", "frame"),
    [
        (JSON, '{"type": "pass", "ask": NaN}'),
        (JSON, '{"type": "pass", "ask": 1e999}'),
        (JSON, '{"type": "pass", "ask": ' + "9" * 5000 + "}"),
        (JSON, '{"type": "join", "name": "\\ud800"}'),
        (JSON, "[" * 16000),
        (JSON, b'{"type": "ping"}'),
        (MSGPACK, '{"type": "ping"}'),
        (MSGPACK, b"\xdc\x0f\xff" * 1365),
        (MSGPACK, b"\xdc\x01\x00" * 5000),
        (MSGPACK, b"\x91" * 16000),
        (MSGPACK, b"\x81\x90\x01"),
        (MSGPACK, msgpack.packb({b"type": "ping"})),
        (MSGPACK, msgpack.packb({"type": "join", "name": b"Ada"})),
        (MSGPACK, msgpack.packb({"type": "join", "name": msgpack.ExtType(1, b"x")})),
        (MSGPACK, msgpack.packb({"type": "ping", "at": msgpack.Timestamp(1)})),
        (MSGPACK, msgpack.packb({"type": "play", "ask": 1, "cards": msgpack.ExtType(1, b"")})),
        (MSGPACK, b"\x81\x80\x01"),
        (MSGPACK, b"\x81\xa4type\xa3\xed\xa0\x80"),
        (MSGPACK, b"\xc7\x0c\xff" + b"\x00" * 4 + b"\x7f" * 8),
        (MSGPACK, b"\xdd\x7f\xff\xff\xff"),
        (MSGPACK, msgpack.packb({"type": "ping"}) + b"\x00"),
    ],
    ids=lambda value: "" if value in DUMPS else repr(value[:30]),
)
def test_frames_that_trip_the_parsers_are_bad_messages(codec, frame):
    assert outcome(codec, frame) is None


@both
def test_only_requests_are_held_to_256_items(codec):
    assert codec.decode_client(DUMPS[codec]({"type": "ping", "padding": [0] * 256})) == m.Ping()
    with pytest.raises(BadMessage, match="256 items"):
        codec.decode_client(DUMPS[codec]({"type": "ping", "padding": [0] * 257}))
    long_hand = m.Update(8, (), VIEW, history=EVENTS * 100)
    assert codec.decode_server(codec.encode(long_hand)) == long_hand


def test_an_error_is_short_and_names_the_field():
    with pytest.raises(BadMessage, match=r"`play` message .* `\$.cards\[0\]`"):
        JSON.decode_client('{"type": "play", "ask": 1, "cards": ["3C\\n"]}')
    with pytest.raises(BadMessage) as caught:
        JSON.decode_client(json.dumps({"type": "create", "level": "\x1b" * 2000}))
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 300


def test_a_card_is_exactly_one_of_the_pack():
    spellings = [rank + suit for rank in printable for suit in printable]
    frames = {card: json.dumps({"type": "play", "ask": 1, "cards": [card]}) for card in spellings}
    assert {card for card, frame in frames.items() if outcome(JSON, frame)} == set(PACK)


@both
def test_the_server_ignores_unknown_fields_and_takes_null_for_optional_ones(codec):
    frame = DUMPS[codec]({"type": "join", "name": "Ada", "token": None, "hat": {"size": [7.5]}})
    assert codec.decode_client(frame) == m.Join("Ada")


@both
def test_a_client_tolerates_what_a_later_server_may_add(codec):
    def read(data):
        return codec.decode_server(DUMPS[codec](data))

    update = plain(m.Update(8, (m.Passed(1),), VIEW)) | {"weather": "fine"}
    update["events"].insert(0, {"type": "sneezed"})
    update["view"]["ask"] = {"kind": "bet", "id": 9}
    assert (read(update).events, read(update).view.ask) == ((m.Passed(1),), None)
    assert read({"type": "chat"}) is None
    assert read({"type": "error", "code": "new", "message": "Hm."}).code == "new"
    assert read(plain(REPLIES[3]) | {"level": "wizard"}).level == "wizard"


def outcome(codec, frame):
    """Decode a frame within bounded memory. Any exception but `BadMessage` fails the test."""
    tracemalloc.start()
    try:
        message = codec.decode_client(frame)
    except BadMessage:
        message = None
    finally:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 4_000_000
    if message is not None:
        # What is accepted may be passed on, so it must be sendable in both encodings.
        assert MSGPACK.decode_client(MSGPACK.encode(message)) == message
        assert JSON.encode(message).encode()
    return message


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=8,
)
SPLICES = st.lists(
    st.tuples(st.integers(0, 80), st.integers(0, 3), st.binary(max_size=4), st.integers(1, 900)),
    min_size=1,
    max_size=4,
)


@both
@settings(max_examples=300)
@given(frame=st.binary(max_size=64) | st.text(max_size=64))
def test_any_random_frame_is_a_message_or_a_bad_message(codec, frame):
    assert isinstance(outcome(codec, frame), m.ClientMessage | None)


@both
@settings(max_examples=400)
@given(message=st.sampled_from(REQUESTS), splices=SPLICES)
def test_so_is_a_real_frame_with_its_bytes_changed(codec, message, splices):
    frame = codec.encode(message)
    frame = frame.encode() if codec is JSON else frame
    for at, cut, patch, times in splices:
        frame = frame[:at] + patch * times + frame[at + cut :]
    frame = frame.decode(errors="replace") if codec is JSON else frame
    assert isinstance(outcome(codec, frame), m.ClientMessage | None)


@both
@settings(max_examples=200)
@given(message=st.sampled_from(REQUESTS), position=st.integers(0, 4), value=VALUES)
def test_so_is_a_real_frame_with_a_value_changed(codec, message, position, value):
    data = plain(message)
    data[list(data)[position % len(data)]] = value
    assert isinstance(outcome(codec, DUMPS[codec](data)), m.ClientMessage | None)
