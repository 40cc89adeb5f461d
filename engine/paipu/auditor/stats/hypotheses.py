"""Runs the statistical tests on a survey's totals, and corrects for multiple testing.

There are three families: the shuffle, players' luck, and aborts. Those that can be run share the
level equally, so that a great many players do not blunt the tests of the shuffle.
"""

from collections.abc import Mapping
from math import isnan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from paipu.auditor.stats.collect import FIRST, LUCK, OTHER_ABORTS, OWN_ABORTS, TOTAL
from paipu.auditor.stats.results import TOO_FEW, Outcome, Test
from paipu.auditor.stats.significance import (
    Fit,
    Floats,
    detectable_surplus,
    fit,
    fit_of_shuffles,
    holm,
    p_of_sums,
)
from paipu.auditor.stats.totals import Sums
from paipu.core.model.hooks.deal_statistics import Layout

_NEAREST = 10  # tests to list for a family, besides its alarms
_LEAST_DEALS = 10
_SUBJECTS = {
    TOTAL: "{} dealt",
    LUCK: "{}",
    OWN_ABORTS: "{} in games that they aborted",
    OTHER_ABORTS: "{} in games aborted by others",
}


class Grid:
    """How often each kind of card went to each place."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.shuffles, self.deals = layout, 0, 0
        self._copies = np.array([copies for _, copies in layout.kinds])
        self._sizes = np.array([size for _, size in layout.places])
        self.counts = np.zeros((len(self._copies), len(self._sizes)), int)

    def add(self, shuffles: NDArray[np.uint8], deals: int) -> None:
        places = np.repeat(np.arange(len(self._sizes)), self._sizes)
        cells = (shuffles.astype(int) * len(self._sizes) + places).ravel()
        self.counts += np.bincount(cells, minlength=self.counts.size).reshape(self.counts.shape)
        self.shuffles += len(shuffles)
        self.deals += deals

    def expected(self) -> Floats:
        cells: Floats = np.outer(self._copies, self._sizes) / self._sizes.sum()
        return cells * self.shuffles

    def deviations(self) -> Floats:
        """How far off each cell is, in standard deviations."""
        cards, expected = self._sizes.sum(), self.expected()
        narrowing = np.outer(cards - self._copies, cards - self._sizes) / (cards * (cards - 1))
        return (self.counts - expected) / np.sqrt(expected * narrowing).clip(min=1e-9)  # type: ignore[no-any-return]

    def table(self, game: str) -> "_Table":
        expected, layout = self.expected(), self.layout
        worst = np.unravel_index(np.abs(self.deviations()).argmax(), expected.shape)
        cell = f"{layout.kinds[worst[0]][0]} in {layout.places[worst[1]][0]}"
        fitted = fit_of_shuffles(self.counts, expected, int(self._sizes.sum()))
        return game, layout.name, self.deals, fitted, cell, self.counts[worst], expected[worst]


# The game, subject, deals and fit; and the cell farthest off, with its count and expectation.
_Table = tuple[str, str, int, Fit, str, Any, Any]
Tests = tuple[Test, ...]


def run_tests(
    grids: Mapping[tuple[str, Layout], Grid], sums: Sums, level: float
) -> tuple[int, Tests, Tests, Tests]:
    """The number of tests run; then the tests of the shuffle (grids first), luck and aborts."""
    tables = [grid.table(game) for (game, _), grid in grids.items()] + _first_seats(sums)
    families = [sums.of(TOTAL), sums.of(LUCK), sums.of(OWN_ABORTS, OTHER_ABORTS)]
    chances = [_chances(totals) for _, totals in families]
    chances[0] = np.concatenate([[table[3].p for table in tables], chances[0]])
    counts = [int((~np.isnan(p)).sum()) for p in chances]
    sharing = max(1, sum(map(bool, counts)))
    listed = []
    for (keys, totals), p, count in zip(families, chances, counts, strict=True):
        adjusted = np.minimum(1, sharing * holm(p))
        strictest, first = level / sharing / max(1, count), len(p) - len(keys)
        if p is chances[0]:
            order: Any = range(len(p))
        else:
            order = np.argsort(p, kind="stable")[: int((adjusted < level).sum()) + _NEAREST]
        tests = []
        for at in order:
            judged = _judged(p[at], adjusted[at], level)
            if at < first:
                tests.append(_of_table(tables[at], strictest, *judged))
            else:
                tests.append(_of_sum(keys[at - first], totals[at - first], strictest, *judged))
        listed.append(tuple(tests))
    return sum(counts), listed[0], listed[1], listed[2]


def _chances(totals: Floats) -> Floats:
    deals, observed, expected, variance, third = totals.T
    return p_of_sums(observed - expected, np.where(deals < _LEAST_DEALS, 0, variance), third)


def _first_seats(sums: Sums) -> list[_Table]:
    counts: dict[tuple[str, int], Floats] = {}
    for (game, _, seats, first), (deals, *_) in sums.items(FIRST):
        if first < seats:
            counts.setdefault((game, seats), np.zeros(seats))[first] = deals
    tables: list[_Table] = []
    for (game, seats), seen in counts.items():
        worst = int(np.abs(seen - seen.mean()).argmax())
        fitted = fit(seen, np.full(seats, seen.mean()), seats - 1)
        subject, cell = f"first of {seats} seats", f"seat {worst}"
        tables.append((game, subject, int(seen.sum()), fitted, cell, seen[worst], seen.mean()))
    return tables


def _judged(p: float, adjusted: float, level: float) -> tuple[Outcome, float | None, float | None]:
    if isnan(p):
        return TOO_FEW, None, None
    return "alarm" if adjusted < level else "fine", float(p), float(adjusted)


def _of_table(
    table: _Table, level: float, outcome: Outcome, p: float | None, adjusted: float | None
) -> Test:
    game, subject, deals, fitted, cell, observed, expected = table
    sizes: tuple[float | None, float | None] = None, None
    if outcome != TOO_FEW:
        sizes = fitted.effect(), fitted.detectable(level)
    counts = float(observed), float(expected)
    return Test(game, subject, None, deals, outcome, *counts, cell, *sizes, p, adjusted)


def _of_sum(
    key: Any,
    totals: Floats,
    level: float,
    outcome: Outcome,
    p: float | None,
    adjusted: float | None,
) -> Test:
    game, kind, measure, whose = key
    player, player_id = whose or (None, None)
    deals, observed, expected, variance, _ = totals.tolist()
    sizes: tuple[float | None, float | None] = None, None
    if outcome != TOO_FEW and expected > 0:
        sizes = observed / expected - 1, detectable_surplus(variance, level) / expected
    subject = _SUBJECTS[kind].format(measure)
    figures = observed, expected, None, *sizes, p, adjusted
    return Test(game, subject, player, int(deals), outcome, *figures, player_id)
