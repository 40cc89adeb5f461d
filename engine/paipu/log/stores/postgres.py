"""The store in PostgreSQL, which several servers can share."""

from collections.abc import AsyncGenerator, Sequence

from paipu._extras import needing
from paipu.log.stores.catalog import PROBE, Catalog
from paipu.log.stores.connection_thread import ConnectionThread
from paipu.log.stores.postgres_database import PostgresDatabase, connected
from paipu.log.stores.postgres_schema import migrate
from paipu.log.stores.protocol import Change
from paipu.log.stores.sql.database import Database
from paipu.log.stores.sql.indexes import KEY_BYTES, indexed
from paipu.log.stores.sql.tables import changes_of
from paipu.log.stores.urls import without_password

with needing("postgres", "PostgreSQL", "psycopg"):
    import psycopg

# Rows are locked in the order of their ids, so two servers' groups cannot deadlock.
_WRITE = f"""
WITH given (id, version, frame, note, summary, due, rank, name, players) AS (
    SELECT * FROM unnest(
        %b::text[], %b::integer[], %b::bytea[], %b::bytea[], %b::bytea[], %b::bigint[],
        %b::bigint[], %b::bytea[], %b::bytea[]
    )
), won AS (
    INSERT INTO paipu_tables AS t (id, version, summary, due, rank, name)
    SELECT id, version, summary, due, rank, name FROM given ORDER BY id
    ON CONFLICT (id) DO UPDATE
        SET version = excluded.version, summary = excluded.summary, due = excluded.due,
            rank = excluded.rank, name = excluded.name, filed = 0
        WHERE t.version = excluded.version - 1 AND t.packed <= excluded.version
    RETURNING id, number
), appended AS (
    INSERT INTO paipu_changes SELECT number, version, frame, note FROM given JOIN won USING (id)
), seated AS (
    INSERT INTO paipu_players (number, player)
    SELECT number, substring(players FROM n FOR {KEY_BYTES})
    FROM given JOIN won USING (id), generate_series(1, length(players), {KEY_BYTES}) AS n
    ON CONFLICT DO NOTHING
)
SELECT id, pg_notify('paipu', id) FROM won
"""
_CLAIM = """
UPDATE paipu_tables SET due = %s WHERE number = ANY (ARRAY(
    SELECT number FROM paipu_tables WHERE due <= %s ORDER BY due LIMIT %s FOR UPDATE SKIP LOCKED
)) RETURNING id
"""
_DELETE = """
WITH gone AS (DELETE FROM paipu_tables WHERE id = %s RETURNING number)
DELETE FROM paipu_changes WHERE number IN (SELECT number FROM gone)
"""
_LISTEN_SECONDS = 0.25


class PostgresStore:
    """Creates its tables, whose names begin with `paipu_`, if they are not there."""

    def __init__(self, url: str) -> None:
        self.location = url
        self._name = without_password(url)
        self._writer = ConnectionThread(self._connect_writer, self._name, psycopg.Error)
        self._reader = ConnectionThread(self._connect, self._name, psycopg.Error)
        self._filer = ConnectionThread(self._connect, self._name, psycopg.Error)
        self._catalog = Catalog(self._filer, self._filer, lambda: self._writer.run(_probe))
        self._writer_process = 0

    async def write(self, changes: Sequence[Change]) -> Sequence[bool]:
        won = await self._writer.run(_write, changes) if changes else set()
        return [change.table in won for change in changes]

    async def load(self, table: str, start: int) -> Sequence[tuple[bytes, bytes]]:
        return await self._reader.run(changes_of, table, start)

    async def live(self) -> Sequence[bytes]:
        query = "SELECT summary FROM paipu_tables WHERE due IS NOT NULL"
        return [summary for (summary,) in await self._reader.run(Database.rows, query)]

    async def claim(self, now: int, until: int, limit: int) -> Sequence[str]:
        claimed = await self._writer.run(Database.rows, _CLAIM, (until, now, limit))
        return [table for (table,) in claimed]

    async def watch(self) -> AsyncGenerator[str | None, None]:
        listener = ConnectionThread(self._connect, self._name, psycopg.Error)
        try:
            await listener.run(Database.rows, "LISTEN paipu")
            yield None
            while True:
                for table in await listener.run(self._heard):
                    yield table
        finally:
            await listener.close()

    async def close(self) -> None:
        for connection in (self._writer, self._reader, self._filer):
            await connection.close()

    def __repr__(self) -> str:
        return f"PostgresStore({self._name!r})"

    def _heard(self, database: PostgresDatabase) -> set[str]:
        notices = database.connection.notifies(timeout=_LISTEN_SECONDS, stop_after=1)
        tables = {notice.payload for notice in notices if notice.pid != self._writer_process}
        return tables - {PROBE.table}

    def _connect_writer(self) -> PostgresDatabase:
        database = self._connect()
        self._writer_process = database.execute("SELECT pg_backend_pid()")[0][0]
        return database

    def _connect(self) -> PostgresDatabase:
        database = connected(self.location)
        try:
            # A database tuned for speed would acknowledge a move that is not yet on disk.
            if database.execute("SHOW synchronous_commit") == [("off",)]:
                database.execute("SET synchronous_commit = on")
            database.execute("SET default_transaction_isolation = 'read committed'")
            migrate(database, self._name)
            database.execute("SET statement_timeout = '10s'")
        except BaseException:
            database.close()
            raise
        return database


def _write(database: Database, changes: Sequence[Change]) -> set[str]:
    columns = [list(column) for column in zip(*map(indexed, changes), strict=True)]
    try:
        return {table for table, _ in database.execute(_WRITE, columns)}
    except psycopg.errors.UniqueViolation:  # a damaged row is in the way of one of them
        if len(changes) == 1:
            return set()
        return {table for change in changes for table in _write(database, [change])}


def _probe(database: PostgresDatabase) -> None:
    with database.connection.transaction():
        _write(database, [PROBE])
        database.execute(_DELETE, (PROBE.table,))
