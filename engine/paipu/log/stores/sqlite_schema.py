"""The tables of a SQLite store, and the migration from each version of them to the next."""

import sqlite3

from paipu._errors import LogError
from paipu.log.stores.protocol import SCHEMA_VERSION, check_schema

_APPLICATION_ID = int.from_bytes(b"paip")
# Changes lie in the order that they came, so that a group of them dirties few pages.
_FIRST = f"""
CREATE TABLE tables (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, summary BLOB NOT NULL, due INTEGER
);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE TABLE changes (
    number INTEGER NOT NULL, version INTEGER NOT NULL, frame BLOB NOT NULL, note BLOB NOT NULL,
    UNIQUE (number, version)
);
PRAGMA application_id = {_APPLICATION_ID}
"""
_SECOND = """
ALTER TABLE tables ADD COLUMN rank INTEGER;
ALTER TABLE tables ADD COLUMN name BLOB;
ALTER TABLE tables ADD COLUMN filed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN packed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN place INTEGER;
UPDATE tables SET rank = 0 WHERE due IS NOT NULL AND length(summary) > 0;
CREATE INDEX tables_rank ON tables (rank) WHERE rank IS NOT NULL;
CREATE INDEX tables_name ON tables (name, rank) WHERE rank IS NOT NULL;
CREATE INDEX tables_unfiled ON tables (number) WHERE due IS NULL AND filed <> 1;
CREATE TABLE finished (
    place INTEGER PRIMARY KEY AUTOINCREMENT, number INTEGER NOT NULL, ended INTEGER NOT NULL,
    digest BLOB, archive BLOB
);
CREATE TABLE packs (place INTEGER PRIMARY KEY, frames BLOB NOT NULL, notes BLOB NOT NULL);
CREATE TABLE players (
    number INTEGER NOT NULL, player BLOB NOT NULL, place INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (number, player)
) WITHOUT ROWID;
CREATE INDEX players_place ON players (player, place)
"""
_MIGRATIONS = (_FIRST, _SECOND)


def version_of(connection: sqlite3.Connection, name: str) -> int:
    """0 for a database with nothing in it."""
    # One statement, since another process may be making the store.
    [(anything, application, version)] = connection.execute(
        "SELECT EXISTS (SELECT 1 FROM sqlite_master), application_id, user_version"
        " FROM pragma_application_id, pragma_user_version"
    )
    if not anything:
        return 0
    if application != _APPLICATION_ID:
        raise not_a_store(name)
    check_schema(version, name)
    return max(int(version), 1)


def not_a_store(name: str) -> LogError:
    return LogError(f"{name} is a SQLite database, but not a paipu store")


def migrate(connection: sqlite3.Connection, name: str) -> None:
    """Makes the store or brings it up to date, all at once or not at all."""
    version = version_of(connection, name)
    if not version:
        connection.execute("PRAGMA auto_vacuum = INCREMENTAL")  # it cannot be turned on later
    connection.execute("PRAGMA journal_mode = WAL")
    if version < SCHEMA_VERSION:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for script in _MIGRATIONS[version_of(connection, name) :]:
                for statement in script.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
