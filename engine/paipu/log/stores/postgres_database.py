"""A connection to a PostgreSQL store, and how PostgreSQL spells the shared queries."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any, ClassVar

from paipu._errors import LogError
from paipu._extras import needing
from paipu.log.stores.connection_thread import failure
from paipu.log.stores.postgres_schema import version_of
from paipu.log.stores.protocol import SCHEMA_VERSION
from paipu.log.stores.sql.database import Database
from paipu.log.stores.urls import FORMS, without_password

with needing("postgres", "PostgreSQL", "psycopg"):
    import psycopg
    from psycopg.conninfo import conninfo_to_dict

# Unless the URL says otherwise, a database that has gone silent is given up on within seconds.
_TIMEOUTS = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}


class PostgresDatabase(Database):
    WORDS: ClassVar[Mapping[str, str]] = {
        **{name: f"paipu_{name}" for name in ("tables", "changes", "finished", "packs", "players")},
        "?": "%s",
        "blob": "bytea",
        "locked": "FOR UPDATE",
        "last_version": "t.version",
        "last_place": (
            "SELECT pg_sequence_last_value(pg_get_serial_sequence('paipu_finished', 'place'))"
        ),
        "summaries": (
            "string_agg(encode(convert_to(id, 'UTF8'), 'hex') || ':'"
            " || encode(summary, 'hex'), ',')"
        ),
        "listed": (
            "string_agg(concat_ws(':', c.version, encode(frame, 'hex'), encode(note, 'hex')), ':')"
        ),
        "log": (
            "(SELECT string_agg(frame, '' ORDER BY version) FROM paipu_changes"
            " WHERE number = t.number)"
        ),
    }

    def __init__(self, connection: "psycopg.Connection[Any]") -> None:
        self.connection = connection

    def execute(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        cursor = self.connection.execute(query, values or None, binary=True)
        return [] if cursor.rownumber is None else cursor.fetchall()

    def logs(self, query: str, values: Sequence[object]) -> list[Any]:
        return [(*row, log or b"") for *row, log in self.rows(query, values)]

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        with self.connection.transaction():
            # A process that stalls in here must not stop the others for good.
            self.execute("SET LOCAL idle_in_transaction_session_timeout = '5s'")
            self.execute("SELECT pg_advisory_xact_lock(%s)", (int.from_bytes(b"paipu"),))
            yield

    def add_finished(self, rows: Sequence[tuple[int, int]]) -> list[int]:
        query = "INSERT INTO {finished} (number, ended) VALUES ... RETURNING number, place"
        places = dict(self.with_values(query, rows))
        return [places[number] for number, _ in rows]

    def shrink(self) -> None:
        """Autovacuum makes the space free for later rows."""

    def close(self) -> None:
        self.connection.close()


@contextmanager
def reading(url: str) -> Iterator[Database]:
    """The store as it is, of any version, with nothing written to it."""
    name = without_password(url)
    try:
        with closing(connected(url)) as database:
            if not (version := version_of(database, name)):
                raise LogError(f"{name} is a database, but holds no paipu store")
            database.migrated = version == SCHEMA_VERSION
            yield database
    except psycopg.Error as error:
        raise failure(name, error) from None


def connected(url: str) -> PostgresDatabase:
    given = _settings_in(url)
    settings: dict[str, Any] = {key: value for key, value in _TIMEOUTS.items() if key not in given}
    # Left to the database or the environment, text could come back as bytes or fail to be sent.
    connection = psycopg.connect(url, autocommit=True, client_encoding="UTF8", **settings)
    return PostgresDatabase(connection)


def _settings_in(url: str) -> dict[str, Any]:
    invalid = f"{without_password(url)} is not a valid PostgreSQL address"
    try:
        given = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):  # whose message quotes the URL, password and all
        raise LogError(f"{invalid}; {FORMS}") from None
    # The rest of a password with @ or / in it lands in these, which a failure to connect quotes.
    for key, stray in (("host", "[^,]@|;"), ("port", r"[^\d,\s]"), ("dbname", "@.*[:/]")):
        if re.search(stray, str(given.get(key, ""))):
            advice = "in a URL's password, write @ as %40 and / as %2F"
            raise LogError(f"{invalid}: its {key} cannot be read; {advice}")
    return given
