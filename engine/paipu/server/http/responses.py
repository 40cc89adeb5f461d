"""Puts a reply or a refusal into an HTTP response."""

from typing import Any

import msgspec
from starlette.responses import Response

# A reply is for one seat at one moment, so is never cached. It holds what users wrote, so a
# browser must not guess its type.
REPLY_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
ERROR_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


def json_response(value: Any, status: int = 200) -> Response:
    headers = REPLY_HEADERS | ERROR_HEADERS.get(status, {})
    return Response(msgspec.json.encode(value), status, headers, "application/json")
