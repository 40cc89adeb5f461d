"""The shapes of a report's plots, which its template draws as SVG."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from paipu.auditor.report.win_rates import Group, rate_cells

if TYPE_CHECKING:
    from paipu.auditor.stats.hypotheses import Grid
    from paipu.auditor.stats.totals import Sums

_FULL_COLOUR = 5  # standard deviations
_LUCK_BINS = 25  # each half a standard deviation wide


class Bars(NamedTuple):
    title: str
    bars: list[tuple[str, int, float]]  # a label, its count, and its length from 0 to 1


class Heat(NamedTuple):
    title: str
    columns: list[str]
    rows: list[str]
    cells: list[list[float]]  # from -1, far too few, to 1, far too many


class Bell(NamedTuple):
    title: str
    bins: list[tuple[float, int, float, float]]  # middle, count, and heights seen and expected


class Whisker(NamedTuple):
    """Its places run from 0 at the left of the plot to 1 at the right."""

    label: str
    figure: str
    low: float
    mean: float
    high: float


class Forest(NamedTuple):
    title: str
    ticks: list[tuple[str, float]]  # a label and its place
    whiskers: list[Whisker]


def forest(group: Group) -> Forest:
    """The scale is centred on 50%, and no wider than the intervals need."""
    ends = [(row.win_rate.low or 0.0, _high(row.win_rate.high)) for row in group.rows]
    reach = max(1, ceil(10 * max(abs(end - 0.5) for pair in ends for end in pair))) / 10

    def place(rate: float) -> float:
        return round(0.5 + (rate - 0.5) / (2 * reach), 4)

    ticks = [(f"{0.5 + step * reach / 2:.0%}", 0.5 + step / 4) for step in range(-2, 3)]
    whiskers = [
        Whisker(row.of, rate_cells(row)[0], place(low), place(row.win_rate.mean), place(high))
        for row, (low, high) in zip(group.rows, ends, strict=True)
    ]
    return Forest(group.title, ticks, whiskers)


def _high(bound: float | None) -> float:
    return 1.0 if bound is None else bound


def bars(title: str, counts: Mapping[str, int]) -> Bars:
    longest = max(counts.values(), default=0) or 1
    return Bars(title, [(label, count, count / longest) for label, count in counts.items()])


def heat(game: str, grid: Grid) -> Heat:
    layout = grid.layout
    cells = (grid.deviations().T / _FULL_COLOUR).clip(-1, 1).round(2).tolist()
    names = [[name for name, _ in listed] for listed in (layout.kinds, layout.places)]
    return Heat(f"{game}: {layout.name}", names[0], names[1], cells)


def bell(luck: Sums) -> Bell | None:
    """Every figure of every player's luck, against the normal curve."""
    import numpy as np
    from scipy.special import ndtr

    from paipu.auditor.stats.collect import LUCK
    from paipu.auditor.stats.significance import LEAST_EXPECTED

    totals = luck.of(LUCK)[1]
    _, observed, expected, variance, _ = totals[totals[:, 3] >= LEAST_EXPECTED].T
    if not len(observed):
        return None
    middles = (np.arange(_LUCK_BINS) - _LUCK_BINS // 2) / 2
    z = ((observed - expected) / np.sqrt(variance)).clip(middles[0], middles[-1])
    edges = np.append(middles - 0.25, middles[-1] + 0.25)
    counts, fair = np.histogram(z, edges)[0], np.diff(ndtr(edges)) * len(z)
    top = max(counts.max(), fair.max())
    columns = (column.tolist() for column in (middles, counts, counts / top, fair / top))
    return Bell(f"{len(z):,} figures of players' luck", list(zip(*columns, strict=True)))
