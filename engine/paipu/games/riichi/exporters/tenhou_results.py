"""A hand's result in the words that tenhou.net/6 requires."""

from typing import Any

from paipu.games.riichi.exporters.matches import Hand
from paipu.games.riichi.importers.tenhou_results import (
    ALL_READY,
    DRAW_NAMES,
    LIMIT_NAMES,
    NONE_READY,
    UNFINISHED,
    WIN,
)
from paipu.games.riichi.rules.events import HandDrawn, Won
from paipu.games.riichi.rules.options import WALL_ENDINGS
from paipu.games.riichi.scoring.points import base_points, limit_of, tsumo_payment
from paipu.games.riichi.scoring.yaku import YAKU


def result_of(hand: Hand) -> list[Any]:
    wins: list[Any] = []
    for event in hand.events:
        if type(event) is HandDrawn:
            return _draw(event)
        if type(event) is Won:
            wins += [event.payments, _score(event, event.seat == hand.dealt.round % 4)]
    return [WIN, *wins] if wins else [UNFINISHED]


def _draw(drawn: HandDrawn) -> list[Any]:
    if drawn.kind == "exhausted" and not any(drawn.payments):
        return [ALL_READY if all(drawn.hands) else NONE_READY]
    name = DRAW_NAMES[drawn.kind][0]
    return [name, drawn.payments] if drawn.kind in WALL_ENDINGS else [name]


def _score(won: Won, is_dealer: bool) -> list[Any]:
    base = base_points(won.han, won.fu, won.yakuman)
    limit = limit_of(base)
    worth = f"{won.fu}符{won.han}飜" if limit is None else LIMIT_NAMES[limit][0]
    if won.source is not None:
        points = f"{won.points}点"
    elif is_dealer:
        points = f"{tsumo_payment(base, True)}点∀"
    else:
        points = f"{tsumo_payment(base, False)}-{tsumo_payment(base, True)}点"
    yaku = [f"{YAKU[n].japanese}({'役満' if won.yakuman else f'{han}飜'})" for n, han in won.yaku]
    seats = [won.seat if seat is None else seat for seat in (won.seat, won.source, won.liable)]
    return [*seats, worth + points, *yaku]
