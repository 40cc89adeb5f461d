"""A connection to a SQLite store, and how SQLite spells the shared queries."""

import os
import sqlite3
from binascii import unhexlify
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any, ClassVar
from urllib.parse import quote

from paipu._errors import LogError
from paipu.log.stores.connection_thread import failure
from paipu.log.stores.protocol import SCHEMA_VERSION
from paipu.log.stores.sql.database import Database
from paipu.log.stores.sqlite_schema import not_a_store, version_of
from paipu.log.stores.urls import without_password

OLDEST = (3, 24)  # the first with ON CONFLICT DO UPDATE
# SQLite joins a game's frames faster than Python could fetch them. The index gives their order.
_LOG = "(SELECT %s FROM changes INDEXED BY sqlite_autoindex_changes_1 WHERE number = t.number)"
_LAST_PLACE = """
SELECT max(
    ifnull((SELECT CAST(max(seq) AS INTEGER) FROM sqlite_sequence WHERE seq < 1 << 48), 0),
    ifnull((SELECT max(place) FROM finished WHERE place < 1 << 48), 0), 0
)
"""


class SQLiteDatabase(Database):
    WORDS: ClassVar[Mapping[str, str]] = {
        **{name: name for name in ("tables", "changes", "finished", "packs", "players", "?")},
        "blob": "BLOB",
        "locked": "",
        "last_version": "NULL",
        "last_place": _LAST_PLACE,
        "summaries": "group_concat(hex(id) || ':' || hex(summary))",
        "listed": (
            "group_concat(CAST(version AS INTEGER) || ':' || hex(frame) || ':' || hex(note), ':')"
        ),
    }

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        # One row's damaged text must not fail the query for all the others.
        connection.text_factory = lambda text: text.decode(errors="replace")

    def execute(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self.connection.execute(query, values).fetchall()

    def logs(self, query: str, values: Sequence[object]) -> list[Any]:
        if sqlite3.sqlite_version_info >= (3, 37):
            query = query.replace("{log}", _LOG % "CAST(group_concat(frame, '') AS BLOB)")
            return [(*row, log or b"") for *row, log in self.rows(query, values)]
        # Before then, group_concat stops at a zero byte. Hex has none, but is slower.
        query = query.replace("{log}", _LOG % "group_concat(hex(frame), '')")
        return [(*row, unhexlify(log or "")) for *row, log in self.rows(query, values)]

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        with self.connection:
            self.execute("BEGIN IMMEDIATE")
            yield

    def add_finished(self, rows: Sequence[tuple[int, int]]) -> list[int]:
        # Left to SQLite, one place damaged to the largest integer would fail every later insert.
        first = 1 + self.execute(_LAST_PLACE)[0][0]
        placed = [(place, *row) for place, row in enumerate(rows, first)]
        self.with_values("INSERT INTO finished (place, number, ended) VALUES ...", placed)
        return [place for place, *_ in placed]

    def shrink(self) -> None:
        self.connection.executescript("PRAGMA incremental_vacuum")

    def close(self) -> None:
        self.connection.close()


@contextmanager
def reading(path: str) -> Iterator[Database]:
    """The store as it is, of any version, with nothing written to it."""
    name = without_password(path)
    check_library(name)
    try:
        file = Path(path).resolve()
        with closing(sqlite3.connect(f"{_uri(file)}?{_mode(file)}", uri=True)) as connection:
            database = SQLiteDatabase(connection)
            database.execute("PRAGMA query_only = ON")
            if not (version := version_of(connection, name)):
                raise not_a_store(name)
            database.migrated = version == SCHEMA_VERSION
            # A table's changes lie among those of all the others that were in play with it.
            database.execute("PRAGMA cache_size = -16384")
            yield database
    except sqlite3.Error as error:
        raise failure(name, error) from None


def _uri(file: PurePath) -> str:
    """`as_uri` would make a Windows share's server the URI's host, which SQLite refuses."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file://{path}" if path.startswith("/") else f"file:///{path}"


def _mode(file: Path) -> str:
    """Even a reader makes the WAL's two files, and only one that may write removes them again."""
    if Path(f"{file}-wal").exists():
        return "mode=ro"
    writable = os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)
    return "mode=rw" if writable else "mode=ro&immutable=1"


def check_library(name: str) -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        raise LogError(
            f"the store {name} needs SQLite {OLDEST[0]}.{OLDEST[1]} or later, and this Python "
            f"has {sqlite3.sqlite_version}; use a Python with a newer one, or PostgreSQL"
        )
