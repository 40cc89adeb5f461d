"""`Host.finished` gives each ended game once, in one order, to any process."""

import asyncio
import shutil

import pytest

import paipu
from paipu.log.stores.catalog import catalog_of
from paipu.log.stores.locations import open_store
from paipu.log.stores.sql import archiving
from paipu.server import Host, Refusal
from tests.server.hosting import QUICK, bots_play, marks, seated, until
from tests.server.sql import connected

pytestmark = pytest.mark.anyio


def ids(games):
    return [game.record.id for game in games]


async def aborted(host, **more):
    table = (await host.create("doudizhu", **more)).id
    await host.sit(table, "Ann")
    await host.abort(table, "closing")
    return table


async def test_games_come_once_each_in_the_order_that_they_ended(location):
    async with Host(location) as host:
        slow, _ = await seated(host)
        quick = await bots_play(host, meta={"stake": 5, "order": "甲-1"})
        [first] = await host.finished()
        assert (first.record.id, first.record.meta) == (quick, {"stake": 5, "order": "甲-1"})
        assert bytes(first.record) == await host.log(quick)
        assert await host.finished(first.cursor) == []
        await host.abort(slow, "too slow")
        [second] = await host.finished(after=first.cursor)
        assert (second.record.id, second.record.scores) == (slow, None)
    async with Host(location) as host:
        assert await host.finished() == [first, second]
        assert await host.finished(limit=1) == [first]


async def test_a_game_that_is_written_to_after_its_end_is_not_given_again(location):
    async with Host(location) as host:
        table, tokens = await seated(host)
        await host.leave(table, tokens[0])
        [game] = await host.finished()
        await host.chat(table, tokens[1], "so soon?")
        assert await host.finished(game.cursor) == []
    async with Host(location) as host:
        with await host.subscribe(table) as feed:
            feed.close()
            assert [message async for message in feed][-1].text == "so soon?"
        assert await host.finished() == [game]


async def test_readers_in_two_processes_see_one_order(location):
    async def follow(host):
        games = []
        while len(games) < 70:
            games += await host.finished(games[-1].cursor if games else None, limit=9)
        return games

    async with Host(location) as one, Host(location) as other, asyncio.timeout(30):
        ending = [aborted(host) for host in (one, other) * 35]
        ones, others, *tables = await asyncio.gather(follow(one), follow(other), *ending)
    assert ones == others
    assert sorted(ids(ones)) == sorted(tables)


async def test_a_commit_that_becomes_visible_late_is_not_missed(postgres):
    import psycopg

    url = postgres.database()
    async with Host(url) as one, Host(url) as other:
        early, late = [(await host.create("doudizhu")).id for host in (one, other)]
        with psycopg.connect(url, autocommit=True) as gate:
            gate.execute(
                "SELECT pg_advisory_lock(1);"
                "CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS"
                " 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';"
                "CREATE CONSTRAINT TRIGGER slow AFTER UPDATE ON paipu_tables INITIALLY DEFERRED"
                f" FOR EACH ROW WHEN (NEW.id = '{early}') EXECUTE FUNCTION wait()"
            )
            committing = asyncio.ensure_future(one.abort(early, "first to be written"))
            while not gate.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchall():
                await asyncio.sleep(0.005)
            await other.abort(late, "first to be seen")
            [seen] = await other.finished()
        await committing
        assert ids([seen, *await other.finished(seen.cursor)]) == [late, early]


async def test_archived_games_are_never_passed_over_in_silence(location):
    async with Host(location) as host:
        tables = [await aborted(host) for _ in range(4)]
        games = await host.finished()
        rows = await catalog_of(store := open_store(location)).read(
            archiving.ended_before, 2**60, 1, 2
        )
        await catalog_of(store).write(archiving.remove, [(row, b"") for row in rows], "旧.paipu")
        await store.close()
        assert await host.finished() == games[:1]
        with pytest.raises(Refusal, match="2 games after this cursor") as refused:
            await host.finished(games[0].cursor)
        gap = refused.value
        assert (gap.code, gap.games, gap.archive) == ("archived", tables[1:3], "旧.paipu")
        assert await host.finished(gap.cursor) == await host.finished(games[2].cursor) == games[3:]
        # The first finds the table in memory, and its write loses.
        for request in (host.remove(tables[1], 0), host.view(tables[1]), host.log(tables[2])):
            with pytest.raises(Refusal, match="moved to an archive") as refused:
                await request
            assert (refused.value.status, "旧" in str(refused.value)) == (410, False)


async def test_a_cursor_from_after_a_backup_is_refused_by_the_restored_store(tmp_path):
    store, backup = tmp_path / "games.db", tmp_path / "backup.db"
    async with Host(store) as host:
        await aborted(host)
    shutil.copyfile(store, backup)
    async with Host(store) as host:
        await aborted(host)
        kept, lost = await host.finished()
    async with Host(backup) as host:
        for _ in range(2):  # before another game has taken that place, and after
            with pytest.raises(Refusal, match="restored from a backup"):
                await host.finished(lost.cursor)
            await aborted(host)
        assert len(await host.finished(kept.cursor)) == 2


@pytest.mark.parametrize(
    ("asked", "problem"),
    [({"after": 3}, "a cursor"), ({"after": ""}, "a cursor"), ({"limit": 0}, "limit")],
)
async def test_a_bad_cursor_or_limit_is_refused(host, asked, problem):
    with pytest.raises(Refusal, match=problem):
        await host.finished(**asked)


@pytest.mark.parametrize(
    ("meta", "problem"),
    [({"paipu.series": 1}, "paipu's own"), ({"a": "x" * 4096}, "limit"), (5, "must be a dict")],
)
async def test_a_bad_meta_is_refused(host, meta, problem):
    with pytest.raises(Refusal, match=problem):
        await host.create("doudizhu", meta=meta)


async def test_meta_is_hidden_from_players_and_goes_on_to_a_rematch(host):
    table, tokens = await seated(host, meta={"order": "hush"})
    assert "hush" not in repr(await host.view(table, tokens[0], since=0))
    await host.abort(table, "again")
    await host.abort(again := (await host.rematch(table, tokens[0])).id, "enough")
    assert next(paipu.read(await host.log(again))).meta == {"order": "hush"}


async def test_a_host_without_timers_leaves_bots_to_the_others(location):
    async with Host(location, limits=QUICK, timers=False) as reader:
        table, _ = await seated(reader, people=0)
        await asyncio.sleep(4 * QUICK.lease_seconds)
        assert "bot" not in await marks(reader, table)
        async with Host(location, limits=QUICK):
            assert (await until(reader, table)).scores


async def test_so_is_one_whose_game_was_in_play_at_the_backup_and_ended_again(tmp_path):
    store, backup = tmp_path / "games.db", tmp_path / "backup.db"
    async with Host(store) as host:
        table, _ = await seated(host)
    shutil.copyfile(store, backup)
    async with Host(store) as host, Host(backup) as restored:
        await host.abort(table, "before the crash")
        await restored.abort(table, "after it")
        with pytest.raises(Refusal, match="restored from a backup"):
            await restored.finished((await host.finished())[0].cursor)


async def test_a_game_that_has_lost_its_place_is_named_in_the_log(location, caplog):
    async with Host(location) as host:
        tables = [await aborted(host) for _ in range(3)]
        await host.finished()
        with connected(location) as database:
            database.run("DELETE FROM {}finished WHERE place = 2")
        assert ids(await host.finished()) == tables[::2]
    assert "at place 2: it has ended, but" in caplog.text
