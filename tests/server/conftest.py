import pytest

from paipu.server import Host, Limits
from tests.server.serving import UNRATIONED, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running."""
    with Server(tmp_path_factory.mktemp("server") / "games.db", **UNRATIONED) as running:
        yield running


@pytest.fixture
async def host(tmp_path):
    async with Host(tmp_path / "games.db", limits=Limits(lease_seconds=0.1)) as running:
        yield running
