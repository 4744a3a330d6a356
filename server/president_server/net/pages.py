"""Plain HTTP: the table of routes, for the pages, their files, and each table's invitation."""

import io
import json
import re
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Final, NamedTuple

import segno
from websockets.http11 import Request, Response

from . import addresses
from .assets import Asset, Assets
from .languages import COOKIE
from .responses import LASTING_COOKIE, file, response, text

# The page reads the code, and so a link may bring the end of its sentence with it.
_TABLE: Final = r"(?i)/t/[^/]+(?:/watch)?(?:/?(?:[^\w/%]|%\w\w)+)?"
_HOST: Final = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)


class Route(NamedTuple):
    path: str
    """A pattern for the whole path, without its query or a slash at its end."""
    answer: Callable[..., Response]
    """It is called with the request, and then the pattern's groups."""


class Pages:
    def __init__(self, assets: Assets, bind: str | None, port: int) -> None:
        self._assets = assets
        self._bind = bind
        self._port = port
        self.routes = (
            Route("/healthz", partial(text, words="ok")),
            Route("/static/(?:([0-9a-f]{10})/)?(.+)", self._file),
            Route("", partial(self._page, name="home.html")),
            Route("/rules", partial(self._page, name="rules.html")),
            Route("/card", partial(self._page, name="card.html")),
            Route("/too-old", partial(self._page, name="too-old.html")),
            Route("/language/([^/]+)", self._remember_language),
            Route(_TABLE, partial(self._page, name="table.html")),
            Route(r"/t/([A-Za-z]{4})/(invite|qr\.svg)", self._invitation),
        )

    def respond(self, request: Request) -> Response:
        if request.method not in ("GET", "HEAD"):
            refusal = text(request, "Only GET and HEAD are served.", HTTPStatus.METHOD_NOT_ALLOWED)
            refusal.headers["Allow"] = "GET, HEAD"
            return refusal
        # The path is raw, `..` and all, so it is only ever a key: never part of a file's name.
        path = request.path.partition("?")[0].rstrip("/")
        for route in self.routes:
            if match := re.fullmatch(route.path, path):
                return route.answer(request, *match.groups())
        return self._missing(request)

    def _page(self, request: Request, name: str, status: HTTPStatus = HTTPStatus.OK) -> Response:
        language = self._assets.languages.wanted(request.headers)
        page = response(request, self._assets.page(name, language), status)
        page.headers["Vary"] = "Accept-Language, Cookie"
        return page

    def _missing(self, request: Request) -> Response:
        return self._page(request, "missing.html", HTTPStatus.NOT_FOUND)

    def _file(self, request: Request, version: str | None, name: str) -> Response:
        if name not in self._assets.files:
            return self._missing(request)
        return file(request, self._assets.files[name], for_good=version == self._assets.version)

    def _remember_language(self, request: Request, tag: str) -> Response:
        if tag not in self._assets.languages:
            return self._missing(request)
        done = text(request, "ok")
        done.headers["Set-Cookie"] = f"{COOKIE}={tag}; {LASTING_COOKIE}"
        return done

    def _invitation(self, request: Request, code: str, form: str) -> Response:
        # Asked afresh each time, since a laptop can change networks while it hosts.
        found = addresses.for_others(self._bind)
        sites = [f"http://{address.host}:{self._port}" for address in found]
        reachable = any(address.doubt is None for address in found)
        host = _HOST.fullmatch("".join(request.headers.get_all("Host")))
        if host and not addresses.is_local(host[1]):
            # An address that has worked for this device is the best guess for the next.
            secure = request.headers.get_all("X-Forwarded-Proto") == ["https"]
            sites.insert(0, f"{'https' if secure else 'http'}://{host[0]}")
            reachable = True
        own = f"http://{addresses.for_this_computer(self._bind)}:{self._port}"
        url, *others = dict.fromkeys(f"{site}/t/{code.upper()}" for site in sites or [own])
        if form == "invite":
            invite = {"url": url, "others": others, "reachable": reachable}
            return response(request, Asset("application/json", json.dumps(invite).encode()))
        image = io.BytesIO()
        segno.make_qr(url, error="m").save(image, kind="svg", light="white", omitsize=True)
        return response(request, Asset("image/svg+xml", image.getvalue()))
