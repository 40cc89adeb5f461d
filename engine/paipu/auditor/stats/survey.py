"""Adds up what was observed of many games: their shuffles, their players' luck and results."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import sqrt
from typing import Any

from paipu._errors import PaipuError
from paipu._extras import needing
from paipu.auditor.corpus.batches import IN_THIS_PROCESS, Workers
from paipu.auditor.corpus.selection import EVERYTHING, Selection
from paipu.auditor.game.findings import Finding
from paipu.auditor.stats.collect import MATE, PLAYER, ROLE, SEAT, Observed, observe
from paipu.auditor.stats.performance import Performances
from paipu.auditor.stats.results import TOO_FEW, Outcome, Result, Statistics, Tablemate
from paipu.auditor.stats.win_rates import WinRates
from paipu.core.model.hooks.deal_statistics import Layout
from paipu.formats.results import GameInFile

with needing("audit", "paipu stats"):
    import numpy as np

    from paipu.auditor.stats.hypotheses import Grid, run_tests
    from paipu.auditor.stats.totals import NumberSet, Sums

LEVEL = 0.01


class Survey:
    """`run` it once. Afterwards `grids` and `luck` hold what there is to plot."""

    def __init__(self, selection: Selection = EVERYTHING, level: float = LEVEL) -> None:
        if not 1e-12 <= level <= 0.5:
            raise PaipuError(f"--level is a chance from 1e-12 to 0.5, such as 0.01; not {level}")
        self._selection, self._level = selection, level
        self.grids: dict[tuple[str, Layout], Grid] = {}
        self.luck, self._results, self._seen = Sums(), Sums(), NumberSet()
        self._games = self._aborted = self._deals = self._repeated = self._arranged = 0
        self._names: dict[str, str] = {}
        self._unread: list[Finding] = []
        self._versions: set[tuple[str, int]] = set()
        self._without_deals: set[str] = set()
        self._performances, self._partial_matches = Performances(), 0
        self._win_rates = WinRates()

    def run(self, items: Iterable[GameInFile], workers: Workers = IN_THIS_PROCESS) -> Statistics:
        for observed in workers.map(partial(observe, self._selection), items):
            self._add(observed)
        run, shuffle, luck, aborts = run_tests(self.grids, self.luck, self._level)
        verdict: Outcome = "fine"
        if any(test.outcome == "alarm" for test in (*shuffle, *luck, *aborts)):
            verdict = "alarm"
        elif all(test.outcome == TOO_FEW for test in shuffle[: len(self.grids)]):
            verdict = TOO_FEW
        players = sorted(self._results_by(PLAYER), key=lambda row: (row.game, -row.games))
        versions: dict[str, list[int]] = {}
        for game, version in sorted(self._versions):
            versions.setdefault(game, []).append(version)
        return Statistics(
            verdict != "alarm" and not self._unread,
            verdict,
            self._level,
            self._games,
            self._aborted,
            self._deals,
            self._repeated,
            self._arranged,
            run,
            shuffle,
            luck,
            aborts,
            tuple(players),
            tuple(sorted(self._results_by(SEAT), key=lambda row: (row.game, int(row.of)))),
            tuple(sorted(self._results_by(ROLE), key=lambda row: (row.game, row.of))),
            tuple(sorted(self._tablemates(players), key=lambda row: (row.game, -row.games))),
            self._names,
            tuple(self._unread),
            versions,
            tuple(sorted(self._without_deals)),
            self._performances.by_player(),
            self._partial_matches,
            self._win_rates.rows(),
            self._win_rates.overflowed(),
        )

    def _add(self, observed: Observed) -> None:
        fresh = self._seen.add(observed.deals)
        self._games += observed.games
        self._aborted += observed.aborted
        self._deals += int(fresh.sum())
        self._repeated += int((~fresh).sum())
        self._arranged += int((fresh & np.array(observed.arranged, bool)).sum())
        self._names |= observed.names
        self._versions |= observed.versions
        self._without_deals |= observed.without_deals
        self._unread += observed.unread
        self._performances.merge(observed.performances)
        self._partial_matches += observed.partial_matches
        self._win_rates.merge(observed.win_rates)
        self._results.add(*observed.results)
        keys, rows = observed.luck
        self.luck.add(keys, rows[fresh[rows[:, 0].astype(int)]])
        for key, (owners, cards) in observed.shuffles.items():
            shuffles: Any = np.frombuffer(b"".join(cards), np.uint8).reshape(len(cards), -1)
            if fresh[owners].any():
                if key not in self.grids:
                    self.grids[key] = Grid(key[1])
                self.grids[key].add(shuffles[fresh[owners]], int(fresh[np.unique(owners)].sum()))

    def _results_by(self, kind: str) -> Iterator[Result]:
        for (game, _, (of, of_id)), (games, wins, points, squares, _) in self._results.items(kind):
            spread = max(0.0, squares - points * points / games)
            error = sqrt(spread / (games - 1) / games) if games > 1 else None
            yield Result(game, of, int(games), int(wins), int(points), points / games, error, of_id)

    def _tablemates(self, players: list[Result]) -> Iterator[Tablemate]:
        totals = {(own.game, own.of, own.player_id): (own.games, own.points) for own in players}
        for key, (games, _, points, _, flow) in self._results.items(MATE):
            game, _, (of, of_id), (mate, mate_id) = key
            played, won = totals[game, of, of_id]
            without = (won - points) / (played - games) if played > games else None
            figures = int(games), games / played, flow, points / games, without
            yield Tablemate(game, mate, *figures, mate_id, of, of_id)
