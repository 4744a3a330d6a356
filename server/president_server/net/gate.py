"""Hosting by invitation only: who holds the pass, and how a browser comes to keep it."""

import re
from hmac import compare_digest
from http import HTTPStatus
from typing import Final
from urllib.parse import unquote, unquote_plus

from attrs import field, frozen
from websockets.http11 import Request, Response

from ..secrets import read_pass
from .responses import LASTING_COOKIE, text

_COOKIE: Final = re.compile(r"president\.pass[.\d]*=([^;]*)")
_FIELD: Final = "pass="
# Room for a whole link in the box, and for the cookies of a few servers on one computer.
_LONGEST: Final = 1000
_MOST_COOKIES: Final = 20


@frozen
class Gate:
    """With no `secret` it is open to all. `url` is the server's address from afar."""

    secret: str | None = field(default=None, repr=False)
    url: str | None = None

    def link(self, address: str) -> str:
        """Return the address as one that lets its reader in."""
        if self.secret is None:
            return address
        return f"{address}{'/' if address.count('/') == 2 else ''}?{_FIELD}{self.secret}"

    def admits(self, request: Request) -> bool:
        """Where a request comes from counts for nothing: a proxy's all come from this computer."""
        if self.secret is None:
            return True
        cookies = _COOKIE.findall(";".join(request.headers.get_all("Cookie")))[-_MOST_COOKIES:]
        shown = [typed_pass(request) or "", *(unquote(each[:_LONGEST]) for each in cookies)]
        return any(compare_digest(read_pass(each) or "", self.secret) for each in shown)

    def is_https(self, request: Request) -> bool:
        """Whether the browser's half of the way is encrypted. A proxy ends that half."""
        forwarded = ",".join(request.headers.get_all("X-Forwarded-Proto")).partition(",")[0]
        host = "".join(request.headers.get_all("Host"))
        return forwarded.strip().lower() == "https" or f"https://{host.lower()}" == self.url

    def pocket(self, request: Request, port: int) -> Response | None:
        """Move an admitted browser's pass from its address bar to a cookie, if it is there.

        Other programs, such as a chat's that fetches a link's preview, may keep no cookie.
        """
        wants_page = "text/html" in "".join(request.headers.get_all("Accept"))
        if self.secret is None or typed_pass(request) is None or not wants_page:
            return None
        path, _, query = request.path.partition("?")
        rest = "&".join(part for part in query.split("&") if not _is_pass(part))
        # Browsers read two slashes at the start, of either kind, as the name of another site.
        location = "/" + re.sub(r"[^!-~]", "", f"{path}?{rest}" if rest else path).lstrip("/\\")
        onward = text(request, "Come in.", HTTPStatus.SEE_OTHER)
        onward.headers["Location"] = location
        # Cookies ignore ports, so each server on a computer has a name of its own. The prefix
        # keeps the cookie from being replaced by a tunnel's other customers.
        cookie = f"president.pass.{port}={self.secret}; {LASTING_COOKIE}; HttpOnly"
        secure = self.is_https(request)
        onward.headers["Set-Cookie"] = f"__Host-{cookie}; Secure" if secure else cookie
        return onward


def typed_pass(request: Request) -> str | None:
    """Return what the address gives as the pass, right or wrong."""
    given = [part for part in request.path.partition("?")[2].split("&") if _is_pass(part)]
    return unquote_plus(given[-1][len(_FIELD) : _LONGEST]) if given else None


def _is_pass(part: str) -> bool:
    return part[: len(_FIELD)].lower() == _FIELD
