"""Why a house rule refuses an action, and what would do instead."""

from typing import Any

from paipu._errors import IllegalAction, PaipuError
from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._ext.doudizhu.kinds import BOMB, NATURAL_BOMB, WILD_BOMB
from paipu._ext.doudizhu.plays import classify, is_allowed, kind_of, top_of
from paipu._words import counted
from paipu.core.model.events import Action
from paipu.games.doudizhu.counts import ranks_text
from paipu.games.doudizhu.rules import refusals
from paipu.games.doudizhu.rules.actions import Play, checked
from paipu.games.doudizhu.rules.house.readings import play_of, readings
from paipu.games.doudizhu.rules.state import State
from paipu.pieces.cards.card import RANKS

_MOST_NAMED = 6


def not_a_call_or_rob(seat: int, action: Any, *, has_caller: bool) -> IllegalAction:
    if has_caller:
        return _refusal(
            seat, action, "a seat has called; rob, or pass", "已有人叫地主；请输入 抢地主 或 不抢"
        )
    return _refusal(
        seat, action, "nobody has called yet; call, or pass", "还没人叫地主；请输入 叫地主 或 不叫"
    )


def not_a_doubling(seat: int, action: Any) -> IllegalAction:
    english = "the doubling comes first; pass, double, or double 4"
    return _refusal(seat, action, english, "正在加倍；请输入 不加倍、加倍 或 超级加倍")


def too_late_to_show(seat: int) -> IllegalAction:
    why = "only the landlord may, once, before the first lead; play cards"
    return IllegalAction(f"seat {seat} cannot show: {why}", zh="只有地主能在首次出牌前明牌，请出牌")


def no_wild_rank() -> PaipuError:
    return PaipuError(
        "this game has no seed to pick the wild rank from; give it as its setup's wild_rank"
    )


def not_a_wild_play(state: State, seat: int, play: Play, filled: int) -> IllegalAction:
    rank, whole = RANKS[state.wild], Play(play.counts)
    if not is_allowed(classify(play.counts), state.variant):
        return _with_readings(refusals.not_a_play(seat, whole, state.rules.variant), state, play)
    if play.wild is None:
        return _lacks(state, seat, play, play.counts)
    if ranks_text(play.counts - filled).strip(rank):
        why, chinese = "it needs more than four wild cards", "癞子只有四张"
    else:
        why, chinese = f"wild cards alone are themselves, {rank}s", f"癞子单独出只能当 {rank}"
    return IllegalAction(f"seat {seat} cannot play {play}: {why}", zh=f"不能出 {play}：{chinese}")


def wild_not_held(state: State, seat: int, play: Play, wanted: int) -> IllegalAction:
    chosen = counts_of(mask_of(play.cards))
    if any(ranks_text(chosen).count(rank) > ranks_text(wanted).count(rank) for rank in RANKS):
        if play.wild is None:
            return _lacks(state, seat, play, play.counts)
        cards = " ".join(map(str, play.cards))
        english = f"seat {seat} cannot play {play}: it is not made with {cards}"
        return IllegalAction(english, zh=f"不能出 {play}：它不是用 {cards} 组成的")
    hand = counts_of(state.hand(seat))
    needed, held = (ranks_text(each).count(RANKS[state.wild]) for each in (wanted, hand))
    if needed <= held:
        return _lacks(state, seat, play, wanted)
    if not play.wild:
        return _lacks(state, seat, play, play.counts)
    english = f"that takes {counted(needed, 'wild card')}, and its hand has {held}"
    chinese = f"不能出 {play}：需要 {needed} 张癞子，手里只有 {held} 张"
    return IllegalAction(f"seat {seat} cannot play {play}: {english}", "not_held", zh=chinese)


def wild_too_low(state: State, seat: int, play: Play) -> IllegalAction:
    over = play_of(state.last_played)
    if kind_of(state.to_beat) != BOMB:
        refusal = refusals.too_low(seat, play, over)
    elif top_of(state.to_beat) >= WILD_BOMB:
        refusal = refusals.beaten_by(
            seat, play, over, "play the rocket, or pass", "请出王炸，或不出"
        )
    elif top_of(state.to_beat) >= NATURAL_BOMB:
        english = "play a higher natural bomb, the four wild cards, the rocket, or pass"
        chinese = "请出更大的硬炸弹、四张癞子、王炸，或不出"
        refusal = refusals.beaten_by(seat, play, over, english, chinese)
    else:
        english = "play a higher soft bomb, any other bomb, the rocket, or pass"
        chinese = "请出更大的软炸弹、任意硬炸弹、王炸，或不出"
        refusal = refusals.beaten_by(seat, play, over, english, chinese)
    return _with_readings(refusal, state, play)


def _refusal(seat: int, action: Any, english: str, chinese: str) -> IllegalAction:
    if not isinstance(action, Action):
        return refusals.no_action(action)
    asked = f"play {checked(action)}" if isinstance(action, Play) else action
    return IllegalAction(f"seat {seat} cannot {asked}: {english}", zh=chinese)


def _lacks(state: State, seat: int, play: Play, wanted: int) -> IllegalAction:
    refusal = refusals.not_held(seat, play, state.hand(seat), wanted)
    rank = RANKS[state.wild]
    return IllegalAction(
        f"{refusal} ({rank} is wild)", refusal.code, zh=f"{refusal.reason('zh')}（{rank} 是癞子）"
    )


def _with_readings(refusal: IllegalAction, state: State, play: Play) -> IllegalAction:
    """People type the cards that they hold, so they are told what those could stand for."""
    found = () if play.wild else readings(play.counts, state.wild, state.to_beat, state.variant)
    if not found:
        return refusal
    named = [*map(str, found[:_MOST_NAMED]), *["…"] * (len(found) > _MOST_NAMED)]
    return IllegalAction(
        f"{refusal}; to use a wild card, write {' or '.join(named)}",
        refusal.code,
        zh=f"{refusal.reason('zh')}；要用癞子，请写 {' 或 '.join(named)}",
    )
