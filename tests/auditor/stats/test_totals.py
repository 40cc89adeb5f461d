"""Running totals."""

import numpy as np

from paipu.auditor.stats.totals import NumberSet


def test_a_deal_is_known_again_from_any_earlier_batch():
    seen, before, random = NumberSet(), set(), np.random.default_rng(1)
    for size in (0, 5, 50, 1, 200, 7, 300):
        batch = (random.integers(0, 400, size, np.uint64) + np.uint64(2**63)).tolist()
        assert seen.add(batch).tolist() == [n not in before and not before.add(n) for n in batch]
