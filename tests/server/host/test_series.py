"""A table that is set to several games."""

import asyncio
from hashlib import sha256

import pytest

import paipu
from paipu.server import Host, Limits, Refusal
from paipu.server.finished.archiving import archive
from tests.server.golden_store import play
from tests.server.hosting import LANDLORD_BY_LOT, QUICK, seated, until

pytestmark = pytest.mark.anyio


async def next_table(host, table):
    return (await until(host, table, wanted=lambda update: update.rematch)).rematch


async def to_the_end(host, table):
    while not (update := await until(host, table)).standings:
        table = await next_table(host, table)
    return update


async def test_a_series_plays_its_games_links_their_logs_and_ends_with_standings(location):
    async with Host(location) as host, Host(location, timers=False, limits=QUICK) as reader:
        first, _ = await seated(host, people=0, series=3, meta={"stake": 2})
        last = await to_the_end(host, first)
        records = [each.record for each in await reader.finished()]
        assert await host.tables() == []
    series = records[0].meta["paipu.series"]["id"]
    assert [record.meta for record in records] == [
        {"stake": 2, "paipu.series": {"id": series, "game": n, "of": 3, "previous": previous}}
        for n, previous in enumerate([None, records[0].digest, records[1].digest], 1)
    ]
    totals = [sum(scores) for scores in zip(*(record.scores for record in records), strict=True)]
    assert [each.total for each in last.standings] == sorted(totals, reverse=True)
    for each in last.standings:
        assert (each.total, each.name) == (totals[each.seat], records[0].players[each.seat])
        assert each.place == 1 + sum(total > each.total for total in totals)
    assert (last.round, last.rematch, paipu.audit(location).ok) == (3, None, True)


async def test_people_bring_a_fresh_nonce_and_the_last_game_has_no_rematch(host):
    table, tokens = await seated(host, rules=LANDLORD_BY_LOT, series=2)
    await play(host, table, tokens)
    second = await next_table(host, table)
    assert (await host.view(table)).standings is None
    await host.rematch(table, tokens[0], nonce_hash=sha256(b"new").digest())
    for request in (host.add_bot(second, token=tokens[0]), host.sit(second, "a stranger")):
        with pytest.raises(Refusal, match="seats are taken"):
            await request
    assert (await host.view(second)).deadline
    assert {(await host.rematch(table, token)).id for token in tokens} == {second}
    await host.reveal(second, tokens[0], b"new")
    await play(host, second, tokens)
    with pytest.raises(Refusal, match="the series is over"):
        await host.rematch(second, tokens[0])


async def test_whoever_does_not_come_back_is_seated_anyway(store):
    async with Host(store, limits=Limits(between_games_seconds=0.05)) as host:
        table, tokens = await seated(host, rules=LANDLORD_BY_LOT, series=2)
        await play(host, table, tokens)
        second = await next_table(host, table)
        assert (await until(host, second, tokens[2], lambda u: u.stage == "playing")).seat == 2


@pytest.mark.parametrize("on_quit", ["abort", "bot"])
async def test_leaving_between_games_does_what_the_table_says(host, on_quit):
    table, tokens = await seated(host, people=1, series=3, on_quit=on_quit, bot="rule")
    await host.autoplay(table, tokens[0])
    scores = (await until(host, table)).scores
    await host.leave(table, tokens[0])
    last = await to_the_end(host, table)
    assert (last.round, bool(last.aborted)) == {"abort": (2, True), "bot": (3, False)}[on_quit]
    if last.aborted:
        assert {each.seat: each.total for each in last.standings} == dict(enumerate(scores))


async def test_a_series_goes_on_after_a_crash_between_its_games(location, monkeypatch, tmp_path):
    async def dead(*_):
        await asyncio.Future()

    async with Host(location) as host:
        with monkeypatch.context() as crashed:
            crashed.setattr("paipu.server.host.next_tables.following", dead)
            crashed.setattr(
                "paipu.server.host.upkeep.Upkeep.file_last_tables", lambda _: asyncio.sleep(0)
            )
            first, _ = await seated(host, people=0, series=2)
            await until(host, first)
            await host.close()
    assert (await archive(location, 2**50, tmp_path / "old.paipu")).games == 0
    async with Host(location) as host:
        assert (await to_the_end(host, first)).round == 2


async def test_mahjong_passes_the_deal_on(host):
    first, _ = await seated(host, "mahjong", people=0, series=2)
    await to_the_end(host, first)
    dealers = [each.record.state_at(0).dealer for each in await host.finished()]
    assert dealers[1] == (dealers[0] + 1) % 4


async def test_a_game_that_fails_to_open_its_next_stops_no_settling(host, monkeypatch, caplog):
    monkeypatch.setattr("paipu.server.table.rematches.choose_next", lambda *_: {}["fault"])
    await until(host, first := (await seated(host, people=0, series=2))[0])
    assert [each.record.id for each in await host.finished()] == [first]
    assert f"the series cannot go on after table {first}" in caplog.text


async def test_a_player_removed_as_a_game_ends_leaves_a_bot_and_can_be_forgotten(store):
    async def on_end(record):
        if record.id == first:
            await host.remove(first, "ann")
            await host.forget("ann")
            forgotten.set()

    async with Host(store, on_end=on_end) as host:
        first, forgotten = (await host.create("doudizhu", series=3)).id, asyncio.Event()
        token = (await host.sit(first, "Secret", player_id="ann", private=True)).token
        for _ in range(2):
            await host.add_bot(first)
        await host.autoplay(first, token)
        last = await to_the_end(host, first)
        await asyncio.wait_for(forgotten.wait(), 30)
        assert (last.round, last.aborted, await host.history("ann")) == (3, None, [])
        for game in await host.finished():
            assert "Secret" not in repr(await store.load(game.record.id, 0))


async def test_a_series_that_has_ended_is_followed_by_a_new_one_only_on_request(location):
    async with Host(location) as host:
        first, tokens = await seated(host, "duel", series=1)
        for token in tokens:
            await host.autoplay(first, token)
        await until(host, first)
        with pytest.raises(Refusal, match="the series is over"):
            await host.rematch(first, tokens[0])
        second = (await host.rematch(first, tokens[0], new_series=True)).id
        assert (await host.rematch(first, tokens[1])).id == second
        update = await host.view(second)
        assert (update.round, [each.total for each in update.players]) == (1, [0, 0])
        await host.leave(second, tokens[0])
        logs = [next(paipu.read(await host.log(table))) for table in (first, second)]
    links = [log.meta["paipu.series"] for log in logs]
    assert links[1] == {**links[0], "id": links[1]["id"]} != links[0]
    assert paipu.audit(location).ok
