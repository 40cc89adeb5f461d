"""An open connection to either database, which runs queries that are written once for both."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any, ClassVar

# Readers never migrate a store, so they see the first schema as the second would have it.
_FIRST_SCHEMA = {
    "tables": (
        "(SELECT *, CAST(NULL AS {blob}) AS name, 0 AS packed, CAST(NULL AS bigint) AS place"
        " FROM {tables})"
    ),
    "packs": "(SELECT 0 AS place, CAST(NULL AS {blob}) AS frames, CAST(NULL AS {blob}) AS notes)",
    "finished": (
        "(SELECT 0 AS place, 0 AS number, 0 AS ended, CAST(NULL AS {blob}) AS digest,"
        " CAST(NULL AS {blob}) AS archive WHERE 0 = 1)"
    ),
}


class Database(ABC):
    """A query has `?` for each value, and `{name}` for each of the `WORDS`."""

    WORDS: ClassVar[Mapping[str, str]]
    migrated = True

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self.execute(_spelled(type(self), query, self.migrated), values)

    def with_values(self, query: str, rows: Sequence[Sequence[object]]) -> list[Any]:
        """Runs a query whose `VALUES ...` stands for `rows`, unless there are none."""
        if not rows:
            return []
        listed = ", ".join([marks(rows[0])] * len(rows))
        values = [value for row in rows for value in row]
        return self.rows(query.replace("VALUES ...", f"VALUES {listed}"), values)

    @abstractmethod
    def execute(self, query: str, values: Sequence[object] = ()) -> list[Any]: ...

    @abstractmethod
    def logs(self, query: str, values: Sequence[object]) -> list[Any]:
        """The rows of a query whose last column is `{log}`: the frames in `changes`, joined."""

    @abstractmethod
    def exclusively(self) -> AbstractContextManager[object]:
        """A transaction that begins only once the last such one has been committed."""

    @abstractmethod
    def add_finished(self, rows: Sequence[tuple[int, int]]) -> list[int]:
        """Adds tables' numbers and end times to `finished`, and gives their places in it."""

    @abstractmethod
    def shrink(self) -> None:
        """Gives the space of deleted rows back to the disk, where the database does not."""

    @abstractmethod
    def close(self) -> None: ...


def marks(values: Sequence[object]) -> str:
    return f"({', '.join('?' * len(values))})"


@lru_cache(maxsize=512)
def _spelled(kind: type[Database], query: str, migrated: bool) -> str:
    words = dict(kind.WORDS)
    if not migrated:
        words |= {name: stand_in.format_map(words) for name, stand_in in _FIRST_SCHEMA.items()}
    return query.format_map(words).replace("?", words["?"])
