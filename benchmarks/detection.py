"""What audit and statistics catch, at full size: python -m benchmarks.detection [PART ...]

honest: 100,000 honest games give no finding.
crooked: a biased shuffle, and a joker slipped in 2% of games, are flagged within 200,000 games.
alarms: over 100 honest runs, false alarms come no more often than the level says.
"""

import sys
import tempfile
from pathlib import Path

from scipy.stats import binom, kstest

import paipu
from paipu.auditor.stats.survey import Survey
from paipu.formats.files import games_under
from tests.auditor.logs import SlipsAJoker, SwapsWithAnyPlace, dealt_by


def honest(log):
    for game, games in {"doudizhu": 80_000, "mahjong": 10_000, "duel": 10_000}.items():
        paipu.simulate(game, games=games, log=log)
    report = paipu.audit(log)
    print(f"{report.games:,} honest games: {len(report.findings)} findings")
    return report.ok


def crooked(log):
    return all([_caught(dealer, log) for dealer in (SwapsWithAnyPlace(), SlipsAJoker())])  # noqa: C419


def _caught(dealer, log):
    for games in (500, 2_000, 10_000, 50_000, 200_000):
        log.unlink(missing_ok=True)
        figures = Survey().run(games_under(dealt_by(dealer, log, games)))
        print(f"{type(dealer).__name__}, {games:,} games: {figures.verdict}")
        for test in (*figures.shuffle, *figures.luck):
            if test.outcome == "alarm":
                print(f"  {test.subject}, {test.player or test.cell}: p = {test.adjusted:.1g}")
        if not figures.ok:
            return True
    return False


def alarms(log, runs=100):
    least, chances = [], {}
    for seed in range(runs):
        log.unlink(missing_ok=True)
        for game, games in {"doudizhu": 500, "mahjong": 750 * (seed % 5 == 0), "duel": 80}.items():
            if games:
                paipu.simulate(game, games=games, seed=seed, log=log)
        figures = Survey().run(games_under(log))
        least.append(min(test.adjusted for test in (*figures.shuffle, *figures.luck)))
        # The first seat's p takes too few values to be held against a uniform law.
        for test in [test for test in figures.shuffle if not test.subject.startswith("first of")]:
            chances.setdefault(f"{test.game}, {test.subject}", []).append(test.p)
    for subject, p in chances.items():
        print(f"{subject}: {len(p)} p-values, uniform with p = {kstest(p, 'uniform').pvalue:.2f}")
    counts = {level: sum(p < level for p in least) for level in (0.01, 0.05, 0.2)}
    for level, count in counts.items():
        print(f"At level {level}, {count} of {runs} honest runs raise an alarm")
    return all(binom.sf(count - 1, runs, level) > 0.01 for level, count in counts.items())


if __name__ == "__main__":
    parts = {part.__name__: part for part in (honest, crooked, alarms)}
    with tempfile.TemporaryDirectory() as folder:
        passed = [parts[name](Path(folder, name)) for name in sys.argv[1:] or parts]
    sys.exit(not all(passed))
