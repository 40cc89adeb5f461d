"""The heroes and their powers. To add a hero, add a row here."""

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.games.duel.rules.cards import Card, folded
from paipu.games.duel.rules.effects.effect import Effect, Script
from paipu.games.duel.rules.effects.parser import script_of
from paipu.games.duel.rules.effects.verbs import VERBS

PAPER_SERVANT = Card("Paper Servant", 1, 1, 1, (), "纸仆")


class Hero:
    """A plain class, since compiled rules read its fields faster than a struct's.

    A `script` that is aimed may be aimed at any hero or minion. A power that `conjures` a minion
    needs room on the board, and no pool may use that minion's name.
    """

    def __init__(
        self,
        name: str,
        zh: str,
        power: str,
        power_zh: str,
        script: Script,
        conjures: Card | None = None,
        aliases: tuple[str, ...] = (),
    ) -> None:
        self.name, self.zh, self.aliases = name, zh, aliases
        self.power, self.power_zh = power, power_zh
        self.script, self.aimed, self.conjures = script, script.aims != 0, conjures


HEROES = {
    hero.name: hero
    for hero in (
        Hero(
            "priest",
            "牧师",
            "restore 2 health to any hero or minion",
            "为任一英雄或随从恢复 2 点生命",
            script_of("heal 2 to target"),
            aliases=("pastor", "牧師"),
        ),
        Hero(
            "hunter",
            "猎人",
            "deal 2 damage to the other hero",
            "对敌方英雄造成 2 点伤害",
            script_of("damage 2 to enemy hero"),
            aliases=("獵人",),
        ),
        Hero(
            "summoner",
            "召唤师",
            "summon a 1/1 Paper Servant",
            "召唤一个 1/1 的纸仆",
            Script([Effect(VERBS["summon"], PAPER_SERVANT)]),
            conjures=PAPER_SERVANT,
            aliases=("召喚師",),
        ),
    )
}

# Never add to this: an audit picks the heroes of old games from it again.
BY_CHANCE = ("priest", "hunter", "summoner")


def checked_hero(word: str) -> str:
    """The hero's standard name, given that name, the Chinese one or an alias."""
    for hero in HEROES.values():
        if folded(word) in (hero.name, hero.zh, *hero.aliases):
            return hero.name
    raise PaipuError(f"{quoted(word)} is no hero; they are {', '.join(HEROES)}")
