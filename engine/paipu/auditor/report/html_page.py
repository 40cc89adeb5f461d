"""An audit, or statistics, as one HTML page that loads nothing and runs nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from paipu._errors import PaipuError
from paipu._extras import needing
from paipu._words import printable
from paipu.auditor.game.excerpts import MOST_EXCERPTS, Excerpt
from paipu.auditor.game.findings import CODES, WIDER_CODES, Finding, Report
from paipu.auditor.report import plots, text, win_rates
from paipu.auditor.stats.results import Statistics
from paipu.system.atomic_file import demand_free, saving

with needing("audit", "a report"):
    import jinja2

if TYPE_CHECKING:
    from paipu.auditor.stats.survey import Survey

_MOST_ROWS = 100
_GENERATOR = b'<meta name="generator" content="paipu">'


class Page:
    """Made before the work begins, so that a path that cannot be written fails at once."""

    def __init__(self, path: Path, scope: Sequence[str]) -> None:
        self._path, self._scope = path, scope
        demand_free(path, replace=True)
        if not path.parent.is_dir():
            raise PaipuError(f"cannot write {path}: there is no folder {path.parent}")
        if path.exists():
            with path.open("rb") as file:
                if (head := file.read(1024)) and _GENERATOR not in head:
                    raise PaipuError(f"{path} exists and is no report; write to another file")

    def of_audit(
        self, report: Report, excerpts: Mapping[Finding, Excerpt], omissions: Sequence[str]
    ) -> None:
        codes = Counter(finding.code for finding in report.findings)
        passed = {f"{grade} deal": count for grade, count in report.deals.items()}
        unchecked, findings = text.unchecked_games(report), text.grouped(report.findings)
        others = {"faulty": report.games - sum(passed.values()) - unchecked, "unchecked": unchecked}
        charts = [plots.bars("Games", passed | {kind: n for kind, n in others.items() if n})]
        charts += [plots.bars("Findings", dict(codes.most_common()))] if codes else []
        self._write(
            "audit",
            tone="good" if report.ok else "bad",
            verdict=text.audit_verdict(report),
            lines=[*omissions, *text.audit_lines(report)],
            charts=charts,
            findings=[(f, excerpts.get(f, Excerpt())) for f in findings[:MOST_EXCERPTS]],
            unlisted=max(0, len(findings) - MOST_EXCERPTS),
            codes=CODES | WIDER_CODES,
            sections=[text.abort_section(report, _MOST_ROWS)] if report.aborts else [],
        )

    def of_stats(self, figures: Statistics, survey: Survey, omissions: Sequence[str]) -> None:
        self._write(
            "stats",
            tone={"alarm": "bad", "fine": "good"}.get(figures.verdict, "unsure"),
            verdict=text.stats_verdict(figures),
            lines=[*text.stats_lines(figures), *omissions],
            forests=[*map(plots.forest, win_rates.groups_of(figures, _MOST_ROWS))],
            caveats=win_rates.caveats(figures),
            heats=[plots.heat(game, grid) for (game, _), grid in survey.grids.items()],
            bell=plots.bell(survey.luck),
            sections=text.stats_sections(figures, _MOST_ROWS),
        )

    def _write(self, name: str, **values: Any) -> None:
        environment = jinja2.Environment(
            loader=jinja2.PackageLoader("paipu.auditor.report"),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=lambda value: printable(value) if type(value) is str else value,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        page = environment.get_template(f"{name}.html").render(scope=self._scope, **values)
        with saving(self._path, replace=True) as file:
            file.write(page.encode())
