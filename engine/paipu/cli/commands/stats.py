"""`paipu stats`: whether the shuffle is fair, and how players fare."""

from pathlib import Path

import click

from paipu._errors import PaipuError
from paipu.auditor.corpus.batches import Workers
from paipu.auditor.corpus.selection import selection_of
from paipu.auditor.report import text
from paipu.cli.exit_codes import FAILED, FINDINGS, FINE
from paipu.cli.options import shared
from paipu.cli.options.game_filters import filter_options, no_match
from paipu.cli.options.sources import Sources, files_argument
from paipu.cli.options.value_types import number
from paipu.cli.output.findings import omitted_lines, page_at, report_option, show_section
from paipu.cli.terminal import console
from paipu.core.model.json_data import to_data

_MOST_ROWS = 10


@click.command
@files_argument
@filter_options
@click.option(
    "--level", type=number, default=0.01, metavar="P", help="The chance of any false alarm."
)
@report_option
@shared.jobs
@shared.scheduler
@shared.live
@shared.encoding
@shared.json
def stats(
    files: tuple[str, ...],
    player: str | None,
    since: str | None,
    until: str | None,
    ids: tuple[str, ...],
    level: float,
    report_path: Path | None,
    jobs: int,
    scheduler: str | None,
    live: bool,
    encoding: str | None,
    as_json: bool,
) -> int:
    """Test the shuffle and players' luck, and add up results."""
    from paipu.auditor.stats.survey import Survey

    selection = selection_of(player, since, until, ids)
    sources = Sources(files, live=live, encoding=encoding)
    page = page_at(report_path, files, player=player, since=since, until=until, game=" ".join(ids))
    survey = Survey(selection, level)
    with console.progress("Counting") as progress:
        figures = survey.run(sources.items(progress), Workers(jobs, scheduler))
    withheld = sources.withheld()
    if not figures.games:
        for finding in text.grouped(figures.findings):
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
        console.show(text.stats_verdict(figures), "bold")
        for line in [*text.stats_lines(figures), *omissions]:
            console.line(line)
        for section in text.stats_sections(figures, _MOST_ROWS):
            show_section(section)
    return FINE if figures.ok else FINDINGS
