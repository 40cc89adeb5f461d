"""What every mahjong does alike when it reads a typed move."""

import re
from collections.abc import Sequence

from paipu._errors import IllegalAction, PaipuError
from paipu.core.model.refusals import unreadable
from paipu.pieces.tiles.tile import FIRST_WIND, normalized

_DRAW = re.compile(r"(draws?|drew)(?![a-z])|[摸抓]")


def normalized_move(text: str) -> str:
    """Refuses a draw, which people often write down as if it were a move."""
    try:
        typed = normalized(text)
    except PaipuError as error:
        raise unreadable(text, str(error), "太长") from None
    if _DRAW.match(typed.lower()):
        why = "a draw is no move; a record lists the tiles drawn in order, as [Wall 9s 8p]"
        raise unreadable(text, why, "摸牌不是动作；牌谱里把摸到的牌依次写成 [Wall 9s 8p]")
    return typed


def not_one_tile(text: str) -> IllegalAction:
    return unreadable(text, "name one tile, such as 3m or 三万", "请写一张牌，如 三万 或 3m")


def check_run(kinds: Sequence[int], text: str, call: str) -> None:
    """`kinds` are sorted, and `call` is the game's word for a run."""
    in_a_row = [kind - kinds[0] for kind in kinds] == [0, 1, 2]
    if not in_a_row or kinds[0] >= FIRST_WIND or kinds[0] % 9 > 6:
        why = f"a {call} is three in a row of one suit; write all three, such as {call} 234m"
        raise unreadable(text, why, "顺子是同花色相连的三张；请写全三张，如 吃 234m")
