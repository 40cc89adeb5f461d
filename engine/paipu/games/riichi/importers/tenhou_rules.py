"""The `rule` of a tenhou.net/6 document: its count of red fives, and the name of its room."""

import re
from typing import Any

from paipu._words import quoted
from paipu.games.riichi.importers import matches

_RED_KEYS = ("aka51", "aka52", "aka53")
_TENHOU_ROOM = re.compile("[般上特鳳]?[東南]喰?赤?速?")  # 喰 allows open tanyao
_MAHJONG_SOUL_ROOM = re.compile(
    "の間|之[间間]|友人|大会戦|room|friendly|tour?nament", re.IGNORECASE
)
_THREE_PLAYERS = re.compile("^[三3]")
_CHIPS = "祝"
_LENGTHS = {
    "south": re.compile("南|半荘|半庄|south", re.IGNORECASE),
    "east": re.compile("東|东|east", re.IGNORECASE),
}


def rules_named(rule: dict[str, Any]) -> dict[str, Any]:
    """The options that it settles."""
    room = str(rule.get("disp") or "")
    if _THREE_PLAYERS.match(room):
        raise matches.three_players()
    if _CHIPS in room:
        raise matches.own_rules(f"{quoted(room)} is played for chips")
    for key, value in rule.items():
        if key not in ("disp", "aka", *_RED_KEYS) and value:
            raise matches.own_rules(f"its setting {quoted(key)} is {quoted(value)}")
    rules: dict[str, Any] = {}
    if not rule.keys().isdisjoint(("aka", *_RED_KEYS)):
        reds = [rule.get(key, rule.get("aka", 0)) for key in _RED_KEYS]
        if reds not in ([0, 0, 0], [1, 1, 1], ["0"] * 3, ["1"] * 3):
            raise matches.own_rules(f"its red fives number {quoted(reds)} by suit")
        rules["red_fives"] = reds[0] in (1, "1")
    if _MAHJONG_SOUL_ROOM.search(room):
        rules["variant"] = "majsoul"
    elif _TENHOU_ROOM.fullmatch(room):
        rules["open_tanyao"] = "喰" in room
    for length, words in _LENGTHS.items():
        if words.search(room):
            rules.setdefault("length", length)
    return rules
