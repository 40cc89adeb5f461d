"""Any event of a log in English and Chinese; a game's own are left to the game."""

from collections.abc import Sequence

from paipu._words import name_of, printable, say
from paipu.core.model import abort_reasons
from paipu.core.model.events import (
    CORE_TYPES,
    Aborted,
    Ended,
    Event,
    Marked,
    Refused,
    Reported,
    Sat,
)
from paipu.core.model.game import Game


def describe(
    game: Game, event: Event, lang: str = "en", names: Sequence[str] = (), mover: int | None = None
) -> str:
    """Any event of a game's log in words; `""` for one that is only bookkeeping.

    `mover` is the seat whose move a mark comes before, if the reader may know it.
    """
    if type(event) not in CORE_TYPES:
        return game.describe(event, lang, names)
    match event:
        case Marked(by="player"):
            return ""
        case Sat(seat, name):
            name = printable(name)
            return say(lang, f"{name} takes seat {seat}", f"{name} 坐入座位{seat}")
        case Marked(by=by):
            who = say(lang, "the player", "玩家") if mover is None else name_of(mover, names, lang)
            if by == "timeout":
                return say(lang, f"Time is up: a move is made for {who}", f"{who} 超时，自动行动")
            return say(lang, f"A stand-in moves for {who}", f"{who} 托管代打")
        case Ended(scores):
            return say(lang, "Scores: ", "得分：") + _score_line(scores, names, lang)
        case Aborted(reason, seat):
            who = "" if seat is None else f" ({name_of(seat, names, lang)})"
            why = say(lang, reason, abort_reasons.CHINESE.get(reason, reason))
            return say(lang, f"Aborted{who}: ", f"中止{who}：") + printable(why)
        case Refused(seat, action):
            who, action = name_of(seat, names, lang), printable(action)
            return say(lang, f"{who} tries {action}: refused", f"{who} 试图 {action}：不合规则")
        case Reported(tuple(scores)):
            return say(lang, "The source says: ", "原记录：") + _score_line(scores, names, lang)
    return ""


def _score_line(scores: Sequence[int], names: Sequence[str], lang: str) -> str:
    return ", ".join(f"{name_of(seat, names, lang)} {won:+}" for seat, won in enumerate(scores))
