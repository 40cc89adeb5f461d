"""Packing a finished table changes nothing that a host or a late writer could tell."""

import asyncio

import pytest

import paipu
from paipu.core.storage.table_notes import Note, Progress, encode_note
from paipu.log.stores.locations import open_store
from paipu.server import Change, Host
from tests.server.golden_store import play, told
from tests.server.hosting import bots_play, seated

pytestmark = pytest.mark.anyio


async def test_a_packed_table_is_as_it_was_and_its_versions_stay_taken(location):
    async with Host(store := open_store(location)) as host:
        table, tokens = await seated(host)
        await host.chat(table, tokens[0], "good luck")
        await play(host, table, tokens)
        frames = [frame for frame, _ in await store.load(table, 0)]
        before = await told(host, table)
        await host.finished()
        assert [frame for frame, _ in await store.load(table, 5)] == frames[5:]
        for version in (0, 5, len(frames) - 1):
            assert await store.write([Change(table, version, b"late", b"", b"", 1)]) == [False]
    async with Host(location) as host:
        assert await told(host, table) == before
        assert (await host.rematch(table, tokens[1])).seat == 1


async def test_a_process_that_is_behind_catches_up_from_a_packed_table(location, monkeypatch):
    async def deaf():
        yield None

    monkeypatch.setattr(store := open_store(location), "watch", deaf)
    async with Host(store) as behind, Host(location) as host:
        table, tokens = await seated(behind)
        await play(host, table, tokens)
        await host.finished()
        assert await behind.view(table, since=0) == await host.view(table, since=0)


async def test_a_finished_game_takes_little_more_than_its_log(tmp_path):
    store, sizes = tmp_path / "games.db", []
    for games in (1, 40):
        async with Host(store) as host:
            await asyncio.gather(*[bots_play(host, bot="rule") for _ in range(games)])
        sizes.append(store.stat().st_size)
    assert (sizes[1] - sizes[0]) / 40 < 2_500


async def test_a_time_that_no_column_can_hold_stops_no_other_tables_filing(location):
    async with Host(store := open_store(location)) as host:
        bad, good = [(await host.create("duel")).id for _ in range(2)]
        ended = Note(Progress("over", 2**64 - 1, 0, (0, 0), (0, 0)))
        table = paipu.Table.resume([frame for frame, _ in await store.load(bad, 0)])
        await store.write(
            [Change(bad, 1, table.prepare_abort("x").frame, encode_note(ended), b"", None)]
        )
        await host.abort(good, "enough")
        assert [each.record.id for each in await host.finished()] == [bad, good]
