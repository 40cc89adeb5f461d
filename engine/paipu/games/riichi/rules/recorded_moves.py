"""Reading a match as it is written down: with no passes, and perhaps with claims that are false."""

from typing import Any

from paipu._errors import IllegalAction
from paipu._ext.core.chance import Chance
from paipu.games.riichi.rules.actions import NEXT, PASS, Chi, Kan, Next, Pass, Pon, Ron
from paipu.games.riichi.rules.claims import choices
from paipu.games.riichi.rules.endings import draw_after_discard
from paipu.games.riichi.rules.refusals import why_no_call, why_no_ron
from paipu.games.riichi.rules.rounds import hand_label
from paipu.games.riichi.rules.state import DISCARDED, HAND_OVER, NOBODY, OVER, State
from paipu.games.riichi.rules.turns import decide

Moves = list[tuple[int | None, Any]]


def spelled_out(state: State, seat: int | None, action: Any) -> Moves:
    """The recorded move, with the passes and each `next` that it implies before it.

    A move that is no answer to what is being asked means that every seat still asked has passed.
    """
    kind = type(action)
    if not state.claims.waiting and state.phase != HAND_OVER and kind is not Pass:
        return [] if action is None else [(seat, action)]
    asked = [each for each in _seats_after(state.turn) if each in state.claims.waiting]
    passes: Moves = [(each, PASS) for each in asked]
    if action is None:
        return passes if _is_claimed(state) or _ends_the_hand(state) else []
    if kind is Pass:
        needless = seat not in asked if seat is not None else not asked
        return [] if needless and state.offerer not in (NOBODY, seat) else [(seat, action)]
    for each in asked:
        if seat in (None, each) and _may_answer(state, each, action):
            return [(each, action)]
    if kind in (Chi, Pon, Ron):  # these can only be claims, so they are refused as claims
        return [(seat, action)]
    if kind is Next:
        return [*passes, (seat, action)]
    reading = range(4) if _ends_the_hand(state) else state.reading
    return [*passes, *[(each, NEXT) for each in reading], (seat, action)]


def explain(state: State, seat: int, action: Any) -> IllegalAction | None:
    """A refusal that names the hand, and says why a seat that was never asked had no claim."""
    refusal = _false_claim(state, seat, action)
    if refusal is None and state.phase != OVER:
        try:
            decide(state, seat, action, Chance(None))
        except IllegalAction as refused:
            refusal = refused
    if refusal is None:
        return None
    label = hand_label(state.hand_number, state.round, state.honba)
    return IllegalAction(f"{label}: {refusal}", refusal.code)


def _false_claim(state: State, seat: int, action: Any) -> IllegalAction | None:
    kind = type(action)
    has_won = seat in [won.seat for won in state.wins]
    if state.offerer in (NOBODY, seat) or seat in state.claims.waiting or has_won:
        return None
    if kind is Ron:
        why = why_no_ron(state, seat)[0]
    elif kind in (Chi, Pon) or (kind is Kan and seat != state.turn):
        why = why_no_call(state, seat, action)[0]
    else:
        return None
    return IllegalAction(f"seat {seat} cannot {action}: {why}")


def _seats_after(seat: int) -> list[int]:
    return [(seat + step) % 4 for step in (1, 2, 3)]


def _is_claimed(state: State) -> bool:
    return any([answer and answer.claim != "pass" for answer in state.claims.answers])


def _ends_the_hand(state: State) -> bool:
    """Whether the hand is over once all who are still asked have passed."""
    if any([answer and answer.claim == "ron" for answer in state.claims.answers]):
        return True
    return state.phase == DISCARDED and draw_after_discard(state) is not None


def _may_answer(state: State, seat: int, action: Any) -> bool:
    if type(action) not in (Chi, Pon, Kan, Ron):
        return False
    unnamed = getattr(action, "tile", None) is None
    alike = [known for known in choices(state, seat) if type(known) is type(action)]
    return bool(alike) if unnamed else action in alike
