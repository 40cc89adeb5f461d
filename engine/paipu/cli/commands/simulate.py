"""`paipu simulate`."""

from time import perf_counter
from typing import Annotated

import typer

from paipu._words import counted, say
from paipu.arena import simulation
from paipu.cli.options.bot_seats import own_bots
from paipu.cli.options.bulk import Log, line_up, show_log
from paipu.cli.options.shared import GameName, Jobs, Json, Lang, Rule, Scheduler, Seed, language
from paipu.cli.terminal import console
from paipu.core.model import registry


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option("--games", "-n", metavar="N", help="How many.")] = 1000,
    seed: Seed = None,
    bots: Annotated[
        str, typer.Option("--bots", metavar="A,B,...", help="One for every seat, or one each.")
    ] = "random",
    log: Log = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    rule: Rule = None,
    lang: Lang = None,
    as_json: Json = False,
    **flags: str | bool,
) -> None:
    """Play many games between bots."""
    found, lang = registry.game(game), language(lang)
    names, rules, options = line_up(found, bots, rule, flags)
    with console.progress(game, games) as advance, own_bots(names):
        began = perf_counter()
        summary = simulation.simulate(
            game,
            games=games,
            seed=seed,
            bots=names,
            rules=rules,
            options=options,
            log=log,
            jobs=jobs,
            scheduler=scheduler,
            progress=advance,
        )
        seconds = perf_counter() - began
    if as_json:
        console.show_json(summary)
        return
    _report(summary, found.titles.get(lang, game), seconds, lang)
    show_log(log, lang)


def _report(summary: simulation.Summary, title: str, seconds: float, lang: str) -> None:
    games, moves, rate = summary.games, summary.actions, summary.games / seconds
    console.line(
        say(
            lang,
            f"{title}: {counted(games, 'game')} and {moves:,} moves "
            f"in {seconds:.2f} s ({rate:,.0f} games a second)",
            f"{title}：{games:,} 局，{moves:,} 步，用时 {seconds:.2f} 秒（每秒 {rate:,.0f} 局）",
        )
    )
    headings = say(lang, "seat,bot,wins,share,mean score", "座位,机器人,胜局,胜率,平均得分")
    by_seat = enumerate(zip(summary.bots, summary.wins, summary.scores, strict=True))
    rows = [
        (str(seat), bot, f"{wins:,}", f"{wins / games:.1%}", f"{score / games:+.2f}")
        for seat, (bot, wins, score) in by_seat
    ]
    console.show_figures(headings.split(","), rows, labels=2)
