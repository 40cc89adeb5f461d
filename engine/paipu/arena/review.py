"""Asks a bot what it would have done at each decision of a game."""

from collections.abc import Callable, Iterable
from typing import Any

from paipu._errors import PaipuError
from paipu.arena.bot_loading import describe_error
from paipu.core.bots import consult
from paipu.core.model.events import Event
from paipu.core.model.game import Game
from paipu.core.model.hooks.bots import BotMaker
from paipu.core.model.redaction import seen_by


def bot_choices(
    game: Game,
    make: BotMaker,
    moves: Iterable[Any],
    only: int | None,
    progress: Callable[[int], object],
    first: int = 0,
) -> dict[int, Any]:
    """By move number, the bot's choice where there was one to make: of one seat, or of all.

    `moves` begin with the deal, and each has its `seat`, `action`, `events` and `state` after.
    Those before number `first` are not judged.
    The bot is made anew each time, and knows only what the player did.
    """
    choices = {}
    events: list[Event] = []
    before = None
    for number, move in enumerate(moves):
        seat = move.seat if number >= first else None
        if seat is not None and only in (None, seat) and len(legal := game.legal(before, seat)) > 1:
            seen, view = seen_by(game, events, seat), game.view(before, seat)
            try:
                choices[number] = _choice(game, make(number), seen, view, legal, move.action)
            except Exception as error:
                raise PaipuError(
                    f"the bot failed at move {number}: {describe_error(error)}"
                ) from None
        events += move.events
        before = move.state
        progress(number)
    return choices


def _choice(game: Game, bot: Any, seen: list[Event], view: Any, legal: Any, played: Any) -> Any:
    choice = consult(bot, seen, view, legal)
    choice = game.parse(choice) if isinstance(choice, str) else choice
    if choice not in legal:
        raise PaipuError(f"{choice} is not legal")
    return played if hasattr(bot, "alike") and bot.alike(choice, played) else choice
