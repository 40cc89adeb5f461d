"""Reading a hand as people write it down: they leave out passes, and may claim what they cannot."""

from typing import Any

from paipu._errors import IllegalAction
from paipu._ext.tiles.counts import flowers_held, without_tile
from paipu.games.mahjong.rules.actions import PASS, Chow, Flower, Kong, Pass, Pung, Win
from paipu.games.mahjong.rules.claims import choices
from paipu.games.mahjong.rules.payments import counted_fan, discard_score, self_drawn_score
from paipu.games.mahjong.rules.state import BLIND, DISCARDED, DRAWN, MELDED, NOBODY, OVER, State
from paipu.pieces.tiles.tile import Tile

Moves = list[tuple[int | None, Any]]


def spelled_out(state: State, seat: int | None, action: Any) -> Moves:
    """The recorded move, with the passes that it implies before it.

    A move that is no answer to what is being asked means that every seat still asked has passed.
    """
    asked = _asked(state)
    if action is None:
        claimed = any(answer and answer.claim != "pass" for answer in state.claims.answers)
        return _passes(asked) if asked and (claimed or state.on_last_tile()) else []
    if type(action) is Pass:
        if state.phase == DRAWN and seat in asked:
            return [*_passes(asked[: asked.index(seat)]), (seat, action)]
        needless = seat not in asked if seat is not None else not asked
        late = _discard_lies_open(state, seat) or _was_just_taken(state, seat)
        return [] if needless and late else [(seat, action)]
    for place, other in enumerate(asked):
        if seat in (None, other) and state.phase == DRAWN and type(action) is Flower:
            hand, tile = state.hands[other], action.tile
            if flowers_held(hand) if tile is None else hand[tile]:
                return [*_passes(asked[:place]), (other, action)]
        elif seat in (None, other) and state.phase != DRAWN and _may_answer(state, other, action):
            return [(other, action)]
    # A chow or pung can only be a claim, so it is refused as one.
    return [(seat, action)] if type(action) in (Chow, Pung) else [*_passes(asked), (seat, action)]


def explain(state: State, seat: int, action: Any) -> IllegalAction | None:
    """Why a seat could not claim a tile.

    A seat with no claim is never asked, so `decide` would only say that it is out of turn.
    """
    if type(action) not in (Chow, Pung, Kong, Win) or state.won or seat in _asked(state):
        return None
    if not _discard_lies_open(state, seat):
        why = "no tile on offer lets it" if seat != state.turn and state.phase != OVER else None
    elif type(action) is Win:
        why = _why_no_win(state, seat)
    elif type(action) is Kong and seat == state.turn:
        why = None
    elif type(action) is Chow and seat != state.after(state.discarder):
        why = "only the next seat may chow"
    else:
        why = f"it has no such claim on the discarded {state.last_discard()}"
    return None if why is None else IllegalAction(f"seat {seat} cannot {action}: {why}")


def _why_no_win(state: State, seat: int) -> str | None:
    hand, tile = state.hands[seat], state.last_discard()
    if seat == state.turn and state.phase == DRAWN:
        if self_drawn_score(state) is not None:
            return None
        hand = without_tile(hand, state.tile)
    score = discard_score(state, seat, hand)
    if score is not None:
        fan, least = counted_fan(state, seat, score), state.rules.min_fan
        short = f"on the discarded {tile} its hand has {fan} of {least} fan"
        return short if fan < least else f"it has let the discarded {tile} pass"
    why = f"the discarded {tile} does not complete its hand"
    if seat != state.turn or state.phase == OVER:
        return why
    if state.phase == BLIND:
        return f"{why}, and the record does not show the tile that it drew"
    return f"{why}, nor does the {Tile(state.tile)} that it drew"


def _asked(state: State) -> list[int]:
    """The seats that owe an answer, in turn order."""
    waiting = [seat for seat in state.seats_from(state.turn) if seat in state.claims.waiting]
    return waiting or list(state.declaring)


def _passes(seats: list[int]) -> Moves:
    return [(seat, PASS) for seat in seats]


def _may_answer(state: State, seat: int, action: Any) -> bool:
    unnamed = getattr(action, "tile", None) is None
    return any(
        known == action or (unnamed and type(known) is type(action))
        for known in choices(state, seat)
    )


def _was_just_taken(state: State, seat: int | None) -> bool:
    """Whether the last thing done was another seat's claim or kong, which others may answer."""
    if state.phase == OVER:
        taken = state.after_kong if state.won is None else state.won.source is not None
        return taken and seat != state.turn
    return (state.phase == MELDED or state.after_kong) and seat != state.turn


def _discard_lies_open(state: State, seat: int | None) -> bool:
    """Whether another seat's discard is the last thing that anybody did."""
    since = state.won is not None or (state.after_kong and state.phase != DISCARDED)
    return state.discarder not in (NOBODY, seat) and not since
