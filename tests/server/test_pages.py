import gzip
import http.client
import io
import json
import re

import pytest
import segno
from ifaddr import IP, Adapter
from websockets.datastructures import Headers
from websockets.http11 import Request

from president_server.cli.banner import banner
from president_server.net import addresses
from president_server.net.assets import Assets
from president_server.net.gate import Gate
from president_server.net.pages import Pages
from tests.support.host import PASS

GATE = Gate(PASS, 5454)


def pages_in(folder, bind=None):
    return Pages(Assets(folder), bind, GATE, "no key")


def fetch(host, path, method="GET", headers=()):
    connection = http.client.HTTPConnection("127.0.0.1", host.port, timeout=30)
    named = "Host" in dict(headers)
    connection.putrequest(method, path, skip_host=named, skip_accept_encoding=True)
    for header in headers:
        connection.putheader(*header)
    connection.endheaders()
    with connection.getresponse() as response:
        response.body = response.read()
    return response


@pytest.mark.parametrize("path", ["/", "/?from=qr", "/t/KQRB", "/t/kqrb/watch/", "/rules", "/card"])
def test_each_page_and_all_its_files_are_served_under_a_strict_policy(host, path):
    page = fetch(host, path)
    assert (page.status, page.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert re.search(r'"og:description" content="[^"{]{30,}"', page.body.decode())
    files = re.findall(r'"(/static/[^"]+)"', page.body.decode())
    assert files
    for file in files:
        response = fetch(host, file)
        assert (response.status, "immutable" in response.headers["Cache-Control"]) == (200, True)
        assert file.endswith(".js") == ("javascript" in response.headers["Content-Type"])


@pytest.mark.parametrize(
    "path", ["/nowhere", "/static/../__init__.py", "/static/%2e%2e/py.typed", "/static/", "//"]
)
def test_nothing_but_the_web_folder_is_served(host, path):
    assert fetch(host, path).status == (200 if path == "//" else 404)


def test_methods_compression_and_awkward_headers(host):
    page, head = fetch(host, "/"), fetch(host, "/", "HEAD")
    assert (head.status, head.body, head.headers["Content-Length"]) == (
        200,
        b"",
        str(len(page.body)),
    )
    assert fetch(host, "/", "POST").status == 405
    health = fetch(host, "/healthz")
    assert health.body == b"ok\n"
    assert "WWW-Authenticate" in health.headers, "a page that names no version is to reload"
    repeated = [("Accept-Encoding", "br"), ("Accept-Encoding", "GZip")]
    assert gzip.decompress(fetch(host, "/", headers=repeated).body) == page.body
    assert fetch(host, "/", headers=[("Cookie", "other=" + "x" * 30_000)]).status == 200


@pytest.mark.parametrize(
    ("asked", "status", "sent", "body"),
    [
        (None, 200, None, b"0123456789"),
        ("bytes=0-1", 206, "bytes 0-1/10", b"01"),
        ("bytes=0-", 206, "bytes 0-9/10", b"0123456789"),
        ("Bytes=8-99", 206, "bytes 8-9/10", b"89"),
        ("bytes=-3", 206, "bytes 7-9/10", b"789"),
        ("bytes=-99", 206, "bytes 0-9/10", b"0123456789"),
        ("bytes=10-", 416, "bytes */10", b"No such bytes.\n"),
        ("bytes=-0", 416, "bytes */10", b"No such bytes.\n"),
        ("bytes=-", 200, None, b"0123456789"),
        ("bytes=0-1,4-5", 200, None, b"0123456789"),
        pytest.param("bytes=0-" + "9" * 5000, 200, None, b"0123456789", id="endless"),
    ],
)
def test_a_clip_comes_as_it_is_in_the_range_that_is_asked_for(tmp_path, asked, status, sent, body):
    (tmp_path / "clip.mp4").write_bytes(b"0123456789")
    headers = Headers({"Accept-Encoding": "gzip"} | ({"Range": asked} if asked else {}))
    got = pages_in(tmp_path).respond(Request("/static/clip.mp4", headers))
    assert (got.status_code, got.headers.get("Content-Range"), got.body) == (status, sent, body)
    assert (got.headers["Accept-Ranges"], got.headers["Content-Length"]) == (
        "bytes",
        str(len(body)),
    )
    assert (got.headers["Content-Type"] == "video/mp4") == (status != 416)


def write_catalogues(folder, **catalogues):
    (folder / "locales").mkdir()
    for tag, catalogue in catalogues.items():
        (folder / f"locales/{tag.replace('_', '-')}.json").write_text(json.dumps(catalogue))


@pytest.mark.parametrize(
    ("accepted", "cookie", "language"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "", "es"),
        ("nl, en;q=0.5, PT;q=0.7", "", "pt-BR"),
        ("es;Q=0.1, pt;q=0.9", "", "pt-BR"),
        ("es ; q = 0.1, pt;q=.2", "", "pt-BR"),
        ("es;q=0, nl", "", "en"),
        ("*;q=nonsense,,", "", "en"),
        ("es", "other=1; president.language=pt-BR", "pt-BR"),
        ("es", "president.language=nl", "es"),
    ],
)
def test_a_page_comes_in_the_language_that_the_device_wants(tmp_path, accepted, cookie, language):
    write_catalogues(tmp_path, en={}, es={}, pt_BR={})
    (tmp_path / "home.html").write_text('<html lang="en">')
    headers = Headers({"Accept-Language": accepted, "Cookie": cookie})
    page = pages_in(tmp_path).respond(Request("/", headers))
    assert page.body.decode() == f'<html lang="{language}">'


def test_sentences_stay_text_and_english_fills_the_gaps(tmp_path):
    write_catalogues(tmp_path, en={"a": {"b": "B", "c": "C"}}, es={"a": {"b": '</script>"'}})
    script = '<script type="module" src="/static/a.js"></script>'
    (tmp_path / "page.html").write_text("{{a.b}} {{a.c}}" + script + "</body>")
    html = Assets(tmp_path).page("page.html", "es").body.decode()
    assert html.startswith("&lt;/script&gt;&quot; C")
    sentences = json.loads(re.search(r'id="catalogue">(.*?)</script>', html)[1])
    assert (sentences["a.b"], sentences["a.c"]) == ('</script>"', "C")


def test_a_stylesheet_comes_with_its_imports_and_still_finds_their_pictures(tmp_path):
    (tmp_path / "css/deep").mkdir(parents=True)
    write_catalogues(tmp_path, en={})
    (tmp_path / "css/a.css").write_text('@import "deep/b.css";a{}')
    (tmp_path / "css/deep/b.css").write_text('@import "../c.css";url("../../b.png")')
    (tmp_path / "css/c.css").write_text('url("#mark")')
    assert Assets(tmp_path).files["css/a.css"].body == b'url("#mark")url("../b.png")a{}'


def test_a_page_preloads_what_its_modules_import(tmp_path):
    (tmp_path / "js").mkdir()
    write_catalogues(tmp_path, en={})
    (tmp_path / "page.html").write_text(
        '<script type="module" src="/static/js/a.js"></script>'
        '<template><link rel="modulepreload" href="/static/js/lazy.js"></template>'
    )
    (tmp_path / "js/lazy.js").write_text('import "../b.js";\nimport "./more.js";\n')
    (tmp_path / "js/a.js").write_text('import {\n  b,\n} from "../b.js";\nimport("./lazy.js");\n')
    (tmp_path / "b.js").write_text('import "./js/a.js";\nexport { c } from "./c.js";\n')
    assets = Assets(tmp_path)
    parts = assets.page("page.html", "en").body.decode().split("<template>")
    preloaded = [re.findall(r'preload" href="/static/\w+/(.+?)"', part) for part in parts]
    assert preloaded == [["b.js", "c.js"], ["js/lazy.js", "js/more.js"]]
    (tmp_path / "b.js").write_text("")
    assert Assets(tmp_path).version != assets.version


def adapters(**addresses):
    return [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]


@pytest.mark.parametrize(
    "names",
    [
        ("wlp3s0", "enp0s31f6", "tun0", "docker0"),
        ("en0", "en7", "utun3", "bridge100"),
        (
            "Intel(R) Wi-Fi 6 AX201 160MHz",
            "Realtek PCIe GbE Family Controller",
            "WireGuard Tunnel",
            "Microsoft Wi-Fi Direct Virtual Adapter",
        ),
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_wifi_comes_before_a_cable_a_vpn_and_a_bridge(names):
    ips = ["172.20.10.2", "10.0.0.5", "10.8.0.2", "192.168.64.1"]
    found = adapters(lo="127.0.0.1", **dict(reversed(list(zip(names, ips, strict=True)))))
    ranked = [address.host for address in addresses.ranked(found)]
    assert (ranked[:2], sorted(ranked[2:])) == (ips[:2], ips[2:])


@pytest.mark.parametrize(
    ("bind", "host", "url", "reachable"),
    [
        (None, "localhost:5454", "http://192.168.1.20:5454", True),
        (None, "[::1]:5454", "http://192.168.1.20:5454", True),
        ("0.0.0.0", "0.0.0.0:5454", "http://192.168.1.20:5454", True),
        (None, '"><script>', "http://192.168.1.20:5454", True),
        (None, "laptop.test:8080", "http://laptop.test:8080", True),
        ("10.8.0.2", "localhost:5454", "http://10.8.0.2:5454", True),
        ("127.0.0.1", "localhost:5454", "http://127.0.0.1:5454", False),
    ],
)
def test_the_invitation_carries_an_address_for_other_devices(
    tmp_path, monkeypatch, bind, host, url, reachable
):
    found = adapters(tun0="10.8.0.2", wlan0="192.168.1.20")
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    pages = pages_in(tmp_path, bind)
    invite = json.loads(pages.respond(Request("/t/kqrb/invite", Headers(Host=host))).body)
    assert (invite["url"], invite["reachable"]) == (f"{url}/t/KQRB?pass={PASS}", reachable)
    assert (f"http://10.8.0.2:5454/t/KQRB?pass={PASS}" in invite["others"]) == (
        bind in (None, "0.0.0.0")
    )
    image = io.BytesIO()
    segno.make_qr(invite["url"], error="m").save(image, kind="svg", light="white", omitsize=True)
    assert pages.respond(Request("/t/KQRB/qr.svg", Headers(Host=host))).body == image.getvalue()


@pytest.mark.parametrize(
    ("only", "cause"),
    [
        ({"wlan0": "169.254.7.9"}, "No router"),
        ({"Realtek PCIe GbE Family Controller": "169.254.0.1"}, "No router"),
        ({"en0": "192.0.0.2"}, "IPv6"),
        ({"clat": "192.0.0.4"}, "IPv6"),
        ({"eth0": "172.17.0.2"}, "container"),
        ({"eth0": "10.88.0.7"}, "container"),
        ({"docker0": "172.17.0.1", "br-5f2": "172.18.0.1"}, "container"),
    ],
)
def test_an_address_that_phones_cannot_reach_is_warned_of_and_comes_last(
    tmp_path, monkeypatch, only, cause
):
    def told(found, bind=None):
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters(**found))
        request = Request("/t/KQRB/invite", Headers(Host="localhost:5454"))
        invite = json.loads(pages_in(tmp_path, bind).respond(request).body)
        text = banner(addresses.for_others(bind), "http://localhost:5454", 0, [], GATE)
        return invite["reachable"], [line for line in text.splitlines() if "Warning" in line]

    for bind in (None, next(iter(only.values()))):
        reachable, (warning,) = told(only, bind)
        assert not reachable
        assert cause in warning
    assert told(only | {"wlp2s0": "172.17.5.5"}) == (True, [])
    assert told(only | {"enp1s0": "192.168.1.20"}) == (True, [])
