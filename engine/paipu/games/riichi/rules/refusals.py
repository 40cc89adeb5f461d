"""Why an action is refused, and what would do. A reason tells a seat only what it may know."""

from collections.abc import Sequence
from typing import Any

from paipu._errors import IllegalAction, Refusal
from paipu._ext.tiles.counts import without_tile
from paipu._ext.tiles.shapes import is_complete
from paipu._words import printable, quoted
from paipu.core.model.events import Action
from paipu.games.riichi.event_cache import tiles_of
from paipu.games.riichi.rules.actions import (
    Chi,
    DeclareRiichi,
    Discard,
    Kan,
    Next,
    NineTerminals,
    Pon,
    Ron,
    Tsumo,
)
from paipu.games.riichi.rules.claims import MOST_KANS, is_for_ron_only, may_rob_concealed_kan
from paipu.games.riichi.rules.descriptions import ACTION_NAMES, label, tiles_text
from paipu.games.riichi.rules.reducer import STICK
from paipu.games.riichi.rules.state import BLIND, CALLED, CONCEALED, DRAWN, HAND_OVER, State
from paipu.games.riichi.rules.waits import has_discarded_a_wait, is_wait
from paipu.games.riichi.rules.wins import ron_score
from paipu.games.riichi.tiles import TILES, Tile, write_tiles

Reason = tuple[str, str]  # in English and Chinese

_NO_YAKU = "its hand has no yaku", "没有役"


def refusal(state: State, seat: int, action: Any, legal: Sequence[Any]) -> IllegalAction:
    tile = getattr(action, "tile", None)
    has_tile = type(tile) is Tile or (tile is None and type(action) is not Discard)
    if type(action) not in ACTION_NAMES or not has_tile:
        shown = printable(str(action)[:60]) if isinstance(action, Action) else quoted(action)
        return IllegalAction(f"{shown} is no action of riichi", zh=f"{shown} 不是立直麻将的动作")
    code: Refusal = "illegal_action"
    alike = [other for other in legal if type(other) is type(action)]
    hand, may_discard = state.hands[seat], state.phase in (DRAWN, CALLED)
    if alike and tile is None:
        why, chinese = "there is more than one", "不止一种选法"
        legal = alike
    elif may_discard and type(action) in (Discard, DeclareRiichi) and tile and not hand[tile]:
        code, held = "not_held", tiles_of(hand)
        why, chinese = f"it holds {write_tiles(held)}", f"手牌是 {tiles_text(held, 'zh')}"
    else:
        why, chinese = _reason(state, seat, action)
    if legal:
        why += f"; it may {_choices(legal, 'en', ', or ', 'discard')}"
        chinese += f"；可以：{_choices(legal, 'zh', '、', '打牌')}"
    return IllegalAction(
        f"seat {seat} cannot {action}: {why}", code, zh=f"不能{label(action, 'zh')}：{chinese}"
    )


def why_no_ron(state: State, seat: int) -> Reason:
    """For the latest tile given up, on which the seat was offered no ron."""
    offered, waits, hand = TILES[state.offered], state.waits[seat], state.hands[seat]
    if not is_wait(waits, offered):
        return f"{offered} does not complete its hand", f"{offered.name}不能成和"
    if state.offered_as == CONCEALED and not may_rob_concealed_kan(state, seat):
        return "a concealed kan cannot be robbed", "暗杠不能抢"
    if has_discarded_a_wait(state, seat, waits):
        return "it is furiten, having discarded a tile that it waits on", "舍牌振听"
    if seat == state.turn and state.drawn >= 0:
        hand = without_tile(hand, state.drawn)
    if ron_score(state, seat, hand) is None:
        return _NO_YAKU
    return "it is furiten, having let a winning tile pass", "见逃振听"


def why_no_call(state: State, seat: int, action: Any) -> Reason:
    offered = TILES[state.offered]
    if state.riichi[seat]:
        return "it has declared riichi", "已经立直"
    if type(action) is Chi and seat != (state.offerer + 1) % 4:
        return "only the next seat may chi", "只能吃上家的牌"
    return f"it has no such call on {offered}", f"不能这样鸣{offered.name}"


def _choices(legal: Sequence[Any], lang: str, joint: str, discarding: str) -> str:
    many = sum(type(action) is Discard for action in legal) > 1
    words = [discarding if many and type(a) is Discard else label(a, lang) for a in legal]
    return joint.join(dict.fromkeys(words))


def _reason(state: State, seat: int, action: Any) -> Reason:
    kind = type(action)
    if state.phase == HAND_OVER:
        return "the hand is over", "这一局已经结束"
    if kind is Next:
        return "the hand is not over", "这一局还没有结束"
    if state.phase == BLIND:
        return "the record does not show the tile that it drew", "牌谱没有记下摸到的牌"
    if state.phase in (DRAWN, CALLED):
        return _why_not_in_turn(state, seat, action)
    if kind is Ron:
        return why_no_ron(state, seat)
    if kind not in (Chi, Pon, Kan):
        offered = TILES[state.offered]
        return f"it must first answer for {offered}", f"请先决定要不要{offered.name}"
    if is_for_ron_only(state):
        return "this tile can be claimed only to win", "这张牌只能和"
    return why_no_call(state, seat, action)


def _why_not_in_turn(state: State, seat: int, action: Any) -> Reason:
    kind = type(action)
    if kind is Discard and state.riichi[seat]:
        return "after riichi, the tile just drawn must go", "立直后只能摸切"
    if (
        kind in (Discard, DeclareRiichi)
        and action.from_hand
        and not _holds_a_twin(state, action.tile)
    ):
        return "from hand is only for a tile like the one just drawn", "只有摸到同样的牌才注明手切"
    if state.phase == CALLED and kind is Discard:
        return "that tile would have made the same meld", "不能食替"
    if state.phase == CALLED:
        return "a chi or pon is followed by a discard", "吃、碰之后只能打牌"
    if kind is DeclareRiichi:
        return _why_no_riichi(state, seat)
    if kind is Kan:
        return _why_no_kan(state, seat)
    if kind is Tsumo:
        is_whole = is_complete(state.kinds(seat), 0)
        return _NO_YAKU if is_whole else ("its hand is not complete", "还没有成和牌型")
    if kind is NineTerminals:
        why = "that takes nine different terminals and honours, in an uninterrupted first turn"
        return why, "要在无人鸣牌的第一巡有九种幺九牌"
    return "no tile is on offer", "现在没有可要的牌"


def _holds_a_twin(state: State, tile: Any) -> bool:
    return bool(tile == state.drawn and state.hands[state.turn][tile] > 1)


def _why_no_riichi(state: State, seat: int) -> Reason:
    if state.riichi[seat]:
        return "it has declared riichi already", "已经立直"
    if state.open[seat]:
        return "its hand is open", "不是门前清"
    if state.points[seat] < STICK:
        return "it has under 1,000 points", "不足 1000 点"
    if state.draws_left() < 4:
        return "fewer than four draws are left", "剩余不足四张牌"
    return "its hand would not be ready", "打出后不能听牌"


def _why_no_kan(state: State, seat: int) -> Reason:
    if not state.draws_left():
        return "no draw is left", "已经没有牌可摸"
    if state.kans == MOST_KANS:
        return "there are four kans already", "已经有四个杠"
    if state.riichi[seat]:
        why = "after riichi, a kan must be of the tile just drawn, and keep the waits"
        return why, "立直后只能杠刚摸到的牌，且不能改变听牌"
    return "that takes four alike, or the fourth tile of a pon", "要有四张相同的牌，或碰过的第四张"
