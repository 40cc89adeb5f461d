"""The statistical tests, on totals that are already counted. They know nothing of games."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats

Floats = NDArray[np.float64]

POWER = 0.8  # how surely an effect must be caught to be called detectable
LEAST_EXPECTED = 5  # in any cell of a table, and as the variance of a sum


class Fit(NamedTuple):
    """Pearson's test of a table of counts. `p` is NaN where there are too few to tell."""

    chi_square: float
    freedom: int
    weight: float  # the chi-square that is added if every cell is off by all of its expectation
    p: float

    def effect(self) -> float:
        """Cohen's w, less what chance alone gives: about how far off a typical cell is."""
        return float(np.sqrt(max(0, self.chi_square - self.freedom) / self.weight))

    def detectable(self, level: float) -> float:
        critical = stats.chi2.isf(level, self.freedom)
        return float(np.sqrt(special.chndtrinc(critical, self.freedom, 1 - POWER) / self.weight))


def fit(observed: NDArray[Any], expected: Floats, freedom: int, scale: float = 1) -> Fit:
    chi_square = scale * float(((observed - expected) ** 2 / expected).sum())
    enough = freedom > 0 and expected.min() >= LEAST_EXPECTED
    p = float(stats.chi2.sf(chi_square, freedom)) if enough else np.nan
    return Fit(chi_square, freedom, scale * float(expected.sum()), p)


def fit_of_shuffles(observed: NDArray[Any], expected: Floats, cards: int) -> Fit:
    """Each shuffle fills every place and uses every card, which widens the counts by n/(n-1)."""
    kinds, places = observed.shape
    return fit(observed, expected, (kinds - 1) * (places - 1), (cards - 1) / cards)


def p_of_sums(surplus: Floats, variance: Floats, third: Floats) -> Floats:
    """Two-sided, for sums of whole numbers. NaN where there are too few to tell.

    Rare things such as bombs have a long upper tail, which the normal curve would take for luck.
    So each tail is the larger of the normal one and that of a gamma curve with the sum's skew.
    """
    p = np.full(len(surplus), np.nan)
    enough = variance >= LEAST_EXPECTED
    surplus, variance, third = surplus[enough], variance[enough], third[enough]
    z = (np.abs(surplus) - 0.5).clip(min=0) / np.sqrt(variance)
    skew = np.sign(surplus) * third / variance**1.5
    tail = stats.norm.sf(z)
    long = skew > 1e-3
    tail[long] = np.maximum(tail[long], stats.pearson3.sf(z[long], skew[long]))
    p[enough] = np.minimum(1, 2 * tail)
    return p


def detectable_surplus(variance: float, level: float) -> float:
    return float(-(special.ndtri(level / 2) + special.ndtri(1 - POWER)) * np.sqrt(variance))


def holm(p: Floats) -> Floats:
    """Adjusted so that the chance of any false alarm among them is at most the level; NaN stays."""
    run = np.flatnonzero(~np.isnan(p))
    rising = run[np.argsort(p[run], kind="stable")]
    adjusted = np.full(len(p), np.nan)
    adjusted[rising] = np.maximum.accumulate(p[rising] * np.arange(len(rising), 0, -1))
    return adjusted
