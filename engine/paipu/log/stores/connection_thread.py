"""A blocking database connection, kept in a thread of its own so that the event loop runs on."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, Protocol, TypeVar

from paipu._errors import LogError
from paipu.log.stores.urls import without_password_setting


class _Closable(Protocol):
    def close(self) -> None: ...


Connection = TypeVar("Connection", bound=_Closable)
Result = TypeVar("Result")


class ConnectionThread(Generic[Connection]):
    """Connects when first used, and again after an error."""

    def __init__(
        self, connect: Callable[[], Connection], name: str, error: type[Exception]
    ) -> None:
        self._connect = connect
        self._name = name
        self._error = error
        self._connection: Connection | None = None
        self._thread: ThreadPoolExecutor | None = None

    @property
    def connected(self) -> bool:
        return self._connection is not None

    def run(self, work: Callable[..., Result], *arguments: Any) -> "asyncio.Future[Result]":
        """Calls `work(connection, *arguments)`."""
        if self._thread is None:
            self._thread = ThreadPoolExecutor(1, "paipu-store")
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._thread, self._call, work, arguments)

    async def close(self) -> None:
        thread, self._thread = self._thread, None
        if thread is not None:
            await asyncio.get_running_loop().run_in_executor(thread, self._disconnect)
            thread.shutdown()

    def _call(self, work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        try:
            if self._connection is None:
                self._connection = self._connect()
            return work(self._connection, *arguments)
        except self._error as error:
            self._disconnect()
            raise failure(self._name, error) from None

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()


def failure(name: str, error: Exception) -> LogError:
    # Later lines can quote the row, and with it a seed.
    cause = without_password_setting(str(error).partition("\n")[0])
    return LogError(f"cannot use the store {name}: {cause}")
