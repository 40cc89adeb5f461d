"""A store's own rows, for tests that tamper with them."""

import sqlite3
from contextlib import closing, contextmanager


class Rows:
    def __init__(self, connection, kind):
        self.connection, self.kind = connection, kind

    def run(self, query, *values):
        """`{}` goes before the name of a table, and `?` stands for a value."""
        if self.kind == "sqlite":
            return self.connection.execute(query.replace("{}", ""), values).fetchall()
        query = query.replace("{}", "paipu_").replace("?", "%s")
        cursor = self.connection.execute(query, values or None)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def connected(location):
    if location.startswith("postgres"):
        import psycopg

        with psycopg.connect(location, autocommit=True) as connection:
            yield Rows(connection, "postgres")
    else:
        with closing(sqlite3.connect(location, isolation_level=None)) as connection:
            yield Rows(connection, "sqlite")
