"""What a built-in store can do beyond the `Store` protocol, by the queries in `sql/`."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from paipu.log.stores.protocol import Change
from paipu.log.stores.sql.database import Database

Given = ParamSpec("Given")
Result = TypeVar("Result")

PROBE = Change("probe", 0, b"", b"", b"", None)


class _Runner(Protocol):
    def run(self, work: Callable[..., Result], *arguments: object) -> Awaitable[Result]: ...


class Catalog:
    """Its reads have a connection of their own, so that none of them holds up a move."""

    def __init__(
        self, reader: _Runner, writer: _Runner, probe: Callable[[], Awaitable[None]]
    ) -> None:
        self._reader = reader
        self._writer = writer
        self.probe = probe  # writes `PROBE` as a move would be written, and deletes it

    async def read(
        self,
        query: Callable[Concatenate[Database, Given], Result],
        /,
        *arguments: Given.args,
        **_: Given.kwargs,
    ) -> Result:
        return await self._reader.run(query, *arguments)

    async def write(
        self,
        query: Callable[Concatenate[Database, Given], Result],
        /,
        *arguments: Given.args,
        **_: Given.kwargs,
    ) -> Result:
        return await self._writer.run(query, *arguments)


def catalog_of(store: object) -> Catalog | None:
    """`None` for a user's own store, even one that hands its calls on to a built-in one."""
    catalog = getattr(store, "__dict__", {}).get("_catalog")
    return catalog if isinstance(catalog, Catalog) else None
