"""The built-in stores, the suite for stores, and reading a store as one reads a file."""

import asyncio
import os
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

import paipu
from paipu.log.stores.locations import open_store
from paipu.server import Change, Host, SQLiteStore
from paipu.testing import check_store
from tests.cli.running import paipu_command, refusal
from tests.server.hosting import fill


def test_the_built_in_stores_pass_the_suite(location):
    check_store(lambda: open_store(location))


class AlwaysWins(SQLiteStore):
    async def write(self, changes):
        await super().write(changes)
        return [True] * len(changes)


class LosesNotes(SQLiteStore):
    async def write(self, changes):
        return await super().write([replace(change, note=b"") for change in changes])


class AllOrNothing(SQLiteStore):
    async def write(self, changes):
        return [all(await super().write(changes))] * len(changes)


class NoLease(SQLiteStore):
    async def claim(self, now, until, limit):
        return await super().claim(now, now, limit)


class NeverListening(SQLiteStore):
    async def watch(self):
        return
        yield


@pytest.mark.parametrize(
    ("broken", "rule"),
    [
        (AlwaysWins, "a version is taken only once"),
        (LosesNotes, "changes come back as written"),
        (AllOrNothing, "one conflict spares the rest"),
        (NoLease, "due work is claimed once"),
        (NeverListening, "a watcher hears"),
    ],
)
def test_the_suite_names_the_rule_that_a_store_breaks(tmp_path, broken, rule):
    with pytest.raises(AssertionError, match=rule):
        check_store(lambda: broken(tmp_path / "games.db"))


def test_a_store_reads_as_a_log_with_games_in_play_counted_and_withheld(location):
    done, going = fill(location, 2, 1)
    with pytest.warns(RuntimeWarning, match=r"withheld \(1\)"):
        assert [record.id for record in paipu.read(location)] == done
    assert [record.id for record in paipu.read(open_store(location), live=True)] == done + going
    report = paipu.audit(location)
    assert (report.ok, report.games, report.withheld) == (True, 2, 1)
    report = paipu.audit(location, live=True)
    assert [(each.code, each.game) for each in report.findings] == [("unfinished", *going)]

    audited = paipu_command("audit", location, "--json")
    assert (audited.status, audited.json["games"], audited.json["withheld"]) == (0, 2, 1)
    assert "Withheld 1 game still in play" in paipu_command("audit", location).out
    exported = paipu_command("export", location, "--to", "jsonl")
    assert done[1] in exported.out
    assert going[0] not in exported.out
    assert "Withheld 1 game" in exported.err
    assert paipu_command("replay", location, "--game", done[1]).status == 0
    hidden = paipu_command("replay", location, "--game", going[0])
    assert (hidden.status, hidden.out) == (2, "")
    assert "--live" in hidden.err
    for command in (["export", "--to", "jsonl"], ["replay", "--game", going[0]], ["audit"]):
        shown = paipu_command(*command, location, "--live")
        assert going[0] in shown.out
        assert "s3cret" not in shown.out + shown.err + hidden.err


def test_a_users_own_store_is_read_as_its_frames(tmp_path):
    class Own(SQLiteStore):
        def __init__(self, path, frames):
            super().__init__(path)
            self.location, self.frames = None, frames

        async def write(self, changes):
            self.frames.extend(change.frame for change in changes)
            return await super().write(changes)

    store = Own(tmp_path / "games.db", [])
    done, _ = fill(store, 2, 0)
    assert paipu.audit(store.frames).ok
    assert [record.id for record in paipu.read(store.frames)] == done
    with pytest.raises(paipu.LogError, match="give its tables' frames"):
        paipu.audit(store)


def test_a_store_with_no_finished_game_audits_clean(location):
    fill(location, 0, 1)
    audited = paipu_command("audit", location, "--json")
    assert (audited.status, audited.json["ok"], audited.json["games"]) == (0, True, 0)


def test_a_table_cannot_be_logged_to_a_store_or_resumed_from_one(location):
    fill(location, 1, 1)
    with pytest.raises(paipu.LogError, match="is a server's store"):
        paipu.Table("doudizhu", log=location)
    with pytest.raises(paipu.LogError, match="is a server's store"):
        paipu.Table.resume(location)
    assert paipu.audit(location).ok


def test_a_damaged_game_in_a_store_is_a_finding_and_the_other_games_are_read(tmp_path):
    store = tmp_path / "games.db"
    fill(store, 20, 0)
    with closing(sqlite3.connect(store)) as database, database:
        database.execute("UPDATE packs SET frames = substr(frames, 2) WHERE place = 17")
    report = paipu.audit(store)
    assert (report.games, [(f.code, f.number) for f in report.findings]) == (19, [("damaged", 17)])


def test_a_newer_schema_is_refused_by_name(location):
    fill(location, 0, 0)
    if location.endswith(".db"):
        with closing(sqlite3.connect(location)) as database:
            database.execute("PRAGMA user_version = 3")
    else:
        with pytest.importorskip("psycopg").connect(location) as database:
            database.execute("UPDATE paipu_schema SET version = 3")
    with pytest.raises(paipu.LogError, match="schema version 3"):
        fill(location, 0, 0)
    assert "schema version 3" in refusal("audit", location)


@pytest.mark.parametrize("writable", [True, False])
def test_reading_a_store_at_rest_changes_nothing_in_its_folder(tmp_path, monkeypatch, writable):
    store = tmp_path / "games.db"
    fill(store, 1, 0)
    before = store.read_bytes()
    monkeypatch.setattr(os, "access", lambda *_: writable)  # root may write anywhere
    assert paipu.audit(store).games == 1
    assert (list(tmp_path.iterdir()), store.read_bytes()) == ([store], before)


def test_a_file_that_is_no_store_is_left_as_it_was(tmp_path):
    log, database = tmp_path / "game.paipu", tmp_path / "other.db"
    paipu.Table("doudizhu", log=log).close()
    with closing(sqlite3.connect(database)) as other:
        other.execute("CREATE TABLE accounts (name)")
    for path, problem in ((log, "not a database"), (database, "not a paipu store")):
        before = path.read_bytes()
        with pytest.raises(paipu.LogError, match=problem):
            fill(path, 0, 0)
        assert path.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="permissions are POSIX's")
def test_a_sqlite_store_is_private_to_its_owner(tmp_path):
    async def modes():
        async with Host(tmp_path / "games.db") as host:
            await host.create("doudizhu")
            return {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}

    assert asyncio.run(modes()) == dict.fromkeys(
        ["games.db", "games.db-wal", "games.db-shm"], 0o600
    )


def test_a_store_takes_numpy_integers(location):
    number = pytest.importorskip("numpy").int64

    async def use(store):
        try:
            await store.write([Change("a", 0, b"frame", b"note", b"", 5)])
            loaded = await store.load("a", number(0))
            return loaded, await store.claim(number(4), number(9), number(1))
        finally:
            await store.close()

    assert asyncio.run(use(open_store(location))) == ([(b"frame", b"note")], [])
