"""`--url` as people type and paste it."""

import re
from argparse import ArgumentTypeError
from ipaddress import ip_address
from typing import Final
from unicodedata import category, normalize
from urllib.parse import urlsplit

_USUAL_PORTS: Final = {"https": 443, "http": 80}
_HOST: Final = re.compile(r"[\w-]+(\.[\w-]+)*|[0-9a-f.]*:[0-9a-f:.]+", re.ASCII)
_AROUND: Final = " \t\r\n.,<>\"'`\u201c\u201d\u2018\u2019"


def read_site(typed: str) -> str:
    """Return it as a browser writes an origin: `https://cards.example.com`."""
    text = "".join(sign for sign in normalize("NFKC", typed) if category(sign) != "Cf")
    text = text.replace("。", ".").strip(_AROUND)
    text = re.sub(r"(?i)^(https?)(?::[/\\]*|//)(?=[^/\\])", r"\1://", text)
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, port = (parts.hostname or "").rstrip(".").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not _HOST.fullmatch(host) or port == 0 or "@" in parts.netloc:
        raise ArgumentTypeError(f"{typed!r} is not an address such as https://cards.example.com")
    if not _could_be_visited(host):
        raise ArgumentTypeError(
            f"{typed!r} is not an address that guests can open, such as https://cards.example.com. "
            "To choose where President listens, use --bind and --port"
        )
    if parts.scheme not in _USUAL_PORTS:
        raise ArgumentTypeError(f"{typed!r} is not a page's address: begin it with https://")
    site = f"{parts.scheme}://{f'[{host}]' if ':' in host else host}"
    site += "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    if parts.path.strip("/"):
        raise ArgumentTypeError(
            f"{typed!r} has a path. President's pages and sockets begin at /, so it needs a name "
            f"or a port of its own, such as {site}"
        )
    if parts.query or parts.fragment:
        raise ArgumentTypeError(f"give only {site}, since President adds the pass by itself")
    return site


def _could_be_visited(host: str) -> bool:
    try:
        return not ip_address(host).is_unspecified
    except ValueError:
        # Browsers take any name that ends in a number for an IP address.
        return ":" not in host and not host.rpartition(".")[2].isdecimal()
