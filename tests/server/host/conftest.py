"""Each test's store."""

import pytest

from tests.server.host.unreliable import Unreliable


@pytest.fixture
def store(tmp_path):
    return Unreliable(tmp_path / "games.db")
