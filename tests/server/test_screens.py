"""A screen with no pass, which a guest lets in by scanning its code."""

import json
import time

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from president_server import limits
from president_server.net.assets import Assets
from president_server.net.gate import Gate
from president_server.net.pages import Pages
from tests.support.host import PASS
from tests.support.inside import KEY, WEB

ASSETS = Assets(WEB)
SITE = "http://table.test"
TV, OTHER = "a" * 48, "b" * 48


class Server:
    def __init__(self, url=None):
        self.pages = Pages(ASSETS, "127.0.0.1", Gate(PASS, 80, url), KEY)

    def ask(self, path, method="POST", origin=SITE, **headers):
        headers |= {"Host": "table.test"} | ({"Origin": origin} if origin else {})
        request = Request(path, Headers(headers), method)
        is_guest = self.pages.gate.admits(request, "192.168.1.30")
        return (self.pages.respond if is_guest else self.pages.respond_to_stranger)(request)

    def poll(self, secret, shown=""):
        return self.ask(f"/pass/{shown}", Authorization=f"Bearer {secret}")

    def offer(self, secret, shown=""):
        return json.loads(self.poll(secret, shown).body)

    def lets_in(self, secret):
        return PASS in self.poll(secret).headers.get("Set-Cookie", "")

    def confirm(self, code, **options):
        return self.ask(f"/screen/{code}", Cookie=f"president.pass={PASS}", **options).status_code


@pytest.fixture
def server():
    return Server()


def wait(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


def test_a_code_lets_in_only_the_screen_that_asked_for_it_and_only_once(server):
    offer = server.offer(TV)
    assert TV not in str(offer)
    assert PASS not in str(offer)
    assert not server.lets_in(TV)
    assert server.confirm(offer["code"]) == 200
    assert server.confirm(offer["code"]) == 410
    assert "Set-Cookie" not in server.poll(OTHER, offer["code"]).headers
    assert not server.lets_in(offer["code"])
    assert [server.lets_in(TV), server.lets_in(TV)] == [True, False]
    assert server.confirm(offer["code"]) == 410


def test_confirming_needs_the_pass_and_our_own_page(server):
    code = server.offer(TV)["code"]
    assert server.ask(f"/screen/{code}").status_code == 403
    assert server.confirm(code, method="GET", origin=None) == 200, "as a link's preview does"
    for origin in (None, "null", "http://chat.test", "http://table.test:1234"):
        assert server.confirm(code, origin=origin) == 405
    assert not server.lets_in(TV)


def test_a_code_that_is_made_up_or_from_before_a_restart_lets_nobody_in(server):
    code = server.offer(TV)["code"]
    altered = [code[:at] + "01"[code[at] == "0"] + code[at + 1 :] for at in range(len(code))]
    for wrong in (*altered, Server().offer(TV)["code"], "x", code + "0"):
        assert server.confirm(wrong) == 410
    assert not server.lets_in(TV)


def test_a_code_is_replaced_well_before_it_goes_stale(server, monkeypatch):
    first, other = server.offer(TV)["code"], server.offer(OTHER)["code"]
    assert server.offer(TV, first) == {}
    wait(monkeypatch, limits.SCREEN_CODE_SECONDS / 2)
    assert server.offer(TV, first)["code"] != first
    assert server.confirm(first) == 200
    assert server.lets_in(TV)
    wait(monkeypatch, limits.SCREEN_CODE_SECONDS / 2)
    assert server.confirm(other) == 410
    assert not server.lets_in(OTHER)


def test_a_crowd_of_strangers_costs_few_drawings_and_spoils_no_code(server, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    code = server.offer(TV)["code"]
    drawn = sum(bool(server.offer(f"{number:048x}")) for number in range(500))
    assert drawn < limits.SCREEN_CODES.burst
    assert server.confirm(code) == 200
    assert server.lets_in(TV)


def test_from_afar_the_code_is_at_the_invitations_address():
    assert Server("https://cards.test").offer(TV)["url"].startswith("https://cards.test/screen/")
