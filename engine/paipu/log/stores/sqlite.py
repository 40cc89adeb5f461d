"""The store in one SQLite file."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from operator import index
from pathlib import Path
from threading import Lock

from paipu import _limits
from paipu._errors import LogError
from paipu.log.stores.catalog import PROBE, Catalog
from paipu.log.stores.connection_thread import ConnectionThread
from paipu.log.stores.protocol import Change
from paipu.log.stores.sql.database import Database
from paipu.log.stores.sql.indexes import KEY_BYTES, IndexedChange, indexed
from paipu.log.stores.sql.tables import changes_of
from paipu.log.stores.sqlite_database import SQLiteDatabase, check_library
from paipu.log.stores.sqlite_schema import migrate
from paipu.log.stores.urls import refuse_address, without_password

# After each statement the thread must win the interpreter's lock back from a busy event loop.
# The view `incoming` lets a whole group of changes be one statement, and so one transaction. A
# version that is taken breaks a constraint of `tables` or `changes`. Most moves need no more than
# their row in `changes`, so the rest is behind views whose triggers are quick to pass over,
# and a group that has only moves goes to the lighter view `moves`.
# A new table's number lies beyond any changes that have lost their table.
_SESSION = f"""
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA secure_delete = ON;
PRAGMA temp_store = MEMORY;
CREATE TEMP TABLE seats (n INTEGER PRIMARY KEY);
INSERT INTO seats VALUES {", ".join(f"({n})" for n in range(_limits.SEATS))};

CREATE TEMP VIEW opening (id, version, due) AS SELECT 0, 0, 0;
CREATE TEMP TRIGGER open INSTEAD OF INSERT ON opening WHEN new.version = 0 BEGIN
    INSERT INTO tables (number, id, summary, due) VALUES (1 + max(
        ifnull((SELECT max(number) FROM tables WHERE number < 1 << 62), 0),
        ifnull((SELECT CAST(max(number) AS INTEGER) FROM changes WHERE number < 1 << 62), 0)
    ), new.id, x'', new.due);
END;

CREATE TEMP VIEW latest (id, summary, due, rank, name, players) AS SELECT 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER renew INSTEAD OF INSERT ON latest WHEN length(new.players) OR NOT EXISTS (
    SELECT 1 FROM tables WHERE id = new.id AND due IS new.due AND filed = 0
        AND summary = new.summary AND rank IS new.rank AND name IS new.name
) BEGIN
    UPDATE tables SET due = new.due, filed = 0 WHERE id = new.id;
    UPDATE tables SET summary = new.summary, rank = new.rank, name = new.name WHERE id = new.id
        AND (summary <> new.summary OR rank IS NOT new.rank OR name IS NOT new.name);
    INSERT OR IGNORE INTO players (number, player)
        SELECT number, substr(new.players, n * {KEY_BYTES} + 1, {KEY_BYTES}) FROM tables, seats
        WHERE length(new.players) AND id = new.id AND n < length(new.players) / {KEY_BYTES};
END;

CREATE TEMP VIEW incoming (id, version, frame, note, summary, due, rank, name, players)
    AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER append INSTEAD OF INSERT ON incoming BEGIN
    INSERT INTO opening VALUES (new.id, new.version, new.due);
    INSERT INTO changes VALUES (
        (SELECT number FROM tables WHERE id = new.id AND packed <= new.version),
        new.version, new.frame, new.note
    );
    INSERT INTO latest VALUES (new.id, new.summary, new.due, new.rank, new.name, new.players);
END;

CREATE TEMP VIEW moves (id, version, frame, note, due) AS SELECT 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER move INSTEAD OF INSERT ON moves BEGIN
    INSERT INTO changes VALUES (
        (SELECT number FROM tables WHERE id = new.id AND packed <= new.version),
        new.version, new.frame, new.note
    );
    UPDATE tables SET due = new.due WHERE id = new.id AND due IS NOT new.due;
END;
"""
_GROUP = 111  # of nine values, within the 999 that any SQLite allows a statement
_WATCH_SECONDS = 0.25


class SQLiteStore:
    """Creates the file, private to its owner, if it is not there."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.location = os.fspath(path)
        refuse_address(self.location)
        self._name = without_password(self.location)
        self._path = Path(path).absolute()
        self._connecting = Lock()  # SQLite does not wait for a lock while it turns WAL on
        self._database = ConnectionThread(self._connect, self._name, sqlite3.Error)
        self._reader = ConnectionThread(self._connect, self._name, sqlite3.Error)
        # One connection makes every write, or `watch` would take this process for another.
        self._catalog = Catalog(self._reader, self._database, lambda: self._database.run(_probe))

    async def write(self, changes: Sequence[Change]) -> Sequence[bool]:
        return await self._database.run(_write, changes)

    async def load(self, table: str, start: int) -> Sequence[tuple[bytes, bytes]]:
        # sqlite3 would take a NumPy integer for bytes.
        return await self._database.run(changes_of, table, index(start))

    async def live(self) -> Sequence[bytes]:
        query = "SELECT CAST(summary AS BLOB) FROM tables WHERE due IS NOT NULL"
        return [summary for (summary,) in await self._database.run(Database.rows, query)]

    async def claim(self, now: int, until: int, limit: int) -> Sequence[str]:
        return await self._database.run(_claim, index(now), index(until), index(limit))

    async def watch(self) -> AsyncGenerator[str | None, None]:
        seen = None
        while True:
            version = await self._database.run(Database.rows, "PRAGMA data_version")
            if version != seen:
                seen = version
                yield None
            await asyncio.sleep(_WATCH_SECONDS)

    async def close(self) -> None:
        await self._reader.close()
        if self._database.connected:
            with suppress(LogError):
                await self._database.run(SQLiteDatabase.shrink)
        await self._database.close()

    def __repr__(self) -> str:
        return f"SQLiteStore({self._name!r})"

    def _connect(self) -> SQLiteDatabase:
        with self._connecting:
            return self._opened()

    def _opened(self) -> SQLiteDatabase:
        check_library(self._name)
        try:
            self._path.touch(0o600, exist_ok=False)
        except FileExistsError:
            pass
        except OSError as error:
            raise LogError(f"cannot create the store {self._name}: {error.strerror}") from None
        except ValueError:
            raise LogError(
                f"cannot create the store {self._name!r}: no file can have that name"
            ) from None
        connection = sqlite3.connect(self._path, isolation_level=None)
        try:
            migrate(connection, self._name)
            connection.executescript(_SESSION)
        except BaseException:
            connection.close()
            raise
        return SQLiteDatabase(connection)


def _write(database: Database, changes: Sequence[Change]) -> list[bool]:
    won: list[bool] = []
    for start in range(0, len(changes), _GROUP):
        group = changes[start : start + _GROUP]
        if _append(database, group):
            won += [True] * len(group)
        else:
            won += [_append(database, [change]) for change in group]
    return won


def _append(database: Database, changes: Sequence[Change]) -> bool:
    moves = [
        (each.table, each.version, each.frame, each.note, each.due)
        for each in changes
        if type(each) is IndexedChange and each.only_a_move
    ]
    try:
        if len(moves) == len(changes):
            database.with_values("INSERT INTO moves VALUES ...", moves)
        else:
            database.with_values("INSERT INTO incoming VALUES ...", list(map(indexed, changes)))
    except sqlite3.IntegrityError as error:
        unique = error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_UNIQUE
        if not unique and not str(error).endswith("changes.number"):
            raise
        return False
    return True


def _probe(database: Database) -> None:
    with database.exclusively():
        _append(database, [PROBE])
        of_probe = "WHERE number = (SELECT number FROM tables WHERE id = ?)"
        database.execute(f"DELETE FROM changes {of_probe}", (PROBE.table,))
        database.execute(f"DELETE FROM tables {of_probe}", (PROBE.table,))


def _claim(database: Database, now: int, until: int, limit: int) -> list[str]:
    query = "SELECT number, CAST(id AS TEXT) FROM tables WHERE due <= ? ORDER BY due LIMIT ?"
    if not (due := database.execute(query, (now, limit))):
        return []
    with database.exclusively():
        # Another process may have claimed some since.
        due = database.execute(query, (now, limit))
        for number, _ in due:
            database.execute("UPDATE tables SET due = ? WHERE number = ?", (until, number))
    return [table for _, table in due]
