"""Plain HTTP: the table of routes, for the pages, their files, and the ways to get the pass."""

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
from .owner import Tickets
from .responses import LASTING_COOKIE, file, redirect, response, text
from .screens import Screens

# A link from a chat may end in its sentence's punctuation. The page reads the code itself.
_TABLE: Final = r"(?i)/t/[^/]++(?:/watch)?(?:/?(?:[^\w/%]|%\w\w)+)?"


class Route(NamedTuple):
    path: str
    """A pattern for the whole path, without its query or a slash at its end."""
    answer: Callable[..., Response | None]
    """It is called with the request, and then the pattern's groups. None leaves it to the rest."""
    needs_pass: bool = True
    is_post: bool = False
    """A POST is taken only from our own pages."""


class Pages:
    def __init__(self, assets: Assets, bind: str | None, gate: Gate, owner_key: str) -> None:
        self._assets = assets
        self.gate = gate
        self.invitations = invitations = Invitations(bind, gate)
        self.tickets = Tickets(owner_key, gate)
        screens = Screens(gate, invitations)
        self.routes = (
            Route("/healthz", self._health, needs_pass=False),
            Route("/static/(?:([0-9a-f]{10})/)?(.+)", self._file, needs_pass=False),
            # Each of these two has a secret of its own, without which it does not answer.
            Route("/ticket/([0-9a-f]+)", self.tickets.redeem, needs_pass=False),
            Route("/pass(?:/([0-9a-f]+))?", screens.poll, needs_pass=False, is_post=True),
            Route("/ticket/[0-9a-f]+", partial(redirect, location="/")),
            Route("/screen/[^/]+", partial(self._page, name="screen.html")),
            Route("/screen/([^/]+)(?:/([A-Z]{4}))?", screens.confirm, is_post=True),
            Route("", partial(self._page, name="home.html")),
            Route("/rules", partial(self._page, name="rules.html")),
            Route("/card", partial(self._page, name="card.html")),
            Route("/book", book),
            Route("/by-name", invitations.by_name),
            Route("/too-old", partial(self._page, name="too-old.html")),
            Route("/language/([^/]+)", self._remember_language),
            Route(_TABLE, partial(self._page, name="table.html")),
            Route("/t/([A-Za-z]{4})/invite", invitations.as_json),
            Route(r"/t/([A-Za-z]{4})/qr\.svg", invitations.as_qr_code),
        )

    def respond(self, request: Request) -> Response:
        """Answer someone whom the gate has admitted."""
        self.invitations.note_guest(request)
        if request.method in ("GET", "HEAD"):
            onward = self.gate.move_pass_to_cookie(request)
            return onward or self._answer(request, self.routes) or self._missing(request)
        if answer := self._answer(request, self.routes):
            return answer
        refusal = text(request, "That method is not served here.", HTTPStatus.METHOD_NOT_ALLOWED)
        refusal.headers["Allow"] = "GET, HEAD"
        return refusal

    def respond_to_stranger(self, request: Request) -> Response:
        """Answer someone with no pass, whatever they ask for, a socket included."""
        routes = [route for route in self.routes if not route.needs_pass]
        answer = self._answer(request, routes) or self._ask_for_pass(request)
        return _challenging(answer)

    def _answer(self, request: Request, routes: Iterable[Route]) -> Response | None:
        is_post = request.method == "POST" and self.gate.is_from_our_page(request)
        if not is_post and request.method not in ("GET", "HEAD"):
            return None
        # The path is raw, `..` and all, so it is only ever a key: never part of a file's name.
        path = request.path.partition("?")[0].rstrip("/")
        for route in routes:
            match = re.fullmatch(route.path, path) if route.is_post == is_post else None
            if match and (answer := route.answer(request, *match.groups())):
                return answer
        return None

    def _health(self, request: Request) -> Response:
        """A page asks this before it reconnects, and names the version that it is from."""
        answer = text(request, "ok")
        is_current = request.headers.get_all("President-Page") == [self._assets.version]
        return answer if is_current else _challenging(answer)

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
            body = page.body.replace(b'"alert" hidden>', b'"alert">').replace(
                b'value=""', again.encode()
            )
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


def _challenging(answer: Response) -> Response:
    """This header tells a client that the refusal is ours, not a proxy's. A page then reloads."""
    answer.headers.setdefault("WWW-Authenticate", "Pass")
    return answer


def _translated(request: Request, page: Asset, status: HTTPStatus) -> Response:
    answer = response(request, page, status)
    answer.headers["Vary"] = "Accept-Language, Cookie"
    return answer
