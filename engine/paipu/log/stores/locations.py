"""Finds the store that a path or URL names, loading a database's driver only if it is needed."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from paipu._errors import LogError
from paipu.log.stores.urls import FORMS, is_link, is_postgres, refuse_address, without_password

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from paipu.log.stores.protocol import Store
    from paipu.log.stores.sql.database import Database

_SQLITE_MAGIC = b"SQLite format 3\0"


def open_store(location: str | os.PathLike[str]) -> "Store":
    text = os.fspath(location)
    if is_postgres(text):
        from paipu.log.stores.postgres import PostgresStore

        return PostgresStore(text)
    if text in ("", ":memory:"):
        raise LogError(f"cannot use {text!r}: {FORMS}")
    from paipu.log.stores.sqlite import SQLiteStore

    return SQLiteStore(text)


def store_location(source: object) -> str | None:
    """The path or URL of `source`, if it is one of the built-in stores or names one.

    `LogError` if it is the address of a database that cannot be a store.
    """
    if not isinstance(source, (str, os.PathLike)):
        location = getattr(source, "location", None)
        return location if isinstance(location, str) else None
    text = os.fspath(source)
    if is_postgres(text):
        return text
    if is_link(text):
        return None
    refuse_address(text)
    return text if _is_sqlite(Path(text)) else None


def _is_sqlite(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        # Closing a file drops this process's locks on it, so one that is in use is never opened.
        if Path(f"{path.resolve()}-wal").exists():
            return True
        with path.open("rb") as file:
            return file.read(len(_SQLITE_MAGIC)) == _SQLITE_MAGIC
    except (OSError, ValueError):
        return False


def reading(location: str) -> "AbstractContextManager[Database]":
    """A store of any version, for the queries in `sql/`. Nothing is written to it."""
    if is_postgres(location):
        from paipu.log.stores import postgres_database

        return postgres_database.reading(location)
    from paipu.log.stores import sqlite_database

    return sqlite_database.reading(location)


def logs_in_play(location: str) -> list[bytes]:
    """The log of each unfinished game in a store, all as they were at one moment."""
    from paipu.log.stores.sql.logs import logs_where

    with reading(location) as database:
        return [each.log for each in logs_where(database, "WHERE due IS NOT NULL")]


def count_in_play(source: object) -> int:
    """How many unfinished games a store has; 0 if the source is not a store."""
    if (location := store_location(source)) is None:
        return 0
    from paipu.log.stores.sql.indexes import count_live

    with reading(location) as database:
        return count_live(database)


def refuse_store(path: object) -> None:
    if is_link(path):
        raise LogError(f"{without_password(path)} is a link, where a log's file is needed")
    if (location := store_location(path)) is not None:
        name = without_password(location)
        raise LogError(f"{name} is a server's store, which only a server plays in or writes to")
