"""What a server asks of the place that keeps its tables."""

from collections.abc import AsyncGenerator, Sequence
from typing import Protocol

import msgspec

from paipu._errors import LogError

SCHEMA_VERSION = 2


class Change(msgspec.Struct, frozen=True, gc=False):
    """One atomic append to a table. A store need not look inside any of the bytes."""

    table: str
    version: int  # how many changes the table had before this one
    frame: bytes  # a table's frames end to end are its log; often empty
    note: bytes  # what the server must remember besides: seats, deadlines, chat
    summary: bytes  # replaces the last one
    due: int | None  # when `claim` may hand the table out; `None` once the game is over


class Store(Protocol):
    """`paipu.testing.check_store` tests one. Any exception means that the outcome is unknown."""

    async def write(self, changes: Sequence[Change]) -> Sequence[bool]:
        """Durably appends changes, each to a different table.

        Gives false for one whose version is already taken, which then changes nothing.
        """

    async def load(self, table: str, start: int) -> Sequence[tuple[bytes, bytes]]:
        """The frame and note of each change from version `start`, in order."""

    async def live(self) -> Sequence[bytes]:
        """The summary of each table that has a `due`, in any order."""

    async def claim(self, now: int, until: int, limit: int) -> Sequence[str]:
        """Up to `limit` tables that are due by `now`; atomically puts each off to `until`."""

    def watch(self) -> AsyncGenerator[str | None, None]:
        """The tables that other processes write to, as they do.

        `None` stands for any table, and comes first, once the store is listening.
        """

    async def close(self) -> None:
        """Lets go of any connections."""


def check_schema(found: int, name: str) -> None:
    if found > SCHEMA_VERSION:
        raise LogError(
            f"{name} has schema version {found}, and this paipu knows up to version "
            f"{SCHEMA_VERSION}; upgrade paipu"
        )
