"""An asset as an HTTP response, under the policy that every response has."""

import re
from http import HTTPStatus
from typing import Final

from msgspec import json
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from .assets import Asset

# That is 400 days, the longest that browsers allow.
LASTING_COOKIE: Final = "Max-Age=34560000; Path=/; SameSite=Lax"

_ALWAYS: Final = {
    "Connection": "close",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}
_RANGE: Final = re.compile(r"bytes=(?=-?\d)(\d{0,18})-(\d{0,18})", re.ASCII | re.IGNORECASE)


def response(
    request: Request, asset: Asset, status: HTTPStatus = HTTPStatus.OK, *, for_good: bool = False
) -> Response:
    headers, body = Headers(_ALWAYS), asset.body
    if asset.gzipped and "gzip" in "".join(request.headers.get_all("Accept-Encoding")).lower():
        headers["Content-Encoding"], body = "gzip", asset.gzipped
    headers["Content-Type"] = asset.content_type
    headers["Content-Length"] = str(len(body))
    headers["Cache-Control"] = "max-age=31536000, immutable" if for_good else "no-cache"
    return Response(status.value, status.phrase, headers, b"" if request.method == "HEAD" else body)


def text(request: Request, words: str, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return response(request, Asset("text/plain; charset=utf-8", f"{words}\n".encode()), status)


def json_response(request: Request, value: object) -> Response:
    return response(request, Asset("application/json", json.encode(value)))


def redirect(request: Request, location: str) -> Response:
    answer = text(request, "Come in.", HTTPStatus.SEE_OTHER)
    answer.headers["Location"] = location
    return answer


def bearer(request: Request) -> str:
    """The secret in a request's `Authorization: Bearer …`. A proxy logs that less than a path."""
    return ",".join(request.headers.get_all("Authorization")).removeprefix("Bearer ")


def file(request: Request, asset: Asset, *, for_good: bool) -> Response:
    """Send the range of bytes that is asked for, without which Safari plays no video.

    Several ranges, or one that cannot be read, get the whole file (RFC 9110, section 14.2).
    """
    asked = _RANGE.fullmatch(",".join(request.headers.get_all("Range")))
    if not asked or asset.gzipped:
        answer = response(request, asset, for_good=for_good)
    else:
        first, last, size = asked[1], asked[2], len(asset.body)
        span = range(size)[int(first) : int(last or size) + 1] if first else _last(int(last), size)
        if span:
            part = Asset(asset.content_type, asset.body[span.start : span.stop])
            answer = response(request, part, HTTPStatus.PARTIAL_CONTENT, for_good=for_good)
            answer.headers["Content-Range"] = f"bytes {span[0]}-{span[-1]}/{size}"
        else:
            answer = text(request, "No such bytes.", HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE)
            answer.headers["Content-Range"] = f"bytes */{size}"
    if not asset.gzipped:
        answer.headers["Accept-Ranges"] = "bytes"
    return answer


def _last(count: int, size: int) -> range:
    return range(max(size - count, 0), size)
