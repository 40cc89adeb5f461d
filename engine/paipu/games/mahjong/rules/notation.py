"""Reads actions as people type them."""

import re
from functools import lru_cache
from typing import Any

from paipu._errors import PaipuError
from paipu.core.model.refusals import unreadable
from paipu.games.mahjong.rules.actions import PASS, WIN, Chow, Discard, Flower, Kong, Pung
from paipu.pieces.tiles.tile import Tile, parse_tiles
from paipu.pieces.tiles.typed_moves import check_run, normalized_move, not_one_tile

_WINS = ("win", "wins", "hu", "mahjong", "胡", "和", "胡牌", "和牌", "胡了", "自摸")
_PLAIN_ACTIONS = {
    **dict.fromkeys(("pass", "passes", "过", "過", "不要"), PASS),
    **dict.fromkeys(_WINS, WIN),
}
_VERBS: dict[str, Any] = {
    **dict.fromkeys(("discard", "打出", "打", "出"), Discard),
    **dict.fromkeys(("chow", "chi", "吃"), Chow),
    **dict.fromkeys(("pung", "peng", "pong", "碰"), Pung),
    **dict.fromkeys(("kong", "gang", "杠", "槓", "暗杠", "明杠", "加杠", "补杠"), Kong),
    **dict.fromkeys(("flower", "补花", "補花", "花"), Flower),
}
# A verb may end in s, as in "discards". But a capital S that ends a Chinese move is South.
_VERB = re.compile(
    rf"(?:((?ai:{'|'.join(_VERBS)}))(?:(?:s|S(?!$)|(?<=[A-Za-z])S)(?![A-Za-z]))?)? ?(.*)"
)
_WIN_AND_MORE = re.compile(rf"({'|'.join(_WINS)})(?![a-z])")
_COPIES = {Pung: (1, 3), Kong: (1, 4)}  # a pung may be written 5z or 555z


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
    if _WIN_AND_MORE.match(words):  # a `Win` has no tile, so one named here would go unchecked
        why = "write win alone; it takes the tile just discarded or drawn"
        raise unreadable(text, why, "只写 和 即可；和的就是刚打出或刚摸到的牌")
    found = _VERB.fullmatch(typed)
    assert found is not None
    kind = _VERBS.get((found[1] or "").lower(), Discard)
    if not found[2] and kind is not Discard:
        return kind()
    tiles = sorted(_tiles(found[2], text))
    if kind is Chow:
        check_run(tiles, text, "chow")
        return Chow(tiles[0])
    if len(set(tiles)) != 1 or len(tiles) not in _COPIES.get(kind, (1,)):
        raise not_one_tile(text)
    return kind(tiles[0])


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
            "write a tile to discard (1-9 and m, p or s; 1z-7z; or a name such as 三万), "
            "or chow 234m, pung, kong, win or pass",
            "请输入要打的牌（如 三万 或 3m），或 吃 234m、碰、杠、和、过",
        ) from None
