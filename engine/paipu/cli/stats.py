"""`paipu stats`: whether the shuffle is fair, and how players fare."""

from typing import Annotated

import typer

from paipu._errors import PaipuError
from paipu.auditor import wording
from paipu.auditor.batches import Crew
from paipu.auditor.selection import selection_of
from paipu.cli import console
from paipu.cli.app import FAILED, FINDINGS, FINE
from paipu.cli.options import Jobs, Json, Live, Scheduler
from paipu.cli.picking import GameIds, Player, Since, Until, no_match
from paipu.cli.reporting import ReportPath, omitted_lines, page_at, show_section
from paipu.cli.sources import Files, Sources
from paipu.core.model.json_data import to_data

_MOST_ROWS = 10


def stats(
    files: Files,
    player: Player = None,
    since: Since = None,
    until: Until = None,
    ids: GameIds = None,
    level: Annotated[
        float, typer.Option("--level", metavar="P", help="The chance of any false alarm.")
    ] = 0.01,
    report: ReportPath = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    live: Live = False,
    as_json: Json = False,
) -> int:
    """Test the shuffle and players' luck, and add up results."""
    from paipu.auditor.survey import Survey

    selection, sources = selection_of(player, since, until, ids), Sources(files, live=live)
    page = page_at(report, files, player=player, since=since, until=until, game=" ".join(ids or ()))
    survey = Survey(selection, level)
    with console.progress("Counting") as progress:
        figures = survey.run(sources.items(progress), Crew(jobs, scheduler))
    withheld = sources.withheld()
    if not figures.games:
        for finding in figures.findings:
            console.warn(str(finding))
        if figures.findings:
            return FAILED
        raise PaipuError(no_match(selection, withheld, sources.skipped))
    omissions = omitted_lines(sources.skipped, withheld)
    if page is not None:
        page.of_stats(figures, survey, omissions)
    if as_json:
        console.show_json({**to_data(figures), "withheld": withheld, "skipped": sources.skipped})
    else:
        console.show(wording.stats_verdict(figures), "bold")
        for line in [*wording.stats_lines(figures), *omissions]:
            console.line(line)
        for section in wording.stats_sections(figures, _MOST_ROWS):
            show_section(section)
    return FINE if figures.ok else FINDINGS
