"""Reading actions as people type them, in English or Chinese."""

import re
from typing import Any

from paipu._errors import IllegalAction
from paipu._words import quoted
from paipu.core.model.refusals import unreadable
from paipu.games.duel.rules.actions import END, KEEP, Attack, Cast, Discard, Power, Summon, Swap
from paipu.games.duel.rules.cards import HERO, folded

# Each word as `str(action)` has it, then in Chinese, then its other spellings.
_WORDS = (
    ("summon", "召唤", "召喚", "s", "summons", "play", "plays"),
    ("attack", "攻击", "攻擊", "a", "attacks"),
    ("power", "技能", "p", "英雄技能"),
    ("discard", "弃牌", "棄牌", "d", "discards"),
    ("end", "结束", "結束", "e", "ends", "结束回合", "結束回合"),
    ("cast", "施放", "c", "casts", "施法"),
    ("keep", "保留", "k", "keeps", "不换", "不換"),
    ("swap", "换牌", "換牌", "换", "換", "swaps", "mulligan"),
    ("on", "目标", "目標", "对", "對"),
    ("at", "到", "在", "于", "於"),
    ("hero", "英雄", "h"),
    ("my", "我方", "己方", "我的", "我"),
    ("enemy", "敌方", "对方", "敌", "敵方", "對方", "敵"),
)
_MEANINGS = {spelling: row[0] for row in _WORDS for spelling in row}
_CHINESE = {row[0]: row[1] for row in _WORDS}
_SPELLINGS = sorted(_MEANINGS, key=len, reverse=True)
_TOKEN = re.compile(f"[a-z]+|[0-9]+|{'|'.join(_SPELLINGS)}|[^ ,、]")


def parse(text: object) -> Any:
    if not isinstance(text, str):
        raise unreadable(text, "it is not text", "不是文字")
    tokens = [_meaning(token) for token in _TOKEN.findall(folded(text))]
    match tokens:
        case ["summon" | "cast", *rest, "my" | "enemy" as side, "hero" | int() as target]:
            aim: Any = side, HERO if target == "hero" else target
            match [tokens[0], *(rest[:-1] if rest[-1:] in (["on"], ["at"]) else rest)]:
                case ["cast", int(slot)]:
                    return Cast(slot, *aim)
                case ["summon", int(slot), "at", int(place)] | ["summon", int(slot), int(place)]:
                    return Summon(slot, place, *aim)
                case ["summon", int(slot)]:
                    return Summon(slot, 1, *aim)
        case ["cast", int(slot)]:
            return Cast(slot)
        case ["keep"]:
            return KEEP
        case ["swap", *slots] if slots and all(type(slot) is int for slot in slots):
            return Swap(tuple(sorted(slots)))
        case ["end"] | ["end", "turn"]:
            return END
        case ["summon", int(slot), "at", int(place)] | ["summon", int(slot), int(place)]:
            return Summon(slot, place)
        case ["summon", int(slot)]:
            return Summon(slot, 1)
        case ["attack", int(place), "hero"]:
            return Attack(place, HERO)
        case ["attack", int(place), int(target)]:
            return Attack(place, target)
        case ["power"]:
            return Power()
        case ["power", "my" | "enemy" as side, "hero" | int() as target]:
            return Power("my" if side == "my" else "enemy", HERO if target == "hero" else target)
        case ["discard", int(slot)]:
            return Discard(slot)
        case ["draw" | "draws" | "抽" | "摸", *_]:
            why = "a draw is no move: each turn begins with one"
            raise unreadable(text, why, "抽牌不是动作：每回合开始时自动抽牌")
    raise IllegalAction(
        f"{quoted(text)} is not an action; places count from 1, as in summon 2 at 1, attack 1 3, "
        "attack 1 hero, power, power my 2, cast 2, cast 2 on enemy hero, discard 4 or end",
        "unreadable_action",
        zh=f"看不懂 {quoted(text)}；例如 召唤 2 到 1、攻击 1 英雄、技能、施放 2、弃牌 4、结束",
    )


def chinese(action: Any) -> str:
    return " ".join(_CHINESE.get(word, word) for word in str(action).split())


def _meaning(token: str) -> Any:
    # 0 is left as a word, so that it is never taken for the hero.
    if token.isascii() and token.isdigit() and len(token) < 10 and int(token):
        return int(token)
    return _MEANINGS.get(token, token)
