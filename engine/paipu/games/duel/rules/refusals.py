"""Why an action is refused, and what would do instead."""

from typing import Any

from paipu._errors import IllegalAction, Refusal
from paipu._words import printable
from paipu.games.duel.rules import notation
from paipu.games.duel.rules.actions import Attack
from paipu.games.duel.rules.cards import FULL_BOARD, FULL_HAND, Card
from paipu.games.duel.rules.effects.heroes import Hero
from paipu.games.duel.rules.state import Side

_OFF: Refusal = "unreadable_action"  # at a table without a rule, its words mean nothing


def not_an_action(seat: int, action: Any) -> IllegalAction:
    return _cannot(seat, action, "that is no action in the duel", "对决中没有这种行动")


def no_mulligan(seat: int, action: Any, *, had_one: bool) -> IllegalAction:
    if had_one:
        return _cannot(seat, action, "the mulligan is over", "换牌已经结束")
    return _cannot(seat, action, "this table has no mulligan", "本桌不能换牌", _OFF)


def no_spells(seat: int, action: Any) -> IllegalAction:
    return _cannot(seat, action, "this table has no spells", "本桌没有法术", _OFF)


def must_discard(seat: int, action: Any) -> IllegalAction:
    held = FULL_HAND + 1
    why = f"it holds {held} cards; first discard one, from 1 to {held}"
    return _cannot(seat, action, why, f"手牌有 {held} 张，请先弃一张（弃牌 1 至 {held}）")


def need_not_discard(seat: int, action: Any) -> IllegalAction:
    why = f"a card is discarded only from a hand of more than {FULL_HAND}"
    return _cannot(seat, action, why, f"手牌超过 {FULL_HAND} 张时才弃牌")


def no_such_card(seat: int, action: Any, held: int) -> IllegalAction:
    why = f"its hand holds {_numbered('card', held)}"
    return _cannot(seat, action, why, f"没有这张牌，手牌共 {held} 张", "not_held")


def no_such_minion(seat: int, action: Any, own: bool, minions: int) -> IllegalAction:
    why = f"{'its' if own else 'the enemy'} board holds {_numbered('minion', minions)}"
    return _cannot(seat, action, why, f"没有这个随从，{'我' if own else '敌'}方场上共 {minions} 个")


def no_such_place(seat: int, action: Any, last: int) -> IllegalAction:
    why = f"choose a place from 1 to {last}" if last > 1 else "the only place is 1"
    return _cannot(
        seat, action, why, f"位置应在 1 至 {last} 之间" if last > 1 else "只能放在位置 1"
    )


def board_full(seat: int, action: Any) -> IllegalAction:
    why = f"its board is full, with {FULL_BOARD} minions"
    return _cannot(seat, action, why, f"场上已满 {FULL_BOARD} 个随从")


def too_costly(seat: int, action: Any, cost: int, crystals: int) -> IllegalAction:
    why = f"that costs {cost} crystal{'s' * (cost != 1)}, and it has {crystals}"
    return _cannot(seat, action, why, f"水晶不够：需要 {cost} 个，现有 {crystals} 个")


def not_ready(seat: int, action: Attack, frozen: bool) -> IllegalAction:
    if frozen:
        return _cannot(seat, action, "that minion is frozen", "这个随从被冻住了")
    why = "that minion is resting until the next turn"
    return _cannot(seat, action, why, "这个随从正在休息，下回合才能攻击")


def blocked_by_taunt(seat: int, action: Attack, theirs: Side) -> IllegalAction:
    places = [place for place, minion in enumerate(theirs.board, 1) if minion.taunt]
    english = " or ".join(str(Attack(action.place, place)) for place in places)
    chinese = " 或 ".join(f"攻击 {action.place} {place}" for place in places)
    why = f"a minion with taunt is in the way; try {english}"
    return _cannot(seat, action, why, f"须先攻击有嘲讽的随从：{chinese}")


def power_already_used(seat: int, action: Any) -> IllegalAction:
    return _cannot(seat, action, "it has used the power this turn", "本回合已经用过技能")


def wrong_aim(seat: int, action: Any, hero: Hero) -> IllegalAction:
    if hero.aimed:
        why = f"the {hero.name}'s power needs a target, as in power my hero or power enemy 1"
        return _cannot(seat, action, why, f"{hero.zh}的技能需要目标，如 技能 我方 英雄")
    why = f"the {hero.name}'s power takes no target; say just power"
    return _cannot(seat, action, why, f"{hero.zh}的技能不用目标，请只输入 技能")


def not_a_mulligan(seat: int, action: Any, held: int) -> IllegalAction:
    why = f"first keep, or swap different cards from 1 to {held}, as in swap 1 3"
    return _cannot(seat, action, why, f"请先换牌：输入 保留，或 换牌 1 3（1 至 {held}，不能重复）")


def wrong_kind(seat: int, action: Any, card: Card) -> IllegalAction:
    verb, kind_zh, verb_zh = (
        ("cast", "法术", "施放") if card.kind == "spell" else ("summon", "随从", "召唤")
    )
    why = f"that is a {card.kind}; {verb} {action.slot}"
    return _cannot(seat, action, why, f"这是{kind_zh}，请输入 {verb_zh} {action.slot}")


def no_target(seat: int, action: Any) -> IllegalAction:
    return _cannot(seat, action, "that spell has nothing to be cast on", "这张法术没有可选的目标")


def takes_no_target(seat: int, action: Any) -> IllegalAction:
    return _cannot(seat, action, "that card takes no target now", "这张牌现在不用选目标")


def wrong_target(seat: int, action: Any, possible: list[tuple[str, int]]) -> IllegalAction:
    aims = [f"{side} {place or 'hero'}" for side, place in possible]
    why = f"that card must be played on {' or '.join(aims)}"
    return _cannot(seat, action, why, f"这张牌的目标须是 {'、'.join(map(notation.chinese, aims))}")


def _numbered(thing: str, count: int) -> str:
    if count < 2:
        return f"only {thing} 1" if count else f"no {thing}s"
    return f"only {thing}s 1 to {count}"


def _cannot(
    seat: int, action: Any, why: str, chinese: str, code: Refusal = "illegal_action"
) -> IllegalAction:
    asked = printable(str(action)[:60])
    asked = f"use {asked}" if asked.startswith("power") else asked
    return IllegalAction(f"seat {seat} cannot {asked}: {why}", code, zh=chinese)
