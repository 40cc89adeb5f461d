"""Each column of each row of a small store is damaged in turn, and each row is deleted.

Every other table must be served, settled, audited and exported. By default each cell gets one kind
of damage, and PostgreSQL a sample of the cells. `PAIPU_DAMAGE=all` tries every kind on every cell,
and `PAIPU_DAMAGE=processes` one kind on every cell, with `paipu serve` in a process of its own.
"""

import asyncio
import os
import shutil
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import httpx
import pytest

import paipu
from paipu.log.stores.locations import open_store
from paipu.server import Host, Limits, Refusal, create_app
from tests.cli.running import paipu_command
from tests.server.hosting import LANDLORD_BY_LOT, on_turn
from tests.server.own_store import OwnStore
from tests.server.serving import UNRATIONED, Server, accepted
from tests.server.sql import connected

pytestmark = [pytest.mark.processes, pytest.mark.filterwarnings("error::RuntimeWarning")]
MODE = os.environ.get("PAIPU_DAMAGE")
TABLES = ("tables", "changes", "finished", "packs", "players")
NULLABLE = {"due": 1, "rank": 1, "name": b"x", "place": 1, "digest": b"x", "archive": b"x"}


class Story:
    """Two tables that are filed, one that has ended but is not, one in play and one waiting."""

    async def write(self, location):
        async with Host(location) as host:
            self.ended = [await self._duel(host, f"u{n}", end=True) for n in range(2)]
            self.waiting = (await host.create("doudizhu", LANDLORD_BY_LOT)).id
            await host.sit(self.waiting, "Ann", player_id="w")
            self.playing = await self._duel(host, "p", end=False)
        async with Host(OwnStore(open_store(location))) as host:
            self.ended.append(await self._duel(host, "u2", end=True))
        self.logs = {each.id: bytes(each) for each in paipu.read(location, live=True) if each.over}

    async def _duel(self, host, account, end):
        table = (await host.create("duel")).id
        tokens = [(await host.sit(table, n, player_id=n)).token for n in (account, f"{account}b")]
        token, update = await on_turn(host, table, tokens)
        await host.act(table, token, "end", update.turn)
        if end:
            await host.abort(table, "enough")
        else:
            self.mover = tokens[1 - update.seat]
        return table


def damages(column, value, kind):
    """Other values for a cell. A number never becomes another table's, which would harm two."""
    if value is None:
        found = [NULLABLE[column], *([10**6] if NULLABLE[column] == 1 else [])]
    elif isinstance(value, int):
        found = [value + 1000, -1, 0, 2**31 - 1, *[2**63 - 1] * (kind == "sqlite")]
    elif isinstance(value, str):
        found = [value[:7], "0" * 16, ""]
    else:
        half = len(value) // 2
        flipped = (
            value[:half] + bytes([b ^ 0xFF for b in value[half : half + 1]]) + value[half + 1 :]
        )
        found = [bytes(len(value)), value[:half], flipped, b"", b"\xc1"]
    found += [None] * (column in NULLABLE)
    found += ["text", 2.5, b"\xff"] * (kind == "sqlite")
    return [each for each in found if each != value]


def cases(database):
    """Each as the id of the table that it harms, a statement, and its values."""
    ids = dict(database.run("SELECT number, id FROM {}tables"))
    by_place = dict(database.run("SELECT place, id FROM {}tables"))
    own = {"sqlite": ["sqlite_sequence"], "postgres": ["paipu_schema"]}[database.kind]
    for table in [*(f"{{}}{name}" for name in TABLES), *own]:
        query = f"SELECT * FROM {table}"
        named = query.replace("{}", "paipu_" * (database.kind == "postgres"))
        columns = [column[0] for column in database.connection.execute(named).description]
        for values in database.run(query):
            row = dict(zip(columns, values, strict=True))
            victim = ids.get(row.get("number")) or ("place" in row and by_place[row["place"]])
            keys = [
                key for key in ("number", "version", "player", "place") if row.get(key) is not None
            ]
            where = " AND ".join([*(f"{key} = ?" for key in keys), "1 = 1"]), *map(row.get, keys)
            yield victim, [(f"DELETE FROM {table} WHERE {where[0]}", *where[1:])]
            for column, value in row.items():
                update = f"UPDATE {table} SET {column} = ? WHERE {where[0]}"
                # A higher version of the schema is rightly taken for a later paipu's.
                others = (
                    [0, 1] if table == "paipu_schema" else damages(column, value, database.kind)
                )
                yield victim, [(update, other, *where[1:]) for other in others]


class Snapshot:
    def __init__(self, location, tmp_path):
        self._location, self._copy = location, tmp_path / "sound.db"
        with connected(location) as database:
            self._kind, self.cases = database.kind, list(cases(database))
            for name in (*TABLES, "schema") if self._kind == "postgres" else ():
                database.run(f"CREATE TABLE sound_{name} AS SELECT * FROM paipu_{name}")
            for name, column in (("tables", "number"), ("finished", "place")):
                if self._kind == "postgres":
                    database.run(
                        f"ALTER TABLE paipu_{name} ALTER {column} SET GENERATED BY DEFAULT"
                    )
        if self._kind == "sqlite":
            shutil.copyfile(location, self._copy)

    def restore_and_run(self, statement):
        """False if the database itself refuses that damage."""
        if self._kind == "sqlite":
            shutil.copyfile(self._copy, self._location)
        with connected(self._location) as database:
            for name in (*TABLES, "schema") if self._kind == "postgres" else ():
                database.run(f"DELETE FROM paipu_{name}")
                database.run(f"INSERT INTO paipu_{name} SELECT * FROM sound_{name}")
            with suppress(database.connection.IntegrityError):
                database.run(*statement)
                return True
        return False


@asynccontextmanager
async def served(location):
    """A client of a server on the store, and a host for the operator's own calls."""
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(Host(location, limits=Limits(**UNRATIONED)))
        if MODE == "processes":
            client = {"base_url": stack.enter_context(Server(location, **UNRATIONED)).url}
        else:
            client = {
                "base_url": "http://test",
                "transport": httpx.ASGITransport(create_app(host=host)),
            }
        async with httpx.AsyncClient(**client, trust_env=False, verify=False) as http:
            yield http, host


def check_readers(location, story, victim):
    """Gives whether the audit found anything."""
    others = [table for table in story.ended if table != victim]
    report = paipu.audit(location)
    sound = {*story.ended, story.playing, story.waiting} - {victim}
    assert not [each for each in report.findings if any(t in str(each) for t in sound)]
    assert sum(report.deals.values()) >= len(others)
    exported = paipu_command("export", location, "--to", "jsonl")
    assert all(f'"id":"{table}"' in exported.out.replace(" ", "") for table in others), exported.err
    return not report.ok


async def check_server(location, story, victim):
    """Gives whether the victim was refused as damaged."""
    live = {story.waiting, story.playing} - {victim}
    async with served(location) as (http, host):
        seen = await http.get(f"/api/tables/{victim}")
        assert seen.status_code in (200, 404, 409), seen.text
        listed = {each["id"] for each in accepted(await http.get("/api/tables"))["tables"]}
        assert live <= listed and (seen.status_code == 200 or victim not in listed)
        for table in [*live, *(each for each in story.ended if each != victim)]:
            accepted(await http.get(f"/api/tables/{table}"))
            if table in story.logs:
                assert (await http.get(f"/api/tables/{table}/log")).content == story.logs[table]
        if story.playing in live:
            seat, move = {"Authorization": f"Bearer {story.mover}"}, {"action": "end", "turn": 0}
            accepted(
                await http.post(f"/api/tables/{story.playing}/actions", json=move, headers=seat)
            )
            assert [each.id for each in await host.tables_of("p")] == [story.playing]
        for number, table in enumerate(story.ended):
            assert table == victim or [g.id for g in await host.history(f"u{number}")] == [table]
        settled = await host.finished()
        new = accepted(await http.post("/api/tables", json={"game": "duel"}))["id"]
        for table in filter(None, (new, victim, *live)):
            try:
                await host.abort(table, "closing")
            except Refusal as refusal:
                assert (table, refusal.code, seen.status_code) == (victim, "not_found", 404)
        settled += await host.finished(settled[-1].cursor)
        ids = [each.record.id for each in settled]
        assert len(ids) == len(set(ids)) and {new, *live, *story.ended} - set(ids) <= {victim}
        assert accepted(await http.get("/api/tables"))["tables"] == [] or seen.status_code == 404
    return seen.status_code == 409


def test_damage_to_any_row_harms_only_its_own_table(location, tmp_path, caplog):
    asyncio.run((story := Story()).write(location))
    snapshot, tried, bad = Snapshot(location, tmp_path), 0, 0
    step = 1 if MODE or location.endswith(".db") else 7
    for number, (victim, statements) in list(enumerate(snapshot.cases))[::step]:
        for statement in statements if MODE == "all" else [statements[number % len(statements)]]:
            if not snapshot.restore_and_run(statement):
                continue
            caplog.clear()
            try:
                found = check_readers(location, story, victim)
                if asyncio.run(check_server(location, story, victim)):
                    assert found and victim in caplog.text
                    bad += 1
                check_readers(location, story, victim)
            except Exception as error:
                error.add_note(f"after {statement!r:.300}, which harms {victim}")
                raise
            tried += 1
    print(
        f"{tried} kinds of damage to {len(snapshot.cases)} cells and rows; {bad} made a bad table"
    )
    assert 0 < bad < tried
