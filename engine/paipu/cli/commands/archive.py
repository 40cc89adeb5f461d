"""`paipu archive`: moves finished games out of a server's store, into a log."""

from pathlib import Path

import click

from paipu._errors import PaipuError
from paipu._words import counted
from paipu.auditor.corpus.selection import start_of
from paipu.cli.exit_codes import FINDINGS, FINE
from paipu.cli.options import shared
from paipu.cli.options.output_log import check_log_name, output_option
from paipu.cli.terminal import console


@click.command
@click.argument("store", help="A SQLite file, or a postgresql:// URL.")
@click.option(
    "--before", required=True, metavar="TIME", help="Games that ended before 2025-03, say (UTC)."
)
@output_option
@shared.json
def archive(store: str, before: str, output: Path, as_json: bool) -> int:
    """Move finished games from a store to a log. Servers may run meanwhile.

    If it is stopped, run it again. Chat is not kept.
    """
    import asyncio

    from paipu.server.finished import archiving

    start = start_of(before, "--before")
    if output == Path("-"):
        raise PaipuError("archive writes to a file, not to standard output; name one with -o")
    check_log_name("archive", output)
    with console.progress("Archiving") as progress:
        done = asyncio.run(archiving.archive(store, start, output, progress))
    if as_json:
        counts = {"ok": not done.findings, "games": done.games}
        console.show_json(counts | {"log": str(output), "findings": done.findings})
    else:
        for finding in done.findings:
            console.warn(str(finding))
        where = f" to {output}" * bool(done.games)
        left = f"; left {counted(len(done.findings), 'table')} in the store" * bool(done.findings)
        console.line(f"Archived {counted(done.games, 'game')}{where}{left}.")
    return FINDINGS if done.findings else FINE
