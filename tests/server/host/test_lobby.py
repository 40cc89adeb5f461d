"""The lobby, on a built-in store and on a user's own."""

import asyncio

import pytest

from paipu.log.stores.locations import open_store
from paipu.server import Host
from tests.server.own_store import OwnStore

pytestmark = pytest.mark.anyio


@pytest.fixture(params=["built in", "own"])
def any_store(request, location):
    return open_store(location) if request.param == "built in" else OwnStore(open_store(location))


async def test_empty_tables_do_not_push_a_waiting_person_out(any_store, monkeypatch):
    monkeypatch.setattr("paipu.server.host.lobby._MOST_LISTED", 5)
    async with Host(any_store) as host:
        waiting, oldest = [(await host.create("doudizhu", name=name)).id for name in ("a", "Öde")]
        await host.sit(waiting, "Ann")
        await asyncio.sleep(0.002)
        for _ in range(6):
            await host.add_bot((await host.create("doudizhu")).id)
        *others, last = await host.tables()
        assert (last.id, last.bots, [each.bots for each in others]) == (waiting, 0, [1] * 4)
        assert [each.id for each in await host.tables(" öDE")] == [oldest]


async def test_a_lobby_read_fetches_no_more_than_it_lists(location, monkeypatch):
    monkeypatch.setattr("paipu.server.host.lobby._MOST_LISTED", 5)
    async with Host(location) as host:
        await asyncio.gather(*[host.create("doudizhu") for _ in range(20)])
        decoded = []
        monkeypatch.setattr(
            "paipu.server.host.lobby.Lobby._listing", lambda *given: decoded.append(given)
        )
        await host.tables()
        assert len(decoded) == 5
