"""Reads actions as people type them."""

import re
from functools import lru_cache
from typing import Any

from paipu._errors import PaipuError
from paipu.core.model.refusals import unreadable
from paipu.games.riichi.rules.actions import (
    NEXT,
    NINE_TERMINALS,
    PASS,
    RON,
    TSUMO,
    Chi,
    DeclareRiichi,
    Discard,
    Kan,
    Pon,
)
from paipu.games.riichi.tiles import Tile, parse_tiles, sorted_tiles
from paipu.pieces.tiles.tile import normalized
from paipu.pieces.tiles.typed_moves import check_run, normalized_move, not_one_tile

_WORDS = (
    (PASS, ("pass", "passes", "skip", "过", "過", "跳过", "不要", "パス")),
    (RON, ("ron", "荣和", "荣", "栄和", "榮和", "ロン")),
    (TSUMO, ("tsumo", "自摸", "ツモ")),
    (NINE_TERMINALS, ("nine terminals", "kyuushu", "kyuushu kyuuhai", "九种九牌", "九種九牌")),
    (NEXT, ("next", "continue", "下一局", "继续")),
)
_PLAIN_ACTIONS = {normalized(word): action for action, words in _WORDS for word in words}
_VERBS: dict[str, Any] = {
    **dict.fromkeys(("discard", "打出", "打", "切"), Discard),
    **dict.fromkeys(("riichi", "reach", "立直", "リーチ"), DeclareRiichi),
    **dict.fromkeys(("chii", "chi", "chow", "吃", "チー"), Chi),
    **dict.fromkeys(("pong", "pon", "pung", "碰", "ポン"), Pon),
    **dict.fromkeys(("kan", "kong", "ankan", "kakan", "杠", "槓", "暗杠", "加杠", "カン"), Kan),
}
# A verb may end in s, as in "discards".
_MOVE = re.compile(
    rf"(?:((?i:{'|'.join(_VERBS)}))(?:s(?![A-Za-z]))?)? ?(.*?) ?((?i:from hand)|手切)?"
)
_WINS = re.compile(r"(ron|tsumo|win|mahjong)(?![a-z])|[和胡荣]|自摸")
_COPIES = {Pon: (1, 3), Kan: (1, 4)}  # a pon may be written 5z or 555z


def parse(text: object) -> Any:
    if not isinstance(text, str):
        raise unreadable(text, "it is not text", "不是文字")
    return _parsed(text)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Any:
    typed = normalized_move(text)
    words = typed.lower()
    if words in _PLAIN_ACTIONS:
        return _PLAIN_ACTIONS[words]
    if _WINS.match(words):
        why = "write ron alone to win on a discard, or tsumo alone to win on a draw"
        raise unreadable(text, why, "和别人打出的牌只写 荣和；和自己摸到的牌只写 自摸")
    found = _MOVE.fullmatch(typed)
    assert found is not None
    kind, from_hand = _VERBS.get((found[1] or "").lower(), Discard), found[3] is not None
    if from_hand and kind not in (Discard, DeclareRiichi):
        raise unreadable(text, "only a discard is from hand", "只有打牌才分手切")
    if not found[2] and not from_hand and kind is not Discard:
        return kind()
    tiles = sorted_tiles(_tiles(found[2], text))
    reds = sum(tile.is_red for tile in tiles)
    if kind is Chi:
        check_run([tile.kind for tile in tiles], text, "chi")
        return Chi(tiles[0].kind, reds > 0)
    if len({t.kind for t in tiles}) != 1 or len(tiles) not in _COPIES.get(kind, (1,)) or reds > 1:
        raise not_one_tile(text)
    if kind is Pon or kind is Kan:
        return Pon(tiles[0].kind, reds > 0) if kind is Pon else Kan(tiles[0].kind)
    return kind(tiles[0], from_hand)


def _tiles(words: str, text: str) -> tuple[Tile, ...]:
    try:
        return (Tile.parse(words),)
    except PaipuError:
        pass
    try:
        return parse_tiles(words)
    except PaipuError:
        raise unreadable(
            text,
            "write a tile to discard (1-9 and m, p or s; 0 for a red five; 1z-7z), "
            "or riichi 3m, chi 234m, pon, kan, ron, tsumo, pass or next",
            "请输入要打的牌（如 三万 或 3m），或 立直 3m、吃 234m、碰、杠、荣和、自摸、过、下一局",
        ) from None
