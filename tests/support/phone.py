"""Another device, for a second network namespace: `phone.py PRINTED_LINK [OTHER_SITE]`.

At each site it is refused everything, and then takes a seat by the invitation's link.
"""

import http.client
import json
import sys
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

PAGES = ["/", "/rules", "/card", "/book", "/by-name", "/too-old", "/language/en", "/nowhere"]
PAGES += ["/screen/00", "/ticket/00", "/pass"]
AT_A_TABLE = ["/t/{}", "/t/{}/watch", "/t/{}/invite", "/t/{}/qr.svg"]
SOCKETS = ["/ws", "/ws/{}", "/owner/links", "/owner/backup", "/owner/ticket"]


def get(site, path, method="GET", **headers):
    connection = http.client.HTTPConnection(site, timeout=30)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read(), response.headers


def socket(site, path, **headers):
    options = {"subprotocols": ["president.v1.json"], "proxy": None, "origin": f"http://{site}"}
    return connect(f"ws://{site}{path}", additional_headers=headers, **options)


def check_refusals(site, code):
    for path in PAGES + [path.format(code) for path in AT_A_TABLE]:
        for headers in ({}, {"Host": "localhost:5454"}, {"X-Forwarded-For": "127.0.0.1"}):
            for method in ("GET", "POST"):
                assert get(site, path, method, **headers)[0] == 403, (path, method, headers)
    for path in SOCKETS:
        try:
            socket(site, path.format(code)).close()
        except InvalidStatus as refusal:
            status = refusal.response.status_code
        else:
            status = 101
        assert status == 403, path
    assert [get(site, path)[0] for path in ("/healthz", "/static/icon.svg")] == [200, 200]


def visit(site, query):
    with socket(site, f"/ws?{query}") as lobby:
        lobby.send(json.dumps({"type": "create", "level": "sprout"}))
        code = next(message for message in map(json.loads, lobby) if "code" in message)["code"]
    check_refusals(site, code)
    link = urlsplit(json.loads(get(site, f"/t/{code}/invite?{query}")[1])["url"])
    _, _, onward = get(link.netloc, f"{link.path}?{link.query}", Accept="text/html")
    cookie = onward["Set-Cookie"].partition(";")[0]
    assert get(link.netloc, onward["Location"], Cookie=cookie)[0] == 200
    with socket(link.netloc, f"/ws/{code}", Cookie=cookie) as table:
        table.send(json.dumps({"type": "join", "name": "Ada"}))
        print("seat", json.loads(table.recv())["seat"])


if __name__ == "__main__":
    for address in sys.argv[1:]:
        visit(urlsplit(address).netloc, urlsplit(sys.argv[1]).query)
