"""From a table's address, as people paste it, to the address of its socket."""

import re
from typing import Final
from urllib.parse import urlsplit

from ._errors import TableError

_SCHEMES: Final = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_HOST: Final = re.compile(r"([\w-]{1,63}(\.[\w-]{1,63})*\.?|\[[\w:.%]+\])(:\d+)?", re.ASCII)
_PATH: Final = re.compile(r"/(?:t|ws)/([a-z]{4})(?:/watch)?/*", re.ASCII | re.IGNORECASE)


def socket_url(address: str) -> str:
    """Return `ws://HOST/ws/CODE`, which is the same for every way of writing one address."""
    text = address.strip()
    try:
        parts = urlsplit(text if re.match(r"\w+://", text) else f"http://{text}")
        path = _PATH.fullmatch(parts.path)
        if path and parts.scheme in _SCHEMES and _HOST.fullmatch(parts.netloc) and parts.port != 0:
            return f"{_SCHEMES[parts.scheme]}://{parts.netloc.lower()}/ws/{path[1].upper()}"
    except ValueError:
        pass  # A port out of range, or a bracket out of place.
    raise TableError(
        "bad_address",
        f"{address!r} is not a table's address, which looks like http://192.168.1.20:5454/t/KQTB.",
    )
