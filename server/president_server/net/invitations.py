"""A table's invitation: the addresses that lead to it, and the QR code of the likeliest."""

import io
import json
import re
from typing import Final

import segno
from attrs import frozen
from websockets.http11 import Request, Response

from . import addresses
from .assets import Asset
from .gate import Gate
from .responses import response

_HOST: Final = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)


@frozen
class Invitations:
    _bind: str | None
    _port: int
    _gate: Gate

    def in_words(self, request: Request, code: str) -> Response:
        (url, *others), reachable = self._links(request, code)
        invite: dict[str, object] = {"url": url, "others": others, "reachable": reachable}
        if self._gate.secret:
            invite |= {"pass": self._gate.secret, "afar": self._gate.url is not None}
        return response(request, Asset("application/json", json.dumps(invite).encode()))

    def as_qr_code(self, request: Request, code: str) -> Response:
        (url, *_), _ = self._links(request, code)
        image = io.BytesIO()
        segno.make_qr(url, error="m").save(image, kind="svg", light="white", omitsize=True)
        return response(request, Asset("image/svg+xml", image.getvalue()))

    def _links(self, request: Request, code: str) -> tuple[list[str], bool]:
        """Return them likeliest first, and whether another device can probably open the first."""
        gate = self._gate
        given = [gate.url] if gate.url else []
        host = _HOST.fullmatch("".join(request.headers.get_all("Host")))
        if host and not addresses.is_local(host[1]):
            # An address that has worked for this device is the best guess for the next.
            given.append(f"{'https' if gate.is_https(request) else 'http'}://{host[0].lower()}")
        # Asked afresh each time, since a laptop can change networks while it hosts.
        found = addresses.for_others(self._bind)
        sites = given + [f"http://{address.host}:{self._port}" for address in found]
        own = f"http://{addresses.for_this_computer(self._bind)}:{self._port}"
        links = [gate.link(f"{site}/t/{code.upper()}") for site in dict.fromkeys(sites or [own])]
        return links, bool(given) or any(address.doubt is None for address in found)
