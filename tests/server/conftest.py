import pytest

from paipu.server import Host, Limits
from tests.server.serving import UNRATIONED, Postgres, Server


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running."""
    with Server(tmp_path_factory.mktemp("server") / "games.db", **UNRATIONED) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg")
    cluster = Postgres()
    yield cluster
    cluster.remove()


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """An empty store of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").database()


@pytest.fixture
async def host(tmp_path):
    async with Host(tmp_path / "games.db", limits=Limits(lease_seconds=0.1)) as running:
        yield running
