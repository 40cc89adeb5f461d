"""What a request must get past before it reaches the host: origin, rate, size and shape."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from paipu._data_errors import explain_data_error
from paipu._words import printable
from paipu.server.host.group_commit import logger
from paipu.server.host.runtime import Runtime
from paipu.server.http.replies import Error
from paipu.server.limits import Limits, Rate
from paipu.server.refusals import Refusal, bad_token

Shape = TypeVar("Shape")

_REQUESTS_PER_CHOICES = 25  # each may check a whole pool of cards, and read a file


class Guards:
    def __init__(self, runtime: Runtime, limits: Limits, origins: Collection[str]) -> None:
        self.limits = limits
        self._runtime = runtime
        self.origins = {origin.lower().rstrip("/") for origin in origins}
        self._requests = Rate(limits.requests_per_second, "requests")
        self.messages = Rate(limits.messages_per_second, "messages")
        self.chats = Rate(limits.chats_per_second, "chat lines")
        self.tables = Rate(limits.tables_per_minute / 60, "new tables", burst_seconds=120)
        self.choices = Rate(limits.requests_per_second / _REQUESTS_PER_CHOICES, "lists of choices")
        self.refusals: Counter[str] = Counter()
        self._hints_from: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self.sockets = 0
        self._sockets_from: Counter[str] = Counter()

    def admit(self, connection: HTTPConnection, token: str | None) -> None:
        self.check_origin(connection)
        self._requests.spend(self.client(connection, token))

    def check_origin(self, connection: HTTPConnection) -> None:
        origin = connection.headers.get("origin", "").lower()
        if not origin or origin in self.origins:
            return
        if origin.partition("://")[2] != connection.headers.get("host", "").lower():
            message = "requests from that site are not allowed; the operator can add its origin"
            raise Refusal("bad_origin", message)

    def client(self, connection: HTTPConnection, token: str | None) -> Hashable:
        """The key for a request's rate limit. A seat has its own, whatever its address."""
        table = connection.path_params.get("table")
        stored = self._runtime.in_memory(table) if table else None
        if stored is None:
            return address_of(connection), table is None
        with suppress(Refusal):
            return table, stored.seat_of(token)
        return address_of(connection), table

    @contextmanager
    def socket(self, connection: HTTPConnection) -> Iterator[None]:
        address, limits = address_of(connection), self.limits
        if self.sockets >= limits.sockets:
            raise Refusal("too_many", f"the server has its limit of {limits.sockets:,} sockets")
        if self._sockets_from[address] >= limits.sockets_per_address:
            most = limits.sockets_per_address
            raise Refusal("too_many", f"one address may have at most {most:,} sockets")
        self.sockets += 1
        self._sockets_from[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets_from[address] -= 1
            if not self._sockets_from[address]:
                del self._sockets_from[address]

    def hint_turn(self, connection: HTTPConnection) -> asyncio.Semaphore:
        """One address has at most half of the hints that are being worked out; its others wait."""
        share = asyncio.Semaphore(max(int(self.limits.hints) // 2, 1))
        return self._hints_from.setdefault(address_of(connection), share)

    async def body(self, request: Request) -> bytes:
        body = await received(
            request, "the request's body", self.limits.body_seconds, self.check_size
        )
        return body.removeprefix(b"\xef\xbb\xbf")

    def check_size(self, size: int) -> None:
        if size > self.limits.message_bytes:
            message = f"a message has at most {self.limits.message_bytes:,} bytes"
            raise Refusal("too_large", message, "消息过长")

    def error(self, refusal: Refusal, connection: HTTPConnection, lang: str) -> Error:
        self.refusals[refusal.code] += 1
        # Never the message, which may name a player's cards, nor the query or the headers.
        method, path = connection.scope.get("method", "WS"), connection.scope["path"][:200]
        client = printable(address_of(connection))
        logger.info("refused %s %s from %s: %s", method, printable(path), client, refusal.code)
        return Error(refusal.status, refusal.code, printable(refusal.reason(lang)))


async def received(
    request: Request, what: str, seconds: float, check_size: Callable[[int], None]
) -> bytes:
    """A request's body, refused as soon as it is declared or found to be too large."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal():
        check_size(int(declared[:18]))
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                check_size(len(body))
    except (TimeoutError, ClientDisconnect):
        raise Refusal("too_slow", f"{what} did not arrive in time") from None
    return bytes(body)


def decoded(message: bytes | str, decoder: "msgspec.json.Decoder[Shape]") -> Shape:
    try:
        return decoder.decode(message)
    except RecursionError:
        raise Refusal("malformed", "the message is nested too deeply") from None
    except ValueError as error:
        problem = explain_data_error(error)
        raise Refusal("malformed", f"the message cannot be read: {problem}") from None


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def token_of(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        return None  # such as a proxy's own Basic login
    if not token.strip():
        raise bad_token()
    return token.strip()


def language(asked: str | None) -> str:
    return "zh" if asked and asked.lower().startswith("zh") else "en"


def number_in_query(connection: HTTPConnection, name: str, low: int, high: int) -> int | None:
    text = connection.query_params.get(name)
    if text is None:
        return None
    if not text.isdecimal() or len(text) > 10 or not low <= int(text) <= high:
        raise Refusal("malformed", f"{name} must be a whole number from {low} to {high}")
    return int(text)
