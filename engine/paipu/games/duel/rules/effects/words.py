"""Splits one effect's text into the words of the tables, in English or Chinese."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.targets import TARGETS
from paipu.games.duel.rules.effects.triggers import TRIGGERS
from paipu.games.duel.rules.effects.verbs import VERBS

Part = Literal["trigger", "verb", "target", "keyword", "number", "stats", "unit"]

# Each is replaced by another of the same length, so that a word's place in the text is kept.
_SIMPLIFIED = str.maketrans(
    "戰語開結時傷療復強給獲賦凍結滅毀喚標隨從敵鄰機個為對點張體們諷衝鋒護聖術當",
    "战语开结时伤疗复强给获赋冻结灭毁唤标随从敌邻机个为对点张体们讽冲锋护圣术当",
)
_SYNONYMS = {"对方": "敌方", "敌人": "敌方", "己方": "友方", "我方": "友方", "全体": "所有"}
_SYNONYMS |= {"全部": "所有", "随机一个": "一个随机"}
_NUMERALS = {numeral: value for value, numeral in enumerate("一二三四五六七八九十", 1)} | {"两": 2}
# Words that only make a sentence of an effect.
_FILLERS = ("to", "on", "deal", "造成", *"对为使给到点个", *":,.。、")


class Word(NamedTuple):
    """`meanings` is empty for a word that is not known."""

    text: str
    end: int
    meanings: dict[Part, list[Any]]


def words_in(text: str) -> Iterator[Word]:
    """For text that is normalised as NFKC, with single spaces."""
    known, pattern = _vocabulary()
    for found in pattern.finditer(_uniform(text)):
        meanings: dict[Part, list[Any]] | None
        if found["attack"]:
            meanings = {"stats": [(int(found["attack"]), int(found["health"]))]}
        elif found["number"]:
            meanings = {"number": [_NUMERALS.get(found["number"]) or int(found["number"])]}
        else:
            meanings = known.get(found[0], {})
        if meanings is not None:
            yield Word(text[found.start() : found.end()], found.end(), meanings)


def normalised(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def _uniform(text: str) -> str:
    text = re.sub("[A-Z]", lambda capital: capital[0].lower(), text).translate(_SIMPLIFIED)
    for synonym, word in _SYNONYMS.items():
        text = text.replace(synonym, word)
    return text


@cache
def _vocabulary() -> tuple[dict[str, Any], re.Pattern[str]]:
    """Each spelling with its meanings, or `None` for a filler."""
    known: dict[str, Any] = {}
    tables: dict[Part, Any] = {"trigger": TRIGGERS, "verb": VERBS, "target": TARGETS}
    tables["keyword"] = KEYWORDS
    for part, table in tables.items():
        for row in table.values():
            shown = (row.text, row.text_zh) if part in ("trigger", "target") else ()
            for spelling in dict.fromkeys(map(_uniform, (row.name, row.zh, *shown, *row.aliases))):
                rows = known.setdefault(spelling, {}).setdefault(part, [])
                rows.insert(0 if spelling in (row.name, row.zh) else len(rows), row)
    for verb in VERBS.values():
        for unit in verb.units:
            known.setdefault(unit, {}).setdefault("unit", []).append(verb)
    known = dict.fromkeys(_FILLERS) | {"a": {"number": [1]}} | known
    spellings = [
        re.escape(each) + "(?![a-z])" * each[-1].isalpha() * each.isascii()
        for each in sorted(known, key=len, reverse=True)
    ]
    number = r"[+-]?[0-9]{1,9}(?![0-9]|\.[0-9])"
    word, numeral = "|".join(spellings), f"[{''.join(_NUMERALS)}]"
    # Chinese has no spaces, so an unknown word runs up to the next known one.
    unknown = rf"[a-z0-9.]+|[^ a-z0-9](?:(?!{word})[^ a-z0-9]){{0,9}}"
    stats = rf"(?P<attack>{number}) ?/ ?(?P<health>{number})"
    pattern = f"{stats}|{word}|(?P<number>{number}|{numeral})|{unknown}"
    return known, re.compile(pattern)
