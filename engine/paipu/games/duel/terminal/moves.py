"""What a person is told about the moves: how to type them, and which there are."""

import re
from collections.abc import Sequence
from typing import Any

from paipu.games.duel.rules.effects.keywords import KEYWORDS

_ALL_LISTED = 16  # as many as the answers to a mulligan of four cards
_MOST_LISTED = 24


def instructions(lang: str) -> str:
    if lang == "zh":
        meanings = "；".join(f"{each.zh}：{each.meaning_zh}" for each in KEYWORDS.values())
        return (
            "召唤 2 到 1（第 2 张手牌放到最左）、施放 2、攻击 1 3、攻击 1 英雄、技能、结束。\n"
            "指定目标：施放 2 目标 敌方 英雄、召唤 2 到 1 目标 我方 3、技能 我方 2。\n"
            "简写：s 2 1、c 2 敌 h、a 1 h、p、e。手牌满时：弃牌 4（d 4）。\n"
            f"起手换牌：保留，或 换牌 1 3。\n{meanings}。"
        )
    meanings = "; ".join(f"{each.name}: {each.meaning}" for each in KEYWORDS.values())
    return (
        "summon 2 at 1 (second card, leftmost place), cast 2, attack 1 3, attack 1 hero,\n"
        "power, discard 4 or end. In short: s 2 1, c 2, a 1 h, p, d 4, e.\n"
        "To aim: cast 2 on enemy hero, summon 2 at 1 on my 3, power my 2.\n"
        "In a mulligan: keep, or swap 1 3.\n"
        f"{meanings}."
    )


def offered(legal: Sequence[Any]) -> Sequence[Any]:
    """Where there are many, a minion is offered only at the right of the board."""
    if len(legal) <= _ALL_LISTED:
        return legal
    rightmost = {re.sub(" at [0-9]+", "", str(action)): action for action in legal}
    return list(rightmost.values()) if len(rightmost) <= _MOST_LISTED else ()
