"""One hand as a record tells it, made into a transcript with the passes that records leave out."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from paipu._errors import IllegalAction, PaipuError
from paipu._ext.core.chance import Chance
from paipu.core.model.hooks.importer import Transcript
from paipu.core.model.settings import checked_settings
from paipu.games.mahjong.rules.actions import PASS, Flower
from paipu.games.mahjong.rules.dealing import start
from paipu.games.mahjong.rules.options import Rules, Setup
from paipu.games.mahjong.rules.reducer import apply
from paipu.games.mahjong.rules.state import DRAWN, State
from paipu.games.mahjong.rules.turns import decide, to_act
from paipu.pieces.tiles.tile import Tile

_NO_CHANCE = Chance(None)


class Draw(msgspec.Struct, frozen=True):
    """No action, since the rules draw for a seat. A record's draws are checked against theirs."""

    tile: Tile


class Move(msgspec.Struct, frozen=True):
    seat: int
    action: Any
    is_claim: bool = False  # of another seat's tile


def text_of(tiles: Iterable[Tile]) -> str:
    """The tiles as a setup takes them, in the order given."""
    return " ".join(map(str, tiles))


def check_draws(drawn: Sequence[Tile], wall: Sequence[Tile], whose: str) -> None:
    """Demands that the draws which a record shows are those of the wall that it declares."""
    for number, tile in enumerate(drawn):
        if number >= len(wall) or tile != wall[number]:
            there = wall[number] if number < len(wall) else "no more"
            raise PaipuError(f"{whose} {number + 1} is {tile}, but the wall has {there}")


def transcript(
    place: str,
    rules: dict[str, Any],
    setup: dict[str, Any],
    moves: Sequence[Move],
    ended: bool,
    **keywords: Any,
) -> Transcript:
    """`ended` says that the record has a result, so nobody is left to answer its last tile."""
    read_rules = checked_settings(Rules, rules, "rules")
    read_setup = checked_settings(Setup, setup, "setup")
    state = State(read_rules)
    for event in start(read_rules, read_setup, _NO_CHANCE):
        state = apply(state, event)
    return Transcript(place, setup, _with_passes(state, moves, ended), {"rules": rules, **keywords})


def _with_passes(state: State, moves: Sequence[Move], ended: bool) -> list[tuple[int, Any]]:
    """Stops at the first action that the rules refuse, as a transcription does."""
    actions: list[tuple[int, Any]] = []
    stray: Move | None = None
    for move in [*moves, None] if ended else moves:
        try:
            while state.is_asking() and not _answers(state, move):
                actions.append((to_act(state)[0], PASS))
                state = _after(state, *actions[-1])
            if move is not None and type(move.action) is not Draw:
                actions.append((move.seat, move.action))
                state = _after(state, *actions[-1])
            elif move is not None and not _has_drawn(state, move):
                stray = stray or move
        except IllegalAction:
            return actions  # audit will report it, which says more than a draw that it led to
    if stray is not None:
        raise PaipuError(f"seat {stray.seat} draws {stray.action.tile} when it has no such draw")
    return actions


def _has_drawn(state: State, move: Move) -> bool:
    return (state.phase, state.turn, state.tile) == (DRAWN, move.seat, move.action.tile)


def _answers(state: State, move: Move | None) -> bool:
    """Whether the move is a reply to what is being asked."""
    if move is None:
        return False
    if state.declaring:
        return type(move.action) is Flower and move.seat in to_act(state)
    return move.is_claim


def _after(state: State, seat: int, action: Any) -> State:
    for event in decide(state, seat, action, _NO_CHANCE):
        state = apply(state, event)
    return state
