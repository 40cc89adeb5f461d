"""`paipu import`: records in any known format, into a log."""

from itertools import chain
from pathlib import Path

import click

from paipu.auditor.export.copy_filter import CopyFilter
from paipu.auditor.export.duplicates import KnownGames
from paipu.cli.options import shared
from paipu.cli.options.output_log import check_log_name, output_option
from paipu.cli.options.sources import Sources, files_argument
from paipu.cli.output.findings import report_copying
from paipu.cli.terminal import console
from paipu.core.log_files import write


@click.command("import")
@files_argument
@output_option
@click.option("--keep-faulty", is_flag=True, help="Also keep others' games that break the rules.")
@shared.live
@shared.encoding
@shared.json
def import_(
    files: tuple[str, ...],
    output: Path,
    keep_faulty: bool,
    live: bool,
    encoding: str | None,
    as_json: bool,
) -> int:
    """Read records into a log. Keeps the good games, and reports the others."""
    sources = Sources(files, output, live, encoding)
    check_log_name("import", output)
    with console.progress("Importing") as progress:
        copy_filter = CopyFilter(
            keep_faulty=keep_faulty, keep_uninstalled=True, held=KnownGames(output)
        )
        records = copy_filter.records(sources.items(progress))
        first = next(records, None)  # with nothing to keep, no empty log is left behind
        written = 0 if first is None else write(output, chain([first], records))
    return report_copying("Imported", written, copy_filter, output, as_json, sources.withheld())
