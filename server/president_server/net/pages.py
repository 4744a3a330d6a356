"""Plain HTTP: the table of routes, for the pages, their files, and each table's invitation."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from http import HTTPStatus
from typing import Final, NamedTuple

from websockets.http11 import Request, Response

from .assets import Asset, Assets
from .book import book
from .gate import Gate, typed_pass
from .invitations import Invitations
from .languages import COOKIE
from .responses import LASTING_COOKIE, file, response, text

# The page reads the code, and so a link may bring the end of its sentence with it.
_TABLE: Final = r"(?i)/t/[^/]++(?:/watch)?(?:/?(?:[^\w/%]|%\w\w)+)?"
_OPEN_TO_ALL: Final = Gate()


class Route(NamedTuple):
    path: str
    """A pattern for the whole path, without its query or a slash at its end."""
    answer: Callable[..., Response]
    """It is called with the request, and then the pattern's groups."""
    needs_pass: bool = True


class Pages:
    def __init__(
        self, assets: Assets, bind: str | None, port: int, gate: Gate = _OPEN_TO_ALL
    ) -> None:
        self._assets = assets
        self._port = port
        self.gate = gate
        invitations = Invitations(bind, port, gate)
        self.routes = (
            Route("/healthz", partial(text, words="ok"), needs_pass=False),
            Route("/static/(?:([0-9a-f]{10})/)?(.+)", self._file, needs_pass=False),
            Route("", partial(self._page, name="home.html")),
            Route("/rules", partial(self._page, name="rules.html")),
            Route("/card", partial(self._page, name="card.html")),
            Route("/book", book),
            Route("/too-old", partial(self._page, name="too-old.html")),
            Route("/language/([^/]+)", self._remember_language),
            Route(_TABLE, partial(self._page, name="table.html")),
            Route("/t/([A-Za-z]{4})/invite", invitations.in_words),
            Route(r"/t/([A-Za-z]{4})/qr\.svg", invitations.as_qr_code),
        )

    def respond(self, request: Request) -> Response:
        """Answer someone whom the gate has admitted."""
        if request.method not in ("GET", "HEAD"):
            refusal = text(request, "Only GET and HEAD are served.", HTTPStatus.METHOD_NOT_ALLOWED)
            refusal.headers["Allow"] = "GET, HEAD"
            return refusal
        onward = self.gate.pocket(request, self._port)
        return onward or _answer(request, self.routes) or self._missing(request)

    def respond_to_stranger(self, request: Request) -> Response:
        """Answer someone with no pass, whatever they ask for, a socket included."""
        routes = [route for route in self.routes if not route.needs_pass]
        answer = _answer(request, routes) or self._ask_for_pass(request)
        # This tells our refusal from a proxy's, and an open page that its pass has been replaced.
        answer.headers["WWW-Authenticate"] = "Pass"
        return answer

    def _page(self, request: Request, name: str) -> Response:
        return _translated(request, self._in_its_language(request, name), HTTPStatus.OK)

    def _missing(self, request: Request) -> Response:
        page = self._in_its_language(request, "missing.html")
        return _translated(request, page, HTTPStatus.NOT_FOUND)

    def _ask_for_pass(self, request: Request) -> Response:
        page = self._in_its_language(request, "pass.html")
        if typed := typed_pass(request):
            # On a TV, mending one letter is far less work than typing them all again.
            again = f'value="{escape(typed)}" aria-invalid="true" aria-describedby="wrong"'
            body = page.body.replace(b" hidden>", b">").replace(b'value=""', again.encode())
            page = Asset(page.content_type, body)
        return _translated(request, page, HTTPStatus.FORBIDDEN)

    def _in_its_language(self, request: Request, name: str) -> Asset:
        return self._assets.page(name, self._assets.languages.wanted(request.headers))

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


def _answer(request: Request, routes: Iterable[Route]) -> Response | None:
    # The path is raw, `..` and all, so it is only ever a key: never part of a file's name.
    path = request.path.partition("?")[0].rstrip("/")
    for route in routes:
        if match := re.fullmatch(route.path, path):
            return route.answer(request, *match.groups())
    return None


def _translated(request: Request, page: Asset, status: HTTPStatus) -> Response:
    answer = response(request, page, status)
    answer.headers["Vary"] = "Accept-Language, Cookie"
    return answer
