"""What an effect can do. To add a verb, add a function and a row here.

A verb's function makes it happen to one hero or minion, by emitting events. One that takes no
target happens to its owner's hero.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from paipu.games.duel.event_cache import damaged
from paipu.games.duel.rules.cards import FULL_BOARD, FULL_HAND, MOST_CRYSTALS, MOST_POINTS
from paipu.games.duel.rules.effects.resolution import Resolution
from paipu.games.duel.rules.events import (
    Buffed,
    Burned,
    Conjured,
    CrystalsGained,
    Destroyed,
    Drew,
    Fatigued,
    Frozen,
    Healed,
    KeywordGiven,
    ShieldBroke,
    Silenced,
)
from paipu.games.duel.rules.state import Character, Minion, Side


class Verb(NamedTuple):
    """Its texts have `{whom}` for the target and `{value}` for what it takes."""

    name: str
    zh: str
    act: Callable[[Resolution, Any, Any], None]
    takes: Literal["number", "stats", "keyword", "card", "nothing"]
    on: Literal["anyone", "minions", "owner"]
    text: str
    text_zh: str
    aliases: tuple[str, ...] = ()
    most: int = MOST_POINTS
    units: tuple[str, ...] = ()  # other words that only this verb may have


def damage(resolution: Resolution, who: Character, amount: int) -> None:
    place = resolution.place_of(who)
    if who.shield:
        resolution.emit(who, ShieldBroke(who.seat, place))
    else:
        resolution.emit(who, damaged(who.seat, place, amount, max(who.health - amount, 0)))
        resolution.victim = who


def heal(resolution: Resolution, who: Character, most: int) -> None:
    amount = min(most, who.full_health - who.health)
    resolution.emit(who, Healed(who.seat, resolution.place_of(who), amount, who.health + amount))


def buff(resolution: Resolution, minion: Minion, stats: tuple[int, int]) -> None:
    attack = min(stats[0], MOST_POINTS - minion.attack)
    health = min(stats[1], MOST_POINTS - minion.full_health)
    resolution.emit(minion, Buffed(minion.seat, resolution.place_of(minion), attack, health))


def give(resolution: Resolution, minion: Minion, keyword: str) -> None:
    resolution.emit(minion, KeywordGiven(minion.seat, resolution.place_of(minion), keyword))


def freeze(resolution: Resolution, minion: Minion, nothing: None) -> None:
    resolution.emit(minion, Frozen(minion.seat, resolution.place_of(minion)))


def destroy(resolution: Resolution, minion: Minion, nothing: None) -> None:
    resolution.emit(minion, Destroyed(minion.seat, resolution.place_of(minion)))


def silence(resolution: Resolution, minion: Minion, nothing: None) -> None:
    resolution.emit(minion, Silenced(minion.seat, resolution.place_of(minion)))


def draw(resolution: Resolution, side: Side, count: int) -> None:
    """A card that would overfill the hand is lost."""
    for _ in range(count):
        if len(side.held) >= FULL_HAND and side.drawn < len(side.deck):
            resolution.emit(side, Burned(side.seat, side.deck[side.drawn]))
        elif side.health:
            resolution.emit(side, next_draw(side))


def next_draw(side: Side) -> Any:
    if side.drawn < len(side.deck):
        return Drew(side.seat, side.deck[side.drawn])
    return Fatigued(side.seat, side.fatigue, max(side.health - side.fatigue, 0))


def summon(resolution: Resolution, side: Side, named: Any) -> None:
    """To the right of the board. A pool's card is given by its name."""
    if len(side.board) < FULL_BOARD:
        card = resolution.state.rules._card(named) if type(named) is str else named
        resolution.emit(side, Conjured(side.seat, len(side.board) + 1, card))


def gain(resolution: Resolution, side: Side, crystals: int) -> None:
    resolution.emit(side, CrystalsGained(side.seat, min(crystals, MOST_CRYSTALS - side.crystals)))


# fmt: off
VERBS = {
    verb.name: verb
    for verb in (
        Verb("damage", "伤害", damage, "number", "anyone",
             "deal {value} damage to {whom}", "对{whom}造成 {value} 点伤害"),
        Verb("heal", "治疗", heal, "number", "anyone",
             "restore {value} health to {whom}", "为{whom}恢复 {value} 点生命",
             ("restore", "恢复", "回复"), units=("health", "生命", "生命值")),
        Verb("buff", "强化", buff, "stats", "minions",
             "give {whom} {value}", "使{whom}获得 {value}", ("give", "获得", "增益", "给予")),
        Verb("give", "给予", give, "keyword", "minions",
             "give {whom} {value}", "使{whom}获得{value}", ("获得", "赋予")),
        Verb("freeze", "冻结", freeze, "nothing", "minions",
             "freeze {whom}", "冻结{whom}", ("冰冻",)),
        Verb("destroy", "消灭", destroy, "nothing", "minions",
             "destroy {whom}", "消灭{whom}", ("摧毁",)),
        Verb("silence", "沉默", silence, "nothing", "minions", "silence {whom}", "沉默{whom}"),
        Verb("draw", "抽牌", draw, "number", "owner",
             "draw {value} card{s}", "抽 {value} 张牌", ("抽",), most=FULL_HAND,
             units=("card", "cards", "张", "牌")),
        Verb("summon", "召唤", summon, "card", "owner", "summon {value}", "召唤{value}"),
        Verb("gain", "获得", gain, "number", "owner",
             "gain {value} crystal{s} this turn", "本回合获得 {value} 个水晶", most=MOST_CRYSTALS,
             units=("crystal", "crystals", "this turn", "水晶", "本回合")),
    )
}
# fmt: on
