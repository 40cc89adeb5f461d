"""How a hand ended, as every seat sees it."""

import msgspec
from msgspec.structs import replace

from paipu.games.riichi.rules.events import Won
from paipu.games.riichi.rules.options import DrawKind
from paipu.games.riichi.rules.state import State
from paipu.games.riichi.scoring.points import base_points, limit_of
from paipu.games.riichi.scoring.yaku import YAKU, Yaku
from paipu.games.riichi.tiles import Tile


class Win(msgspec.Struct, frozen=True, gc=False):
    seat: int
    source: int | None  # who gave up the winning tile; nobody for a tsumo
    tile: Tile
    yaku: tuple[Yaku, ...]
    han: int
    fu: int
    yakuman: int  # how many
    limit: str | None
    points: int  # without honba or sticks
    liable: int | None
    payments: tuple[int, ...]  # by seat, with honba and the sticks won


class Result(msgspec.Struct, frozen=True, gc=False):
    """`hands` and `payments` have one entry for each seat."""

    wins: tuple[Win, ...]
    draw: DrawKind | None  # why nobody won
    hands: tuple[tuple[Tile, ...], ...]  # those shown, without melds or a winning tile
    ura_indicators: tuple[Tile, ...]  # shown if a winner had declared riichi
    payments: tuple[int, ...]


def result_of(state: State) -> Result:
    if (drawn := state.hand_drawn) is not None:
        return Result((), drawn.kind, drawn.hands, (), drawn.payments)
    hands = {won.seat: won.hand for won in state.wins}
    return Result(
        tuple(map(win_of, state.wins)),
        None,
        tuple([hands.get(seat, ()) for seat in range(4)]),
        max([won.ura_indicators for won in state.wins], key=len),
        tuple([sum(won.payments[seat] for won in state.wins) for seat in range(4)]),
    )


def win_of(won: Won) -> Win:
    yaku = tuple([replace(YAKU[number], han=han) for number, han in won.yaku])
    limit = limit_of(base_points(won.han, won.fu, won.yakuman))
    worth = won.han, won.fu, won.yakuman, limit, won.points
    return Win(won.seat, won.source, won.tile, yaku, *worth, won.liable, won.payments)
