"""`paipu audit`: checks every game in logs and records against the rules, seals and receipts."""

from pathlib import Path

import click

from paipu._errors import PaipuError
from paipu.auditor.audit import named_seals
from paipu.auditor.corpus.batches import Workers
from paipu.auditor.corpus.selection import EVERYTHING, selection_of
from paipu.auditor.game.findings import Report
from paipu.auditor.proofs.receipt_files import read_receipts
from paipu.auditor.report import text
from paipu.auditor.run.coordinator import Coordinator
from paipu.cli.exit_codes import FAILED
from paipu.cli.options import shared
from paipu.cli.options.game_filters import filter_options, no_match
from paipu.cli.options.sources import Sources, files_argument, seal_option
from paipu.cli.options.value_types import PATH
from paipu.cli.output.findings import (
    exit_status,
    omitted_lines,
    page_at,
    report_option,
    show_section,
    unchecked_line,
)
from paipu.cli.terminal import console
from paipu.core.model.json_data import to_data

_MOST_ABORTERS = 10


@click.command
@files_argument
@click.option("--key", type=PATH, metavar="KEY.pub", help="Check seals and receipts with this key.")
@seal_option
@click.option(
    "--receipt",
    "receipts",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help="Check the log against a player's receipts.",
)
@filter_options
@report_option
@shared.jobs
@shared.scheduler
@shared.live
@shared.encoding
@shared.json
def audit(
    files: tuple[str, ...],
    key: Path | None,
    seal_path: Path | None,
    receipts: tuple[Path, ...],
    player: str | None,
    since: str | None,
    until: str | None,
    ids: tuple[str, ...],
    report_path: Path | None,
    jobs: int,
    scheduler: str | None,
    live: bool,
    encoding: str | None,
    as_json: bool,
) -> int:
    """Check logs and records: their bytes, deals, moves and scores."""
    selection = selection_of(player, since, until, ids)
    sources = Sources(files, live=live, encoding=encoding)
    seals = named_seals(files, key, seal_path, "--seal", "--key")
    kept = [each for path in receipts for each in read_receipts(path, encoding)]
    page = page_at(report_path, files, player=player, since=since, until=until, game=" ".join(ids))
    coordinator = Coordinator(selection, key, kept, seals, with_excerpts=page is not None)
    with console.progress("Auditing") as progress:
        items, workers = sources.items(progress, coordinator.stores.read), Workers(jobs, scheduler)
        report = coordinator.run(items, workers, sources.stores(), sources.withheld)
    if report.ok and not report.games and selection != EVERYTHING:
        raise PaipuError(no_match(selection, report.withheld, sources.skipped))
    status = exit_status(report.games, report.findings)
    unchecked = [] if key else sources.seals()
    omissions = omitted_lines(coordinator.skipped, report.withheld)
    omissions += [unchecked_line(unchecked)] if unchecked else []
    if status == FAILED:
        for finding in report.findings:
            console.warn(f"{finding.file}: {finding.message}")
    elif page is not None:
        page.of_audit(report, coordinator.excerpts, omissions)
    if as_json:
        omitted = {"skipped": coordinator.skipped, "unchecked_seals": unchecked}
        console.show_json(to_data(report) | omitted)
    elif status != FAILED:
        _show(report, omissions)
    return status


def _show(report: Report, omissions: list[str]) -> None:
    for line in [*map(str, text.grouped(report.findings)), *omissions]:
        console.line(line)
    console.line(text.audit_verdict(report))
    for line in text.audit_lines(report):
        console.line(line)
    if any(aborter.player is not None for aborter in report.aborts):
        show_section(text.abort_section(report, _MOST_ABORTERS))
