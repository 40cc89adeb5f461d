"""A subscriber's queue of messages. Adding to it never waits for the reader."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, Self

from paipu.server.refusals import Refusal


class Feed:
    """Iterate over it, and close it or use it in `with`. Raises `Refusal` if the host ends it."""

    def __init__(self, backlog: int, on_close: Callable[[], object]) -> None:
        self._backlog = backlog
        self._on_close: Callable[[], object] | None = on_close
        self._messages: deque[Any] = deque()
        self._reader: asyncio.Future[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._render: Callable[[Any], Any] | None = None
        self._refusal: Refusal | None = None
        self._on_end: Callable[[], object] | None = None

    @property
    def closed(self) -> bool:
        return self._on_close is None

    def close(self) -> None:
        on_close, self._on_close = self._on_close, None
        if on_close is not None:
            on_close()
            self._wake()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Any:
        while not self._messages:
            if self.closed:
                raise self._refusal or StopAsyncIteration
            await self._arrival()
        return self._messages.popleft()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _render_with(self, render: Callable[[Any], Any]) -> None:
        """Has each message rendered as it comes, while its parts are still in the CPU's cache."""
        self._render = render
        self._messages = deque(map(render, self._messages))

    def _arrival(self) -> asyncio.Future[None]:
        self._reader = self._loop.create_future()
        return self._reader

    def _put(self, message: Any) -> None:
        if self._on_close is None:
            return
        if len(self._messages) < self._backlog:
            self._messages.append(message if self._render is None else self._render(message))
            self._wake()
        else:
            self._messages.clear()
            problem = f"over {self._backlog} messages were left unread; connect again"
            self._end(Refusal("too_slow", problem, "消息积压过多，请重新连接"))

    def _end(self, refusal: Refusal) -> None:
        if self._on_close is not None:
            self._refusal = refusal
            self.close()
            if self._on_end is not None:
                self._on_end()

    def _wake(self) -> None:
        if self._reader is not None and not self._reader.done():
            self._reader.set_result(None)
