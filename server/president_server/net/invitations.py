"""Invitations: the addresses that lead here from other devices, and their QR codes."""

import io

import segno
from websockets.http11 import Request, Response

from . import addresses
from .assets import Asset
from .gate import Gate
from .responses import json_response, response


class Invitations:
    def __init__(self, bind: str | None, gate: Gate) -> None:
        self._bind = bind
        self._gate = gate
        self._latest_guests_site: str | None = None

    def as_json(self, request: Request, code: str) -> Response:
        (url, *others), reachable = self._links(request, code)
        invite = {"url": url, "others": others, "reachable": reachable}
        return json_response(
            request, invite | {"pass": self._gate.secret, "afar": self._gate.url is not None}
        )

    def as_qr_code(self, request: Request, code: str) -> Response:
        (url, *_), _ = self._links(request, code)
        return response(request, Asset("image/svg+xml", qr_code(url)))

    def by_name(self, request: Request) -> Response:
        """Another way here, for a browser that opens no socket at an IP address."""
        name = addresses.local_name() if addresses.for_others(self._bind) else None
        is_offered = name and not self._gate.is_https(request)
        url = self._gate.link(f"http://{name}:{self._gate.port}") if is_offered else None
        return json_response(request, {"url": url})

    def note_guest(self, request: Request) -> None:
        self._latest_guests_site = self._site_asked_for(request) or self._latest_guests_site

    def guests_site(self, request: Request) -> str:
        """Where guests' browsers hold the pass. A cookie is good for only one of our addresses."""
        return self._gate.url or self._latest_guests_site or self.sites(request)[0][0]

    def sites(self, request: Request | None = None) -> tuple[list[str], bool]:
        """Return them likeliest first, and whether another device can probably open the first."""
        port = self._gate.port
        # An address that has worked for this device is the best guess for the next.
        given = [s for s in (self._gate.url, request and self._site_asked_for(request)) if s]
        # Asked afresh each time, since a laptop can change networks while it hosts.
        found = addresses.for_others(self._bind)
        sites = given + [f"http://{address.host}:{port}" for address in found]
        own = f"http://{addresses.for_this_computer(self._bind)}:{port}"
        reachable = bool(given) or any(address.doubt is None for address in found)
        return list(dict.fromkeys(sites or [own])), reachable

    def _links(self, request: Request, code: str) -> tuple[list[str], bool]:
        sites, reachable = self.sites(request)
        return [self._gate.link(f"{site}/t/{code.upper()}") for site in sites], reachable

    def _site_asked_for(self, request: Request) -> str | None:
        """The address in this browser's bar, unless it is of no use to another device."""
        host = addresses.HOST_HEADER.fullmatch("".join(request.headers.get_all("Host")))
        if not host or addresses.is_local(host[1]):
            return None
        return f"{'https' if self._gate.is_https(request) else 'http'}://{host[0].lower()}"


def qr_code(url: str, mask: int | None = None) -> bytes:
    """As SVG. With no `mask`, all eight are tried, which takes several times as long."""
    image = io.BytesIO()
    segno.make_qr(url, error="m", mask=mask).save(image, kind="svg", light="white", omitsize=True)
    return image.getvalue()
