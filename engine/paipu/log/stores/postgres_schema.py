"""The tables of a PostgreSQL store, and the migration from each version of them to the next."""

from paipu.log.stores.protocol import SCHEMA_VERSION, check_schema
from paipu.log.stores.sql.database import Database

_FIRST = """
CREATE TABLE paipu_schema (version integer NOT NULL);
CREATE TABLE paipu_tables (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text NOT NULL UNIQUE,
    version integer NOT NULL,
    summary bytea NOT NULL,
    due bigint
);
CREATE INDEX paipu_tables_due ON paipu_tables (due) WHERE due IS NOT NULL;
CREATE TABLE paipu_changes (
    number bigint NOT NULL, version integer NOT NULL, frame bytea NOT NULL, note bytea NOT NULL,
    PRIMARY KEY (number, version)
)
"""
_SECOND = """
ALTER TABLE paipu_tables
    ADD rank bigint, ADD name bytea, ADD filed integer NOT NULL DEFAULT 0,
    ADD packed integer NOT NULL DEFAULT 0, ADD place bigint;
UPDATE paipu_tables SET rank = 0 WHERE due IS NOT NULL AND length(summary) > 0;
CREATE INDEX paipu_tables_rank ON paipu_tables (rank) WHERE rank IS NOT NULL;
CREATE INDEX paipu_tables_name ON paipu_tables (name, rank) WHERE rank IS NOT NULL;
CREATE INDEX paipu_tables_unfiled ON paipu_tables (number) WHERE due IS NULL AND filed <> 1;
CREATE TABLE paipu_finished (
    place bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, number bigint NOT NULL,
    ended bigint NOT NULL, digest bytea, archive bytea
);
CREATE TABLE paipu_packs (place bigint PRIMARY KEY, frames bytea NOT NULL, notes bytea NOT NULL);
CREATE TABLE paipu_players (
    number bigint NOT NULL, player bytea NOT NULL, place bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (number, player)
);
CREATE INDEX paipu_players_place ON paipu_players (player, place)
"""
_MIGRATIONS = (_FIRST, _SECOND)
_TABLES = """
SELECT count(*) FROM pg_tables
WHERE tablename IN ('paipu_schema', 'paipu_finished') AND schemaname = ANY (current_schemas(false))
GROUP BY schemaname ORDER BY array_position(current_schemas(false), schemaname) LIMIT 1
"""


def version_of(database: Database, name: str) -> int:
    """0 for a database with no store. Its tables tell, since the one row could be damaged."""
    if not (found := database.execute(_TABLES)):
        return 0
    check_schema(database.execute("SELECT max(version) FROM paipu_schema")[0][0] or 0, name)
    return int(found[0][0])


def migrate(database: Database, name: str) -> None:
    """Makes the store or brings it up to date, all at once or not at all."""
    if version_of(database, name) == SCHEMA_VERSION:
        return
    with database.exclusively():
        for script in _MIGRATIONS[version_of(database, name) :]:
            for statement in script.split(";"):
                database.execute(statement)
        database.execute("DELETE FROM paipu_schema")
        database.execute(f"INSERT INTO paipu_schema VALUES ({SCHEMA_VERSION})")
