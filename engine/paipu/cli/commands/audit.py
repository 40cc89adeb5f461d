"""`paipu audit`: checks every game in logs and records against the rules, seals and receipts."""

from pathlib import Path
from typing import Annotated

import typer

from paipu._errors import PaipuError
from paipu.auditor.audit import named_seals
from paipu.auditor.corpus.batches import Workers
from paipu.auditor.corpus.selection import EVERYTHING, selection_of
from paipu.auditor.game.findings import Report
from paipu.auditor.proofs.receipt_files import read_receipts
from paipu.auditor.report import text
from paipu.auditor.run.coordinator import Coordinator
from paipu.cli.exit_codes import FAILED
from paipu.cli.options.game_filters import GameIds, Player, Since, Until, no_match
from paipu.cli.options.shared import Encoding, Jobs, Json, Live, Scheduler
from paipu.cli.options.sources import Files, SealPath, Sources
from paipu.cli.output.findings import (
    ReportPath,
    exit_status,
    omitted_lines,
    page_at,
    show_section,
    unchecked_line,
)
from paipu.cli.terminal import console
from paipu.core.model.json_data import to_data

_MOST_ABORTERS = 10


def audit(
    files: Files,
    key: Annotated[
        Path | None,
        typer.Option("--key", metavar="KEY.pub", help="Check seals and receipts with this key."),
    ] = None,
    seal_path: SealPath = None,
    receipts: Annotated[
        list[Path] | None,
        typer.Option(
            "--receipt", metavar="FILE", help="Check the log against a player's receipts."
        ),
    ] = None,
    player: Player = None,
    since: Since = None,
    until: Until = None,
    ids: GameIds = None,
    report_path: ReportPath = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    live: Live = False,
    encoding: Encoding = None,
    as_json: Json = False,
) -> int:
    """Check logs and records: their bytes, deals, moves and scores."""
    selection = selection_of(player, since, until, ids)
    sources = Sources(files, live=live, encoding=encoding)
    seals = named_seals(files, key, seal_path, "--seal", "--key")
    kept = [each for path in receipts or () for each in read_receipts(path, encoding)]
    filters = {"player": player, "since": since, "until": until, "game": " ".join(ids or ())}
    page = page_at(report_path, files, **filters)
    coordinator = Coordinator(selection, key, kept, seals, with_excerpts=page is not None)
    with console.progress("Auditing") as progress:
        items, workers = sources.items(progress), Workers(jobs, scheduler)
        report = coordinator.run(items, workers, sources.stores() if key else (), sources.withheld)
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
    for line in [*map(str, report.findings), *omissions]:
        console.line(line)
    console.line(text.audit_verdict(report))
    for line in text.audit_lines(report):
        console.line(line)
    if any(aborter.player is not None for aborter in report.aborts):
        show_section(text.abort_section(report, _MOST_ABORTERS))
