import pytest

from tests.cli.running import paipu_command


@pytest.fixture
def key(tmp_path):
    path = tmp_path / "operator"
    assert paipu_command("seal", "--new-key", path).status == 0
    return path


@pytest.fixture
def log(tmp_path):
    return tmp_path / "games.paipu"
