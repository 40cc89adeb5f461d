"""Which win rates a report shows, in its tables and its plots alike."""

from itertools import groupby
from typing import NamedTuple

from paipu.auditor.stats.results import Statistics, WinRate
from paipu.core.intervals import estimate_cells


class Group(NamedTuple):
    title: str
    category: str
    rows: list[WinRate]


def groups_of(figures: Statistics, most: int) -> list[Group]:
    """One for each category, with at most `most` rows from each end of it."""
    groups = []
    for (game, category), run in groupby(figures.win_rates, lambda row: (row.game, row.category)):
        rows = list(run)
        title = f"Win rates in {game} by {category}"
        if len(rows) > 2 * most:
            title += f" (the best {most:,} and worst {most:,} of {len(rows):,})"
            rows = _ends(rows, most)
        groups.append(Group(title, category, rows))
    return groups


def rate_cells(row: WinRate) -> tuple[str, str]:
    return estimate_cells(row.win_rate, ".1%")


def caveats(figures: Statistics) -> str:
    repeats = " Here some deals repeat, so they may be too narrow." * bool(figures.repeated_deals)
    return (
        "A game counts once for each seat with that trait, and a draw as half a win. The intervals "
        f"assume that games are independent.{repeats} About 1 in 20 misses the true rate, and "
        "what goes with winning need not cause it."
    )


def _ends(rows: list[WinRate], most: int) -> list[WinRate]:
    """Picked by their intervals, so that a few lucky games put nothing at the top."""
    surest_first = sorted(rows, key=lambda row: -(row.win_rate.low or 0))
    worst_first = sorted(surest_first[most:], key=lambda row: row.win_rate.high or 1)
    picked = {*surest_first[:most], *worst_first[:most]}
    return [row for row in rows if row in picked]
