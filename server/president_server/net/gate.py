"""Who gets in: those who hold the pass, and this computer. Also how a browser keeps the pass."""

import re
from hmac import compare_digest
from ipaddress import IPv6Address, ip_address
from typing import Final
from urllib.parse import unquote, unquote_plus

from attrs import field, frozen
from websockets.http11 import Request, Response

from ..secrets import read_pass
from .addresses import HOST_HEADER
from .responses import LASTING_COOKIE, redirect

_COOKIE: Final = re.compile(r"president\.pass[.\d]*=([^;]*)")
_FIELD: Final = "pass="
# Room for a whole link in the box, and for the cookies of a few servers on one computer.
_LONGEST: Final = 1000
_MOST_COOKIES: Final = 20


@frozen
class Gate:
    secret: str = field(repr=False)
    """The pass."""
    port: int
    url: str | None = None
    """The server's address from afar."""
    spares_this_computer: bool = True

    def link(self, address: str) -> str:
        """Return the address as one that lets its reader in."""
        return f"{address}{'/' if address.count('/') == 2 else ''}?{_FIELD}{self.secret}"

    def admits(self, request: Request, peer: str) -> bool:
        """`peer` is the IP address that the request came from."""
        if self.spares_this_computer and _is_from_this_computer(request, peer):
            return True
        cookies = _COOKIE.findall(";".join(request.headers.get_all("Cookie")))[-_MOST_COOKIES:]
        shown = [typed_pass(request) or "", *(unquote(each[:_LONGEST]) for each in cookies)]
        return any(compare_digest(read_pass(each) or "", self.secret) for each in shown)

    def is_from_another_site(self, request: Request) -> bool:
        """Browsers send Origin with each socket and POST. Other programs send none.

        Some tunnels replace Host with this computer's name, so `url` counts as this site too.
        """
        hosts = [host.lower() for host in request.headers.get_all("Host")]
        origins = [origin.lower() for origin in request.headers.get_all("Origin")]
        return any(each != self.url and [each.partition("://")[2]] != hosts for each in origins)

    def is_from_our_page(self, request: Request) -> bool:
        return "Origin" in request.headers and not self.is_from_another_site(request)

    def is_https(self, request: Request) -> bool:
        """Whether the browser's half of the way is encrypted. A proxy ends that half."""
        forwarded = ",".join(request.headers.get_all("X-Forwarded-Proto")).partition(",")[0]
        host = "".join(request.headers.get_all("Host"))
        return forwarded.strip().lower() == "https" or f"https://{host.lower()}" == self.url

    def with_cookie(self, request: Request, answer: Response) -> Response:
        """Give the pass to the browser that made this request."""
        # Cookies ignore ports, so each server on a computer has a name of its own. The prefix
        # keeps the cookie from being replaced by a tunnel's other customers.
        cookie = f"president.pass.{self.port}={self.secret}; {LASTING_COOKIE}; HttpOnly"
        secure = self.is_https(request)
        answer.headers["Set-Cookie"] = f"__Host-{cookie}; Secure" if secure else cookie
        return answer

    def move_pass_to_cookie(self, request: Request) -> Response | None:
        """Take an admitted browser's pass out of its address bar, if it is there.

        Other programs, such as a chat's that fetches a link's preview, may keep no cookie.
        """
        wants_page = "text/html" in "".join(request.headers.get_all("Accept"))
        if typed_pass(request) is None or not wants_page:
            return None
        path = request.path.partition("?")[0]
        rest = "&".join(part for part in _query_parts(request) if not _is_pass(part))
        # Browsers read two slashes at the start, of either kind, as the name of another site.
        location = "/" + re.sub(r"[^!-~]", "", f"{path}?{rest}" if rest else path).lstrip("/\\")
        return self.with_cookie(request, redirect(request, location))


def typed_pass(request: Request) -> str | None:
    """Return what the address gives as the pass, right or wrong."""
    given = [part for part in _query_parts(request) if _is_pass(part)]
    return unquote_plus(given[-1][len(_FIELD) : _LONGEST]) if given else None


def _query_parts(request: Request) -> list[str]:
    # Some chats add their own query with a second question mark.
    return re.split("[&?]", request.path.partition("?")[2])


def _is_pass(part: str) -> bool:
    return part[: len(_FIELD)].lower() == _FIELD


def _is_from_this_computer(request: Request, peer: str) -> bool:
    """A proxy's requests come from loopback too, but say that they were forwarded. So do those of
    a site that points its own name at this computer (DNS rebinding), but they have its name.
    """
    host = HOST_HEADER.fullmatch(",".join(request.headers.get_all("Host")))
    names = (name.lower() for name in request.headers)
    is_forwarded = any(name == "forwarded" or name.startswith("x-forwarded-") for name in names)
    if not host or is_forwarded or not _is_loopback(peer):
        return False
    return host[1].lower() == "localhost" or _is_loopback(host[1].strip("[]"))


def _is_loopback(text: str) -> bool:
    try:
        address = ip_address(text)
    except ValueError:
        return False
    # A listener for both families sees an IPv4 peer as ::ffff:127.0.0.1.
    mapped = address.ipv4_mapped if isinstance(address, IPv6Address) else None
    return (mapped or address).is_loopback
