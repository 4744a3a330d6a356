"""Addresses and codes as people type and paste them."""

import re
import unicodedata
from contextlib import suppress
from typing import Final
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlsplit

from attrs import field, frozen

from .errors import TableError

_SCHEMES: Final = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_HOST: Final = re.compile(r"([\w-]{1,63}(\.[\w-]{1,63})*\.?|\[[\w:.%]+\])(:\d+)?", re.ASCII)
_PATH: Final = re.compile(r"(?:/(?:t|ws)/([^/]+)(?:/watch)?|/ws)?/*", re.IGNORECASE)
_LINK: Final = re.compile(r"(?:https?|wss?)://\S+", re.IGNORECASE)
# What a sentence or a chat puts around a link. Square brackets may be part of an address.
_AROUND: Final = " \t\r\n.,;:!?()<>\"'`*\u201c\u201d\u2018\u2019«»「」、"
_USUAL_PORT: Final = 5454
_EXAMPLE: Final = f"http://192.168.1.20:{_USUAL_PORT}/t/KQTB"
# A number, or the kind of name that a home's network gives a laptop.
_NEARBY: Final = re.compile(r"[\d.]+|\[.*\]|[^.]+(\.(local|lan|home|home\.arpa|internal))?\.?")


@frozen
class Address:
    """It is the same for every way of writing one address. With no code, it is the server's."""

    site: str
    code: str | None = None
    secret: str | None = field(default=None, repr=False)
    """The pass, as it was typed. The server knows how to read it."""

    @property
    def place(self) -> str:
        """What stays the same when the host changes the pass."""
        return f"{self.site}/ws/{self.code}" if self.code else f"{self.site}/ws"

    @property
    def socket(self) -> str:
        return f"{self.place}?pass={quote(self.secret, safe='')}" if self.secret else self.place


def read_code(typed: str) -> str | None:
    """Return the four capitals that were meant, if these are four letters."""
    code = re.sub(r"[\s-]", "", _tidy(typed)).strip(_AROUND).upper()
    return code if re.fullmatch("[A-Z]{4}", code) else None


def read_address(typed: str) -> Address:
    """Read the address of a table or of a server, or raise `TableError`."""
    text = _tidy(typed)
    text = (link[0] if (link := _LINK.search(text)) else text).strip(_AROUND)
    # A lone word could be a computer's name, but is far more often a code or a slip.
    if re.search("[.:/]", text):
        with suppress(ValueError):  # A port out of range, or a bracket out of place.
            parts = urlsplit(text) if re.match(r"\w+://", text) else _completed(text)
            path = _PATH.fullmatch(unquote(parts.path))
            is_site = parts.scheme in _SCHEMES and _HOST.fullmatch(parts.netloc) and parts.port != 0
            if path and is_site and (path[1] is None or read_code(path[1])):
                site = f"{_SCHEMES[parts.scheme]}://{parts.netloc.lower()}"
                return Address(site, read_code(path[1] or ""), _pass_in(parts))
    if read_code(typed):
        raise _bad(typed, "A code does not say which computer has the table. ")
    raise _bad(typed)


def socket_url(typed: str) -> str:
    """Return `ws://HOST/ws/CODE`, with any pass, or raise `TableError`."""
    if (address := read_address(typed)).code is None:
        raise _bad(typed, "That is a server, which may have many tables. ")
    return address.socket


def _completed(text: str) -> SplitResult:
    """Supply the scheme that was left out and, for a laptop, the port that it has by default."""
    parts = urlsplit(f"http://{text}")
    if _NEARBY.fullmatch(host := parts.netloc.lower().removesuffix(f":{parts.port}")):
        return parts._replace(netloc=f"{host}:{_USUAL_PORT}") if parts.port is None else parts
    # A name with a pass is that of `--url`, where no scheme means https too.
    return parts._replace(scheme="https") if _pass_in(parts) and parts.port is None else parts


def _pass_in(parts: SplitResult) -> str | None:
    return {name.lower(): value for name, value in parse_qsl(parts.query)}.get("pass")


def _tidy(typed: str) -> str:
    """Make full-width letters and stops plain, and drop invisible marks."""
    text = unicodedata.normalize("NFKC", typed).replace("。", ".")
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")


def _bad(typed: str, why: str = "") -> TableError:
    text = f"{why}{typed[:200]!r} is not a table's address, which looks like {_EXAMPLE}."
    return TableError("bad_address", text)
