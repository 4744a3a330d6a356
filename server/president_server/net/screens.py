"""Letting in a screen that has no keyboard, such as a TV.

The screen makes up a secret, and is given a code for it, which it shows as a QR code. A guest scans
that and confirms. The screen keeps asking with its secret, and is then given the pass. So seeing
the code, or even confirming it, lets nobody else in.

A code is signed, and nothing is stored until a guest confirms it. So no number of strangers can
fill our memory or push out a real screen's code.
"""

import hmac
import re
import secrets
import time
from http import HTTPStatus
from typing import Final

from attrs import define
from websockets.http11 import Request, Response

from ..limits import SCREEN_CODE_SECONDS, SCREEN_CODES, TokenBucket
from ..secrets import digest
from .gate import Gate
from .invitations import Invitations, qr_code
from .responses import bearer, json_response, text

_SECRET: Final = re.compile("[0-9a-f]{32,64}")
# When it was made, which screen it is for, and the signature.
_CODE: Final = re.compile("([0-9a-f]{8})([0-9a-f]{20})([0-9a-f]{20})")
_SHOWN_SECONDS: Final = 120
"""A screen gets a new code after so long, so one that has just been scanned still has minutes."""


@define
class _Confirmed:
    at: float
    table: str | None
    has_come_in: bool = False


class Screens:
    def __init__(self, gate: Gate, invitations: Invitations) -> None:
        self._gate = gate
        self._invitations = invitations
        self._signing_key = secrets.token_bytes(32)
        self._confirmed: dict[str, _Confirmed] = {}
        # Drawing a code is the only real work that a stranger can ask for.
        self._drawings = TokenBucket(SCREEN_CODES)

    def poll(self, request: Request, shown: str | None) -> Response | None:
        """Answer a screen that shows this code: with the pass, a new code, or nothing new."""
        if not _SECRET.fullmatch(secret := bearer(request)):
            return None
        screen = digest(secret)[:20]
        confirmed = self._confirmed.get(screen)
        if confirmed:
            if confirmed.has_come_in or not _is_within(confirmed.at, SCREEN_CODE_SECONDS):
                return None
            confirmed.has_come_in = True
            welcome = json_response(request, {"in": True, "table": confirmed.table})
            return self._gate.with_cookie(request, welcome)
        is_fresh = self._screen_of(shown or "", _SHOWN_SECONDS) == screen
        if is_fresh or not self._drawings.spend(time.monotonic()):
            return json_response(request, {})
        code = self._signed(f"{int(time.time()):08x}{screen}")
        url = f"{self._invitations.guests_site(request)}/screen/{code}"
        return json_response(request, {"code": code, "url": url, "qr": qr_code(url, 2).decode()})

    def confirm(self, request: Request, code: str, table: str | None) -> Response:
        """A guest lets in the screen that shows this code, to watch `table` if there is one."""
        self._confirmed = {
            screen: confirmed
            for screen, confirmed in self._confirmed.items()
            if _is_within(confirmed.at, SCREEN_CODE_SECONDS)
        }
        screen = self._screen_of(code, SCREEN_CODE_SECONDS)
        if screen is None or screen in self._confirmed:
            return text(request, "That code is used, stale or not ours.", HTTPStatus.GONE)
        self._confirmed[screen] = _Confirmed(time.time(), table)
        return text(request, "ok")

    def _screen_of(self, code: str, seconds: float) -> str | None:
        """Which screen this code is for, if we made it no more than `seconds` ago."""
        parts = _CODE.fullmatch(code)
        if parts and hmac.compare_digest(code, self._signed(parts[1] + parts[2])):
            return parts[2] if _is_within(int(parts[1], 16), seconds) else None
        return None

    def _signed(self, words: str) -> str:
        return words + hmac.digest(self._signing_key, words.encode(), "sha256").hex()[:20]


def _is_within(moment: float, seconds: float) -> bool:
    return 0 <= time.time() - moment < seconds
