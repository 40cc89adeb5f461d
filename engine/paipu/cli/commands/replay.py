"""`paipu replay`."""

from collections.abc import Sequence
from typing import Any

import click
from rich.table import Column, Table

from paipu._errors import LogError, PaipuError
from paipu._words import printable, say
from paipu.auditor.playback import Move, Playback, find, find_in_store, number_or_id, play_back
from paipu.cli.exit_codes import FINDINGS
from paipu.cli.options import shared
from paipu.cli.options.shared import language, seat_number
from paipu.cli.options.value_types import integer
from paipu.cli.output.bot_review import Review
from paipu.cli.output.findings import withheld_line
from paipu.cli.output.seat_history import known_to, naming_event
from paipu.cli.output.web_viewer import open_viewer
from paipu.cli.terminal import console, keyboard
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Ended, Event, Sat
from paipu.core.model.game import Game
from paipu.core.model.redaction import seen_by
from paipu.formats.sources import stored_games_in, withheld_in
from paipu.log.sources import source_name
from paipu.log.stores.locations import store_location
from paipu.system.text_files import checked_encoding


@click.command
@click.argument("file", help="A log, records, or a store.")
@click.option("--game", "which", default="1", metavar="K", help="Its number, from 1, or its id.")
@click.option("--at", type=integer, metavar="N", help="Stop after N moves; 0 is the deal.")
@click.option("--seat", metavar="S", help="Show only what this seat saw.")
@click.option("--step", is_flag=True, help="Draw the table after every move, and wait for Enter.")
@click.option("--web", is_flag=True, help="Step through it in a browser.")
@click.option("--review", is_flag=True, help="Show where the search bot would play otherwise.")
@click.option("--reviewer", metavar="BOT", help="Review with this bot instead.")
@shared.live
@shared.encoding
@shared.lang
@shared.json
def replay(
    file: str,
    which: str,
    at: int | None,
    seat: str | None,
    step: bool,
    web: bool,
    review: bool,
    reviewer: str | None,
    live: bool,
    encoding: str | None,
    lang: str | None,
    as_json: bool,
) -> int:
    """Show a game, move by move.

    One that is damaged or breaks the rules is shown as far as it is sound, with exit status 1.
    """
    if web and (step or as_json):
        raise PaipuError("--web shows the game in a browser, so it takes neither --step nor --json")
    review = review or reviewer is not None
    if web and review:
        raise PaipuError("a review is shown in the terminal or as --json, not with --web")
    asked_lang = lang and language(lang)
    lang, games = language(lang), stored_games_in(file, live, checked_encoding(encoding))
    if not live and (withheld := withheld_in(file)):
        console.warn(withheld_line(withheld))
    source, file = file, source_name(file)
    wanted, store = number_or_id(which), store_location(source)
    if store is not None and isinstance(wanted, str):
        number, stored_game = find_in_store(store, live, wanted, file)
        games = iter(())
    else:
        number, stored_game = find(games, wanted, file)
    try:
        playback = play_back(stored_game, file, number)
    except LogError as error:  # its rules are not installed, but those of the next game may be
        if web:
            console.warn(str(error))
            open_viewer(source, live, encoding, number, stored_game, lang=asked_lang)
            return FINDINGS
        if any(later.count for later in games):
            raise LogError(f"{error}. The log holds more games; try --game {number + 1}") from None
        raise
    viewer = None if seat is None or not playback.moves else seat_number(seat, playback.players)
    if seat is not None and not (web and playback.moves):  # the browser has one count for all seats
        playback = known_to(playback, viewer)
    faulty = any(finding.code != "unfinished" for finding in playback.findings)
    last = len(playback.moves) - 1
    if at is not None and (at < 0 or (at > last and not faulty)):
        where = "in this game" if viewer is None or web else f"as seat {viewer} saw this game"
        raise PaipuError(f"--at is from 0 to {max(last, 0)} {where}, not {at}")
    moves = playback.moves if at is None else playback.moves[: at + 1]
    if web:
        start = {"move": at, "seat": viewer, "lang": asked_lang}
        open_viewer(source, live, encoding, number, stored_game, **start)
        return int(faulty)
    reviewed = None
    if review and playback.game is not None:
        reviewed = Review(playback.game, reviewer, moves, viewer)
    if as_json:
        extra = {} if reviewed is None else {"review": reviewed.data()}
        console.show_json(_data(playback, number, moves, viewer) | extra)
        return int(faulty)
    if playback.game is not None:
        title = playback.game.titles.get(lang, playback.game.name)
        place = say(lang, f"game {number}", f"第 {number} 局")
        version = playback.game.version
        rules = say(lang, f"version {version}", f"规则第 {version} 版") if version != 1 else ""
        name = f"{place} ({playback.id})" if number else playback.id
        heading = [title, rules, name, ", ".join(playback.players)]
        console.show(printable(" · ".join(filter(None, heading))), "bold")
        _narrate(playback.game, playback.players, moves, viewer, lang, step, reviewed)
    if reviewed is not None:
        console.line(reviewed.verdict(lang))
    _report(playback, faulty, lang)
    if number == 1 and any(later.count for later in games):
        english = "The log holds more games; --game 2 shows the next."
        console.show(say(lang, english, "牌谱中还有别的对局；--game 2 显示下一局。"), "dim")
    return int(faulty)


def _seen(game: Game, move: Move, viewer: int | None) -> list[Event]:
    return move.events if viewer is None else seen_by(game, move.events, viewer)


def _is_secret(game: Game, move: Move, viewer: int | None) -> bool:
    """Whether the viewer was shown that a move was made, but not all of what it was."""
    if viewer is None or viewer == move.seat:
        return False
    naming = naming_event(move.events)
    return game.redact(naming, viewer) != naming


def _narrate(
    game: Game,
    names: Sequence[str],
    moves: Sequence[Move],
    viewer: int | None,
    lang: str,
    step: bool,
    review: Review | None,
) -> None:
    terminal = game.terminal()
    for count, move in enumerate(moves):
        seen = [event for event in _seen(game, move, viewer) if not isinstance(event, Sat)]
        said = [words for each in seen if (words := describe(game, each, lang, names, move.seat))]
        if review is not None:
            said += review.remarks(count, lang)
        if said:
            _show_move(count, said)
        is_last = count == len(moves) - 1
        if is_last or (step and said):
            if viewer is None:
                console.show(terminal.exposed(move.state, names, lang))
            else:
                console.show(terminal.table(game.view(move.state, viewer), names, lang))
            if not is_last and not _goes_on(lang):
                return


def _show_move(count: int, said: Sequence[str]) -> None:
    lines = [printable(line) for words in said for line in words.split("\n")]
    if not keyboard.is_interactive():
        console.show(f"{count:4}  " + "\n      ".join(lines))
        return
    grid = Table.grid(Column(width=5, style="dim"), Column(overflow="fold"), padding=(0, 1))
    grid.add_row(f"{count:4}", "\n".join(lines))
    console.show(grid)


def _goes_on(lang: str) -> bool:
    if not keyboard.is_interactive():
        return True
    try:
        typed = keyboard.read_line(say(lang, "Enter to go on, q to stop> ", "回车继续，q 退出> "))
    except EOFError:
        return False
    return typed.lower() not in ("q", "ｑ", "quit", "exit", "退出")


def _report(playback: Playback, faulty: bool, lang: str) -> None:
    if faulty:
        if any(finding.code != "unsupported" for finding in playback.findings):
            english = "This game is not sound, and is shown only as far as it can be:"
            console.show(say(lang, english, "这一局有问题，只显示到出错之处："), "bold red")
        for finding in playback.findings:
            console.line(str(finding))
    elif playback.findings:
        console.line(say(lang, "The game is unfinished.", "这一局还没有打完。"))


def _data(
    playback: Playback, number: int, moves: Sequence[Move], viewer: int | None
) -> dict[str, Any]:
    game = playback.game
    listed, views = [], {}
    if game is not None and moves:
        for count, move in enumerate(moves):
            if events := _seen(game, move, viewer):
                secret = count > 0 and _is_secret(game, move, viewer)
                seat, action = (None, None) if secret else (move.seat, move.action)
                listed.append({"number": count, "seat": seat, "action": action, "events": events})
        seats = range(len(playback.players)) if viewer is None else [viewer]
        views = {seat: game.view(moves[-1].state, seat) for seat in seats}
    ends = [event for move in moves[-1:] for event in move.events if isinstance(event, Ended)]
    return {
        "id": playback.id,
        "number": number,
        "game": None if game is None else game.name,
        "rules": playback.rules,
        "players": playback.players,
        "moves": listed,
        "views": views,
        "scores": ends[0].scores if ends else None,
        "findings": playback.findings,
    }
