"""`paipu simulate`."""

from time import perf_counter

import click

from paipu._words import counted, say
from paipu.arena import simulation
from paipu.cli.options import shared
from paipu.cli.options.bot_seats import own_bots
from paipu.cli.options.bulk import line_up, log_option, show_json, show_log
from paipu.cli.options.game_flags import GameCommand, GivenFlags
from paipu.cli.options.game_settings import GameSettings
from paipu.cli.options.repeats import ListOption
from paipu.cli.options.value_types import integer
from paipu.cli.output.matchup import show_matchup
from paipu.cli.terminal import console
from paipu.core.loading import registry


@click.command(cls=GameCommand)
@shared.game_argument
@click.option("--games", "-n", type=integer, default=1000, metavar="N", help="How many.")
@shared.seed
@click.option(
    "--bots",
    default="random",
    cls=ListOption,
    metavar="A,B,...",
    help="One for every seat, or one each.",
)
@log_option
@shared.jobs
@shared.scheduler
@shared.rule
@shared.lang
@shared.json
def simulate(
    game: str,
    games: int,
    seed: str | None,
    bots: str,
    log: str | None,
    jobs: int,
    scheduler: str | None,
    rule: tuple[str, ...],
    lang: str | None,
    as_json: bool,
    flags: GivenFlags,
) -> None:
    """Play many games between bots."""
    found, lang = registry.game(game), shared.language(lang)
    settings = GameSettings(found, rule, flags)
    names, options = line_up(settings, bots, by_seat=True)
    with console.progress(game, games) as advance, own_bots(names):
        began = perf_counter()
        summary = simulation.simulate(
            game,
            games=games,
            seed=seed,
            bots=names,
            rules=settings.rules,
            options=options,
            log=log,
            jobs=jobs,
            scheduler=scheduler,
            progress=advance,
        )
        seconds = perf_counter() - began
    if as_json:
        show_json(summary, settings.seat_labels("en"))
        return
    _report(summary, found.titles.get(lang, game), seconds, lang)
    show_matchup(summary.matchup, settings.seat_labels(lang), found, lang)
    if summary.matchup and len(set(summary.bots)) > 1:
        english = "The seats' bots differ too; in paipu arena each bot plays each seat."
        console.line(say(lang, english, "各座位的机器人也不同；paipu arena 会让它们轮换座位。"))
    show_log(log, lang)


def _report(summary: simulation.Summary, title: str, seconds: float, lang: str) -> None:
    games, moves = summary.games, summary.actions
    rate = format(games / seconds, ",.0f" if games >= 10 * seconds else ".2f")
    console.line(
        say(
            lang,
            f"{title}: {counted(games, 'game')} and {moves:,} moves "
            f"in {seconds:.2f} s ({rate} games a second)",
            f"{title}：{games:,} 局，{moves:,} 步，用时 {seconds:.2f} 秒（每秒 {rate} 局）",
        )
    )
    headings = say(lang, "seat,bot,wins,share,mean score", "座位,机器人,胜局,胜率,平均得分")
    by_seat = enumerate(zip(summary.bots, summary.wins, summary.scores, strict=True))
    rows = [
        (str(seat), bot, f"{wins:,}", f"{wins / games:.1%}", f"{score / games:+.2f}")
        for seat, (bot, wins, score) in by_seat
    ]
    console.show_figures(headings.split(","), rows, labels=2)
