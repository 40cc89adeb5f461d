"""What differs between SQLite's versions and systems. `.ci/lowest` tries the oldest for real."""

import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

import paipu
from paipu.log.stores import locations, sqlite, sqlite_database
from tests.server.hosting import fill


class OldGroupConcat:
    """As it was before 3.37, when each value was read as text that ends at a zero byte."""

    def __init__(self):
        self.joined = b""

    def step(self, value, _):
        self.joined += (value if isinstance(value, bytes) else value.encode()).partition(b"\0")[0]

    def finalize(self):
        return self.joined.decode("latin-1")


def test_a_log_is_whole_where_group_concat_stops_at_a_zero(tmp_path, monkeypatch):
    def connect(*arguments, real=sqlite3.connect, **named):
        database = real(*arguments, **named)
        database.create_aggregate("group_concat", 2, OldGroupConcat)
        return database

    store = tmp_path / "games.db"
    fill(store, 1, 1)
    logs = [bytes(record) for record in paipu.read(store, live=True)]
    in_play = locations.logs_in_play(str(store))
    monkeypatch.setattr(sqlite3, "connect", connect)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    assert b"\0" in in_play[0]
    assert [bytes(record) for record in paipu.read(store, live=True)] == logs
    assert locations.logs_in_play(str(store)) == in_play


def test_too_old_a_sqlite_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    store = tmp_path / "games.db"
    fill(store, 0, 0)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.22.0")
    for use in (lambda: paipu.audit(store), lambda: fill(tmp_path / "new.db", 0, 0)):
        with pytest.raises(paipu.LogError, match=r"needs SQLite 3\.24 or later.* has 3\.22\.0"):
            use()
    assert list(tmp_path.iterdir()) == [store]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\share\my games.db", "file:////server/share/my%20games.db"),
        (r"C:\牌\a#1.db", "file:///C:/%E7%89%8C/a%231.db"),
    ],
)
def test_a_windows_paths_uri_names_no_host(path, uri):
    assert sqlite_database._uri(PureWindowsPath(path)) == uri


def test_sqlite_opens_the_uri_of_a_path_shaped_like_a_shares(tmp_path):
    store = tmp_path / "牌 100%25 #1.db"
    fill(store, 1, 0)
    assert paipu.audit(store).games == 1
    if store.as_posix().startswith("/"):  # where two slashes name the same file as one
        share = PureWindowsPath(f"/{store}")
        with pytest.raises(sqlite3.OperationalError, match="authority"):
            sqlite3.connect(share.as_uri(), uri=True)
        with closing(sqlite3.connect(sqlite_database._uri(share), uri=True)) as database:
            assert database.execute("SELECT count(*) FROM tables").fetchall() == [(1,)]


def test_a_store_asks_macos_for_a_full_sync(tmp_path):
    with closing(sqlite.SQLiteStore(tmp_path / "games.db")._connect()) as database:
        assert database.execute("PRAGMA fullfsync") == [(1,)]
        assert database.execute("PRAGMA synchronous") == [(2,)]
