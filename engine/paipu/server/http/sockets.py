"""The WebSockets: one task reads a client's messages while another sends it its feed."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import msgspec
from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from paipu.core.storage.table_notes import now
from paipu.server.host.host import Host
from paipu.server.host.runtime import Runtime, Subscription
from paipu.server.http.access import Access
from paipu.server.http.bodies import Act, Chat, ClientMessage, Hello, Ping
from paipu.server.http.guards import Guards, decoded, language, number_in_query, token_of
from paipu.server.http.replies import Pong
from paipu.server.push.feeds import Feed
from paipu.server.refusals import Refusal

_DECODER: "msgspec.json.Decoder[ClientMessage]" = msgspec.json.Decoder(ClientMessage)
_encode = msgspec.json.Encoder().encode
_CLOSING_SECONDS = 2
_LATE_HELLO = 4  # times the usual wait
# What sending raises once the client has gone.
_GONE = (WebSocketDisconnect, OSError, RuntimeError)


def socket_routes(
    host: Host, runtime: Runtime, guards: Guards, access: Access
) -> list[WebSocketRoute]:
    new = partial(_Connection, host, runtime, guards, access)
    return [
        WebSocketRoute(
            "/api/tables/{table}/ws", _Socket(new, _Connection.join_table), name="table"
        ),
        WebSocketRoute("/api/lobby/ws", _Socket(new, _Connection.join_lobby), name="lobby"),
    ]


class _Socket:
    """A plain ASGI app, so that each update is sent without passing through Starlette's layers."""

    def __init__(
        self,
        new: Callable[[WebSocket, Send], "_Connection"],
        join: Callable[["_Connection"], Awaitable[Feed]],
    ) -> None:
        self._new = new
        self._join = join

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = self._new(WebSocket(scope, receive, send), send)
        await connection.serve(partial(self._join, connection))


class _Connection:
    def __init__(
        self,
        host: Host,
        runtime: Runtime,
        guards: Guards,
        access: Access,
        socket: WebSocket,
        send: Send,
    ) -> None:
        self._socket = socket
        self._send = send
        self._host = host
        self._runtime = runtime
        self._guards = guards
        self._access = access
        self._lang = language(socket.query_params.get("lang"))
        self._key = object()
        self._token: str | None = None
        self._subscription: Subscription | None = None
        self._greeted = False
        self._unanswered: str | bytes | None = None

    async def serve(self, join: Callable[[], Awaitable[Feed]]) -> None:
        socket = self._socket
        try:
            self._guards.check_origin(socket)
        except Refusal as refusal:
            self._guards.error(refusal, self._socket, self._lang)
            await socket.close()  # before the handshake, which makes it a 403
            return
        try:
            await socket.accept()
            with self._guards.socket(socket):
                while True:
                    with await join() as feed:
                        await self._exchange(feed)
                    if self._unanswered is None:  # otherwise a late hello came, so join again
                        break
        except Refusal as refusal:
            with suppress(*_GONE):
                async with asyncio.timeout(_CLOSING_SECONDS):
                    await socket.send_text(
                        _encode(self._guards.error(refusal, self._socket, self._lang)).decode()
                    )
                    await socket.close(4000 + refusal.status)
        except WebSocketDisconnect:
            pass

    async def join_lobby(self) -> Feed:
        self._guards.admit(self._socket, None)
        return await self._runtime.subscribe_to_lobby()

    async def join_table(self) -> Feed:
        wait = self._guards.limits.hello_seconds
        try:
            return await self._subscribe(await self._hello(wait))
        except Refusal as refusal:
            # It may not watch, but it may be a player's on a slow line.
            silent = refusal.code == "forbidden" and not self._greeted and not self._unanswered
            if not silent or (hello := await self._hello(_LATE_HELLO * wait)) is None:
                raise
        return await self._subscribe(hello)

    async def _subscribe(self, hello: Hello | None) -> Feed:
        socket = self._socket
        self._token, since = token_of(socket), number_in_query(socket, "since", 0, 2**31)
        self._greeted = self._token is not None or hello is not None
        if hello is not None:
            self._token, self._lang = hello.token, language(hello.lang or self._lang)
            since = since if hello.since is None else hello.since
        self._guards.admit(socket, self._token)
        if self._token is None:
            await self._access.check("watch", socket, None)
        table = socket.path_params["table"]
        self._subscription = await self._runtime.subscribe(
            table, self._token, since or 0, self._lang
        )
        return self._subscription.feed

    async def _hello(self, seconds: float) -> Hello | None:
        """`None` from a client that gave its token in a header, is silent, or begins otherwise."""
        if token_of(self._socket) is not None:
            return None
        try:
            async with asyncio.timeout(seconds):
                text = await self._receive()
        except TimeoutError:
            return None
        if isinstance(message := decoded(text, _DECODER), Hello):
            return message
        self._unanswered = text
        return None

    async def _exchange(self, feed: Feed) -> None:
        tasks = [
            asyncio.create_task(self._send_feed(feed)),
            asyncio.create_task(self._read_messages(feed)),
        ]
        loop = asyncio.get_running_loop()
        # A client that has stopped reading leaves the sending task stuck.
        feed._on_end = lambda: loop.call_later(_CLOSING_SECONDS, tasks[0].cancel)
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            feed._on_end = None
            for task in tasks:
                task.cancel()
        for task in done:
            if not task.cancelled():
                task.result()
        if feed._refusal is not None:
            raise feed._refusal

    async def _send_feed(self, feed: Feed) -> None:
        feed._render_with(lambda message: _encode(message).decode())
        send, texts = self._send, feed._messages
        with suppress(*_GONE):
            while texts or not feed.closed:
                if texts:
                    await send({"type": "websocket.send", "text": texts.popleft()})
                else:
                    await feed._arrival()

    async def _read_messages(self, feed: Feed) -> None:
        try:
            while True:
                text = await self._receive()
                try:
                    message = decoded(text, _DECODER)
                    if type(message) is Hello and self._subscription and not self._greeted:
                        self._unanswered = text
                        return
                    moved = await self._answer(message, feed)
                except Refusal as refusal:
                    feed._put(self._guards.error(refusal, self._socket, self._lang))
                    moved = False
                # The rules set the pace of moves, so only other messages are rate-limited.
                if not moved:
                    self._guards.messages.spend(self._key)
                    await asyncio.sleep(0)
        except Refusal as refusal:
            feed._end(refusal)
            await asyncio.Future()  # the other task sends what is queued, then cancels this one
        except WebSocketDisconnect:
            pass

    async def _receive(self) -> str | bytes:
        if self._unanswered is not None:
            waiting, self._unanswered = self._unanswered, None
            return waiting
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text = event.get("text")
        data: bytes = (event.get("bytes") or b"") if text is None else text.encode(errors="replace")
        self._guards.check_size(len(data))
        return data

    async def _answer(self, message: ClientMessage, feed: Feed) -> bool:
        """True if it was a new move."""
        if isinstance(message, Ping):
            feed._put(Pong(now()))
            return False
        if self._subscription is None:
            raise Refusal("malformed", "the lobby's socket takes only ping")
        if isinstance(message, Act):
            return await self._subscription.act(message.action, message.turn)
        if isinstance(message, Chat):
            self._guards.chats.spend(self._guards.client(self._socket, self._token))
            await self._access.check("chat", self._socket, self._token or "", text=message.text)
            await self._host.chat(self._subscription.table, self._token or "", message.text)
        elif message.token not in (None, self._token):
            raise Refusal("malformed", "hello comes only once; open another socket")
        return False
