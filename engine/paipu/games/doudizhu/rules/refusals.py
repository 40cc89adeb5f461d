"""Why an action is refused, and what would do instead."""

from typing import Any, Final

from paipu._errors import IllegalAction, PaipuError
from paipu._ext.doudizhu.hands import counts_of, mask_of, sorted_cards, take, without
from paipu._ext.doudizhu.kinds import BOMB, KINDS, ROCKET
from paipu._ext.doudizhu.plays import classify, kind_of
from paipu._words import quoted
from paipu.core.model.refusals import out_of_turn as out_of_turn
from paipu.games.doudizhu.counts import ranks_text
from paipu.games.doudizhu.rules.actions import Bid, Play
from paipu.games.doudizhu.rules.house.actions import Call, Double, Rob, Show
from paipu.games.doudizhu.rules.options import Rules
from paipu.pieces.cards.card import DECK

_ACTIONS = (Bid, Play, Call, Rob, Double, Show)
_OFF: Final = "unreadable_action"  # at a table without a house rule, its words mean nothing


def not_a_call(seat: int, action: Any, highest: int, rules: Rules) -> IllegalAction:
    if not isinstance(action, _ACTIONS):
        return no_action(action)
    higher = range(highest + 1, 4)
    english = "pass, or " + " or ".join(f"bid {points}" for points in higher)
    chinese = "请输入 不叫，或 " + "、".join(f"{points}分" for points in higher)
    if isinstance(action, Bid):
        why = f"the highest bid is {highest}" if action.points in (1, 2) else "bids are 1 to 3"
        message = f"seat {seat} cannot bid {quoted(action.points)}: {why}; {english}"
        return IllegalAction(message, zh=f"不能这样叫分；{chinese}")
    if isinstance(action, (Call, Rob)):  # the points set the stake, so they cannot be guessed
        why = "this table has no robbing, so the landlord is chosen by points"
        message = f"seat {seat} cannot {action}: {why}; {english}"
        return IllegalAction(message, _OFF, zh=f"叫地主要说分数；{chinese}")
    asked = f"play {action}" if isinstance(action, Play) else action
    message = f"seat {seat} cannot {asked}: the bidding is not over; {english}"
    return _rule_is_off(seat, action, rules) or IllegalAction(message, zh=f"还在叫分；{chinese}")


def not_a_turn_of_play(seat: int, action: Any, rules: Rules) -> IllegalAction:
    if not isinstance(action, _ACTIONS):
        return no_action(action)
    stage, chinese = ("doubling", "加倍") if isinstance(action, Double) else ("bidding", "叫地主")
    message = f"seat {seat} cannot {action}: the {stage} is over; play cards"
    chinese = f"{'叫分' if isinstance(action, Bid) else chinese}已结束，请出牌"
    return _rule_is_off(seat, action, rules) or IllegalAction(message, zh=chinese)


def no_wild_cards(seat: int, play: Play) -> IllegalAction:
    message = f"seat {seat} cannot play {play}: this table has no wild cards"
    return IllegalAction(message, _OFF, zh=f"不能出 {play}：本桌没有癞子")


def _rule_is_off(seat: int, action: Any, rules: Rules) -> IllegalAction | None:
    for kinds, is_on, name, chinese in (
        ((Call, Rob), rules.landlord == "rob", "robbing", "抢地主"),
        ((Double,), rules.doubling, "doubling", "加倍"),
        ((Show,), rules.showing, "showing", "明牌"),
    ):
        if isinstance(action, kinds) and not is_on:
            message = f"seat {seat} cannot {action}: this table has no {name}"
            return IllegalAction(message, _OFF, zh=f"本桌不能{chinese}")
    return None


def no_action(given: Any) -> IllegalAction:
    advice = "take one from legal, or parse its text"
    return IllegalAction(f"{quoted(given)} is no action in Dou Dizhu; {advice}")


def must_lead(seat: int) -> IllegalAction:
    message = f"seat {seat} cannot pass: it has the lead; play any cards that make a play"
    return IllegalAction(message, zh="轮到你先出，不能不出")


def not_held(seat: int, play: Play, hand: int, wanted: int) -> IllegalAction:
    found = counts_of(take(hand, wanted))
    lacking = ranks_text(wanted - found)
    held = ranks_text(found) if lacking else ""
    lacking = lacking or " ".join(map(str, sorted_cards(without(mask_of(play.cards), hand), DECK)))
    message = f"seat {seat} cannot play {play}: its hand lacks {lacking}"
    chinese = f"不能出 {play}：手里缺 {lacking}"
    if set(lacking) & set(held):
        message, chinese = f"{message}; of those cards it holds {held}", f"{chinese}，只有 {held}"
    return IllegalAction(message, "not_held", zh=chinese)


def not_a_play(seat: int, play: Play, variant: str) -> IllegalAction:
    why, chinese = "those cards make no play (runs lie within 3 to A)", "不成牌型"
    if play.kind:
        why, chinese = f"the {variant} rules do not allow such a {play.kind}", "本规则不允许"
    return IllegalAction(f"seat {seat} cannot play {play}: {why}", zh=f"不能出 {play}：{chinese}")


def too_low(seat: int, play: Play, over: Play) -> IllegalAction:
    place = kind_of(classify(over.counts))
    kind = KINDS[place]
    if place == ROCKET:
        english, chinese = "pass", "只能不出"
    elif place == BOMB:
        english, chinese = "play a higher bomb, the rocket, or pass", "请出更大的炸弹、王炸，或不出"
    else:
        cards = len(ranks_text(over.counts))
        size = f"{cards}-card " if kind.longest > 1 else ""
        english = f"play a higher {size}{kind.name}, a bomb, or pass"
        chinese = f"请出更大的{kind.chinese}（{cards} 张）、炸弹，或不出"
    return beaten_by(seat, play, over, english, chinese)


def beaten_by(seat: int, play: Play, over: Play, english: str, chinese: str) -> IllegalAction:
    return IllegalAction(
        f"seat {seat} cannot play {play}: it does not beat {over}; {english}",
        zh=f"{play} 压不过 {over}；{chinese}",
    )


def no_redeal() -> PaipuError:
    return PaipuError(
        "all three passed, and this game has no seed to deal again from; "
        'give the next deal in its setup\'s redeals, or "redeals": [{}] if it is not known'
    )
