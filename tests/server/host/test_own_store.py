"""A store with only the first release's methods, and stores of the first schema."""

import pytest

import paipu
from paipu.log.stores import postgres_schema
from paipu.server import Host, Refusal, SQLiteStore
from tests.server.host.test_series import to_the_end
from tests.server.hosting import bots_play, seated
from tests.server.own_store import OwnStore

pytestmark = pytest.mark.anyio


async def test_it_runs_tables_and_refuses_what_needs_an_index(tmp_path):
    async with Host(OwnStore(SQLiteStore(tmp_path / "games.db"))) as host:
        first, _ = await seated(host, people=0, series=2)
        assert (await to_the_end(host, first)).round == 2
        table = (await host.create("duel")).id
        await host.sit(table, "Ann", player_id="u1")
        assert (await host.resume(table, "u1")).seat == 0
        for request in (
            host.finished(),
            host.history("u1"),
            host.tables_of("u1"),
            host.forget("u"),
        ):
            with pytest.raises(Refusal, match="OwnStore is neither") as refused:
                await request
            assert (refused.value.code, refused.value.status) == ("unsupported", 501)


async def test_a_first_schema_in_postgres_is_read_as_it_is_and_then_migrated(postgres):
    import psycopg

    url = postgres.database()
    async with Host(OwnStore(paipu.server.PostgresStore(url))) as host:
        done, live = await bots_play(host), (await host.create("duel", name="Ours")).id
        ended, _ = await seated(host, people=0, bot_seconds=60, on_quit="bot")
        await host.abort(ended, "closing")
        token = (await host.sit(live, "Ann", player_id="u1")).token
    with psycopg.connect(url) as database:
        database.execute("ALTER SCHEMA public RENAME TO second; CREATE SCHEMA public")
        database.execute(postgres_schema._FIRST)
        database.execute(
            "INSERT INTO paipu_schema VALUES (1);"
            "INSERT INTO paipu_changes SELECT * FROM second.paipu_changes;"
            "INSERT INTO paipu_tables OVERRIDING SYSTEM VALUE"
            " SELECT number, id, version, summary, due FROM second.paipu_tables"
        )
    before = paipu.audit(url)
    assert (before.ok, before.games, before.withheld) == (True, 2, 1)
    with psycopg.connect(url) as database:
        assert database.execute("SELECT * FROM paipu_schema").fetchall() == [(1,)]
    async with Host(url) as host, Host(url) as other:
        assert [each.id for each in await other.tables("ours")] == [live]
        assert [each.id for each in await host.tables_of("u1")] == [live]
        assert [each.record.id for each in await host.finished()] == [done, ended]
        assert (await host.view(live, token)).seat == 0
    assert paipu.audit(url) == before
