import pytest

from paipu.core.loading import registry
from tests.cli.sealed import SealedBids


@pytest.fixture
def log(tmp_path):
    return tmp_path / "game.paipu"


@pytest.fixture
def sealed():
    with registry.installed(SealedBids()):
        yield
