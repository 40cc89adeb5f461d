"""To whom an effect happens. To add a target, add a row here."""

from typing import NamedTuple

# The groups that a target is drawn from, as bits.
MY_HERO, MY_MINIONS, ENEMY_HERO, ENEMY_MINIONS, SELF, ADJACENT = 1, 2, 4, 8, 16, 32
HEROES, MINIONS = MY_HERO | ENEMY_HERO, MY_MINIONS | ENEMY_MINIONS
# Which of them it is.
ALL, CHOSEN, RANDOM = range(3)


class Target(NamedTuple):
    """A designer may write its `name`, its `zh`, the text that cards show for it, or an alias."""

    name: str
    zh: str
    among: int
    which: int
    text: str
    text_zh: str
    aliases: tuple[str, ...] = ()


# fmt: off
TARGETS = {
    target.name: target
    for target in (
        Target("target", "目标", HEROES | MINIONS, CHOSEN, "any target", "任一目标",
               ("a target", "一个目标", "一个角色")),
        Target("target minion", "目标随从", MINIONS, CHOSEN, "a minion", "一个随从"),
        Target("target enemy minion", "目标敌方随从", ENEMY_MINIONS, CHOSEN,
               "an enemy minion", "一个敌方随从", ("敌方目标随从",)),
        Target("target friendly minion", "目标友方随从", MY_MINIONS, CHOSEN,
               "a friendly minion", "一个友方随从", ("友方目标随从",)),
        Target("self", "自身", SELF, ALL, "this minion", "本随从", ("itself", "自己")),
        Target("adjacent", "相邻", ADJACENT, ALL, "adjacent minions", "相邻随从", ("相邻的随从",)),
        Target("my hero", "我方英雄", MY_HERO, ALL, "your hero", "你的英雄",
               ("friendly hero", "我的英雄")),
        Target("enemy hero", "敌方英雄", ENEMY_HERO, ALL, "the enemy hero", "敌方英雄"),
        Target("all minions", "所有随从", MINIONS, ALL, "all minions", "所有随从"),
        Target("friendly minions", "友方随从", MY_MINIONS, ALL, "your minions", "所有友方随从",
               ("all friendly minions", "my minions")),
        Target("enemy minions", "敌方随从", ENEMY_MINIONS, ALL,
               "all enemy minions", "所有敌方随从"),
        Target("random enemy", "随机敌人", ENEMY_HERO | ENEMY_MINIONS, RANDOM,
               "a random enemy", "一个随机敌人", ("随机敌方角色",)),
        Target("random enemy minion", "随机敌方随从", ENEMY_MINIONS, RANDOM,
               "a random enemy minion", "一个随机敌方随从"),
        Target("random friendly minion", "随机友方随从", MY_MINIONS, RANDOM,
               "a random friendly minion", "一个随机友方随从"),
    )
}
# fmt: on
