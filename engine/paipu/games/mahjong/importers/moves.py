"""One hand as a record tells it, made into a transcript with the passes that records leave out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import msgspec

from paipu._errors import IllegalAction, PaipuError
from paipu._ext.core.chance import Chance
from paipu.core.model.hooks.importer import Rejected, Transcript
from paipu.core.model.settings import checked_settings
from paipu.games.mahjong.rules.actions import PASS, Flower
from paipu.games.mahjong.rules.dealing import start
from paipu.games.mahjong.rules.options import Rules, Setup
from paipu.games.mahjong.rules.reducer import apply
from paipu.games.mahjong.rules.state import State
from paipu.games.mahjong.rules.turns import decide, to_act
from paipu.pieces.tiles.tile import Tile
from paipu.system.text_files import NOT_TEXT

_NO_CHANCE = Chance(None)


class Move(msgspec.Struct, frozen=True):
    seat: int
    action: Any
    is_claim: bool = False  # of another seat's tile


def attempt(place: str, read: Callable[[], Transcript]) -> Transcript | Rejected:
    try:
        return read()
    except (PaipuError, msgspec.DecodeError) as error:
        return Rejected(place, str(error)[:300])
    except UnicodeError:
        return Rejected(place, NOT_TEXT)
    except RecursionError:
        return Rejected(place, "it is nested too deeply")


def listed(tiles: Iterable[Tile]) -> str:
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
    actions = list(_with_passes(state, moves, ended))
    return Transcript(place, setup, actions, {"rules": rules, **keywords})


def _with_passes(state: State, moves: Sequence[Move], ended: bool) -> Iterator[tuple[int, Any]]:
    """Stops at the first action that the rules refuse, as a transcription does."""
    for move in [*moves, None] if ended else moves:
        try:
            while state.is_asking() and not _answers(state, move):
                seat = to_act(state)[0]
                yield seat, PASS
                state = _after(state, seat, PASS)
            if move is not None:
                yield move.seat, move.action
                state = _after(state, move.seat, move.action)
        except IllegalAction:
            return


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
