"""Confidence intervals over deals."""

import random

import pytest

from paipu.core.intervals import Estimate, Tally


def test_the_interval_of_a_mean_is_students():
    stats = pytest.importorskip("scipy.stats")
    for deals in (20, 21, 40):
        tally, scores = Tally(), random.Random(deals).choices(range(-50, 50), k=deals)
        for score in scores:
            tally.add(score, 1)
        expected = stats.ttest_1samp(scores, 0).confidence_interval()
        assert (tally.mean().low, tally.mean().high) == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize("scores", [[-17, -17], [-17, -16], [*range(19)], [-17] * 50])
def test_a_mean_of_few_deals_or_with_no_spread_has_no_interval(scores):
    tally = Tally()
    for score in scores:
        tally.add(score, 1)
    assert tally.mean() == Estimate(sum(scores) / len(scores), None, None)


@pytest.mark.parametrize("deals", [2, 3, 4, 5, 6, 18])
def test_a_few_deals_that_happen_to_agree_do_not_narrow_a_rate(deals):
    stats, tally = pytest.importorskip("scipy.stats"), Tally()
    for wins in [49, 51, *[50] * (deals - 2)]:
        tally.add(wins, 100)
    student = stats.t.ppf(0.975, deals - 1)
    wilson = student / (deals + student**2) ** 0.5  # its width, for half of `deals` lone trials
    assert tally.rate().high - tally.rate().low == pytest.approx(wilson, abs=0.001)


@pytest.mark.parametrize("chance", [0.5, 0.9])
def test_intervals_cover_the_true_rate_though_a_deals_games_are_alike(chance):
    rng, covered = random.Random(1), 0
    for _ in range(400):
        tally = Tally()
        for _ in range(60):
            first = rng.random() < chance
            tally.add(3 * first + (rng.random() < chance), 4)
        covered += tally.rate().low <= chance <= tally.rate().high
    assert 0.92 <= covered / 400 <= 0.98


def test_winning_every_game_of_a_few_is_no_certainty():
    tally = Tally()
    for _ in range(10):
        tally.add(2, 2)
    assert tally.rate().low < 0.75 and tally.rate().high == 1
