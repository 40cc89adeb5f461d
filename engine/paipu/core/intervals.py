"""Means with 95% confidence intervals. Games on one deal are alike, so the deal is the sample."""

from collections.abc import Sequence
from math import hypot, sqrt

import msgspec

# Scores are mostly small and now and then large, so fewer deals say little of their spread.
FEWEST_DEALS = 20
_NORMAL = 1.959964
_STUDENT = (12.706, 4.303, 3.182, 2.776)  # for 1 to 4 degrees of freedom


class Estimate(msgspec.Struct, frozen=True):
    """`low` and `high` are `None` where there are too few deals, or too alike, to tell."""

    mean: float
    low: float | None
    high: float | None


class Tally:
    """Each deal adds the total of its results, and how many there were."""

    def __init__(self) -> None:
        self.deals = self.total = self.count = 0
        self._totals_squared = self._counts_squared = self._products = 0

    def add(self, total: int, count: int) -> None:
        if count:
            self.deals += 1
            self.total += total
            self.count += count
            self._totals_squared += total * total
            self._counts_squared += count * count
            self._products += total * count

    def merge(self, other: "Tally") -> None:
        for name, more in vars(other).items():
            setattr(self, name, getattr(self, name) + more)

    def mean(self) -> Estimate:
        mean = self.total / self.count
        if self.deals < FEWEST_DEALS or not self._variance():
            return Estimate(mean, None, None)
        margin = _student(self.deals - 1) * sqrt(self._variance())
        return Estimate(mean, mean - margin, mean + margin)

    def rate(self) -> Estimate:
        """For results from 0 to 1: Wilson's interval, for the effective sample size."""
        rate = self.total / self.count
        if self.deals < 2:
            return Estimate(rate, None, None)
        variance = self._variance()
        # Where the variance cannot be trusted, assume the worst: that a deal is only one trial.
        trusted = variance and self.deals >= FEWEST_DEALS
        trials = rate * (1 - rate) / variance if trusted else self.deals
        weight = _student(self.deals - 1) ** 2 / trials
        centre = (rate + weight / 2) / (1 + weight)
        margin = sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight)
        return Estimate(
            rate, max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))
        )

    def _variance(self) -> float:
        """Of the mean. It is in integers until the division, so that no spread gives exactly 0."""
        total, count = self.total, self.count
        spread = (
            self._totals_squared * count**2
            - 2 * self._products * total * count
            + self._counts_squared * total**2
        )
        return spread * self.deals / ((self.deals - 1) * count**4)


class WinTally(Tally):
    """Counts in half wins, so that a draw is one."""

    def __init__(self) -> None:
        super().__init__()
        self._draws = 0

    def add_halves(self, halves: Sequence[int]) -> None:
        """One deal's results, each as `halves_won` gives it."""
        self.add(sum(halves), 2 * len(halves))
        self._draws += halves.count(1)

    def games_wins_draws(self) -> tuple[int, int, int]:
        return self.count // 2, (self.total - self._draws) // 2, self._draws


def halves_won(scores: Sequence[int]) -> list[int]:
    """By seat: 2 for a score above zero, and 1 for a draw, in which every score is zero."""
    return [2 * (score > 0) for score in scores] if any(scores) else [1] * len(scores)


def midway(one: Estimate, other: Estimate) -> Estimate:
    """The average of two independent estimates, with their margins combined as Newcombe does."""
    mean = (one.mean + other.mean) / 2
    if one.low is None or one.high is None or other.low is None or other.high is None:
        return Estimate(mean, None, None)
    below = hypot(one.mean - one.low, other.mean - other.low) / 2
    above = hypot(one.high - one.mean, other.high - other.mean) / 2
    return Estimate(mean, mean - below, mean + above)


def estimate_cells(estimate: Estimate | None, form: str) -> tuple[str, str]:
    if estimate is None or estimate.low is None:
        return "-" if estimate is None else format(estimate.mean, form), "-"
    return format(estimate.mean, form), f"{estimate.low:{form}}..{estimate.high:{form}}"


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by Fisher's expansion."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return _NORMAL + 2.37227 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
