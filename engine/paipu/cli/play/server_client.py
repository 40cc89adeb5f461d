"""A blocking client of the protocol, for one seat. It sends again whatever may have been lost."""

import ipaddress
import json
import re
import ssl
import time
from collections.abc import Iterator
from http.client import HTTPException
from socket import gaierror
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from paipu._errors import PaipuError
from paipu._extras import needing
from paipu._words import quoted
from paipu.server.refusals import Refusal

with needing("server", "playing on a server"):
    from websockets.exceptions import WebSocketException
    from websockets.sync.client import connect

_TABLE = re.compile(r"(?<![0-9A-Za-z])[0-9a-f]{16}(?![0-9A-Za-z])")
_TIMEOUT_SECONDS = 60
_MESSAGE_BYTES = 16 << 20  # an update can list tens of thousands of legal actions
_RETRY_SECONDS = 0.5
_PASSING = (408, 429, 502, 503, 504)


class Client:
    """`url` is a server's address, or a link to one of its tables."""

    def __init__(self, url: str, lang: str) -> None:
        try:
            parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise PaipuError(f"a server's address is like http://HOST:8000/, not {quoted(url)}")
        named = _TABLE.findall(f"{parts.path} {parts.query} {parts.fragment}")
        self.table: str | None = named[-1] if named else None
        self.token: str | None = None
        prefix = re.sub(r"(/api)?/tables/[0-9a-f]{16}.*", "", parts.path).rstrip("/")
        self.url = f"{parts.scheme}://{parts.netloc}{prefix}/"
        self._lang = lang
        self._direct = _is_nearby(parts.hostname or "")
        self._opener = build_opener(*([ProxyHandler({})] if self._direct else []))

    def ask(self, path: str, body: dict[str, Any] | None = None, **query: Any) -> Any:
        try:
            return json.loads(self.fetch(path, body, **query))
        except ValueError:
            raise self._stranger() from None

    def at_table(self, path: str, body: dict[str, Any] | None = None, **query: Any) -> Any:
        """For requests that are safe to repeat, which it does until the server is back."""
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while True:
            try:
                return self.ask(f"tables/{self.table}{path}", body, **query)
            except Refusal as refusal:
                if refusal.status not in _PASSING or time.monotonic() > deadline:
                    raise
            time.sleep(_RETRY_SECONDS)

    def fetch(self, path: str, body: dict[str, Any] | None = None, **query: Any) -> bytes:
        request = Request(
            f"{self.url}api/{path}?{urlencode({'lang': self._lang, **query})}",
            None if body is None else json.dumps(body).encode(),
            {"Content-Type": "application/json"},
        )
        if self.token is not None:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as reply:
                return bytes(reply.read())
        except HTTPError as error:
            with error:
                raise self._refusal(error) from None
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            raise Refusal("unavailable", f"cannot reach {self.url}: {_why(cause)}") from None

    def messages(self) -> Iterator[dict[str, Any]]:
        """The table's updates and chat lines, each once, over any number of reconnections."""
        address = f"ws{self.url.removeprefix('http')}api/tables/{self.table}/ws"
        since = lines = 0
        while True:
            hello = {"type": "hello", "token": self.token, "lang": self._lang, "since": since}
            try:
                with connect(
                    address, proxy=not self._direct or None, max_queue=None, max_size=_MESSAGE_BYTES
                ) as socket:
                    socket.send(json.dumps(hello))
                    for message in map(json.loads, socket):
                        if message["type"] == "error" and message["status"] not in _PASSING:
                            raise Refusal(message["error"], message["message"])
                        if message["type"] == "update" and message["seat"] is not None:
                            since = message["start"] + len(message["events"])
                            yield message
                        elif message["type"] == "chat" and message["n"] >= lines:
                            lines = message["n"] + 1
                            yield message
            except (OSError, WebSocketException) as error:
                status = getattr(getattr(error, "response", None), "status_code", 503)
                if status not in _PASSING:
                    problem = f"refuses WebSockets, with the HTTP status {status}"
                    raise PaipuError(f"{self.url} {problem}") from None
            time.sleep(_RETRY_SECONDS)
            self.at_table("")

    def _refusal(self, error: HTTPError) -> PaipuError:
        try:
            told = json.loads(error.read())
            return Refusal(told["error"], told["message"])
        except (ValueError, LookupError, TypeError, OSError):
            if error.code in _PASSING:
                return Refusal("unavailable", f"{self.url} answers {error.code}")
            return self._stranger()

    def _stranger(self) -> PaipuError:
        return PaipuError(f"{self.url} does not answer as a paipu server does")


def _why(cause: object) -> str:
    if isinstance(cause, ssl.SSLCertVerificationError):
        return "its certificate is not trusted here, has expired, or is for another name"
    if isinstance(cause, ssl.SSLError):
        return "no secure connection could be made; is its address http:// instead?"
    if isinstance(cause, gaierror):
        return "no machine of that name was found"
    if isinstance(cause, TimeoutError):
        return "it does not answer in time"
    if isinstance(cause, OSError):
        return cause.strerror or "the connection was lost"
    return "it gives no whole answer in HTTP"


def _is_nearby(host: str) -> bool:
    """Whether the host is local, and so must not be reached through the environment's proxy."""
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost"
