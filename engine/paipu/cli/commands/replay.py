"""`paipu replay`."""

from typing import Any

import click

from paipu._errors import LogError, PaipuError
from paipu._words import printable, say
from paipu.auditor.playback import Move, Playback, find, find_in_store, number_or_id, play_back
from paipu.cli.exit_codes import FINDINGS, FINE
from paipu.cli.options import shared
from paipu.cli.options.shared import language, seat_number
from paipu.cli.options.value_types import integer
from paipu.cli.output.bot_review import BotReview
from paipu.cli.output.findings import withheld_line
from paipu.cli.output.game_review import game_review
from paipu.cli.output.hands import Hand, hand_named, hands_in
from paipu.cli.output.narration import Narration
from paipu.cli.output.seat_history import events_seen, known_to, naming_event
from paipu.cli.output.web_viewer import open_viewer
from paipu.cli.terminal import console
from paipu.core.model.events import Ended
from paipu.core.model.game import Game
from paipu.formats.sources import stored_games_in, withheld_in
from paipu.log.sources import source_name
from paipu.log.stores.locations import store_location
from paipu.system.text_files import checked_encoding


@click.command
@click.argument("file", help="A log, records, or a store.")
@click.option("--game", "which", default="1", metavar="K", help="Its number, from 1, or its id.")
@click.option("--at", type=integer, metavar="N", help="Stop after N moves; 0 is the deal.")
@click.option("--hand", metavar="H", help="Only this hand of a match: its number or name, as E2.")
@click.option("--seat", metavar="S", help="Show only what this seat saw.")
@click.option("--step", is_flag=True, help="Draw the table after every move, and wait for Enter.")
@click.option("--by-hand", is_flag=True, help="Draw only the end of each hand, and wait for Enter.")
@click.option("--web", is_flag=True, help="Step through it in a browser.")
@click.option("--review", is_flag=True, help="Judge the moves, by the game's measure or by a bot.")
@click.option("--reviewer", metavar="BOT", help="Review with this bot instead.")
@shared.live
@shared.encoding
@shared.lang
@shared.json
def replay(
    file: str,
    which: str,
    at: int | None,
    hand: str | None,
    seat: str | None,
    step: bool,
    by_hand: bool,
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
    if by_hand and (web or step):
        raise PaipuError("--by-hand steps by hands in the terminal, so not with --step or --web")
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
    status = FINDINGS if faulty else FINE
    last = len(playback.moves) - 1
    if at is not None and (at < 0 or (at > last and not faulty)):
        where = "in this game" if viewer is None or web else f"as seat {viewer} saw this game"
        raise PaipuError(f"--at is from 0 to {max(last, 0)} {where}, not {at}")
    hands = hands_in(playback, lang)
    if playback.moves and not hands and (by_hand or hand is not None):
        raise PaipuError("--hand and --by-hand are for a match of many hands, and this is not one")
    shown = range(len(playback.moves) if at is None else min(at, last) + 1)
    if hands and hand is not None:
        shown = _moves_of(hand_named(hands, hand), at)
    moves = playback.moves[: shown.stop]
    if web:
        first = shown.start if at is None and hand else at
        start = {"move": first, "seat": viewer, "lang": asked_lang}
        open_viewer(source, live, encoding, number, stored_game, **start)
        return status
    reviewed = None
    if review and playback.game is not None:
        own = None if reviewer else game_review(playback, shown, viewer, lang)
        reviewed = own or BotReview(
            playback.game, playback.rules, reviewer, moves, viewer, shown.start
        )
    if as_json:
        extra = {} if reviewed is None else {"review": reviewed.data()}
        listed = {"hands": [each.data() for each in hands]} if hands else {}
        console.show_json(_data(playback, number, shown, viewer) | listed | extra)
        return status
    if playback.game is not None:
        title = playback.game.titles.get(lang, playback.game.name)
        place = say(lang, f"game {number}", f"第 {number} 局")
        version = playback.game.version
        rules = say(lang, f"version {version}", f"规则第 {version} 版") if version != 1 else ""
        name = f"{place} ({playback.id})" if number else playback.id
        heading = [title, rules, name, ", ".join(playback.players)]
        console.show(printable(" · ".join(filter(None, heading))), "bold")
        remarks = {} if reviewed is None else reviewed.remarks(lang)
        narration = Narration(playback.game, playback.players, moves, hands, viewer, remarks, lang)
        narration.run(shown.start, step=step, by_hand=by_hand)
    if reviewed is not None:
        console.show(reviewed.verdict(lang))
    _report(playback, faulty, lang)
    if number == 1 and any(later.count for later in games):
        english = "The log holds more games; --game 2 shows the next."
        console.show(say(lang, english, "牌谱中还有别的对局；--game 2 显示下一局。"), "dim")
    return status


def _moves_of(hand: Hand, at: int | None) -> range:
    if at is not None and not hand.first <= at <= hand.last:
        raise PaipuError(f"--at is from {hand.first} to {hand.last} in that hand, not {at}")
    return range(hand.first, (hand.last if at is None else at) + 1)


def _is_secret(game: Game, move: Move, viewer: int | None) -> bool:
    """Whether the viewer was shown that a move was made, but not all of what it was."""
    if viewer is None or viewer == move.seat:
        return False
    naming = naming_event(move.events)
    return game.redact(naming, viewer) != naming


def _report(playback: Playback, faulty: bool, lang: str) -> None:
    if faulty:
        if any(finding.code != "unsupported" for finding in playback.findings):
            english = "This game is not sound, and is shown only as far as it can be:"
            console.show(say(lang, english, "这一局有问题，只显示到出错之处："), "bold red")
        for finding in playback.findings:
            console.line(str(finding))
    elif playback.findings:
        console.line(say(lang, "The game is unfinished.", "这一局还没有打完。"))


def _data(playback: Playback, number: int, shown: range, viewer: int | None) -> dict[str, Any]:
    game, moves = playback.game, playback.moves[: shown.stop]
    listed, views = [], {}
    if game is not None and moves:
        for count, move in enumerate(moves[shown.start :], shown.start):
            if events := events_seen(game, move, viewer):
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
