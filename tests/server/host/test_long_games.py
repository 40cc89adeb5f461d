"""A served move costs no more as the table's log grows."""

import pytest

import paipu
from paipu.core.loading import registry
from paipu.core.model.json_data import to_data
from paipu.server import Host
from tests.marathon import EARLY, LATE, Marathon, Work
from tests.server.hosting import queued, seated, until

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def marathon():
    with registry.installed(Marathon()):
        yield


async def work_of(host, other, events):
    table, tokens = await seated(host, "marathon", rules={"warm_up": events})
    known = {token: (await host.view(table, token)).start for token in tokens}
    feeds = [await host.subscribe(table, token, since=10**6) for token in (*tokens, None)]
    work = Work()
    for turn in range(9):
        with work.of_a_round():
            for token in tokens:
                for _ in range(2):
                    update = await host.act(table, token, "go 1", turn, since=known[token])
                known[token] += len(update.events)
                assert (await other.view(table, token)).receipt == update.receipt
        assert all(queued(feed) for feed in feeds)
    return work


async def test_moves_repeats_and_views_cost_as_much_late_as_early_on_every_host(host, tmp_path):
    async with Host(tmp_path / "games.db", timers=False) as other:
        (await work_of(host, other, LATE)).assert_no_more_than(await work_of(host, other, EARLY))


async def test_so_does_a_view_during_a_pause(host):
    early, late = Work(), Work()
    for events, work in ((EARLY, early), (LATE, late)):
        table, tokens = await seated(host, "marathon", rules={"warm_up": events}, pause_seconds=60)
        for token in tokens:
            await host.act(table, token, "go 1", 0)
        for token in (*tokens, None):
            with work.of_a_round():
                await host.view(table, token)
    late.assert_no_more_than(early)


@pytest.mark.parametrize("pause", [0, 60])
async def test_a_reply_starts_wherever_it_is_asked_to(host, pause):
    table, tokens = await seated(host, "marathon", pause_seconds=pause)
    for turn in range(1 if pause else 8):
        for token in tokens:
            await host.act(table, token, "go 1", turn)
    views = [(await host.view(table, token, since=0)).events for token in (*tokens, None)]
    assert len(views[1]) == (7 if pause else 37)
    for token, whole in zip((*tokens, None), views, strict=True):
        for since in range(len(whole) + 2):
            update = await host.view(table, token, since=since)
            assert (update.start, update.events) == (min(since, len(whole)), whole[since:])


async def test_a_host_that_follows_another_has_the_same_log(host, tmp_path):
    table, tokens = await seated(host, "marathon", rules={"moves": 6})
    async with Host(tmp_path / "games.db") as other:
        for move in range(6):
            await (host, other)[move % 3 % 2].act(table, tokens[move % 2], "go 2", move // 2)
        seen = (await until(other, table, tokens[1])).events
        assert await other.log(table) == await host.log(table)
    record = next(paipu.read(await host.log(table)))
    assert seen[1:] == [to_data(event) for event in record.events[1:]]
