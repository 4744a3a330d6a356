"""Who gets in."""

import io
import json
import re
import socket
import sys
from argparse import ArgumentTypeError
from contextlib import ExitStack
from random import Random
from urllib.parse import quote

import pytest
import segno
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus
from websockets.http11 import Request

from president_client import Connection, TableError
from president_server import limits
from president_server.cli.site import read_site
from president_server.net.listener import allow_open_files, open_file_limit
from president_server.secrets import new_pass, read_pass
from president_server.storage.folder import guests_pass, owner_key
from tests.server.test_pages import GATE, fetch, pages_in
from tests.support.host import PRESIDENT, Host, run_president
from tests.support.inside import WEB
from tests.support.terminal import Piped, environment
from tests.support.wire import Wire, hand_over

ROUTES = pages_in(WEB).routes
SITE = "https://cards.test"
BROWSER = ("Accept", "text/html,*/*;q=0.8")
UPGRADE = [
    ("Connection", "Upgrade"),
    ("Upgrade", "websocket"),
    ("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA=="),
    ("Sec-WebSocket-Version", "13"),
    ("Sec-WebSocket-Protocol", "president.v1.json"),
]
NOT_THE_PASS = [new_pass(Random(0)), "", "%ff%00%zz", "-" * 16, "%E6%97%A5" * 16, "a" * 5000]


@pytest.fixture(scope="module")
def gated(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("gated") / "data", "--url", "Cards.Test/")
    yield host
    host.kill()
    assert host.output.endswith("Ctrl-C stops.\n"), "nothing is logged"


def cookie(host):
    return {"additional_headers": {"Cookie": f"president.pass={host.guests_pass}"}}


async def new_table(host, **fields):
    lobby = await Wire.open(host.port, **cookie(host))
    await lobby.send("create", level="sprout", **fields)
    code = (await lobby.next("created"))["code"]
    await lobby.close()
    return code


def refusals(host, path, headers=()):
    yield fetch(host, path, headers=headers)
    for wrong in NOT_THE_PASS:
        yield fetch(host, f"{path}?pass={wrong}", headers=headers)
        yield fetch(host, path, headers=[*headers, ("Cookie", f"president.pass={wrong}")])


def test_with_no_secret_only_the_health_check_and_the_static_files_are_open(gated):
    opened = [re.match(r"/(\w+)", route.path)[1] for route in ROUTES if not route.needs_pass]
    assert opened == ["healthz", "static", "ticket", "pass"]
    assert [fetch(gated, path).status for path in ("/healthz", "/static/icon.svg")] == [200, 200]
    for path in (
        "/nowhere",
        "/ticket/00",
        "/pass",
        "/healthz/../",
        "/ws/../healthz",
        "//static/icon.svg",
    ):
        assert fetch(gated, path).status == 403
    for path in ("/", "/pass", "/screen/00"):
        assert fetch(gated, path, "POST", [("Origin", SITE)]).status == 403


@pytest.mark.parametrize("route", [r for r in ROUTES if r.needs_pass], ids=lambda route: route.path)
@settings(max_examples=3)
@given(data=st.data())
def test_every_other_route_needs_the_pass(gated, route, data):
    in_a_path = st.characters(min_codepoint=33, max_codepoint=126, exclude_characters="?#")
    path = data.draw(st.from_regex(route.path, fullmatch=True, alphabet=in_a_path)) or "/"
    for refusal in refusals(gated, path):
        assert (refusal.status, refusal.headers["Set-Cookie"]) == (403, None)
        assert b'name="pass"' in refusal.body
    assert fetch(gated, f"{path}?pass={gated.guests_pass}").status != 403


@pytest.mark.parametrize("path", ["/t/{}", "/t/{}/invite", "/t/{}/qr.svg", "/ws/{}"])
async def test_a_refusal_is_the_same_whether_or_not_the_table_exists(gated, path):
    def told(code):
        answers = refusals(gated, path.format(code), UPGRADE if "ws" in path else ())
        return [(each.status, each.getheaders(), each.body) for each in answers]

    refused = told(await new_table(gated))
    assert refused == told("AAAA")
    assert {status for status, _, _ in refused} == {403}


def test_a_socket_may_carry_the_pass_in_its_address(gated):
    assert {refusal.status for refusal in refusals(gated, "/ws", UPGRADE)} == {403}
    assert fetch(gated, f"/ws?changes&pass={gated.guests_pass}", headers=UPGRADE).status == 101


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [(SITE, True), ("http://cards.test", False), ("https://chat.test", False)],
)
async def test_with_the_cookie_only_its_own_pages_open_a_socket(gated, origin, allowed):
    """The Host header is not the site's here, as with a tunnel that replaces it."""
    opening = Wire.open(gated.port, origin=origin, **cookie(gated))
    if allowed:
        await (await opening).close()
    else:
        with pytest.raises(InvalidStatus, match="403"):
            await opening


@pytest.mark.parametrize(
    ("asked", "onward"),
    [
        ("/?pass={}", "/"),
        ("/t/KQRB/watch?PASS={}.", "/t/KQRB/watch"),
        ("/rules?rules=scum&pass={}&fbclid=1", "/rules?rules=scum&fbclid=1"),
        ("/t/KQRB?pass={}?fbclid=x", "/t/KQRB?fbclid=x"),
        ("/t/KQRB?utm=chat?pass={}", "/t/KQRB?utm=chat"),
        ("//elsewhere.test/?pass={}", "/elsewhere.test/"),
        ("/\\elsewhere.test?pass={}", "/elsewhere.test"),
    ],
)
def test_a_browser_trades_the_pass_in_its_address_for_a_cookie(gated, asked, onward):
    moved = fetch(gated, asked.format(gated.guests_pass), headers=[BROWSER])
    assert (moved.status, moved.headers["Location"]) == (303, onward)
    assert moved.headers["Referrer-Policy"] == "no-referrer"
    kept, *attributes = moved.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Lax", "Path=/"} < set(attributes)
    assert "Secure" not in attributes
    jar = ("Cookie", f"president.pass.1={NOT_THE_PASS[0]}; {kept}; other=1")
    assert fetch(gated, "/", headers=[BROWSER, jar]).status == 200
    assert fetch(gated, f"/?pass={NOT_THE_PASS[0]}", headers=[BROWSER, jar]).status == 303


@pytest.mark.parametrize("sign", [("X-Forwarded-Proto", "https, http"), ("Host", "cards.test")])
def test_over_https_the_cookie_is_secure(gated, sign):
    moved = fetch(gated, f"/?pass={gated.guests_pass}", headers=[BROWSER, sign])
    assert moved.headers["Set-Cookie"].startswith("__Host-")
    assert moved.headers["Set-Cookie"].endswith("; Secure")


def test_a_wrong_pass_comes_back_in_the_box_as_text(gated):
    page = fetch(gated, "/?pass=" + quote('"><b>k7')).body.decode()
    assert 'value="&quot;&gt;&lt;b&gt;k7"' in page
    assert '"alert" hidden>' not in page
    assert '"alert" hidden>' in fetch(gated, "/").body.decode()


def test_everything_that_invites_carries_the_pass(gated):
    query = f"?pass={gated.guests_pass}"
    link = f"{SITE}/t/KQRB{query}"
    invite = json.loads(fetch(gated, f"/t/kqrb/invite{query}", headers=[("Host", "lan.test")]).body)
    assert invite == {
        "url": link,
        "others": [f"http://lan.test/t/KQRB{query}"],
        "reachable": True,
        "pass": gated.guests_pass,
        "afar": True,
    }
    image = io.BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", light="white", omitsize=True)
    assert fetch(gated, f"/t/KQRB/qr.svg{query}").body == image.getvalue()
    assert f"open {SITE}/{query}\n" in gated.output
    assert f"{gated.url}/{query}#key=" in (gated.data / "owner.html").read_text()


@pytest.mark.parametrize(("query", "lack"), [("", "has no pass"), ("?pass=k7", "not its pass")])
async def test_the_python_client_says_what_it_lacks(gated, query, lack):
    with pytest.raises(TableError, match=lack) as refusal:
        await Connection(f"{gated.url}/t/KQRB{query}").__aenter__()
    assert refusal.value.code == "bad_pass"


async def test_a_terminal_keeps_its_seat_when_the_pass_is_replaced(start_host, tmp_path):
    host = start_host("--invite-only")
    table = f"{host.url}/t/{await new_table(host)}"

    def join():
        link = f"{table}?pass={host.guests_pass.upper()}"
        return Piped.start("join", link, "--name", "Ada", env=environment(tmp_path))

    ada = await join()
    await ada.shows("You are Ada.")
    host.kill()
    (host.data / "pass.txt").unlink()
    host.start()
    await ada.shows("not its pass")
    assert await ada.status() == 1
    again = await join()
    await again.shows("You are Ada.")
    await again.kill()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ([], 200),
        ([("Host", "LOCALHOST:5454")], 200),
        ([("Host", "[::1]:5454")], 200),
        ([("Host", "127.0.0.2")], 200),
        ([("Host", "rebound.test:5454")], 403),
        ([("Host", "localhost.rebound.test")], 403),
        ([("Host", "127.0.0.1.rebound.test")], 403),
        ([("Host", "0.0.0.0:5454")], 403),
        ([("Host", "192.168.1.20:5454")], 403),
        ([("Host", "")], 403),
        ([("Host", "localhost"), ("Host", "rebound.test")], 403),
        ([("Forwarded", "for=127.0.0.1")], 403),
        ([("x-forwarded-for", "127.0.0.1")], 403),
        ([("X-Forwarded-Port", "")], 403),
    ],
    ids=str,
)
def test_with_no_flag_only_this_computer_needs_no_pass(host, headers, status):
    assert fetch(host, "/t/KQRB/invite", headers=headers).status == status
    assert fetch(host, "/ws", headers=[*headers, *UPGRADE]).status == {200: 101, 403: 403}[status]
    assert fetch(host, f"/t/KQRB/invite?pass={host.guests_pass}", headers=headers).status == 200


@pytest.mark.parametrize(
    ("peer", "is_spared"),
    [("::1", True), ("::ffff:127.0.0.1", True), ("::ffff:10.0.0.2", False), ("", False)],
)
def test_saying_localhost_is_not_enough(peer, is_spared):
    assert GATE.admits(Request("/", Headers(Host="localhost")), peer) == is_spared


def test_another_site_cannot_show_the_qr_code_that_this_computer_gets(host):
    assert fetch(host, "/t/KQRB/qr.svg").headers["Cross-Origin-Resource-Policy"] == "same-origin"


@pytest.mark.parametrize(
    "typed",
    [
        "K7Q0-2XV1-9HTA-4WNC",
        "k7qo2xvl9hta4wnc",
        " k7q0 2xvI 9hta 4wnc.\r\n",
        "k7q0\u20132xv1\u20139hta\u200b4wnc",
        "".join(chr(ord(sign) + 0xFEE0) for sign in "k7q0-2xv1-9hta-4wnc"),
        "https://cards.test/t/KQRB?pass=k7q0-2xv1-9hta-4wnc&from=chat",
        "https://cards.test/?from=chat&pass=k7q0-2xv1-9hta-4wnc?fbclid=x",
        "k7q0-2xv1-9hta-4wnc?fbclid=x",
        "Pass: k7q0-2xv1-9hta-4wnc",
    ],
)
def test_the_pass_is_read_as_people_type_it(typed):
    assert read_pass(typed) == "k7q0-2xv1-9hta-4wnc"


def test_the_pass_has_80_bits_and_lasts_until_its_file_is_deleted(tmp_path):
    drawn = [new_pass(Random(seed)).replace("-", "") for seed in range(500)]
    assert [len(set(signs)) for signs in zip(*drawn, strict=True)] == [32] * 16
    first = guests_pass(tmp_path)
    assert guests_pass(tmp_path) == first
    (tmp_path / "pass.txt").unlink()
    assert guests_pass(tmp_path) != first


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(("name", "read"), [("pass.txt", guests_pass), ("owner.key", owner_key)])
def test_a_secret_outlasts_being_saved_by_an_editor(tmp_path, name, read, encoding):
    first = read(tmp_path)
    (tmp_path / name).write_text(f"{first} \r\n\r\n", encoding=encoding)
    assert read(tmp_path) == first


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        ("cards.example.com", "https://cards.example.com"),
        (" HTTPS://Cards.Example.COM:443/\n", "https://cards.example.com"),
        ("<cards.example.com:8443/>", "https://cards.example.com:8443"),
        ("http://192.168.1.20:80", "http://192.168.1.20"),
        ("https:/cards.example.com", "https://cards.example.com"),
        ("https//cards.example.com", "https://cards.example.com"),
        ("HTTP:\\\\cards.example.com", "http://cards.example.com"),
        ("[::1]:8443", "https://[::1]:8443"),
        ("würfel.example.", "https://xn--wrfel-kva.example"),
    ],
)
def test_an_address_for_url_is_read_as_people_type_it(typed, site):
    assert read_site(typed) == site


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "a b",
        "a..b",
        "a:99999",
        "a:0",
        "[::1",
        "me@a",
        "ftp://a",
        "a/?pass=1",
        "\x1b[2J",
        "5454",
        ":5454",
        "0.0.0.0",
        "http://0.0.0.0:5454",
        "[::]",
        "192.168.1",
        "192.168.1.256",
        "https://",
    ],
)
def test_any_other_address_is_refused_in_one_line(typed):
    with pytest.raises(ArgumentTypeError) as refusal:
        read_site(typed)
    assert str(refusal.value).isprintable()


def test_an_address_with_a_path_is_refused_with_the_reason():
    result = run_president("host", "--url", "example.com/president/")
    assert result.returncode == 2
    assert "has a path" in result.stderr
    assert "a name or a port of its own, such as https://example.com\n" in result.stderr


def with_open_files(limit):
    return ["sh", "-c", f'ulimit -n {limit}; exec "$@"', "sh", *PRESIDENT]


@pytest.mark.parametrize("files", [None, 256], ids=["as many files as it likes", "few files"])
async def test_a_crowd_with_no_pass_keeps_no_guest_out_and_is_not_logged(start_host, files):
    crowd = limits.STRANGERS + 100
    allow_open_files(2 * crowd)
    if open_file_limit() < 2 * crowd or (files and sys.platform == "win32"):
        pytest.skip("needs POSIX's limit on open files, and a high one")
    command = with_open_files(files) if files else PRESIDENT
    host = start_host("--invite-only", "--max-connections", 2, command=command)
    sent = [b"", b"GET /ws HTTP/1.1\r\nHost: a", b"GET / HTTP/1.1\r\n\r\n", b"\x16\x03\x01\r\n\r\n"]
    with ExitStack() as held:
        for number in range(crowd):
            stranger = held.enter_context(socket.create_connection(("127.0.0.1", host.port), 30))
            stranger.sendall(sent[number % 2 if number > 20 else number % 4])
            if number % 50 == 0:  # So that they do not outrun the listener's queue.
                assert fetch(host, "/healthz").status == 200
        ada = await Wire.open(host.port, await new_table(host), **cookie(host))
        await (await ada.hello("join", name="Ada")).play_until(hand_over(1))
        assert fetch(host, f"/?pass={host.guests_pass}").status == 200
    host.kill()
    assert host.output.endswith("Ctrl-C stops.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second address on loopback")
def test_a_crowd_pushes_out_its_own_and_not_a_slow_guest(start_host):
    host = start_host("--invite-only", command=with_open_files(128))
    server = ("127.0.0.1", host.port)
    with ExitStack() as held:
        guest = held.enter_context(socket.create_connection(server, 30))
        crowd = [socket.create_connection(server, 30, ("127.0.0.2", 0)) for _ in range(70)]
        for stranger in crowd:
            held.enter_context(stranger)
        assert crowd[0].recv(1) == b""
        guest.sendall(f"GET /?pass={host.guests_pass} HTTP/1.1\r\n\r\n".encode())
        assert guest.recv(12) == b"HTTP/1.1 200"


def test_an_endless_request_with_no_pass_is_dropped(gated):
    with pytest.raises(ConnectionError):
        fetch(gated, "/", headers=[("Cookie", "a=" + "x" * (limits.STRANGER_BYTES // 2))] * 3)
    assert fetch(gated, "/", headers=[("Cookie", "a=" + "x" * 60_000)]).status == 403
