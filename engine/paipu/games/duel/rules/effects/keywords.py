"""The keywords. To add a keyword, add a row here."""

from collections.abc import Callable

from paipu.games.duel.rules.cards import folded
from paipu.games.duel.rules.state import Minion


class Keyword:
    """A plain class, since compiled rules read its fields faster than a struct's.

    `on_gain` marks a minion that gains the keyword. `on_damage` is the text of the effects that
    follow when the minion deals damage, in which `target` is what it damaged.
    """

    def __init__(
        self,
        name: str,
        zh: str,
        meaning: str,
        meaning_zh: str,
        aliases: tuple[str, ...] = (),
        on_gain: Callable[[Minion], None] | None = None,
        on_damage: str = "",
    ) -> None:
        self.name, self.zh, self.aliases = name, zh, aliases
        self.meaning, self.meaning_zh = meaning, meaning_zh
        self.on_gain, self.on_damage = on_gain, on_damage


def _taunt(minion: Minion) -> None:
    minion.taunt = True


def _charge(minion: Minion) -> None:
    minion.charge = True


def _shield(minion: Minion) -> None:
    minion.shield = True


KEYWORDS = {
    keyword.name: keyword
    for keyword in (
        Keyword(
            "taunt",
            "嘲讽",
            "must be attacked first",
            "敌方须先攻击它",
            aliases=("嘲諷",),
            on_gain=_taunt,
        ),
        Keyword(
            "charge",
            "冲锋",
            "can attack at once",
            "上场即可攻击",
            aliases=("衝鋒",),
            on_gain=_charge,
        ),
        Keyword(
            "shield",
            "护盾",
            "ignores the first damage",
            "抵挡第一次伤害",
            aliases=("圣盾", "護盾", "聖盾", "聖盾術"),
            on_gain=_shield,
        ),
        Keyword(
            "freeze",
            "冰冻",
            "a minion it damages misses a turn",
            "被它伤到的随从下回合不能攻击",
            aliases=("冻结", "冰凍", "凍結"),
            on_damage="freeze target",
        ),
    )
}


def keyword_named(word: str) -> Keyword | None:
    word = folded(word)
    return next((k for k in KEYWORDS.values() if word in (k.name, k.zh, *k.aliases)), None)
