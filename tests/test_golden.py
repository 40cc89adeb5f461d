import pytest

import paipu
from tests.golden import WRITERS
from tests.support import ROOT, run_python

GOLDEN = ROOT / "replays" / "v1"


@pytest.mark.parametrize(("pure", "hash_seed"), [(False, "1"), (True, "2")])
def test_both_backends_write_the_golden_bytes(pure, hash_seed, tmp_path):
    run_python(
        "-m", "tests.golden", tmp_path, pure=pure, cwd=ROOT, env={"PYTHONHASHSEED": hash_seed}
    )
    for name in WRITERS:
        assert (tmp_path / name).read_bytes() == (GOLDEN / name).read_bytes(), name


@pytest.mark.parametrize("log", sorted(ROOT.glob("replays/*/*.paipu")), ids=lambda log: log.name)
def test_every_golden_log_opens_whole(log):
    report = paipu.audit(log)
    expected = ["illegal_action"] if log.stem == "refused" else []
    assert [finding.code for finding in report.findings] == expected
    assert sum(record.over for record in paipu.read(log)) == report.games > 0
