"""`/healthz` fails while writes fail."""

import pytest

from paipu.server import Host, Refusal
from paipu.server.host.host import runtime_of
from tests.server.host.unreliable import Unreliable
from tests.server.serving import Server, accepted, refused
from tests.server.sql import connected

REFUSE = {
    "sqlite": "CREATE TRIGGER full BEFORE INSERT ON changes BEGIN SELECT RAISE(ABORT, 'no'); END",
    "postgres": "ALTER TABLE paipu_changes ADD CONSTRAINT is_full CHECK (false) NOT VALID",
}
ALLOW = {
    "sqlite": "DROP TRIGGER full",
    "postgres": "ALTER TABLE paipu_changes DROP CONSTRAINT is_full",
}


@pytest.mark.processes
def test_a_store_that_can_be_read_but_not_written_is_unhealthy_with_no_traffic(location):
    with Server(location) as server, connected(location) as database:
        accepted(server.http.get("/healthz"))
        database.run(REFUSE[database.kind])
        assert refused(server.http.get("/healthz")) == (503, "unavailable")
        accepted(server.http.get("/api/tables"))
        database.run(ALLOW[database.kind])
        accepted(server.http.get("/healthz"))
        assert (
            database.run("SELECT * FROM {}tables") == database.run("SELECT * FROM {}changes") == []
        )


@pytest.mark.anyio
async def test_a_failed_write_is_unhealthy_until_one_succeeds(tmp_path):
    async with Host(store := Unreliable(tmp_path / "games.db")) as host:
        store.fail = "before"
        for request in (lambda: host.create("duel"), runtime_of(host).check_health):
            with pytest.raises(Refusal, match="cannot reach its store"):
                await request()
        await host.create("duel")
        await runtime_of(host).check_health()
