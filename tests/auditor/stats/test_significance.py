"""The statistical tests themselves, on numbers."""

import numpy as np
import pytest
from scipy import stats as scipy

from paipu.auditor.stats.significance import fit_of_shuffles, holm, p_of_sums


def test_the_table_test_is_calibrated():
    random, kinds = np.random.default_rng(1), np.arange(6)
    expected = np.outer([1] * 6, [3, 2, 1]) * 60 / 6
    chances = []
    for _ in range(400):
        counts = np.zeros((6, 3))
        np.add.at(counts, (random.permuted(np.tile(kinds, (60, 1)), axis=1), [0, 0, 0, 1, 1, 2]), 1)
        chances.append(fit_of_shuffles(counts, expected, 6).p)
    assert scipy.kstest(chances, "uniform").pvalue > 0.01


@pytest.mark.parametrize("mean", [5, 20, 200])
def test_far_tails_of_a_rare_count_are_not_taken_for_luck(mean):
    counts, law = np.arange(4.0 * mean + 40), np.full(4 * mean + 40, float(mean))
    p, chance = p_of_sums(counts - mean, law, law), scipy.poisson.pmf(counts, mean)
    for level in (1e-2, 1e-4, 1e-7):
        assert level / 50 < chance[p < level].sum() <= level


def test_holms_correction():
    adjusted = holm(np.array([0.04, np.nan, 0.01, 0.03]))
    assert adjusted == pytest.approx([0.06, np.nan, 0.03, 0.06], nan_ok=True)
