"""`paipu games`: lists games, a line each."""

import json
import sys

import click
import msgspec

from paipu._words import counted
from paipu.auditor.corpus.listing import ListedGame, listed, records_in
from paipu.auditor.corpus.selection import selection_of
from paipu.auditor.corpus.series_totals import SeriesTotal, SeriesTotals
from paipu.auditor.game.findings import Finding
from paipu.auditor.report.text import grouped
from paipu.cli.options import shared
from paipu.cli.options.game_filters import filter_options, no_match
from paipu.cli.options.sources import Sources, files_argument
from paipu.cli.output.findings import exit_status, omitted_lines
from paipu.cli.terminal import console


@click.command
@files_argument
@filter_options
@shared.live
@shared.encoding
@shared.json
def games(
    files: tuple[str, ...],
    player: str | None,
    since: str | None,
    until: str | None,
    ids: tuple[str, ...],
    live: bool,
    encoding: str | None,
    as_json: bool,
) -> int:
    """List the games in logs, or find some by player, time or id."""
    selection = selection_of(player, since, until, ids)
    sources = Sources(files, live=live, encoding=encoding)
    unread: list[Finding] = []
    count, heading, series = 0, None, SeriesTotals()
    # The list is printed as it is read, since a million games should not be held for it.
    sys.stdout.write('{"games":[' * as_json)
    for found in records_in(
        sources.items(lambda _: None, selection.store_reader), selection, unread
    ):
        game = listed(*found)
        if game.series is not None:
            series.add(game.series, game.players, game.scores)
        if as_json:
            sys.stdout.write("," * bool(count) + _json(game))
        else:
            if game.file != heading:
                console.line(f"{(heading := game.file)}:")
            console.line(_line(game))
        count += 1
    withheld = sources.withheld()
    if as_json:
        rest = {
            "series": series.totals(),
            "ok": not unread,
            "findings": unread,
            "withheld": withheld,
            "skipped": sources.skipped,
        }
        sys.stdout.write(f"],{_json(rest)[1:]}\n")
    for total in [] if as_json else series.totals():
        console.line(_series_line(total))
    for finding in grouped(unread):
        console.warn(str(finding))
    if not as_json and (count or not unread):
        console.line(
            f"{counted(count, 'game')}." if count else f"{no_match(selection).capitalize()}."
        )
    for line in [] if as_json else omitted_lines(sources.skipped, withheld):
        console.line(line)
    return exit_status(count, unread)


def _json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def _series_line(series: SeriesTotal) -> str:
    scored = zip(series.players, series.totals, strict=False)
    totals = ", ".join(f"{name} {total:+}" for name, total in scored)
    return f"Series {series.id}, {series.seen} of {counted(series.of, 'game')} seen: {totals}"


def _line(game: ListedGame) -> str:
    if game.scores is None:
        result = f"{', '.join(game.players)} ({game.status})"
    else:
        scored = zip(game.players, game.scores, strict=False)
        result = ", ".join(f"{name} {score:+}" for name, score in scored)
    columns = [f"{game.number or '-':>6}", game.id, game.started, game.game, result]
    if game.series is not None:
        columns.append(f"[{game.series.game} of {game.series.of} in series {game.series.id}]")
    if not game.installed:
        columns.append(f"[version {game.version}, not installed]")
    elif game.version != 1:
        columns.append(f"[version {game.version}]")
    return "  ".join(filter(None, columns))
